//! What a game's judgements say as a whole: each side's accuracy, and the deciding moves.

use std::cmp::Reverse;

use crowncap_rules::Board;

use crate::{Grade, Judgement, PrincipalVariation, judgement::MIN_LOSSES};

/// The most moves that a summary leads with.
const MAX_KEY_MOMENT_COUNT: usize = 3;

// Leads and costs are in hundredths of a man.
/// A lead or a deficit counts for less as it grows, and never for more than these.
const MAX_LEAD_VALUE: f32 = 150.0;
const MAX_DEFICIT_VALUE: f32 = 400.0;
/// A cost up to this is within the error of the search.
const TOLERANCE: f32 = 3.0;
/// The most that one move costs, and the cost of any giveaway.
const MAX_COST: f32 = 150.0;
/// Below this lead a position is lost, so a proven loss from it costs little more.
const LOST_POSITION_LEAD: i32 = -300;
const LOST_POSITION_COST: f32 = 10.0;

/// The mean cost that divides the accuracy by e. More of the moves on 10×10 are harmless.
const fn get_cost_scale(board: Board) -> f32 {
    match board {
        Board::Eight => 26.0,
        Board::Ten | Board::TenMirrored => 17.0,
    }
}

/// What the lead after `line` counts for.
fn get_value(line: &PrincipalVariation) -> f32 {
    let is_ahead = line.lead.map_or(line.chance > 50, |lead| lead > 0);
    let limit = if is_ahead { MAX_LEAD_VALUE } else { -MAX_DEFICIT_VALUE };
    line.lead.map_or(limit, |lead| limit * lead as f32 / (lead as f32 + limit))
}

/// The lead that a move gave away, or `None` if its player had no choice that mattered.
fn get_cost(judgement: &Judgement) -> Option<f32> {
    let Judgement { best, played, forced, is_giveaway, .. } = judgement;
    let is_lost = best.lead.is_some_and(|lead| lead < LOST_POSITION_LEAD);
    if *is_giveaway {
        Some(MAX_COST)
    } else if *forced || best.chance == 0 {
        None
    } else if is_lost && played.chance == 0 {
        Some(LOST_POSITION_COST)
    } else {
        Some((get_value(best) - get_value(played) - TOLERANCE).clamp(0.0, MAX_COST))
    }
}

/// A percentage for one side's moves on `board`, or `None` if it never had a choice.
pub fn compute_accuracy<'a>(
    board: Board,
    judgements: impl Iterator<Item = &'a Judgement>,
) -> Option<u32> {
    let costs = judgements.filter_map(get_cost);
    let (count, total) = costs.fold((0.0, 0.0), |(count, total), cost| (count + 1.0, total + cost));
    (count > 0.0).then(|| (100.0 * (-total / count / get_cost_scale(board)).exp()).round() as u32)
}

/// The indices of the moves that decided the game, in its order: the largest losses and, if there
/// is room, the good finds.
pub fn list_key_moments(judgements: &[Judgement]) -> Vec<usize> {
    // A find that follows one by the same side continues its combination.
    let is_new_find = |index: usize| {
        judgements[index].is_find && index.checked_sub(2).is_none_or(|it| !judgements[it].is_find)
    };
    let is_notable =
        |&index: &usize| judgements[index].grade() > Grade::Sound || is_new_find(index);
    let mut indices: Vec<_> = (0..judgements.len()).filter(is_notable).collect();
    indices.sort_by_cached_key(|&index| {
        let judgement = &judgements[index];
        // A find ranks below a mistake, and above a slip.
        Reverse(if judgement.is_find { MIN_LOSSES[1] - 1 } else { judgement.loss() })
    });
    indices.truncate(MAX_KEY_MOMENT_COUNT);
    indices.sort_unstable();
    indices
}
