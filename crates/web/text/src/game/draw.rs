//! Draws by a count of moves: their conditions and their countdowns.

use crowncap_rules::{DrawCount, Game};

use crate::messages as text;

/// The condition of `count`, which draws after `limit` moves, as a sentence.
pub fn format_draw_condition(count: DrawCount, limit: u16) -> String {
    match count {
        DrawCount::NoProgress => text::draw_no_progress(limit),
        DrawCount::LoneKingAgainstTwo => text::draw_lone_king_two(limit),
        DrawCount::LoneKingAgainstThree => text::draw_lone_king_three(limit),
        DrawCount::LongDiagonal => text::draw_long_diagonal(limit),
        DrawCount::FourOrFivePieces => text::draw_four_or_five(limit),
        DrawCount::SixOrSevenPieces => text::draw_six_or_seven(limit),
        DrawCount::ThreeKings => text::draw_three_kings(limit),
    }
}

/// The draws that are near in `game`, if any.
pub fn format_draw_warning(game: &Game) -> Option<String> {
    let warning = game.draw_warning();
    let Some(moves_left) = warning.moves_left else {
        return warning.repeated.then(|| text::countdown_repeated().to_owned());
    };
    Some(match game.get_nearest_count().count {
        _ if warning.repeated => text::countdown_or_repetition(moves_left),
        DrawCount::NoProgress => text::countdown_no_progress(moves_left),
        DrawCount::LoneKingAgainstTwo | DrawCount::LoneKingAgainstThree | DrawCount::ThreeKings => {
            text::countdown_lone_king(moves_left)
        }
        DrawCount::LongDiagonal => text::countdown_long_diagonal(moves_left),
        DrawCount::FourOrFivePieces | DrawCount::SixOrSevenPieces => {
            text::countdown_material(moves_left)
        }
    })
}
