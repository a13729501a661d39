//! Checks the main line's move numbers against the plies read.

/// Each of four conventions stays a candidate until a move number contradicts it: the first ply is
/// the first or the second player's, and the hops of a capture count as one ply or as several.
#[derive(Default)]
pub(super) struct NumberingCheck {
    ply_count: u32,
    hop_count: u32,
    /// The half-move index of the first ply, and whether hops are counted.
    candidates: Vec<(i64, bool)>,
    has_failed: bool,
}

impl NumberingCheck {
    /// `is_continuation` is whether the move was appended to the capture before it.
    pub fn count_move(&mut self, is_continuation: bool) {
        self.ply_count += u32::from(!is_continuation);
        self.hop_count += 1;
    }

    pub fn get_ply_count(&self) -> u32 {
        self.ply_count
    }

    /// Checks the `number` before the next move. The first mismatch returns the expected number.
    /// A game with a set-up (`has_fen`) may start at any number, and with either player.
    pub fn check_number(&mut self, number: u32, has_fen: impl FnOnce() -> bool) -> Option<u32> {
        let counts = [self.ply_count, self.hop_count].map(i64::from);
        if self.candidates.is_empty() && !self.has_failed {
            let has_fen = has_fen();
            for counts_hops in [false, true] {
                let first = 2 * i64::from(number) - counts[usize::from(counts_hops)];
                let starts = if has_fen { [first, first + 1] } else { [2, 2] };
                self.candidates.extend(starts.map(|start| (start, counts_hops)));
            }
        }
        let get_expected = |(start, counts_hops): (i64, bool)| {
            ((start + counts[usize::from(counts_hops)]) / 2) as u32
        };
        let expected = get_expected(*self.candidates.first()?);
        self.candidates.retain(|&candidate| get_expected(candidate) == number);
        self.has_failed = self.candidates.is_empty();
        self.has_failed.then_some(expected)
    }
}
