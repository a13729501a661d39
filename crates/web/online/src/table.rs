//! A table, from its invitation to its last game.

mod actions;
mod banter;
mod computer;
mod ended;
mod game;
mod invitation;
mod next_game;
mod notifications;
mod premove;
mod rating;
mod rematch;
mod search;
mod seat;
mod session;
mod tournament;
mod updates;
mod waiting;

use crowncap_protocol::{Closing, Code, Invitation, InvitationStatus, InvitationToken, Kind, Me};
use crowncap_text as text;
use crowncap_ui::{live, router};
use leptos::prelude::*;

use self::session::{EndReason, Session};
use crate::{
    error::get_error_message,
    gate::require_sign_in,
    invitation::{render_link_error, render_with_invitation},
    paths::{HOME, format_table_path},
    slow_games::{render_offline_game, render_with_offline_fallback},
    widgets::{render_error_page, render_loading_page},
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Connecting,
    /// The first connection has failed.
    Unreachable,
    Ended(EndReason),
    Searching,
    Waiting,
    /// Holds the game's number, so that a rematch gets a new board.
    Game(u32),
}

pub fn render_screen(code: &str) -> AnyView {
    let code = js_sys::decode_uri_component(code).map(String::from).unwrap_or_default();
    match code.parse::<Code>() {
        Ok(code) => {
            router::rename(&format_table_path(code));
            let render_online = move || require_sign_in(move |me| render_table(code, me, None));
            render_with_offline_fallback(render_online, move || render_offline_game(code))
        }
        Err(error) => render_error_page(text::table_title(), get_error_message(error)),
    }
}

/// The table of an invitation token, which anyone can watch.
pub fn render_spectator_screen(token: &str) -> AnyView {
    match token.parse() {
        Ok(token) => render_with_invitation(token, render_spectator_table),
        Err(error) => render_link_error(error),
    }
}

fn render_spectator_table(
    token: InvitationToken,
    invitation: Signal<Invitation>,
    _: Trigger,
) -> AnyView {
    let Invitation { status, code, .. } = invitation.get_untracked();
    if status == InvitationStatus::Seated {
        request_animation_frame(move || router::go_instead(&format_table_path(code)));
        return render_loading_page(text::table_title(), HOME);
    }
    let site = window().location().origin().unwrap_or_default();
    render_table(code, Me { name: String::new(), site, recovery_code: None }, Some(token))
}

fn select_screen(session: Session) -> Screen {
    if let Some(reason) = session.end_reason.get() {
        return Screen::Ended(reason);
    }
    let replica = session.replica.read();
    let Some(view) = replica.as_ref().map(|replica| replica.view()) else {
        let has_failed = session.connection.get_disconnection_time().is_some();
        return if has_failed { Screen::Unreachable } else { Screen::Connecting };
    };
    match (&view.game, view.closed) {
        (Some(game), _) => Screen::Game(game.number),
        (None, Some(Closing::Expired)) => Screen::Ended(EndReason::Expired),
        (None, Some(Closing::Left(_))) => Screen::Ended(EndReason::Closed),
        (None, _) if view.kind == Kind::Quick && view.own_seat.is_some() => Screen::Searching,
        (None, _) if view.kind == Kind::Quick => Screen::Ended(EndReason::NotJoinable),
        (None, _) => Screen::Waiting,
    }
}

fn render_table(code: Code, me: Me, watch_token: Option<InvitationToken>) -> AnyView {
    let session = Session::new(code, me, watch_token);
    session.connection.start(move |message| updates::handle_message(session, &message));
    on_cleanup(move || session.release_public_seat());
    notifications::suppress_notifications(session);
    let screen = Memo::new(move |_| select_screen(session));
    let content = live(move || {
        let screen = screen.get();
        untrack(|| match screen {
            Screen::Unreachable if let Some(game) = render_offline_game(code) => game,
            Screen::Connecting | Screen::Unreachable => {
                render_loading_page(text::table_title(), HOME)
            }
            Screen::Ended(reason) => ended::render_screen(code, reason),
            Screen::Searching => search::render_screen(session),
            Screen::Waiting => waiting::render_screen(session),
            Screen::Game(_) => game::render_screen(session),
        })
    });
    let toast = move || session.toast.get().map(|text| view! { <p class="toast">{text}</p> });
    view! { {content}{notifications::render_offer(session)}{session.connection.render_banner()}<div role="alert">{live(toast)}</div> }
        .into_any()
}
