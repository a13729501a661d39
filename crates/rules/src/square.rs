//! The bit layout that both board sizes share.
//!
//! The dark squares of a 10×10 grid are indexed along the ranks from Cream's bottom left, skipping
//! one index after every second rank. A diagonal step is then the same shift everywhere, and a step
//! off the side lands on an index that is no square. The 8×8 board is the centre of this grid.
//!
//! ```text
//!     50  51  52  53  54
//!   44  45  46  47  48
//!     39  40  41  42  43
//!   33  34  35  36  37
//!     28  29  30  31  32
//!   22  23  24  25  26
//!     17  18  19  20  21
//!   11  12  13  14  15
//!      6   7   8   9  10
//!    0   1   2   3   4
//! ```

use crate::Side;

/// Squares along one side of the grid.
pub(crate) const GRID_SIZE: u8 = 10;
const PER_RANK: u8 = GRID_SIZE / 2;

/// A dark square. Its coordinates and its name depend on the [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// One more than the highest [`index`](Self::index): the length of a table by square.
    pub const INDICES: usize = ((GRID_SIZE + 1) * PER_RANK) as usize;

    /// `file + rank` must be even, and each must be less than [`GRID_SIZE`].
    #[inline]
    pub(crate) const fn from_grid(file: u8, rank: u8) -> Self {
        Self(((GRID_SIZE + 1) * rank + file) / 2)
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// This square's bit in a [`Bitboard`](crate::Bitboard).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn grid_file(self) -> u8 {
        self.0 * 2 % (GRID_SIZE + 1)
    }

    #[inline]
    pub(crate) const fn grid_rank(self) -> u8 {
        self.0 * 2 / (GRID_SIZE + 1)
    }

    /// This square after the board is rotated by 180°.
    #[inline]
    pub const fn turned(self) -> Self {
        Self(Self::INDICES as u8 - 1 - self.0)
    }

    /// The number of diagonal steps to `other` on an empty board.
    #[inline]
    pub fn distance_to(self, other: Self) -> u8 {
        let file_distance = self.grid_file().abs_diff(other.grid_file());
        file_distance.max(self.grid_rank().abs_diff(other.grid_rank()))
    }

    /// Whether `other` is on one of this square's two diagonals.
    pub const fn shares_diagonal(self, other: Self) -> bool {
        self.grid_file().abs_diff(other.grid_file()) == self.grid_rank().abs_diff(other.grid_rank())
    }

    /// The direction of `other`, which must be on one of this square's diagonals.
    pub(crate) const fn direction_to(self, other: Self) -> Direction {
        match (other.grid_rank() > self.grid_rank(), other.grid_file() > self.grid_file()) {
            (true, false) => Direction::UpLeft,
            (true, true) => Direction::UpRight,
            (false, false) => Direction::DownLeft,
            (false, true) => Direction::DownRight,
        }
    }
}

/// A diagonal direction, as Cream sees an unmirrored board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i8)]
pub enum Direction {
    UpLeft = PER_RANK as i8,
    UpRight = PER_RANK as i8 + 1,
    DownRight = -(PER_RANK as i8),
    DownLeft = -(PER_RANK as i8) - 1,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownRight, Self::DownLeft];

    /// What one step adds to a square's index.
    #[inline]
    pub const fn offset(self) -> i8 {
        self as i8
    }

    #[inline]
    pub const fn reversed(self) -> Self {
        match self {
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownRight => Self::UpLeft,
            Self::DownLeft => Self::UpRight,
        }
    }

    /// Whether `side`'s men step this way.
    #[inline]
    pub const fn is_forward(self, side: Side) -> bool {
        (self.offset() > 0) == matches!(side, Side::Cream)
    }
}
