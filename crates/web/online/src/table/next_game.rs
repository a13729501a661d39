//! The button that opens the next slow game in which the player is to move.

use crowncap_protocol::{ClientMessage, Phase, client::Replica};
use crowncap_text as text;
use crowncap_ui::{game::Action, icon::Icon, router, time::now, when};
use leptos::prelude::*;

use super::session::Session;
use crate::{
    paths::format_table_path,
    slow_games::{is_seated_in_slow_game, list_games, set_badge},
};

/// The least time between two requests for the list, which players who are both there need seldom.
const MIN_REQUEST_INTERVAL_MS: u64 = 30_000;

/// Keeps `session.turns` and the app's badge up to date, in a slow game in which the player sits.
pub fn watch_turns(session: Session) {
    if !untrack(|| session.with_view(is_seated_in_slow_game)) {
        return;
    }
    let cached = untrack(list_games).into_iter().filter(|it| it.awaits_own_move());
    session.turns.set(cached.map(|it| it.code).collect());
    let is_own_turn = Memo::new(move |_| session.with_replica(Replica::is_my_turn));
    let requested_at = StoredValue::new(0);
    Effect::new(move || {
        is_own_turn.track();
        let is_due = now() >= requested_at.get_value() + MIN_REQUEST_INTERVAL_MS;
        if session.connection.is_connected() && is_due {
            requested_at.set_value(now());
            untrack(|| session.connection.send_message(ClientMessage::ListTurns));
        }
    });
    Effect::new(move || {
        let other_count = session.turns.read().iter().filter(|&&it| it != session.code).count();
        set_badge(other_count + usize::from(is_own_turn.get()));
    });
}

/// It is shown once the player has nothing to do here.
pub fn render_button(session: Session) -> AnyView {
    let next_code = Memo::new(move |_| {
        let is_done =
            session.get_phase() != Phase::Playing || !session.with_replica(Replica::is_my_turn);
        session.turns.read().iter().copied().find(|&code| is_done && code != session.code)
    });
    let open_next = move |()| {
        if let Some(code) = next_code.get_untracked() {
            router::go_instead(&format_table_path(code));
        }
    };
    when(
        move || next_code.get().is_some(),
        move || {
            view! { <span class="next-game"><Action icon=Icon::Forward label=text::slow_games_next() on_press=open_next /></span> }
        },
    )
}
