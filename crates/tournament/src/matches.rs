//! A match between two players, and its games. These types are stored as JSON.

use crowncap_protocol::tournament::GameResult;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// Unique in the tournament, from 1, and never reused.
    pub number: u32,
    /// The player who moves first, then the opponent.
    pub players: [usize; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ballot: Option<u8>,
    /// `None` while the game is being played.
    pub result: Option<GameResult>,
    /// Whether the organiser set `result`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_corrected: bool,
}

/// A game with its position in the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameEntry {
    pub round_index: usize,
    pub board_index: usize,
    /// Within the match.
    pub game_index: usize,
    pub game: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// `None` opposite a bye, and in a knockout until the previous match is decided.
    pub players: [Option<usize>; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bye: bool,
    /// They are played one at a time, so only the last can be running.
    pub games: Vec<Game>,
}

impl Match {
    pub(crate) const fn new(first: usize, second: Option<usize>) -> Self {
        Self { players: [Some(first), second], is_bye: second.is_none(), games: Vec::new() }
    }

    pub fn get_opponents(&self) -> Option<[usize; 2]> {
        Some([self.players[0]?, self.players[1]?])
    }

    pub fn get_running_game(&self) -> Option<&Game> {
        self.games.last().filter(|game| game.result.is_none())
    }

    /// The points of each of `players` in the first `game_count` games.
    pub fn sum_points(&self, game_count: usize) -> [u32; 2] {
        let mut points = [0; 2];
        for game in self.games.iter().take(game_count) {
            let first_index = usize::from(self.players[0] != Some(game.players[0]));
            let [first, second] = game.result.map_or([0; 2], GameResult::get_points);
            points[first_index] += first;
            points[1 - first_index] += second;
        }
        points
    }

    /// The player who advances from this knockout match. A drawn tie-break goes to the better seed.
    pub fn get_winner(&self) -> Option<usize> {
        if self.is_bye {
            return self.players[0];
        }
        let [upper, lower] = self.get_opponents().filter(|_| self.get_running_game().is_none())?;
        let [upper_points, lower_points] = self.sum_points(self.games.len());
        Some(match upper_points.cmp(&lower_points) {
            std::cmp::Ordering::Greater => upper,
            std::cmp::Ordering::Less => lower,
            std::cmp::Ordering::Equal => upper.min(lower),
        })
    }
}
