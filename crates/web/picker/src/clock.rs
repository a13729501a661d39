//! The clock picker: one tap for a preset, and two lists for any other live clock.

use std::ops::RangeInclusive;

use crowncap_protocol::{Clock, GameSettings};
use crowncap_text as text;
use crowncap_ui::{controls::Choice, when};
use leptos::prelude::*;

use crate::labels::{format_clock_detail, format_clock_label};

/// The clock that "Custom" selects first. It is not a preset.
const DEFAULT_CUSTOM_CLOCK: Clock = Clock::Live { minutes: 15, increment_seconds: 10 };

/// Which clocks a picker offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClockChoices {
    /// No clock, a live clock, or days for each move.
    Any,
    /// A live clock, or days for each move.
    Timed,
    Live,
}

pub fn render_clock_picker(
    settings: Signal<GameSettings>,
    choose: Callback<GameSettings>,
    choices: ClockChoices,
) -> AnyView {
    let clock = Memo::new(move |_| settings.get().clock);
    let set_clock = move |clock| choose.run(GameSettings { clock, ..settings.get_untracked() });
    // The lists stay open when their values happen to equal a preset.
    let has_chosen_custom = RwSignal::new(false);
    let is_custom = Memo::new(move |_| {
        clock.get().is_some_and(|it| it.is_live() && (has_chosen_custom.get() || !it.is_preset()))
    });
    let render_preset = move |preset: Option<Clock>| {
        let is_chosen = Signal::derive(move || !is_custom.get() && clock.get() == preset);
        let select = Callback::new(move |()| {
            has_chosen_custom.set(false);
            set_clock(preset);
        });
        render_choice(format_clock_label(preset), is_chosen, select)
    };
    let select_custom = Callback::new(move |()| {
        has_chosen_custom.set(true);
        set_clock(Some(DEFAULT_CUSTOM_CLOCK));
        // On a phone the lists open behind the page's footer.
        request_animation_frame(|| {
            if let Ok(Some(field)) = document().query_selector(".clock-picker .entry") {
                field.scroll_into_view_with_bool(false);
            }
        });
    });
    let no_clock = (choices == ClockChoices::Any).then(|| render_preset(None));
    let presets = Clock::PRESETS.into_iter().map(Some).map(render_preset);
    let mut first_row: Vec<_> = no_clock.into_iter().chain(presets).collect();
    let days = Clock::DAYS.into_iter().filter(|_| choices != ClockChoices::Live);
    let mut second_row: Vec<_> = days.map(Some).map(render_preset).collect();
    let last_row = if second_row.is_empty() { &mut first_row } else { &mut second_row };
    last_row.push(render_choice(text::clock_custom().to_owned(), is_custom.into(), select_custom));
    let rows = [first_row, second_row].into_iter().filter(|row| !row.is_empty());

    let get_values = move || match clock.get() {
        Some(Clock::Live { minutes, increment_seconds }) => (minutes, increment_seconds),
        _ => (0, 0),
    };
    let set_values = move |minutes, increment_seconds| {
        set_clock(Some(Clock::Live { minutes, increment_seconds }))
    };
    let render_custom_fields = move || {
        let minutes = render_number_field(
            text::clock_custom_minutes(),
            Clock::MINUTES,
            Signal::derive(move || get_values().0),
            Callback::new(move |minutes| set_values(minutes, untrack(get_values).1)),
        );
        let increment = render_number_field(
            text::clock_custom_increment(),
            Clock::INCREMENT_SECONDS,
            Signal::derive(move || get_values().1),
            Callback::new(move |seconds| set_values(untrack(get_values).0, seconds)),
        );
        view! { <div class="buttons">{minutes}{increment}</div> }
    };
    view! {
        <fieldset class="clock-picker">
            <legend>{text::clock_legend()}</legend>
            {rows.map(|row| view! { <div class="segments">{row}</div> }).collect_view()}
            {when(move || is_custom.get(), render_custom_fields)}
            <p class="detail">{move || format_clock_detail(clock.get())}</p>
        </fieldset>
    }
    .into_any()
}

fn render_choice(label: String, chosen: Signal<bool>, choose: Callback<()>) -> AnyView {
    view! { <Choice group=text::clock_legend() chosen choose>{label}</Choice> }.into_any()
}

fn render_number_field(
    label: &'static str,
    range: RangeInclusive<u8>,
    value: Signal<u8>,
    set_value: Callback<u8>,
) -> AnyView {
    let render_option = move |number: u8| {
        view! { <option prop:selected=move || value.get() == number>{number.to_string()}</option> }
    };
    let handle_change = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|number| set_value.run(number));
    };
    view! {
        <label class="entry">
            {label}
            <select on:change=handle_change>{range.map(render_option).collect_view()}</select>
        </label>
    }
    .into_any()
}
