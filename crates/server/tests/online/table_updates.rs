//! What clients of each protocol version are sent, and what happens at a table with no client.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use crowncap_protocol::*;
use crowncap_rules::RuleSet;
use serde_json::{Value, json};

use super::{
    lobby::{open_with, wait_until_listed},
    support::*,
};

pub fn wait_until(mut is_true: impl FnMut() -> bool) {
    let started_at = Instant::now();
    while !is_true() {
        assert!(started_at.elapsed() < Duration::from_secs(60), "the condition is still false");
        sleep(Duration::from_millis(200));
    }
}

#[test]
fn a_change_carries_only_what_changed_and_protocol_1_gets_the_whole_table() {
    let site = Site::start(&[]);
    let [mut mover, mut opponent] = begun(&site.user("Ada"), &site.user("Bola"), Kind::Private);
    let (code, side) = (mover.table().view().code, mover.table().side());
    let mut legacy = site.user("Chi").dial(&format!("v=1&table={code}")).unwrap();
    legacy.until(|_| true);
    opponent
        .until(|it| it.view().guest.iter().chain([&it.view().host]).all(|it| it.away_ms.is_none()));
    mover.play(Play::OfferDraw);
    let changes = opponent.find(|message| match message {
        ServerMessage::Changed { changes, .. } => Some(changes.clone()),
        _ => None,
    });
    assert_eq!(changes, [TableChange::DrawOffer(side)]);
    legacy.find(|message| match message {
        ServerMessage::Table(view) => view.game.as_ref().unwrap().draw_offer,
        ServerMessage::Beat(_) => None,
        _ => panic!("protocol 1 has no {message:?}"),
    });
}

#[test]
fn protocol_1_is_never_sent_rules_that_it_cannot_parse() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let usual = GameSettings::default_for(Kind::Open);
    let terms = GameSettings { rules: "street.crown-stops".parse().unwrap(), ..usual };
    let code = open_with(&ada, Kind::Open, terms);
    let other_code = open_with(&chi, Kind::Open, usual);
    let (mut host, mut other_host) = (ada.attend(code), chi.attend(other_code));
    wait_until_listed(&mut bola.dial("v=2").unwrap(), &["Ada", "Chi"]);
    wait_until_listed(&mut bola.dial("v=1").unwrap(), &["Chi"]);
    let joined = bola.clone().post(&format!("tables/{code}/join?v=1"), Value::Null);
    assert_eq!(joined, Err(ApiError::Outdated));
    assert_eq!(bola.dial(&format!("v=1&table={code}")).unwrap().refusal(), ApiError::Outdated);

    let mut watcher = bola.dial(&format!("v=1&table={other_code}")).unwrap();
    watcher.until(|_| true);
    other_host.command(Command::SetTerms(GameSettings { rules: RuleSet::STREET, ..usual }));
    assert_eq!(watcher.refusal(), ApiError::Outdated);

    bola.clone().post(&format!("tables/{code}/join?v=2"), json!({ "terms": terms })).unwrap();
    host.command(Command::Start);
    let mut players = [host, bola.attend(code)];
    players.iter_mut().for_each(|socket| drop(socket.until_phase(Phase::Playing)));
    players.sort_by_key(|socket| !socket.table().is_my_turn());
    players.iter_mut().for_each(|socket| socket.step(0));
    players[1].play(Play::GiveUp);
    players[1].until_phase(Phase::Over);
    let games = bola.get::<GameList>("games?v=2").unwrap().games;
    assert_eq!(games[0].record.rules, terms.rules);
    assert_eq!(bola.get("games?v=1"), Ok(GameList::default()));
    assert_eq!(bola.get::<Value>(&format!("games/{}?v=1", games[0].id)), Err(ApiError::Outdated));
    assert_eq!(site.query("SELECT time_control FROM games").trim(), "5+5");
}

#[test]
fn a_rematch_request_lapses_when_its_sender_disconnects() {
    let site = Site::start(&[]);
    let [mut leaver, mut stayer] = begun(&site.user("Ada"), &site.user("Bola"), Kind::Private);
    let role = leaver.table().role().unwrap();
    leaver.play(Play::GiveUp);
    leaver.play(Play::Rematch);
    stayer.until(|it| it.view().seat(role).unwrap().wants_rematch);
    drop(leaver);
    let table = stayer.until(|it| !it.view().seat(role).unwrap().wants_rematch);
    assert!(table.seat(role).unwrap().away_ms.is_some());
    stayer.play(Play::Rematch);
    assert_eq!(stayer.until(|it| it.view().seat(!role).unwrap().wants_rematch).phase, Phase::Over);
}

#[test]
fn the_scheduler_applies_deadlines_at_tables_that_nobody_is_connected_to() {
    let site = Site::start(&["--absence-seconds=1", "--first-move-seconds=4", "--idle-seconds=6"]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    ada.open_with_clock(Clock::STEADY).unwrap();
    let code = game(&ada, &bola, Kind::Private)[0].table().view().code;
    ada.open(Kind::Quick).unwrap();
    ada.open(Kind::Open).unwrap();
    wait_until(|| ada.get::<Vec<OwnTable>>("tables").unwrap().is_empty());
    let table = bola.attend(code).table().view().clone();
    assert_eq!((table.closed, table.game.unwrap().aborted), (Some(Closing::Expired), true));
    assert_eq!(site.query("SELECT COUNT(deadline) FROM tables").trim(), "0");
}

#[test]
fn a_move_with_no_clock_stores_whose_turn_it_is() {
    let site = Site::start(&[]);
    let mut players = game(&site.user("Ada"), &site.user("Bola"), Kind::Private);
    for socket in &mut players {
        let name =
            site.query("SELECT name FROM tables JOIN accounts ON accounts.id = turn_account");
        assert_eq!(name.trim(), socket.name);
        socket.step(0);
    }
}

#[test]
fn an_outbox_message_left_by_a_crash_is_delivered_and_deleted() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    beat(&ada, &bola, Kind::Private);
    beat(&ada, &chi, Kind::Private);
    let is_outbox_empty = || site.query("SELECT COUNT(*) FROM outbox").trim() == "0";
    wait_until(is_outbox_empty);
    let mut lobby = ada.dial("").unwrap();
    wait_until_listed(&mut lobby, &[]);
    site.query(
        r#"INSERT INTO outbox (id, message, due_at)
           SELECT 'left', '{"score-changed":[' || a.id || ',' || b.id || ']}', 0
           FROM accounts a, accounts b WHERE a.name = 'Bola' AND b.name = 'Chi'"#,
    );
    lobby.find(|message| (*message == ServerMessage::News).then_some(()));
    wait_until(is_outbox_empty);
}
