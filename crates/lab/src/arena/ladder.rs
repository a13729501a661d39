//! Each level against the one below it.

use std::{
    collections::BTreeMap,
    fs,
    num::NonZero,
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use crowncap_engine::{Engine, Level, Limits, Tables, get_table_pieces};
use crowncap_rules::{Game, Route, RuleSet};

use super::{
    Players, Seat,
    log::Log,
    openings, play_pair,
    tally::{Points, Tally},
};
use crate::progress;

const PASS_MARK: f64 = 0.7;

#[derive(Args)]
pub struct Ladder {
    #[arg(long, value_name = "ID,…", value_delimiter = ',', default_values_t = RuleSet::CORE)]
    rules: Vec<RuleSet>,
    /// The higher level of each rung to play.
    #[arg(long, value_name = "LEVEL,…", value_delimiter = ',', default_values_t = Level::ALL[1..].to_vec())]
    levels: Vec<Level>,
    /// Games for each rung in each rule set, rounded up to a whole pair.
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Games to play at once, which does not change the results [default: one for each core].
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Hold Master to this many nodes a move, for a quicker lower estimate of its score.
    #[arg(long, value_name = "N")]
    master_nodes: Option<NonZero<u64>>,
    /// Keep each rung's games in a file of this directory, and carry on from those already there.
    #[arg(long, value_name = "DIRECTORY")]
    log: Option<PathBuf>,
}

/// Two levels, the higher first, and what they play with.
#[derive(Clone, Copy)]
struct Rung<'a> {
    levels: [Level; 2],
    /// A cap on the higher level's nodes.
    max_nodes: Option<NonZero<u64>>,
    tables: &'a Tables,
    openings: &'a [Game],
}

/// The levels can share an engine, because only Master remembers anything.
struct RungPlayers<'a> {
    rung: Rung<'a>,
    engine: Engine,
    seed: u64,
}

impl<'a> RungPlayers<'a> {
    fn new(rung: Rung<'a>) -> Self {
        let mut engine = Engine::new();
        engine.adopt(rung.tables);
        Self { rung, engine, seed: 0 }
    }
}

impl Players for RungPlayers<'_> {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.engine.forget();
        self.seed = seed;
        Ok(())
    }

    /// The clock stands still, so the result depends on the budgets and not on the machine.
    fn choose(&mut self, seat: Seat, game: &Game) -> Result<(Route, Option<i32>)> {
        let seed = if seat == Seat::First { self.seed } else { !self.seed };
        let level = self.rung.levels[seat as usize];
        let mut limits = Limits::for_level(level, game);
        if let (Seat::First, Some(max_nodes)) = (seat, self.rung.max_nodes) {
            limits.nodes = limits.nodes.min(max_nodes.get());
        }
        let report = self.engine.search_as(game, level, seed, &limits, &|| 0, &mut |_| {});
        Ok((report.context("the game is over")?.best(), None))
    }
}

impl Rung<'_> {
    fn format_label(&self) -> String {
        let (rule_set, [higher, lower]) = (self.openings[0].rule_set(), self.levels);
        let cap = self.max_nodes.map(|nodes| format!(" at {nodes} nodes")).unwrap_or_default();
        format!("{rule_set}: {higher}{cap} against {lower}")
    }

    /// Each level's first search, which a change to a network, the search or a budget alters.
    fn compute_fingerprint(&self) -> String {
        let game = &self.openings[0];
        let reports = self.levels.map(|level| {
            let limits = Limits::for_level(level, game);
            let report = Engine::new().search_as(game, level, 0, &limits, &|| 0, &mut |_| {});
            report.map(|report| format!("{} in {} nodes", report.score(), report.nodes))
        });
        reports.map(Option::unwrap_or_default).join(" and ")
    }
}

