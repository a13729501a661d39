//! Downloads of what this device has stored.

use crowncap_pdn::PdnGame;
use crowncap_play::{
    backup::{self, Backup},
    saved::Saved,
};
use crowncap_rules::Side;
use crowncap_text as text;
use crowncap_ui::{download::download_file, eviction, store::Store};
use leptos::prelude::*;

use crate::{progress::Tracker, studies::storage};

/// Returns the report to show, which is empty if the file is complete.
pub async fn export_backup(store: Store, tracker: Tracker) -> String {
    let (games, fault) = store.list_all_with_fault().await;
    let (studies, study_fault) = storage::list_studies_with_fault();
    let is_complete = fault.is_none() && study_fault.is_none();
    let puzzles = tracker.progress.get_untracked();
    let backup = Backup { puzzles: Some(puzzles), studies: Some(studies), games };
    download_file(backup::FILE_NAME, backup::write(backup)).await;
    if is_complete {
        eviction::postpone_reminder();
    }
    format_export_report(is_complete)
}

/// Like [`export_backup`], for the finished games as PDN.
pub async fn export_pdn(store: Store) -> String {
    let (games, fault) = store.list_all_with_fault().await;
    let games = games.into_iter().rev().filter(Saved::is_finished);
    download_file("crowncap-games.pdn", games.filter_map(|saved| format_pdn(store, saved))).await;
    format_export_report(fault.is_none())
}

fn format_export_report(is_complete: bool) -> String {
    if is_complete { String::new() } else { text::backup_incomplete().to_owned() }
}

fn format_pdn(store: Store, saved: Saved) -> Option<String> {
    let date = js_sys::Date::new(&(saved.played_at as f64).into());
    let date =
        format!("{}.{:02}.{:02}", date.get_full_year(), date.get_month() + 1, date.get_date());
    // Tag values are data for other programs, so they are the same in every locale.
    let typed_names = saved.series.names.clone();
    let names = Side::BOTH.map(|side| match (saved.computer, side) {
        (Some(computer), _) if computer.side == side => "Computer",
        (Some(_), _) => "You",
        (None, _) if !typed_names[side as usize].is_empty() => &typed_names[side as usize],
        (None, Side::Cream) => "Cream",
        (None, Side::Red) => "Red",
    });
    let mut game = PdnGame::new(store.resume(saved)?.game(), names);
    game.tags.push(("Date".to_owned(), date));
    Some(format!("{game}\n"))
}
