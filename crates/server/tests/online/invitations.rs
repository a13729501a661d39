//! Invitation links, spectators and anonymous accounts.

use crowncap_protocol::{
    ApiError, Banter, ClientMessage, Code, Command, Invitation, InvitationStatus, InvitationToken,
    Kind, Me, OwnTable, Phase, Play, Player, Role, VERSION,
};
use serde_json::{Value, json};

use super::support::*;

const KEY: &str = "0123456789abcdef0123456789abcdef";
const OTHER_KEY: &str = "fedcba9876543210fedcba9876543210";

fn open_table(host: &User) -> (Code, InvitationToken) {
    let code = host.open(Kind::Private).unwrap();
    (code, host.attend(code).table().view().token)
}

fn get_invitation(reader: &User, token: InvitationToken) -> Result<Invitation, ApiError> {
    reader.get(&format!("invitations/{token}"))
}

fn get_account_name(user: &User) -> Option<String> {
    user.get::<Option<Me>>("me").unwrap().map(|me| me.name)
}

/// Seats `guest` by invitation, and returns the host's socket and the guest's after a move each.
fn start_game(host: &User, guest: &mut User) -> [Socket; 2] {
    let code = guest.accept_invitation(open_table(host).1).unwrap();
    let mut sockets = [host.attend(code), guest.attend(code)];
    sockets[0].command(Command::Start);
    sockets.iter_mut().for_each(|socket| drop(socket.until_phase(Phase::Playing)));
    let first = usize::from(sockets[1].table().is_my_turn());
    sockets[first].step(0);
    sockets[1 - first].step(0);
    sockets
}

fn lose_game(host: &User, guest: &mut User) {
    let [_host_socket, mut socket] = start_game(host, guest);
    socket.play(Play::GiveUp);
    socket.command(Command::Leave);
    socket.until_phase(Phase::Closed);
}

fn list_opponents(user: &User) -> Vec<Player> {
    history(user).into_iter().map(|game| game.opponent).collect()
}

fn create_person(name: &str) -> Player {
    Player::Person(name.into())
}

#[test]
fn a_link_shows_the_table_and_seats_one_visitor_under_a_marked_name() {
    let site = Site::start(&[]);
    let (ada, _registered) = (site.user("Ada"), site.user("Bola"));
    let (code, token) = open_table(&ada);
    let (mut bola, mut chi) = (site.visitor("  Bọ́la "), site.visitor("Chi"));

    let invitation = get_invitation(&bola, token).unwrap();
    assert_eq!(
        (invitation.status, invitation.host),
        (InvitationStatus::Vacant, create_person("Ada"))
    );
    assert_eq!(site.visitor("A.D.A").accept_invitation(token), Err(ApiError::NameTaken));
    assert_eq!(site.visitor(" ").accept_invitation(token), Err(ApiError::NameLength));
    assert_eq!(bola.accept_invitation(token), Ok(code));
    assert_eq!(
        ada.attend(code).table().view().guest.clone().unwrap().player,
        create_person("~Bọ́la")
    );
    assert_eq!(get_invitation(&bola, token).unwrap().status, InvitationStatus::Seated);

    assert_eq!(get_invitation(&chi, token).unwrap().status, InvitationStatus::Full);
    assert_eq!(chi.accept_invitation(token), Err(ApiError::TableFull));
    assert_eq!(site.query("SELECT CAST(COUNT(*) AS TEXT) FROM anonymous_accounts"), "1\n");

    let mut namesake = site.visitor("bola");
    namesake.accept_invitation(open_table(&ada).1).unwrap();
    assert!(namesake.name.starts_with("~bola "), "{}", namesake.name);
    for password in ["", PASSWORD] {
        assert_eq!(site.visitor("~Bola").enter("sign-in", password), Err(ApiError::WrongSignIn));
    }
    assert_eq!(site.visitor("~Chi").enter("sign-up", PASSWORD), Err(ApiError::NameLetters));
}

