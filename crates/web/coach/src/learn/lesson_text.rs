//! Selects each lesson's messages.

use crowncap_play::lessons::{Lesson, Topic};
use crowncap_rules::DrawRule;
use crowncap_text as text;

pub(super) struct LessonText {
    pub title: String,
    pub intro: String,
    pub task: String,
    pub conclusion: String,
}

pub(super) fn format_lesson(Lesson { topic, rule_set }: Lesson, draw_rule: DrawRule) -> LessonText {
    let endings = if rule_set.preset().endgame_counts().is_empty() { "other" } else { "counted" };
    let draw_intro = text::lesson_draw_intro(rule_set.draw_moves(draw_rule), endings);
    let messages: [&str; 4] = match topic {
        Topic::Step => [
            text::lesson_step_title(),
            text::lesson_step_intro(),
            text::lesson_step_task(),
            text::lesson_step_done(),
        ],
        Topic::Jump => [
            text::lesson_jump_title(),
            text::lesson_jump_intro(),
            text::lesson_jump_task(),
            text::lesson_jump_done(),
        ],
        Topic::Chain => [
            text::lesson_chain_title(),
            text::lesson_chain_intro(),
            text::lesson_chain_task(),
            text::lesson_chain_done(),
        ],
        Topic::Backwards => [
            text::lesson_backwards_title(),
            text::lesson_backwards_intro(),
            text::lesson_backwards_task(),
            text::lesson_backwards_done(),
        ],
        Topic::ForwardsOnly => [
            text::lesson_forwards_only_title(),
            text::lesson_forwards_only_intro(),
            text::lesson_forwards_only_task(),
            text::lesson_forwards_only_done(),
        ],
        Topic::MayJump => [
            text::lesson_may_jump_title(),
            text::lesson_may_jump_intro(),
            text::lesson_may_jump_task(),
            text::lesson_may_jump_done(),
        ],
        Topic::MustJump => [
            text::lesson_must_jump_title(),
            text::lesson_must_jump_intro(),
            text::lesson_must_jump_task(),
            text::lesson_must_jump_done(),
        ],
        Topic::MustTakeMost => [
            text::lesson_must_take_most_title(),
            text::lesson_must_take_most_intro(),
            text::lesson_must_take_most_task(),
            text::lesson_must_take_most_done(),
        ],
        Topic::Crown => [
            text::lesson_crown_title(),
            text::lesson_crown_intro(),
            text::lesson_crown_task(),
            text::lesson_crown_done(),
        ],
        Topic::CrownStops => [
            text::lesson_crown_stops_title(),
            text::lesson_crown_stops_intro(),
            text::lesson_crown_stops_task(),
            text::lesson_crown_stops_done(),
        ],
        Topic::CrownPasses => [
            text::lesson_crown_passes_title(),
            text::lesson_crown_passes_intro(),
            text::lesson_crown_passes_task(),
            text::lesson_crown_passes_done(),
        ],
        Topic::CrownJumps => [
            text::lesson_crown_jumps_title(),
            text::lesson_crown_jumps_intro(),
            text::lesson_crown_jumps_task(),
            text::lesson_crown_jumps_done(),
        ],
        Topic::ShortKing => [
            text::lesson_short_king_title(),
            text::lesson_short_king_intro(),
            text::lesson_short_king_task(),
            text::lesson_short_king_done(),
        ],
        Topic::FlyingKing => [
            text::lesson_flying_king_title(),
            text::lesson_flying_king_intro(),
            text::lesson_flying_king_task(),
            text::lesson_flying_king_done(),
        ],
        Topic::LandAnywhere => [
            text::lesson_land_anywhere_title(),
            text::lesson_land_anywhere_intro(),
            text::lesson_land_anywhere_task(),
            text::lesson_land_anywhere_done(),
        ],
        Topic::LandOn => [
            text::lesson_land_on_title(),
            text::lesson_land_on_intro(),
            text::lesson_land_on_task(),
            text::lesson_land_on_done(),
        ],
        Topic::LastCap => [
            text::lesson_last_cap_title(),
            text::lesson_last_cap_intro(),
            text::lesson_last_cap_task(),
            text::lesson_last_cap_done(),
        ],
        Topic::Blocked => [
            text::lesson_blocked_title(),
            text::lesson_blocked_intro(),
            text::lesson_blocked_task(),
            text::lesson_blocked_done(),
        ],
        Topic::Draw => [
            text::lesson_draw_title(),
            &draw_intro,
            text::lesson_draw_task(),
            text::lesson_draw_done(),
        ],
        Topic::BackRow => [
            text::lesson_back_row_title(),
            text::lesson_back_row_intro(),
            text::lesson_back_row_task(),
            text::lesson_back_row_done(),
        ],
        Topic::Centre => [
            text::lesson_centre_title(),
            text::lesson_centre_intro(),
            text::lesson_centre_task(),
            text::lesson_centre_done(),
        ],
        Topic::Pairs => [
            text::lesson_pairs_title(),
            text::lesson_pairs_intro(),
            text::lesson_pairs_task(),
            text::lesson_pairs_done(),
        ],
        Topic::Diagonals => [
            text::lesson_diagonals_title(),
            text::lesson_diagonals_intro(),
            text::lesson_diagonals_task(),
            text::lesson_diagonals_done(),
        ],
        Topic::BadTrade => [
            text::lesson_bad_trade_title(),
            text::lesson_bad_trade_intro(),
            text::lesson_bad_trade_task(),
            text::lesson_bad_trade_done(),
        ],
        Topic::TwoForOne => [
            text::lesson_two_for_one_title(),
            text::lesson_two_for_one_intro(),
            text::lesson_two_for_one_task(),
            text::lesson_two_for_one_done(),
        ],
        Topic::TradeAhead => [
            text::lesson_trade_ahead_title(),
            text::lesson_trade_ahead_intro(),
            text::lesson_trade_ahead_task(),
            text::lesson_trade_ahead_done(),
        ],
        Topic::KingOpposition => [
            text::lesson_king_opposition_title(),
            text::lesson_king_opposition_intro(),
            text::lesson_king_opposition_task(),
            text::lesson_king_opposition_done(),
        ],
        Topic::ManOpposition => [
            text::lesson_man_opposition_title(),
            text::lesson_man_opposition_intro(),
            text::lesson_man_opposition_task(),
            text::lesson_man_opposition_done(),
        ],
        Topic::TwoKings => [
            text::lesson_two_kings_title(),
            text::lesson_two_kings_intro(),
            text::lesson_two_kings_task(),
            text::lesson_two_kings_done(),
        ],
        Topic::TwoFlyingKings => [
            text::lesson_two_flying_kings_title(),
            text::lesson_two_flying_kings_intro(),
            text::lesson_two_flying_kings_task(),
            text::lesson_two_flying_kings_done(),
        ],
        Topic::ThreeKings => [
            text::lesson_three_kings_title(),
            text::lesson_three_kings_intro(),
            text::lesson_three_kings_task(),
            text::lesson_three_kings_done(),
        ],
        Topic::ThreeFlyingKings => [
            text::lesson_three_flying_kings_title(),
            text::lesson_three_flying_kings_intro(),
            text::lesson_three_flying_kings_task(),
            text::lesson_three_flying_kings_done(),
        ],
    };
    let [title, intro, task, conclusion] = messages.map(str::to_owned);
    LessonText { title, intro, task, conclusion }
}
