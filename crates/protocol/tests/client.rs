//! The client's state machines, with no socket or clock.

use crowncap_protocol::{
    client::{Link, Replica, Step},
    *,
};
use crowncap_rules::{DrawRule, GameRecord, RuleSet, Side};

fn connected() -> Link {
    let mut link = Link::new(TABLE_BEAT_MS);
    assert_eq!(link.tick(0), [Step::Dial(1)]);
    assert_eq!(link.heard(1, true, 0), []);
    link
}

#[test]
fn a_silent_socket_is_replaced_within_three_seconds() {
    let mut link = connected();
    assert_eq!(link.tick(2_600), []);
    assert_eq!(link.tick(2_700), [Step::Dial(2)]);
    assert!(!link.is_up());
    assert_eq!(link.heard(2, true, 2_800), [Step::HangUp(1)]);
    assert!(link.is_up());
}

#[test]
fn a_false_alarm_keeps_the_socket_and_makes_the_link_more_patient() {
    let mut link = connected();
    link.tick(2_700);
    assert_eq!(link.heard(1, true, 3_000), [Step::HangUp(2)]);
    assert_eq!(link.tick(6_300), []);
}

#[test]
fn an_outage_is_probed_and_a_stuck_dial_is_replaced_when_it_ends() {
    let mut link = connected();
    link.closed(1, 100);
    assert_eq!(link.tick(100), [Step::Dial(2)]);
    for second in 1..60 {
        // At first the probes may be going down dead connections, so it dials regardless.
        let again = [Step::Probe, Step::HangUp(second + 1), Step::Dial(second + 2)];
        let expected = if second <= 6 { &again[..] } else { &again[..1] };
        assert_eq!(link.tick(100 + 1_000 * u64::from(second)), expected);
    }
    assert_eq!(link.probed(59_100, 59_150), [Step::HangUp(8), Step::Dial(9)]);
}

#[test]
fn a_dial_on_a_slow_network_is_given_time() {
    let mut link = Link::new(TABLE_BEAT_MS);
    link.tick(0);
    assert_eq!(link.tick(1_000), [Step::Probe]);
    assert_eq!(link.probed(1_000, 3_000), []);
    link.heard(1, true, 4_000);
    link.closed(1, 5_000);
    assert_eq!(link.tick(5_000), [Step::Dial(2)]);
    assert_eq!(link.tick(12_000), [Step::Probe]);
}

#[test]
fn a_server_that_keeps_refusing_is_dialled_ever_less_often() {
    let mut link = Link::new(TABLE_BEAT_MS);
    let mut dials = 0;
    for now in (0..120_000).step_by(250) {
        let mut steps = link.tick(now);
        if steps == [Step::Probe] {
            steps = link.probed(now, now);
        }
        if let [Step::Dial(socket)] = steps[..] {
            dials += 1;
            link.heard(socket, false, now);
            link.closed(socket, now);
        }
    }
    assert!((8..=15).contains(&dials), "{dials} dials");
}

#[test]
fn coming_back_to_the_page_checks_the_socket_at_once() {
    let mut link = connected();
    assert_eq!(link.doubt(100), [Step::Send(1, ClientMessage::Ping)]);
    assert_eq!(link.tick(800), [Step::Dial(2)]);
    assert_eq!(connected().doubt(600_000), [Step::Dial(2)]);
}

fn table(revision: u32, moves: &str) -> ServerMessage {
    let seat = |name: &str| SeatView {
        player: Player::Person(name.into()),
        wins: 0,
        away_ms: None,
        wants_rematch: false,
    };
    let (rules, draw_rule) = (RuleSet::NAIJA, DrawRule::default());
    ServerMessage::Table(Box::new(TableView {
        revision,
        code: "KJDW".parse().unwrap(),
        kind: Kind::Private,
        phase: Phase::Playing,
        terms: GameSettings::default_for(Kind::Private),
        host: seat("Ada"),
        guest: Some(seat("Bola")),
        game: Some(GameView {
            number: 1,
            host_side: Side::Cream,
            record: GameRecord { rules, draw_rule, fen: None, moves: moves.into(), outcome: None },
            aborted: false,
            draw_offer: None,
            timing: Timing { left_ms: Some([9_000, 8_000]), ..Timing::default() },
        }),
        draws: 0,
        closed: None,
        claim_after_ms: 120_000,
        token: "a".repeat(32).parse().unwrap(),
        is_tournament: false,
        own_seat: Some(Role::Host),
        paused: false,
    }))
}

