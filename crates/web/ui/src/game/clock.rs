use crowncap_rules::Side;
use crowncap_text as text;
use leptos::prelude::*;

/// A live clock with at most this much left is shown as a warning.
pub const LOW_TIME_MS: u64 = 20_000;

/// "4:07", rounded up so that 0:00 means that the time has run out.
pub fn format_countdown(ms: u64) -> String {
    let seconds = ms.div_ceil(1_000);
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// The clock at the end of a [`Seat`](super::Seat).
#[component]
pub fn Clock(
    #[prop(into)] side: Signal<Side>,
    #[prop(into)] reading: Signal<String>,
    #[prop(into)] is_low: Signal<bool>,
    #[prop(into)] is_stopped: Signal<bool>,
) -> impl IntoView {
    let label = move || Some(text::clock_of_side(side.get().id()));
    view! {
        <span class="clock" role="timer" aria-label=label class:low=is_low class:stopped=is_stopped>
            {reading}
        </span>
    }
}
