//! Static exchange evaluation: the pieces won or lost by captures alone, with no engine.

use crowncap_rules::{Move, Position, Rules};

/// Bounds the search where many captures are possible at once.
const MAX_CAPTURE_PLIES: u32 = 8;

/// Whether the side to move gains more than `margin` pieces by the best sequence of captures.
pub fn gains_more_than(position: &Position, rules: Rules, margin: i32) -> bool {
    search_captures(position, rules, MAX_CAPTURE_PLIES, margin)
}

/// Whether `played` loses no material by the captures that follow it.
pub fn is_safe_move(position: &Position, rules: Rules, played: Move) -> bool {
    !gains_more_than(&position.after(played), rules, played.captured.len() as i32)
}

/// The number of safe moves, counted up to `max_count`.
pub fn count_safe_moves(position: &Position, rules: Rules, max_count: usize) -> usize {
    let moves = position.moves(rules).into_iter();
    moves.filter(|&it| is_safe_move(position, rules, it)).take(max_count).count()
}

/// The captures with which the side that is not to move threatens to gain material.
pub fn list_threats(position: &Position, rules: Rules) -> Vec<Move> {
    let (passed, mut captures) = (position.passed(), Vec::new());
    passed.push_captures(rules, &mut captures);
    captures.retain(|&it| !gains_more_than(&passed.after(it), rules, it.captured.len() as i32 - 1));
    captures
}

/// A null-window search, which is far smaller than one for the exact gain.
fn search_captures(position: &Position, rules: Rules, depth: u32, margin: i32) -> bool {
    if depth == 0 || !position.can_capture(rules) {
        return margin < 0;
    }
    if margin < 0 && !rules.compulsory && position.can_step() {
        return true;
    }
    let mut captures = Vec::new();
    position.push_captures(rules, &mut captures);
    captures.into_iter().any(|capture| {
        let reply_margin = capture.captured.len() as i32 - margin - 1;
        !search_captures(&position.after(capture), rules, depth - 1, reply_margin)
    })
}