impl Ladder {
    pub fn run(&self) -> Result<()> {
        let mut failure_count = 0;
        for &rule_set in &self.rules {
            let openings =
                openings::random(rule_set, self.games.div_ceil(2) as usize, self.seed.into());
            let tables = Tables::new(&openings[0], get_table_pieces(rule_set.board()));
            for &level in &self.levels {
                let lower = Level::ALL.into_iter().rfind(|&other| other < level);
                let levels = [level, lower.with_context(|| format!("no level is below {level}"))?];
                let max_nodes = self.master_nodes.filter(|_| level == Level::Master);
                let rung = Rung { levels, max_nodes, tables: &tables, openings: &openings };
                let tally = self.play_rung(rung)?;
                println!("{}: {tally}", rung.format_label());
                failure_count += u32::from(tally.score() < PASS_MARK);
            }
        }
        let percent = 100.0 * PASS_MARK;
        ensure!(failure_count == 0, "{failure_count} of the rungs scored under {percent}%");
        Ok(())
    }

    /// The log of `rung`, if there is to be one, and the results that it holds.
    fn open_log(&self, rung: Rung) -> Result<Option<(Log, Vec<[Points; 2]>)>> {
        let Some(directory) = &self.log else { return Ok(None) };
        fs::create_dir_all(directory)
            .with_context(|| format!("creating {}", directory.display()))?;
        let (label, fingerprint) = (rung.format_label(), rung.compute_fingerprint());
        let path = directory.join(label.replace(':', "").replace(' ', "-") + ".log");
        let terms = format!("{label}, seed {}, first searches: {fingerprint}", self.seed);
        Log::open(&path, &terms, rung.openings.iter()).map(Some)
    }

    fn play_rung(&self, rung: Rung) -> Result<Tally> {
        let (mut log, earlier) = self.open_log(rung)?.unzip();
        let (earlier, mut tally) = (earlier.unwrap_or_default(), Tally::default());
        earlier.iter().for_each(|&points| tally.add(points));
        let bar = progress::bar(rung.format_label(), 2 * rung.openings.len());
        bar.set_position(2 * earlier.len() as u64);

        let next_index = &AtomicUsize::new(earlier.len());
        let thread_count = self.threads.map_or_else(thread::available_parallelism, Ok)?;
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in vec![sender; thread_count.get()] {
                scope.spawn(move || -> Option<()> {
                    let mut players = RungPlayers::new(rung);
                    loop {
                        let index = next_index.fetch_add(1, Ordering::Relaxed);
                        let seed = (u64::from(self.seed) << 32) + index as u64;
                        let pair = play_pair(&mut players, rung.openings.get(index)?, seed);
                        sender.send((index, pair)).ok()?;
                    }
                });
            }
            // The log holds the pairs in the order of their openings.
            let (mut finished_pairs, mut logged_count) = (BTreeMap::new(), earlier.len());
            for (index, pair) in receiver {
                finished_pairs.insert(index, pair?);
                while let Some(pair) = finished_pairs.remove(&logged_count) {
                    log.as_mut().map(|log| log.add(&pair)).transpose()?;
                    tally.add(pair.map(|(_, points)| points));
                    logged_count += 1;
                }
                bar.inc(2);
            }
            bar.finish_and_clear();
            Ok(tally)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_ladder_on_several_threads_plays_the_same_games() {
        let directory = tempfile::tempdir().unwrap();
        let play = |name: &str, games, thread_count| {
            let log_directory = directory.path().join(name);
            let ladder = Ladder {
                rules: vec![RuleSet::STREET],
                levels: vec![Level::Master],
                games,
                seed: 1,
                threads: NonZero::new(thread_count),
                master_nodes: NonZero::new(20_000),
                log: Some(log_directory.clone()),
            };
            // So few games may miss the pass mark.
            ladder.run().ok();
            let path = log_directory.join("street-master-at-20000-nodes-against-expert.log");
            fs::read_to_string(path).unwrap()
        };
        let expected = play("whole", 6, 1);
        assert_eq!(expected.lines().count(), 7);
        assert_eq!(play("resumed", 2, 3).lines().count(), 3);
        assert_eq!(play("resumed", 6, 3), expected);
    }
}
