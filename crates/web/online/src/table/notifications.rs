//! A table's part in notifications: the offer to turn them on, the link that nudges an opponent,
//! and cancelling those that a visible page makes needless.

use crowncap_protocol::{ClientMessage, Clock, Phase, Player, client::Replica};
use crowncap_text as text;
use crowncap_ui::{icon::Icon, live, sheet::Sheet, when};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::session::Session;
use crate::{
    error::RequestError,
    form::Submission,
    paths::format_table_path,
    push::{self, PushState, browser, settings::get_advice},
    widgets::render_whatsapp_button,
};

/// A state of the table that the server may notify this player of.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    GuestSeated,
    Started { game: u32 },
    OwnTurn { game: u32, ply: usize },
    Ended { game: u32 },
}

fn find_occasion(replica: &Replica) -> Option<Occasion> {
    let view = replica.view();
    view.own_seat?;
    let Some(game) = view.game.as_ref().map(|game| game.number) else {
        return view.guest.as_ref().map(|_| Occasion::GuestSeated);
    };
    match replica.stored_game()?.history().len() {
        _ if view.phase != Phase::Playing => Some(Occasion::Ended { game }),
        0 => Some(Occasion::Started { game }),
        ply => (view.terms.is_slow() && replica.is_my_turn())
            .then_some(Occasion::OwnTurn { game, ply }),
    }
}

/// While the page is visible, closes this table's notification and cancels any that is queued.
pub fn suppress_notifications(session: Session) {
    let is_visible = RwSignal::new(!document().hidden());
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        is_visible.set(!document().hidden())
    });
    on_cleanup(move || listener.remove());
    // The outer `None` is before the first table message.
    let occasion = Memo::new(move |_| session.replica.read().as_ref().map(find_occasion));
    Effect::new(move |last_seen: Option<Option<Option<Occasion>>>| {
        let (last_seen, current) = (last_seen.flatten(), occasion.get());
        if !is_visible.get() {
            return last_seen;
        }
        // What a page finds as it opens is old, unless it has just started the game itself. Not
        // reporting it spares a request on each visit from a notification.
        let is_new = match (last_seen, current.flatten()) {
            (_, None) => false,
            (None, Some(occasion)) => matches!(occasion, Occasion::Started { .. }),
            (Some(last_seen), occasion) => last_seen != occasion,
        };
        if is_new {
            untrack(|| session.connection.send_message(ClientMessage::Seen(session.code)));
        }
        spawn_local(async move {
            browser::close_notifications(Some(&format_table_path(session.code))).await;
        });
        current
    });
}

/// Whether this player is at a slow table, and has nothing to do but wait.
fn is_waiting(replica: &Replica) -> bool {
    let view = replica.view();
    let is_idle = match view.phase {
        Phase::Waiting => view.guest.is_none(),
        Phase::Playing => !replica.is_my_turn(),
        Phase::Over | Phase::Closed => false,
    };
    is_idle && view.own_seat.is_some() && view.terms.is_slow()
}

/// Offers notifications to a player who waits in a game of days, or says how to get them.
pub fn render_offer(session: Session) -> AnyView {
    let (is_due, advice_open) = (RwSignal::new(push::is_offer_due()), RwSignal::new(false));
    let submission = Submission::default();
    let is_offered = move || {
        let is_waiting_for_days =
            |it: &Replica| is_waiting(it) && matches!(it.view().terms.clock, Some(Clock::Days(_)));
        is_due.get()
            && matches!(push::get_state(), PushState::Off | PushState::Unavailable(_))
            && session.replica.read().as_ref().is_some_and(is_waiting_for_days)
    };
    let get_obstacle = || match push::get_state() {
        PushState::Unavailable(obstacle) => Some(obstacle),
        _ => None,
    };
    let dismiss = move |_| {
        push::postpone_offer();
        is_due.set(false);
    };
    let accept = move |_| match untrack(get_obstacle) {
        Some(_) => advice_open.set(true),
        None => submission.run_request(push::enable_push()),
    };
    let get_reason = move || {
        let reason = match session.get_phase() {
            Phase::Waiting => text::notifications_offer_waiting(),
            _ => text::notifications_offer(),
        };
        submission.error.get().map_or(reason, RequestError::get_message)
    };
    let render_bar = move || {
        view! {
            <aside class="notice offer" aria-label=text::notifications_title() aria-busy=move || submission.get_aria_busy()>
                <p role="status">{get_reason}</p>
                <button class="button small primary" on:click=accept>
                    {move || if get_obstacle().is_some() { text::notifications_how() } else { text::notifications_accept() }}
                </button>
                <button class="icon-button" aria-label=text::notifications_not_now() on:click=dismiss>{Icon::Close.view()}</button>
            </aside>
        }
    };
    view! {
        {when(is_offered, render_bar)}
        <Sheet open=advice_open title=text::notifications_title()>
            <p>{get_obstacle().map(get_advice)}</p>
            <p class="detail">{text::notifications_nudge_instead()}</p>
            {render_nudge(session)}
        </Sheet>
    }
    .into_any()
}

/// A link that reminds the opponent of a slow game, while it is their move.
pub fn render_nudge(session: Session) -> AnyView {
    let message = Memo::new(move |_| {
        session.with_replica(|replica| {
            let view = replica.view();
            let opponent = &view.seat(!view.own_seat?)?.player;
            let path = view.token.to_watch_path();
            let link = format!("{}{path}", session.me.read_value().site);
            (is_waiting(replica) && matches!(opponent, Player::Person(_)))
                .then(|| text::nudge_your_move(link))
        })
    });
    live(move || {
        message.get().map(|message| render_whatsapp_button(text::nudge_button(), &message))
    })
}
