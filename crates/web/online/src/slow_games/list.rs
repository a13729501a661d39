//! The lists of slow games, each game with a small board and the time left.

use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{diagram::Diagram, icon::Icon, live, time::now};
use leptos::prelude::*;

use super::{
    badge::set_badge,
    cache::{CachedGame, list_games},
};
use crate::{
    labels::{format_player, format_time_left},
    paths::{HOME, format_table_path},
};

/// Home shows this many games, so that its own buttons stay in reach.
const HOME_ROW_COUNT: usize = 2;
/// Less time than this is shown as a warning.
const LOW_TIME_MS: u64 = 6 * 3_600_000;

/// The cached games that await the player's move, and the others. The first list sets the badge.
fn watch_games() -> [Memo<Vec<CachedGame>>; 2] {
    let games = Memo::new(|_| list_games());
    let lists = [true, false].map(|is_own_turn| {
        Memo::new(move |_| {
            let mut games = games.get();
            games.retain(|it| it.awaits_own_move() == is_own_turn);
            games
        })
    });
    Effect::new(move || set_badge(lists[0].read().len()));
    lists
}

/// The "Your move" list, and the list of games that wait for the opponent.
pub fn render_lists() -> [AnyView; 2] {
    let [own_turns, others] = watch_games();
    [
        live(move || render_section(text::slow_games_own_turn(), &own_turns.read(), usize::MAX)),
        live(move || render_section(text::slow_games_other_turn(), &others.read(), usize::MAX)),
    ]
}

pub fn render_home_list() -> AnyView {
    let [own_turns, _] = watch_games();
    // Home's CSS makes room for the list, and the oldest supported browsers lack `:has()`.
    Effect::new(move || {
        let has_rows = !own_turns.read().is_empty();
        if let Some(body) = document().body() {
            body.toggle_attribute_with_force("data-own-turns", has_rows).ok();
        }
    });
    live(move || render_section(text::slow_games_own_turn(), &own_turns.read(), HOME_ROW_COUNT))
}

/// The games after the first `row_limit` become one link to the online page.
fn render_section(heading: &'static str, games: &[CachedGame], row_limit: usize) -> AnyView {
    let Some(first) = games.first() else { return ().into_any() };
    let rows: Vec<_> = games.iter().take(row_limit).filter_map(render_row).collect();
    let hidden_count = games.len().saturating_sub(row_limit);
    let more = (hidden_count > 0).then(|| {
        view! { <a href=HOME><b>{text::slow_games_more(hidden_count)}</b>{Icon::Forward.view()}</a> }
    });
    view! {
        <section class="slow-games" aria-label=heading>
            <h2>{heading}</h2>
            <div class=if first.awaits_own_move() { "rows own-turn" } else { "rows" }>{rows}{more}</div>
        </section>
    }
    .into_any()
}

fn render_row(cached: &CachedGame) -> Option<AnyView> {
    let position = cached.to_game()?.position();
    let left_ms = cached.get_deadline().map(|deadline| deadline.saturating_sub(now()));
    let tag = match (&cached.pending_move, left_ms) {
        (Some(_), _) => text::slow_games_move_saved().to_owned(),
        (None, Some(ms)) => text::slow_games_time_left(format_time_left(ms)),
        (None, None) => text::own_table_carry_on().to_owned(),
    };
    let is_low = cached.awaits_own_move() && left_ms.is_some_and(|ms| ms < LOW_TIME_MS);
    let rules = format_rule_set_name(cached.game.rules.without_house_rules());
    let row = view! {
        <a href=format_table_path(cached.code)>
            <Diagram position bottom=cached.game.side />
            <p><b>{format_player(&cached.opponent)}</b>" "<small>{rules}</small></p>
            " "<span class=if is_low { "tag lost" } else { "tag" }>{tag}</span>
        </a>
    };
    Some(row.into_any())
}
