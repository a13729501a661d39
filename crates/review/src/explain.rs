//! Finds the reason why a move is an error, or a good find.
//!
//! A reason states only what happens in the line that comes with it.

use crowncap_rules::{DrawReason, Game, Outcome, Route, Side, WinReason};

use crate::{
    Judgement, PrincipalVariation,
    exchange::count_safe_moves,
    judgement::NOT_WINNING,
    tactic::{Tactic, classify_tactic},
    trace::Trace,
};

/// A line that illustrates no effect is shown for about this many plies.
const DEFAULT_PLY_COUNT: usize = 6;
/// The end of the game is the preferred effect if it is at most this many plies away.
const MAX_PLIES_TO_OUTCOME: usize = 12;
/// A crowning or a cramp counts if the other line's is this many plies later. It is also the unit
/// by which a less tangible effect must come sooner to be chosen.
const MARGIN_PLY_COUNT: usize = 6;
/// A position with this many pieces or fewer is an ending.
const MAX_ENDING_PIECES: u32 = 8;
/// With fewer pieces than this, a lack of safe moves says nothing about a position.
const MIN_CRAMPED_PIECES: u32 = 3;

/// What one side achieves by the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Win(WinReason),
    Draw(DrawReason),
    Material(Tactic),
    /// It crowns a king, at a net cost of `given` pieces.
    Crowning {
        given: u32,
    },
    /// It reaches a proven win with `own_count` pieces against `opponent_count`.
    Ending {
        own_count: u32,
        opponent_count: u32,
    },
    /// Its opponent is to move, with at most one move that loses no material.
    Cramp {
        safe_move_count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent achieves this in the played line.
    Allows(Effect),
    /// The mover achieves this in the better line.
    Misses(Effect),
    /// Only the evaluations differ.
    Positional,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    /// The move that was played, and what it leads to.
    pub played_line: Vec<Route>,
    /// The better move, and what that leads to.
    pub better_line: Vec<Route>,
}

impl Explanation {
    /// The line that ends with the effect of the reason.
    pub fn get_reason_line(&self) -> &[Route] {
        match self.reason {
            Reason::Misses(_) => &self.better_line,
            Reason::Allows(_) | Reason::Positional => &self.played_line,
        }
    }
}

/// An effect, and the number of plies that show it.
type Finding = (Effect, usize);

/// A line, beside the `baseline` that the other move leads to, from the view of one side.
struct Comparison<'a> {
    line: &'a Trace,
    baseline: &'a Trace,
    side: Side,
    /// The search proved a win for `side` in `line`, and not in `baseline`.
    is_proven: bool,
}

impl Comparison<'_> {
    /// The end of the game, if it is better for `side` than the end of the baseline.
    fn find_outcome(&self, is_draw_gain: bool) -> Option<Finding> {
        let baseline_winner = self.baseline.outcome.map(Outcome::winner);
        let effect = match self.line.outcome? {
            outcome if Some(outcome.winner()) == baseline_winner => return None,
            Outcome::Win(winner, reason) if winner == self.side => Effect::Win(reason),
            Outcome::Draw(reason) if is_draw_gain => Effect::Draw(reason),
            _ => return None,
        };
        Some((effect, self.line.routes.len()))
    }

    fn find_material(&self) -> Option<Finding> {
        let first = self.line.find_lasting_gain(self.side)?;
        // Where both lines lose material, this one must lose more of it, or lose it sooner.
        let exceeds_baseline = |&end: &usize| {
            end >= first
                && self.line.get_gain(self.side, end)
                    > self.baseline.get_settled_gain(self.side, end + 1)
        };
        let end = self.line.list_quiet_points().find(exceeds_baseline)?;
        Some((Effect::Material(classify_tactic(self.line, self.side, end)), end))
    }

    fn find_crowning(&self) -> Option<Finding> {
        let crowning = self.line.find_crowning(self.side)?;
        let other = self.baseline.find_crowning(self.side);
        let end = self.line.list_quiet_points().find(|&point| point >= crowning)?;
        let given = (-self.line.get_gain(self.side, end)).max(0) as u32;
        let is_sooner = other.is_none_or(|other| other >= crowning + MARGIN_PLY_COUNT);
        (is_sooner && self.baseline.routes.len() >= crowning.min(DEFAULT_PLY_COUNT))
            .then_some((Effect::Crowning { given }, end))
    }

    fn find_ending(&self) -> Option<Finding> {
        let is_ending = |&end: &usize| {
            self.is_proven && self.line.positions[end].occupied().len() <= MAX_ENDING_PIECES
        };
        let end = self.line.list_quiet_points().find(is_ending)?;
        let [own_count, opponent_count] =
            [self.side, !self.side].map(|side| self.line.positions[end].pieces(side).len());
        (opponent_count > 0).then_some((Effect::Ending { own_count, opponent_count }, end))
    }

    fn find_cramp(&self) -> Option<Finding> {
        let (end, safe_move_count) = find_cramped_position(self.line, !self.side)?;
        let other = find_cramped_position(self.baseline, !self.side);
        let is_sooner = other.is_none_or(|(other_end, _)| other_end >= end + MARGIN_PLY_COUNT);
        is_sooner.then_some((Effect::Cramp { safe_move_count }, end))
    }

    /// Every effect of the line, each with its rank: the lowest makes the clearest reason.
    fn list_findings(&self, is_draw_gain: bool) -> impl Iterator<Item = (usize, Finding)> {
        let rank = |finding: Option<Finding>, penalty: usize| {
            finding.map(|finding @ (_, ply_count)| (ply_count + penalty, finding))
        };
        let outcome = self.find_outcome(is_draw_gain).map(|finding @ (_, ply_count)| {
            (if ply_count <= MAX_PLIES_TO_OUTCOME { 0 } else { ply_count }, finding)
        });
        [
            outcome,
            rank(self.find_material(), 0),
            rank(self.find_crowning(), MARGIN_PLY_COUNT),
            rank(self.find_ending(), 2 * MARGIN_PLY_COUNT),
            rank(self.find_cramp(), 3 * MARGIN_PLY_COUNT),
        ]
        .into_iter()
        .flatten()
    }
}

