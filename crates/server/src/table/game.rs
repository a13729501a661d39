//! One game at a table, with its clocks and draw offers.

use crowncap_protocol::{ApiError, Timing};
use crowncap_rules::{DrawReason, DrawRule, Game, Outcome, PlayError, Side, WinReason};

use super::{
    event::{Event, Settings, Time},
    time_control::{TimeControl, Timeouts},
};

/// The most network latency that one move is not charged for.
pub const MAX_LAG_MS: u64 = 1_500;
/// The time for each side's first move in a real-time tournament game.
const NO_SHOW_TIMEOUT_MS: u64 = 180_000;
/// A shorter silence is not reported, which keeps it out of the message for each move.
const MIN_REPORTED_SILENCE_MS: u64 = 60_000;

#[derive(Clone, Debug)]
pub struct TableGame {
    /// From 1, among the games at the table.
    pub number: u32,
    pub host_side: Side,
    pub game: Game,
    pub aborted: bool,
    /// The side that lost without making a move. Such a game is in nobody's history.
    pub no_show: Option<Side>,
    pub draw_offer: Option<Side>,
    /// A tournament game is forfeited where another would be aborted.
    pub(super) is_tournament: bool,
    /// Whether the side to move has been reminded of its deadline.
    pub(super) is_reminded: bool,
    /// The number of prescribed plies at the start of the history.
    opening_ply_count: usize,
    /// Whether each side has offered a draw since its last move.
    has_offered: [bool; 2],
    time_control: TimeControl,
    /// Each side's time at `turn_started_at`.
    remaining_ms: [u64; 2],
    turn_started_at: Time,
}

impl TableGame {
    pub(super) fn new(number: u32, host_side: Side, settings: Settings, at: Time) -> Self {
        Self {
            number,
            host_side,
            game: Game::new(settings.rules, DrawRule::default()),
            aborted: false,
            no_show: None,
            draw_offer: None,
            is_tournament: false,
            is_reminded: false,
            opening_ply_count: 0,
            has_offered: [false; 2],
            time_control: settings.time_control,
            remaining_ms: [settings.time_control.get_initial_ms().unwrap_or(0); 2],
            turn_started_at: at,
        }
    }

    pub const fn is_over(&self) -> bool {
        self.aborted || self.game.outcome().is_some()
    }

    pub(super) fn awaits_first_move(&self) -> bool {
        self.game.history().len()
            < self.opening_ply_count + self.time_control.get_untimed_ply_count()
    }

    fn get_first_move_timeout(&self, timeouts: Timeouts) -> u64 {
        let first_move = if self.is_tournament { NO_SHOW_TIMEOUT_MS } else { timeouts.first_move };
        self.time_control.get_first_move_timeout(Timeouts { first_move, ..timeouts })
    }

    /// The time for which the side to move has not moved.
    pub(super) const fn get_silence_ms(&self, now: Time) -> u64 {
        now.saturating_sub(self.turn_started_at)
    }

    fn is_clock_running(&self) -> bool {
        self.time_control != TimeControl::Unlimited && !self.awaits_first_move() && !self.is_over()
    }

    /// When the side to move times out.
    pub(super) fn get_deadline(&self, timeouts: Timeouts) -> Time {
        if self.awaits_first_move() {
            self.turn_started_at + self.get_first_move_timeout(timeouts)
        } else {
            self.get_deadline_of(self.game.turn(), self.turn_started_at)
        }
    }

    /// When `side` would time out if its turn began at `started_at`.
    pub(super) fn get_deadline_of(&self, side: Side, started_at: Time) -> Time {
        let timeout = self.time_control.get_move_timeout(self.remaining_ms[side as usize]);
        started_at + timeout + if self.time_control.is_realtime() { MAX_LAG_MS } else { 0 }
    }

    /// What happens at [`get_deadline`](Self::get_deadline).
    pub(super) fn decide_timeout(&self) -> Event {
        if self.is_clock_running() {
            Event::Ended(Outcome::Win(!self.game.turn(), WinReason::OutOfTime))
        } else if self.is_tournament {
            Event::NoShow(self.game.turn())
        } else {
            Event::Aborted
        }
    }

