//! The flow of a game on one device: against the computer, or pass and play.

use crowncap_rules::{DrawReason, Game, Outcome, RecordError, Route, Side, WinReason};

use crate::{
    saved::{Computer, Saved, Score, Time},
    series::Series,
};

const TAKE_BACKS: u32 = 3;
const HINTS: u32 = 1;
/// How many of the player's moves come back when a loss is taken back.
const RESCUED_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// A person's move.
    Move(Route),
    /// The computer's move.
    Reply(Route),
    ShowHint(Route),
    TakeBack,
    /// Take back the last three moves of a lost game and play on.
    Rescue,
    AgreeDraw,
    GiveUp(Side),
    /// Charge the running clock and stop it, which ends the game if it has run out.
    StopClock,
    /// Pause the clock until the next move, or end such a pause.
    TogglePause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    saved: Saved,
    game: Game,
    /// When the running clock was last charged. It is not stored: a game that is off screen waits.
    clock_started_at: Option<Time>,
}

impl Solo {
    pub fn new(id: u64, now: Time, game: Game, computer: Option<Computer>, practice: bool) -> Self {
        let saved = Saved {
            id,
            revision: 0,
            played_at: now,
            computer,
            practice,
            game: (&game).into(),
            take_backs_used: 0,
            hints_used: 0,
            hint: None,
            rescued_at: None,
            rescued_again_at: Vec::new(),
            undone_lines: Vec::new(),
            origin: None,
            series: Series::default(),
        };
        Self { saved, game, clock_started_at: None }
    }

    #[must_use]
    pub fn with_series(mut self, series: Series) -> Self {
        self.saved.series = series;
        self
    }

    pub fn resume(saved: Saved) -> Result<Self, RecordError> {
        let game = saved.game.replay()?;
        Ok(Self { saved: Saved { game: (&game).into(), ..saved }, game, clock_started_at: None })
    }

