//! A study as it is stored, and the merging of imported ones.

use crowncap_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::saved::{Time, hash_bytes};

/// Each study is stored under this and its id.
pub const KEY_PREFIX: &str = "crowncap.study.";
pub const MAX_STUDY_COUNT: usize = 1000;
/// How many earlier versions of a study an import can recognise.
const MAX_VERSION_COUNT: usize = 50;
/// Edits that are closer together than this count as one version.
const VERSION_INTERVAL_MS: u64 = 5000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedStudy {
    pub id: u64,
    pub edited_at: Time,
    /// The whole study, as a link's query of any length.
    pub query: String,
    pub preview: StudyPreview,
    /// The hashes of its earlier queries, the oldest first.
    pub earlier_versions: Vec<u32>,
}

/// What a list shows of a study without reading its query.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyPreview {
    /// Empty if the study has no name.
    pub title: String,
    pub rules: RuleSet,
    /// The position that was on the board at the last edit.
    pub fen: String,
}

impl SavedStudy {
    pub fn new(id: u64, query: String, preview: StudyPreview, now: Time) -> Self {
        Self { id, edited_at: now, query, preview, earlier_versions: Vec::new() }
    }

    pub fn update(&mut self, query: String, preview: StudyPreview, now: Time) {
        if now.abs_diff(self.edited_at) >= VERSION_INTERVAL_MS {
            self.earlier_versions.push(hash_bytes(self.query.bytes()));
            let excess_count = self.earlier_versions.len().saturating_sub(MAX_VERSION_COUNT);
            self.earlier_versions.drain(..excess_count);
        }
        (self.query, self.preview, self.edited_at) = (query, preview, now);
    }

    fn descends_from(&self, other: &Self) -> bool {
        self.edited_at > other.edited_at
            && self.earlier_versions.contains(&hash_bytes(other.query.bytes()))
    }
}

/// The studies to store so that nothing of `imported` or of `stored` is lost.
///
/// A copy replaces only a version that it was made from. If the two have diverged, it gets a new id.
pub fn merge_studies(stored: &[SavedStudy], imported: Vec<SavedStudy>) -> Vec<SavedStudy> {
    let mut changed = Vec::<SavedStudy>::new();
    for mut copy in imported {
        let known = || changed.iter().chain(stored);
        if known().any(|it| it.query == copy.query || (it.id == copy.id && it.descends_from(&copy)))
        {
            continue;
        }
        while known().any(|it| it.id == copy.id && !copy.descends_from(it)) {
            copy.id = copy.id.wrapping_add(1);
        }
        changed.push(copy);
    }
    changed
}
