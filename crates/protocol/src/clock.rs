//! A game's time control, as a host chooses it.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Written as `"5+5"` or `"3d"`. Parsing rejects a value outside the ranges below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Clock {
    /// Minutes for the game, and seconds added by each move.
    Live { minutes: u8, increment_seconds: u8 },
    /// Days for each move.
    Days(u8),
}

impl Clock {
    pub const BULLET: Self = Self::Live { minutes: 1, increment_seconds: 2 };
    pub const FAST: Self = Self::Live { minutes: 3, increment_seconds: 3 };
    pub const STEADY: Self = Self::Live { minutes: 5, increment_seconds: 5 };
    pub const SLOW: Self = Self::Live { minutes: 10, increment_seconds: 10 };
    /// The live clocks that take one tap.
    pub const PRESETS: [Self; 4] = [Self::BULLET, Self::FAST, Self::STEADY, Self::SLOW];
    pub const DAYS: [Self; 3] = [Self::Days(1), Self::Days(3), Self::Days(7)];
    pub const MINUTES: RangeInclusive<u8> = 1..=60;
    pub const INCREMENT_SECONDS: RangeInclusive<u8> = 0..=30;

    pub const fn is_live(self) -> bool {
        matches!(self, Self::Live { .. })
    }

    pub fn is_preset(self) -> bool {
        Self::PRESETS.contains(&self)
    }

    fn is_valid(self) -> bool {
        match self {
            Self::Live { minutes, increment_seconds } => {
                Self::MINUTES.contains(&minutes)
                    && Self::INCREMENT_SECONDS.contains(&increment_seconds)
            }
            Self::Days(_) => Self::DAYS.contains(&self),
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Live { minutes, increment_seconds } => write!(f, "{minutes}+{increment_seconds}"),
            Self::Days(days) => write!(f, "{days}d"),
        }
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("a clock is MINUTES+SECONDS, from 1+0 to 60+30, or one of 1d, 3d and 7d")]
pub struct ParseClockError;

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse_number = |number: &str| number.parse().map_err(|_| ParseClockError);
        let clock = match text.split_once('+') {
            Some((minutes, seconds)) => Self::Live {
                minutes: parse_number(minutes)?,
                increment_seconds: parse_number(seconds)?,
            },
            None => Self::Days(parse_number(text.strip_suffix('d').ok_or(ParseClockError)?)?),
        };
        if clock.is_valid() { Ok(clock) } else { Err(ParseClockError) }
    }
}

impl From<Clock> for String {
    fn from(clock: Clock) -> Self {
        clock.to_string()
    }
}

impl TryFrom<String> for Clock {
    type Error = ParseClockError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_round_trips_only_within_its_ranges() {
        for text in ["1+0", "1+2", "60+30", "1d", "3d", "7d"] {
            assert_eq!(text.parse::<Clock>().unwrap().to_string(), text);
        }
        for text in ["", "5", "0+5", "61+0", "5+31", "300+0", "5+", "-1+2", "0d", "2d", "d", "1+1d"]
        {
            assert_eq!(text.parse::<Clock>(), Err(ParseClockError), "{text:?}");
        }
    }
}
