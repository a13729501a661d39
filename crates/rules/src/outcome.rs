use serde::{Deserialize, Serialize};

use crate::Side;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Win(Side, WinReason),
    Draw(DrawReason),
}

/// What happened to the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WinReason {
    NoPieces,
    NoMove,
    GaveUp,
    OutOfTime,
    /// Left an online game, and the opponent claimed the win.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrawReason {
    Repetition,
    MoveCount,
    Agreement,
    /// A player left an online game, and the opponent claimed a draw.
    Left,
}

impl Outcome {
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Win(side, _) => Some(side),
            Self::Draw(_) => None,
        }
    }
}
