use std::{collections::HashMap, thread};

use crowncap_protocol::*;
use crowncap_rules::RuleSet;
use serde_json::json;

use super::support::*;

pub fn wait_until_listed(lobby: &mut Socket, hosts: &[&str]) {
    lobby.find(|message| match message {
        ServerMessage::Lobby(tables) => tables.iter().map(|it| &it.host).eq(hosts).then_some(()),
        _ => None,
    });
}

/// Waits at a quick-match table, follows it if it is moved, and returns the game's table.
fn matched(user: &User, mut socket: Socket) -> TableView {
    match socket.until(|it| it.view().phase != Phase::Waiting).closed {
        Some(Closing::Matched(code)) => user.attend(code).until_phase(Phase::Playing),
        _ => socket.until_phase(Phase::Playing),
    }
}

fn wait(user: &User, kind: Kind) -> Socket {
    user.attend(open_with(user, kind, GameSettings::default_for(kind)))
}

pub fn open_with(user: &User, kind: Kind, terms: GameSettings) -> Code {
    let body = json!(NewTable { kind, terms: Some(terms) });
    serde_json::from_value(user.clone().post(&format!("tables?v={VERSION}"), body).unwrap())
        .unwrap()
}

#[test]
fn the_lobby_lists_open_tables_with_a_free_seat_and_a_host_who_is_there() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let _private = wait(&chi, Kind::Private);
    let mut lobby = chi.dial("").unwrap();
    let (first, second) = (wait(&ada, Kind::Open), wait(&bola, Kind::Open));
    wait_until_listed(&mut lobby, &["Ada", "Bola"]);
    chi.join(first.table().view().code).unwrap();
    wait_until_listed(&mut lobby, &["Bola"]);
    drop(second);
    wait_until_listed(&mut lobby, &[]);
}

#[test]
fn quick_match_passes_over_the_silent_and_takes_the_longest_waiting() {
    let site = Site::start(&[]);
    let [ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let _never_answers = wait(&ada, Kind::Open);
    let mut longest = wait(&bola, Kind::Open);
    let _newest = wait(&chi, Kind::Open);
    let table = thread::scope(|scope| {
        scope.spawn(|| longest.until_phase(Phase::Playing));
        matched(&dayo, wait(&dayo, Kind::Quick))
    });
    assert_eq!(table.host.player, Player::Person("Bola".into()));
    assert!(table.terms.clock.is_some());
}

#[test]
fn nobody_is_matched_with_their_own_table() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let (_own, seeking) = (wait(&ada, Kind::Open), wait(&ada, Kind::Quick));
    let mut other = wait(&bola, Kind::Open);
    let table = thread::scope(|scope| {
        scope.spawn(|| other.until_phase(Phase::Playing));
        matched(&ada, seeking)
    });
    assert_eq!(
        (table.host.player, table.own_seat),
        (Player::Person("Bola".into()), Some(Role::Guest))
    );
}

#[test]
fn a_crowd_that_asks_at_once_is_paired_off() {
    let site = Site::start(&[]);
    let users: Vec<_> = (2..14).map(|nth| site.user(&format!("Player {nth}"))).collect();
    let tables: Vec<_> = thread::scope(|scope| {
        let seek = |user| scope.spawn(move || matched(user, wait(user, Kind::Quick)));
        let seekers: Vec<_> = users.iter().map(seek).collect();
        seekers.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let mut seats = HashMap::<_, Vec<_>>::new();
    for (user, table) in users.iter().zip(tables) {
        seats.entry(table.code).or_default().push(table.own_seat.unwrap());
        let own = user.get::<Vec<OwnTable>>("tables").unwrap();
        assert_eq!(own.iter().filter(|it| it.phase == Phase::Playing).count(), 1);
    }
    assert_eq!(seats.len(), 6);
    assert!(seats.values().all(|roles| roles.len() == 2 && roles[0] != roles[1]));
}

#[test]
fn of_many_who_join_at_once_exactly_one_gets_the_seat() {
    let site = Site::start(&[]);
    let code = site.user("Ada").open(Kind::Private).unwrap();
    let users: Vec<_> = (2..10).map(|nth| site.user(&format!("Guest {nth}"))).collect();
    let results: Vec<_> = thread::scope(|scope| {
        let joins: Vec<_> = users.iter().map(|it| scope.spawn(move || it.join(code))).collect();
        joins.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let count = |result| results.iter().filter(|&&it| it == result).count();
    assert_eq!((count(Ok(code)), count(Err(ApiError::TableFull))), (1, 7));
}

fn with_rules(kind: Kind, rules: &str) -> GameSettings {
    GameSettings { rules: rules.parse().unwrap(), ..GameSettings::default_for(kind) }
}

#[test]
fn quick_match_skips_the_other_board_size_and_house_rules() {
    let site = Site::start(&[]);
    let [ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let attend =
        |user: &User, kind, rules| user.attend(open_with(user, kind, with_rules(kind, rules)));
    // Asking again replaces the search.
    let code = open_with(&dayo, Kind::Quick, with_rules(Kind::Quick, "naija"));
    assert_eq!(open_with(&dayo, Kind::Quick, with_rules(Kind::Quick, "international")), code);
    let mut hosts = [(&ada, "naija"), (&bola, "street.most"), (&chi, "international")]
        .map(|(host, rules)| attend(host, Kind::Open, rules));
    wait_until_listed(&mut dayo.dial(&format!("v={VERSION}")).unwrap(), &["Ada", "Bola", "Chi"]);
    let table = thread::scope(|scope| {
        scope.spawn(|| hosts[2].until_phase(Phase::Playing));
        matched(&dayo, dayo.attend(code))
    });
    assert_eq!(table.terms.rules, RuleSet::INTERNATIONAL);
}

#[test]
fn a_host_who_has_not_chosen_the_settings_starts_the_game_themselves() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let (mut seeker, mut host) =
        (wait(&bola, Kind::Quick), ada.attend(ada.open(Kind::Open).unwrap()));
    let seated = thread::scope(|scope| {
        scope.spawn(|| seeker.until_phase(Phase::Closed));
        host.until(|it| it.view().guest.is_some())
    });
    assert_eq!(seated.phase, Phase::Waiting);
    host.command(Command::SetTerms(with_rules(Kind::Open, "russian")));
    host.command(Command::Start);
    assert_eq!(host.until_phase(Phase::Playing).game.unwrap().record.rules, RuleSet::RUSSIAN);
}

#[test]
fn a_host_keeps_their_position_when_a_matched_guest_gives_up_at_once() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let mut lobby = chi.dial("").unwrap();
    let mut host = wait(&ada, Kind::Open);
    wait_until_listed(&mut lobby, &["Ada"]);
    thread::sleep(std::time::Duration::from_secs(1));
    let _later = wait(&bola, Kind::Open);
    wait_until_listed(&mut lobby, &["Ada", "Bola"]);
    let code = thread::scope(|scope| {
        scope.spawn(|| host.until_phase(Phase::Playing));
        matched(&chi, wait(&chi, Kind::Quick)).code
    });
    wait_until_listed(&mut lobby, &["Bola"]);
    let mut guest = chi.attend(code);
    guest.play(Play::GiveUp);
    assert_eq!(guest.until_phase(Phase::Waiting).own_seat, None);
    assert_eq!(host.until_phase(Phase::Waiting).guest, None);
    wait_until_listed(&mut lobby, &["Ada", "Bola"]);
}
