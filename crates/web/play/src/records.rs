//! Wins, draws, losses and streaks.
//!
//! They are always worked out from the saved games, never counted up as games end, so no tab,
//! reload or import can lose or double a result.

use crowncap_engine::Level;
use crowncap_rules::RuleSet;

use crate::saved::{Saved, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn count(&mut self, score: Score) {
        *match score {
            Score::Win => &mut self.wins,
            Score::Draw => &mut self.draws,
            Score::Loss => &mut self.losses,
        } += 1;
    }
}

/// In the order of [`Level::ALL`].
pub type LevelTallies = [Tally; Level::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Each rule set that has a result, house rules apart, in order of first appearance.
    pub tallies: Vec<(RuleSet, LevelTallies)>,
    pub total: Tally,
    pub streak: u32,
    pub best_streak: u32,
}

impl Records {
    /// `games` holds one copy of each game.
    pub fn of(games: &[Saved]) -> Self {
        let mut records = Self::default();
        let mut timeline = Vec::new();
        for saved in games {
            let Some(level) = saved.recorded_level() else { continue };
            // For the streak, a loss that was taken back is still a loss.
            timeline.extend(saved.iter_undone_losses().map(|lost_at| (lost_at, false)));
            let Some(score) = saved.score() else { continue };
            records.get_tallies_mut(saved.game.rules)[level as usize].count(score);
            records.total.count(score);
            // A win after a rescue does not start a new streak.
            if score != Score::Win || saved.rescued_at.is_none() {
                timeline.push((saved.played_at, score == Score::Win));
            }
        }
        timeline.sort_unstable();
        for (_, won) in timeline {
            records.streak = if won { records.streak + 1 } else { 0 };
            records.best_streak = records.best_streak.max(records.streak);
        }
        records
    }

    fn get_tallies_mut(&mut self, rule_set: RuleSet) -> &mut LevelTallies {
        let index = self.tallies.iter().position(|&(other, _)| other == rule_set);
        match index {
            Some(index) => &mut self.tallies[index].1,
            None => &mut self.tallies.push_mut((rule_set, LevelTallies::default())).1,
        }
    }
}
