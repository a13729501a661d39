use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result, ensure};
use crowncap_engine::{Engine, Evaluation, Limits};
use crowncap_rules::{DrawRule, Game, RuleSet};
use fastrand::Rng;

/// An opening that a short search finds more lopsided than this is thrown away.
const MAX_LEAD: i32 = 50;
const FEWEST_PLIES: usize = 4;
/// Openings grow a ply longer after this many in a row have been thrown away.
const PATIENCE: usize = 20;

/// Distinct positions a few random moves from the start, with neither side clearly ahead.
pub fn random(rule_set: RuleSet, count: usize, seed: u64) -> Vec<Game> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new());
    let (mut seen, mut openings) = (HashSet::new(), Vec::new());
    // Openings stay the same while the networks change.
    engine.set_evaluation(Evaluation::Hand);
    let mut rejected = 0;
    while openings.len() < count {
        let mut game = Game::new(rule_set, DrawRule::default());
        for _ in 0..FEWEST_PLIES + rejected / PATIENCE {
            if let Some(route) = rng.choice(game.routes()) {
                game.play(route).expect("the route is one of the game's own");
            }
        }
        let mut lead =
            || engine.search(&game, &Limits::nodes(3_000), &|| 0, &mut |_| {})?.score().estimate();
        if seen.insert(game.position()) && lead().is_some_and(|lead| lead.abs() <= MAX_LEAD) {
            openings.push(game);
            rejected = 0;
        } else {
            rejected += 1;
        }
    }
    openings
}

/// One opening a line, as moves from the start.
pub fn read(rule_set: RuleSet, path: &Path) -> Result<Vec<Game>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    let mut openings = Vec::new();
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let mut game = Game::new(rule_set, DrawRule::default());
        for route in line.split_whitespace() {
            game.play_text(route).with_context(|| format!("{}, line {number}", path.display()))?;
        }
        openings.push(game);
    }
    ensure!(!openings.is_empty(), "{} holds no openings", path.display());
    Ok(openings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_openings_are_distinct_and_follow_their_seed() {
        let openings = random(RuleSet::ENGLISH, 40, 1);
        assert_eq!(openings.iter().map(Game::position).collect::<HashSet<_>>().len(), 40);
        assert_eq!(openings[..5], random(RuleSet::ENGLISH, 5, 1));
        assert_ne!(openings[..5], random(RuleSet::ENGLISH, 5, 2));
    }
}
