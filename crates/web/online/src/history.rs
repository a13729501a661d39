//! Finished games: their list, and the replay of one.

use crowncap_play::link::GameLink;
use crowncap_protocol::{FinishedGame, GameList, Player, get_challenge_path};
use crowncap_rules::Side;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{
    each,
    game::Replay,
    icon::Icon,
    live,
    row_limit::{MAX_REMOTE_ROW_COUNT, bind_row_limit},
    time::day,
    when,
};
use leptos::prelude::*;

use crate::{
    api,
    form::Submission,
    gate::require_sign_in,
    labels::{format_player, get_result_label},
    paths::HOME,
    sharing::render_game_share_button,
    widgets::{render_error_page, render_loading_page},
};

pub fn render_list(refresh: Trigger) -> AnyView {
    let list = api::watch_resource::<GameList>("games", refresh);
    let submission = Submission::default();
    let get_games = move || list.get().map(|list| list.games).unwrap_or_default();
    let row_limit = bind_row_limit("games", 0, MAX_REMOTE_ROW_COUNT);
    let load_older = move || {
        let Some(last) = untrack(get_games).pop() else { return };
        submission.run_request(async move {
            let older: GameList = api::get(&format!("games?before={}", last.ended_at)).await?;
            list.try_update(|list| {
                if let Some(list) = list.as_mut().filter(|it| it.games.last() == Some(&last)) {
                    list.games.extend(older.games);
                    list.more = older.more;
                }
            });
            Ok(())
        });
    };
    Effect::new(move || {
        let limit = row_limit.get();
        let is_short = list.read().as_ref().is_some_and(|it| it.more && it.games.len() < limit);
        if is_short && submission.is_ready() {
            load_older();
        }
    });
    // One more row than is shown loads one more page.
    let show_older = move |_| {
        submission.error.set(None);
        row_limit.set(untrack(get_games).len() + 1);
    };
    let get_key = |game: &FinishedGame| format!("{} {:?}", game.id, game.opponent);
    when(
        move || !get_games().is_empty(),
        move || {
            view! {
                <section class="stack">
                    <h2>{text::past_games_heading()}</h2>
                    <div class="rows">{each(get_games, get_key, render_row)}</div>
                    {submission.render_error()}
                    {when(move || list.read().as_ref().is_some_and(|list| list.more), move || view! {
                        <button class="button" on:click=show_older>{text::past_games_older()}</button>
                    })}
                </section>
            }
        },
    )
}

fn render_row(game: FinishedGame) -> AnyView {
    let result = game.record.outcome.map(|outcome| get_result_label(outcome, game.side));
    let (tag, tag_class) = result.unwrap_or_default();
    let rules = format_rule_set_name(game.record.rules);
    let (name, detail) =
        (format_player(&game.opponent), text::past_game_detail(day(game.ended_at as u64), rules));
    let name_label = view! { <b>{name.clone()}</b> };
    let opponent = match &game.opponent {
        Player::Person(account_name) => view! {
            <a href=get_challenge_path(account_name, None) aria-label=text::challenge_link(&name)>{name_label}</a>
        }
        .into_any(),
        _ => view! { <span>{name_label}</span> }.into_any(),
    };
    view! {
        <div class="past-game">
            {opponent}
            <a href=format!("/online/games/{}", game.id) aria-label=format!("{name} {tag} {detail}")>
                <span><b class=format!("tag {tag_class}")>{tag}</b>" "<small>{detail.clone()}</small></span>
                {Icon::Forward.view()}
            </a>
        </div>
    }
    .into_any()
}

pub fn render_replay_screen(id: &str) -> AnyView {
    let (path, title) = (format!("games/{id}"), text::past_game_title());
    require_sign_in(move |me| {
        let (loaded, submission) = (RwSignal::new(None::<FinishedGame>), Submission::default());
        let path = path.clone();
        submission.run_request(async move {
            api::get(&path).await.map(|game| drop(loaded.try_set(game)))
        });
        live(move || match (loaded.get(), submission.error.get()) {
            (_, Some(error)) => render_error_page(title, error.get_message()),
            (None, None) => render_loading_page(title, HOME),
            (Some(FinishedGame { side, opponent, record, .. }), None) => {
                let get_name = |it| {
                    if it == side {
                        text::format_account_name(&me.name)
                    } else {
                        format_player(&opponent)
                    }
                };
                let names = Side::BOTH.map(get_name);
                match record.replay() {
                    Ok(game) => {
                        let link = GameLink {
                            game: game.clone(),
                            names: names.clone(),
                            player: Some(side),
                        };
                        let create_link = Callback::new(move |()| link.clone());
                        untrack(|| {
                            let share_button = render_game_share_button("icon-button", create_link);
                            view! { <Replay game names bottom=side back=HOME>{share_button}</Replay> }.into_any()
                        })
                    }
                    Err(_) => render_error_page(title, text::past_game_unreadable()),
                }
            }
        })
    })
}
