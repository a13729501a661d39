//! Pruning idle anonymous accounts, which runs when a server starts.

use std::time::{Duration, Instant};

use crowncap_protocol::{Invitation, InvitationStatus, Kind, Player};

use super::support::*;

#[test]
fn only_idle_accounts_with_no_open_table_are_pruned_and_opponents_keep_the_games() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let [(idle, _), (returning, _), (seated, token)] =
        ["Idle", "Returning", "Seated"].map(|name| {
            let (mut guest, code) = (site.visitor(name), ada.open(Kind::Private).unwrap());
            let token = ada.attend(code).table().view().token;
            guest.accept_invitation(token).unwrap();
            if name != "Seated" {
                guest.post(&format!("tables/{code}/leave"), ().into()).unwrap();
                beat(&ada, &guest, Kind::Private);
                guest.post(&format!("tables/{code}/leave"), ().into()).unwrap();
            }
            (guest, token)
        });
    site.query("UPDATE anonymous_accounts SET active_at = active_at - 91 * 86400000");
    assert!(returning.is_signed_in());

    let site = Site::on(site.stop(), &[]).unwrap();
    let deadline = Instant::now() + Duration::from_secs(30);
    while site.query("SELECT name FROM accounts WHERE name LIKE '~%' ORDER BY name")
        != "~Returning\n~Seated\n"
    {
        assert!(Instant::now() < deadline, "the idle account was not pruned within 30 s");
        std::thread::sleep(Duration::from_millis(50));
    }
    assert!(!idle.at(site.address).is_signed_in());
    let opponents: Vec<_> =
        history(&ada.at(site.address)).into_iter().map(|it| it.opponent).collect();
    assert_eq!(opponents, [Player::Person("~Returning".into()), Player::Former]);
    // A token outlives a restart.
    let invitation: Invitation =
        seated.at(site.address).get(&format!("invitations/{token}")).unwrap();
    assert_eq!(invitation.status, InvitationStatus::Seated);
}
