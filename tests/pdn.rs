//! `crowncap pdn`'s output streams and exit status.

use std::{fs, process::Command};

/// Returns standard output, standard error and whether the command succeeded.
fn run_pdn(arguments: &[&str], text: &str) -> (String, String, bool) {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("a.pdn"), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_crowncap"));
    let output = command.arg("pdn").args(arguments).arg("a.pdn").current_dir(&directory).output();
    let output = output.unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (stdout, stderr, output.status.success())
}

#[test]
fn a_warning_keeps_the_game_and_an_error_fails_the_run() {
    let (stdout, stderr, is_success) = run_pdn(&[], "[GameType \"21\"]\n[Round \"3]\n1. 11-15");
    assert!(is_success && stdout.contains("1. 11-15 *"));
    assert!(stderr.starts_with("a.pdn: warning: game 1, line 2: the Round tag lacks"), "{stderr}");

    let (stdout, stderr, is_success) = run_pdn(&[], "[GameType \"22\"] 1. 21-18 *\n1. 32-28");
    assert!(!is_success && stdout.contains("1. 32-28 *"));
    assert!(
        stderr.contains("game 1, line 1: the variant \"Italian\" is not supported"),
        "{stderr}"
    );
}

#[test]
fn rules_takes_an_id_with_house_rules() {
    let (stdout, _, is_success) = run_pdn(&["--rules", "Street.crown-stops"], "1. 31-26");
    assert!(is_success && stdout.contains("[Variant \"street.crown-stops\"]"), "{stdout}");
}
