//! The online screens: accounts, the lobby, tables and their games.
//!
//! The public modules are the client of the API, which other bundles share.
#![cfg(target_arch = "wasm32")]

mod account;
mod anonymous;
pub mod api;
pub mod auth;
pub mod auth_sync;
mod blocks;
pub mod challenge;
pub mod connection;
pub mod error;
pub mod form;
pub mod game_settings;
pub mod gate;
mod history;
mod home;
mod home_widget;
pub mod invitation;
pub mod labels;
mod lobby;
mod new_table;
pub mod paths;
mod pending_move;
mod preferences;
mod push;
mod recovery_code;
mod scoreboard;
pub mod settings_summary;
pub mod sharing;
mod sign_in;
mod slow_games;
mod table;
pub mod widgets;

use crowncap_ui::{rehearsal, router::Routes};

const ROUTES: Routes = &[
    (paths::HOME, home::render_screen),
    (paths::ACCOUNT, account::render_screen),
    (paths::NEW_OPEN_TABLE, new_table::render_screen),
    (paths::NOTIFICATIONS, push::settings::render_screen),
    (paths::BLOCKS, blocks::render_screen),
    ("/online/challenge", challenge::offer::render_screen),
    ("/online/challenges/*", challenge::answer::render_screen),
    ("/online/games/*", history::render_replay_screen),
    ("/t/*", table::render_screen),
    ("/watch/*", table::render_spectator_screen),
];

pub fn start_app() {
    if crowncap_ui::is_page_mounted() {
        return crowncap_ui::start_embedded(home_widget::mount_on_home);
    }
    crowncap_ui::start(ROUTES, || {
        auth_sync::start_auth_sync();
        slow_games::start_sync();
        push::start_subscription_sync();
        rehearsal::start(&[]);
    });
}
