//! Merging an exported file into what this device has stored.

use crowncap_play::{
    backup::{self, Backup, BackupError},
    format::FormatError,
    library::Request,
    merge::MergeCounts,
    puzzles::{self, MergeReport},
    saved::Saved,
    studies::{self, MAX_STUDY_COUNT, merge_studies},
};
use crowncap_text as text;
use crowncap_ui::{
    local::{self, Fault},
    store::Store,
    worker::Worker,
};
use leptos::prelude::untrack;
use web_sys::File;

use crate::{progress::Tracker, studies::storage};

/// Returns the report of what was imported, or the sentence that says why nothing was.
pub async fn import_file(
    store: Store,
    tracker: Tracker,
    reader: Worker,
    file: &File,
) -> Result<String, String> {
    if file.size() > f64::from(backup::MAX_MEGABYTES) * 1e6 {
        return Err(text::import_too_large(backup::MAX_MEGABYTES));
    }
    reader.load(file).await.map_err(|_| text::import_unreadable())?;
    let backup: Result<Backup, BackupError> =
        reader.ask(&Request::ReadBackup).await.ok_or(text::import_no_reader())?;
    let Backup { puzzles, studies, .. } = backup.map_err(format_backup_error)?;
    let studies = merge_studies(&storage::list_studies(), studies.unwrap_or_default());
    if !storage::has_capacity_for(&studies) {
        return Err(text::studies_too_many(MAX_STUDY_COUNT));
    }
    let mut games = Vec::new();
    loop {
        let batch: Vec<Saved> =
            reader.ask(&Request::TakeGames).await.ok_or(text::import_no_reader())?;
        if batch.is_empty() {
            break;
        }
        games.extend(batch);
    }
    let counts = store.import(games).await.map_err(|fault| match fault {
        Fault::Full => text::import_storage_full(),
        Fault::Blocked | Fault::Unreadable(_) => text::import_storage_blocked(),
    })?;
    let mut report = MergeReport::default();
    if let Some(imported) = puzzles {
        tracker.change(|progress| report = progress.merge(imported));
    }
    let study_count = studies.iter().filter(|study| storage::write_study(study).is_ok()).count();
    let report = format_import_report(counts, report, study_count);
    local::flush().await;
    let is_unsaved = |(key, _): &(String, Fault)| {
        key == puzzles::STORAGE_KEY || key.starts_with(studies::KEY_PREFIX)
    };
    Ok(match untrack(local::list_unsaved).iter().any(is_unsaved) {
        true => format!("{report} {}", text::import_partly_saved()),
        false => report,
    })
}

fn format_backup_error(error: BackupError) -> String {
    match error {
        BackupError::Format(FormatError::Foreign) => text::import_foreign().to_owned(),
        BackupError::Format(FormatError::Newer) => text::import_newer().to_owned(),
        BackupError::Format(FormatError::Damaged(detail)) => text::import_damaged(detail),
        BackupError::Game { number, turn: None } => text::import_damaged_game(number),
        BackupError::Game { number, turn: Some(turn) } => text::import_damaged_turn(number, turn),
        BackupError::TooManyStudies => text::studies_too_many(MAX_STUDY_COUNT),
        BackupError::Study { number } => text::import_damaged_study(number),
    }
}

fn format_import_report(games: MergeCounts, progress: MergeReport, study_count: usize) -> String {
    let MergeReport { solved_count: solved, missed_count: missed, has_changed } = progress;
    let sentences = [
        (games.added, text::import_added(games.added)),
        (games.updated, text::import_updated(games.updated)),
        (games.diverged, text::import_diverged(games.diverged)),
        (solved, text::import_solved_puzzles(solved)),
        (missed, text::import_missed_wins(missed)),
        (usize::from(has_changed && solved + missed == 0), text::import_progress().to_owned()),
        (study_count, text::import_studies(study_count)),
    ];
    let sentences: Vec<_> =
        sentences.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text).collect();
    if sentences.is_empty() { text::import_nothing_new().to_owned() } else { sentences.join(" ") }
}