    pub fn saved(&self) -> &Saved {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The person playing the computer or, in pass and play, the one to move.
    pub fn player(&self) -> Side {
        self.saved.computer.map_or(self.game.turn(), |computer| !computer.side)
    }

    /// The side at the bottom of a board that does not turn.
    pub fn home_side(&self) -> Side {
        let in_series = self.saved.series.get_bottom_side(self.game.start().turn());
        self.saved.computer.map_or(in_series, |computer| !computer.side)
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && self.game.turn() == self.player()
    }

    /// The computer, if it has to move.
    pub fn computer_to_move(&self) -> Option<Computer> {
        self.saved.computer.filter(|computer| !self.is_over() && computer.side == self.game.turn())
    }

    /// `None` when there is no limit.
    pub fn take_backs_left(&self) -> Option<u32> {
        (!self.saved.practice).then_some(TAKE_BACKS.saturating_sub(self.saved.take_backs_used))
    }

    /// `None` when there is no limit.
    pub fn hints_left(&self) -> Option<u32> {
        (!self.saved.practice).then_some(HINTS.saturating_sub(self.saved.hints_used))
    }

    pub fn hint(&self) -> Option<Route> {
        let text = self.saved.hint.as_deref()?;
        self.game.position().read_route(self.game.rules(), text).ok()
    }

    pub fn can_hint(&self) -> bool {
        self.is_players_turn() && self.saved.hint.is_none() && self.hints_left() != Some(0)
    }

    pub fn can_take_back(&self) -> bool {
        !self.is_over() && self.ply_before(1).is_some() && self.take_backs_left() != Some(0)
    }

    pub fn can_rescue(&self) -> bool {
        self.saved.score() == Some(Score::Loss) && self.ply_before(1).is_some()
    }

    /// `None` if the game has no clock.
    pub fn get_remaining_ms(&self, side: Side, now: Time) -> Option<u64> {
        let started_at = self.clock_started_at.filter(|_| side == self.game.turn());
        let elapsed_ms = started_at.map_or(0, |started_at| now.saturating_sub(started_at));
        let remaining_ms = u64::from(self.saved.series.remaining_ms[side as usize]);
        (self.saved.series.clock_minutes > 0).then_some(remaining_ms.saturating_sub(elapsed_ms))
    }

    /// Whether there is a clock that counts now. It counts from the first move.
    pub fn is_clock_active(&self) -> bool {
        self.saved.series.clock_minutes > 0 && !self.is_over() && !self.game.history().is_empty()
    }

    pub fn is_clock_paused(&self) -> bool {
        self.is_clock_active() && self.saved.series.is_paused
    }

    /// Starts a stopped clock, unless it is paused. Nothing that is stored changes.
    pub fn start_clock(&mut self, now: Time) {
        if self.is_clock_active() && !self.is_clock_paused() {
            self.clock_started_at.get_or_insert(now);
        }
    }

    /// Carries out `command`. Returns false, with nothing changed, if it is not allowed now.
    ///
    /// If the side to move has run out of time, any command ends the game instead.
    pub fn apply(&mut self, command: Command, now: Time) -> bool {
        let (mut hint, mover) = (None, self.game.turn());
        let remaining_ms = self.get_remaining_ms(mover, now).unwrap_or_default();
        let (was_active, was_running) = (self.is_clock_active(), self.clock_started_at.is_some());
        let is_out_of_time = was_active && remaining_ms == 0;
        let allowed = match command {
            _ if is_out_of_time => {
                self.game.end(Outcome::Win(!mover, WinReason::OutOfTime)).is_ok()
            }
            Command::StopClock => {
                hint = self.saved.hint.clone();
                was_running
            }
            Command::TogglePause => {
                hint = self.saved.hint.clone();
                self.saved.series.is_paused ^= was_active;
                was_active
            }
            Command::Move(route) => self.is_players_turn() && self.game.play(route).is_ok(),
            Command::Reply(route) => {
                self.computer_to_move().is_some() && self.game.play(route).is_ok()
            }
            Command::ShowHint(route) if self.can_hint() && self.game.routes().contains(&route) => {
                self.saved.hints_used = self.saved.hints_used.saturating_add(1);
                hint = Some(route.text(self.game.notation()));
                true
            }
            Command::TakeBack if self.can_take_back() => {
                self.saved.take_backs_used = self.saved.take_backs_used.saturating_add(1);
                self.rewind(1);
                true
            }
            Command::Rescue if self.can_rescue() => {
                match self.saved.rescued_at {
                    None => self.saved.rescued_at = Some(self.saved.played_at),
                    Some(_) => self.saved.rescued_again_at.push(self.saved.played_at),
                }
                self.rewind(RESCUED_MOVES);
                true
            }
            Command::ShowHint(_) | Command::TakeBack | Command::Rescue => false,
            Command::AgreeDraw => self.game.end(Outcome::Draw(DrawReason::Agreement)).is_ok(),
            Command::GiveUp(side) => self.game.end(Outcome::Win(!side, WinReason::GaveUp)).is_ok(),
        };
        if allowed {
            self.saved.series.remaining_ms[mover as usize] = remaining_ms as u32;
            let is_move = matches!(command, Command::Move(_));
            if was_active && !is_out_of_time && is_move {
                self.saved.series.add_increment(mover);
            }
            self.saved.series.is_paused &= !is_move;
            self.clock_started_at = None;
            // A hint may arrive while the game is off screen, and must leave the clock stopped.
            if is_move
                || command == Command::TogglePause
                || (was_running && command != Command::StopClock)
            {
                self.start_clock(now);
            }
            self.saved.hint = hint;
            self.saved.game = (&self.game).into();
            self.saved.revision = self.saved.revision.saturating_add(1);
            self.saved.played_at = now;
        }
        allowed
    }

    fn rewind(&mut self, moves: usize) {
        if let Some(ply) = self.ply_before(moves) {
            for ply_count in ply + 1..=self.game.history().len() {
                self.saved.undone_lines.push(self.saved.hash_line(ply_count));
            }
            self.game = self.game.rewound(ply);
        }
    }

    /// How many plies came before the last `moves` made by a person, or before all if fewer.
    fn ply_before(&self, moves: usize) -> Option<usize> {
        let by_person =
            |&ply: &usize| self.saved.computer.is_none_or(|it| it.side != self.game.mover(ply));
        (0..self.game.history().len()).rev().filter(by_person).take(moves).last()
    }
}
