//! Past the horizon, only captures are followed.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::{MAX_PLY, Node, Search, Stopped};
use crate::{hash, score::WIN};

impl Search<'_> {
    #[simd]
    pub(super) fn quiesce<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.count_node()?;
        let position = &node.position;
        let key = hash::key(position);
        let can_step = position.can_step();
        let can_capture =
            position.can_capture(self.rules) && !(can_step && self.sight.misses_captures(key));
        let mut best = node.ply as i32 - WIN;
        if !can_step && !can_capture {
            return Ok(best);
        }
        if self.is_drawn(node, key) {
            return Ok(0);
        }
        if let Some(value) = self.look_up(node) {
            return Ok(value);
        }
        if !can_capture || node.ply >= MAX_PLY {
            return Ok(self.estimate(simd, node, key));
        }
        // Where capturing is optional, a side may decline the jump.
        if can_step && !self.rules.compulsory {
            best = self.estimate(simd, node, key);
            if best >= beta {
                return Ok(best);
            }
        }

        let start = self.moves.len();
        position.push_captures(self.rules, &mut self.moves);
        self.rank_moves(position, start, None);
        while let Some((_, capture)) = self.next_move(start) {
            alpha = alpha.max(best);
            best = best.max(-self.quiesce(simd, &node.after(capture), -beta, -alpha)?);
            if best >= beta {
                break;
            }
        }
        self.moves.truncate(start);
        Ok(best)
    }
}
