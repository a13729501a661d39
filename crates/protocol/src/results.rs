use crowncap_rules::{GameRecord, Side};
use serde::{Deserialize, Serialize};

use crate::Player;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// One row of the friends scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Players who are level share a rank.
    pub rank: u32,
    pub name: String,
    /// This player's results against everyone on the board.
    pub tally: Tally,
    /// The reader's results against this player; absent on the reader's own row.
    pub head_to_head: Option<Tally>,
}

/// A game from the reader's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub id: String,
    /// Milliseconds since 1970.
    pub ended_at: i64,
    /// The reader's side.
    pub side: Side,
    pub opponent: Player,
    /// In a list, the moves are left out.
    pub record: GameRecord,
}

/// A page of history, newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameList {
    pub games: Vec<FinishedGame>,
    pub more: bool,
}
