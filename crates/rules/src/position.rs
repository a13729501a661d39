use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Bitboard, Board, Notation, Piece, RuleSet, Side, Square};

/// A move as search counts it. Several [`Route`](crate::Route)s can make the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Bitboard,
    /// A man becomes a king.
    pub crowns: bool,
}

impl Move {
    #[inline(always)]
    pub const fn is_capture(self) -> bool {
        self.captured.has_any()
    }
}

/// Where the pieces stand and whose turn it is. Always valid: see [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ours: Bitboard,
    theirs: Bitboard,
    kings: Bitboard,
    turn: Side,
    board: Board,
}

impl Position {
    pub fn start(rule_set: RuleSet) -> Self {
        let (turn, board) = (rule_set.first_to_move(), rule_set.board());
        let (ours, theirs) = (board.home(turn), board.home(!turn));
        Self { ours, theirs, kings: Bitboard::EMPTY, turn, board }
    }

    /// This position, whose `board` and `turn` are as given. A caller that passes constants gets
    /// code for those alone.
    #[cfg(feature = "perft")]
    #[inline(always)]
    pub(crate) fn assuming(&self, board: Board, turn: Side) -> Self {
        debug_assert_eq!((board, turn), (self.board, self.turn));
        Self { board, turn, ..*self }
    }

    #[inline(always)]
    pub const fn board(&self) -> Board {
        self.board
    }

    #[inline(always)]
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline(always)]
    pub const fn ours(&self) -> Bitboard {
        self.ours
    }

    /// The pieces of the side that waits.
    #[inline(always)]
    pub const fn theirs(&self) -> Bitboard {
        self.theirs
    }

    /// Both sides' kings.
    #[inline(always)]
    pub const fn kings(&self) -> Bitboard {
        self.kings
    }

    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Bitboard {
        if side == self.turn { self.ours } else { self.theirs }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.ours | self.theirs
    }

    #[inline(always)]
    pub fn empty(&self) -> Bitboard {
        self.board.squares() ^ self.occupied()
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        Some(Piece { side, king: self.kings.contains(square) })
    }

    /// The position after `played`, which must be one of this position's moves.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        let (from, to) = (Bitboard::from(played.from), Bitboard::from(played.to));
        let king = played.crowns | (self.kings & from).has_any();
        Self {
            ours: self.theirs ^ played.captured,
            theirs: self.ours ^ from ^ to,
            kings: (self.kings & !(from | played.captured))
                | Bitboard(u64::from(king) << played.to.index()),
            turn: !self.turn,
            board: self.board,
        }
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    #[must_use]
    pub fn passed(&self) -> Self {
        Self { ours: self.theirs, theirs: self.ours, turn: !self.turn, ..*self }
    }

    /// Whether `played` captures or moves a man, which restarts the move-count draw.
    #[inline(always)]
    pub fn is_progress(&self, played: Move) -> bool {
        played.is_capture() || !self.kings.contains(played.from)
    }
}

/// Pieces as somebody placed them, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub cream: Bitboard,
    pub red: Bitboard,
    pub kings: Bitboard,
    pub turn: Side,
}

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetupError {
    #[error("two pieces stand on {0}")]
    SharedSquare(String),
    #[error("{0}'s man on {1} is on its crowning row, where it would be a king")]
    Uncrowned(Side, String),
    #[error("{0} has {1} pieces, and a side has at most {2}")]
    TooMany(Side, u32, u32),
}

impl Setup {
    /// Checks that the pieces can stand so on the board of `notation`, in which errors name squares.
    pub fn validate(self, notation: Notation) -> Result<Position, SetupError> {
        let board = notation.board();
        let (cream, red) = (self.cream & board.squares(), self.red & board.squares());
        if let Some(square) = (cream & red).next() {
            return Err(SetupError::SharedSquare(notation.name(square)));
        }
        for (side, pieces) in [(Side::Cream, cream), (Side::Red, red)] {
            if pieces.len() > board.pieces_per_side() {
                return Err(SetupError::TooMany(side, pieces.len(), board.pieces_per_side()));
            }
            if let Some(square) = (pieces & !self.kings & board.far_row(side)).next() {
                return Err(SetupError::Uncrowned(side, notation.name(square)));
            }
        }
        let (ours, theirs) = if self.turn == Side::Cream { (cream, red) } else { (red, cream) };
        Ok(Position { ours, theirs, kings: self.kings & (cream | red), turn: self.turn, board })
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let [cream, red] = Side::BOTH.map(|side| position.pieces(side));
        Self { cream, red, kings: position.kings, turn: position.turn }
    }
}
