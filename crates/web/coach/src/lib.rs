//! The screens round a game: records, lessons, review, studies, PDN files, puzzles and settings.
#![cfg(target_arch = "wasm32")]

mod analysis;
mod backup;
mod drill;
mod editor;
mod explorer;
mod fetch;
mod files;
mod hub;
mod learn;
mod library;
mod progress;
mod puzzles;
mod records;
mod replay;
mod review;
mod rules;
mod settings;
mod sharing;
mod studies;
mod study;

use crowncap_play::shared_game::SHARED_GAME_PATH;
use crowncap_ui::{engine, rehearsal, router::Routes, store};
use wasm_bindgen::prelude::wasm_bindgen;

const ROUTES: Routes = &[
    ("/records", records::screen),
    ("/replay/*", replay::screen),
    ("/share", sharing::render_share_screen),
    (SHARED_GAME_PATH, sharing::render_shared_game),
    ("/learn", learn::render_contents),
    ("/learn/*", learn::render_lesson),
    ("/rules", rules::screen),
    ("/settings", settings::screen),
    ("/review", review::screen),
    ("/analysis", analysis::screen),
    ("/studies", studies::render_list),
    ("/position", editor::screen),
    ("/pdn", library::screen),
    ("/pdn/*", library::game),
    ("/puzzles", puzzles::render_hub),
    ("/puzzles/daily", puzzles::render_daily),
    ("/puzzles/missed", puzzles::render_missed_win),
    ("/puzzles/run", puzzles::render_run),
    ("/puzzles/*", puzzles::render_numbered),
];

#[wasm_bindgen(start)]
fn start() {
    crowncap_ui::start(ROUTES, || {
        store::provide();
        engine::provide();
        backup::provide();
        library::provide();
        explorer::provide();
        progress::provide();
        studies::storage::guard_unsaved_studies();
        rehearsal::start(&[replay::rehearse, analysis::rehearse]);
    });
}
