//! Fetching the site's own files.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

/// The address under `key` in the global `table`, which the site's build script defines.
pub fn find_address(table: &str, key: &str) -> Option<String> {
    let addresses = Reflect::get(&js_sys::global(), &table.into()).ok()?;
    Reflect::get(&addresses, &key.into()).ok()?.as_string()
}

/// The body of the response to `method` at `address`, if its status is 2xx.
pub async fn fetch_text(method: &str, address: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_method(method);
    let response = JsFuture::from(window().fetch_with_str_and_init(address, &options));
    let response: Response = response.await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}
