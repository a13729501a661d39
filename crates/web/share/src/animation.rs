//! Saves the GIF that the server makes of a game.

use crowncap_text as text;
use crowncap_ui::download::download_url;
use js_sys::{Array, Promise};
use leptos::prelude::{set_timeout, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(30);
const STATUS_TOO_LARGE: u16 = 413;

/// Downloads the GIF at `path`, and returns the status message to show.
///
/// A download reports no errors to the page, so a HEAD request first makes the server render and
/// cache it. The download then uses the URL, since in-app browsers cannot save a blob.
pub async fn save_animation(path: &str) -> &'static str {
    let options = RequestInit::new();
    options.set_method("HEAD");
    let request = window().fetch_with_str_and_init(path, &options);
    let timeout = Promise::new(&mut |_, reject| {
        set_timeout(move || drop(reject.call0(&reject)), TIMEOUT);
    });
    let response = JsFuture::from(Promise::race(&Array::of2(&request, &timeout))).await;
    match response.map(|it| it.unchecked_into::<Response>().status()) {
        Ok(200) => {
            download_url(path, "crowncap.gif");
            text::share_gif_ready()
        }
        Ok(STATUS_TOO_LARGE) => text::share_gif_too_long(),
        Ok(_) => text::share_gif_busy(),
        Err(_) => text::share_gif_offline(),
    }
}
