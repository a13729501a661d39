//! The cards that the Learn and Puzzles pages are made of.

use crowncap_rules::{Position, Route};
use crowncap_ui::diagram::Diagram;
use leptos::prelude::*;

/// A picture of `position` from its mover's side, with an arrow for any `route`.
pub fn render_picture(position: Position, route: Option<Route>) -> AnyView {
    match route {
        Some(route) => view! { <Diagram position bottom=position.turn() route /> }.into_any(),
        None => view! { <Diagram position bottom=position.turn() /> }.into_any(),
    }
}

/// A bar that is `done_count` out of `total_count` full. The text beside it says the same.
pub fn render_meter(done_count: usize, total_count: usize) -> AnyView {
    let percent = (100 * done_count).div_ceil(total_count.max(1)).min(100);
    view! { <span class="meter" aria-hidden="true"><i style:width=format!("{percent}%")></i></span> }.into_any()
}

/// The page's one next step: a `picture`, some `details`, and a button to `href`.
pub fn render_next_step(
    picture: AnyView,
    details: AnyView,
    label: &'static str,
    href: String,
) -> AnyView {
    view! {
        <div class="card next-step">
            {picture}
            <div>{details}</div>
            <a class="button primary big" href=href>{label}</a>
        </div>
    }
    .into_any()
}

/// A link with a `picture`, above its `title` and any `details`.
pub fn render_tile(picture: AnyView, title: String, details: AnyView, href: String) -> AnyView {
    view! {
        <a class="picture-tile" href=href>
            {picture}
            <b>{title}</b>" "{details}
        </a>
    }
    .into_any()
}
