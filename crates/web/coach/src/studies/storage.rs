//! The studies in the browser's storage, each under a key of its own.

use std::cmp::Reverse;

use crowncap_play::studies::{KEY_PREFIX, MAX_STUDY_COUNT, SavedStudy};
use crowncap_ui::{
    local::{self, Fault},
    page::ask_before_leaving,
};
use leptos::prelude::untrack;

/// The field of `/analysis` that names a stored study.
pub const ID_FIELD: &str = "study";

fn format_key(id: u64) -> String {
    format!("{KEY_PREFIX}{id}")
}

/// The address of a stored study, up to its `ply` field.
pub fn format_address_prefix(id: u64) -> String {
    format!("/analysis?{ID_FIELD}={id}&")
}

pub fn read_study(id: u64) -> Option<SavedStudy> {
    local::read(&format_key(id)).ok().flatten()
}

pub fn write_study(study: &SavedStudy) -> Result<(), Fault> {
    local::write(&format_key(study.id), study)
}

/// Why storage refused the last write of the study `id`, if it did. Reactive.
pub fn find_write_fault(id: u64) -> Option<Fault> {
    local::list_unsaved().into_iter().find(|(key, _)| *key == format_key(id)).map(|it| it.1)
}

/// Makes the browser ask before it leaves a page that holds the only copy of a study.
pub fn guard_unsaved_studies() {
    ask_before_leaving(|| {
        untrack(local::list_unsaved).iter().any(|it| it.0.starts_with(KEY_PREFIX))
    });
}

pub fn delete_study(id: u64) {
    local::remove(&format_key(id));
}

/// The most recently edited first.
pub fn list_studies() -> Vec<SavedStudy> {
    list_studies_with_fault().0
}

/// Like [`list_studies`], with the fault of a study that is left out.
pub fn list_studies_with_fault() -> (Vec<SavedStudy>, Option<Fault>) {
    let (mut studies, mut fault) = (Vec::<SavedStudy>::new(), None);
    for key in local::keys(KEY_PREFIX).unwrap_or_default() {
        match local::read(&key) {
            Ok(study) => studies.extend::<Option<_>>(study),
            Err(error) => fault = Some(error),
        }
    }
    studies.sort_by_cached_key(|study| Reverse((study.edited_at, study.id)));
    (studies, fault)
}

/// Whether writing `studies` would stay within [`MAX_STUDY_COUNT`].
pub fn has_capacity_for(studies: &[SavedStudy]) -> bool {
    let new_count = studies.iter().filter(|study| read_study(study.id).is_none()).count();
    new_count == 0
        || local::keys(KEY_PREFIX).unwrap_or_default().len() + new_count <= MAX_STUDY_COUNT
}