/// Ada's replica, after she has played a move that the server has not acknowledged.
fn moved() -> (Option<Replica>, ClientMessage) {
    let mut replica = None;
    Replica::receive(&mut replica, &table(5, ""), 0);
    let it = replica.as_mut().unwrap();
    let route = it.game().unwrap().play_text("c3-d4").unwrap();
    let sent = it.play(route, 400).unwrap();
    assert_eq!(it.game().unwrap().history(), [route]);
    (replica, sent)
}

#[test]
fn a_move_is_sent_again_until_the_server_has_it() {
    let (mut replica, sent) = moved();
    let mut receive = |message| Replica::receive(&mut replica, &message, 900);
    assert_eq!(receive(ServerMessage::Beat(5)), Some(sent.clone()));
    assert_eq!(receive(table(0, "")), Some(sent));
    assert_eq!(receive(table(1, "c3-d4 f6-e5")), None);
    assert!(replica.unwrap().is_my_turn());
}

#[test]
fn a_gap_in_revisions_asks_for_the_whole_table() {
    let (mut replica, _) = moved();
    let later =
        ServerMessage::Moved { revision: 7, route: "f6-e5".into(), timing: Timing::default() };
    for message in [ServerMessage::Beat(6), later] {
        assert_eq!(Replica::receive(&mut replica, &message, 0), Some(ClientMessage::Sync));
    }
}

#[test]
fn only_the_clock_of_the_side_to_move_runs() {
    let mut replica = None;
    Replica::receive(&mut replica, &table(1, "c3-d4 f6-e5"), 1_000);
    let replica = replica.unwrap();
    assert_eq!(Side::BOTH.map(|side| replica.left_ms(side, 3_500)), [Some(6_500), Some(8_000)]);
}

#[test]
fn countdowns_stop_while_the_service_clock_is_paused() {
    let mut replica = None;
    Replica::receive(&mut replica, &table(1, "c3-d4 f6-e5"), 0);
    Replica::receive(&mut replica, &ServerMessage::Paused, 1_000);
    assert_eq!(replica.as_ref().unwrap().left_ms(Side::Cream, 60_000), Some(8_000));
    let answer = Replica::receive(&mut replica, &ServerMessage::Resumed, 60_000);
    assert_eq!(answer, Some(ClientMessage::Sync));
    Replica::receive(&mut replica, &table(1, "c3-d4 f6-e5"), 60_000);
    assert_eq!(replica.unwrap().left_ms(Side::Cream, 60_500), Some(8_500));
}

#[test]
fn a_change_to_one_seat_restarts_no_other_countdown() {
    let mut replica = None;
    Replica::receive(&mut replica, &table(1, "c3-d4 f6-e5"), 0);
    let before = replica.as_ref().unwrap().view().clone();
    let mut after = TableView { revision: 2, ..before.clone() };
    after.guest.as_mut().unwrap().away_ms = Some(100);
    let changes = after.diff_from(&before);
    assert_eq!(changes, [TableChange::Guest(after.guest.clone())]);

    Replica::receive(&mut replica, &ServerMessage::Changed { revision: 2, changes }, 2_000);
    let replica = replica.unwrap();
    assert_eq!(*replica.view(), after);
    assert_eq!(replica.away_ms(Role::Guest, 3_000), Some(1_100));
    assert_eq!(replica.left_ms(Side::Cream, 3_000), Some(6_000));
}
