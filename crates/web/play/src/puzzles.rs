//! The puzzle collections, and a player's progress through them.

mod collection;
mod missed_win;
mod progress;
mod rating;
mod run;

pub use collection::{Card, Collection, parse_card_id};
pub use missed_win::MissedWin;
pub use progress::{DailyProgress, MergeReport, Progress};
pub use rating::Rating;
pub use run::{MISS_PENALTY_MS, RUN_DURATION_MS, Run};

use crate::saved::Time;

/// Where the browser keeps [`Progress`].
pub const STORAGE_KEY: &str = "crowncap.puzzles";

const DAY_MS: Time = 24 * 60 * 60 * 1000;

/// Days since 1970, in UTC.
pub type Day = u32;

pub fn get_day(time: Time) -> Day {
    (time / DAY_MS) as Day
}
