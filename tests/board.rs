//! `crowncap moves` and `crowncap perft`, through the real binary.

use std::process::{Command, Output};

fn crowncap(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_crowncap")).args(arguments).output().unwrap()
}

#[test]
fn moves_prints_every_route_and_nothing_else() {
    let output = crowncap(&["moves", "--rules", "Naija", "--fen", "W:Wc3,g3:Bd4,h8"]);
    assert!(output.status.success());
    assert_eq!(output.stdout, b"c3-b4\nc3xe5\ng3-f4\ng3-h4\n");
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(crowncap(&["perft", "--rules", "english", "--depth", "6"]).stdout, b"36768\n");
    assert_eq!(crowncap(&["perft", "--rules", "english", "--depth", "0"]).stdout, b"1\n");
}

#[test]
fn bad_input_fails_and_names_the_cause() {
    for (arguments, cause) in [
        (&["moves", "--rules", "chess"][..], "there is no rule set \"chess\""),
        (&["moves", "--rules", "naija", "--fen", "W:Wa2:Bh6"], "a2 is a light square"),
        (&["perft", "--rules", "naija", "--depth", "31"], "31 is not in 0..=30"),
    ] {
        let output = crowncap(arguments);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
