//! Ratings, profiles and leaderboards.

use crowncap_rules::{RuleSet, Side};
use serde::{Deserialize, Serialize};

use crate::{Player, Tally};

/// A leaderboard lists only players who have had a rated game within this many days.
pub const LEADERBOARD_ACTIVE_DAYS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub value: i32,
    /// It rests on too few recent games to be reliable.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
}

/// One player's result in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    pub fn from_winner(winner: Option<Side>, side: Side) -> Self {
        match winner {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

impl Tally {
    pub const fn add_score(&mut self, score: Score) {
        match score {
            Score::Loss => self.losses += 1,
            Score::Draw => self.draws += 1,
            Score::Win => self.wins += 1,
        }
    }

    pub const fn count_games(self) -> u32 {
        self.wins + self.draws + self.losses
    }
}

/// What one game did to one of the reader's ratings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    /// The name of the group whose ladder changed. Absent for the rule set's own rating.
    pub group: Option<String>,
    /// After the game.
    pub rating: Rating,
    pub difference: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    /// One for each rule set that has been played, the most played first.
    pub ratings: Vec<ProfileRating>,
    /// The reader's results against this player. Absent on the reader's own profile.
    pub head_to_head: Option<Tally>,
    /// Recent rated games from the lobby and quick match, the latest first.
    pub games: Vec<ProfileGame>,
    /// Tournaments won, the latest first.
    pub titles: Vec<crate::tournament::Title>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileRating {
    pub rules: RuleSet,
    pub rating: Rating,
    pub game_count: u32,
    /// The rating before the latest games and after each of them, the oldest first.
    pub history: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileGame {
    pub opponent: Player,
    pub rules: RuleSet,
    pub score: Score,
    pub difference: i32,
    /// Milliseconds since 1970.
    pub ended_at: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaderboardRow {
    /// From 1. Equal ratings share a rank.
    pub rank: u32,
    pub name: String,
    pub rating: i32,
    pub game_count: u32,
}

/// The name is in the query, because a path segment of dots would be normalised away.
pub fn format_profile_path(name: &str) -> String {
    format!("/player?name={}", crate::challenge::encode_query_value(name))
}
