//! The friends scoreboard.

use crowncap_protocol::{Standing, get_challenge_path};
use crowncap_text as text;
use crowncap_ui::{
    each, live,
    row_limit::{MAX_REMOTE_ROW_COUNT, bind_row_limit},
    when,
};
use leptos::prelude::*;

use crate::{api, labels::format_head_to_head, sharing::render_scoreboard_share_button};

/// The rows shown at first, besides the player's own.
const INITIAL_ROW_COUNT: usize = 10;
const ROWS_PER_PAGE: usize = 30;

pub fn render_scoreboard(refresh: Trigger) -> AnyView {
    let resource = api::watch_resource::<Vec<Standing>>("scoreboard", refresh);
    let standings = Memo::new(move |_| resource.get());
    let row_limit = bind_row_limit("friends", INITIAL_ROW_COUNT, MAX_REMOTE_ROW_COUNT);
    let has_rows = Memo::new(move |_| standings.read().as_ref().map(|rows| !rows.is_empty()));
    live(move || match has_rows.get() {
        None => ().into_any(),
        Some(false) => render_placeholder(),
        // The button outlives each table, so a new result does not close its sheet.
        Some(true) => view! {
            <div class="stack">
                {live(move || render_table(standings.get().unwrap_or_default(), row_limit))}
                {render_scoreboard_share_button(standings)}
            </div>
        }
        .into_any(),
    })
}

fn render_placeholder() -> AnyView {
    view! {
        <section>
            <h2>{text::scoreboard_heading()}</h2>
            <p class="card detail">{text::scoreboard_empty()}</p>
        </section>
    }
    .into_any()
}

fn render_table(standings: Vec<Standing>, row_limit: RwSignal<usize>) -> AnyView {
    let has_boss = standings.get(1).is_some_and(|second| second.rank > 1);
    let render_row = move |Standing { rank, name, tally, head_to_head }: Standing| {
        let (is_boss, label) = (has_boss && rank == 1, text::format_account_name(&name));
        let name = match head_to_head {
            Some(_) => view! { <a href=get_challenge_path(&name, None)>{label}</a> }.into_any(),
            None => label.into_any(),
        };
        view! {
            <tr class:boss=is_boss>
                <td>{rank.to_string()}</td>
                <th scope="row">
                    {name}" "{is_boss.then(|| view! { <span class="boss-tag">{text::scoreboard_boss()}</span> })}" "
                    <small>{head_to_head.map_or(text::player_you().to_owned(), format_head_to_head)}</small>
                </th>
                {[tally.wins, tally.draws, tally.losses].into_iter().map(|count| view! { <td>{count.to_string()}</td> }).collect_view()}
            </tr>
        }
        .into_any()
    };
    let total_count = standings.len();
    let rows = Memo::new(move |_| {
        let is_shown = |(index, row): &(usize, &Standing)| {
            *index < row_limit.get() || row.head_to_head.is_none()
        };
        standings.iter().enumerate().filter(is_shown).map(|it| it.1.clone()).collect::<Vec<_>>()
    });
    let columns = [
        text::scoreboard_rank(),
        text::scoreboard_player(),
        text::scoreboard_won(),
        text::scoreboard_drawn(),
        text::scoreboard_lost(),
    ];
    view! {
        <div class="stack">
            <table class="table ranking scoreboard">
                <caption>{text::scoreboard_heading()}</caption>
                <thead><tr>{columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr></thead>
                <tbody>{each(move || rows.get(), |row| row.name.clone(), render_row)}</tbody>
            </table>
            {when(move || rows.read().len() < total_count, move || view! {
                <button class="button" on:click=move |_| *row_limit.write() += ROWS_PER_PAGE>{text::scoreboard_more()}</button>
            })}
            <p class="detail">{text::scoreboard_explanation()}</p>
        </div>
    }
    .into_any()
}
