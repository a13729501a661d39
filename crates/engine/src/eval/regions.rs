//! The sets of squares that the hand-written evaluation counts pieces on, for each board size.

use crowncap_rules::{Bitboard, Board};

/// Each set is for a side that moves up the board.
pub struct Regions {
    pub centre: Bitboard,
    pub sides: Bitboard,
    pub rim: Bitboard,
    pub left: Bitboard,
    /// The back row, but for the corner man, which guards little.
    pub guards: Bitboard,
    /// The back-row men that together keep enemy men from crowning.
    pub bridge: Bitboard,
    pub double_corners: Bitboard,
    /// The three ranks before the far row.
    pub approach: Bitboard,
    /// A man's rank is the sum of the powers of two of the sets that hold it.
    pub rank_bits: [Bitboard; 4],
}

impl Regions {
    #[inline(always)]
    pub fn of(board: Board) -> &'static Self {
        match board {
            Board::Eight => const { &Self::new(Board::Eight) },
            Board::Ten | Board::TenMirrored => const { &Self::new(Board::Ten) },
        }
    }

    const fn new(board: Board) -> Self {
        let (size, last) = (board.size(), board.size() - 1);
        /// The squares for which `$test` holds of `$file` and `$rank`.
        macro_rules! squares {
            (|$file:ident, $rank:ident| $test:expr) => {{
                let (mut bits, mut cell) = (0, 0);
                while cell < size * size {
                    let ($file, $rank) = (cell % size, cell / size);
                    if let (Some(square), true) = (board.square_at($file, $rank), $test) {
                        bits |= 1 << square.index();
                    }
                    cell += 1;
                }
                Bitboard(bits)
            }};
        }
        Self {
            centre: squares!(|file, rank| file >= 2
                && file <= last - 2
                && rank >= 2
                && rank <= last - 2),
            sides: squares!(|file, _rank| file % last == 0),
            rim: squares!(|file, rank| file % last == 0 || rank % last == 0),
            left: squares!(|file, _rank| file < size / 2),
            guards: squares!(|file, rank| rank == 0 && file > 0),
            bridge: squares!(|file, rank| rank == 0 && (file % 4 == 2 || size == 10 && file == 4)),
            double_corners: squares!(|file, rank| file.abs_diff(rank) == last - 1),
            approach: board.ranks(size - 4, 3),
            rank_bits: [
                squares!(|_file, rank| rank & 1 != 0),
                squares!(|_file, rank| rank & 2 != 0),
                squares!(|_file, rank| rank & 4 != 0),
                squares!(|_file, rank| rank & 8 != 0),
            ],
        }
    }
}
