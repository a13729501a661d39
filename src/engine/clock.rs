//! Time allocation for a game on a clock.

use crowncap_rules::Side;

/// Reserved on the clock for pipe latency and the GUI's own delay.
const MOVE_OVERHEAD_MS: u64 = 30;
/// How many more moves the remaining time is divided over when `movestogo` is absent or larger.
const EXPECTED_MOVE_COUNT: u64 = 25;

/// Both players' clocks, indexed by [`Side`].
#[derive(Clone, Default)]
pub struct Clocks {
    pub remaining_ms: [Option<u64>; 2],
    pub increment_ms: [u64; 2],
    /// Moves until the next time control, or 0 if there is none.
    pub moves_to_go: u64,
}

impl Clocks {
    /// The time for `side`'s next move, or `None` if its remaining time was not given.
    pub fn allocate_time_ms(&self, side: Side) -> Option<u64> {
        let usable_ms = self.remaining_ms[side as usize]?.saturating_sub(MOVE_OVERHEAD_MS);
        let move_count = match self.moves_to_go {
            0 => EXPECTED_MOVE_COUNT,
            count => count.min(EXPECTED_MOVE_COUNT),
        };
        let share_ms = (usable_ms / move_count).saturating_add(self.increment_ms[side as usize]);
        // The increment is credited after the move, so the clock itself bounds the allocation.
        Some(share_ms.min(usable_ms / 4 * 3))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_its_share_and_the_increment_but_never_the_whole_clock() {
        for (remaining_ms, increment_ms, moves_to_go, expected_ms) in [
            (50_030, 0, 0, 2_000),
            (50_030, 1_000, 0, 3_000),
            (50_030, 0, 10, 5_000),
            (4_030, 0, 1, 3_000),
            (430, 5_000, 0, 300),
            (10, 0, 0, 0),
        ] {
            let clocks = Clocks {
                remaining_ms: [None, Some(remaining_ms)],
                increment_ms: [0, increment_ms],
                moves_to_go,
            };
            assert_eq!(clocks.allocate_time_ms(Side::Red), Some(expected_ms));
            assert_eq!(clocks.allocate_time_ms(Side::Cream), None);
        }
    }
}
