//! Which lines are looked at less deeply, or not at all.

use fearless_simd::Simd;

use super::{
    Node, Search, Stopped, history,
    table::{Bound, Finding},
};
use crate::score::MAX_ESTIMATE;

/// ProbCut applies from this depth on.
const PROBE_DEPTH: i32 = 3;
/// The probe must find a lead of this much for every two plies.
const PROBE_LEAD: i32 = 11;

/// The reduction on the principal variation, in hundredths of a ply.
const PRINCIPAL_REDUCTION: i32 = -80;
/// 64 ln(n).
const LOGS: [u8; 32] = [
    0, 0, 44, 70, 89, 103, 115, 125, 133, 141, 147, 153, 159, 164, 169, 173, 177, 181, 185, 188,
    192, 195, 198, 201, 203, 206, 209, 211, 213, 216, 218, 220,
];

/// What is known of a position before its moves are searched.
pub(super) struct Prospects {
    pub depth: i32,
    pub principal: bool,
    /// Taken only off the principal line, and where no capture must be made.
    pub estimate: Option<i32>,
}

impl Search<'_> {
    /// A value of at least `beta`, if `node` is so good that a full search would hardly differ.
    #[inline(always)]
    pub(super) fn prune<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        &Prospects { depth, estimate, .. }: &Prospects,
        known: Option<Finding>,
        beta: i32,
    ) -> Result<Option<i32>, Stopped> {
        // Reverse futility: near the horizon, a safe lead with nothing hanging will not be lost.
        if let Some(estimate) = estimate
            && depth <= self.tuning.futility_depth
            && estimate >= beta + self.tuning.futility_margin + self.tuning.futility_per_ply * depth
            && !node.position.passed().can_capture(self.rules)
        {
            return Ok(Some((estimate + beta) / 2));
        }

        // ProbCut: a lead that a shallow search finds will outlast a deep one.
        if depth < PROBE_DEPTH
            || estimate.is_some_and(|estimate| estimate < beta + self.tuning.probe_margin)
        {
            return Ok(None);
        }
        let (lead, shallow) = (PROBE_LEAD * depth / 2, depth * self.tuning.probe_percent / 100);
        let bar = beta + lead;
        if known
            .is_some_and(|it| it.depth >= shallow && it.value < bar && it.bound != Bound::AtLeast)
        {
            return Ok(None);
        }
        let value = self.search(simd, node, shallow, bar - 1, bar)?;
        Ok((value >= bar).then_some(if value < MAX_ESTIMATE { value - lead } else { value }))
    }

    /// Late move reduction: how many plies shallower the first look at `child` is, when `tried`
    /// moves have come before it.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        parent: &Prospects,
        child: &Node,
        tried: usize,
        history_score: i32,
        alpha: i32,
    ) -> i32 {
        if parent.depth < 2 || !self.sight.selective {
            return 0;
        }
        let log = |n: usize| i32::from(LOGS[n.min(LOGS.len() - 1)]);
        let deficit = parent.estimate.map_or(0, |estimate| (alpha - estimate).clamp(-100, 100));
        let hundredths = self.tuning.base_reduction
            + self.tuning.lateness_reduction * log(parent.depth as usize) * log(tried + 1)
                / (64 * 64)
            + PRINCIPAL_REDUCTION * i32::from(parent.principal)
            + self.tuning.sacrifice_reduction * i32::from(child.position.can_capture(self.rules))
            + self.tuning.deficit_reduction * deficit / 100
            + self.tuning.history_reduction * history_score / history::LIMIT;
        (hundredths / 100).clamp(0, parent.depth - 1)
    }
}
