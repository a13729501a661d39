//! The moves and the games that the explorer found.

use crowncap_play::link::GameLink;
use crowncap_rules::{Game, Outcome, Route};
use crowncap_study::explorer::{Exploration, GameMatch, MAX_PLY_COUNT, Tally};
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_side_name},
};
use crowncap_ui::{saved_game::get_player_names, time::day};
use leptos::prelude::*;

use super::OwnGames;
use crate::library::render_listing;

/// A share of the results bar that is narrower than this has no room for its percentage.
const MIN_LABELLED_PERCENT: usize = 18;

pub(super) fn render_exploration(
    game: &Game,
    exploration: Exploration,
    on_move: Callback<Route>,
    on_more: Callback<()>,
) -> AnyView {
    let Exploration { game_count, moves, games } = exploration;
    if game_count == 0 {
        let message = match game.history().len() {
            ..MAX_PLY_COUNT => text::explorer_no_games(format_rule_set_name(game.rule_set())),
            _ => text::explorer_too_deep(MAX_PLY_COUNT / 2),
        };
        return view! { <p class="detail">{message}</p> }.into_any();
    }
    let render_move = |(written, tally): (String, Tally)| {
        let route = game.position().read_route(game.rules(), &written).ok()?;
        let Tally { game_count, cream_win_count, draw_count, red_win_count } = tally;
        let label = text::explorer_move(game_count, cream_win_count, draw_count, red_win_count);
        Some(view! {
            <button data-repeat on:click=move |_| on_move.run(route)>
                <b>{written}</b>" "<span class="unseen">{label}</span>
                <span aria-hidden="true">{game_count.to_string()}</span>{render_results_bar(tally)}
            </button>
        })
    };
    let has_more = games.len() < game_count;
    view! {
        <div class="explored-moves" role="group" aria-label=text::explorer_moves()>
            {moves.into_iter().filter_map(render_move).collect_view()}
        </div>
        <section>
            <h2>{text::explorer_game_count(game_count)}</h2>
            <div class="rows">{games.into_iter().filter_map(render_game).collect_view()}</div>
        </section>
        {has_more.then(|| view! { <button class="button small" on:click=move |_| on_more.run(())>{text::pdn_show_more()}</button> })}
    }
    .into_any()
}

fn render_results_bar(tally: Tally) -> AnyView {
    let shares = [
        ("cream", tally.cream_win_count),
        ("drawn", tally.draw_count),
        ("red", tally.red_win_count),
    ];
    let total: usize = shares.iter().map(|share| share.1).sum();
    let render_share = |(class, count): (&'static str, usize)| {
        let percent = (100 * count + total / 2) / total;
        let label = (percent >= MIN_LABELLED_PERCENT).then(|| text::review_percentage(percent));
        view! { <i class=class style:flex-grow=count.to_string()>{label}</i> }
    };
    view! { <span class="results" aria-hidden="true">{shares.into_iter().filter(|it| it.1 > 0).map(render_share).collect_view()}</span> }.into_any()
}

/// A row that opens the game on the analysis board, at the position that it matched.
fn render_game(GameMatch { index, ply, listing }: GameMatch) -> Option<AnyView> {
    if let Some(listing) = listing {
        return Some(render_listing(listing, Some(ply)));
    }
    let saved = expect_context::<OwnGames>().get_game(index)?;
    let (game, names) = (saved.game.replay_recorded().ok()?, get_player_names(&saved));
    let result = game.outcome().map(Outcome::winner).map(|winner| match winner {
        Some(side) => text::result_named_wins(get_side_name(side)),
        None => text::result_draw().to_owned(),
    });
    let title = text::pdn_players(&names[0], &names[1]);
    let link = GameLink { game, names, player: saved.computer.map(|computer| !computer.side) };
    let href = format!("{}&ply={ply}", link.format_address("/analysis"));
    Some(
        view! { <a href=href><span><b>{title}</b>" "<small>{day(saved.played_at)}</small></span>" "<span class="tag">{result}</span></a> }
            .into_any(),
    )
}
