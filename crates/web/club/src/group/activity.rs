//! A group's games under way, and its recent results.

use crowncap_online::{labels::format_player, paths::format_table_path, widgets::LinkRow};
use crowncap_protocol::{GroupGame, GroupResult, GroupView, Me, Score};
use crowncap_text as text;
use crowncap_ui::{each, live, time::day, when};
use leptos::prelude::*;

use crate::fields::RowLimit;

const INITIAL_GAME_COUNT: usize = 4;

/// The reader's own games come first.
pub fn render_games(group: Memo<GroupView>, me: StoredValue<Me>) -> AnyView {
    let (limit, game_count) =
        (RowLimit::new("games", INITIAL_GAME_COUNT), Memo::new(move |_| group.read().games.len()));
    let is_own = move |game: &GroupGame| game.players.contains(&me.read_value().name);
    let list_games = move || {
        let mut games = group.read().games.clone();
        games.sort_by_key(|game| !is_own(game));
        games.truncate(limit.get());
        games
    };
    let render_row = move |game: GroupGame| {
        let (tag, tag_class) = match is_own(&game) {
            true => (text::own_table_carry_on(), "live"),
            false => (text::group_game_watch(), ""),
        };
        LinkRow {
            href: format_table_path(game.code),
            title: text::group_game_players(&game.players[0], &game.players[1]),
            tag: tag.to_owned().into(),
            tag_class,
            ..LinkRow::default()
        }
        .render()
    };
    when(
        move || game_count.get() != 0,
        move || {
            view! {
                <section class="stack">
                    <h2>{text::group_games_heading()}</h2>
                    <div class="rows">{each(list_games, |game| game.code.to_string(), render_row)}</div>
                    {limit.render_button(game_count.into())}
                </section>
            }
        },
    )
}

pub fn render_results(group: Memo<GroupView>) -> AnyView {
    let results = Memo::new(move |_| group.read().results.clone());
    let render_row = |GroupResult { player, opponent, score, ended_at }| {
        let opponent = format_player(&opponent);
        let sentence = match score {
            Score::Win => text::group_result_win(opponent, player),
            Score::Loss => text::group_result_win(player, opponent),
            Score::Draw => text::group_result_draw(player, opponent),
        };
        view! { <li><span>{sentence}</span>" "<span class="tag faint">{day(ended_at as u64)}</span></li> }
    };
    when(
        move || !results.read().is_empty(),
        move || {
            view! {
                <section>
                    <h2>{text::group_results_heading()}</h2>
                    <ul class="rows results">{live(move || results.get().into_iter().map(render_row).collect_view())}</ul>
                </section>
            }
        },
    )
}
