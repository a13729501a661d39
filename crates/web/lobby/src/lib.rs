//! The bundle of `crowncap-online`'s screens. It is a crate of its own, because a crate that is
//! also a library gets no link-time optimisation.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    crowncap_online::start_app();
}
