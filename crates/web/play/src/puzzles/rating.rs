use serde::{Deserialize, Serialize};

const INITIAL_VALUE: u16 = 900;
const MIN_VALUE: f32 = 300.0;
const MAX_VALUE: f32 = 3000.0;
/// The most that one attempt moves the rating, which falls from the first to the settled value.
const FIRST_K_FACTOR: f32 = 120.0;
const SETTLED_K_FACTOR: f32 = 24.0;

/// A player's Elo rating against the puzzles, from first attempts only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: u16,
    pub attempt_count: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: INITIAL_VALUE, attempt_count: 0 }
    }
}

impl Rating {
    pub(super) fn is_initial(&self) -> bool {
        self.attempt_count == 0
    }

    pub(super) fn add_attempt(&mut self, puzzle_rating: u16, is_solved: bool) {
        let difference = f32::from(puzzle_rating) - f32::from(self.value);
        let expected = 1.0 / (1.0 + (difference * std::f32::consts::LN_10 / 400.0).exp());
        let k_factor = FIRST_K_FACTOR / (1.0 + self.attempt_count as f32 / 8.0);
        let change = k_factor.max(SETTLED_K_FACTOR) * (f32::from(is_solved) - expected);
        self.value = (f32::from(self.value) + change).clamp(MIN_VALUE, MAX_VALUE).round() as u16;
        self.attempt_count = self.attempt_count.saturating_add(1);
    }
}
