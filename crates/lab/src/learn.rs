//! Learning an evaluation from self-play, in rounds: play with the latest network, then train.

mod example;
mod model;
mod optimizer;
mod sample;
mod self_play;
mod train;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use crowncap_engine::{
    Evaluation, MAX_TABLE_PIECES, Tables,
    network::{Network, Shape},
};
use crowncap_rules::{DrawRule, Game, RuleSet};
use fastrand::Rng;
use model::Model;
use sample::Sample;
use self_play::SelfPlay;
use tempfile::NamedTempFile;

use crate::progress;

/// With more passes than this over a round's positions, the model learns them by heart.
const MAX_PASSES: usize = 3;
/// One in this many of a round's positions is kept out of training, to measure the error on.
const VALIDATION_DIVISOR: usize = 50;

#[derive(Args)]
pub struct Learn {
    #[arg(long, value_name = "ID")]
    rules: RuleSet,
    /// Carry on until this many rounds are done. Rounds already in the folder are not repeated.
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..1000))]
    rounds: u32,
    /// Holds a folder for each rule set, with each round's positions and network.
    #[arg(long, value_name = "FOLDER", default_value = "target/learn")]
    folder: PathBuf,
    /// Begin from this network, such as a built-in one or that of similar rules [default: from nothing].
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// New positions in each round.
    #[arg(long, value_name = "N", default_value_t = 1_200_000, value_parser = value_parser!(u32).range(100..=20_000_000))]
    positions: u32,
    /// Nodes searched for each move.
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Positions trained on in each round, drawn from the later two thirds of the rounds.
    #[arg(long, value_name = "N", default_value_t = 12_000_000, value_parser = value_parser!(u32).range(1..))]
    draws: u32,
}

impl Learn {
    pub fn run(&self) -> Result<()> {
        let directory = self.get_path(0, "bin").with_file_name("");
        fs::create_dir_all(&directory)
            .with_context(|| format!("creating {}", directory.display()))?;
        self.keep_origin(&self.get_path(0, "bin"), self.get_path(1, "positions").exists())?;
        self.run_rounds()?;
        println!("{}", self.get_path(self.rounds, "bin").display());
        Ok(())
    }

    fn get_path(&self, round: u32, extension: &str) -> PathBuf {
        self.folder.join(format!("{}/{round:03}.{extension}", self.rules))
    }

    fn run_rounds(&self) -> Result<()> {
        let start = Game::new(self.rules, DrawRule::default());
        let tables = Tables::new(&start, MAX_TABLE_PIECES);
        // The training positions of the rounds in `loaded_rounds`.
        let (mut datasets, mut loaded_rounds) = (Vec::new(), 0..0);

        for round in (1..=self.rounds).filter(|&round| !self.get_path(round, "bin").exists()) {
            let seed = u64::from(round) << 8 | self.rules.preset() as u64;
            let label = format!("{}, round {round}", self.rules);
            let previous = Some(self.get_path(round - 1, "bin")).filter(|path| path.exists());
            let (mut model, evaluation) = match previous {
                Some(path) => (
                    self.load_model(&path)?,
                    Evaluation::Network(Arc::new(load(&path, |it| Ok(Network::read(it)?))?)),
                ),
                None => {
                    let shape = Shape::of(self.rules.board());
                    (Model::random(shape, &mut Rng::with_seed(seed)), Evaluation::Hand)
                }
            };

            let began = Instant::now();
            if !self.get_path(round, "positions").exists() {
                let bar = progress::bar(format!("{label}: playing"), self.positions as usize);
                let games =
                    SelfPlay { start: &start, tables: &tables, evaluation, nodes: self.nodes };
                let samples = games.generate_samples(self.positions as usize, seed, &bar);
                bar.finish_and_clear();
                save(&self.get_path(round, "positions"), &Sample::write(&samples))?;
            }
            let playing_time = began.elapsed();

            // The first rounds were played by a poor network, so they are dropped.
            let window = round / 3 + 1..round + 1;
            if !loaded_rounds.contains(&window.start) {
                (datasets, loaded_rounds) = (Vec::new(), window.start..window.start);
            }
            datasets.drain(..(window.start - loaded_rounds.start) as usize);
            let mut validation = Vec::new();
            for unloaded in loaded_rounds.end..window.end {
                let read_samples = |file: &[u8]| Sample::read(file, self.rules.notation());
                let mut samples = load(&self.get_path(unloaded, "positions"), read_samples)?;
                validation = samples.split_off(samples.len() - samples.len() / VALIDATION_DIVISOR);
                datasets.push(samples);
            }
            loaded_rounds = window;

            let sample_count: usize = datasets.iter().map(Vec::len).sum();
            let draw_count = (self.draws as usize).min(MAX_PASSES * sample_count);
            let bar = progress::bar(format!("{label}: training"), draw_count);
            let rules = self.rules.rules();
            let before = model.measure_error(&validation, rules);
            train::train_model(&mut model, &datasets, rules, draw_count, seed, &bar);
            bar.finish_and_clear();
            save(&self.get_path(round, "bin"), &model.write())?;
            let after = model.measure_error(&validation, rules);
            eprintln!(
                "{label}: error {before:.5} before and {after:.5} after training on {sample_count} \
                 positions; {playing_time:.1?} of {:.1?} spent playing",
                began.elapsed()
            );
        }
        Ok(())
    }

    fn load_model(&self, path: &Path) -> Result<Model> {
        let model = load(path, Model::read)?;
        let size = model.shape.board_size();
        ensure!(
            model.shape == Shape::of(self.rules.board()),
            "{} is a network for {size}×{size}, which is not the board of {}",
            path.display(),
            self.rules
        );
        Ok(model)
    }

    /// The network that a run begins from is its round 0, and cannot change once it has `begun`.
    fn keep_origin(&self, origin: &Path, begun: bool) -> Result<()> {
        let Some(from) = &self.from else { return Ok(()) };
        let network = self.load_model(from)?.write();
        ensure!(
            !begun || fs::read(origin).is_ok_and(|kept| kept == network),
            "the rounds in {} did not begin from {}: choose another --folder",
            origin.with_file_name("").display(),
            from.display()
        );
        save(origin, &network)
    }
}

fn load<T>(path: &Path, read: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    let contents = || read(&fs::read(path)?);
    contents().with_context(|| format!("reading {}", path.display()))
}

/// A file appears whole or not at all, so a run can be stopped at any moment.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = NamedTempFile::new_in(path.with_file_name(""))?;
        file.write_all(bytes)?;
        anyhow::Ok(file.persist(path)?)
    };
    write().map(drop).with_context(|| format!("writing {}", path.display()))
}

#[cfg(test)]
mod tests;
