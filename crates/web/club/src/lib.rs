//! The screens of groups, tournaments, profiles and leaderboards. They all need a connection, so
//! this bundle is not part of the offline download.
#![cfg(target_arch = "wasm32")]

mod fields;
mod group;
mod leaderboard;
mod profile;
mod rating_graph;
mod resource;
mod tournaments;

use crowncap_online::{auth_sync, paths};
use crowncap_ui::router::Routes;
use wasm_bindgen::prelude::wasm_bindgen;

const ROUTES: Routes = &[
    (paths::GROUPS, group::render_list_screen),
    (group::NEW_GROUP_PATH, group::render_create_screen),
    ("/groups/*", group::render_group_screen),
    ("/g/*", group::render_join_screen),
    ("/player", profile::render_screen),
    (paths::LEADERBOARD, leaderboard::render_screen),
    (paths::TOURNAMENTS, tournaments::render_list_screen),
    ("/tournaments/new", tournaments::render_create_screen),
    ("/tournaments/*", tournaments::render_tournament_screen),
];

#[wasm_bindgen(start)]
fn start() {
    crowncap_ui::start(ROUTES, auth_sync::start_auth_sync);
}
