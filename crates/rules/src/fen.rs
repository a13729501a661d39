//! Positions as text: `W:Wa1,Kc3:Bf6,h8`.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Bitboard, Board, Notation, Position, Setup, SetupError, Side, SquareError};

/// The longest FEN that is read. A full board takes about 160 bytes.
pub const MAX_FEN_BYTES: usize = 1000;

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum FenError {
    #[error("a FEN has at most {MAX_FEN_BYTES} bytes")]
    TooLong,
    #[error("a FEN begins with W or B for the side to move, not {0:?}")]
    Turn(String),
    #[error("a list of pieces begins with W or B, and {0:?} does not")]
    List(String),
    #[error("{0}'s pieces are listed twice")]
    ListedTwice(Side),
    #[error("{0}'s pieces are not listed: a FEN looks like W:Wa1,Kc3:Bf6")]
    NotListed(Side),
    #[error("the range {0} must run from a lower square number to a higher one")]
    Range(String),
    #[error("the board is empty")]
    Empty,
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Setup {
    /// The pieces that `fen` lists on `board`, not yet validated, and the notation that it uses.
    pub fn from_fen(fen: &str, board: Board) -> Result<(Self, Notation), FenError> {
        if fen.len() > MAX_FEN_BYTES {
            return Err(FenError::TooLong);
        }
        let fen = fen.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '.'));
        let mut fields = fen.split(':').map(str::trim);
        let first = fields.next().unwrap_or_default();
        let Some((turn, "")) = split_side(first) else {
            return Err(FenError::Turn(first.to_owned()));
        };

        let mut lists = [None; 2];
        let mut kings = Bitboard::EMPTY;
        let mut notation = Notation::Numeric(board);
        for field in fields.filter(|field| !field.is_empty() && !is_counter(field)) {
            let (side, list) = split_side(field).ok_or_else(|| FenError::List(field.to_owned()))?;
            let mut pieces = Bitboard::EMPTY;
            for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
                let name = entry.strip_prefix(['K', 'k']).unwrap_or(entry).trim();
                if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
                    notation = Notation::Algebraic;
                }
                let squares = read_squares(name, board)?;
                if let Some(square) = (pieces & squares).next() {
                    return Err(SetupError::SharedSquare(notation.name(square)).into());
                }
                pieces |= squares;
                if name.len() < entry.len() {
                    kings |= squares;
                }
            }
            if lists[side as usize].replace(pieces).is_some() {
                return Err(FenError::ListedTwice(side));
            }
        }
        let [cream, red] =
            Side::BOTH.map(|side| lists[side as usize].ok_or(FenError::NotListed(side)));
        let setup = Self { cream: cream?, red: red?, kings, turn };
        (setup.cream | setup.red).has_any().then_some((setup, notation)).ok_or(FenError::Empty)
    }
}

impl Position {
    /// Reads a FEN in either notation and any case, with ranges, spaces, quotes or a final dot.
    ///
    /// ```
    /// use crowncap_rules::{Board, Notation, Position};
    ///
    /// let position = Position::from_fen("b:W31-32, k5:B1.", Board::Eight)?;
    /// assert_eq!(position.fen(Notation::Numeric(Board::Eight)), "B:WK5,31,32:B1");
    /// # Ok::<(), crowncap_rules::FenError>(())
    /// ```
    pub fn from_fen(fen: &str, board: Board) -> Result<Self, FenError> {
        let (setup, notation) = Setup::from_fen(fen, board)?;
        Ok(setup.validate(notation)?)
    }

    pub fn fen(&self, notation: Notation) -> String {
        let mut fen = String::from(letter(self.turn()));
        for side in Side::BOTH {
            fen.extend([':', letter(side)]);
            let squares = notation.squares().filter(|&square| self.pieces(side).contains(square));
            for (nth, square) in squares.enumerate() {
                fen.extend((nth > 0).then_some(','));
                fen.extend(self.kings().contains(square).then_some('K'));
                notation.write(square, &mut fen);
            }
        }
        fen
    }
}

fn letter(side: Side) -> char {
    match side {
        Side::Cream => 'W',
        Side::Red => 'B',
    }
}

fn split_side(field: &str) -> Option<(Side, &str)> {
    Side::BOTH.into_iter().find_map(|side| {
        Some((side, field.strip_prefix(|c: char| c.eq_ignore_ascii_case(&letter(side)))?))
    })
}

/// lidraughts and PlayStrategy end a FEN with move counters, `:H0:F1`, which place no piece.
fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u16>().is_ok())
}

fn read_squares(name: &str, board: Board) -> Result<Bitboard, FenError> {
    let Some((first, last)) = name.split_once('-') else {
        return Ok(board.parse_square(name)?.into());
    };
    let read_number = |text| board.parse_square(text).map(|square| board.get_number(square));
    let numbers = read_number(first)?..=read_number(last)?;
    if numbers.is_empty() || name.contains(|c: char| c.is_ascii_alphabetic()) {
        return Err(FenError::Range(name.to_owned()));
    }
    Ok(numbers.filter_map(|number| board.get_numbered_square(number)).collect())
}
