//! Form controls, over the browser's own inputs.

use leptos::prelude::*;

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional_no_strip)] detail: Option<&'static str>,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span><b>{label}</b>" "{detail.map(|detail| view! { <small>{detail}</small> })}</span>
            <input type="checkbox" role="switch" prop:checked=on on:change:target=move |event| set.run(event.target().checked()) />
        </label>
    }
}

/// One of a group of radio buttons. Its parent's class, `segments` or `cards`, gives its look.
#[component]
pub fn Choice(
    group: &'static str,
    #[prop(into)] chosen: Signal<bool>,
    #[prop(into)] choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="choice">
            <input type="radio" name=group prop:checked=chosen on:change=move |_| choose.run(()) />
            <span>{children()}</span>
        </label>
    }
}

/// A row of short options, of which one is `chosen`.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: Vec<(T, String)>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] choose: Callback<T>,
    #[prop(optional, into)] detail: Option<Signal<String>>,
) -> impl IntoView {
    let choices = options.into_iter().map(|(value, label)| {
        let is_chosen = Signal::derive(move || chosen.get() == value);
        segment(legend, label, is_chosen, Callback::new(move |()| choose.run(value)))
    });
    segments(legend, choices.collect(), detail)
}

// These two are not generic, so their markup is compiled once.
fn segment(
    group: &'static str,
    label: String,
    chosen: Signal<bool>,
    choose: Callback<()>,
) -> AnyView {
    view! { <Choice group chosen choose>{label}</Choice> }.into_any()
}

fn segments(
    legend: &'static str,
    choices: Vec<AnyView>,
    detail: Option<Signal<String>>,
) -> AnyView {
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments">{choices}</div>
            {detail.map(|detail| view! { <p class="detail">{detail}</p> })}
        </fieldset>
    }
    .into_any()
}
