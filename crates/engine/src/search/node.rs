//! The search of one position inside the tree.

use crowncap_rules::Move;
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::{
    MAX_PLY, Node, Search, Stopped,
    selective::Prospects,
    table::{Bound, Finding},
};
use crate::{
    Score, hash,
    score::{MAX_ESTIMATE, WIN},
};

impl Search<'_> {
    /// The value of `node` if it lies between `alpha` and `beta`, and otherwise a bound on it.
    #[simd]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let (position, ply) = (&node.position, node.ply);
        let principal = beta - alpha > 1;
        self.lines[ply].clear();
        let can_capture = position.can_capture(self.rules);
        // Threat extension: at the horizon, a side with a piece hanging gets a move to save it.
        let extended = depth == 0
            && self.sight.selective
            && !can_capture
            && position.passed().can_capture(self.rules);
        if (depth <= 0 && !extended) || ply >= MAX_PLY {
            return self.quiesce(simd, node, alpha, beta);
        }
        self.count_node()?;
        let (key, can_step) = (hash::key(position), position.can_step());
        let lost = ply as i32 - WIN;
        if !can_step && !can_capture {
            return Ok(lost);
        }
        if self.is_drawn(node, key) {
            return Ok(0);
        }
        if let Some(value) = self.look_up(node) {
            return Ok(value);
        }
        // No line from here beats a win that is already nearer.
        if alpha >= -lost - 1 {
            return Ok(alpha);
        }

        let start = self.moves.len();
        let captures = can_capture && !(can_step && self.sight.misses_captures(key));
        let must_capture = captures && self.rules.compulsory;
        if captures {
            position.push_captures(self.rules, &mut self.moves);
        }
        // A forced capture costs no depth, so exchanges are seen through.
        if must_capture && let [forced] = self.moves[start..] {
            self.moves.pop();
            let value = -self.search(simd, &node.after(forced), depth, -beta, -alpha)?;
            if principal {
                self.extend_line(ply, forced);
            }
            return Ok(value);
        }

        let table_key = node.get_table_key(key);
        let known = self.memory.table.find(table_key, ply);
        let mut prospects = Prospects { depth, principal, estimate: None };
        if !principal {
            let mut settled = known
                .filter(|known| known.depth >= depth && known.settles(alpha, beta))
                .filter(|known| self.is_clear_of_move_count(node, known))
                .map(|known| known.value);
            if settled.is_none() && self.sight.selective && beta.abs() < MAX_ESTIMATE {
                if !must_capture {
                    prospects.estimate = Some(self.estimate(simd, node, key));
                }
                settled = self.prune(simd, node, &prospects, known, beta)?;
            }
            if let Some(value) = settled {
                self.moves.truncate(start);
                return Ok(value);
            }
        }

        if !must_capture {
            position.push_steps(self.rules, &mut self.moves);
        }
        let mut best_place = known.and_then(|known| known.best);
        self.rank_moves(position, start, best_place);
        let (mut best, mut bound, mut tried) = (lost, Bound::AtMost, 0);
        while let Some((place, played)) = self.next_move(start) {
            let child = node.after(played);
            // Principal variation search: later moves need only be shown to be no better.
            let (mut value, mut unsure) = (alpha, true);
            if tried > 0 {
                let history_score = self.memory.history.get_score(position, played);
                let reduction = self.reduction(&prospects, &child, tried, history_score, alpha);
                value = -self.search(simd, &child, depth - 1 - reduction, -alpha - 1, -alpha)?;
                unsure = value > alpha && (reduction > 0 || value < beta);
            }
            if unsure {
                value = -self.search(simd, &child, depth - 1, -beta, -alpha)?;
            }
            tried += 1;
            best = best.max(value);
            if value > alpha {
                (alpha, bound, best_place) = (value, Bound::Exact, Some(place));
                if principal {
                    self.extend_line(ply, played);
                }
                if value >= beta {
                    bound = Bound::AtLeast;
                    self.learn_order(position, start, place, depth);
                    break;
                }
            }
        }
        self.moves.truncate(start);
        self.memory.table.store(
            table_key,
            ply,
            Finding { value: best, bound, depth, best: best_place },
        );
        Ok(best)
    }

    /// The table does not know the move count, so it is not trusted where the count may matter.
    #[inline(always)]
    fn is_clear_of_move_count(&self, node: &Node, known: &Finding) -> bool {
        let plies_ahead =
            Score(known.value).plies_to_proof().map_or(8, |plies| plies - node.ply as i32);
        node.quiet == 0 || node.quiet + plies_ahead <= self.draw_plies
    }

    fn extend_line(&mut self, ply: usize, played: Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(played);
    }
}
