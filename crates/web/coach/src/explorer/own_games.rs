//! The explorer's index of the games on this device, which lasts as long as the page.

use crowncap_play::{library::Request, saved::Saved};
use crowncap_ui::{store::Store, worker::Worker};
use leptos::{prelude::*, task::spawn_local};

use super::IndexState;

/// As many games as a slow page sends to the worker without a pause.
const BATCH_SIZE: usize = 400;

#[derive(Clone, Copy)]
pub struct OwnGames {
    pub(super) reader: Worker,
    store: Store,
    state: RwSignal<IndexState>,
    /// In the order of the index, the most recently played first.
    games: StoredValue<Vec<Saved>>,
    /// The id and revision of each recent game when indexing began, unless the index is invalid.
    indexed_revisions: StoredValue<Option<Vec<(u64, u32)>>>,
    /// Incremented by each rebuild, which stops the one before.
    generation: StoredValue<u32>,
}

impl OwnGames {
    pub(super) fn new(store: Store) -> Self {
        let (games, indexed_revisions, generation) = Default::default();
        let (reader, state) = (Worker::new("reader"), RwSignal::new(IndexState::Loading));
        Self { reader, store, state, games, indexed_revisions, generation }
    }

    /// Makes the next use rebuild the index, after older games have changed.
    pub fn invalidate(self) {
        self.indexed_revisions.set_value(None);
    }

    pub(super) fn get_game(self, index: usize) -> Option<Saved> {
        self.games.read_value().get(index).cloned()
    }

    /// Builds the index, unless it is up to date.
    pub(super) fn start_indexing(self) -> RwSignal<IndexState> {
        let revisions =
            Some(self.store.list_recent().iter().map(|it| (it.id, it.revision)).collect());
        if *self.indexed_revisions.read_value() != revisions {
            self.indexed_revisions.set_value(revisions);
            *self.generation.write_value() += 1;
            self.state.set(IndexState::Loading);
            self.reader.end();
            spawn_local(self.index_games(self.generation.get_value()));
        }
        self.state
    }

    async fn index_games(self, generation: u32) {
        let mut games = self.store.list_all().await;
        if self.generation.get_value() != generation {
            return;
        }
        games.retain(Saved::is_begun);
        let (mut indexed_count, game_count) = (0, games.len());
        self.games.set_value(games);
        loop {
            let get_batch = |games: &Vec<Saved>| {
                games
                    .iter()
                    .skip(indexed_count)
                    .take(BATCH_SIZE)
                    .map(|it| it.game.clone())
                    .collect()
            };
            let answer =
                self.reader.ask(&Request::IndexGames(self.games.with_value(get_batch))).await;
            if self.generation.get_value() != generation {
                return;
            }
            let Some(count) = answer else {
                self.invalidate();
                return self.state.set(IndexState::Unavailable);
            };
            indexed_count = count;
            self.state.set(IndexState::Ready { indexed_count, game_count });
            if indexed_count >= game_count {
                return;
            }
        }
    }
}
