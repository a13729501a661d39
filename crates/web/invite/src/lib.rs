//! The pages that a link from a chat opens before any game: an invitation, and the handover of an
//! anonymous account. They are a bundle of their own, so that they load without the game screen.
#![cfg(target_arch = "wasm32")]

mod handover;
mod invitation;
mod seat_request;

use crowncap_online::{auth::Auth, paths};
use crowncap_ui::router::Routes;
use wasm_bindgen::prelude::wasm_bindgen;

const ROUTES: Routes =
    &[("/i/*", invitation::render_screen), (paths::HANDOVER, handover::render_screen)];

#[wasm_bindgen(start)]
fn start() {
    // `Auth` must be created under the root owner.
    crowncap_ui::start_without_offline_cache(ROUTES, || _ = Auth::get());
}
