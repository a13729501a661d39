//! What each event does to a table.

use crowncap_protocol::{Phase, Role};
use crowncap_rules::{DrawReason, Outcome, PlayError};
use thiserror::Error;

use super::{Event, LogEntry, Occupant, Seat, Table, TableGame, Time, Timeouts};
use crate::ids::TableId;

/// How many of the latest guests who walked out are remembered.
const MAX_DEPARTED_GUESTS: usize = 16;

/// A log that this program cannot have written.
#[derive(Debug, Error)]
pub enum LogError {
    #[error("table {table}: the log does not begin with an opening")]
    NoOpening { table: i64 },
    #[error("table {table}: expected the entry at sequence {expected}, found {found}")]
    Gap { table: i64, expected: u32, found: u32 },
    #[error("table {table}: event {event:?} at sequence {sequence} is invalid in phase {phase:?}")]
    InvalidEvent { table: i64, sequence: u32, event: Box<Event>, phase: Phase },
    #[error("table {table}: the game rejects the entry at sequence {sequence}: {source}")]
    InvalidPlay { table: i64, sequence: u32, source: PlayError },
}

impl Table {
    /// The table that a whole `log` describes.
    pub fn replay(id: TableId, log: &[LogEntry], timeouts: Timeouts) -> Result<Self, LogError> {
        let Some(&Event::Opened(opening)) = log.first().and_then(|it| it.events.first()) else {
            return Err(LogError::NoOpening { table: id.0 });
        };
        let mut table = Self::new(id, opening, timeouts);
        log.iter().try_for_each(|entry| table.apply(entry))?;
        Ok(table)
    }

    /// Applies the next entry of the log. After an error the table must be discarded.
    pub fn apply(&mut self, entry: &LogEntry) -> Result<(), LogError> {
        let (table, sequence) = (self.id.0, entry.sequence);
        if sequence != self.entry_count + 1 {
            return Err(LogError::Gap { table, expected: self.entry_count + 1, found: sequence });
        }
        (self.entry_count, self.active_at) = (sequence, entry.at);
        for event in &entry.events {
            let phase = self.get_phase();
            self.apply_event(event, entry.at)
                .ok_or_else(|| LogError::InvalidEvent {
                    table,
                    sequence,
                    event: event.clone().into(),
                    phase,
                })?
                .map_err(|source| LogError::InvalidPlay { table, sequence, source })?;
        }
        Ok(())
    }

    /// Returns `None` if `event` is invalid in the present phase.
    fn apply_event(&mut self, event: &Event, at: Time) -> Option<Result<(), PlayError>> {
        match *event {
            Event::Opened(_) => self.waiting_since = (self.entry_count == 1).then_some(at)?,
            Event::SettingsChanged(settings) => self.settings = settings,
            Event::GuestSeated(occupant) => {
                (self.guest, self.is_guest_matched) = (Some(Seat::new(occupant)), false);
            }
            Event::GuestMatched => self.is_guest_matched = true,
            Event::GuestLeft => {
                self.guest.take()?;
                self.game = None;
            }
            Event::GuestRemoved => {
                self.removed_guests.extend(self.guest.take()?.occupant.get_account());
                self.waiting_since = at;
            }
            Event::SeatTransferred(role, account) => {
                self.get_seat_mut(role)?.occupant = Occupant::Person(account);
            }
            Event::WalkedOut(Role::Host) => {}
            Event::WalkedOut(Role::Guest) => {
                self.departed_guests.insert(0, self.get_account(Role::Guest)?);
                self.departed_guests.truncate(MAX_DEPARTED_GUESTS);
            }
            Event::Started { host_side } => {
                self.guest.as_mut()?.wants_rematch = false;
                self.host.wants_rematch = false;
                (self.game_count, self.is_rematch) = (self.game_count + 1, self.game.is_some());
                let mut game = TableGame::new(self.game_count, host_side, self.settings, at);
                game.is_tournament = self.is_tournament();
                self.game = Some(game);
            }
            Event::RematchRequested(role) => self.get_seat_mut(role)?.wants_rematch = true,
            Event::RematchCancelled(role) => self.get_seat_mut(role)?.wants_rematch = false,
            Event::Closed(closing) => self.closed = Some(closing),
            Event::Moved(ref route, cost_ms) => {
                return self.update_game(|game| game.apply_move(route, cost_ms, at));
            }
            Event::OpeningPlayed(ref route) => {
                return self.update_game(|game| game.apply_opening_move(route));
            }
            Event::NoShow(side) => return self.update_game(|game| game.apply_no_show(side)),
            Event::Reminded => self.get_running_game_mut()?.is_reminded = true,
            Event::Ended(outcome) => return self.update_game(|it| it.apply_ending(outcome, at)),
            Event::DrawOffered(side) => self.get_running_game_mut()?.apply_draw_offer(side),
            Event::DrawDeclined => self.get_running_game_mut()?.draw_offer = None,
            Event::Aborted => self.get_running_game_mut()?.aborted = true,
        }
        Some(Ok(()))
    }

    /// Whether the last move drew the game by a move count.
    pub fn is_drawn_by_count(&self) -> bool {
        let outcome = self.game.as_ref().and_then(|game| game.game.outcome());
        outcome == Some(Outcome::Draw(DrawReason::MoveCount))
    }

    /// Cancels a draw by a move count. Games of schema 3 were played without the endgame counts,
    /// so their logs may continue past one.
    pub fn resume_after_count(&mut self) {
        if self.is_drawn_by_count() {
            self.game.iter_mut().for_each(|game| game.game.reopen());
            self.draw_count -= 1;
        }
    }

    /// The game that an event in the log refers to.
    fn get_running_game_mut(&mut self) -> Option<&mut TableGame> {
        self.resume_after_count();
        self.game.as_mut().filter(|game| !game.is_over())
    }

    /// Runs `update` on the running game, and counts its outcome if it then has one.
    fn update_game(
        &mut self,
        update: impl FnOnce(&mut TableGame) -> Result<(), PlayError>,
    ) -> Option<Result<(), PlayError>> {
        let game = self.get_running_game_mut()?;
        let result = update(game);
        if let Some(winner) = game.game.outcome().map(Outcome::winner) {
            match winner.map(|side| Role::playing(side, game.host_side)) {
                Some(role) => self.get_seat_mut(role)?.win_count += 1,
                None => self.draw_count += 1,
            }
        }
        Some(result)
    }
}
