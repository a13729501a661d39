//! The state of a table between games, and the result sheet's buttons.

use crowncap_protocol::{Closing, Phase, Play};
use crowncap_text as text;
use crowncap_ui::when;
use leptos::prelude::*;

use super::{session::Session, tournament::TournamentLink};

#[derive(Clone, Copy, PartialEq)]
pub enum RematchStatus {
    Unavailable,
    Available,
    RequestSent,
    RequestReceived,
}

pub fn get_rematch_status(session: Session) -> RematchStatus {
    let has_requested =
        |role| session.with_view(|view| view.seat(role).is_some_and(|seat| seat.wants_rematch));
    let is_offered =
        session.get_phase() == Phase::Over && !session.with_view(|view| view.is_tournament);
    match session.get_role().filter(|_| is_offered) {
        None => RematchStatus::Unavailable,
        Some(role) if has_requested(role) => RematchStatus::RequestSent,
        Some(role) if has_requested(!role) => RematchStatus::RequestReceived,
        Some(_) => RematchStatus::Available,
    }
}

/// What has happened since the game ended, if anything.
pub fn format_table_status(session: Session) -> Option<String> {
    let own_role = session.get_role();
    let is_opponent_absent = own_role.and_then(|role| session.get_absence_ms(!role)).is_some();
    let opponent = session.get_opponent_name();
    Some(match (get_rematch_status(session), session.with_view(|view| view.closed)) {
        (_, Some(Closing::Left(role))) if own_role != Some(role) => {
            text::rematch_player_left(session.get_name(role))
        }
        (_, Some(_)) => text::rematch_table_closed().to_owned(),
        _ if is_opponent_absent => text::rematch_opponent_absent(opponent),
        (RematchStatus::RequestSent, _) => text::rematch_request_sent(opponent),
        (RematchStatus::RequestReceived, _) => text::rematch_request_received(opponent),
        _ => return None,
    })
}

pub fn render_result_buttons(session: Session, share_button: AnyView) -> AnyView {
    if let Some(link) = TournamentLink::start_polling(session) {
        return (link.render_button(), share_button).into_any();
    }
    let status = Memo::new(move |_| get_rematch_status(session));
    view! {
        <p class="done" role="status">{move || format_table_status(session).unwrap_or_default()}</p>
        {when(move || status.get() != RematchStatus::Unavailable, move || view! {
            <button class="button big primary" disabled=move || status.get() == RematchStatus::RequestSent on:click=move |_| session.send_play(Play::Rematch)>
                {text::button_rematch()}
            </button>
        })}
        {share_button}
        <button class="button half" disabled=move || session.is_leaving.get() on:click=move |_| session.leave_table()>
            {move || if session.is_leaving.get() { text::table_leaving() } else { text::table_leave() }}
        </button>
    }
    .into_any()
}
