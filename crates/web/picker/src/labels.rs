//! Selects the message for a player or a clock.

use crowncap_protocol::{Clock, GameSettings, Kind, Player};
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_level_name},
};

pub fn format_player(player: &Player) -> String {
    match player {
        Player::Person(name) => text::format_account_name(name),
        Player::Computer(level) => text::online_player_computer(get_level_name(*level)),
        Player::Former => text::online_player_former().to_owned(),
    }
}

/// "None", "5 min", "20 min + 0 s" or "3 days".
pub fn format_clock_label(clock: Option<Clock>) -> String {
    match clock {
        Some(clock @ Clock::Live { minutes, .. }) if clock.is_preset() => {
            text::clock_minutes(u64::from(minutes))
        }
        Some(Clock::Live { minutes, increment_seconds }) => {
            text::clock_custom_label(u64::from(minutes), u64::from(increment_seconds))
        }
        Some(Clock::Days(days)) => text::clock_days(u64::from(days)),
        None => text::clock_none().to_owned(),
    }
}

pub fn format_clock_detail(clock: Option<Clock>) -> String {
    match clock {
        Some(Clock::Live { minutes, increment_seconds: 0 }) => {
            text::clock_detail_without_increment(u64::from(minutes))
        }
        Some(Clock::Live { minutes, increment_seconds }) => {
            text::clock_detail(u64::from(minutes), u64::from(increment_seconds))
        }
        Some(Clock::Days(days)) => text::clock_days_detail(u64::from(days)),
        None => text::clock_none_detail().to_owned(),
    }
}

/// The named rules without house rules, the clock, and whether a private game is rated.
pub fn format_settings(settings: GameSettings) -> String {
    let clock = match settings.clock {
        Some(Clock::Days(_)) => format_clock_detail(settings.clock),
        Some(_) => format_clock_label(settings.clock),
        None => text::clock_none_summary().to_owned(),
    };
    let rules = format_rule_set_name(settings.rules.without_house_rules());
    let summary = text::table_settings_summary(clock, rules);
    if settings.is_rated_at(Kind::Private) { text::rated_summary(summary) } else { summary }
}