#[test]
fn anyone_with_the_token_watches_and_cannot_act() {
    let site = Site::start(&[]);
    let (ada, spectator) = (site.user("Ada"), site.visitor("Chi"));
    let [mut host, _guest] = start_game(&ada, &mut site.visitor("Bola"));
    let token = host.table().view().token;
    let watch =
        |user: &User, token: &str| user.dial(&format!("v={VERSION}&watch={token}")).unwrap();

    let mut sockets = [&spectator, &ada].map(|user| watch(user, token.as_str()));
    for socket in &mut sockets {
        assert_eq!(socket.until_phase(Phase::Playing).own_seat, None);
        socket.command(Command::Game(1, Play::GiveUp));
        assert_eq!(socket.refusal(), ApiError::NotSeated);
        socket.send(&ClientMessage::Say(Banter::EChoke));
        assert_eq!(socket.refusal(), ApiError::NotSeated);
    }
    host.play(Play::GiveUp);
    sockets[0].until_phase(Phase::Over);

    let forged = format!("{}{}", &token.as_str()[..16], "a".repeat(16));
    for text in [&forged, &token.as_str()[..31], host.table().view().code.as_str()] {
        assert_eq!(watch(&spectator, text).refusal(), ApiError::BadLink);
        assert_eq!(
            spectator.get::<Invitation>(&format!("invitations/{text}")),
            Err(ApiError::BadLink)
        );
    }
}

#[test]
fn an_anonymous_account_cannot_host_or_use_another_code() {
    let site = Site::start(&[]);
    let (ada, mut bola) = (site.user("Ada"), site.visitor("Bola"));
    let own_code = bola.accept_invitation(open_table(&ada).1).unwrap();
    let other_code = ada.open(Kind::Open).unwrap();
    for kind in [Kind::Private, Kind::Open, Kind::Quick] {
        assert_eq!(bola.open(kind), Err(ApiError::NeedsAccount));
    }
    for code in [other_code.as_str(), "AAAA"] {
        assert_eq!(bola.join(code), Err(ApiError::NeedsAccount));
        let slow_move = json!({ "game": 1, "ply": 0, "route": "c3-d4" });
        assert_eq!(
            bola.post(&format!("tables/{code}/move"), slow_move),
            Err(ApiError::NeedsAccount)
        );
        let mut socket = bola.dial(&format!("v={VERSION}&table={code}")).unwrap();
        assert_eq!(socket.refusal(), ApiError::NeedsAccount);
    }
    // A seat that has been lost can be taken again.
    bola.post(&format!("tables/{own_code}/leave"), Value::Null).unwrap();
    assert_eq!(bola.join(own_code), Ok(own_code));
}

#[test]
fn duplicates_of_one_request_create_one_account_and_rivals_get_one_seat() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let (code, token) = open_table(&ada);
    let bola = site.visitor("Bola").with("idempotency-key", KEY);
    let accept =
        |mut user: User| user.accept_invitation(token).map(|code| (code, get_account_name(&user)));
    let mut results = run_concurrently(vec![bola.clone(); 5], accept);
    results.push(accept(bola));
    assert_eq!(results, vec![Ok((code, Some("~Bola".into()))); 6]);
    assert_eq!(site.query("SELECT name FROM accounts WHERE name LIKE '~%'"), "~Bola\n");

    let token = open_table(&ada).1;
    let rivals = (0..5).map(|index| site.visitor(&format!("Rival {index}")));
    let results = run_concurrently(rivals, |mut user| user.accept_invitation(token));
    assert_eq!(results.iter().filter(|it| **it == Err(ApiError::TableFull)).count(), 4);
    assert_eq!(results.iter().flatten().count(), 1);
}

#[test]
fn one_link_creates_a_limited_number_of_accounts() {
    let site = Site::start(&[]);
    let (code, token) = open_table(&site.user("Ada"));
    for index in 0..8 {
        let mut visitor = site.visitor(&format!("Visitor {index}"));
        visitor.accept_invitation(token).unwrap();
        visitor.post(&format!("tables/{code}/leave"), Value::Null).unwrap();
    }
    assert_eq!(site.visitor("Chi").accept_invitation(token), Err(ApiError::SlowDown));
    assert_eq!(site.user("Dayo").accept_invitation(token), Ok(code));
}

