//! Mines puzzles from the errors that are possible in the Hard level's games.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use crowncap_engine::{Engine, Level};
use crowncap_review::puzzle::{Puzzle, VERIFY_NODES};
use crowncap_rules::{DrawRule, Game, Position, RuleSet, Rules};
use fastrand::Rng;
use rayon::prelude::*;

use crate::progress;

/// The number of puzzles of a core rule set, and of any other.
const CORE_PUZZLE_COUNT: usize = 1_000;
const OTHER_PUZZLE_COUNT: usize = 500;
/// The greatest percentages of one-move puzzles, and of those with one or two moves.
const MAX_SHORT_PERCENTAGES: [usize; 2] = [12, 78];
/// A position is screened by each of these searches in turn.
const SCREENING_NODES: [u64; 2] = [1_000, 15_000];
/// The screening searches' transposition table fits the processor's cache.
const SCREENING_MEMORY_BITS: u32 = 16;
/// With fewer pieces, wins are long manoeuvres rather than combinations.
const MIN_PIECE_COUNT: u32 = 8;
/// A game is abandoned once a side is more than this many pieces ahead.
const MAX_PIECE_DIFFERENCE: u32 = 2;
/// After this many kings' moves in a row, the positions repeat themselves.
const MAX_QUIET_PLIES: u16 = 4;

#[derive(Args)]
pub struct Mine {
    /// The rule sets to mine, one on each core.
    #[arg(long, value_name = "ID,…", value_delimiter = ',', default_values_t = RuleSet::ALL)]
    rules: Vec<RuleSet>,
    /// Where each rule set's file is. Mining carries on from the puzzles that it already holds.
    #[arg(long, default_value = "crates/web/play/puzzles")]
    folder: PathBuf,
    /// The most games to play for one rule set.
    #[arg(long, default_value_t = 1_000_000)]
    games: u64,
    /// The first game's seed.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// First verify every step of each puzzle, list the other moves that win, and drop the unsound.
    #[arg(long)]
    recheck: bool,
}

impl Mine {
    pub fn run(&self) -> Result<()> {
        fs::create_dir_all(&self.folder)?;
        self.rules.par_iter().with_max_len(1).try_for_each(|&rule_set| self.mine(rule_set))
    }

    fn mine(&self, rule_set: RuleSet) -> Result<()> {
        let path = self.folder.join(format!("{rule_set}.txt"));
        let mut miner = Miner::new(rule_set, read_puzzles(&path, rule_set)?);
        if self.recheck {
            miner.drop_unsound_puzzles();
        }
        let bar = progress::bar(rule_set.to_string(), miner.target_count);
        let mut seeds = self.seed..self.seed + self.games;
        loop {
            let entries = miner.puzzles.iter().map(|puzzle| puzzle.format_entry() + "\n");
            fs::write(&path, entries.collect::<String>())?;
            let (count, target_count) = (miner.puzzles.len(), miner.target_count);
            bar.set_position(count as u64);
            if count >= target_count {
                return Ok(());
            }
            // Writing the file costs more than a game, so puzzles are added in batches.
            let batch_size = (target_count - count).min(25);
            let added_count =
                (&mut seeds).filter(|&it| miner.mine_game(it)).take(batch_size).count();
            ensure!(added_count > 0, "{rule_set} has only {count} of {target_count} puzzles");
        }
    }
}

fn read_puzzles(path: &Path, rule_set: RuleSet) -> Result<Vec<Puzzle>> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let read_entry = |(number, line): (usize, &str)| {
        let puzzle = line.split('\t').next().and_then(|it| Puzzle::read(rule_set, it));
        puzzle.with_context(|| format!("line {number} of {} is not a puzzle", path.display()))
    };
    (1..).zip(text.lines()).map(read_entry).collect()
}

struct Miner {
    rule_set: RuleSet,
    target_count: usize,
    /// Links name a puzzle by its index, so new ones are appended.
    puzzles: Vec<Puzzle>,
    /// Every position of every solution, so that no puzzle is the tail of another.
    known_positions: HashSet<Position>,
    screening_engine: Engine,
    verifying_engine: Engine,
}

