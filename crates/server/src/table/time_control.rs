//! How much time the players of a game have, and the timeouts that follow from that.

use std::{fmt, str::FromStr};

use crowncap_protocol::Clock;
use serde::{Deserialize, Serialize};
use thiserror::Error;

const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;
pub(super) const WEEK_MS: u64 = 7 * DAY_MS;
/// An unlimited game that nobody claims is aborted after this long without a move.
const UNLIMITED_MOVE_TIMEOUT_MS: u64 = 90 * DAY_MS;

/// The operator's timeout settings, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For a first move.
    pub first_move: u64,
    /// For a disconnected player, before the opponent can claim the game.
    pub absence: u64,
    /// For any activity between games.
    pub idle: u64,
}

/// Stored as `"5+5"`, `"3d"` or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Option<String>", try_from = "Option<String>")]
pub enum TimeControl {
    /// A Fischer clock, which starts once both sides have moved.
    Realtime {
        minutes: u8,
        increment_seconds: u8,
    },
    /// A fixed time for each move.
    Correspondence {
        days: u8,
    },
    Unlimited,
}

impl TimeControl {
    pub const fn is_realtime(self) -> bool {
        matches!(self, Self::Realtime { .. })
    }

    pub const fn is_correspondence(self) -> bool {
        matches!(self, Self::Correspondence { .. })
    }

    /// Each side's time at the start of a game, if there is a clock.
    pub const fn get_initial_ms(self) -> Option<u64> {
        match self {
            Self::Realtime { minutes, .. } => Some(minutes as u64 * MINUTE_MS),
            Self::Correspondence { days } => Some(days as u64 * DAY_MS),
            Self::Unlimited => None,
        }
    }

    /// A side's time for its next move, given that `remaining_ms` was left after its last.
    pub const fn replenish(self, remaining_ms: u64) -> u64 {
        match self {
            Self::Realtime { increment_seconds, .. } => {
                remaining_ms + increment_seconds as u64 * 1_000
            }
            Self::Correspondence { days } => days as u64 * DAY_MS,
            Self::Unlimited => remaining_ms,
        }
    }

    /// The number of opening plies that are not timed, and must each be played within
    /// [`get_first_move_timeout`](Self::get_first_move_timeout).
    pub const fn get_untimed_ply_count(self) -> usize {
        if matches!(self, Self::Unlimited) { 0 } else { 2 }
    }

    pub const fn get_first_move_timeout(self, timeouts: Timeouts) -> u64 {
        match self {
            Self::Correspondence { days } => days as u64 * DAY_MS,
            Self::Realtime { .. } => timeouts.first_move,
            Self::Unlimited => UNLIMITED_MOVE_TIMEOUT_MS,
        }
    }

    /// How long the side to move may take, given `remaining_ms` on its clock.
    pub const fn get_move_timeout(self, remaining_ms: u64) -> u64 {
        if matches!(self, Self::Unlimited) { UNLIMITED_MOVE_TIMEOUT_MS } else { remaining_ms }
    }

    /// How long a player must be disconnected, or with no clock silent, before the opponent can
    /// claim the game. A correspondence game is lost on time first.
    pub const fn get_claim_timeout(self, timeouts: Timeouts) -> u64 {
        if self.is_realtime() { timeouts.absence } else { WEEK_MS }
    }

    /// How long before a move's deadline its player is reminded: a quarter of the time for the
    /// move, and at most a day.
    pub fn get_reminder_lead(self) -> Option<u64> {
        self.get_initial_ms().filter(|_| self.is_correspondence()).map(|ms| DAY_MS.min(ms / 4))
    }

    pub const fn to_clock(self) -> Option<Clock> {
        match self {
            Self::Realtime { minutes, increment_seconds } => {
                Some(Clock::Live { minutes, increment_seconds })
            }
            Self::Correspondence { days } => Some(Clock::Days(days)),
            Self::Unlimited => None,
        }
    }
}

impl From<Option<Clock>> for TimeControl {
    fn from(clock: Option<Clock>) -> Self {
        match clock {
            Some(Clock::Live { minutes, increment_seconds }) => {
                Self::Realtime { minutes, increment_seconds }
            }
            Some(Clock::Days(days)) => Self::Correspondence { days },
            None => Self::Unlimited,
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Realtime { minutes, increment_seconds } => {
                write!(f, "{minutes}+{increment_seconds}")
            }
            Self::Correspondence { days } => write!(f, "{days}d"),
            Self::Unlimited => f.write_str("unlimited"),
        }
    }
}

#[derive(Debug, Error)]
#[error("time control {0:?} is not of the form MINUTES+SECONDS, DAYSd or unlimited")]
pub struct ParseTimeControlError(String);

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |number: &str| number.parse().map_err(|_| ParseTimeControlError(text.into()));
        match (text.split_once('+'), text.strip_suffix('d')) {
            _ if text == "unlimited" => Ok(Self::Unlimited),
            (Some((minutes, seconds)), _) => {
                Ok(Self::Realtime { minutes: parse(minutes)?, increment_seconds: parse(seconds)? })
            }
            (None, Some(days)) => Ok(Self::Correspondence { days: parse(days)? }),
            (None, None) => Err(ParseTimeControlError(text.into())),
        }
    }
}

impl From<TimeControl> for Option<String> {
    fn from(time_control: TimeControl) -> Self {
        (time_control != TimeControl::Unlimited).then(|| time_control.to_string())
    }
}

impl TryFrom<Option<String>> for TimeControl {
    type Error = ParseTimeControlError;

    fn try_from(text: Option<String>) -> Result<Self, Self::Error> {
        text.map_or(Ok(Self::Unlimited), |text| text.parse())
    }
}
