//! A player's strip, with a clock in pass and play and banter from the computer.

use crowncap_play::{
    banter::find_cue,
    solo::{Command, Solo},
};
use crowncap_rules::{Game, Side};
use crowncap_text::{
    self as text,
    game::{format_character_line, get_level_name},
};
use crowncap_ui::{
    game::{Clock, LOW_TIME_MS, Seat, format_countdown},
    live,
    preferences::Preferences,
    saved_game::get_player_name,
    time::{Timer, ticking},
};
use leptos::prelude::*;

use crate::session::Session;

const BANTER_DURATION_MS: u64 = 3_500;

pub fn render_seat(session: Session, game: Memo<Game>, side: Signal<Side>, near: bool) -> AnyView {
    let solo = session.solo;
    let name = Signal::derive(move || get_player_name(solo.read().saved(), side.get()));
    let detail = Signal::derive(move || format_detail(&solo.read(), side.get(), near));
    let (has_clock, has_computer) = solo.with_untracked(|solo| {
        (solo.saved().series.clock_minutes > 0, solo.saved().computer.is_some())
    });
    let accessory = match near {
        _ if has_clock => render_clock(session, side),
        false if has_computer => render_banter(solo),
        _ => ().into_any(),
    };
    view! { <Seat game side near name detail>{accessory}</Seat> }.into_any()
}

fn format_detail(solo: &Solo, side: Side, near: bool) -> String {
    let saved = solo.saved();
    match saved.computer {
        Some(computer) if !near => get_level_name(computer.level).to_owned(),
        None if saved.series.count_games() > 0 => {
            let series = saved.series.clone().with_result(solo.game().outcome());
            text::table_win_count(series.win_counts[side as usize])
        }
        _ if near && saved.practice => text::solo_practice().to_owned(),
        _ => String::new(),
    }
}

fn render_clock(session: Session, side: Signal<Side>) -> AnyView {
    let solo = session.solo;
    let remaining_ms = ticking(move |now| solo.read().get_remaining_ms(side.get(), now));
    Effect::new(move || {
        if remaining_ms.get() == Some(0) {
            session.apply(Command::StopClock);
        }
    });
    view! {
        <Clock
            side
            reading=Signal::derive(move || format_countdown(remaining_ms.get().unwrap_or_default()))
            is_low=Signal::derive(move || remaining_ms.get() <= Some(LOW_TIME_MS))
            is_stopped=Signal::derive(move || solo.read().is_clock_paused())
        />
    }
    .into_any()
}

/// The character's line on the present cue, unless banter is muted.
pub fn format_banter(solo: &Solo) -> Option<String> {
    let (level, cue) = (solo.saved().computer?.level, find_cue(solo)?);
    (!Preferences::get().peek().mutes_banter).then(|| format_character_line(level, cue.id()))
}

/// Each line is said at most once. The last one is on the result sheet instead.
fn render_banter(solo: RwSignal<Solo>) -> AnyView {
    let (shown, timer) = (RwSignal::new(None), Timer::default());
    let mut used_lines = Vec::new();
    Effect::new(move || {
        let line = solo.with(|solo| format_banter(solo).filter(|_| !solo.is_over()));
        if line.is_some() && !used_lines.contains(&line) {
            used_lines.push(line.clone());
            shown.set(line);
            timer.set(BANTER_DURATION_MS, move || shown.set(None));
        }
    });
    let render_bubble = move || shown.get().map(|line| view! { <b class="bubble">{line}</b> });
    view! { <span class="speech" aria-live="polite">{live(render_bubble)}</span> }.into_any()
}