impl Miner {
    fn new(rule_set: RuleSet, puzzles: Vec<Puzzle>) -> Self {
        let is_core = RuleSet::CORE.contains(&rule_set);
        Self {
            rule_set,
            target_count: if is_core { CORE_PUZZLE_COUNT } else { OTHER_PUZZLE_COUNT },
            known_positions: puzzles.iter().flat_map(|it| it.solution.positions()).collect(),
            puzzles,
            screening_engine: Engine::with_memory_bits(SCREENING_MEMORY_BITS),
            verifying_engine: Engine::new(),
        }
    }

    /// The result depends on `puzzle` alone, not on earlier searches.
    fn verify_puzzle(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        self.verifying_engine.forget();
        puzzle.verify(&mut self.verifying_engine, VERIFY_NODES)
    }

    /// The last puzzle takes the index of each one that is dropped, so the others keep theirs.
    fn drop_unsound_puzzles(&mut self) {
        let count = self.puzzles.len();
        let bar = progress::bar(format!("{}: checking", self.rule_set), count);
        for index in bar.wrap_iter((0..count).rev()) {
            match self.verify_puzzle(&self.puzzles[index].clone()) {
                Some(verified) => self.puzzles[index] = verified,
                None => drop(self.puzzles.swap_remove(index)),
            }
        }
        bar.finish_and_clear();
        eprintln!("{}: {} of {count} are sound", self.rule_set, self.puzzles.len());
    }

    fn is_acceptable(&self, puzzle: &Puzzle) -> bool {
        let has_room = (1..).zip(MAX_SHORT_PERCENTAGES).all(|(max_move_count, percentage)| {
            let is_short = |puzzle: &&Puzzle| puzzle.count_moves() <= max_move_count;
            !is_short(&puzzle)
                || 100 * self.puzzles.iter().filter(is_short).count()
                    < percentage * self.target_count
        });
        has_room && !puzzle.solution.positions().any(|it| self.known_positions.contains(&it))
    }

    /// Adds the first acceptable puzzle that any move in one game would allow, and says whether
    /// there was one. The game's later puzzles would look alike.
    fn mine_game(&mut self, seed: u64) -> bool {
        // Rule sets with the same moves still get games of their own.
        let seed = seed << 8 | self.rule_set.preset() as u64;
        let (board, rules) = (self.rule_set.board(), self.rule_set.rules());
        // Drawing the first position's piece count spreads the puzzles over a game's phases.
        let max_piece_count =
            Rng::with_seed(seed).u32(MIN_PIECE_COUNT + 2..2 * board.pieces_per_side());
        let mut game = Game::new(self.rule_set, DrawRule::default());
        while let Some(route) = self.screening_engine.play(&game, Level::Hard, seed, &|| 0)
            && game.play(route).is_ok()
            && let position = game.position()
            && position.occupied().len() >= MIN_PIECE_COUNT
            && position.ours().len().abs_diff(position.theirs().len()) <= MAX_PIECE_DIFFERENCE
        {
            if position.occupied().len() > max_piece_count || game.quiet_plies() > MAX_QUIET_PLIES {
                continue;
            }
            for candidate in position.moves(rules).into_iter().map(|it| position.after(it)) {
                if has_choice(&candidate, rules)
                    && self.screen_position(candidate, SCREENING_NODES[0]).is_some()
                    && let Some(puzzle) = self.screen_position(candidate, SCREENING_NODES[1])
                    && let Some(puzzle) = self.verify_puzzle(&puzzle)
                {
                    self.known_positions.extend(puzzle.solution.positions());
                    self.puzzles.push(puzzle);
                    return true;
                }
            }
        }
        false
    }

    fn screen_position(&mut self, position: Position, nodes: u64) -> Option<Puzzle> {
        let puzzle = Puzzle::find(&mut self.screening_engine, self.rule_set, position, nodes);
        puzzle.filter(|puzzle| self.is_acceptable(puzzle))
    }
}

/// Taking the one piece that hangs is no puzzle.
fn has_choice(position: &Position, rules: Rules) -> bool {
    let moves = position.moves(rules);
    moves.len() >= 3 && moves.iter().filter(|it| it.is_capture()).count() != 1
}
