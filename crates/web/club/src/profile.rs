//! A player's profile: ratings, the head-to-head with the reader, and public games.

use crowncap_online::{
    gate::require_sign_in,
    labels::{format_head_to_head, format_player, format_rating, format_rating_difference},
    paths::{HOME, LEADERBOARD},
};
use crowncap_protocol::{Profile, ProfileGame, ProfileRating, Score, Tally, get_challenge_path};
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{page::Page, router, time::day};
use leptos::prelude::*;

use crate::{rating_graph::render_rating_graph, resource::Resource};

/// Shows the player who is named in the query, or else the reader.
pub fn render_screen(_: &str) -> AnyView {
    require_sign_in(|me| {
        let name = js_sys::encode_uri_component(&router::query("name").unwrap_or(me.name));
        let profile = Resource::<Profile>::fetch(format!("player?name={}", String::from(name)));
        profile.render_screen(text::profile_title(), HOME, |it| render_profile(it.get()))
    })
}

fn render_profile(profile: Profile) -> AnyView {
    let Profile { name, ratings, head_to_head, games, titles } = profile;
    let head_to_head = head_to_head.map(|tally| render_head_to_head(&name, tally));
    let no_ratings = ratings
        .is_empty()
        .then(|| view! { <p class="card detail">{text::profile_no_ratings()}</p> });
    let games = (!games.is_empty()).then(|| {
        view! {
            <section>
                <h2>{text::profile_games_heading()}</h2>
                <ul class="rows">{games.into_iter().map(render_game).collect_view()}</ul>
            </section>
        }
    });
    view! {
        <Page title=name back=router::previous().unwrap_or(HOME.to_owned())>
            {head_to_head}
            <section class="stack">
                <h2>{text::profile_ratings_heading()}</h2>
                {no_ratings}
                {ratings.into_iter().map(render_rating).collect_view()}
            </section>
            {crate::tournaments::render_titles(&titles)}
            {games}
        </Page>
    }
    .into_any()
}

fn render_head_to_head(name: &str, tally: Tally) -> AnyView {
    let summary = match tally.count_games() {
        0 => text::profile_never_played().to_owned(),
        _ => format_head_to_head(tally),
    };
    view! {
        <section>
            <h2>{text::profile_head_to_head_heading()}</h2>
            <div class="rows">
                <div class="head-to-head">
                    <b>{summary}</b>
                    <a class="button small primary" href=get_challenge_path(name, None) aria-label=text::profile_challenge(name)>
                        {text::ladder_challenge()}
                    </a>
                </div>
            </div>
        </section>
    }
    .into_any()
}

fn render_rating(ProfileRating { rules, rating, game_count, history }: ProfileRating) -> AnyView {
    let detail = match rating.provisional {
        true => text::profile_provisional_game_count(game_count),
        false => text::rating_game_count(game_count),
    };
    view! {
        <div class="card rating-card">
            <a href=format!("{LEADERBOARD}?rules={rules}")><b>{format_rule_set_name(rules)}</b>" "<small>{detail}</small></a>
            " "<strong>{format_rating(rating)}</strong>
            {render_rating_graph(&history)}
        </div>
    }
    .into_any()
}

fn render_game(game: ProfileGame) -> AnyView {
    let (result, class) = match game.score {
        Score::Win => (text::past_game_won(), "tag won"),
        Score::Draw => (text::result_draw(), "tag"),
        Score::Loss => (text::past_game_lost(), "tag lost"),
    };
    let detail =
        text::past_game_detail(day(game.ended_at as u64), format_rule_set_name(game.rules));
    view! {
        <li>
            <p><b>{format_player(&game.opponent)}</b>" "<small>{detail}</small></p>
            " "<span class=class>{result}" "{format_rating_difference(game.difference)}</span>
        </li>
    }
    .into_any()
}
