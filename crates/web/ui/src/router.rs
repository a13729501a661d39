//! Shows the screen for the address.
//!
//! A link to a screen of this bundle is followed in place, and any other is left to the browser,
//! so no link needs to know which bundle it leads to. `leptos_router` cannot tell the two apart,
//! and would take a tenth of the first load.

mod history;
mod scroll;

use std::cell::OnceCell;

use history::EntryState;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement, Url, UrlSearchParams};

use crate::reactive::live;

/// Builds a screen from the part of the path that its route's `*` stands for.
pub type Screen = fn(&str) -> AnyView;
/// Paths, each whole or ending in `*`, with their screens.
pub type Routes = &'static [(&'static str, Screen)];

thread_local!(static ROUTER: OnceCell<(Routes, Trigger)> = const { OnceCell::new() });

fn get_router() -> (Routes, Trigger) {
    ROUTER.with(|router| *router.get().expect("the router is mounted"))
}

fn find_screen(path: &str) -> Option<(Screen, &str)> {
    let path = path.strip_suffix('/').filter(|path| !path.is_empty()).unwrap_or(path);
    get_router().0.iter().find_map(|&(route, screen)| match route.strip_suffix('*') {
        Some(prefix) => Some((screen, path.strip_prefix(prefix)?)),
        None => (route == path).then_some((screen, "")),
    })
}

fn get_current_path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// The path of `address`, if it is on this site.
fn parse_local_path(address: &str) -> Option<String> {
    let origin = window().location().origin().ok()?;
    let url = Url::new_with_base(address, &origin).ok()?;
    (url.origin() == origin).then(|| url.pathname())
}

/// Renders the screen of the current path, or `fallback` if `routes` has none.
pub(crate) fn render_outlet(routes: Routes, fallback: Screen) -> AnyView {
    let navigated = Trigger::new();
    ROUTER.with(|router| router.set((routes, navigated)).expect("the router is mounted once"));
    if EntryState::load().is_none()
        && window().history().and_then(|history| history.length()).is_ok_and(|length| length > 1)
        && !document().referrer().is_empty()
    {
        let previous_path = parse_local_path(&document().referrer());
        EntryState { previous_path, scroll_y: 0.0 }.replace(None);
    }
    scroll::install();
    window_event_listener(ev::popstate, move |_| show_current_entry());
    window_event_listener(ev::click, |event| {
        let Some(link) = find_clicked_link(&event) else { return };
        if is_in_bundle(&link.href()) {
            event.prevent_default();
            go(&link.href());
        } else {
            scroll::save_position();
        }
    });
    live(move || {
        navigated.track();
        let path = get_current_path();
        let (screen, rest) = find_screen(&path).unwrap_or((fallback, ""));
        untrack(|| screen(rest))
    })
}

fn find_clicked_link(event: &ev::MouseEvent) -> Option<HtmlAnchorElement> {
    let link =
        event.target()?.dyn_into::<Element>().ok()?.closest("a[href]:not([target])").ok()??;
    let is_plain =
        !(event.default_prevented() || event.ctrl_key() || event.meta_key() || event.shift_key());
    is_plain.then(|| link.unchecked_into())
}

fn is_in_bundle(address: &str) -> bool {
    parse_local_path(address).is_some_and(|path| find_screen(&path).is_some())
}

fn show_current_entry() {
    scroll::restore_position();
    get_router().1.notify();
}

pub fn go(address: &str) {
    scroll::save_position();
    if is_in_bundle(address) {
        EntryState { previous_path: Some(get_current_path()), scroll_y: 0.0 }.push(address);
        show_current_entry();
    } else {
        let _ = window().location().assign(address);
    }
}

/// Goes to `address` in place of this screen, so that the back button does not return here.
pub fn go_instead(address: &str) {
    if is_in_bundle(address) {
        EntryState { previous_path: previous(), scroll_y: 0.0 }.replace(Some(address));
        show_current_entry();
    } else {
        let _ = window().location().replace(address);
    }
}

/// Goes to the screen above. If the player came from its path, this is the browser's own back.
pub fn go_up(address: &str) {
    match window().history() {
        Ok(history) if previous().is_some() && previous() == parse_local_path(address) => {
            drop(history.back())
        }
        _ => go_instead(address),
    }
}

/// The path of the screen that the player came from, if it is one of this site's.
pub fn previous() -> Option<String> {
    EntryState::load()?.previous_path
}

/// Changes the address of the screen that is showing.
pub fn rename(address: &str) {
    EntryState::load().unwrap_or_default().replace(Some(address));
}

/// Changes one parameter of the address's query, and keeps the others.
pub fn set_query_parameter(name: &str, value: &str) {
    if let Ok(parameters) = UrlSearchParams::new_with_str(&whole_query()) {
        parameters.set(name, value);
        rename(&format!("?{}", String::from(parameters.to_string())));
    }
}

/// The address's whole query.
pub fn whole_query() -> String {
    window().location().search().unwrap_or_default()
}

/// A parameter of the address's query.
pub fn query(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&whole_query()).ok()?.get(name)
}
