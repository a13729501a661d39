//! What pass and play keeps from one game to the next: names, a running score and a clock.

use crowncap_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 20;
/// The clocks on offer. Each also adds that many seconds for a move, as an online preset does.
pub const CLOCK_MINUTES: [u8; 3] = [3, 5, 10];

/// Each array holds Cream's value, then Red's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    /// An empty name means that the side is called by its colour.
    pub names: [String; 2],
    /// In the earlier games of the series.
    pub win_counts: [u32; 2],
    pub draw_count: u32,
    /// Zero if there is no clock.
    pub clock_minutes: u8,
    /// Each side's time, as of the game's last change.
    pub remaining_ms: [u32; 2],
    /// A player has paused the clock, so no tab starts it.
    pub is_paused: bool,
}

impl Series {
    pub fn new(typed_names: [&str; 2], clock_minutes: u8) -> Self {
        Self {
            names: typed_names.map(|name| normalize_name(name, MAX_NAME_CHARS)),
            clock_minutes,
            remaining_ms: get_starting_ms(clock_minutes),
            ..Self::default()
        }
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn count_games(&self) -> u32 {
        self.draw_count.saturating_add(self.win_counts[0]).saturating_add(self.win_counts[1])
    }

    /// The score once a game has ended in `outcome`.
    #[must_use]
    pub fn with_result(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome.map(Outcome::winner) {
            None => return self,
            Some(None) => &mut self.draw_count,
            Some(Some(side)) => &mut self.win_counts[side as usize],
        };
        *count = count.saturating_add(1);
        self
    }

    /// The series for the game after one that ended in `outcome`. Named players change colours.
    #[must_use]
    pub fn for_next_game(self, outcome: Option<Outcome>) -> Self {
        let mut next = self.with_result(outcome);
        next.remaining_ms = get_starting_ms(next.clock_minutes);
        next.is_paused = false;
        if next.has_names() {
            next.names.swap(0, 1);
            next.win_counts.swap(0, 1);
        }
        next
    }

    /// The side at the bottom, which is the same person's in every game that `first` begins.
    pub fn get_bottom_side(&self, first: Side) -> Side {
        if self.has_names() && self.count_games() % 2 == 1 { !first } else { first }
    }

    pub(crate) fn add_increment(&mut self, side: Side) {
        let remaining_ms = &mut self.remaining_ms[side as usize];
        *remaining_ms = remaining_ms.saturating_add(u32::from(self.clock_minutes) * 1_000);
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

fn get_starting_ms(clock_minutes: u8) -> [u32; 2] {
    [u32::from(clock_minutes) * 60_000; 2]
}

/// `typed` without control characters and stray spaces, cut to `max_chars`.
pub(crate) fn normalize_name(typed: &str, max_chars: usize) -> String {
    let mut name = String::new();
    for word in typed.split(|it: char| it.is_whitespace() || it.is_control()) {
        if !name.is_empty() && !word.is_empty() {
            name.push(' ');
        }
        name += word;
    }
    name.chars().take(max_chars).collect::<String>().trim_end().to_owned()
}
