//! Lists of tournaments: the reader's own, a group's, and a player's titles.

use crowncap_online::{gate::require_account, paths::HOME, widgets::LinkRow};
use crowncap_protocol::{
    GameSettings,
    tournament::{Title, TournamentPhase, TournamentSummary, get_tournament_path},
};
use crowncap_text as text;
use crowncap_ui::{
    icon::Icon,
    live,
    page::{Page, loading},
    time,
};
use leptos::prelude::*;

use super::labels::{format_start_time, get_format_label};
use crate::resource::Resource;

const REFRESH_INTERVAL_MS: u64 = 15_000;
/// A group's page lists every unfinished tournament, and ended ones up to this many rows.
const GROUP_ROW_COUNT: usize = 3;

pub fn render_list_screen(_: &str) -> AnyView {
    require_account(|_| {
        let list = watch_list("tournaments".to_owned());
        let render_content = move || {
            match list.get() {
            None => loading(text::online_connecting()),
            Some(list) if list.is_empty() => {
                view! { <div class="empty"><span class="token king red"></span><p>{text::tournament_list_empty()}</p></div> }.into_any()
            }
            Some(list) => render_rows(list),
        }
        };
        view! {
            <Page title=text::tournament_list_title() back=HOME>
                {render_new_link("button big primary", String::new())}
                {live(render_content)}
            </Page>
        }
        .into_any()
    })
}

/// `terms` are the group's default settings.
pub fn render_group_section(group_id: &str, terms: Signal<GameSettings>) -> AnyView {
    let query = format!("?group={group_id}");
    let (list, shows_all) =
        (watch_list(format!("groups/{group_id}/tournaments")), RwSignal::new(false));
    let render_content = move || {
        let mut list = list.get().filter(|it| !it.is_empty())?;
        let row_count = list.iter().filter(|it| !it.phase.has_ended()).count().max(GROUP_ROW_COUNT);
        let more_button = (list.len() > row_count && !shows_all.get()).then(|| {
            list.truncate(row_count);
            view! { <button class="quiet" on:click=move |_| shows_all.set(true)>{text::tournament_list_more()}</button> }
        });
        Some((render_rows(list), more_button))
    };
    let render_link = move || {
        let GameSettings { rules, clock, .. } = terms.get();
        let clock = clock.map(|it| format!("&clock={}", it.to_string().replace('+', "%2B")));
        render_new_link("button", format!("{query}&rules={rules}{}", clock.unwrap_or_default()))
    };
    view! {
        <section class="stack">
            <h2>{text::tournament_list_title()}</h2>
            {live(render_content)}
            {live(render_link)}
        </section>
    }
    .into_any()
}

pub fn render_titles(titles: &[Title]) -> Option<AnyView> {
    let rows = titles.iter().map(|it| {
        let detail = text::tournament_title_detail(it.entrant_count, time::day(it.won_at as _));
        view! { <div><span><b>{it.name.clone()}</b>" "<small>{detail}</small></span>{Icon::Trophy.view()}</div> }
    });
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| view! { <section><h2>{text::tournament_titles()}</h2><div class="rows">{rows}</div></section> }.into_any())
}

fn watch_list(path: String) -> RwSignal<Option<Vec<TournamentSummary>>> {
    Resource::poll(path, Trigger::new(), |_| REFRESH_INTERVAL_MS).value
}

fn render_new_link(class: &'static str, query: String) -> AnyView {
    view! { <a class=class href=format!("/tournaments/new{query}")>{Icon::Trophy.view()}{text::tournament_new()}</a> }.into_any()
}

fn render_rows(list: Vec<TournamentSummary>) -> AnyView {
    let rows = list.into_iter().map(|it| {
        let (tag, tag_class, note) = match it.phase {
            TournamentPhase::Open => {
                (text::tournament_phase_open(), "won", it.starts_at.map(format_start_time))
            }
            TournamentPhase::Running => (text::tournament_phase_running(), "live", None),
            TournamentPhase::Finished => (
                text::tournament_phase_finished(),
                "faint",
                it.winner.map(text::tournament_list_winner),
            ),
            TournamentPhase::Cancelled(_) => (text::tournament_phase_cancelled(), "faint", None),
        };
        let row = LinkRow {
            href: get_tournament_path(&it.token),
            title: it.name,
            detail: text::tournament_list_detail(it.entrant_count, get_format_label(it.format)),
            note: note.unwrap_or_default(),
            tag: Signal::stored(tag.to_owned()),
            tag_class,
        };
        row.render()
    });
    view! { <div class="rows">{rows.collect_view()}</div> }.into_any()
}
