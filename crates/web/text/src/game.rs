//! Selects the message for a value of the rules or the engine.

mod draw;
mod facts;
mod fen;
mod result;
mod rule_set;
mod terms;

pub use draw::{format_draw_condition, format_draw_warning};
pub use facts::list_rule_facts;
pub use fen::{format_fen_error, format_setup_error, format_square_error};
pub use result::{Players, format_reason, format_result, format_verdict};
pub use rule_set::{
    format_house_rules, format_rule_set_name, get_rule_set_summary, get_setting_detail,
    get_setting_name, get_switch_name,
};
pub use terms::{
    format_character_line, format_character_name, format_route, get_level_name, get_level_summary,
    get_piece_name, get_side_name,
};
