//! The first screens: home, set-up and games on this device. Every byte here delays a first visit.
#![cfg(target_arch = "wasm32")]

mod game;
mod home;
mod new_game;
mod result;
mod seat;
mod series_form;
mod session;
mod set_up;
mod unsaved;

use crowncap_ui::{engine, rehearsal, router::Routes, store};
use wasm_bindgen::prelude::wasm_bindgen;

const ROUTES: Routes = &[
    ("/", home::screen),
    ("/computer", set_up::against_computer),
    ("/pass-and-play", set_up::pass_and_play),
    ("/game/*", game::screen),
];

#[wasm_bindgen(start)]
fn start() {
    crowncap_ui::start(ROUTES, || {
        store::provide();
        unsaved::provide();
        engine::provide();
        rehearsal::start(&[game::rehearse, |_| set_up::against_computer("")]);
    });
}
