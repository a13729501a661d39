//! Anybody asks a table for anything at any time, and every step is held to the rules.
//!
//! The seed is fixed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another run.

use std::{cell::RefCell, collections::BTreeSet};

use crowncap_protocol::{ServerMessage, TableView, client::Replica};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner, contextualize_config},
};

use super::{super::time_control::WEEK_MS, *};

const DAY_MS: u64 = WEEK_MS / 7;
const PEOPLE: [AccountId; 3] = [ADA, BOLA, CHI];
/// Each deadline, the bullet clock's among them. Pauses land on and around these.
const LIMITS: [u64; 7] = [
    DAY_MS * 3 / 4,
    WEEK_MS,
    MAX_LAG_MS,
    TIMEOUTS.first_move,
    60_000 + MAX_LAG_MS,
    TIMEOUTS.absence,
    TIMEOUTS.idle,
];

#[derive(Clone, Debug)]
enum Step {
    Wait(u64),
    /// Who is connected.
    See([bool; 3]),
    Restart,
    Ask(Request),
    /// Somebody, or else the computer, plays in the present game.
    Play(Option<AccountId>, Play),
    /// The same, with the index legal move and a time taken. With nobody named, it is by the mover.
    Move(Option<Option<AccountId>>, usize, u64),
}

fn any_step() -> impl Strategy<Value = Step> {
    use prop::{option, sample::select};
    let who = || select(&PEOPLE[..]);
    let think_ms = || prop_oneof![0..5_000u64, any::<u64>()];
    let route = "[a-h][1-8]([-x][a-h][1-8]){1,2}|[0-9]{1,2}[-x][0-9]{1,2}|\\PC{0,6}";
    let route = prop::string::string_regex(route).unwrap();
    let wild_move = (0..6u32, route, think_ms()).prop_map(|(ply, it, ms)| to_move(ply, &it, ms));
    let plays = vec![
        Play::GiveUp,
        Play::OfferDraw,
        Play::AcceptDraw,
        Play::DeclineDraw,
        Play::ClaimWin,
        Play::ClaimDraw,
        Play::Rematch,
        Play::Rematch,
    ];
    let play = prop_oneof![4 => select(plays), 1 => wild_move].boxed();
    let terms = (
        select(&RuleSet::ALL[..]),
        option::of(select([&Clock::PRESETS[..], &Clock::DAYS].concat())),
    );
    let command = prop_oneof![
        8 => terms.prop_map(|(rules, clock)| Command::SetTerms(GameSettings { rules, clock, rated: false })),
        2 => Just(Command::AddComputer(Level::Easy)),
        3 => Just(Command::RemoveGuest),
        12 => Just(Command::Start),
        1 => Just(Command::Leave),
        4 => (0..4u32, play.clone()).prop_map(|(number, play)| Command::Game(number, play)),
    ];
    let request = prop_oneof![
        100 => (who(), command).prop_map(|(who, command)| Request::Command(who, command)),
        40 => who().prop_map(to_join),
        8 => who().prop_map(|who| Request::Match(who, RuleSet::NAIJA)),
        1 => who().prop_map(Request::Quit),
        1 => Just(Request::Forward("CCDD".parse().unwrap(), RuleSet::NAIJA)),
    ];
    prop_oneof![
        20 => (0..4_000u64).prop_map(Step::Wait),
        1 => (select(&LIMITS[..]), 0..3u64).prop_map(|(ms, off)| Step::Wait(ms + off - 1)),
        4 => any::<[bool; 3]>().prop_map(Step::See),
        1 => Just(Step::Restart),
        20 => request.prop_map(Step::Ask),
        30 => (option::of(who()), play).prop_map(|(who, play)| Step::Play(who, play)),
        40 => (option::weighted(0.3, option::of(who())), 0..60usize, think_ms())
            .prop_map(|(who, index, think_ms)| Step::Move(who, index, think_ms)),
    ]
}

/// Mostly lone steps, with runs of them that chance alone would seldom string together.
fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let all = |play: Play| PEOPLE.map(|who| Step::Play(Some(who), play.clone())).to_vec();
    let start = [to_join(BOLA), Request::Command(ADA, Command::Start)].map(Step::Ask);
    let offer = Step::Play(Some(ADA), Play::OfferDraw);
    let desert = [Step::See([true, false, false]), Step::Wait(TIMEOUTS.absence)];
    let runs = vec![
        start.to_vec(),
        all(Play::Rematch),
        all(Play::Rematch),
        all(Play::OfferDraw),
        [vec![offer], all(Play::DeclineDraw)].concat(),
        [desert.to_vec(), all(Play::ClaimWin)].concat(),
    ];
    let moves =
        prop::collection::vec((0..60usize).prop_map(|index| Step::Move(None, index, 0)), 0..80);
    let run = prop_oneof![
        100 => any_step().prop_map(|step| vec![step]),
        10 => prop::sample::select(runs),
        3 => moves,
    ];
    prop::collection::vec(run, 0..300).prop_map(|runs| runs.concat())
}

