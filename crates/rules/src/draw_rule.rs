use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The player's choice of move-count draw. See [`RuleSet::draw_moves`](crate::RuleSet::draw_moves).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub enum DrawRule {
    #[default]
    Forty = 40,
    Sixty = 60,
    Eighty = 80,
}

impl DrawRule {
    pub const ALL: [Self; 3] = [Self::Forty, Self::Sixty, Self::Eighty];
}

impl From<DrawRule> for u16 {
    fn from(rule: DrawRule) -> Self {
        rule as Self
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("there is no {0}-move draw rule: choose 40, 60 or 80")]
pub struct UnknownDrawRule(u16);

impl TryFrom<u16> for DrawRule {
    type Error = UnknownDrawRule;

    fn try_from(moves: u16) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&rule| rule as u16 == moves).ok_or(UnknownDrawRule(moves))
    }
}
