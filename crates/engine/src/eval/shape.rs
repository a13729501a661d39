//! The parts of a network's shape that depend on the board's size.

use std::array::from_fn;

use crowncap_rules::{Board, Position, Square};

use super::{
    dimensions::{HEAD_WEIGHTS, HEADS, WIDTH},
    features::{BIAS_FEATURE, KINDS, SLOTS_PER_KIND},
};

/// A pattern is the contents of a block of this many files and ranks, with a dark corner.
const BLOCK_SIZE: u8 = 4;
/// Each dark square of a block is empty, ours or theirs.
pub const PATTERNS: usize = 3usize.pow((BLOCK_SIZE * BLOCK_SIZE / 2) as u32);
/// The most blocks on any board, padded to whole vectors.
pub const BLOCK_LANES: usize = Shape::TEN.count_blocks().next_power_of_two();

/// The layout of the weights for one board size: the rows, then the heads, then the patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    board: Board,
    /// The most pieces for which each head but the last is used.
    head_limits: [u32; HEADS - 1],
}

impl Shape {
    pub const EIGHT: Self = Self { board: Board::Eight, head_limits: [7, 11, 16] };
    pub const TEN: Self = Self { board: Board::Ten, head_limits: [10, 18, 28] };

    pub const fn of(board: Board) -> Self {
        match board {
            Board::Eight => Self::EIGHT,
            Board::Ten | Board::TenMirrored => Self::TEN,
        }
    }

    /// Squares along one side of the board.
    pub const fn board_size(self) -> u8 {
        self.board.size()
    }

    /// One row for each dark square, and one unused row for every two ranks.
    const fn count_rows_per_kind(self) -> usize {
        ((self.board.size() + 1) * self.board.size() / 2) as usize
    }

    /// The index of the first head's first weight. The bias is the last row before it.
    pub const fn get_heads_offset(self) -> usize {
        (KINDS * self.count_rows_per_kind() + 1) * WIDTH
    }

    /// The index of the first block's first pattern.
    pub const fn get_patterns_offset(self) -> usize {
        self.get_heads_offset() + HEADS * HEAD_WEIGHTS
    }

    pub const fn count_weights(self) -> usize {
        self.get_patterns_offset() + self.count_blocks() * PATTERNS
    }

    /// The number of files, and of ranks, on which a block can start.
    const fn count_corners(self) -> u8 {
        self.board.size() - BLOCK_SIZE + 1
    }

    pub const fn count_blocks(self) -> usize {
        self.count_corners().pow(2).div_ceil(2) as usize
    }

    #[inline(always)]
    pub fn select_head(&self, position: &Position) -> usize {
        let piece_count = position.occupied().len();
        self.head_limits.iter().map(|&limit| usize::from(piece_count > limit)).sum()
    }

    /// The kind and square of `feature`, if that square is on the board.
    fn decode_feature(self, feature: usize) -> Option<(usize, Square)> {
        let (kind, index) = (feature / SLOTS_PER_KIND, feature % SLOTS_PER_KIND);
        let square = self.board.squares().find(|square| square.index() == index)?;
        (kind < KINDS).then_some((kind, square))
    }

    /// The index of the first weight of `feature`'s row, if the feature exists on this board.
    pub fn get_row_offset(self, feature: usize) -> Option<usize> {
        if feature == BIAS_FEATURE {
            return Some(self.get_heads_offset() - WIDTH);
        }
        let (kind, square) = self.decode_feature(feature)?;
        let cell = (self.board.size() + 1) * self.board.rank(square) + self.board.file(square);
        Some((kind * self.count_rows_per_kind() + usize::from(cell / 2)) * WIDTH)
    }

    /// What `feature` adds to the index of each block's pattern, which is a number in base 3.
    pub fn get_digits(self, feature: usize) -> [i16; BLOCK_LANES] {
        let Some((kind, square)) = self.decode_feature(feature) else { return [0; _] };
        let owner = [1, 1, 2, 2].get(kind).copied().unwrap_or(0);
        let corner_count = self.count_corners();
        from_fn(|block| {
            let (left, bottom) = (2 * block as u8 % corner_count, 2 * block as u8 / corner_count);
            let cell_count = if block < self.count_blocks() { BLOCK_SIZE * BLOCK_SIZE } else { 0 };
            let get_square =
                |cell| self.board.square_at(left + cell % BLOCK_SIZE, bottom + cell / BLOCK_SIZE);
            let digit = (0..cell_count).filter_map(get_square).position(|it| it == square);
            digit.map_or(0, |digit| owner * 3i16.pow(digit as u32))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::network::FEATURES;

    #[test]
    fn a_block_full_of_their_pieces_has_the_last_pattern() {
        for shape in [Shape::EIGHT, Shape::TEN] {
            let their_men = 2 * SLOTS_PER_KIND..3 * SLOTS_PER_KIND;
            for block in 0..shape.count_blocks() {
                let pattern: i16 = their_men.clone().map(|it| shape.get_digits(it)[block]).sum();
                assert_eq!(pattern as usize, PATTERNS - 1);
            }
        }
    }

    #[test]
    fn each_feature_on_the_board_has_its_own_row() {
        for shape in [Shape::EIGHT, Shape::TEN] {
            let offsets: BTreeSet<_> =
                (0..FEATURES).filter_map(|feature| shape.get_row_offset(feature)).collect();
            assert_eq!(offsets.len(), KINDS * usize::from(shape.board.square_count()) + 1);
            assert_eq!(offsets.last(), Some(&(shape.get_heads_offset() - WIDTH)));
        }
    }
}