/// A fixture, and a model of it that is kept independently.
struct Model {
    fixture: Fixture,
    /// The host's wins, the guest's and the draws.
    score: [u32; 3],
    turn_at: Time,
    /// As the `tables` row would hold it.
    wake_time: Option<Time>,
    /// Both clocks as the turn began.
    left_ms: Option<[u64; 2]>,
    connected: [bool; 3],
    /// When each of [`PEOPLE`] was last connected.
    seen_at: [Time; 3],
    removed: Vec<Occupant>,
    /// The kinds of event and of ending so far.
    reached: BTreeSet<String>,
}

fn to_view(table: &Table, now: Time) -> TableView {
    table.to_view("a".repeat(32).parse().unwrap(), |id| Some(id.0.to_string()), now)
}

impl Model {
    fn new(kind: Kind) -> Self {
        Self {
            fixture: Fixture::open(kind),
            score: [0; 3],
            turn_at: 0,
            wake_time: None,
            left_ms: None,
            connected: [true; 3],
            seen_at: [0; 3],
            removed: Vec::new(),
            reached: BTreeSet::new(),
        }
    }

    fn run_step(&mut self, next: Step) {
        let (table, now) = (&self.fixture.table, self.fixture.now);
        let number = table.get_game().map_or(1, |game| game.number);
        let plays = |who, play| match who {
            Some(who) => Some(Request::Command(who, Command::Game(number, play))),
            None => table.get_computer_task().map(|_| Request::Computer(number, play)),
        };
        match next {
            Step::Wait(ms) => self.wait(ms),
            Step::See(connected) => self.connected = connected,
            Step::Restart => self.restart(),
            Step::Ask(request) => drop(self.ask(&request)),
            Step::Play(who, play) => drop(plays(who, play).map(|request| self.ask(&request))),
            Step::Move(who, index, think_ms) => {
                let Some(TableGame { game, host_side, .. }) = table.get_game() else { return };
                let (routes, mover) = (game.routes(), Role::playing(game.turn(), *host_side));
                let Some(route) = routes.get(index % routes.len().max(1)) else { return };
                let play =
                    to_move(game.history().len() as u32, &route.text(game.notation()), think_ms);
                let who = who.unwrap_or(table.get_account(mover));
                let Some(request) = plays(who, play) else { return };
                // A browser that is sent the table lets just those move whom the table lets.
                let mut replica = None;
                let may_move = who.map(|who| {
                    let view = TableView { own_seat: table.get_role(who), ..to_view(table, now) };
                    Replica::receive(&mut replica, &ServerMessage::Table(Box::new(view)), 0);
                    replica.unwrap().is_my_turn()
                });
                let moved = self.ask(&request);
                assert!(may_move.is_none_or(|it| it == moved), "{request:?}");
            }
        }
        let (connected, now) = (self.connected, self.fixture.now);
        self.fixture.table.update_presence(|who| connected[who.0 as usize - 1], now);
        for index in (0..3).filter(|&index| connected[index]) {
            self.seen_at[index] = now;
        }
    }

    fn wait(&mut self, ms: u64) {
        self.fixture.now += ms;
        while let Ok(events) =
            self.fixture.table.decide(&Request::Timeout, self.fixture.now, Side::Cream)
            && !events.is_empty()
        {
            self.record(None, events);
        }
    }

    /// The stored log gives the same table, apart from who is connected.
    fn restart(&mut self) {
        let Fixture { table, log, now } = &mut self.fixture;
        let stored = serde_json::to_string(log).unwrap();
        let log: Vec<LogEntry> = serde_json::from_str(&stored).unwrap();
        let replayed = Table::replay(table.id, &log, TIMEOUTS).unwrap();
        table.update_presence(|_| true, *now);
        assert_eq!(to_view(&replayed, *now), to_view(table, *now));
        assert_eq!(
            (replayed.get_deadline(), replayed.get_excluded_guests()),
            (table.get_deadline(), table.get_excluded_guests())
        );
        *table = replayed;
    }

