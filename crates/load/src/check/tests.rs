//! Each test spoils a clean record in one way, and names the promises that this must break.

use crowncap_protocol::{Code, GameSettings, GameView, Phase, SeatView, TableView, Timing};
use crowncap_rules::{DrawRule, RuleSet, Side};
use serde::de::IgnoredAny;

use super::{
    Promise::*,
    event::{Event, Occupant},
    *,
};

const TABLE: i64 = 0xabc;
const MOVES: [&str; 4] = ["c3-d4", "b6-a5", "e3-f4", "h6-g5"];
const GAVE_UP: Outcome = Outcome::Win(Side::Red, WinReason::GaveUp);

/// Ada, as Cream, plays two moves against Bola and then loses. Move `n` is sent at 10n + 10 seconds
/// after a second's thought, and is heard of at once.
struct Record {
    told: Told,
    stored: Stored,
    outages: Vec<Range<u64>>,
}

fn code() -> Code {
    "KJDW".parse().unwrap()
}

fn turn(ply: u32) -> Turn {
    Turn { code: code(), game: 1, ply }
}

fn person(id: i64) -> Occupant {
    Occupant::Person(id)
}

fn opened(code: &str, kind: Kind, host: i64) -> Vec<Event> {
    let code = code.parse().unwrap();
    vec![Event::Opened { code, kind, host, terms: GameSettings::default_for(kind) }]
}

fn game(moves: &[&str], outcome: Option<Outcome>) -> GameRecord {
    let (rules, draw_rule) = (RuleSet::default(), DrawRule::default());
    GameRecord { rules, draw_rule, fen: None, moves: moves.join(" "), outcome }
}

fn view(moves: &[&str], outcome: Option<Outcome>) -> TableView {
    let seat = |name: &str, wins| SeatView {
        player: Player::Person(name.into()),
        wins,
        away_ms: None,
        wants_rematch: false,
    };
    TableView {
        revision: 0,
        code: code(),
        kind: Kind::Private,
        phase: if outcome.is_some() { Phase::Over } else { Phase::Playing },
        terms: GameSettings::default_for(Kind::Private),
        host: seat("Ada", 0),
        guest: Some(seat("Bola", u32::from(outcome.is_some()))),
        game: Some(GameView {
            number: 1,
            host_side: Side::Cream,
            record: game(moves, outcome),
            aborted: false,
            draw_offer: None,
            timing: Timing::default(),
        }),
        draws: 0,
        closed: None,
        claim_after_ms: 0,
        token: "a".repeat(32).parse().unwrap(),
        is_tournament: false,
        own_seat: None,
        paused: false,
    }
}

impl Record {
    fn new(outcome: Outcome) -> Self {
        let mut told = Told::default();
        let start = Event::Started { host_side: Side::Cream };
        let mut log =
            vec![opened("KJDW", Kind::Private, 1), vec![Event::Sat(person(2))], vec![start]];
        for (ply, route) in (0..).zip(MOVES) {
            let at = 10_000 * u64::from(ply + 1);
            told.sent(turn(ply), route, 1_000, at);
            told.add(Fact::Move(turn(ply), route.into()), at);
            log.push(vec![Event::Moved(route.into(), 1_000)]);
        }
        log.push(vec![Event::Ended(outcome)]);
        told.saw_table(&view(&MOVES, Some(outcome)), turn(4), 50_000);
        let played =
            |account, side: &str, opponent| (account, "abc-1".into(), side.into(), Some(opponent));
        let stored = Stored {
            names: (1..).zip(["Ada", "Bola", "Chi"].map(String::from)).collect(),
            logs: [(TABLE, (1..).zip(log).collect())].into(),
            games: vec![("abc-1".into(), game(&MOVES, Some(outcome)))],
            played: vec![played(1, "cream", 2), played(2, "red", 1)],
            scores: vec![((1, 2), [0, 0, 1]), ((2, 1), [1, 0, 0])],
            ratings: Default::default(),
        };
        Self { told, stored, outages: Vec::new() }
    }

    fn log(&mut self) -> &mut Vec<(i64, Vec<Event>)> {
        self.stored.logs.get_mut(&TABLE).unwrap()
    }

    fn insert(&mut self, place: usize, event: Event) {
        self.log().insert(place, (0, vec![event]));
        (1..).zip(self.log()).for_each(|(number, entry)| entry.0 = number);
    }

    fn forget_result(&mut self) {
        (self.stored.games, self.stored.played, self.stored.scores) = Default::default();
    }

