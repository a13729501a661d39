//! What happens to a table if nobody acts, and when.

use crowncap_protocol::{Kind, Phase, Role};

use super::{Table, Time, time_control::WEEK_MS};
use crate::ids::AccountId;

/// How long a rematch request outlives its sender's last connection.
const REMATCH_ABSENCE_MS: u64 = 1_000;
/// How long a disconnected guest keeps the seat at a waiting table in the lobby.
const LOBBY_GUEST_ABSENCE_MS: u64 = 20_000;
/// How long the computer's move is left to the node that stored the player's move.
pub const COMPUTER_TAKEOVER_MS: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timeout {
    /// The side to move has not moved.
    Move,
    /// The side to move has little time left, and has not been told.
    Reminder,
    /// Nothing has happened between games, or the host of a quick match has gone.
    Expiry,
    /// The guest of a waiting table in the lobby has gone.
    GuestAbsence,
    /// The player in that seat has gone after asking for a rematch.
    Rematch(Role),
}

impl Table {
    /// When the next timeout is due.
    pub fn get_deadline(&self) -> Option<Time> {
        self.get_next_timeout().map(|(deadline, _)| deadline)
    }

    pub(super) fn get_next_timeout(&self) -> Option<(Time, Timeout)> {
        let after_absence = |role, timeout_ms, timeout| {
            let since = self.get_seat(role)?.absent_since.filter(|_| self.is_presence_reliable)?;
            Some((since + timeout_ms, timeout))
        };
        let absence = match (self.get_phase(), self.kind) {
            (Phase::Closed, _) => return None,
            (Phase::Playing, _) => {
                let game = self.game.as_ref()?;
                let deadline = game.get_deadline(self.timeouts);
                return Some(match self.settings.time_control.get_reminder_lead() {
                    Some(lead_ms) if !game.is_reminded => (deadline - lead_ms, Timeout::Reminder),
                    _ => (deadline, Timeout::Move),
                });
            }
            (Phase::Waiting, Kind::Private) => None,
            (Phase::Waiting, Kind::Open) => {
                after_absence(Role::Guest, LOBBY_GUEST_ABSENCE_MS, Timeout::GuestAbsence)
            }
            (Phase::Waiting, Kind::Quick) => {
                after_absence(Role::Host, self.timeouts.absence, Timeout::Expiry)
            }
            (Phase::Over, _) if self.settings.time_control.is_correspondence() => None,
            (Phase::Over, _) => Role::BOTH
                .into_iter()
                .filter(|&role| self.get_seat(role).is_some_and(|seat| seat.wants_rematch))
                .find_map(|role| after_absence(role, REMATCH_ABSENCE_MS, Timeout::Rematch(role))),
        };
        let idle_timeout = if self.is_slow() { WEEK_MS } else { self.timeouts.idle };
        let idle = (self.active_at + idle_timeout, Timeout::Expiry);
        Some(absence.filter(|&(deadline, _)| deadline < idle.0).unwrap_or(idle))
    }

    /// When the scheduler must load the table, as seen at `now`.
    ///
    /// In a real-time game between people this is a lower bound for the deadline after any further
    /// moves, so a move need not store a new one.
    pub fn get_wake_time(&self, now: Time) -> Option<Time> {
        let deadline = self.get_deadline()?;
        let bound = match self.get_running_game() {
            Some(_) if self.is_computer_due() => now + COMPUTER_TAKEOVER_MS,
            Some(game) if self.settings.time_control.is_realtime() => {
                game.get_deadline_of(!game.game.turn(), now)
            }
            None if self.is_seeking() => now + self.timeouts.absence,
            _ => deadline,
        };
        Some(deadline.min(bound))
    }

    /// When the side to move runs out of time in a correspondence game.
    pub fn get_move_deadline(&self) -> Option<Time> {
        let game = self.get_running_game()?;
        self.settings.time_control.is_correspondence().then(|| game.get_deadline(self.timeouts))
    }

    /// The account that is to move in a slow game.
    pub fn get_turn_account(&self) -> Option<AccountId> {
        let game = self.get_running_game().filter(|_| self.is_slow())?;
        self.get_account(Role::playing(game.game.turn(), game.host_side))
    }

    /// Whether unloading the table would lose work that the stored wake time cannot restore: the
    /// computer's move, or the absence that ends a quick match.
    pub fn must_stay_loaded(&self) -> bool {
        self.is_computer_due() || (self.is_seeking() && self.host.absent_since.is_some())
    }

    fn is_seeking(&self) -> bool {
        self.kind == Kind::Quick && self.get_phase() == Phase::Waiting
    }
}
