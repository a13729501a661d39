mod fuzz;
mod slow_games;

use crowncap_protocol::{ApiError, Clock, Command, GameSettings, Play};
use crowncap_rules::{DrawReason, Outcome, RuleSet, WinReason};

use super::{time_control::TimeControl, *};

const ADA: AccountId = AccountId(1);
const BOLA: AccountId = AccountId(2);
const CHI: AccountId = AccountId(3);
const TIMEOUTS: Timeouts = Timeouts { first_move: 60_000, absence: 120_000, idle: 3_600_000 };
const OPENING: [&str; 2] = ["c3-d4", "b6-a5"];

/// A table, its log and the time. Ada hosts, and plays Cream first.
struct Fixture {
    table: Table,
    log: Vec<LogEntry>,
    now: Time,
}

impl Fixture {
    fn open(kind: Kind) -> Self {
        Self::open_with(kind, GameSettings::default_for(kind).into(), false)
    }

    fn open_with(kind: Kind, settings: Settings, manual_start: bool) -> Self {
        let opening =
            Opening { manual_start, ..Opening::new("KJDW".parse().unwrap(), kind, ADA, settings) };
        let table = Table::new(TableId(812), opening, TIMEOUTS);
        let mut fixture = Self { table, log: Vec::new(), now: 0 };
        fixture.request(Request::Open(opening)).unwrap();
        fixture
    }

    /// A private game after `moves`.
    fn start(time_control: impl Into<TimeControl>, moves: &[&str]) -> Self {
        let settings =
            Settings { rules: RuleSet::NAIJA, time_control: time_control.into(), rated: false };
        let mut fixture = Self::open_with(Kind::Private, settings, false);
        fixture.start_match(moves);
        fixture
    }

    fn start_match(&mut self, moves: &[&str]) {
        self.request(Request::Match(BOLA, RuleSet::NAIJA)).unwrap();
        for (ply, route) in moves.iter().enumerate() {
            self.play([ADA, BOLA][ply % 2], to_move(ply as u32, route, 0)).unwrap();
        }
    }

    fn append(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            let entry = LogEntry { sequence: self.table.entry_count + 1, at: self.now, events };
            self.table.apply(&entry).unwrap();
            self.log.push(entry);
        }
    }

    fn advance(&mut self, ms: u64) {
        self.now += ms;
        while self.table.get_deadline().is_some_and(|deadline| deadline <= self.now) {
            self.request(Request::Timeout).unwrap();
        }
    }

    fn request(&mut self, request: Request) -> Result<(), ApiError> {
        self.table.decide(&request, self.now, Side::Cream).map(|events| self.append(events))
    }

    fn command(&mut self, account: AccountId, command: Command) -> Result<(), ApiError> {
        self.request(Request::Command(account, command))
    }

    fn play(&mut self, account: AccountId, play: Play) -> Result<(), ApiError> {
        self.command(account, Command::Game(self.table.get_game().map_or(1, |it| it.number), play))
    }

    fn disconnect(&mut self, absent: AccountId) {
        self.table.update_presence(|account| account != absent, self.now);
    }

    fn get_outcome(&self) -> Option<Outcome> {
        self.table.get_game().unwrap().game.outcome()
    }
}

fn to_move(ply: u32, route: &str, think_ms: u64) -> Play {
    Play::Move { ply, route: route.into(), think_ms }
}

const fn to_join(account: AccountId) -> Request {
    Request::Join { account, seen: None, is_legacy: false }
}

#[test]
fn a_full_a_started_and_an_expired_table_each_say_so() {
    let settings = GameSettings::default_for(Kind::Open).into();
    let mut fixture = Fixture::open_with(Kind::Private, settings, false);
    fixture.request(to_join(BOLA)).unwrap();
    assert_eq!(fixture.request(to_join(CHI)), Err(ApiError::TableFull));
    fixture.command(ADA, Command::Start).unwrap();
    assert_eq!(fixture.request(to_join(CHI)), Err(ApiError::TableStarted));
    fixture.advance(TIMEOUTS.first_move);
    fixture.advance(TIMEOUTS.idle);
    assert_eq!(fixture.request(to_join(CHI)), Err(ApiError::TableExpired));
}

