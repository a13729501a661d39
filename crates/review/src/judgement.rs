//! What the searches found about one move, and its grade.

use serde::{Deserialize, Serialize};

use crate::{Chance, PrincipalVariation};

/// From this chance up a side is winning.
pub(crate) const WINNING: Chance = 72;
/// Up to this chance a side has no real advantage.
pub(crate) const NOT_WINNING: Chance = 58;
/// The least loss of a slip, a mistake and a blunder.
pub(crate) const MIN_LOSSES: [Chance; 3] = [10, 18, 33];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub best: PrincipalVariation,
    pub played: PrincipalVariation,
    /// There was no other move.
    pub forced: bool,
    /// The move loses pieces at once, which the best move keeps, and its player is not winning.
    pub is_giveaway: bool,
    /// The move is the best, is not the obvious one, and every other would have been a mistake.
    pub is_find: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Sound,
    Slip,
    Mistake,
    Blunder,
}

impl Judgement {
    /// The percent of the point that the move gave away.
    pub fn loss(&self) -> Chance {
        self.best.chance.saturating_sub(self.played.chance)
    }

    /// A lost position has little of the point left to lose, so a giveaway is at least a slip.
    pub fn grade(&self) -> Grade {
        match MIN_LOSSES.iter().filter(|&&min_loss| self.loss() >= min_loss).count() {
            0 if !self.is_giveaway => Grade::Sound,
            0 | 1 => Grade::Slip,
            2 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }

    pub fn is_missed_win(&self) -> bool {
        self.best.chance >= WINNING
            && self.played.chance <= NOT_WINNING
            && self.grade() >= Grade::Mistake
    }
}