    fn broken(&self) -> Vec<Promise> {
        let breaches = check(&self.told, &self.stored, &self.outages);
        breaches.chunk_by(|a, b| a.0 == b.0).map(|kind| kind[0].0).collect()
    }
}

fn broken_by(spoil: impl FnOnce(&mut Record)) -> Vec<Promise> {
    let mut record = Record::new(GAVE_UP);
    spoil(&mut record);
    record.broken()
}

#[test]
fn a_clean_record_passes_even_if_nobody_heard_how_it_ended() {
    assert_eq!(broken_by(|_| {}), []);
    assert_eq!(broken_by(|it| it.told.facts.clear()), []);
}

#[test]
fn a_lost_move_result_entry_or_table_is_caught() {
    let cut = |it: &mut Record, entries| {
        it.log().truncate(entries);
        it.forget_result();
    };
    assert_eq!(broken_by(|it| cut(it, 7)), [NothingLost]);
    let last_move = |it: &mut Record| {
        cut(it, 6);
        it.told.facts.retain(|fact, _| matches!(fact, Fact::Move(..)));
    };
    assert_eq!(broken_by(last_move), [NothingLost]);
    assert_eq!(
        broken_by(|it| it.log().push((10, vec![Event::RematchWanted(IgnoredAny)]))),
        [NothingLost]
    );
    let whole_table = |it: &mut Record| {
        it.stored.logs.clear();
        it.forget_result();
    };
    assert_eq!(broken_by(whole_table), [NothingLost]);
}

#[test]
fn a_move_that_vanished_is_caught_even_if_it_was_played_again() {
    let rewind = |it: &mut Record| it.told.saw_table(&view(&MOVES[..2], None), turn(3), 35_000);
    assert_eq!(broken_by(rewind), [NothingLost]);
}

#[test]
fn an_acknowledgement_in_the_middle_of_an_outage_is_caught() {
    assert_eq!(broken_by(|it| it.outages.push(19_000..21_000)), [NothingLost]);
}

#[test]
fn a_client_that_saw_another_move_or_ending_is_a_fork() {
    let other_move = view(&["c3-d4", "b6-c5"], None);
    assert_eq!(broken_by(|it| it.told.saw_table(&other_move, turn(1), 0)), [NoFork]);
    let drawn = Fact::End(turn(4), Some(Outcome::Draw(DrawReason::Agreement)));
    assert_eq!(broken_by(|it| it.told.add(drawn, 0)), [NoFork]);
    let other_sides = Fact::Start(code(), 1, Side::Red, RuleSet::default());
    assert_eq!(broken_by(|it| it.told.add(other_sides, 0)), [NoFork]);
}

#[test]
fn a_log_that_is_not_one_game_of_the_players_own_is_a_fork() {
    assert_eq!(broken_by(|it| it.insert(4, Event::Moved(MOVES[0].into(), 0))), [NoFork]);
    assert_eq!(broken_by(|it| it.insert(4, Event::Started { host_side: Side::Red })), [NoFork]);
    assert_eq!(broken_by(|it| it.insert(8, Event::Ended(GAVE_UP))), [NoFork]);
    assert_eq!(broken_by(|it| it.told.sent.retain(|(at, _), _| at.ply != 2)), [NoFork]);
}

#[test]
fn a_result_counted_twice_or_never_is_caught_wherever_it_is_counted() {
    assert_eq!(broken_by(|it| it.stored.scores[1].1[0] += 1), [CountedOnce]);
    assert_eq!(broken_by(|it| it.stored.played.push(it.stored.played[0].clone())), [CountedOnce]);
    assert_eq!(broken_by(|it| it.stored.games[0].1.outcome = None), [CountedOnce]);
    assert_eq!(broken_by(|it| it.told.add(Fact::Score(code(), 1, [0, 2, 0]), 0)), [CountedOnce]);
    assert_eq!(broken_by(Record::forget_result), [CountedOnce]);
}

#[test]
fn a_seat_promised_or_stored_twice_is_caught() {
    let promise = Fact::Seat(code(), Role::Guest, Player::Person("Chi".into()));
    assert_eq!(broken_by(|it| it.told.add(promise, 0)), [SeatedOnce]);
    assert_eq!(broken_by(|it| it.insert(1, Event::Sat(person(3)))), [SeatedOnce]);
}

