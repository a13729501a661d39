//! Where games are kept.
//!
//! Each recent game has a key of its own in [`local`], so two tabs never overwrite each other's
//! games. That holds only a few megabytes, so older games move to the [`archive`].

mod archive;

use crowncap_play::{
    format::FormatError,
    merge::{MergeCounts, Merger},
    saved::{Games, ID_BITS, Saved},
    solo::Solo,
};
use leptos::prelude::*;

use crate::{
    local::{self, Fault},
    notices::Notices,
    time::Pace,
};

const KEY_PREFIX: &str = "crowncap.game.";
/// How many finished games, and how many unfinished ones, stay out of the archive. A tab that
/// shows one of them sees it change.
const RECENT_GAME_COUNT: usize = 20;

#[derive(Clone, Copy)]
pub struct Store {
    /// Fires when games may have changed outside the current screen.
    pub changed: Trigger,
    notices: Notices,
}

pub fn provide() {
    let store = Store { changed: Trigger::new(), notices: Notices::get() };
    local::watch(move || store.changed.notify());
    provide_context(store);
}

/// A random id for a game or a study.
pub fn generate_id() -> u64 {
    (js_sys::Math::random() * (1u64 << ID_BITS) as f64) as u64
}

fn format_key(id: u64) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Store {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn save(self, saved: &Saved) {
        if saved.is_finished() {
            request_persistence();
        }
        self.report_fault(local::write(&format_key(saved.id), saved));
    }

    /// Deletes a game that is not in the archive.
    pub fn discard(self, id: u64) {
        local::remove(&format_key(id));
    }

    /// The game with this `id`, unless it has moved to the archive.
    pub fn find_recent(self, id: u64) -> Option<Saved> {
        self.read_key(&format_key(id))
    }

    pub async fn find(self, id: u64) -> Option<Saved> {
        match self.find_recent(id) {
            Some(saved) => Some(saved),
            None => self.load_games(Some(id)).await.0.latest_first().pop(),
        }
    }

    /// Replays a stored game, telling the player if its moves are damaged.
    pub fn resume(self, saved: Saved) -> Option<Solo> {
        let was_finished = saved.is_finished();
        let solo = Solo::resume(saved)
            .map_err(|error| Fault::Unreadable(FormatError::Damaged(error.to_string())));
        // A game stored under older rules may be drawn by a count that they lacked.
        self.report_fault(solo).inspect(|solo| {
            if solo.is_over() && !was_finished {
                self.save(solo.saved());
            }
        })
    }

    /// Every game, the most recently played first.
    pub async fn list_all(self) -> Vec<Saved> {
        self.list_all_with_fault().await.0
    }

    /// Like [`Self::list_all`], with the fault that may have left games out.
    pub async fn list_all_with_fault(self) -> (Vec<Saved>, Option<Fault>) {
        let (games, fault) = self.load_games(None).await;
        (games.latest_first(), fault)
    }

    /// The games outside the archive, the most recently played first.
    pub fn list_recent(self) -> Vec<Saved> {
        Games::from_iter(read_recent_games().filter_map(|it| self.report_fault(it))).latest_first()
    }

    /// The games that storage refused, which last only as long as the page. Reactive.
    pub fn list_unsaved(self) -> Vec<Saved> {
        let keys = local::list_unsaved().into_iter().map(|(key, _)| key);
        keys.filter(|key| key.starts_with(KEY_PREFIX))
            .filter_map(|key| self.read_key(&key))
            .collect()
    }

    /// Merges `copies` into the stored games: all of them, or none.
    pub async fn import(self, copies: Vec<Saved>) -> Result<MergeCounts, Fault> {
        let (mut merger, mut pace) = (Merger::new(self.load_games(None).await.0), Pace::default());
        for copy in copies {
            merger.add_copy(copy);
            pace.breathe().await;
        }
        let (changed_games, counts) = merger.finish();
        let (begun, unbegun): (Vec<_>, Vec<_>) =
            changed_games.latest_first().into_iter().partition(is_worth_archiving);
        archive::add_games(&begun).await?;
        let unfinished = begun.iter().chain(&unbegun).filter(|saved| !saved.is_finished());
        let recent_ids: Vec<u64> = self.list_recent().iter().map(|saved| saved.id).collect();
        let outdated = begun.iter().filter(|saved| recent_ids.contains(&saved.id));
        for saved in unfinished.take(RECENT_GAME_COUNT).chain(outdated) {
            // Another tab may have moved the game on during the import.
            if self.find_recent(saved.id).is_none_or(|recent| saved.supersedes(&recent)) {
                self.save(saved);
            }
        }
        self.changed.notify();
        Ok(counts)
    }

    /// Deletes the games that hold no move and no score, other than `current_id`.
    pub fn discard_unbegun(self, current_id: u64) {
        for saved in self.list_recent() {
            if saved.id != current_id && !is_worth_archiving(&saved) {
                self.discard(saved.id);
            }
        }
    }

    /// Moves older games to the archive. If it cannot take them, they stay where they are.
    pub async fn archive_older(self) {
        // Indexed by whether a game is finished.
        let mut counts = [0; 2];
        let mut older = self.list_recent();
        older.retain(|saved| {
            let count = &mut counts[usize::from(saved.is_finished())];
            *count += 1;
            *count > RECENT_GAME_COUNT && is_worth_archiving(saved)
        });
        if !older.is_empty() && archive::add_games(&older).await.is_ok() {
            for saved in &older {
                if self.find_recent(saved.id).as_ref() == Some(saved) {
                    self.discard(saved.id);
                }
            }
        }
    }

    fn read_key(self, key: &str) -> Option<Saved> {
        self.report_fault(local::read(key)).flatten()
    }

    /// Returns every game, or only the archived game `id`, and the last fault that left one out.
    async fn load_games(self, id: Option<u64>) -> (Games, Option<Fault>) {
        let (mut games, mut last_fault) = (Games::default(), None);
        let mut add_copy = |copy: Result<Saved, Fault>| match copy {
            Ok(copy) => games.add(copy),
            Err(fault) => {
                self.notices.tell(fault.advice());
                last_fault = Some(fault);
            }
        };
        // In this order, a game that another tab is archiving is seen twice rather than never.
        if id.is_none() {
            read_recent_games().for_each(&mut add_copy);
        }
        let mut add_archived =
            |copy: Result<Saved, FormatError>| add_copy(copy.map_err(Fault::Unreadable));
        if let Err(error) = archive::read_games(id, &mut add_archived).await {
            add_copy(Err(error.into()));
        }
        (games, last_fault)
    }

    fn report_fault<T>(self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.notices.tell(fault.advice())).ok()
    }
}

fn read_recent_games() -> impl Iterator<Item = Result<Saved, Fault>> {
    let keys = local::keys(KEY_PREFIX).unwrap_or_default();
    keys.into_iter().filter_map(|key| local::read(&key).transpose())
}

fn is_worth_archiving(saved: &Saved) -> bool {
    // A game with no moves may carry the score of its series.
    saved.is_finished() || saved.is_begun() || saved.series.count_games() > 0
}

/// Asks the browser not to clear this site's storage when the device runs low. Firefox puts the
/// question to the player, so it waits until there is a result to keep.
fn request_persistence() {
    let storage = window().navigator().storage();
    // Plain HTTP on a home network has no storage manager.
    if !storage.is_undefined() {
        let _ = storage.persist();
    }
}
