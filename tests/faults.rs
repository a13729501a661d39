//! The short version of `cargo lab faults`: each kind of fault once, and a few kills.
#![cfg(target_os = "linux")]

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use anyhow::Result;
use clap::Parser;
use crowncap_load::{Faults, Idle, Tournaments};

const SERVER: &str = env!("CARGO_BIN_EXE_crowncap");

fn run(server: &str, flags: &str) -> Result<()> {
    let command = ["faults", "--games=16", "--rounds=1", "--server", server];
    Faults::parse_from(command.into_iter().chain(flags.split(' '))).run()
}

#[test]
fn one_node_keeps_its_promises_through_kills_a_full_disk_and_unruly_clients() -> Result<()> {
    run(SERVER, "full-disk kill clients --kills=3 --outage-seconds=4")
}

#[test]
fn two_nodes_keep_their_promises_through_kills_and_restarts_of_postgres_and_redis() -> Result<()> {
    run(SERVER, "postgres kill redis --nodes=2 --kills=2 --outage-seconds=4")
}

#[test]
fn the_deadlines_of_games_that_nobody_is_connected_to_are_all_handled() -> Result<()> {
    Idle::parse_from(["idle", "--games=500", "--seconds=1", "--server", SERVER]).run()
}

#[test]
fn concurrent_tournaments_pair_and_count_every_game_once() -> Result<()> {
    let flags = ["--count=2", "--players=7", "--rounds=2", "--pace-ms=30", "--server", SERVER];
    Tournaments::parse_from(["tournaments"].into_iter().chain(flags)).run()
}

#[test]
fn a_server_that_forgets_its_games_when_it_restarts_is_caught() -> Result<()> {
    let script = format!(
        r#"#!/bin/sh
        for flag; do case $flag in --database=*) file=${{flag#*=sqlite:}} ;; esac; done
        [ -e "$file.first" ] || cp "$file" "$file.first"
        rm -f "$file-wal" "$file-shm" && cp "$file.first" "$file" && exec '{SERVER}' "$@""#
    );
    let forgetful = Path::new(env!("CARGO_TARGET_TMPDIR")).join("forgetful");
    fs::write(&forgetful, script)?;
    fs::set_permissions(&forgetful, PermissionsExt::from_mode(0o755))?;
    let verdict = run(&forgetful.to_string_lossy(), "kill --kills=1 --outage-seconds=1");
    assert!(
        verdict.as_ref().is_err_and(|it| it.to_string().contains("NothingLost")),
        "{verdict:?}"
    );
    Ok(())
}
