//! Retrograde analysis of one formation, under the one count that its distances measure.

use crowncap_rules::{EndgameCounts, Move, Position};

use super::{Endgames, Verdict, formation::Formation, frontier::DRAW_ID};

/// What is known of a position while its formation is being solved.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The best verdict among the moves that are resolved. It is final once the node is expanded.
    packed_verdict: i8,
    /// The king's steps that are not known to lose. Zero if the verdict cannot be a loss by them.
    open_step_count: u8,
    is_open: bool,
}

/// Buffers that one formation passes on to the next.
#[derive(Default)]
pub struct Scratch {
    nodes: Vec<Node>,
    moves: Vec<Move>,
    /// The indices of decisive positions, by distance.
    buckets: Vec<Vec<u32>>,
    /// The verdicts by index, which stay draws until their positions are expanded.
    verdicts: Vec<i8>,
    /// The indices of the expanded positions, nearest first.
    expansion_order: Vec<u32>,
}

impl Scratch {
    /// Queues the position at `index` if its `verdict` is decisive.
    #[inline(always)]
    fn push(buckets: &mut Vec<Vec<u32>>, index: usize, verdict: Verdict) {
        if let Verdict::Win(plies) | Verdict::Loss(plies) = verdict {
            if buckets.len() <= plies as usize {
                buckets.resize_with(plies as usize + 1, Vec::new);
            }
            buckets[plies as usize].push(index as u32);
        }
    }
}

impl Endgames {
    pub(super) fn solve(&mut self, formation: &Formation, scratch: &mut Scratch) {
        // Which counts run depends on the material alone, except for that of the long diagonal.
        let counts = self.initialise_nodes(formation, scratch);
        let max_distance = match counts {
            EndgameCounts { lone_king: Some(countdown), material: None } => {
                2 * i32::from(countdown.moves_left())
            }
            _ => self.draw_plies.min(Verdict::MAX_DISTANCE),
        };
        self.propagate_verdicts(formation, max_distance, scratch);
        let frontier_ids = (counts.material)
            .map(|_| self.solve_frontiers(formation, &scratch.verdicts, &scratch.expansion_order));

        for material in formation.list_materials() {
            let (slice, size) =
                (&mut self.slices[material.slot()], self.indexer.count_indices(material));
            match frontier_ids {
                Some(_) => slice.frontier_ids.resize(size, DRAW_ID),
                None => slice.packed_verdicts.resize(size, Verdict::Draw.pack()),
            }
        }
        for index in scratch.expansion_order.iter().map(|&index| index as usize) {
            let Some(position) = formation.get_position(index) else { continue };
            let (material, slice_index) = self.indexer.locate(&position);
            let slice = &mut self.slices[material.slot()];
            match &frontier_ids {
                Some(frontier_ids) => slice.frontier_ids[slice_index] = frontier_ids[index],
                None => slice.packed_verdicts[slice_index] = scratch.verdicts[index],
            }
        }
    }

    /// Resolves the moves that leave `formation`, and returns the counts of one of its positions.
    fn initialise_nodes(&self, formation: &Formation, scratch: &mut Scratch) -> EndgameCounts {
        let Scratch { nodes, moves, buckets, .. } = scratch;
        let mut counts = EndgameCounts::NONE;
        nodes.clear();
        nodes.resize(formation.count_indices(), Node::default());
        for (index, node) in nodes.iter_mut().enumerate() {
            let Some(position) = formation.get_position(index) else { continue };
            counts = self.start_counts(&position);
            moves.clear();
            position.push_moves(self.rule_set.rules(), moves);
            let (best, open_step_count) = self.resolve_exits(&position, counts, moves);
            let is_loss = matches!(best, Verdict::Loss(_));
            *node = Node {
                packed_verdict: best.pack(),
                open_step_count: if is_loss { open_step_count } else { 0 },
                is_open: open_step_count > 0,
            };
            if !(is_loss && node.is_open) {
                Scratch::push(buckets, index, best);
            }
        }
        counts
    }

    /// The best verdict among those of `moves` that leave the formation, and the count of the rest.
    #[inline(always)]
    fn resolve_exits(
        &self,
        position: &Position,
        counts: EndgameCounts,
        moves: &[Move],
    ) -> (Verdict, u8) {
        let (mut best, mut step_count) = (Verdict::Loss(0), 0);
        for &played in moves {
            if !position.is_progress(played) {
                step_count += 1;
                continue;
            }
            let child = position.after(played);
            let child_counts = self.advance_counts(counts, played, &child);
            let verdict = (self.read_verdict(&child, 0, child_counts))
                .back_up(self.is_distance_carried(counts, child_counts));
            if verdict == Verdict::Win(1) {
                return (verdict, 0);
            }
            if verdict.get_sort_key() > best.get_sort_key() {
                best = verdict;
            }
        }
        (best, step_count)
    }

    /// Expands the decisive positions in order of distance, backing each up along kings' steps.
    fn propagate_verdicts(&self, formation: &Formation, max_distance: i32, scratch: &mut Scratch) {
        let Scratch { nodes, moves, buckets, verdicts, expansion_order } = scratch;
        verdicts.clear();
        verdicts.resize(nodes.len(), Verdict::Draw.pack());
        expansion_order.clear();
        let mut distance = 0;
        while distance < buckets.len() {
            while let Some(index) = buckets[distance].pop() {
                let node = &mut nodes[index as usize];
                // A win is queued again when a shorter one is found.
                if verdicts[index as usize] != Verdict::Draw.pack() {
                    continue;
                }
                node.is_open = false;
                verdicts[index as usize] = node.packed_verdict;
                expansion_order.push(index);
                let backed_up = Verdict::unpack(node.packed_verdict).back_up(true);
                let position = formation.get_position(index as usize);
                let Some(mover) = position.map(|position| position.passed()) else { continue };
                if distance as i32 >= max_distance || (mover.ours() & mover.kings()).is_empty() {
                    continue;
                }
                // A king's step is its own reverse.
                moves.clear();
                mover.push_steps(self.rule_set.rules(), moves);
                let get_parent_index = formation.get_step_indexer(&mover);
                for &step in moves.iter().filter(|&&step| !mover.is_progress(step)) {
                    let parent_index = get_parent_index(step);
                    if let Some(verdict) = nodes[parent_index].resolve_step(backed_up) {
                        Scratch::push(buckets, parent_index, verdict);
                    }
                }
            }
            distance += 1;
        }
    }
}

impl Node {
    /// Records that a king's step has `verdict`, and returns the node's own if that decides it.
    #[inline(always)]
    fn resolve_step(&mut self, verdict: Verdict) -> Option<Verdict> {
        if !self.is_open {
            return None;
        }
        let is_win = matches!(verdict, Verdict::Win(_));
        if !is_win {
            self.open_step_count = self.open_step_count.checked_sub(1)?;
            if self.open_step_count > 0 {
                return None;
            }
        }
        self.is_open = false;
        if verdict.get_sort_key() > Verdict::unpack(self.packed_verdict).get_sort_key() {
            self.packed_verdict = verdict.pack();
        }
        Some(Verdict::unpack(self.packed_verdict))
    }
}
