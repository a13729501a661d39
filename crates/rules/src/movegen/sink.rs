//! Where generated moves go: into a list, or only into a count.

use std::hint::select_unpredictable;

use crate::{Bitboard, Direction, Move, Position, Square};

pub(super) trait Sink {
    /// One man's step for each square of each set, arriving in that set's direction.
    fn men_steps(&mut self, to: [(Bitboard, Direction); 2]);
    /// One king's step for each square of `to`, from the square `offset` before it.
    fn king_steps(&mut self, to: Bitboard, offset: i8);
    /// One capture for each square of `from`, of an adjacent piece at each of the `hops`.
    fn jumps<const N: usize>(&mut self, from: Bitboard, hops: [Direction; N]);
    /// The list that takes the captures which must be compared with one another.
    fn list(&mut self) -> &mut Vec<Move>;
}

/// What a [`List`] adds its moves to.
pub(super) trait Store {
    fn add(&mut self, found: Move);
    /// See [`Sink::list`].
    fn list(&mut self) -> &mut Vec<Move>;
}

impl Store for Vec<Move> {
    #[inline(always)]
    fn add(&mut self, found: Move) {
        self.push(found);
    }

    #[inline(always)]
    fn list(&mut self) -> &mut Vec<Move> {
        self
    }
}

pub(super) struct List<'a, S> {
    moves: &'a mut S,
    kings: Bitboard,
    far_row: Bitboard,
}

impl<'a, S> List<'a, S> {
    #[inline(always)]
    pub(super) fn new(position: &Position, moves: &'a mut S) -> Self {
        Self { moves, kings: position.kings(), far_row: position.board().far_row(position.turn()) }
    }
}

#[inline(always)]
fn shifted(square: Square, offset: i8) -> Square {
    Square::from_index((square.index() as u8).wrapping_add_signed(offset))
}

impl<S: Store> Sink for List<'_, S> {
    /// Both sets share one loop, because the end of each loop is a mispredicted branch.
    #[inline(always)]
    fn men_steps(
        &mut self,
        [(mut first, one_way), (mut second, other_way)]: [(Bitboard, Direction); 2],
    ) {
        for _ in 0..first.len() + second.len() {
            let in_first = first.has_any();
            let (set, way) = select_unpredictable(in_first, (first, one_way), (second, other_way));
            let to = Square::from_index(set.0.trailing_zeros() as u8);
            let rest = Bitboard(set.0 & set.0.wrapping_sub(1));
            (first, second) = select_unpredictable(in_first, (rest, second), (first, rest));
            let from = shifted(to, -way.offset());
            let crowns = self.far_row.contains(to);
            self.moves.add(Move { from, to, captured: Bitboard::EMPTY, crowns });
        }
    }

    #[inline(always)]
    fn king_steps(&mut self, to: Bitboard, offset: i8) {
        for to in to {
            let from = shifted(to, -offset);
            self.moves.add(Move { from, to, captured: Bitboard::EMPTY, crowns: false });
        }
    }

    #[inline(always)]
    fn jumps<const N: usize>(&mut self, from: Bitboard, hops: [Direction; N]) {
        for from in from {
            let (mut to, mut captured) = (from, Bitboard::EMPTY);
            for hop in hops {
                captured |= Bitboard::from(to).step(hop);
                to = shifted(to, 2 * hop.offset());
            }
            let crowns = !self.kings.contains(from) & self.far_row.contains(to);
            self.moves.add(Move { from, to, captured, crowns });
        }
    }

    #[inline(always)]
    fn list(&mut self) -> &mut Vec<Move> {
        self.moves.list()
    }
}

pub(super) struct Count<'a> {
    scratch: &'a mut Vec<Move>,
    scratch_start: usize,
    /// As wide as a bitboard, so that a vector of counts needs no narrowing.
    count: u64,
}

impl<'a> Count<'a> {
    #[inline(always)]
    pub(super) fn new(scratch: &'a mut Vec<Move>) -> Self {
        Self { scratch_start: scratch.len(), scratch, count: 0 }
    }

    #[inline(always)]
    pub(super) fn finish(self) -> u64 {
        let listed = self.scratch.len() - self.scratch_start;
        self.scratch.truncate(self.scratch_start);
        self.count + listed as u64
    }
}

impl Sink for Count<'_> {
    #[inline(always)]
    fn men_steps(&mut self, [(first, _), (second, _)]: [(Bitboard, Direction); 2]) {
        self.count += u64::from(first.len()) + u64::from(second.len());
    }

    #[inline(always)]
    fn king_steps(&mut self, to: Bitboard, _: i8) {
        self.count += u64::from(to.len());
    }

    #[inline(always)]
    fn jumps<const N: usize>(&mut self, from: Bitboard, _: [Direction; N]) {
        self.count += u64::from(from.len());
    }

    #[inline(always)]
    fn list(&mut self) -> &mut Vec<Move> {
        self.scratch
    }
}