/// The first ply count at which `side` is to move, is not attacked, and has at most one safe move,
/// with the number that it has.
fn find_cramped_position(trace: &Trace, side: Side) -> Option<(usize, usize)> {
    trace.list_quiet_points().find_map(|end| {
        let position = &trace.positions[end];
        let is_candidate = position.turn() == side
            && position.ours().len() >= MIN_CRAMPED_PIECES
            && !position.can_capture(trace.rules)
            && !position.passed().can_capture(trace.rules);
        let safe_move_count = is_candidate.then(|| count_safe_moves(position, trace.rules, 2))?;
        (safe_move_count <= 1).then_some((end, safe_move_count))
    })
}

/// Explains the `judgement` of an error that was played in `game`.
pub fn explain(game: &Game, judgement: &Judgement) -> Explanation {
    let Judgement { best, played, .. } = judgement;
    let [better_trace, played_trace] = [best, played].map(|it| Trace::new(game, it.routes(game)));
    let allowed = Comparison {
        line: &played_trace,
        baseline: &better_trace,
        side: !game.turn(),
        is_proven: played.chance == 0 && best.chance > 0,
    };
    let missed = Comparison {
        line: &better_trace,
        baseline: &played_trace,
        side: game.turn(),
        is_proven: best.chance == 100 && played.chance < 100,
    };
    // A move that leaves its player no worse has allowed little, and one that had no better than
    // equality has missed little.
    let penalise = |is_unlikely: bool| usize::from(is_unlikely) * 4 * MARGIN_PLY_COUNT;
    let allowed = allowed.list_findings(best.chance > 50).map(|(rank, (effect, ply_count))| {
        (rank + penalise(played.chance > NOT_WINNING), Reason::Allows(effect), ply_count)
    });
    let missed = missed.list_findings(played.chance < 50).map(|(rank, (effect, ply_count))| {
        (rank + penalise(best.chance < 100 - NOT_WINNING), Reason::Misses(effect), ply_count)
    });
    let (_, reason, ply_count) =
        allowed.chain(missed).min_by_key(|it| it.0).unwrap_or((0, Reason::Positional, 0));

    let truncate_line = |mut trace: Trace, is_reason_line: bool| {
        let default = trace.list_quiet_points().find(|&point| point >= DEFAULT_PLY_COUNT);
        let default = default.or(trace.list_quiet_points().next_back()).unwrap_or(1);
        trace.routes.truncate(if is_reason_line { ply_count } else { default });
        trace.routes
    };
    Explanation {
        reason,
        played_line: truncate_line(played_trace, matches!(reason, Reason::Allows(_))),
        better_line: truncate_line(better_trace, matches!(reason, Reason::Misses(_))),
    }
}

/// The win or the gain of material that the mover in `game` achieves by `line`, with the routes
/// that show it.
pub fn explain_gain(game: &Game, line: &PrincipalVariation) -> Option<(Effect, Vec<Route>)> {
    let (mut trace, empty) = (Trace::new(game, line.routes(game)), Trace::new(game, Vec::new()));
    let comparison =
        Comparison { line: &trace, baseline: &empty, side: game.turn(), is_proven: false };
    let (effect, ply_count) = comparison.find_outcome(false).or(comparison.find_material())?;
    trace.routes.truncate(ply_count);
    Some((effect, trace.routes))
}