#[test]
fn adding_a_password_keeps_the_seat_and_the_games() {
    let site = Site::start(&[]);
    let (ada, mut bola) = (site.user("Ada"), site.visitor("Bola"));
    lose_game(&ada, &mut bola);
    let [mut host, _guest] = start_game(&ada, &mut bola);
    let old_browser = bola.clone();

    bola.name = "Ada".into();
    assert_eq!(bola.enter("sign-up", PASSWORD), Err(ApiError::NameTaken));
    bola.name = "Bolanle".into();
    bola.enter("sign-up", PASSWORD).unwrap();
    assert!(!old_browser.is_signed_in());
    let socket = bola.attend(host.table().view().code);
    assert_eq!(socket.table().role(), Some(Role::Guest));
    host.until(|it| it.view().guest.as_ref().unwrap().player == create_person("Bolanle"));
    assert_eq!(list_opponents(&bola), [create_person("Ada")]);
    assert_eq!(list_opponents(&ada), [create_person("Bolanle")]);
    assert!(bola.open(Kind::Private).is_ok());
    assert_eq!(site.query("SELECT CAST(COUNT(*) AS TEXT) FROM anonymous_accounts"), "0\n");
}

#[test]
fn signing_in_moves_the_seat_games_and_scores_exactly_once() {
    let site = Site::start(&[]);
    let (ada, registered, mut bola) =
        (site.user("Ada"), site.user("Bolanle"), site.visitor("Bola"));
    beat(&registered, &ada, Kind::Private);
    lose_game(&ada, &mut bola);
    lose_game(&registered, &mut bola);
    let [mut host, _guest] = start_game(&ada, &mut bola);
    let [mut against_self, _other_guest] = start_game(&registered, &mut bola);

    bola.name = "Bolanle".into();
    assert_eq!(bola.enter("sign-in", "not the password"), Err(ApiError::WrongSignIn));
    assert_eq!(get_account_name(&bola).unwrap(), "~Bola");
    run_concurrently(vec![bola.clone(); 3], |mut user| user.enter("sign-in", PASSWORD).unwrap());
    assert!(!bola.is_signed_in());

    let view =
        host.until(|it| it.view().guest.as_ref().unwrap().player == create_person("Bolanle"));
    assert!(against_self.until_phase(Phase::Closed).game.unwrap().aborted);
    let tables = registered.get::<Vec<OwnTable>>("tables").unwrap();
    assert!(tables.iter().any(|table| table.code == view.code && table.phase == Phase::Playing));
    let mut socket = registered.attend(view.code);
    socket.play(Play::GiveUp);
    socket.until_phase(Phase::Over);
    assert_eq!(list_opponents(&ada), vec![create_person("Bolanle"); 3]);
    assert_eq!(history(&registered).len(), 4);
    assert_eq!(scoreboard(&registered), ["1 Ada 2-0-1", "2 Bolanle 1-0-2"]);
}

#[test]
fn a_handover_signs_in_one_other_browser_or_merges_into_its_account() {
    let site = Site::start(&[]);
    let (mut ada, mut bola) = (site.user("Ada"), site.visitor("Bola"));
    let code = bola.accept_invitation(open_table(&ada).1).unwrap();
    assert!(ada.post("handover", Value::Null).is_err());
    let handover = bola.post("handover", Value::Null).unwrap();
    let redeem = |user: &mut User, handover: &Value| user.post("handover/redeem", handover.clone());

    // Neither a preview nor the original browser uses the secret up.
    let mut browser = site.visitor("Chrome").with("idempotency-key", KEY);
    assert_eq!(browser.post("handover/name", handover.clone()), Ok(json!("~Bola")));
    redeem(&mut bola, &handover).unwrap();
    redeem(&mut browser.clone(), &handover).unwrap();
    redeem(&mut browser, &handover).unwrap();
    assert_eq!(browser.attend(code).table().role(), Some(Role::Guest));
    assert!(bola.is_signed_in());
    let mut late_browser = site.visitor("Firefox").with("idempotency-key", OTHER_KEY);
    assert_eq!(redeem(&mut late_browser, &handover), Err(ApiError::BadLink));

    let expired = bola.post("handover", Value::Null).unwrap();
    site.query("UPDATE anonymous_accounts SET handover_expires_at = handover_expires_at - 900000");
    assert_eq!(redeem(&mut late_browser, &expired), Err(ApiError::BadLink));

    let mut chi = site.user("Chi");
    redeem(&mut chi, &bola.post("handover", Value::Null).unwrap()).unwrap();
    assert_eq!(chi.attend(code).table().role(), Some(Role::Guest));
    assert!(!bola.is_signed_in());
}
