//! Commands whose standard output and standard error have no reader, as after `2>&1 | head -1`.

use std::{
    fs::{self, File},
    io,
    process::Command,
};

#[test]
fn no_command_panics_on_a_closed_pipe() {
    let directory = tempfile::tempdir().unwrap();
    let create_path = |name| directory.path().join(name);
    fs::write(create_path("games.pdn"), "1. c3-d4 *\n1. c3-c4 *\n".repeat(2000)).unwrap();
    fs::write(create_path("input"), "uci\ncastle\ngo infinite\n").unwrap();
    fs::copy("tests/data/server-1.db", create_path("server.db")).unwrap();
    for (arguments, expected_status) in [
        ("pdn games.pdn", 0),
        ("pdn missing.pdn", 1),
        ("moves --rules naija", 0),
        ("perft --rules naija --depth 2", 0),
        ("engine --rules naija", 0),
        ("--help", 0),
        ("ban nobody-at-all", 1),
        ("backup backup.db", 0),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let status = Command::new(env!("CARGO_BIN_EXE_crowncap"))
            .args(arguments.split(' '))
            .current_dir(&directory)
            .env("CROWNCAP_DATABASE", create_path("server.db"))
            .stdin(File::open(create_path("input")).unwrap())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status()
            .unwrap();
        assert_eq!(status.code(), Some(expected_status), "{arguments}");
    }
}
