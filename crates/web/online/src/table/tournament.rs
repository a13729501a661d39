//! The way from a finished tournament game to the next one, or to the tournament.

use crowncap_protocol::{
    ApiError,
    tournament::{TableTournament, get_game_path, get_tournament_path},
};
use crowncap_text as text;
use crowncap_ui::{game::Action, icon::Icon, live, router, time::sleep};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::session::Session;
use crate::{api, error::RequestError, paths::TOURNAMENTS};

const POLL_INTERVAL_MS: u64 = 4_000;

#[derive(Clone, Copy)]
pub struct TournamentLink(RwSignal<Option<TableTournament>>);

impl TournamentLink {
    /// `None` unless the reader plays at a tournament's table. With a live clock it keeps asking
    /// for the next game, whose no-show timeout is short.
    pub fn start_polling(session: Session) -> Option<Self> {
        let read_view = || {
            session.with_view(|it| (it.is_tournament && it.own_seat.is_some(), it.terms.is_slow()))
        };
        let (true, is_slow) = untrack(read_view) else { return None };
        let (tournament, path) =
            (RwSignal::new(None), format!("tables/{}/tournament", session.code));
        spawn_local(async move {
            while !tournament.is_disposed() {
                match api::get::<TableTournament>(&path).await {
                    Ok(response) if is_slow || !response.is_active => {
                        return drop(tournament.try_set(Some(response)));
                    }
                    Ok(response) => drop(tournament.try_set(Some(response))),
                    Err(RequestError::Api(ApiError::NoTournament)) => return,
                    Err(_) => {}
                }
                sleep(POLL_INTERVAL_MS).await;
            }
        });
        Some(Self(tournament))
    }

    fn has_next_game(self) -> bool {
        self.0.read().as_ref().is_some_and(|it| it.next_game.is_some())
    }

    fn follow_link(self) {
        match self.0.get_untracked() {
            Some(TableTournament { token, next_game: Some(number), .. }) => {
                router::go_instead(&get_game_path(&token, number))
            }
            Some(TableTournament { token, .. }) => router::go_instead(&get_tournament_path(&token)),
            None => router::go_instead(TOURNAMENTS),
        }
    }

    /// For the result sheet.
    pub fn render_button(self) -> AnyView {
        view! {
            <p class="done" role="status">{move || if self.has_next_game() { text::tournament_next_game_ready() } else { "" }}</p>
            <button class="button big primary" on:click=move |_| self.follow_link()>
                {move || if self.has_next_game() { text::tournament_next_game() } else { text::tournament_back() }}
            </button>
        }
        .into_any()
    }

    /// For the bar under the board.
    pub fn render_action(self) -> AnyView {
        let has_next_game = Memo::new(move |_| self.has_next_game());
        live(move || {
            let label = if has_next_game.get() {
                text::tournament_next_game_short()
            } else {
                text::tournament_title()
            };
            view! { <Action icon=Icon::Forward label on_press=move |()| self.follow_link() /> }
        })
    }
}
