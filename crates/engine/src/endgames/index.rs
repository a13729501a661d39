//! The index of a position in the tables. The board is turned so that each side moves up it.

use crowncap_rules::{Bitboard, Board, Position, Side, Square};

use super::MAX_TABLE_PIECES;

/// One more than the most pieces of a kind that a side can have.
const COUNTS: usize = MAX_TABLE_PIECES as usize;

const fn choose(n: usize, k: usize) -> usize {
    match k {
        0 => 1,
        _ => choose(n.saturating_sub(1), k - 1) * n / k,
    }
}

/// Combinatorial ranks of sets of squares, for one board size.
pub struct Indexer {
    /// What the nth lowest square of a set adds to its rank.
    ranks: [[u16; u64::BITS as usize]; COUNTS],
    /// The number of sets of each size. A man never stands on its far row.
    men_set_counts: [usize; COUNTS],
    king_set_counts: [usize; COUNTS],
}

impl Indexer {
    pub fn of(board: Board) -> &'static Self {
        match board {
            Board::Eight => const { &Self::new(Board::Eight) },
            Board::Ten | Board::TenMirrored => const { &Self::new(Board::Ten) },
        }
    }

    const fn new(board: Board) -> Self {
        let square_count = board.square_count() as usize;
        let mut indexer =
            Self { ranks: [[0; _]; _], men_set_counts: [0; _], king_set_counts: [0; _] };
        let mut size = 0;
        while size < COUNTS {
            indexer.men_set_counts[size] = choose(square_count - board.size() as usize / 2, size);
            indexer.king_set_counts[size] = choose(square_count, size);
            let mut index = 0;
            while index < Square::INDICES {
                let below = (board.squares().0 & ((1 << index) - 1)).count_ones();
                // A side has fewer than `COUNTS` pieces, so the last row is never read.
                indexer.ranks[size][index] = choose(below as usize, size + 1) as u16;
                index += 1;
            }
            size += 1;
        }
        indexer
    }

    /// The index of `squares` in the [`list_sets`] of its size.
    #[inline(always)]
    pub fn rank(&self, squares: Bitboard) -> usize {
        let mut rank = 0;
        for (ranks, square) in self.ranks.iter().zip(squares) {
            rank += usize::from(ranks[square.index() % ranks.len()]);
        }
        rank
    }

    /// The number of indices of `material`. Some have two pieces on a square, and so no position.
    pub fn count_indices(&self, material: Material) -> usize {
        material.0.iter().map(|&force| self.count_placements(force)).product()
    }

    /// The material of `position`, and its index among all positions with that material.
    #[inline(always)]
    pub fn locate(&self, position: &Position) -> (Material, usize) {
        let (us, high) = self.locate_side(position, position.turn());
        let (them, low) = self.locate_side(position, !position.turn());
        (Material([us, them]), high * self.count_placements(them) + low)
    }

    #[inline(always)]
    fn count_placements(&self, force: Force) -> usize {
        self.men_set_counts[force.men] * self.king_set_counts[force.kings]
    }

    #[inline(always)]
    fn locate_side(&self, position: &Position, side: Side) -> (Force, usize) {
        let orient =
            |squares: Bitboard| if side == Side::Cream { squares } else { squares.turned() };
        let pieces = position.pieces(side);
        let (men, kings) = (orient(pieces & !position.kings()), orient(pieces & position.kings()));
        let force = Force { men: men.len() as usize, kings: kings.len() as usize };
        (force, self.rank(men) * self.king_set_counts[force.kings] + self.rank(kings))
    }
}

/// Every set of `count` of the squares `among`, in ascending order of their bits.
pub fn list_sets(among: Bitboard, count: usize) -> Vec<Bitboard> {
    let Some(fewer) = count.checked_sub(1) else { return vec![Bitboard::EMPTY] };
    let with_highest = |top: Square| {
        let top = Bitboard::from(top);
        list_sets(among & Bitboard(top.0 - 1), fewer).into_iter().map(move |rest| rest | top)
    };
    among.flat_map(with_highest).collect()
}

/// How many men and kings a side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Force {
    pub men: usize,
    pub kings: usize,
}

/// The side to move's force, and then the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material(pub [Force; 2]);

impl Material {
    pub const SLOTS: usize = COUNTS.pow(4);

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0.iter().fold(0, |slot, force| (slot * COUNTS + force.men) * COUNTS + force.kings)
    }
}