    /// Returns whether the request changed anything.
    fn ask(&mut self, request: &Request) -> bool {
        let (table, now) = (&self.fixture.table, self.fixture.now);
        let events = table.decide(request, now, Side::BOTH[now as usize % 2]).unwrap_or_default();
        if events.is_empty() {
            return false;
        }
        let sender = match *request {
            Request::Command(who, _) | Request::Quit(who) => {
                Some(table.get_role(who).expect("a stranger changed the table"))
            }
            Request::Computer(..) => Some(Role::Guest),
            _ => None,
        };
        self.record(sender, events);
        let again = self.fixture.table.decide(request, now, Side::Cream).unwrap_or_default();
        assert_eq!(again, [], "{request:?} was granted twice");
        true
    }

    fn record(&mut self, sender: Option<Role>, events: Vec<Event>) {
        let (before, now) = (self.fixture.table.clone(), self.fixture.now);
        assert_ne!(before.get_phase(), Phase::Closed, "a closed table changed");
        events.iter().for_each(|event| self.check_event(&before, sender, event));
        let is_plain_move = matches!(events[..], [Event::Moved(..)]) && !before.has_computer();
        let is_reopened = events.contains(&Event::GuestLeft);
        self.fixture.append(events);
        self.check_delta(&before);

        // A move in a real-time game stores no wake time, so the earlier one must still be valid.
        let after = &self.fixture.table;
        if is_plain_move
            && after.get_phase() == Phase::Playing
            && after.settings.time_control.is_realtime()
        {
            assert!(self.wake_time <= after.get_deadline(), "{:?} at {after:?}", self.wake_time);
        } else {
            self.wake_time = after.get_wake_time(now);
        }

        let after = &self.fixture.table;
        let [host, guest] = Role::BOTH.map(|role| after.get_occupant(role));
        assert!(host == before.get_occupant(Role::Host) && host != guest);
        assert!(after.settings.time_control.is_realtime() || after.kind == Kind::Private);
        let Some(new) = after.get_game() else {
            return assert!(before.get_game().is_none() || is_reopened);
        };
        assert!(
            after.get_phase() != Phase::Closed || new.is_over(),
            "closed with a game under way"
        );
        let left_ms = after.get_timing(now).left_ms;
        if let Some(old) = before.get_game() {
            assert_eq!(
                (before.settings, before.get_occupant(Role::Guest)),
                (after.settings, guest)
            );
            if new.number != old.number {
                assert!(old.is_over());
                assert_eq!((new.number, new.host_side), (old.number + 1, !old.host_side));
            } else if old.is_over() {
                assert_eq!((&new.game, new.aborted), (&old.game, old.aborted));
            } else {
                assert!(new.game.history().starts_with(old.game.history()));
                let waiting = !old.game.turn() as usize;
                assert_eq!(left_ms.map(|it| it[waiting]), self.left_ms.map(|it| it[waiting]));
                if let Some(outcome) = new.game.outcome() {
                    let winner = outcome.winner().map(|side| Role::playing(side, new.host_side));
                    self.score[winner.map_or(2, |role| role as usize)] += 1;
                    self.reached.insert(format!("{outcome:?}").replace("Cream", "Red"));
                }
            }
        }
        let turn = |game: &TableGame| (game.number, game.game.history().len());
        if before.get_game().map(turn) != Some(turn(new)) {
            (self.turn_at, self.left_ms) = (now, left_ms);
        }
        let seen = to_view(after, now);
        assert_eq!([seen.host.wins, seen.guest.unwrap().wins, seen.draws], self.score);
        assert_eq!(seen.game.unwrap().record.replay().as_ref(), Ok(&new.game));
    }

    /// The changes since `before` bring a client to the present view.
    fn check_delta(&self, before: &Table) {
        let Fixture { table, now, .. } = &self.fixture;
        let (mut view, expected) = (to_view(before, *now), to_view(table, *now));
        for change in expected.diff_from(&view) {
            view.apply_change(&change).unwrap();
        }
        assert_eq!(view, expected);
    }

