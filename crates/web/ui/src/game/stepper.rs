//! The buttons and keys that step along a line of play.

use crowncap_text as text;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::action::Action;
use crate::icon::Icon;

/// Calls `handle` with each plain key press outside fields and dialogs, while the view lasts.
/// `handle` returns whether it used the key, which then has no default action.
pub fn listen_for_page_keys(handle: impl Fn(&str) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let is_in_control = target.is_some_and(|element| {
            matches!(element.closest("input, select, textarea, dialog"), Ok(Some(_)))
        });
        if !is_in_control && !event.alt_key() && !event.meta_key() && handle(&event.key()) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

#[derive(Clone, Copy)]
pub struct Stepper {
    step: Callback<isize>,
    has_previous: Signal<bool>,
    has_next: Signal<bool>,
}

impl Stepper {
    /// Binds the arrow keys, Home and End to `step`, which takes an offset in plies and clamps it.
    pub fn new(
        step: impl Fn(isize) + Send + Sync + 'static,
        has_previous: Signal<bool>,
        has_next: Signal<bool>,
    ) -> Self {
        let step = Callback::new(step);
        listen_for_page_keys(move |key| {
            step.run(match key {
                "ArrowLeft" => -1,
                "ArrowRight" => 1,
                "Home" => isize::MIN,
                "End" => isize::MAX,
                _ => return false,
            });
            true
        });
        Self { step, has_previous, has_next }
    }

    /// Previous and Next.
    pub fn render_step_buttons(self) -> [AnyView; 2] {
        [
            self.render_button(Icon::Back, text::button_previous(), -1),
            self.render_button(Icon::Forward, text::button_next(), 1),
        ]
    }

    /// Start, Previous, Next and End.
    pub fn render_all_buttons(self) -> [AnyView; 4] {
        let [previous, next] = self.render_step_buttons();
        let start = self.render_button(Icon::First, text::moves_start(), isize::MIN);
        [start, previous, next, self.render_button(Icon::Last, text::moves_end(), isize::MAX)]
    }

    fn render_button(self, icon: Icon, label: &'static str, offset: isize) -> AnyView {
        let enabled = if offset < 0 { self.has_previous } else { self.has_next };
        view! { <Action icon label enabled repeat=true on_press=move |()| self.step.run(offset) /> }
            .into_any()
    }
}
