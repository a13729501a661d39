//! Calibrates the review: its accuracy for each level, and how often it finds a concrete reason.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use crowncap_engine::{Engine, Level};
use crowncap_review::{Effect, Grade, Judgement, Reason, compute_accuracy, explain, judge};
use crowncap_rules::{Board, DrawRule, Game, RuleSet};
use fastrand::Rng;
use rayon::prelude::*;

/// A player: a level, or `None` for random moves.
type Player = Option<Level>;

/// Every two of the players.
fn list_pairings() -> Vec<[Player; 2]> {
    let players = [None].into_iter().chain(Level::ALL.map(Some));
    let pairs = players.clone().flat_map(|first| players.clone().map(move |it| [first, it]));
    pairs.filter(|[first, second]| first < second).collect()
}

#[derive(Args)]
pub struct Reviews {
    #[arg(long, value_name = "ID,…", value_delimiter = ',', default_values_t = RuleSet::CORE)]
    rules: Vec<RuleSet>,
    /// Games for each pair of players in each rule set.
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u64).range(1..=10_000))]
    games: u64,
    /// The first game's seed.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

struct ReviewedGame {
    /// The first mover, and then the second.
    players: [Player; 2],
    judgements: Vec<Judgement>,
    /// Each error's reason, and the number of plies that show it.
    reasons: Vec<(Reason, usize)>,
}

impl Reviews {
    pub fn run(&self) -> Result<()> {
        for &rule_set in &self.rules {
            let seeds = u64::from(self.seed)..u64::from(self.seed) + self.games;
            let jobs: Vec<_> = seeds
                .flat_map(|seed| list_pairings().into_iter().map(move |it| (it, seed)))
                .collect();
            let review = |(players, seed)| review_game(rule_set, players, seed);
            let games: Vec<_> = jobs.into_par_iter().map(review).collect::<Result<_>>()?;
            println!("{rule_set}: accuracy {}", format_accuracies(rule_set.board(), &games));
            println!("{rule_set}: {}", format_reasons(&games));
        }
        Ok(())
    }
}

fn review_game(rule_set: RuleSet, mut players: [Player; 2], seed: u64) -> Result<ReviewedGame> {
    players.rotate_left(seed as usize % 2);
    let (mut player_engine, mut reviewer, mut rng) =
        (Engine::new(), Engine::new(), Rng::with_seed(seed));
    let mut game = Game::new(rule_set, DrawRule::default());
    let (mut judgements, mut reasons) = (Vec::new(), Vec::new());
    while game.outcome().is_none() {
        let route = match players[game.history().len() % 2] {
            Some(level) => player_engine.play(&game, level, seed, &|| 0),
            None => rng.choice(game.routes()),
        };
        let route = route.context("an unfinished game has no move")?;
        let judgement = judge(&mut reviewer, &game, route).context("a move was not judged")?;
        if judgement.grade() > Grade::Sound {
            let explanation = explain(&game, &judgement);
            reasons.push((explanation.reason, explanation.get_reason_line().len()));
        }
        judgements.push(judgement);
        game.play(route)?;
    }
    Ok(ReviewedGame { players, judgements, reasons })
}

/// Each player's mean accuracy over its games.
fn format_accuracies(board: Board, games: &[ReviewedGame]) -> String {
    let mut accuracies = BTreeMap::<Player, Vec<u32>>::new();
    for game in games {
        for (first_ply, player) in game.players.into_iter().enumerate() {
            let accuracy =
                compute_accuracy(board, game.judgements.iter().skip(first_ply).step_by(2));
            accuracies.entry(player).or_default().extend(accuracy);
        }
    }
    let format_player = |(player, values): (Player, Vec<u32>)| {
        let mean = f64::from(values.iter().sum::<u32>()) / values.len() as f64;
        format!("{} {mean:.1}%", player.map_or("random", Level::id))
    };
    accuracies.into_iter().map(format_player).collect::<Vec<_>>().join(", ")
}

fn format_reasons(games: &[ReviewedGame]) -> String {
    let (mut counts, mut ply_counts) = (BTreeMap::<&str, usize>::new(), Vec::new());
    for &(reason, ply_count) in games.iter().flat_map(|game| &game.reasons) {
        let kind = match reason {
            Reason::Positional => "none",
            Reason::Allows(effect) | Reason::Misses(effect) => match effect {
                Effect::Win(_) | Effect::Draw(_) => "result",
                Effect::Material(_) => "material",
                Effect::Crowning { .. } => "crowning",
                Effect::Ending { .. } => "ending",
                Effect::Cramp { .. } => "safe moves",
            },
        };
        *counts.entry(kind).or_default() += 1;
        ply_counts.push(ply_count);
    }
    ply_counts.sort_unstable();
    let error_count = ply_counts.len();
    let concrete_count = error_count - counts.get("none").unwrap_or(&0);
    let median = ply_counts.get(error_count / 2).unwrap_or(&0);
    format!(
        "{concrete_count} of {error_count} errors have a concrete reason, in a median of {median} \
         plies: {counts:?}"
    )
}
