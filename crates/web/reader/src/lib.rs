//! Holds an opened PDN file or backup off the browser's main thread. `reader.js` in the site loads it.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use crowncap_pdn::Collection;
use crowncap_play::{
    backup::{self, Backup, BackupError},
    library::Request,
    saved::Saved,
};
use crowncap_rules::{GameRecord, Position, RuleSet};
use crowncap_study::{
    Study,
    explorer::{Exploration, PositionIndex},
};
use wasm_bindgen::prelude::*;

/// As many as a slow page takes in without a pause.
const GAMES_AT_ONCE: usize = 200;
/// The file's games that one request indexes, so that a query never waits long behind it.
const INDEX_BATCH_SIZE: usize = 500;

#[derive(Default)]
struct Library {
    file: Vec<u8>,
    collection: Collection,
    index: PositionIndex,
    backup: std::vec::IntoIter<Saved>,
}

thread_local!(static LIBRARY: RefCell<Library> = RefCell::default());

#[wasm_bindgen]
pub fn load(file: Vec<u8>) {
    LIBRARY.set(Library { file, ..Library::default() });
}

/// Answers a [`Request`], both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, JsError> {
    LIBRARY.with_borrow_mut(|library| {
        Ok(match serde_json::from_str(request)? {
            Request::Read(rules) => {
                let (collection, summary) = Collection::read(&library.file, rules)?;
                (library.collection, library.index) = (collection, PositionIndex::default());
                serde_json::to_string(&summary)
            }
            Request::List { search, count } => {
                let listings = library.collection.search_games(&search).take(count);
                serde_json::to_string(&Vec::from_iter(listings))
            }
            Request::Open(number) => {
                let game = library.collection.parse_game(number);
                serde_json::to_string(&game.map(|game| Study::from(&game).to_query()))
            }
            Request::IndexFile => serde_json::to_string(&library.index_file()),
            Request::IndexGames(games) => serde_json::to_string(&library.index_games(&games)),
            Request::Explore { rules, fen, count } => {
                let position = Position::from_fen(&fen, rules.board())?;
                serde_json::to_string(&library.explore_position(rules, position, count))
            }
            Request::ReadBackup => serde_json::to_string(&library.read_backup()),
            Request::TakeGames => {
                serde_json::to_string(&Vec::from_iter(library.backup.by_ref().take(GAMES_AT_ONCE)))
            }
        }?)
    })
}

impl Library {
    fn index_file(&mut self) -> usize {
        let first = self.index.count_games();
        for game in
            (first..first + INDEX_BATCH_SIZE).map_while(|it| self.collection.parse_game_at(it))
        {
            self.index.add_pdn_game(&game);
        }
        self.index.count_games()
    }

    fn index_games(&mut self, games: &[GameRecord]) -> usize {
        games.iter().for_each(|record| self.index.add_record(record));
        self.index.count_games()
    }

    fn explore_position(&self, rules: RuleSet, position: Position, count: usize) -> Exploration {
        let mut exploration = self.index.explore_position(rules, position, count);
        for game in &mut exploration.games {
            game.listing = self.collection.get_listing(game.index).cloned();
        }
        exploration
    }

    fn read_backup(&mut self) -> Result<Backup, BackupError> {
        let (text, ..) = encoding_rs::UTF_8.decode(&self.file);
        let mut backup = backup::read(&text)?;
        for (number, study) in (1..).zip(backup.studies.iter().flatten()) {
            Study::parse_stored(&study.query).map_err(|_| BackupError::Study { number })?;
        }
        self.backup = std::mem::take(&mut backup.games).into_iter();
        Ok(backup)
    }
}