#[test]
fn only_the_host_controls_the_table_and_a_removed_guest_stays_out() {
    let mut fixture = Fixture::open(Kind::Private);
    assert_eq!(fixture.command(ADA, Command::Start), Err(ApiError::NoOpponent));
    fixture.request(to_join(BOLA)).unwrap();
    let add_computer = Command::AddComputer(Level::Easy);
    for command in [Command::Start, Command::RemoveGuest, add_computer] {
        assert_eq!(fixture.command(BOLA, command.clone()), Err(ApiError::NotHost));
        assert_eq!(fixture.command(CHI, command), Err(ApiError::NotSeated));
    }
    fixture.command(ADA, Command::RemoveGuest).unwrap();
    assert_eq!(fixture.request(to_join(BOLA)), Err(ApiError::Removed));
    assert_eq!(fixture.request(to_join(CHI)), Ok(()));
}

#[test]
fn strangers_always_get_a_clock_and_nobody_plays_themselves() {
    let mut fixture = Fixture::open(Kind::Open);
    let untimed = Command::SetTerms(GameSettings::default_for(Kind::Private));
    assert_eq!(fixture.command(ADA, untimed), Err(ApiError::NeedsClock));
    assert_eq!(fixture.request(Request::Match(ADA, RuleSet::NAIJA)), Err(ApiError::TableFull));
}

#[test]
fn a_guest_sits_only_under_settings_that_they_have_seen() {
    let terms =
        GameSettings { rules: "street.crown-stops".parse().unwrap(), clock: None, rated: false };
    let mut fixture = Fixture::open_with(Kind::Private, terms.into(), false);
    let mut join =
        |seen, is_legacy| fixture.request(Request::Join { account: BOLA, seen, is_legacy });
    assert_eq!(join(None, true), Err(ApiError::Outdated));
    assert_eq!(join(None, false), Err(ApiError::TermsChanged));
    let earlier = GameSettings { rules: RuleSet::STREET, ..terms };
    assert_eq!(join(Some(earlier), false), Err(ApiError::TermsChanged));
    assert_eq!(join(Some(terms), false), Ok(()));
}

#[test]
fn a_matched_guest_never_plays_on_the_other_board_size() {
    let terms = GameSettings::default_for(Kind::Open);
    let mut fixture = Fixture::open_with(Kind::Open, terms.into(), true);
    assert_eq!(fixture.request(Request::Match(BOLA, RuleSet::STREET)), Err(ApiError::TermsChanged));
    fixture.start_match(&[]);
    for (rules, guest) in [(RuleSet::POOL, Some(BOLA)), (RuleSet::STREET, None)] {
        fixture.command(ADA, Command::SetTerms(GameSettings { rules, ..terms })).unwrap();
        assert_eq!(fixture.table.get_account(Role::Guest), guest);
    }
}

#[test]
fn a_move_sent_twice_is_played_once_and_a_wrong_one_never() {
    let mut fixture = Fixture::start(None, &OPENING);
    let entry_count = fixture.table.entry_count;
    assert_eq!(fixture.play(ADA, to_move(0, "c3-d4", 0)), Ok(()));
    assert_eq!(fixture.play(BOLA, to_move(0, "c3-d4", 0)), Err(ApiError::Stale));
    assert_eq!(fixture.play(ADA, to_move(0, "e3-f4", 0)), Err(ApiError::Stale));
    assert_eq!(fixture.play(ADA, to_move(4, "e3-f4", 0)), Err(ApiError::Stale));
    assert_eq!(fixture.play(BOLA, to_move(2, "e3-f4", 0)), Err(ApiError::NotYourTurn));
    assert_eq!(fixture.play(ADA, to_move(2, "e3-e5", 0)), Err(ApiError::IllegalMove));
    assert_eq!(fixture.table.entry_count, entry_count);
}

#[test]
fn a_game_that_nobody_begins_is_not_counted() {
    let mut silent = Fixture::start(Some(Clock::FAST), &[]);
    silent.advance(TIMEOUTS.first_move);
    let mut unanswered = Fixture::start(Some(Clock::FAST), &["c3-d4"]);
    unanswered.advance(TIMEOUTS.first_move);
    let mut resigned = Fixture::start(None, &[]);
    resigned.play(BOLA, Play::GiveUp).unwrap();
    for fixture in [silent, unanswered, resigned] {
        assert_eq!((fixture.table.get_phase(), fixture.get_outcome()), (Phase::Over, None));
        assert_eq!(fixture.table.host.win_count, 0);
    }
}

