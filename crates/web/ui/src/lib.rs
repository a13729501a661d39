//! The board and the other parts that every screen shares.
#![cfg(target_arch = "wasm32")]

pub mod blobs;
pub mod board;
pub mod clipboard;
pub mod controls;
mod database;
pub mod diagram;
pub mod download;
pub mod engine;
pub mod eviction;
pub mod game;
pub mod icon;
pub mod local;
pub mod locale;
pub mod notices;
pub mod offline;
pub mod page;
pub mod preferences;
mod reactive;
pub mod rehearsal;
pub mod router;
pub mod row_limit;
pub mod rules;
pub mod saved_game;
pub mod settings_form;
pub mod sheet;
pub mod sound;
pub mod store;
mod tap_guard;
pub mod time;
mod whatsapp;
pub mod worker;

use leptos::prelude::*;
pub use reactive::{each, live, soon, when};
pub use whatsapp::format_whatsapp_url;

/// Replaces the page's splash with the app. `provide` sets up what lasts from screen to screen.
pub fn start(routes: router::Routes, provide: fn()) {
    start_app(routes, provide, offline::install);
}

/// Like [`start`], for a page that must not spend data on the offline download.
pub fn start_without_offline_cache(routes: router::Routes, provide: fn()) {
    start_app(routes, provide, || {});
}

fn start_app(routes: router::Routes, provide: fn(), on_mounted: fn()) {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    locale::install();
    tap_guard::install();
    wasm_bindgen_futures::spawn_local(async move {
        local::restore().await;
        mount_app(routes, provide);
        on_mounted();
    });
}

/// Fired on the window when Home is shown to a player who has signed in.
pub const HOME_EVENT: &str = "crowncap-home";
/// The id of Home's element for the list of slow games, which the `lobby` bundle fills.
pub const HOME_SLOT_ID: &str = "slow-games";
/// Holds the signed-in account's name.
pub const ACCOUNT_STORAGE_KEY: &str = "crowncap.account";

/// Whether a bundle has already replaced the page's splash.
pub fn is_page_mounted() -> bool {
    document().get_element_by_id("splash").is_none()
}

/// Runs `mount` in a page that another bundle has mounted, once text and storage are ready.
pub fn start_embedded(mount: fn()) {
    locale::install();
    wasm_bindgen_futures::spawn_local(async move {
        local::restore().await;
        mount();
    });
}

fn mount_app(routes: router::Routes, provide: fn()) {
    mount_to_body(move || {
        notices::provide();
        preferences::provide();
        provide();
        (notices::bar(), router::render_outlet(routes, page::render_not_found))
    });
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}