    pub(super) fn get_timing(&self, timeouts: Timeouts, now: Time) -> Timing {
        let elapsed_ms = self.get_silence_ms(now);
        let has_clock = self.time_control != TimeControl::Unlimited;
        let first_move_timeout = self.get_first_move_timeout(timeouts);
        Timing {
            left_ms: has_clock.then(|| self.get_remaining_after(elapsed_ms)),
            abort_in_ms: (self.awaits_first_move() && !self.is_over())
                .then(|| first_move_timeout.saturating_sub(elapsed_ms)),
            silent_ms: (!has_clock && !self.is_over() && elapsed_ms >= MIN_REPORTED_SILENCE_MS)
                .then_some(elapsed_ms),
        }
    }

    /// Both clocks, once the side to move has used `elapsed_ms`.
    fn get_remaining_after(&self, elapsed_ms: u64) -> [u64; 2] {
        let mut remaining_ms = self.remaining_ms;
        if self.is_clock_running() {
            let mover = &mut remaining_ms[self.game.turn() as usize];
            *mover = mover.saturating_sub(elapsed_ms);
        }
        remaining_ms
    }

    /// Ends the game with `outcome`, or aborts it if nobody has moved.
    pub(super) fn decide_ending(&self, outcome: Outcome) -> Event {
        let is_unplayed = self.game.history().len() == self.opening_ply_count;
        if is_unplayed && !self.is_tournament { Event::Aborted } else { Event::Ended(outcome) }
    }

    /// Whether `side` has already played `route` at `ply`.
    pub(super) fn has_played(&self, side: Side, ply: u32, route: &str) -> bool {
        let played = self.game.history().get(ply as usize);
        side == self.game.mover(ply as usize)
            && played.is_some_and(|played| played.text(self.game.notation()) == route)
    }

    pub(super) fn decide_move(
        &self,
        side: Side,
        (ply, route, think_ms): (u32, &str, u64),
        now: Time,
    ) -> Result<Event, ApiError> {
        if ply as usize != self.game.history().len() {
            return Err(ApiError::Stale);
        }
        if side != self.game.turn() {
            return Err(ApiError::NotYourTurn);
        }
        let route = self.game.position().read_route(self.game.rules(), route);
        let text = route.map_err(|_| ApiError::IllegalMove)?.text(self.game.notation());
        if !self.is_clock_running() {
            return Ok(Event::Moved(text, 0));
        }
        // `think_ms` is the client's claim, so it is trusted only up to the lag allowance.
        let elapsed_ms = now.saturating_sub(self.turn_started_at);
        let cost_ms = think_ms.clamp(elapsed_ms.saturating_sub(MAX_LAG_MS), elapsed_ms);
        Ok(if cost_ms > self.remaining_ms[side as usize] {
            self.decide_timeout()
        } else {
            Event::Moved(text, cost_ms)
        })
    }

    pub(super) fn decide_draw_offer(&self, side: Side) -> Result<Option<Event>, ApiError> {
        match self.draw_offer {
            Some(offerer) if offerer == side => Ok(None),
            Some(_) => Ok(Some(self.decide_ending(Outcome::Draw(DrawReason::Agreement)))),
            None if self.has_offered[side as usize] => Err(ApiError::OfferedAlready),
            None => Ok(Some(Event::DrawOffered(side))),
        }
    }

    pub(super) fn apply_move(
        &mut self,
        route: &str,
        cost_ms: u64,
        at: Time,
    ) -> Result<(), PlayError> {
        let side = self.game.turn();
        if self.is_clock_running() {
            let remaining_ms = self.get_remaining_after(cost_ms)[side as usize];
            self.remaining_ms[side as usize] = self.time_control.replenish(remaining_ms);
        }
        self.game.play_recorded(route)?;
        self.draw_offer.take_if(|offerer| *offerer != side);
        self.has_offered[side as usize] = false;
        (self.turn_started_at, self.is_reminded) = (at, false);
        Ok(())
    }

    pub(super) fn apply_opening_move(&mut self, route: &str) -> Result<(), PlayError> {
        self.opening_ply_count += 1;
        self.game.play_recorded(route).map(drop)
    }

    pub(super) fn apply_no_show(&mut self, side: Side) -> Result<(), PlayError> {
        self.no_show = Some(side);
        self.game.end_recorded(Outcome::Win(!side, WinReason::Left))
    }

    pub(super) const fn apply_draw_offer(&mut self, side: Side) {
        self.draw_offer = Some(side);
        self.has_offered[side as usize] = true;
    }

    pub(super) fn apply_ending(&mut self, outcome: Outcome, at: Time) -> Result<(), PlayError> {
        self.remaining_ms = self.get_remaining_after(at.saturating_sub(self.turn_started_at));
        self.game.end_recorded(outcome)
    }
}
