//! The display text of tournaments' values.

use crowncap_protocol::tournament::{Format, GameResult};
use crowncap_text as text;
use crowncap_ui::time::format_date_time;

pub fn format_name(name: &Option<String>) -> String {
    name.clone().unwrap_or_else(|| text::online_player_former().to_owned())
}

pub fn get_format_label(format: Format) -> &'static str {
    match format {
        Format::Knockout => text::tournament_knockout(),
        Format::League => text::tournament_league(),
        Format::Swiss => text::tournament_swiss(),
    }
}

pub fn get_tie_rule(format: Format) -> &'static str {
    match format {
        Format::Knockout => text::tournament_ties_knockout(),
        Format::League => text::tournament_ties_league(),
        Format::Swiss => text::tournament_ties_swiss(),
    }
}

pub fn format_round(format: Format, round_index: usize, round_count: usize) -> String {
    match (format, round_count - round_index) {
        (Format::Knockout, 1) => text::tournament_final().to_owned(),
        (Format::Knockout, 2) => text::tournament_semi_finals().to_owned(),
        (Format::Knockout, 3) => text::tournament_quarter_finals().to_owned(),
        _ => text::tournament_round_of(round_index + 1, round_count),
    }
}

/// `first` is the name of the player who moves first.
pub fn format_result(result: Option<GameResult>, [first, second]: &[String; 2]) -> String {
    match result {
        None => text::tournament_result_running().to_owned(),
        Some(GameResult::FirstWins) => text::tournament_result_win(first),
        Some(GameResult::SecondWins) => text::tournament_result_win(second),
        Some(GameResult::Draw) => text::tournament_result_draw().to_owned(),
        Some(GameResult::FirstForfeits) => text::tournament_result_forfeit(first),
        Some(GameResult::SecondForfeits) => text::tournament_result_forfeit(second),
        Some(GameResult::BothForfeit) => text::tournament_result_both_forfeit().to_owned(),
    }
}

pub fn format_start_time(unix_ms: i64) -> String {
    text::tournament_starts_at(format_date_time(unix_ms as u64))
}
