//! A player's strip during a game, with their clock and their banter.

use crowncap_protocol::{Phase, Role, TableView};
use crowncap_rules::{Game, Side};
use crowncap_text as text;
use crowncap_ui::{
    game::{Clock, LOW_TIME_MS, Seat},
    live, when,
};
use leptos::prelude::*;

use super::{rating::is_rated, session::Session};
use crate::labels::{format_countdown, format_time_left, get_banter_line};

const LOW_CORRESPONDENCE_TIME_MS: u64 = 3_600_000;

pub fn get_win_count(view: &TableView, role: Role) -> u32 {
    view.seat(role).map_or(0, |seat| seat.wins)
}

pub fn render_seat(session: Session, game: Memo<Game>, role: Role, side: Side) -> AnyView {
    let near = role == session.get_role().unwrap_or(Role::Host);
    let detail = Memo::new(move |_| {
        let (win_count, other_count) = session
            .with_view(|view| (get_win_count(view, role), get_win_count(view, !role) + view.draws));
        match session.get_absence_ms(role) {
            Some(ms) if session.get_phase() == Phase::Playing => {
                text::table_away_for(format_countdown(ms - ms % 1_000))
            }
            _ if win_count + other_count > 0 => text::table_win_count(win_count),
            _ if near && session.with_view(is_rated) => text::rated_label().to_owned(),
            _ => String::new(),
        }
    });
    let remaining_ms = session.track_countdown(move |replica, now| {
        let is_to_move = replica.stored_game().is_some_and(|game| game.turn() == side);
        let move_time_ms = replica.get_move_time_left_ms(now).filter(|_| is_to_move);
        move_time_ms.or_else(|| replica.left_ms(side, now))
    });
    let (format_time, low_time_ms): (fn(u64) -> String, _) = match session.is_correspondence() {
        true => (format_time_left, LOW_CORRESPONDENCE_TIME_MS),
        false => (format_countdown, LOW_TIME_MS),
    };
    let countdown = Memo::new(move |_| remaining_ms.get().map(format_time));
    let is_stopped =
        move || session.get_clock_stop_time().is_some() || session.with_view(|view| view.paused);
    let render_clock = move || {
        view! {
            <Clock
                side
                reading=Signal::derive(move || countdown.get().unwrap_or_default())
                is_low=Signal::derive(move || remaining_ms.get().is_some_and(|ms| ms <= low_time_ms))
                is_stopped=Signal::derive(is_stopped)
            />
        }
    };
    let render_banter = move || {
        let line = session.banter[role as usize].get().map(get_banter_line);
        line.map(|line| view! { <b class="bubble">{line}</b> })
    };
    view! {
        <Seat game side near name=Signal::derive(move || session.get_name(role)) detail>
            <span class="speech" aria-live="polite">{live(render_banter)}</span>
            {when(move || countdown.read().is_some(), render_clock)}
        </Seat>
    }
    .into_any()
}
