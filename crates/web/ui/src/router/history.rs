//! What each entry of the browser's history stores as its state.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

#[derive(Default)]
pub(super) struct EntryState {
    /// The path of the entry before this one, if it is on this site.
    pub previous_path: Option<String>,
    pub scroll_y: f64,
}

impl EntryState {
    /// The current entry's state. A newly loaded page has none.
    pub fn load() -> Option<Self> {
        let fields: Array = window().history().ok()?.state().ok()?.dyn_into().ok()?;
        Some(Self { previous_path: fields.get(0).as_string(), scroll_y: fields.get(1).as_f64()? })
    }

    /// Stores this in the current entry, and changes its address if there is an `address`.
    pub fn replace(self, address: Option<&str>) {
        let _ = window().history().map(|it| it.replace_state_with_url(&self.encode(), "", address));
    }

    pub fn push(self, address: &str) {
        let history = window().history();
        let _ = history.map(|it| it.push_state_with_url(&self.encode(), "", Some(address)));
    }

    fn encode(self) -> JsValue {
        Array::of2(&self.previous_path.into(), &self.scroll_y.into()).into()
    }
}