#[test]
fn a_stranger_who_walks_out_returns_the_table_to_its_position_in_the_queue() {
    let walk_outs: [fn(&mut Fixture); 3] = [
        |fixture| fixture.play(BOLA, Play::GiveUp).unwrap(),
        |fixture| fixture.request(Request::Quit(BOLA)).unwrap(),
        |fixture| fixture.advance(TIMEOUTS.first_move),
    ];
    for walk_out in walk_outs {
        let mut fixture = Fixture::open(Kind::Open);
        fixture.advance(5_000);
        fixture.start_match(&["c3-d4"]);
        walk_out(&mut fixture);
        assert!(fixture.table.is_vacant());
        assert_eq!((fixture.table.waiting_since, fixture.table.host.win_count), (0, 0));
        assert_eq!(fixture.table.get_excluded_guests(), [BOLA]);
        fixture.request(Request::Match(CHI, RuleSet::NAIJA)).unwrap();
        assert_eq!(fixture.table.get_game().unwrap().number, 2);
    }
}

#[test]
fn an_absent_guest_loses_the_seat_only_in_the_lobby() {
    for (kind, is_vacant) in [(Kind::Open, true), (Kind::Private, false)] {
        let mut fixture = Fixture::open(kind);
        fixture.request(to_join(BOLA)).unwrap();
        fixture.disconnect(BOLA);
        fixture.advance(19_999);
        assert!(!fixture.table.is_vacant());
        fixture.advance(1);
        assert_eq!(fixture.table.is_vacant(), is_vacant);
    }
}

#[test]
fn a_clock_allows_for_lag_up_to_a_limit() {
    for (think_ms, cost_ms) in [(9_200, 9_200), (0, 10_000 - MAX_LAG_MS), (u64::MAX, 10_000)] {
        let mut fixture = Fixture::start(Some(Clock::FAST), &OPENING);
        fixture.advance(10_000);
        fixture.play(ADA, to_move(2, "e3-f4", think_ms)).unwrap();
        let expected = Some([183_000 - cost_ms, 180_000]);
        assert_eq!(fixture.table.get_timing(fixture.now).left_ms, expected);
    }
}

#[test]
fn a_player_loses_on_time_once_no_move_can_be_in_transit() {
    let loss = Some(Outcome::Win(Side::Red, WinReason::OutOfTime));
    let move_after = |ms, think_ms| {
        let mut fixture = Fixture::start(Some(Clock::FAST), &OPENING);
        fixture.advance(ms);
        fixture.play(ADA, to_move(2, "e3-f4", think_ms)).ok();
        fixture.get_outcome()
    };
    assert_eq!(move_after(181_000, 179_900), None);
    assert_eq!(move_after(181_000, 180_500), loss);
    assert_eq!(move_after(180_000 + MAX_LAG_MS, 0), loss);
}

#[test]
fn a_correspondence_game_gives_the_same_days_for_every_move() {
    const TIMEOUT_MS: u64 = 3 * 24 * 3_600_000;
    let mut fixture = Fixture::start(TimeControl::Correspondence { days: 3 }, &[]);
    for (ply, route) in ["c3-d4", "b6-a5", "e3-f4"].into_iter().enumerate() {
        let mover = [ADA, BOLA][ply % 2];
        assert_eq!(fixture.table.get_turn_account(), Some(mover));
        assert_eq!(fixture.table.get_move_deadline(), Some(fixture.now + TIMEOUT_MS));
        fixture.advance(TIMEOUT_MS - 1);
        fixture.play(mover, to_move(ply as u32, route, 0)).unwrap();
    }
    fixture.advance(TIMEOUT_MS);
    assert_eq!(fixture.get_outcome(), Some(Outcome::Win(Side::Cream, WinReason::OutOfTime)));
}

