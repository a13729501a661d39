//! Keeps the study on the board in the browser's storage, and in step with other tabs.

use crowncap_play::{
    link::MAX_QUERY_BYTES,
    studies::{MAX_STUDY_COUNT, SavedStudy, StudyPreview},
};
use crowncap_study::{NodeId, Study};
use crowncap_text as text;
use crowncap_ui::{page::ask_before_leaving, time::now};
use leptos::prelude::*;

use crate::studies::storage;

/// Room in an address for its `ply` field.
const PLY_FIELD_BYTES: usize = "&ply=250000".len();

pub(super) fn fits_address(query: &str) -> bool {
    query.len() + PLY_FIELD_BYTES <= MAX_QUERY_BYTES
}

#[derive(Clone, Copy)]
pub(super) struct Autosave {
    /// The stored copy as this tab last read or wrote it.
    saved: RwSignal<Option<SavedStudy>>,
    /// Why the last edit was not stored.
    error_message: RwSignal<Option<String>>,
    /// Neither storage nor the address holds the last edit.
    is_only_copy: StoredValue<bool>,
    /// Fires when another tab's version replaces this one's.
    pub reloaded: Trigger,
}

impl Autosave {
    pub fn new(saved: Option<SavedStudy>) -> Self {
        let is_only_copy = StoredValue::new(false);
        ask_before_leaving(move || is_only_copy.get_value());
        Self {
            is_only_copy,
            saved: RwSignal::new(saved),
            error_message: RwSignal::default(),
            reloaded: Trigger::new(),
        }
    }

    /// The id of the stored copy, if there is one. Reactive.
    pub fn get_id(self) -> Option<u64> {
        self.saved.read().as_ref().map(|saved| saved.id)
    }

    /// Why the study would not outlast the page, if that is so. Reactive.
    pub fn get_error_message(self) -> Option<String> {
        let fault = self.get_id().and_then(storage::find_write_fault);
        self.error_message.get().or(fault.map(|fault| fault.advice().to_owned()))
    }

    /// Stores `study` if `must_store` is set, if it is stored already, or if no address can hold it.
    pub fn store_study(self, study: &Study, selected: NodeId, must_store: bool) {
        let (query, known) = (study.to_query(), self.saved.get_untracked());
        let is_in_address = fits_address(&query);
        self.is_only_copy.set_value(false);
        if !must_store && known.is_none() && is_in_address {
            return;
        }
        let (game, title) = (study.main_line(), study.get_title().unwrap_or_default().to_owned());
        let fen = study.tree()[selected].position.fen(game.notation());
        let preview = StudyPreview { title, rules: game.rule_set(), fen };
        // If another tab has changed or deleted the stored copy, this edit starts a new one.
        let saved = match known.filter(|it| storage::read_study(it.id).as_ref() == Some(it)) {
            Some(mut saved) => {
                saved.update(query, preview, now());
                saved
            }
            None => SavedStudy::new(crowncap_ui::store::generate_id(), query, preview, now()),
        };
        let result = match storage::has_capacity_for(std::slice::from_ref(&saved)) {
            true => storage::write_study(&saved).map_err(|fault| fault.advice().to_owned()),
            false => Err(text::studies_too_many(MAX_STUDY_COUNT)),
        };
        self.is_only_copy.set_value(result.is_err() && !is_in_address);
        self.saved.set(result.is_ok().then_some(saved));
        self.error_message.set(result.err());
    }

    /// The stored study, if another tab has changed it since this one last saw it.
    pub fn read_external_change(self) -> Option<Study> {
        let known = self.saved.get_untracked()?;
        let stored = storage::read_study(known.id).filter(|stored| *stored != known)?;
        let study = Study::parse_stored(&stored.query).ok()?;
        self.saved.set(Some(stored));
        self.reloaded.notify();
        Some(study)
    }
}
