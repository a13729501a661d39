//! Importing studies loses no version and doubles none.

use crowncap_play::{
    backup::{self, Backup},
    studies::{SavedStudy, StudyPreview, merge_studies},
};
use crowncap_rules::RuleSet;

fn create_preview() -> StudyPreview {
    StudyPreview { title: String::new(), rules: RuleSet::NAIJA, fen: "W:Wa1:Bh8".to_owned() }
}

fn edit_study(study: &SavedStudy, query: &str) -> SavedStudy {
    let mut edited = study.clone();
    edited.update(query.to_owned(), create_preview(), study.edited_at + 60_000);
    edited
}

#[test]
fn a_copy_replaces_only_a_version_that_it_was_made_from() {
    let first = SavedStudy::new(7, "moves=c3-d4".to_owned(), create_preview(), 0);
    let [longer, other] =
        ["moves=c3-d4+f6-e5", "moves=c3-d4+b6-a5"].map(|it| edit_study(&first, it));
    let merge = |stored: &[&SavedStudy], imported: &SavedStudy| {
        merge_studies(&stored.iter().copied().cloned().collect::<Vec<_>>(), vec![imported.clone()])
    };
    assert_eq!(merge(&[], &first), std::slice::from_ref(&first));
    assert_eq!(merge(&[&first], &longer), std::slice::from_ref(&longer));
    assert_eq!(merge(&[&longer], &first), []);

    let fork = merge(&[&longer], &other).remove(0);
    assert!(fork.id != longer.id && fork.query == other.query);
    assert_eq!(merge(&[&longer, &fork], &other), []);
}

#[test]
fn a_version_2_export_with_studies_and_progress_opens_whole() {
    let text = include_str!("data/backup-2-studies.json").trim();
    let backup: Backup = backup::read(text).unwrap();
    assert_eq!(backup.studies.as_ref().unwrap()[0].preview.title, "Yaba Open");
    assert_eq!(backup.puzzles.as_ref().unwrap().count_streak(20_826), 2);
    assert_eq!(backup::write(backup).collect::<String>(), text);
}
