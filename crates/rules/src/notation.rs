use crate::{Board, Square};

/// How squares are written. [`Board::parse_square`] reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `a1` to `h8`, on the 8×8 board.
    Algebraic,
    /// `1` to `32`, or `1` to `50`.
    Numeric(Board),
}

impl Notation {
    pub const fn board(self) -> Board {
        match self {
            Self::Algebraic => Board::Eight,
            Self::Numeric(board) => board,
        }
    }

    /// Appends the name of `square`, which must be on this notation's board, to `text`.
    pub fn write(self, square: Square, text: &mut String) {
        let number = match self {
            Self::Algebraic => {
                text.push(char::from(b'a' + Board::Eight.file(square)));
                Board::Eight.rank(square) + 1
            }
            Self::Numeric(board) => board.get_number(square),
        };
        if number >= 10 {
            text.push(char::from(b'0' + number / 10));
        }
        text.push(char::from(b'0' + number % 10));
    }

    pub fn name(self, square: Square) -> String {
        let mut text = String::new();
        self.write(square, &mut text);
        text
    }

    /// The dark squares in the order that their names sort.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let size = self.board().size();
        (0..size * size).filter_map(move |index| match self {
            Self::Algebraic => Board::Eight.square_at(index / size, index % size),
            Self::Numeric(board) => board.get_numbered_square(index),
        })
    }
}
