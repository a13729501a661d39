//! The boards' sizes, numbering and orientation. No other module assumes any of them.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Bitboard, Side, Square, square::GRID_SIZE};

/// The most pieces that a side has on any board.
pub const MAX_PIECES: u32 = Board::Ten.pieces_per_side();

/// A board as the players see it.
///
/// Mirroring changes only the squares' numbers and screen cells. Files and ranks, and so move
/// generation and evaluation, are those of the unmirrored board.
///
/// ```
/// use crowncap_rules::{Board, Side};
///
/// let corner = Board::TenMirrored.parse_square("1")?;
/// assert_eq!(Board::TenMirrored.get_cell(corner, Side::Cream), (0, 0));
/// # Ok::<(), crowncap_rules::SquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Board {
    Eight,
    Ten,
    /// Each player has a light square at their bottom left.
    TenMirrored,
}

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum SquareError {
    #[error("{0} is a light square, and only dark squares are played on")]
    Light(String),
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("{0} is not a square of the 10×10 board, whose squares are numbered 1 to 50")]
    Lettered(String),
    #[error("{0:?} is not a square")]
    Unreadable(String),
}

/// An array with the value of `$value` for each `$board`, indexed by discriminant.
macro_rules! by_board {
    (|$board:ident| $value:expr) => {
        const { &by_board!($board, $value; Eight Ten TenMirrored) }
    };
    ($board:ident, $value:expr; $($name:ident)*) => {
        [$({ let $board = Board::$name; $value }),*]
    };
}

impl Board {
    pub const ALL: [Self; 3] = [Self::Eight, Self::Ten, Self::TenMirrored];

    /// Squares along one side.
    #[inline(always)]
    pub const fn size(self) -> u8 {
        match self {
            Self::Eight => 8,
            Self::Ten | Self::TenMirrored => 10,
        }
    }

    pub const fn is_mirrored(self) -> bool {
        matches!(self, Self::TenMirrored)
    }

    /// The number of dark squares.
    pub const fn square_count(self) -> u8 {
        self.size() * self.size() / 2
    }

    /// The number of pieces that each side starts with.
    pub const fn pieces_per_side(self) -> u32 {
        (self.home_rank_count() * self.size() / 2) as u32
    }

    const fn home_rank_count(self) -> u8 {
        self.size() / 2 - 1
    }

    /// Grid ranks and files that lie outside this board, at each edge.
    #[inline(always)]
    const fn margin(self) -> u8 {
        (GRID_SIZE - self.size()) / 2
    }

    /// Every dark square.
    #[inline(always)]
    pub const fn squares(self) -> Bitboard {
        by_board!(|board| board.ranks(0, board.size()))[self as usize]
    }

    /// The rank on which `side`'s men are crowned.
    #[inline(always)]
    pub const fn far_row(self, side: Side) -> Bitboard {
        by_board!(|board| [board.ranks(board.size() - 1, 1), board.ranks(0, 1)])[self as usize]
            [side as usize]
    }

    /// The squares on which `side`'s men start.
    pub const fn home(self, side: Side) -> Bitboard {
        let cream = by_board!(|board| board.ranks(0, board.home_rank_count()))[self as usize];
        match side {
            Side::Cream => cream,
            Side::Red => cream.turned(),
        }
    }

    /// The dark squares from corner to corner.
    #[inline]
    pub const fn long_diagonal(self) -> Bitboard {
        by_board!(|board| {
            let (mut bits, mut rank) = (0, 0);
            while let Some(square) = board.square_at(rank, rank) {
                bits |= 1 << square.index();
                rank += 1;
            }
            Bitboard(bits)
        })[self as usize]
    }

    /// The dark squares of `count` ranks, from rank `first` upwards.
    pub const fn ranks(self, first: u8, count: u8) -> Bitboard {
        let (mut bits, mut cell) = (0, first * self.size());
        while cell < (first + count) * self.size() {
            if let Some(square) = self.square_at(cell % self.size(), cell / self.size()) {
                bits |= 1 << square.index();
            }
            cell += 1;
        }
        Bitboard(bits)
    }

    /// The square at a zero-based `file` and `rank` from Cream's dark corner, if it is dark.
    #[inline]
    pub const fn square_at(self, file: u8, rank: u8) -> Option<Square> {
        if file < self.size() && rank < self.size() && (file + rank).is_multiple_of(2) {
            Some(Square::from_grid(file + self.margin(), rank + self.margin()))
        } else {
            None
        }
    }

    /// The file that [`square_at`](Self::square_at) takes. `square` must be on this board.
    #[inline]
    pub const fn file(self, square: Square) -> u8 {
        square.grid_file() - self.margin()
    }

    /// The rank that [`square_at`](Self::square_at) takes. `square` must be on this board.
    #[inline]
    pub const fn rank(self, square: Square) -> u8 {
        square.grid_rank() - self.margin()
    }

    /// The column and row, from the top left, at which `viewer` sees `square`.
    #[inline]
    pub const fn get_cell(self, square: Square, viewer: Side) -> (u8, u8) {
        let square = match viewer {
            Side::Cream => square,
            Side::Red => square.turned(),
        };
        let (file, last) = (self.file(square), self.size() - 1);
        (if self.is_mirrored() { last - file } else { file }, last - self.rank(square))
    }

    /// The inverse of [`get_cell`](Self::get_cell): none for a light or off-board cell.
    #[inline]
    pub fn get_square_in_cell(self, viewer: Side, column: u8, row: u8) -> Option<Square> {
        let last = self.size() - 1;
        let file = if self.is_mirrored() { last.checked_sub(column)? } else { column };
        let square = self.square_at(file, last.checked_sub(row)?)?;
        Some(if viewer == Side::Cream { square } else { square.turned() })
    }

    /// The number of `square`, from 1, in reading order as Cream sees the board.
    #[inline]
    pub const fn get_number(self, square: Square) -> u8 {
        let (column, row) = self.get_cell(square, Side::Cream);
        row * (self.size() / 2) + column / 2 + 1
    }

    /// The inverse of [`get_number`](Self::get_number).
    #[inline]
    pub fn get_numbered_square(self, number: u8) -> Option<Square> {
        let (index, per_row) = (number.checked_sub(1)?, self.size() / 2);
        let row = index / per_row;
        let first_column = u8::from(row.is_multiple_of(2) != self.is_mirrored());
        self.get_square_in_cell(Side::Cream, index % per_row * 2 + first_column, row)
    }

    /// The square that `text` names: by number or, on the 8×8 board, as `a1` to `h8` in any case.
    pub fn parse_square(self, text: &str) -> Result<Square, SquareError> {
        let text = text.trim();
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(SquareError::Unreadable(text.to_owned()));
        }
        let off_board = || SquareError::OffBoard(text.to_owned());
        let number: u8 = digits.parse().map_err(|_| off_board())?;
        if digits.len() == text.len() {
            return self.get_numbered_square(number).ok_or_else(off_board);
        }
        if self != Self::Eight {
            return Err(SquareError::Lettered(text.to_owned()));
        }
        let file = text.as_bytes()[0].to_ascii_lowercase() - b'a';
        if file >= self.size() || !(1..=self.size()).contains(&number) {
            return Err(off_board());
        }
        self.square_at(file, number - 1).ok_or_else(|| SquareError::Light(text.to_owned()))
    }
}