#[test]
fn a_draw_offer_lapses_with_the_reply_and_cannot_be_repeated_at_once() {
    let mut fixture = Fixture::start(None, &OPENING);
    fixture.play(BOLA, Play::OfferDraw).unwrap();
    assert_eq!(fixture.play(BOLA, Play::AcceptDraw), Err(ApiError::Stale));
    fixture.play(ADA, to_move(2, "e3-f4", 0)).unwrap();
    assert_eq!(fixture.play(ADA, Play::AcceptDraw), Err(ApiError::Stale));
    assert_eq!(fixture.play(BOLA, Play::OfferDraw), Err(ApiError::OfferedAlready));
    fixture.play(ADA, Play::OfferDraw).unwrap();
    fixture.play(BOLA, Play::AcceptDraw).unwrap();
    assert_eq!(fixture.get_outcome(), Some(Outcome::Draw(DrawReason::Agreement)));
}

#[test]
fn a_game_can_be_claimed_only_after_an_unbroken_absence() {
    let mut fixture = Fixture::start(Some(Clock::SLOW), &OPENING);
    for reconnects in [true, false] {
        fixture.disconnect(BOLA);
        fixture.advance(TIMEOUTS.absence - 1);
        assert_eq!(fixture.play(ADA, Play::ClaimWin), Err(ApiError::OpponentHere));
        fixture.table.update_presence(|account| account == ADA || reconnects, fixture.now);
    }
    fixture.advance(1);
    fixture.play(ADA, Play::ClaimWin).unwrap();
    assert_eq!(fixture.get_outcome(), Some(Outcome::Win(Side::Cream, WinReason::Left)));
}

#[test]
fn a_rematch_needs_both_swaps_sides_and_keeps_the_score() {
    let mut fixture = Fixture::start(None, &OPENING);
    fixture.play(BOLA, Play::GiveUp).unwrap();
    fixture.play(BOLA, Play::Rematch).unwrap();
    fixture.play(BOLA, Play::Rematch).unwrap();
    assert_eq!(fixture.table.get_phase(), Phase::Over);
    fixture.play(ADA, Play::Rematch).unwrap();
    let host_side = fixture.table.get_game().unwrap().host_side;
    assert_eq!((host_side, fixture.table.host.win_count), (Side::Red, 1));
    assert_eq!(fixture.command(BOLA, Command::Game(1, Play::GiveUp)), Err(ApiError::Stale));
}

#[test]
fn a_rematch_never_starts_without_the_player_who_asked_for_it() {
    for absence_ms in [0, 1_000] {
        let mut fixture = Fixture::start(None, &OPENING);
        fixture.play(BOLA, Play::GiveUp).unwrap();
        fixture.play(BOLA, Play::Rematch).unwrap();
        fixture.disconnect(BOLA);
        fixture.advance(absence_ms);
        assert_eq!(fixture.table.guest.as_ref().unwrap().wants_rematch, absence_ms == 0);
        fixture.play(ADA, Play::Rematch).unwrap();
        let requests = Role::BOTH.map(|role| fixture.table.get_seat(role).unwrap().wants_rematch);
        assert_eq!((fixture.table.get_phase(), requests), (Phase::Over, [true, false]));
    }
}

#[test]
fn a_rematch_request_stands_while_its_sender_may_be_on_an_unreachable_node() {
    let mut fixture = Fixture::start(None, &OPENING);
    fixture.play(BOLA, Play::GiveUp).unwrap();
    fixture.play(BOLA, Play::Rematch).unwrap();
    fixture.table.is_presence_reliable = false;
    fixture.disconnect(BOLA);
    fixture.advance(60_000);
    assert_eq!(fixture.play(ADA, Play::Rematch), Err(ApiError::Busy));
    fixture.table.update_presence(|_| true, fixture.now);
    fixture.play(ADA, Play::Rematch).unwrap();
    assert_eq!(fixture.table.get_phase(), Phase::Playing);
}

#[test]
fn an_invalid_log_is_reported_with_its_table_sequence_and_phase() {
    let mut log = Fixture::open(Kind::Open).log;
    log.push(LogEntry { sequence: 2, at: 0, events: vec![Event::Aborted] });
    let error = Table::replay(TableId(812), &log, TIMEOUTS).unwrap_err().to_string();
    assert_eq!(error, "table 812: event Aborted at sequence 2 is invalid in phase Waiting");
}
