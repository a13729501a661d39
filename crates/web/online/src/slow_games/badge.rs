//! The count on the installed app's icon.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    async fn set_app_badge(count: usize) -> Result<JsValue, JsValue>;
}

/// A `count` of 0 removes the badge. Most browsers have none, so a failure is ignored.
pub fn set_badge(count: usize) {
    spawn_local(async move { _ = set_app_badge(count).await });
}
