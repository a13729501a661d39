//! Applies the server's messages to a [`Session`], and reacts to what they change.

use crowncap_protocol::{
    ApiError, Closing, Kind, Phase, Role, ServerMessage, TableView, client::Replica,
};
use crowncap_text as text;
use crowncap_ui::{router, time::now};
use leptos::prelude::*;

use super::session::{EndReason, Session};
use crate::{
    error::get_error_message,
    labels::format_player,
    paths::{HOME, format_table_path},
    pending_move,
    preferences::OnlinePreferences,
    slow_games::store_table,
};

pub fn handle_message(session: Session, message: &ServerMessage) {
    untrack(|| {
        update_replica(session, message);
        match *message {
            ServerMessage::Said(role, line) if !OnlinePreferences::load().mutes_banter => {
                session.show_banter(role, line);
            }
            ServerMessage::Turns(ref turns) => session.turns.set(turns.clone()),
            ServerMessage::Refused(error) => handle_error(session, error),
            _ => {}
        }
    });
}

fn update_replica(session: Session, message: &ServerMessage) {
    let previous = session.replica.get();
    let mut next = previous.clone();
    if let Some(reply) = Replica::receive(&mut next, message, now()) {
        session.connection.send_message(reply);
    }
    let is_snapshot = matches!(message, ServerMessage::Table(_));
    let Some(next) = next.filter(|next| is_snapshot || previous.as_ref() != Some(next)) else {
        return;
    };
    let view = next.view();
    if session.is_leaving.get() && has_left(view) {
        // Navigating takes a frame or two, during which the table must not be shown as closed.
        disconnect(session);
        return router::go_up(HOME);
    }
    session.replica.set(Some(next.clone()));
    match &previous {
        None => {
            remember_host(view);
            pending_move::load_move(&next).into_iter().for_each(|route| session.make_move(route));
        }
        Some(previous) if previous.is_sending() && !next.is_sending() => {
            pending_move::remove_move(view.code);
        }
        Some(_) => {}
    }
    store_table(&next);
    if view.phase == Phase::Closed {
        disconnect(session);
    }
    match (view.closed, previous) {
        (Some(Closing::Matched(code)), _) => router::go_instead(&format_table_path(code)),
        _ if session.is_leaving.get() => match view.phase {
            Phase::Playing => session.is_leaving.set(false),
            _ => session.leave_table(),
        },
        (None, None) if view.own_seat.is_none() => handle_arrival(session, view),
        (_, Some(previous)) => handle_change(session, &previous, view, is_snapshot),
        _ => {}
    }
}

/// Whether `view` confirms the player's leave command.
fn has_left(view: &TableView) -> bool {
    view.closed.map_or(view.own_seat.is_none(), |closing| !matches!(closing, Closing::Matched(_)))
}

fn disconnect(session: Session) {
    session.connection.stop();
    // The server's own notification would arrive after the socket has closed.
    session.connection.refresh.notify();
}

fn remember_host(view: &TableView) {
    if view.own_seat == Some(Role::Host) {
        OnlinePreferences::update(|stored| stored.add_hosted_table(view.code, view.kind));
    }
}

/// Seats a player who has no seat, unless there are settings to read first or sitting down would
/// start the game.
fn handle_arrival(session: Session, view: &TableView) {
    match (view.phase, &view.guest) {
        _ if session.watch_token.is_some() => {}
        (Phase::Waiting, _) if view.kind == Kind::Quick => {}
        (Phase::Waiting, None) if view.terms.needs_consent() || session.is_correspondence() => {}
        (Phase::Waiting, None) => session.sit_down(),
        (Phase::Waiting, Some(_)) => session.show_toast(text::table_full_watching()),
        (Phase::Playing, _) => session.show_toast(text::table_started_watching()),
        _ => {}
    }
}

fn handle_change(session: Session, previous: &Replica, view: &TableView, is_snapshot: bool) {
    let before = previous.view();
    let get_draw_offer = |view: &TableView| view.game.as_ref()?.draw_offer;
    if before.own_seat.is_some() && view.own_seat.is_none() {
        match (before.game.is_some(), is_snapshot) {
            (true, _) => session.end_reason.set(Some(EndReason::SeatForfeited)),
            // The seat timed out during a disconnection, or else the join request says otherwise.
            (false, true) => handle_arrival(session, view),
            (false, false) => session.end_reason.set(Some(EndReason::Rejected(ApiError::Removed))),
        }
    } else if let (Some(_), None, Some(guest)) = (&before.game, &view.game, &before.guest) {
        session.show_toast(text::table_opponent_walked_out(format_player(&guest.player)));
    } else if view.phase == Phase::Playing
        && get_draw_offer(before).is_some_and(|side| previous.side() == Some(side))
        && get_draw_offer(view).is_none()
    {
        session.show_toast(text::table_draw_declined());
    }
}

fn handle_error(session: Session, error: ApiError) {
    match error {
        // `Auth` shows these over the whole page.
        ApiError::Outdated | ApiError::TooManySockets => {}
        // A duplicate of a request that has been applied.
        ApiError::Stale => {}
        ApiError::SlowDown => session.show_toast(text::table_slow_down()),
        ApiError::TableExpired if !has_game(session) => {
            session.end_reason.set(Some(EndReason::Expired));
        }
        _ if error.ends_socket() && !has_game(session) => {
            session.end_reason.set(Some(EndReason::Rejected(error)));
        }
        _ => session.show_toast(get_error_message(error)),
    }
}

fn has_game(session: Session) -> bool {
    session.replica.read().as_ref().is_some_and(|replica| replica.stored_game().is_some())
}
