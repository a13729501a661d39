//! Places a position that is written for the 8×8 board on a board of any size.

use crowncap_rules::{Bitboard, Board, Notation, Position, Setup, Side, Square};

/// The part of a larger board that the 8×8 board becomes, as Cream sees it unmirrored.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    BottomLeft,
    BottomRight,
    Centre,
    TopLeft,
    TopRight,
}

pub(super) fn place_square(square: Square, anchor: Anchor, board: Board) -> Square {
    let extra = board.size() - Board::Eight.size();
    let (file_offset, rank_offset) = match anchor {
        Anchor::BottomLeft => (0, 0),
        Anchor::BottomRight => (extra, 0),
        Anchor::Centre => (extra / 2, extra / 2),
        Anchor::TopLeft => (0, extra),
        Anchor::TopRight => (extra, extra),
    };
    let (file, rank) = (Board::Eight.file(square), Board::Eight.rank(square));
    board.square_at(file + file_offset, rank + rank_offset).expect("an offset keeps a square dark")
}

/// The 8×8 position `fen` at `anchor` on `board`, where a full back row of Cream's stays full.
///
/// Panics if `fen` is invalid.
pub fn place_position(fen: &str, anchor: Anchor, board: Board) -> Position {
    let (setup, _) = Setup::from_fen(fen, Board::Eight).expect("a built-in FEN is valid");
    let place = |squares: Bitboard| squares.map(|it| place_square(it, anchor, board)).collect();
    let (mut cream, red, kings): (Bitboard, _, _) =
        (place(setup.cream), place(setup.red), place(setup.kings));
    if (Board::Eight.far_row(Side::Red) & !setup.cream).is_empty() {
        cream |= board.far_row(Side::Red);
    }
    let placed = Setup { cream, red, kings, ..setup }.validate(Notation::Numeric(board));
    placed.expect("a built-in position is valid on every board")
}
