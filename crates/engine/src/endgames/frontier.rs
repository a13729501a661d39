//! Results of the positions in which several draw counts compete.
//!
//! In `russian` and `brazilian`, a man's move restarts the count of kings' moves but not the
//! material count, and the long diagonal has a count of its own. The way to win that needs least
//! of one count can need too much of another, so a position holds every Pareto-optimal way.

use std::{array, collections::BTreeMap, ops::Index};

use crowncap_rules::{Countdown, EndgameCounts, Move, Position};

use super::{Endgames, Verdict, formation::Formation};

/// Plies of the count of kings' moves, of a lone king's count and of the material count.
pub type Plies = [u8; 3];

/// The plies left of a count that is not running.
const UNLIMITED: u8 = u8::MAX;

#[inline(always)]
pub fn get_plies_left(quiet_plies_left: i32, counts: EndgameCounts) -> Plies {
    let get_left = |countdown: Option<Countdown>| countdown.map_or(UNLIMITED, |it| it.plies_left);
    [quiet_plies_left.max(0) as u8, get_left(counts.lone_king), get_left(counts.material)]
}

fn is_within(required: Plies, available: Plies) -> bool {
    required.into_iter().zip(available).all(|(required, available)| required <= available)
}

/// A position is decisive if any one of `requirements` is within the plies left.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frontier {
    /// Whether it is the side to move that wins.
    is_win: bool,
    /// In ascending order. None is within another.
    requirements: Vec<Plies>,
}

impl Frontier {
    /// The distance is to the next capture or man's move.
    pub fn get_verdict(&self, plies_left: Plies) -> Verdict {
        match self.requirements.iter().find(|&&required| is_within(required, plies_left)) {
            Some(&[quiet, ..]) if self.is_win => Verdict::Win(quiet.into()),
            Some(&[quiet, ..]) => Verdict::Loss(quiet.into()),
            None => Verdict::Draw,
        }
    }

    fn insert(&mut self, required: Plies) {
        if !self.requirements.iter().any(|&other| is_within(other, required)) {
            self.requirements.retain(|&other| !is_within(required, other));
            let index = self.requirements.partition_point(|&other| other < required);
            self.requirements.insert(index, required);
        }
    }
}

pub type FrontierId = u16;

/// The empty frontier.
pub const DRAW_ID: FrontierId = 0;

/// The distinct frontiers, of which millions of positions share a few thousand.
pub struct FrontierPool {
    frontiers: Vec<Frontier>,
    ids: BTreeMap<Frontier, FrontierId>,
}

impl FrontierPool {
    pub fn new() -> Self {
        Self { frontiers: vec![Frontier::default()], ids: BTreeMap::new() }
    }

    /// Returns `None` if `frontier` is new and every id is in use.
    fn intern(&mut self, frontier: &Frontier) -> Option<FrontierId> {
        if let Some(&id) = self.ids.get(frontier) {
            return Some(id);
        }
        let id = FrontierId::try_from(self.frontiers.len()).ok()?;
        self.frontiers.push(frontier.clone());
        self.ids.insert(frontier.clone(), id);
        Some(id)
    }
}

impl Index<FrontierId> for FrontierPool {
    type Output = Frontier;

    fn index(&self, id: FrontierId) -> &Frontier {
        &self.frontiers[usize::from(id)]
    }
}

/// Buffers for [`Endgames::derive_frontier`], which leaves its result in `frontier`.
#[derive(Default)]
struct Scratch {
    moves: Vec<Move>,
    frontier: Frontier,
    earlier_requirements: Vec<Plies>,
}

impl Endgames {
    /// The frontiers of `formation` by index, as the least fixed point of `derive_frontier`.
    ///
    /// `verdicts` are by the count of kings' moves alone, so the other counts can only turn them
    /// into draws. `decisive_indices` lists those that are not draws, nearest first.
    pub(super) fn solve_frontiers(
        &mut self,
        formation: &Formation,
        verdicts: &[i8],
        decisive_indices: &[u32],
    ) -> Vec<FrontierId> {
        let (mut ids, mut scratch) = (vec![DRAW_ID; verdicts.len()], Scratch::default());
        let mut is_stale = vec![true; verdicts.len()];
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for index in decisive_indices.iter().map(|&index| index as usize) {
                if !std::mem::take(&mut is_stale[index]) {
                    continue;
                }
                let Some(position) = formation.get_position(index) else { continue };
                scratch.frontier.is_win = verdicts[index] > 0;
                self.derive_frontier(formation, &ids, &position, &mut scratch);
                let frontier = &scratch.frontier;
                if frontier.requirements != self.frontiers[ids[index]].requirements
                    && let Some(id) = self.frontiers.intern(frontier)
                {
                    (ids[index], has_changed) = (id, true);
                    let mover = position.passed();
                    scratch.moves.clear();
                    mover.push_steps(self.rule_set.rules(), &mut scratch.moves);
                    let get_parent_index = formation.get_step_indexer(&mover);
                    for &step in scratch.moves.iter().filter(|&&step| !mover.is_progress(step)) {
                        is_stale[get_parent_index(step)] = true;
                    }
                }
            }
        }
        ids
    }

    /// A win needs one move's requirement, and a loss needs one of every move's.
    fn derive_frontier(
        &self,
        formation: &Formation,
        ids: &[FrontierId],
        position: &Position,
        Scratch { moves, frontier, earlier_requirements }: &mut Scratch,
    ) {
        let (counts, is_win) = (self.start_counts(position), frontier.is_win);
        let plies_left = get_plies_left(self.draw_plies, counts);
        // What any move requires: that no count has expired before it.
        let minimum = plies_left.map(|left| u8::from(left != UNLIMITED));
        frontier.requirements.clear();
        if !is_win {
            frontier.insert([0; 3]);
        }
        moves.clear();
        position.push_moves(self.rule_set.rules(), moves);
        for &played in &*moves {
            let (child, is_progress) = (position.after(played), position.is_progress(played));
            let child_requirements: &[Plies] = if played.is_capture() {
                // A capture restarts every count.
                match self.read_verdict(&child, 0, self.start_counts(&child)) {
                    Verdict::Loss(_) if is_win => return frontier.insert(minimum),
                    Verdict::Win(_) if !is_win => &[[0; 3]],
                    _ => &[],
                }
            } else {
                let child_frontier = match is_progress {
                    true => self.read_frontier(&child),
                    false => &self.frontiers[ids[formation.get_index(&child)]],
                };
                if child_frontier.is_win == is_win { &[] } else { &child_frontier.requirements }
            };
            match child_requirements {
                [] if is_win => continue,
                [] => return frontier.requirements.clear(),
                _ => {}
            }
            let child_plies_left = get_plies_left(
                self.draw_plies - i32::from(!is_progress),
                self.advance_counts(counts, played, &child),
            );
            let requirements = (child_requirements.iter())
                .filter(|&&required| is_within(required, child_plies_left))
                .map(|required| -> Plies {
                    array::from_fn(|count| {
                        let is_carried = child_plies_left[count] == plies_left[count] - 1;
                        minimum[count] + if is_carried { required[count] } else { 0 }
                    })
                });
            if is_win {
                requirements.for_each(|required| frontier.insert(required));
                continue;
            }
            std::mem::swap(earlier_requirements, &mut frontier.requirements);
            frontier.requirements.clear();
            for required in requirements {
                for earlier in &*earlier_requirements {
                    frontier.insert(array::from_fn(|count| required[count].max(earlier[count])));
                }
            }
        }
    }
}
