//! Selects the message for a value of the protocol.

use std::cmp::Ordering;

pub use crowncap_picker::{format_clock_detail, format_player, format_settings};
use crowncap_protocol::{Banter, Rating, Tally};
use crowncap_rules::{DrawReason, Outcome, RuleSet, Side, WinReason};
use crowncap_text as text;
pub use crowncap_ui::game::format_countdown;

/// How `rules` differ from their preset, in one line. It is empty if they do not.
pub fn format_house_rules(rules: RuleSet) -> String {
    let differences = text::game::format_house_rules(rules);
    if differences.is_empty() { differences } else { text::lobby_house_rules(differences) }
}

/// "3 days", "23 h" or "59 min". Hours and days are rounded to the nearest, and minutes up.
pub fn format_time_left(ms: u64) -> String {
    const HOUR_MS: u64 = 3_600_000;
    match (ms + HOUR_MS / 2) / HOUR_MS {
        _ if ms < 2 * HOUR_MS => text::duration_minutes(ms.div_ceil(60_000)),
        hours @ ..48 => text::duration_hours(hours),
        hours => text::clock_days((hours + 12) / 24),
    }
}

/// "12 s" or "3 min".
pub fn format_duration(ms: u64) -> String {
    if ms < 60_000 {
        text::duration_seconds(ms / 1_000)
    } else {
        text::duration_minutes(ms / 60_000)
    }
}

/// A provisional rating ends in a question mark.
pub fn format_rating(Rating { value, provisional }: Rating) -> String {
    if provisional { text::rating_provisional(value.to_string()) } else { value.to_string() }
}

pub fn format_rating_difference(difference: i32) -> String {
    let points = difference.unsigned_abs();
    if difference < 0 { text::rating_loss(points) } else { text::rating_gain(points) }
}

pub fn format_head_to_head(Tally { wins, draws, losses }: Tally) -> String {
    match wins.cmp(&losses) {
        Ordering::Greater => text::scoreboard_lead(draws, losses, wins),
        Ordering::Equal => text::scoreboard_level(draws, losses, wins),
        Ordering::Less => text::scoreboard_trail(draws, losses, wins),
    }
}

/// The label of `side`'s result, and the CSS class that colours it.
pub fn get_result_label(outcome: Outcome, side: Side) -> (&'static str, &'static str) {
    match outcome {
        Outcome::Win(winner, WinReason::OutOfTime) if winner == side => {
            (text::past_game_won_on_time(), "won")
        }
        Outcome::Win(winner, _) if winner == side => (text::past_game_won(), "won"),
        Outcome::Win(_, WinReason::OutOfTime) => (text::past_game_lost_on_time(), "lost"),
        Outcome::Win(_, WinReason::Left) => (text::past_game_lost_away(), "lost"),
        Outcome::Win(..) => (text::past_game_lost(), "lost"),
        Outcome::Draw(DrawReason::Left) => (text::past_game_draw_claimed(), ""),
        Outcome::Draw(_) => (text::result_draw(), ""),
    }
}

pub fn get_banter_line(banter: Banter) -> &'static str {
    match banter {
        Banter::NoWahala => text::banter_no_wahala(),
        Banter::IDonChopYou => text::banter_i_don_chop_you(),
        Banter::WellPlayed => text::banter_well_played(),
        Banter::OyaPlay => text::banter_oya_play(),
        Banter::EChoke => text::banter_e_choke(),
        Banter::GoodGame => text::banter_good_game(),
    }
}
