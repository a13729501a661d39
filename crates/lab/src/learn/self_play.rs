//! Quick games of the engine against itself, and what each position in them turned out to be worth.

use crowncap_engine::{
    Engine, Evaluation, Limits, MAX_TABLE_PIECES, Report, Tables, network::POINTS_PER_LOGIT,
};
use crowncap_rules::{Game, Position};
use fastrand::Rng;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{model::logistic, sample::Sample};

/// A round is played in shards of this many positions, each with its own seed and engine, so the
/// result does not depend on the number of threads.
const SHARD_SIZE: usize = 4_000;
/// A transposition table of 128 kB, which stays in the processor's cache.
const MEMORY_BITS: u32 = 14;

/// A random move is tried at every one of the first plies, and at this share of the rest.
const RANDOM_PLIES: usize = 10;
const RANDOM_SHARE: f32 = 0.06;
/// Most random moves simply lose. Only this share of those is played, to learn what losing is.
const BLUNDER_SHARE: f32 = 0.06;
/// The fall in expected points that makes a move a blunder.
const BLUNDER: f32 = 0.2;
/// A game that is as good as over is left off with this chance at each ply.
const ABANDON_SHARE: f32 = 0.12;
/// Kings that have shuffled for this long will teach nothing more.
const MAX_QUIET_PLIES: u16 = 24;

/// How much of a position's target comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.78;
/// Each ply pulls a target this much nearer a draw, so that a near win beats a distant one.
const DISCOUNT: f32 = 0.998;

/// A position as its search saw it.
struct Step {
    position: Position,
    expected: f32,
    /// The search would ask for an estimate here, rather than follow a capture.
    quiet: bool,
    /// The move played was the search's own, so what came next says something about here.
    followed: bool,
}

/// What the games of one round share.
pub struct SelfPlay<'a> {
    pub start: &'a Game,
    pub tables: &'a Tables,
    pub evaluation: Evaluation,
    pub nodes: u64,
}

impl SelfPlay<'_> {
    /// Plays on every core until there are at least `count` samples.
    pub fn generate_samples(&self, count: usize, seed: u64, bar: &ProgressBar) -> Vec<Sample> {
        let play_shard = |index: usize| {
            let mut engine = Engine::with_memory_bits(MEMORY_BITS);
            engine.set_evaluation(self.evaluation.clone());
            engine.adopt(self.tables);
            let rng = Rng::with_seed(Rng::with_seed(seed << 32 | index as u64).u64(..));
            let mut player = Player { engine, limits: Limits::nodes(self.nodes), rng };
            let (mut samples, size) = (Vec::new(), SHARD_SIZE.min(count - index * SHARD_SIZE));
            while samples.len() < size {
                player.play_game(self.start.clone(), &mut samples);
            }
            bar.inc(size as u64);
            samples
        };
        let shards = (0..count.div_ceil(SHARD_SIZE)).into_par_iter().with_max_len(1);
        shards.map(play_shard).collect::<Vec<_>>().concat()
    }
}

struct Player {
    engine: Engine,
    limits: Limits,
    rng: Rng,
}

fn expected_points(report: &Report) -> f32 {
    match report.score().estimate() {
        Some(lead) => logistic(lead as f32 / POINTS_PER_LOGIT as f32),
        None => f32::from(report.score().is_win()),
    }
}

impl Player {
    fn search(&mut self, game: &Game) -> Option<Report> {
        self.engine.search(game, &self.limits, &|| 0, &mut |_| {})
    }

    fn play_game(&mut self, mut game: Game, samples: &mut Vec<Sample>) {
        let mut steps = Vec::new();
        let mut next = self.search(&game);
        while let Some(report) = next {
            let (position, expected, best) =
                (game.position(), expected_points(&report), report.best());
            let forced = game.rules().compulsory && position.can_capture(game.rules());
            let quiet = !forced && !best.as_move().is_capture();
            let detour = self.detour(&game, expected);
            steps.push(Step { position, expected, quiet, followed: detour.is_none() });

            let decided =
                !(0.03..0.97).contains(&expected) || position.occupied().len() <= MAX_TABLE_PIECES;
            if (decided && self.rng.f32() < ABANDON_SHARE) || game.quiet_plies() >= MAX_QUIET_PLIES
            {
                break;
            }
            next = match detour {
                Some((other, report)) => {
                    game = other;
                    Some(report)
                }
                None => game.play(best).ok().and_then(|()| self.search(&game)),
            };
        }
        // The first plies are the same in every game.
        let skipped = self.rng.usize(..RANDOM_PLIES).min(steps.len());
        label(&steps[skipped..], samples);
    }

    /// Now and then, the game after a random move, with its search.
    fn detour(&mut self, game: &Game, expected: f32) -> Option<(Game, Report)> {
        if game.history().len() >= RANDOM_PLIES && self.rng.f32() >= RANDOM_SHARE {
            return None;
        }
        let mut other = game.clone();
        other.play(self.rng.choice(game.routes())?).ok()?;
        let report = self.search(&other)?;
        let fall = expected - (1.0 - expected_points(&report));
        (fall < BLUNDER || self.rng.f32() < BLUNDER_SHARE).then_some((other, report))
    }
}

/// Temporal-difference targets, worked backwards from the last position.
fn label(steps: &[Step], samples: &mut Vec<Sample>) {
    let mut later: Option<f32> = None;
    for step in steps.iter().rev() {
        let exact = step.position.occupied().len() <= MAX_TABLE_PIECES;
        let target = match later {
            Some(theirs) if step.followed && !exact => {
                let ours = 0.5 + DISCOUNT * (0.5 - theirs);
                step.expected + HINDSIGHT * (ours - step.expected)
            }
            _ => step.expected,
        };
        later = Some(target);
        if step.quiet {
            samples.push(Sample { position: step.position, target });
        }
    }
}

#[cfg(test)]
mod tests {
    use crowncap_rules::RuleSet;

    use super::*;

    #[test]
    fn hindsight_changes_sides_at_each_ply_and_stops_at_a_random_move() {
        let step = |expected, followed| Step {
            position: Position::start(RuleSet::NAIJA),
            expected,
            quiet: true,
            followed,
        };
        let mut samples = Vec::new();
        label(&[step(0.5, false), step(0.5, true), step(0.5, true), step(1.0, true)], &mut samples);
        let percent: Vec<_> = samples.iter().rev().map(|it| (100.0 * it.target).round()).collect();
        assert_eq!(percent, [50.0, 80.0, 11.0, 100.0]);
    }
}
