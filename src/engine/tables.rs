//! Endgame tables that are built on a thread of their own, so that no timed search waits for them.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use crowncap_engine::{MAX_TABLE_PIECES, Tables};
use crowncap_rules::Game;

/// Set once the tables are built.
pub type SharedTables = Arc<OnceLock<Tables>>;

/// The largest tables of one rule set.
#[derive(Default)]
pub struct BackgroundTables(Option<SharedTables>);

impl BackgroundTables {
    /// The tables for games like `game`, which the first call starts to build.
    pub fn request(&mut self, game: &Game) -> SharedTables {
        let start_building = || {
            let (tables, game) = (SharedTables::default(), game.clone());
            let target = Arc::clone(&tables);
            thread::spawn(move || {
                target.get_or_init(|| Tables::new(&game, MAX_TABLE_PIECES));
            });
            tables
        };
        Arc::clone(self.0.get_or_insert_with(start_building))
    }
}
