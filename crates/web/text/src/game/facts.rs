//! A rule set as a table of topics.

use crowncap_rules::{Board, FarRow, RuleSet};

use super::terms::get_side_name;
use crate::messages as text;

/// Each topic with its answer, when `draw_moves` moves each without progress draw the game.
pub fn list_rule_facts(rule_set: RuleSet, draw_moves: u16) -> Vec<(&'static str, String)> {
    let rules = rule_set.rules();
    let board = match rule_set.board() {
        Board::Eight => text::fact_board_eight(),
        Board::Ten => text::fact_board_ten(),
        Board::TenMirrored => text::fact_board_mirrored(),
    };
    let jumping =
        if rules.compulsory { text::fact_jumping_forced() } else { text::fact_jumping_optional() };
    let which = if rules.most { text::fact_which_most() } else { text::fact_which_any() };
    let men = match rules.men_capture_backwards {
        true => text::fact_men_back(),
        false => text::fact_men_forward(),
    };
    let kings = match (rules.flying, rules.lands_to_go_on) {
        (false, _) => text::fact_kings_short(),
        (true, false) => text::fact_kings_fly(),
        (true, true) => text::fact_kings_land_on(),
    };
    let far_row = match rules.far_row {
        FarRow::JumpsOnAsKing => text::fact_far_row_jumps(),
        FarRow::JumpsOnAsMan if rules.men_capture_backwards => text::fact_far_row_passes(),
        // Every jump away from the far row is backwards.
        FarRow::JumpsOnAsMan | FarRow::CrownsAndStops => text::fact_far_row_stops(),
    };
    let slow_draw = text::fact_slow_draw_moves(draw_moves);
    let facts = [
        (text::fact_board(), board),
        (text::switch_capturing(), jumping),
        (text::fact_which(), which),
        (text::fact_men(), men),
        (text::switch_kings(), kings),
        (text::switch_far_row(), far_row),
        (text::fact_first_move(), get_side_name(rule_set.first_to_move())),
        (text::settings_slow_draw(), &slow_draw),
    ];
    facts.into_iter().map(|(topic, fact)| (topic, fact.to_owned())).collect()
}
