//! The workshop in which the engine is measured and trained. Run it with `cargo lab`.

mod arena;
mod learn;
mod progress;
mod puzzles;
mod reviews;

use anyhow::Result;
use clap::Parser;

/// Measure and train Crowncap's engine, and put its server to the test.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Play two UCI engines against each other, and estimate the difference in Elo.
    Match(Box<arena::Match>),
    /// Play each level against the one below it, and fail if one scores under 70%. Resumable.
    Ladder(arena::Ladder),
    /// Mine puzzles from self-play.
    Puzzles(puzzles::Mine),
    /// Review games between the levels, and print each level's accuracy and the errors' reasons.
    Reviews(reviews::Reviews),
    /// Learn an evaluation from self-play, and print the path of its network. Resumable.
    Learn(learn::Learn),
    /// Measure a server on loopback while a crowd plays on it.
    #[cfg(all(feature = "load", target_os = "linux"))]
    Load(crowncap_load::Load),
    /// Measure a server with many open games that nobody is connected to.
    #[cfg(all(feature = "load", target_os = "linux"))]
    Idle(crowncap_load::Idle),
    /// Break a server while a crowd plays on it, and check that nothing was lost.
    #[cfg(all(feature = "load", target_os = "linux"))]
    Faults(crowncap_load::Faults),
    /// Time Swiss pairing, and measure a server while whole tournaments run on it.
    #[cfg(all(feature = "load", target_os = "linux"))]
    Tournaments(crowncap_load::Tournaments),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Match(command) => command.run(),
        Command::Ladder(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Reviews(command) => command.run(),
        Command::Learn(command) => command.run(),
        #[cfg(all(feature = "load", target_os = "linux"))]
        Command::Load(command) => command.run(),
        #[cfg(all(feature = "load", target_os = "linux"))]
        Command::Idle(command) => command.run(),
        #[cfg(all(feature = "load", target_os = "linux"))]
        Command::Faults(command) => command.run(),
        #[cfg(all(feature = "load", target_os = "linux"))]
        Command::Tournaments(command) => command.run(),
    }
}