    /// Only the right player brings `event` about, and only when it is due.
    fn check_event(&mut self, table: &Table, sender: Option<Role>, event: &Event) {
        let (now, game) = (self.fixture.now, table.get_game());
        let side = sender.zip(game).map(|(role, game)| role.side(game.host_side));
        let (turn, elapsed) = (game.map(|game| game.game.turn()), now - self.turn_at);
        let plies = game.map_or(0, |game| game.game.history().len());
        let left = self.left_ms.zip(turn).map(|(left, turn)| left[turn as usize]);
        let left = left.filter(|_| plies >= 2);
        let is_absent = || {
            let other = sender.and_then(|role| table.get_account(!role));
            other.is_some_and(|who| match table.settings.time_control.to_clock() {
                Some(Clock::Live { .. }) => {
                    now >= self.seen_at[who.0 as usize - 1] + TIMEOUTS.absence
                }
                Some(Clock::Days(_)) => false,
                None => side != turn && elapsed >= WEEK_MS,
            })
        };
        let offered = game.and_then(|game| game.draw_offer) == side.map(|side| !side);
        let is_correspondence = table.settings.time_control.is_correspondence();
        let is_allowed = match *event {
            Event::SettingsChanged(_) => sender == Some(Role::Host),
            Event::GuestSeated(guest) => table.is_vacant() && !self.removed.contains(&guest),
            Event::GuestMatched => sender.is_none(),
            Event::GuestLeft => {
                sender == Some(Role::Guest) || (sender.is_none() && table.kind != Kind::Private)
            }
            Event::WalkedOut(role) => {
                sender != Some(!role) && table.kind != Kind::Private && plies < 2
            }
            Event::RematchCancelled(role) => {
                table.get_seat(role).is_some_and(|it| it.absent_since.is_some())
            }
            Event::GuestRemoved => {
                self.removed.extend(table.get_account(Role::Guest).map(Occupant::Person));
                sender == Some(Role::Host)
            }
            Event::Started { .. } if game.is_none() => sender != Some(Role::Guest),
            Event::Started { .. } => {
                sender.and_then(|role| table.get_seat(!role)).is_some_and(|other| {
                    (other.wants_rematch && (other.absent_since.is_none() || is_correspondence))
                        || other.occupant.get_account().is_none()
                })
            }
            Event::Moved(_, cost) => {
                let least = elapsed.saturating_sub(MAX_LAG_MS);
                side == turn && left.map_or(0..=0, |left| least..=elapsed.min(left)).contains(&cost)
            }
            Event::DrawOffered(by) => side == Some(by),
            Event::DrawDeclined | Event::Ended(Outcome::Draw(DrawReason::Agreement)) => offered,
            Event::Ended(Outcome::Win(winner, WinReason::GaveUp)) => side == Some(!winner),
            Event::Ended(Outcome::Win(winner, WinReason::OutOfTime)) => {
                turn == Some(!winner)
                    && left.is_some_and(|left| elapsed + u64::from(is_correspondence) > left)
            }
            Event::Ended(Outcome::Win(winner, WinReason::Left)) => {
                side == Some(winner) && is_absent()
            }
            Event::Ended(Outcome::Draw(DrawReason::Left)) => is_absent(),
            Event::Aborted if sender.is_some() => {
                plies == 0
                    || (plies == 1 && sender == Some(Role::Guest) && table.kind != Kind::Private)
            }
            Event::Aborted if table.settings.time_control == TimeControl::Unlimited => {
                elapsed >= 90 * DAY_MS
            }
            Event::Aborted if is_correspondence => plies < 2 && elapsed >= DAY_MS,
            Event::Aborted => left.is_none() && elapsed >= TIMEOUTS.first_move,
            Event::Reminded => sender.is_none() && is_correspondence && elapsed >= DAY_MS * 3 / 4,
            Event::RematchRequested(role) | Event::Closed(Closing::Left(role)) => {
                sender == Some(role)
            }
            Event::Closed(_) => sender.is_none(),
            Event::SeatTransferred(..)
            | Event::OpeningPlayed(_)
            | Event::NoShow(_)
            | Event::Opened(_)
            | Event::Ended(_) => false,
        };
        assert!(is_allowed, "{event:?} by {sender:?} after {elapsed} ms at {table:?}");
        self.reached
            .insert(format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect());
    }
}

#[test]
fn whatever_is_asked_of_a_table_it_keeps_the_rules_and_its_log_replays() {
    let config = Config { cases: 200, rng_seed: RngSeed::Fixed(1), ..Config::default() };
    let kinds = prop::sample::select(&[Kind::Private, Kind::Open, Kind::Quick][..]);
    let reached = RefCell::new(BTreeSet::new());
    let mut runner =
        TestRunner::new(Config { failure_persistence: None, ..contextualize_config(config) });
    let run = runner.run(&(kinds, any_steps()), |(kind, steps)| {
        let mut model = Model::new(kind);
        steps.into_iter().for_each(|next| model.run_step(next));
        model.restart();
        // Left alone, any table closes: its game is called off or lost, and then it expires.
        (0..2).for_each(|_| model.wait(91 * DAY_MS));
        prop_assert_eq!(model.fixture.table.get_phase(), Phase::Closed);
        reached.borrow_mut().extend(model.reached);
        Ok(())
    });
    run.unwrap_or_else(|failure| panic!("{failure}"));
    // Sixteen kinds of event after the opening, five endings off the board, and at least one on it.
    assert!(reached.borrow().len() > 16 + 5, "the steps reached only {reached:?}");
    println!("reached {:?}", reached.borrow());
}
