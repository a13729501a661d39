//! Live games, the "Your move" list and the next tournament on Home, whose page belongs to the `solo` bundle.

use crowncap_protocol::{
    OwnTable,
    tournament::{TournamentSummary, get_tournament_path},
};
use crowncap_text as text;
use crowncap_ui::{HOME_EVENT, HOME_SLOT_ID, icon::Icon, live, time::tick_every};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use crate::{
    api,
    auth::Auth,
    labels::{format_player, format_time_left},
    paths::format_table_path,
    slow_games::{refresh_games, render_home_list, start_sync},
};

fn render_tournament(tournament: TournamentSummary) -> AnyView {
    let starts_at = tournament.starts_at.unwrap_or_default() as u64;
    let remaining_ms = tick_every(60_000, move |now| Some(starts_at.saturating_sub(now)));
    let detail = Memo::new(move |_| match remaining_ms.get() {
        Some(ms @ 1..) => text::home_tournament_starts_in(format_time_left(ms)),
        _ => text::tournament_result_running().to_owned(),
    });
    render_row(get_tournament_path(&tournament.token), Icon::Trophy, tournament.name, detail.into())
}

/// Nothing, unless a game with a live clock is under way at `table`.
fn render_live_game(table: OwnTable) -> Option<AnyView> {
    let opponent = table.opponent.as_ref().filter(|_| table.has_live_game())?;
    let detail = text::home_live_game().to_owned().into();
    Some(render_row(format_table_path(table.code), Icon::Bolt, format_player(opponent), detail))
}

fn render_row(path: String, icon: Icon, title: String, detail: Signal<String>) -> AnyView {
    view! {
        <a class="reminder urgent" href=path>
            {icon.view()}<span>{title}" "<small>{detail}</small></span>{Icon::Forward.view()}
        </a>
    }
    .into_any()
}

/// Builds the widget once, and moves it into Home's slot each time that Home is shown.
pub fn mount_on_home() {
    let Ok(host) = document().create_element("div") else { return };
    let next_tournament = ArcRwSignal::new(None::<TournamentSummary>);
    let own_tables = ArcRwSignal::new(Vec::new());
    let (shown_tournament, shown_tables) = (next_tournament.clone(), own_tables.clone());
    let render_widget = move || {
        // Its signals must belong to the root owner.
        Auth::get();
        start_sync();
        let render_live_games =
            move || shown_tables.get().into_iter().map(render_live_game).collect_view();
        (
            live(render_live_games),
            render_home_list(),
            live(move || shown_tournament.get().map(render_tournament)),
        )
    };
    mount_to(host.clone().unchecked_into(), render_widget).forget();
    let show_list = move || {
        if let Some(slot) =
            document().get_element_by_id(HOME_SLOT_ID).filter(|_| !document().hidden())
        {
            // Leptos puts a comment node in an empty element, so only elements count.
            if slot.first_element_child().is_none() {
                slot.append_child(&host).ok();
            }
            let (own_tables, next_tournament) = (own_tables.clone(), next_tournament.clone());
            spawn_local(async move { own_tables.set(refresh_games().await) });
            spawn_local(async move {
                next_tournament.set(api::get("next-tournament").await.ok().flatten());
            });
        }
    };
    show_list();
    for event in [HOME_EVENT, "online", "visibilitychange"] {
        let show_list = show_list.clone();
        // Home fires its event before its elements are in the document.
        window_event_listener_untyped(event, move |_| request_animation_frame(show_list.clone()));
    }
}
