//! A game played on this device, as it is stored.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, btree_map},
};

pub use crowncap_engine::Level;
use crowncap_rules::{GameRecord, Side};
use serde::{Deserialize, Serialize};

use crate::series::Series;

/// Milliseconds since 1970.
pub type Time = u64;

/// The size of a game's id, which JSON readers that use floats also keep whole.
pub const ID_BITS: u32 = 48;

/// The 32-bit FNV-1a hash. Its values are stored, so it cannot change.
pub(crate) fn hash_bytes(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub side: Side,
}

/// A result, for the person who played the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    /// Random, so that a game is the same game in every tab and on every device.
    pub id: u64,
    /// Rises with every change. Of two copies of a game, the higher revision is the true one.
    pub revision: u32,
    /// When it last changed.
    pub played_at: Time,
    /// `None` in pass and play.
    pub computer: Option<Computer>,
    pub practice: bool,
    pub game: GameRecord,
    pub take_backs_used: u32,
    pub hints_used: u32,
    /// The hint on show for the present position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// When it was first lost, if the player then took the loss back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rescued_at: Option<Time>,
    /// The times of the further losses that were taken back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rescued_again_at: Vec<Time>,
    /// The [hash](Self::hash_line) of each line that was on the board and was taken back, by
    /// which an import recognises an earlier copy of this game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undone_lines: Vec<u32>,
    /// The id that it began with, if an import had to give it another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<u64>,
    /// In pass and play.
    #[serde(default, skip_serializing_if = "Series::is_default")]
    pub series: Series,
}

impl Saved {
    pub fn is_finished(&self) -> bool {
        self.game.outcome.is_some()
    }

    pub fn iter_moves(&self) -> impl Iterator<Item = &str> {
        self.game.moves.split_ascii_whitespace()
    }

    /// The times of the losses that were taken back, the earliest first.
    pub fn iter_undone_losses(&self) -> impl Iterator<Item = Time> {
        self.rescued_at.iter().chain(&self.rescued_again_at).copied()
    }

    /// The hash of the first `ply_count` moves.
    pub fn hash_line(&self, ply_count: usize) -> u32 {
        hash_bytes(self.iter_moves().take(ply_count).flat_map(str::bytes))
    }

    /// Whether a person has made a move in it, even one that was taken back.
    pub fn is_begun(&self) -> bool {
        // A FEN starts with the side to move, and White is Cream.
        let first_turn = match &self.game.fen {
            Some(fen) if fen.starts_with('W') => Side::Cream,
            Some(_) => Side::Red,
            None => self.game.rules.first_to_move(),
        };
        let first_human_ply = usize::from(self.computer.is_some_and(|it| it.side == first_turn));
        self.iter_moves().nth(first_human_ply).is_some()
            || self.take_backs_used > 0
            || self.rescued_at.is_some()
    }

    /// Whether it had unlimited help, or began from a set-up position.
    pub fn is_practice(&self) -> bool {
        self.practice || self.game.fen.is_some()
    }

    /// The level that it counts against in the records, if it counts.
    pub fn recorded_level(&self) -> Option<Level> {
        let counts = !self.is_practice() && self.is_begun();
        self.computer.filter(|_| counts).map(|computer| computer.level)
    }

    pub fn score(&self) -> Option<Score> {
        let computer = self.computer?;
        Some(match self.game.outcome?.winner() {
            None => Score::Draw,
            Some(side) if side == computer.side => Score::Loss,
            Some(_) => Score::Win,
        })
    }

    /// Whether this copy of a game should replace `other`.
    pub fn supersedes(&self, other: &Self) -> bool {
        // Two tabs may have changed the game at once: a result outranks an unfinished copy,
        // unless that copy is the result being taken back.
        match (self.is_finished(), other.is_finished()) {
            (true, false) if other.rescued_at.is_none() => true,
            (false, true) if self.rescued_at.is_none() => false,
            _ => self.revision > other.revision,
        }
    }
}

/// One copy of each game, the true one.
#[derive(Clone, Debug, Default)]
pub struct Games(BTreeMap<u64, Saved>);

impl Games {
    /// Keeps `copy` if it is of a new game, or is further on than the copy here.
    pub fn add(&mut self, copy: Saved) {
        if self.0.get(&copy.id).is_none_or(|kept| copy.supersedes(kept)) {
            self.0.insert(copy.id, copy);
        }
    }

    pub fn latest_first(self) -> Vec<Saved> {
        let mut games: Vec<_> = self.into_iter().collect();
        games.sort_by_cached_key(|saved| Reverse((saved.played_at, saved.id)));
        games
    }
}

impl FromIterator<Saved> for Games {
    fn from_iter<I: IntoIterator<Item = Saved>>(copies: I) -> Self {
        let mut games = Self::default();
        copies.into_iter().for_each(|copy| games.add(copy));
        games
    }
}

impl IntoIterator for Games {
    type Item = Saved;
    type IntoIter = btree_map::IntoValues<u64, Saved>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_values()
    }
}
