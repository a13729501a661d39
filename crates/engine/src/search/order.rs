//! The order in which a position's moves are tried.

use crowncap_rules::{Move, Position};

use super::Search;

/// The promise of a move that has been searched.
const TRIED: i32 = i32::MIN;

impl Search<'_> {
    /// Readies the moves from `start` on for [`next_move`](Self::next_move).
    #[inline(always)]
    pub(super) fn rank_moves(&mut self, position: &Position, start: usize, first: Option<usize>) {
        // Unlike `extend`, a loop is inlined, and so gets the caller's instruction set.
        self.promise.resize(self.moves.len(), TRIED);
        for (promise, &played) in self.promise[start..].iter_mut().zip(&self.moves[start..]) {
            *promise = self.memory.history.promise(position, played);
        }
        if let Some(promise) = first.and_then(|place| self.promise.get_mut(start + place)) {
            *promise = i32::MAX;
        }
    }

    /// The most promising move not yet tried, with its place in the order of generation.
    #[inline(always)]
    pub(super) fn next_move(&mut self, start: usize) -> Option<(usize, Move)> {
        let promise = &mut self.promise[start..self.moves.len()];
        let (mut place, mut highest) = (0, TRIED);
        for (nth, &each) in promise.iter().enumerate() {
            if each > highest {
                (place, highest) = (nth, each);
            }
        }
        (highest != TRIED).then(|| {
            promise[place] = TRIED;
            (place, self.moves[start + place])
        })
    }

    /// Rewards the move that refuted the line, at the expense of those tried before it.
    #[inline(always)]
    pub(super) fn learn_order(
        &mut self,
        position: &Position,
        start: usize,
        best_place: usize,
        depth: i32,
    ) {
        let bonus = (16 * depth * depth + 150 * depth).min(2_500);
        for (place, &played) in self.moves[start..].iter().enumerate() {
            if self.promise[start + place] == TRIED {
                let bonus = if place == best_place { bonus } else { -bonus };
                self.memory.history.reward(position, played, bonus);
            }
        }
    }
}
