//! The `crowncap` command line.

// These replace the standard macros in every module, since those panic on a closed pipe.
#[macro_use(eprintln, println)]
extern crate anstream;

mod accounts;
mod board;
mod copies;
mod database;
mod engine;
mod logs;
mod pdn;
mod serve;
mod signals;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand, error::ContextValue};

/// glibc's allocator keeps most of what a crowd's handshakes and password hashes have freed, which
/// doubles a busy server's memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Draughts for the phone in your hand.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app. This is what `crowncap` alone does.
    Serve(Box<serve::Serve>),
    /// Print every legal route, one a line.
    Moves(board::Board),
    /// Count the lines of play to a depth.
    Perft(board::Perft),
    /// Play and analyse over standard input and output, with UCI's verbs or the Hub protocol.
    Engine(engine::EngineArgs),
    /// Replay every game of PDN files, and write them as clean PDN 3.0.
    Pdn(pdn::Pdn),
    /// Copy the database to a new file, while its servers carry on.
    Backup(copies::Backup),
    /// Copy a backup to a new SQLite file or an empty PostgreSQL database.
    Restore(copies::Backup),
    /// Copy a stopped server's SQLite file to an empty PostgreSQL database.
    MoveDatabase(copies::Move),
    /// Sign an account out everywhere, and print a new password and recovery code for it.
    ResetPassword(accounts::Account),
    /// Sign an account out everywhere, give up its games, and keep it out.
    Ban(accounts::Account),
    /// Let a banned account sign in again.
    Unban(accounts::Account),
    /// Print the licence notices of the libraries in this program.
    Licenses,
}

fn main() -> ExitCode {
    let bare = || Command::Serve(Box::new(parse()));
    let result = match parse::<Cli>().command.unwrap_or_else(bare) {
        Command::Serve(serve) => serve.run(),
        Command::Moves(board) => ignore_broken_pipe(board.print_moves()),
        Command::Perft(perft) => ignore_broken_pipe(perft.print_count()),
        Command::Pdn(pdn) => ignore_broken_pipe(pdn.run()),
        Command::Engine(engine) => ignore_broken_pipe(engine.run()),
        Command::Backup(backup) => backup.make(),
        Command::Restore(backup) => backup.restore(),
        Command::MoveDatabase(moving) => moving.run(),
        Command::ResetPassword(account) => account.reset_password(),
        Command::Ban(account) => account.ban(),
        Command::Unban(account) => account.unban(),
        Command::Licenses => ignore_broken_pipe(print_licenses()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn print_licenses() -> anyhow::Result<()> {
    Ok(io::stdout().write_all(crowncap_site::get_license_notices())?)
}

/// Treats a closed standard output, as after `| head -1`, as success. Only for commands that write
/// to nothing else: a broken database connection has the same error kind.
fn ignore_broken_pipe(result: anyhow::Result<()>) -> anyhow::Result<()> {
    result.or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(()),
        _ => Err(error),
    })
}

/// clap's errors quote what they could not read, which may be a URL with a password in it.
fn parse<T: Parser>() -> T {
    T::try_parse().unwrap_or_else(|mut error| {
        let is_secret = |text: &str| text.contains('@') || text.contains("password=");
        let secrets = error.context().filter(|(_, value)| is_secret(&value.to_string()));
        for kind in secrets.map(|(kind, _)| kind).collect::<Vec<_>>() {
            error.insert(kind, ContextValue::String("(not shown)".into()));
        }
        error.exit()
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_flag_for_hosting_has_a_documented_environment_variable() {
        let (cli, manual) = (Cli::command(), include_str!("../docs/hosting.md"));
        let about_draughts = ["moves", "perft", "engine", "pdn"];
        let hosting = cli.get_subcommands().filter(|it| !about_draughts.contains(&it.get_name()));
        for flag in hosting.flat_map(clap::Command::get_arguments) {
            let Some(name) = flag.get_long() else { continue };
            let variable = format!("CROWNCAP_{}", name.to_uppercase().replace('-', "_"));
            assert_eq!(flag.get_env(), Some(variable.as_ref()), "--{name}");
            assert!(manual.contains(&format!("`--{name} ")), "--{name} is not in the manual");
        }
    }
}
