//! Sides, pieces, levels and moves.

use crowncap_rules::Level;
use crowncap_rules::{Notation, Piece, Route, Side};

use crate::messages as text;

pub fn get_side_name(side: Side) -> &'static str {
    match side {
        Side::Cream => text::side_cream(),
        Side::Red => text::side_red(),
    }
}

pub fn get_piece_name(piece: Piece) -> &'static str {
    match (piece.side, piece.king) {
        (Side::Cream, false) => text::piece_cream_man(),
        (Side::Cream, true) => text::piece_cream_king(),
        (Side::Red, false) => text::piece_red_man(),
        (Side::Red, true) => text::piece_red_king(),
    }
}

pub fn get_level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => text::level_easy(),
        Level::Normal => text::level_normal(),
        Level::Hard => text::level_hard(),
        Level::Expert => text::level_expert(),
        Level::Master => text::level_master(),
    }
}

pub fn get_level_summary(level: Level) -> &'static str {
    match level {
        Level::Easy => text::level_easy_summary(),
        Level::Normal => text::level_normal_summary(),
        Level::Hard => text::level_hard_summary(),
        Level::Expert => text::level_expert_summary(),
        Level::Master => text::level_master_summary(),
    }
}

/// The name of the character who plays at `level`.
pub fn format_character_name(level: Level) -> String {
    text::character_name(level.id())
}

/// What that character says on the cue with the id `cue`.
pub fn format_character_line(level: Level, cue: &str) -> String {
    match level {
        Level::Easy => text::character_easy_line(cue),
        Level::Normal => text::character_normal_line(cue),
        Level::Hard => text::character_hard_line(cue),
        Level::Expert => text::character_expert_line(cue),
        Level::Master => text::character_master_line(cue),
    }
}

/// Describes `route` for a screen reader: "c3 to e5, then g7, taking 2 caps".
pub fn format_route(route: &Route, notation: Notation) -> String {
    let played = route.as_move();
    let from = notation.name(played.from);
    let landings = route.squares()[1..].iter().map(|&square| notation.name(square));
    let landings = landings.reduce(text::route_landings).unwrap_or_default();
    match (played.captured.len(), played.crowns) {
        (0, false) => text::route_step(from, landings),
        (0, true) => text::route_step_crowned(from, landings),
        (count, false) => text::route_capture(count, from, landings),
        (count, true) => text::route_capture_crowned(count, from, landings),
    }
}
