//! A capture or a man's move can never be undone, so positions fall into formations, within which
//! only kings move. Each formation is solved after all those that it can lead to.

use std::sync::Arc;

use crowncap_rules::{Bitboard, Board, Move, Notation, Position, Setup, Side};

use super::index::{Force, Indexer, Material, list_sets};

/// Men on fixed squares, and every placement of some kings among them. Cream's come first.
pub struct Formation {
    board: Board,
    indexer: &'static Indexer,
    forces: [Force; 2],
    men: [Bitboard; 2],
    kings: Arc<[Vec<Bitboard>; 2]>,
}

impl Formation {
    /// The formations of up to `max_pieces` pieces whose forces satisfy `is_included` in either
    /// order: fewer pieces first, then fewer men, then men further forward.
    ///
    /// A formation and its colour-reversed twin share their indices, so only one is listed.
    pub fn list_all(
        board: Board,
        max_pieces: u32,
        is_included: &dyn Fn([Force; 2]) -> bool,
    ) -> impl Iterator<Item = Self> + Send + use<> {
        let most = max_pieces as usize;
        let forces =
            (1..most).flat_map(|all| (0..=all).map(move |men| Force { men, kings: all - men }));
        let mut pairs: Vec<_> = (forces.clone())
            .flat_map(|cream| {
                forces.clone().filter(move |&red| red <= cream).map(move |red| [cream, red])
            })
            .filter(|&[cream, red]| is_included([cream, red]) || is_included([red, cream]))
            .map(|[cream, red]| {
                (cream.men + red.men + cream.kings + red.kings, cream.men + red.men, [cream, red])
            })
            .filter(|&(pieces, ..)| pieces <= most)
            .collect();
        pairs.sort_unstable();
        pairs.into_iter().flat_map(move |(.., forces)| Self::list_with(board, forces))
    }

    fn list_with(board: Board, forces: [Force; 2]) -> impl Iterator<Item = Self> + Send {
        let kings = Arc::new(forces.map(|force| list_sets(board.squares(), force.kings)));
        let men_squares = board.squares() & !board.far_row(Side::Cream);
        let [cream_men, red_men] = forces.map(|force| list_sets(men_squares, force.men));
        let indexer = Indexer::of(board);
        cream_men.into_iter().rev().flat_map(move |cream| {
            let kings = Arc::clone(&kings);
            (red_men.clone().into_iter().rev())
                .filter(move |red| {
                    (forces[0] != forces[1] || red.0 <= cream.0)
                        && (red.turned() & cream).is_empty()
                })
                .map(move |red| Self {
                    board,
                    indexer,
                    forces,
                    men: [cream, red.turned()],
                    kings: Arc::clone(&kings),
                })
        })
    }

    pub fn count_pieces(&self) -> u32 {
        self.forces.iter().map(|force| (force.men + force.kings) as u32).sum()
    }

    /// The material with Cream to move, and with Red.
    pub fn list_materials(&self) -> [Material; 2] {
        let [cream, red] = self.forces;
        [Material([cream, red]), Material([red, cream])]
    }

    pub fn count_indices(&self) -> usize {
        2 * self.kings[0].len() * self.kings[1].len()
    }

    #[inline(always)]
    pub fn get_index(&self, position: &Position) -> usize {
        let cream = self.indexer.rank(position.pieces(Side::Cream) & position.kings());
        let red = self.indexer.rank(position.pieces(Side::Red) & position.kings());
        2 * (cream * self.kings[1].len() + red) + position.turn() as usize
    }

    /// Maps a king's step in `position` to the index of the result with the same side to move.
    #[inline(always)]
    pub fn get_step_indexer(&self, position: &Position) -> impl Fn(Move) -> usize {
        let kings = position.ours() & position.kings();
        let stride = if position.turn() == Side::Cream { 2 * self.kings[1].len() } else { 2 };
        let base = self.get_index(position) - stride * self.indexer.rank(kings);
        let indexer = self.indexer;
        move |step| {
            base + stride
                * indexer.rank(kings ^ Bitboard::from(step.from) ^ Bitboard::from(step.to))
        }
    }

    /// The inverse of [`get_index`](Self::get_index), unless two pieces would share a square.
    #[inline(always)]
    pub fn get_position(&self, index: usize) -> Option<Position> {
        let [cream, red] = &*self.kings;
        // A 32-bit division is several times faster than a 64-bit one on many processors.
        let (placement, red_count) = (index as u32 / 2, red.len() as u32);
        let (cream, red) =
            (cream[(placement / red_count) as usize], red[(placement % red_count) as usize]);
        if ((self.men[0] | self.men[1]) & (cream | red) | cream & red).has_any() {
            return None;
        }
        let turn = Side::BOTH[index % 2];
        let setup =
            Setup { cream: self.men[0] | cream, red: self.men[1] | red, kings: cream | red, turn };
        setup.validate(Notation::Numeric(self.board)).ok()
    }
}
