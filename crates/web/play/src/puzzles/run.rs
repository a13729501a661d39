//! The three-minute run: as many puzzles as possible, from the easiest up.

use crowncap_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Card, Collection};
use crate::saved::Time;

pub const RUN_DURATION_MS: u64 = 3 * 60 * 1000;
/// The time that a wrong move or a skip costs.
pub const MISS_PENALTY_MS: u64 = 10 * 1000;
/// A collection is cut into this many bands of difficulty, and a run takes one puzzle from each.
const BAND_COUNT: usize = 50;

/// It is stored after each puzzle, so a reload carries on against the same deadline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub rules: RuleSet,
    pub started_at: Time,
    pub solved_count: usize,
    /// The numbers of the puzzles that were missed.
    pub missed_numbers: Vec<usize>,
}

impl Run {
    pub fn new(rules: RuleSet, started_at: Time) -> Self {
        Self { rules, started_at, solved_count: 0, missed_numbers: Vec::new() }
    }

    /// The number of puzzles that are done, which is the index of the current one.
    pub fn get_index(&self) -> usize {
        self.solved_count + self.missed_numbers.len()
    }

    /// Zero once the run is over.
    pub fn get_remaining_ms(&self, now: Time) -> u64 {
        let penalty_ms = MISS_PENALTY_MS * self.missed_numbers.len() as u64;
        RUN_DURATION_MS.saturating_sub(now.abs_diff(self.started_at).saturating_add(penalty_ms))
    }

    pub fn get_current_card(&self, collection: &Collection) -> Card {
        let mut cards = collection.cards().to_vec();
        cards.sort_unstable_by_key(|card| (card.rating, card.number));
        let (index, band_size) = (self.get_index(), (cards.len() / BAND_COUNT).max(1));
        // Past the last band, the run stays in it and takes its puzzles in turn.
        let band = index.min(BAND_COUNT - 1);
        let offset = (self.started_at.wrapping_mul(2 * band as u64 + 1) % 1_000_003) as usize;
        cards[(band * band_size + (offset + index) % band_size) % cards.len()]
    }

    /// Records the result of `card`, unless the time has run out.
    pub fn add_result(&mut self, card: Card, is_solved: bool, now: Time) {
        match is_solved {
            _ if self.get_remaining_ms(now) == 0 => {}
            true => self.solved_count += 1,
            false => self.missed_numbers.push(card.number),
        }
    }
}
