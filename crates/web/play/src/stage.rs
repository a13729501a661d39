//! Gives each cap on screen an identity, so that it slides from square to square.

use crowncap_rules::{Bitboard, Move, Piece, Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cap {
    pub piece: Piece,
    /// Where it stands, or where it stood last.
    pub square: Square,
    pub on_board: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    position: Position,
    caps: Vec<Cap>,
}

impl Stage {
    pub fn new(position: Position) -> Self {
        let caps = Side::BOTH.into_iter().flat_map(|side| {
            let piece = Piece { side, king: false };
            position.board().home(side).map(move |square| Cap { piece, square, on_board: false })
        });
        let mut stage = Self { position, caps: caps.collect() };
        stage.show(position);
        stage
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The board's full set for both sides, each at the same index for good.
    pub fn caps(&self) -> &[Cap] {
        &self.caps
    }

    pub fn play(&mut self, played: Move) {
        for cap in self.caps.iter_mut().filter(|cap| cap.on_board) {
            if cap.square == played.from {
                cap.square = played.to;
                cap.piece.king |= played.crowns;
            } else if played.captured.contains(cap.square) {
                cap.on_board = false;
            }
        }
        self.position = self.position.after(played);
    }

    /// Jumps to any position on the same board, disturbing as few caps as it can.
    pub fn show(&mut self, position: Position) {
        self.position = position;
        let mut placed = vec![false; self.caps.len()];
        let mut vacant = position.occupied();
        // First caps that are already in place, then those that can slide, then any other.
        for (was_on_board, in_place) in [(true, true), (false, true), (true, false), (false, false)]
        {
            for (cap, placed) in self.caps.iter_mut().zip(&mut placed) {
                let mut squares = vacant & position.pieces(cap.piece.side);
                if in_place {
                    squares &= cap.square.into();
                }
                let Some(square) = squares.next() else { continue };
                if !*placed && cap.on_board == was_on_board {
                    *placed = true;
                    cap.square = square;
                    cap.piece.king = position.kings().contains(square);
                    vacant ^= square.into();
                }
            }
        }
        for (cap, placed) in self.caps.iter_mut().zip(placed) {
            cap.on_board = placed;
        }
    }

    /// The pieces jumped by a piece that has followed `path`.
    pub fn jumped_along(&self, path: &[Square]) -> Bitboard {
        let passed = path.windows(2).flat_map(|hop| Bitboard::between(hop[0], hop[1]));
        passed.collect::<Bitboard>() & self.position.theirs()
    }
}
