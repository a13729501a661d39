use crowncap_review::{Judgement, puzzle::Puzzle};
use crowncap_rules::{Game, RuleSet};
use serde::{Deserialize, Serialize};

use super::collection::format_storage_key;

/// A position in which the player had a win and played something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissedWin {
    pub rules: RuleSet,
    /// The position and the winning move, as [`Puzzle`] writes them.
    pub puzzle: String,
}

impl MissedWin {
    /// The win that was missed in `game`, if `judgement` shows one.
    pub fn from_judgement(game: &Game, judgement: &Judgement) -> Option<Self> {
        let best = judgement.best.moves.split(' ').next().filter(|_| judgement.is_missed_win())?;
        let puzzle = format!("{} {best}", game.position().fen(game.notation()));
        Some(Self { rules: game.rule_set(), puzzle })
    }

    pub fn read_puzzle(&self) -> Option<Puzzle> {
        Puzzle::read(self.rules, &self.puzzle)
    }

    pub(super) fn format_storage_key(&self) -> String {
        format_storage_key(self.rules, &self.puzzle)
    }
}
