//! Restores the scroll position on Back, Forward and reload.
//!
//! The browser's own restoration gives up before a list has loaded from storage or the network.

use std::{cell::Cell, time::Duration};

use leptos::{ev, prelude::*};

use super::history::EntryState;

/// How long scrolling must pause before it is saved. Safari limits the rate of history updates.
const SAVE_DELAY: Duration = Duration::from_millis(150);
const RETRY_INTERVAL: Duration = Duration::from_millis(50);
/// A page has 10 s to grow as tall as it was.
const MAX_ATTEMPT_COUNT: u32 = 200;

thread_local! {
    /// The pending save, or the next attempt to restore.
    static TIMEOUT: Cell<Option<TimeoutHandle>> = const { Cell::new(None) };
    static IS_RESTORING: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn install() {
    if let Ok(history) = window().history() {
        let _ = js_sys::Reflect::set(&history, &"scrollRestoration".into(), &"manual".into());
    }
    window_event_listener_untyped("scroll", |_| {
        if !IS_RESTORING.get() {
            replace_timeout(set_timeout_with_handle(save_position, SAVE_DELAY).ok());
        }
    });
    // The player's own input outranks a restoration that is still waiting.
    for name in ["pointerdown", "wheel", "keydown"] {
        window_event_listener_untyped(name, |_| {
            if IS_RESTORING.take() {
                replace_timeout(None);
            }
        });
    }
    window_event_listener(ev::pageshow, |event| {
        if event.persisted() {
            restore_position();
        }
    });
    restore_position();
}

pub(super) fn save_position() {
    if let (false, Ok(scroll_y)) = (IS_RESTORING.get(), window().scroll_y()) {
        replace_timeout(None);
        EntryState { scroll_y, ..EntryState::load().unwrap_or_default() }.replace(None);
    }
}

/// Scrolls to the current entry's position, once its screen has been built and is tall enough.
pub(super) fn restore_position() {
    let scroll_y = EntryState::load().unwrap_or_default().scroll_y;
    IS_RESTORING.set(true);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    schedule_attempt(scroll_y, 0);
}

fn schedule_attempt(scroll_y: f64, attempt_count: u32) {
    let is_finished = scroll_y == 0.0 || attempt_count == MAX_ATTEMPT_COUNT;
    IS_RESTORING.set(!is_finished);
    if is_finished {
        return replace_timeout(None);
    }
    let attempt = move || {
        window().scroll_to_with_x_and_y(0.0, scroll_y);
        let is_reached = window().scroll_y().is_ok_and(|actual| actual + 1.0 >= scroll_y);
        schedule_attempt(scroll_y, if is_reached { MAX_ATTEMPT_COUNT } else { attempt_count + 1 });
    };
    let delay = if attempt_count == 0 { Duration::ZERO } else { RETRY_INTERVAL };
    replace_timeout(set_timeout_with_handle(attempt, delay).ok());
}

fn replace_timeout(timeout: Option<TimeoutHandle>) {
    if let Some(earlier) = TIMEOUT.replace(timeout) {
        earlier.clear();
    }
}