#[test]
fn one_quick_match_that_gives_two_seats_is_caught() {
    let matched = |hosts: &[(i64, &str)]| {
        broken_by(|it| {
            it.stored.logs.insert(3, vec![(1, opened("CCDD", Kind::Quick, 3))]);
            for &(host, code) in hosts {
                let seated = vec![
                    Event::Sat(person(3)),
                    Event::GuestMatched,
                    Event::Started { host_side: Side::Red },
                ];
                it.stored
                    .logs
                    .insert(host, vec![(1, opened(code, Kind::Quick, host)), (2, seated)]);
            }
        })
    };
    assert_eq!(matched(&[(1, "DDDD")]), []);
    assert_eq!(matched(&[(1, "DDDD"), (2, "GGGG")]), [SeatedOnce]);
}

#[test]
fn a_clock_that_ran_through_an_outage_is_caught() {
    let charged = |cost, outage: Range<u64>| {
        broken_by(|it| {
            it.log()[5].1 = vec![Event::Moved(MOVES[2].into(), cost)];
            it.outages.push(outage);
        })
    };
    assert_eq!(charged(8_500, 21_000..29_000), [FairClocks]);
    assert_eq!(charged(2_000, 21_000..29_000), []);
    assert_eq!(charged(8_500, 31_000..39_000), []);
}

#[test]
fn only_a_player_who_misbehaved_may_miss_a_deadline() {
    for reason in [WinReason::OutOfTime, WinReason::Left] {
        let mut record = Record::new(Outcome::Win(Side::Red, reason));
        record.told.excuse(code(), "Bola");
        assert_eq!(record.broken(), [FairClocks]);
        record.told.excuse(code(), "Ada");
        assert_eq!(record.broken(), []);
    }
    let called_off = |it: &mut Record| {
        it.insert(8, Event::Started { host_side: Side::Red });
        it.insert(9, Event::Aborted);
    };
    assert_eq!(broken_by(called_off), [FairClocks]);
}

#[test]
fn a_guest_may_walk_out_of_a_public_table_but_only_one_who_misbehaved_may_be_timed_out() {
    let check_walkout = |is_excused: bool| {
        let (mut told, mut stored) = (Told::default(), Record::new(GAVE_UP).stored);
        (stored.games, stored.played, stored.scores) = Default::default();
        let log = [
            opened("KJDW", Kind::Open, 1),
            vec![Event::Sat(person(2)), Event::Started { host_side: Side::Cream }],
            vec![Event::Moved(MOVES[0].into(), 0)],
            vec![Event::Aborted, Event::WalkedOut(IgnoredAny), Event::GuestLeft],
            vec![Event::Sat(person(3))],
        ];
        stored.logs.insert(TABLE, (1..).zip(log).collect());
        let playing = TableView { kind: Kind::Open, ..view(&MOVES[..1], None) };
        told.sent(turn(0), MOVES[0], 0, 0);
        told.saw_table(&playing, turn(0), 0);
        told.saw_table(&TableView { guest: None, game: None, ..playing }, turn(1), 30_000);
        told.add(Fact::Seat(code(), Role::Guest, Player::Person("Chi".into())), 31_000);
        if is_excused {
            told.excuse(code(), "Bola");
        }
        Record { told, stored, outages: Vec::new() }.broken()
    };
    assert_eq!([true, false].map(check_walkout), [vec![], vec![FairClocks]]);
}

#[test]
fn a_rated_game_is_applied_once_or_is_still_in_the_outbox() {
    let check_rated = |spoil: fn(&mut ratings::StoredRatings)| {
        broken_by(|record| {
            record.log()[0].1 = opened("KJDW", Kind::Open, 1);
            record.stored.scores.clear();
            let stored = &mut record.stored.ratings;
            for (account, after) in [(1, 1_338), (2, 1_662)] {
                stored.changes.push((account, "naija".into(), "abc-1".into(), 1_500, after));
                stored.ratings.push((account, "naija".into(), 1, after * 1_000_000));
            }
            spoil(stored);
        })
    };
    assert_eq!(check_rated(|_| {}), []);
    assert_eq!(check_rated(|it| it.ratings[1].2 = 2), [CountedOnce]);
    assert_eq!(check_rated(|it| it.ratings[1].3 += 100_000_000), [CountedOnce]);
    assert_eq!(check_rated(|it| it.changes[1].3 = 1_400), [CountedOnce]);
    assert_eq!(check_rated(|it| *it = Default::default()), [CountedOnce]);
    assert_eq!(check_rated(|it| it.pending.push("ratings:abc-1:naija".into())), [CountedOnce]);
    let still_pending = |it: &mut ratings::StoredRatings| {
        *it = Default::default();
        it.pending.push("ratings:abc-1:naija".into());
    };
    assert_eq!(check_rated(still_pending), []);
}
