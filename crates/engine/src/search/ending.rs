//! Choosing a move when the present position is in the endgame tables.
//!
//! The tables keep the result safe, and the search picks among the moves that they allow. The
//! tables alone would give pieces away whenever that restarts the move count soonest.

use crowncap_rules::{Game, Move};

use super::{Node, STUCK_PLIES, Search};
use crate::endgames::{Endgames, Verdict};

impl Search<'_> {
    /// Keeps those of `moves` that are best by the tables.
    pub(super) fn keep_soundest(
        &self,
        tables: &Endgames,
        game: &Game,
        root: &Node,
        moves: &mut Vec<Move>,
    ) {
        // Any winning way will do at first, and then only the shortest. Distances fall at every
        // move of that, so no position can come up a third time on it.
        let hurry = root.quiet >= STUCK_PLIES || game.draw_warning().repeated;
        let merit = |&played: &Move| match tables.get_move_verdict(game, played) {
            Some(Verdict::Win(plies)) => (1, if hurry { -plies } else { 0 }),
            Some(Verdict::Loss(plies)) => (-1, plies),
            Some(Verdict::Draw) | None => (0, self.pitfalls(tables, &root.after(played))),
        };
        let best = moves.iter().map(merit).max();
        moves.retain(|played| Some(merit(played)) == best);
    }

    /// How many quarters of the replies to a drawing move would lose.
    fn pitfalls(&self, tables: &Endgames, node: &Node) -> i32 {
        // Nobody is fooled into declining a piece.
        if node.position.can_capture(self.rules) {
            return 0;
        }
        let replies = node.position.moves(self.rules);
        let children = replies.iter().map(|&reply| node.after(reply));
        let losing = children.filter(|child| {
            matches!(
                tables.verdict(&child.position, child.quiet, child.counts),
                Some(Verdict::Win(_))
            )
        });
        (4 * losing.count()).div_ceil(replies.len().max(1)) as i32
    }
}
