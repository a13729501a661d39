use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use crowncap_rules::{Game, Route, RuleSet};

use super::{
    Players, Seat,
    log::Log,
    openings, play_pair,
    tally::{Sprt, Tally},
    uci::UciEngine,
};
use crate::progress;

#[derive(Args)]
pub struct Match {
    /// The command that starts the first engine, whose results are the ones shown.
    first: String,
    /// The command that starts its opponent.
    second: String,
    #[arg(long, value_name = "ID")]
    rules: RuleSet,
    /// The most games to play, rounded up to a whole pair.
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// What follows each `go`, such as "nodes 5000" or "movetime 50" [default: a bare go].
    #[arg(long, value_name = "LIMITS")]
    go: Option<String>,
    /// The same for the second engine, if it differs.
    #[arg(long, value_name = "LIMITS")]
    second_go: Option<String>,
    /// A UCI option of the first engine, such as Level=hard.
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// A UCI option of the second engine.
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    /// A file of openings, one a line as moves from the start [default: random level ones].
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once the first engine's lead is shown to be one of two Elo differences, such as 0,10.
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Chooses the random openings, and varies the levels' play.
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// End each game as soon as both engines' scores agree on its result.
    #[arg(long)]
    adjudicate: bool,
    /// Add each pair of games to this file, and carry on from those that it already holds.
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

struct Engines {
    both: [UciEngine; 2],
    adjudicate: bool,
}

impl Players for Engines {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.both.iter_mut().zip([seed, !seed]).try_for_each(|(engine, seed)| engine.new_game(seed))
    }

    fn choose(&mut self, seat: Seat, game: &Game) -> Result<(Route, Option<i32>)> {
        let (route, lead) = self.both[seat as usize].choose(game)?;
        Ok((route, lead.filter(|_| self.adjudicate)))
    }
}

impl Match {
    /// Everything but the openings that bears on a game's result.
    fn terms(&self) -> String {
        let first = (&self.first, &self.first_option, &self.go);
        let second = (&self.second, &self.second_option, &self.second_go);
        let Self { rules, seed, adjudicate, .. } = self;
        format!("{first:?} v {second:?}, {rules}, seed {seed}, adjudicated: {adjudicate}")
    }

    pub fn run(&self) -> Result<()> {
        let go = self.go.as_deref().unwrap_or_default();
        let both = [
            UciEngine::start(&self.first, &self.first_option, go)?,
            UciEngine::start(
                &self.second,
                &self.second_option,
                self.second_go.as_deref().unwrap_or(go),
            )?,
        ];
        let mut engines = Engines { both, adjudicate: self.adjudicate };
        let pairs = self.games.div_ceil(2) as usize;
        let openings = match &self.openings {
            Some(path) => openings::read(self.rules, path)?,
            None => openings::random(self.rules, pairs, self.seed.into()),
        };
        let openings = openings.iter().cycle().take(pairs);
        let log = self.log.as_ref().map(|path| Log::open(path, &self.terms(), openings.clone()));
        let (mut log, earlier) = log.transpose()?.unzip();
        let mut earlier = earlier.into_iter().flatten();

        let (mut tally, mut verdict) = (Tally::default(), None);
        let bar = progress::bar(self.rules.to_string(), 2 * pairs);
        for (opening, seed) in openings.zip(u64::from(self.seed) << 32..) {
            if let Some(points) = earlier.next() {
                tally.add(points);
            } else {
                let pair = play_pair(&mut engines, opening, seed)?;
                log.as_mut().map(|log| log.add(&pair)).transpose()?;
                tally.add(pair.map(|(_, points)| points));
            }
            bar.set_message(tally.to_string());
            bar.inc(2);
            verdict = self.sprt.and_then(|sprt| sprt.verdict(&tally));
            if verdict.is_some() {
                break;
            }
        }
        bar.finish_and_clear();
        println!("{tally}");
        match self.sprt.map(|sprt| (verdict, sprt.log_ratio(&tally))) {
            None => {}
            Some((Some(true), ratio)) => {
                println!("the test passed, with a log ratio of {ratio:.2}")
            }
            Some((Some(false), ratio)) => bail!("the test failed, with a log ratio of {ratio:.2}"),
            Some((None, ratio)) => bail!("the test is undecided, with a log ratio of {ratio:.2}"),
        }
        Ok(())
    }
}
