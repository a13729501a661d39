//! Keeps the second half of a double tap from pressing whatever the first half put under it.
//!
//! A tap on any control covers that spot with a transparent shield for [`GUARD_MS`]. Taps anywhere
//! else, on the board, in a text field and inside a `data-repeat` element are never delayed.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, HtmlElement, MouseEvent};

/// Android's 300 ms between two taps, plus a slow second press.
pub(crate) const GUARD_MS: u64 = 500;

const CONTROLS: &str = "a, button, summary, .choice, .switch";
const EXEMPT: &str = "[data-repeat], .board";

pub(crate) fn install() {
    // The capture phase runs before a handler can remove the target or stop the event.
    let listener = Closure::<dyn Fn(MouseEvent)>::new(|event| _ = shield_tap(&event));
    let listener = listener.into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool("click", listener.unchecked_ref(), true);

    // A tap that loads a page is at the page's time origin, and its position is unknown.
    let page_age_ms = web_sys::Event::new("").map_or(0.0, |event| event.time_stamp());
    shield_page(GUARD_MS.saturating_sub(page_age_ms as u64));
    window_event_listener(ev::pageshow, |event| {
        if event.persisted() {
            shield_page(GUARD_MS);
        }
    });
}

fn shield_tap(event: &MouseEvent) -> Option<()> {
    // A click from the keyboard or from a script has no position.
    let target = event.target().filter(|_| event.detail() > 0)?.dyn_into::<Element>().ok()?;
    let find_ancestor = |selector| target.closest(selector).ok().flatten();
    let dialog = find_ancestor("dialog");
    let is_backdrop = dialog.as_ref() == Some(&target);
    if find_ancestor(EXEMPT).is_some() || !(is_backdrop || find_ancestor(CONTROLS).is_some()) {
        return None;
    }
    // Everything outside a modal dialog is inert, and this tap may or may not close the dialog.
    for parent in [document().body().map(Element::from), dialog].into_iter().flatten() {
        let style = HtmlElement::style(&add_shield(&parent, "tap-shield", GUARD_MS).ok()?);
        style.set_property("left", &format!("{}px", event.client_x())).ok()?;
        style.set_property("top", &format!("{}px", event.client_y())).ok()?;
    }
    Some(())
}

fn shield_page(duration_ms: u64) {
    if let Some(body) = document().body().filter(|_| duration_ms > 0) {
        let _ = add_shield(&body, "tap-shield whole-page", duration_ms);
    }
}

fn add_shield(parent: &Element, class: &str, duration_ms: u64) -> Result<HtmlElement, JsValue> {
    let shield = document().create_element("div")?;
    shield.set_class_name(class);
    parent.append_child(&shield)?;
    let expired = shield.clone();
    set_timeout(move || expired.remove(), Duration::from_millis(duration_ms));
    Ok(shield.unchecked_into())
}
