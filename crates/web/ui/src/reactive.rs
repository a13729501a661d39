//! Reactive views that are compiled once, whatever the type of their closure.

use leptos::prelude::*;

use crate::time;

/// A view that is built again when a signal that `view` reads changes.
///
/// A bare closure does the same, but each type that one returns adds kilobytes of wasm.
pub fn live<V: IntoView>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn erased(view: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || view()).into_any()
    }
    erased(Box::new(move || view().into_any()))
}

/// A view that is there only while `condition` holds.
pub fn when<V: IntoView>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    let holds = Memo::new(move |_| condition());
    live(move || if holds.get() { untrack(&view).into_any() } else { ().into_any() })
}

/// A view that follows the rest of its screen by a frame, so that a slow phone answers sooner.
pub fn soon<V: IntoView>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    let drawn = time::first_frame_drawn();
    when(move || drawn.get(), view)
}

/// A view for each of `items`, which stays for as long as there is an item with its `key`.
pub fn each<T: Send + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    key: fn(&T) -> String,
    view: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    type Item = (String, Box<dyn FnOnce() -> AnyView + Send>);
    fn erased(items: Box<dyn Fn() -> Vec<Item> + Send + Sync>) -> AnyView {
        view! { <For each=items key=|item| item.0.clone() children=|item| item.1() /> }.into_any()
    }
    let item = move |item: T| -> Item { (key(&item), Box::new(move || view(item))) };
    erased(Box::new(move || items().into_iter().map(item).collect()))
}
