//! The opened file: parsed in a worker, and stored so that a reload opens it again.

use crowncap_pdn::{Listing, Summary};
use crowncap_play::library::{MAX_MEGABYTES, Request};
use crowncap_rules::RuleSet;
use crowncap_ui::{blobs, local, worker::Worker};
use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Blob;

const FILE_KEY: &str = "pdn-file";
/// Holds the rule set that the player chose for the stored file's games that name none.
const RULES_KEY: &str = "crowncap.pdn-rules";

#[derive(Clone, Debug, PartialEq)]
pub enum LoadState {
    /// Storage has not yet answered whether it holds a file.
    Unknown,
    Empty,
    Reading,
    Failed(LoadError),
    Loaded(Summary),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoadError {
    TooLarge,
    Unreadable,
    WorkerUnavailable,
    NoGames,
}

impl LoadState {
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Unknown | Self::Reading)
    }
}

#[derive(Clone, Copy)]
pub struct Library {
    pub state: RwSignal<LoadState>,
    /// Storage is full or blocked, so a reload will close the file.
    pub is_unsaved: RwSignal<bool>,
    pub reader: Worker,
    file: StoredValue<Option<Blob>, LocalStorage>,
    /// Incremented by each load. The result of an earlier one is discarded.
    generation: StoredValue<u32>,
    last_load: StoredValue<Option<Promise>, LocalStorage>,
}

impl Library {
    pub fn new() -> Self {
        Self {
            state: RwSignal::new(LoadState::Unknown),
            is_unsaved: RwSignal::new(false),
            reader: Worker::new("reader"),
            file: StoredValue::new_local(None),
            generation: StoredValue::new(0),
            last_load: StoredValue::new_local(None),
        }
    }

    /// Opens the stored file, if this page has not yet opened any.
    pub fn restore_file(self) {
        if self.generation.get_value() > 0 {
            return;
        }
        self.start_load(LoadState::Unknown, move |generation| async move {
            let Some(file) = blobs::get(FILE_KEY).await.filter(|_| self.is_current(generation))
            else {
                return Ok(LoadState::Empty);
            };
            self.state.set(LoadState::Reading);
            self.parse_file(&file, local::read(RULES_KEY).ok().flatten(), generation).await
        });
    }

    pub fn open_file(self, file: Blob) {
        self.start_load(LoadState::Reading, move |generation| async move {
            if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
                return Err(LoadError::TooLarge);
            }
            let state = self.parse_file(&file, None, generation).await?;
            if self.is_current(generation) {
                local::remove(RULES_KEY);
                let is_unsaved = blobs::put(FILE_KEY, &file).await.is_err();
                self.is_unsaved.set(is_unsaved);
                if is_unsaved {
                    // A reload must not open a game of the previous file under this one's number.
                    blobs::remove(FILE_KEY).await;
                }
            }
            Ok(state)
        });
    }

    /// Reads the open file again, with `rule_set` for the games that name none.
    pub fn choose_rules(self, rule_set: RuleSet) {
        let _ = local::write(RULES_KEY, &rule_set);
        self.start_load(LoadState::Reading, move |generation| async move {
            let file = self.file.get_value().ok_or(LoadError::Unreadable)?;
            self.parse_file(&file, Some(rule_set), generation).await
        });
    }

    /// Frees the file's memory and its stored copy.
    pub fn close_file(self) {
        local::remove(RULES_KEY);
        self.start_load(LoadState::Unknown, move |_| async move {
            self.file.set_value(None);
            self.reader.end();
            blobs::remove(FILE_KEY).await;
            Ok(LoadState::Empty)
        });
    }

    pub async fn fetch_listings(self, search: String, count: usize) -> Vec<Listing> {
        self.reader.ask(&Request::List { search, count }).await.unwrap_or_default()
    }

    pub async fn fetch_study_query(self, number: usize) -> Option<String> {
        if !self.state.with_untracked(|state| matches!(state, LoadState::Loaded(_))) {
            return None;
        }
        self.reader.ask(&Request::Open(number)).await
    }

    /// Identifies the file that is open or is being opened.
    pub fn get_generation(self) -> u32 {
        self.generation.get_value()
    }

    fn is_current(self, generation: u32) -> bool {
        self.generation.get_value() == generation
    }

    /// Cancels any load in progress, and shows `pending` until `load` returns the next state.
    fn start_load<F>(self, pending: LoadState, load: impl FnOnce(u32) -> F)
    where
        F: Future<Output = Result<LoadState, LoadError>> + 'static,
    {
        let generation = self.generation.get_value() + 1;
        self.generation.set_value(generation);
        self.reader.cancel();
        self.state.set(pending);
        let load = load(generation);
        let previous_load = self.last_load.get_value();
        self.last_load.set_value(Some(future_to_promise(async move {
            // Loads run in order, so that the worker and storage end up with the last file.
            if let Some(promise) = previous_load {
                JsFuture::from(promise).await?;
            }
            let state = load.await.unwrap_or_else(LoadState::Failed);
            if self.is_current(generation) {
                self.state.set(state);
            }
            Ok(JsValue::UNDEFINED)
        })));
    }

    async fn parse_file(
        self,
        file: &Blob,
        rules: Option<RuleSet>,
        generation: u32,
    ) -> Result<LoadState, LoadError> {
        self.file.set_value(Some(file.clone()));
        self.reader.load(file).await.map_err(|_| LoadError::Unreadable)?;
        // A later load may have started while the bytes were read.
        if !self.is_current(generation) {
            return Ok(LoadState::Empty);
        }
        match self.reader.ask(&Request::Read(rules)).await {
            None => Err(LoadError::WorkerUnavailable),
            Some(Summary { game_count: 0, error_count: 0, .. }) => Err(LoadError::NoGames),
            Some(summary) => Ok(LoadState::Loaded(summary)),
        }
    }
}
