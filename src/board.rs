//! The commands that look at one position: `moves` and `perft`.

use std::{
    io::{Write, stdout},
    time::Instant,
};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use crowncap_rules::{Position, RuleSet, perft};

#[derive(Args)]
pub struct Board {
    /// naija, classic, english, flying, flying-most, street, pool, brazilian, russian or
    /// international, then any house rules, as in street.crown-stops.
    #[arg(long, value_name = "ID")]
    rules: RuleSet,
    /// The position, such as "W:Wc3,Kg3:Bd4,h8" [default: the start].
    #[arg(long)]
    fen: Option<String>,
}

impl Board {
    fn parse_position(&self) -> Result<Position> {
        let Some(fen) = &self.fen else { return Ok(Position::start(self.rules)) };
        Position::from_fen(fen, self.rules.board()).context("invalid value for --fen")
    }

    pub fn print_moves(&self) -> Result<()> {
        let routes = self.parse_position()?.routes(self.rules.rules());
        let mut lines: Vec<_> =
            routes.iter().map(|route| route.text(self.rules.notation()) + "\n").collect();
        lines.sort();
        Ok(stdout().write_all(lines.concat().as_bytes())?)
    }
}

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    board: Board,
    /// Plies to count, 0 to 30.
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=30))]
    depth: u8,
}

impl Perft {
    pub fn print_count(&self) -> Result<()> {
        let position = self.board.parse_position()?;
        let began = Instant::now();
        let leaves = perft(&position, self.board.rules, self.depth);
        let seconds = began.elapsed().as_secs_f64();
        writeln!(stdout(), "{leaves}")?;
        eprintln!("{seconds:.3} s, {:.0} million leaves a second", leaves as f64 / seconds / 1e6);
        Ok(())
    }
}
