//! Successors and move counts for many positions in a row, as perft needs them.

use super::{
    each_direction,
    jumps::Jumps,
    men_steps,
    sink::{Count, List, Store},
};
use crate::{Bitboard, Direction, Move, Position, Rules};

/// Keeps the position after each move in place of the move.
struct Successors<'a> {
    parent: Position,
    positions: &'a mut Vec<Position>,
    /// Moves that have yet to be added.
    walked: &'a mut Vec<Move>,
}

impl Store for Successors<'_> {
    #[inline(always)]
    fn add(&mut self, found: Move) {
        self.positions.push(self.parent.after(found));
    }

    #[inline(always)]
    fn list(&mut self) -> &mut Vec<Move> {
        self.walked
    }
}

impl Position {
    /// Appends the position after each legal move, in no fixed order. `scratch` must be empty, and
    /// is left so.
    #[inline(always)]
    pub(crate) fn push_successors(
        &self,
        rules: Rules,
        positions: &mut Vec<Self>,
        scratch: &mut Vec<Move>,
    ) {
        let mut successors = Successors { parent: *self, positions, walked: scratch };
        self.generate(rules, &mut List::new(self, &mut successors));
        while let Some(walked) = successors.walked.pop() {
            successors.add(walked);
        }
    }

    /// How many legal moves there are, and whether that count holds. It cannot where
    /// the mover has a king or a capture of more than `HOPS` pieces, which is 1 or 2.
    ///
    /// There is no branch, so the compiler runs a loop over this on several positions at once.
    #[inline(always)]
    pub(crate) fn count_plain_moves<const HOPS: u8>(&self, rules: Rules) -> (u64, bool) {
        let jumps = Jumps::of_men(self, rules, HOPS > 1);
        let (mut none, mut unused) = (Vec::new(), Vec::new());
        let (mut captures, mut steps) = (Count::new(&mut none), Count::new(&mut unused));
        let too_long = if HOPS == 1 {
            jumps.singles(&mut captures);
            jumps.unusual()
        } else {
            let (walkers, longest) = jumps.walkers();
            jumps.short_chains(Bitboard::EMPTY, longest, &mut captures);
            walkers
        };
        men_steps(self.ours(), self.turn(), self.empty(), &mut steps);
        let (captures, steps) = (captures.finish(), steps.finish());
        let count = if rules.compulsory && captures > 0 { captures } else { captures + steps };
        (count, (too_long | (self.ours() & self.kings())).is_empty())
    }

    /// The same for a position with flying kings. The count holds where there is no capture.
    #[inline(always)]
    pub(crate) fn count_flying_steps(&self, rules: Rules) -> (u64, bool) {
        let (kings, empty) = (self.ours() & self.kings(), self.empty());
        let mut unused = Vec::new();
        let mut steps = Count::new(&mut unused);
        men_steps(self.ours() ^ kings, self.turn(), empty, &mut steps);
        let (mut count, mut landings) = (steps.finish(), Jumps::new(self, rules).landings());
        each_direction!(direction => {
            // Kings block one another, so no two reach the same square in one direction.
            let reach = fill(kings, direction, empty);
            count += u64::from((reach ^ kings).len());
            landings |= (reach.step(direction) & self.theirs()).step(direction);
        });
        (count, (landings & empty).is_empty())
    }
}

/// `squares` with their [`Bitboard::slide`], by doubling steps (Kogge-Stone) instead of a loop.
#[inline(always)]
fn fill(mut squares: Bitboard, direction: Direction, mut open: Bitboard) -> Bitboard {
    for distance in [1, 2, 4, 8] {
        let advance = |set: Bitboard| (0..distance).fold(set, |set, _| set.step(direction));
        squares |= open & advance(squares);
        open &= advance(open);
    }
    squares
}
