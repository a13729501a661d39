use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{DrawRule, FenError, Game, Outcome, PlayError, Position, RuleSet};

/// A game as it is stored and sent: ids and notation only, so it assumes no board size.
///
/// It is unchecked until [`replay`](Self::replay) turns it into a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub rules: RuleSet,
    pub draw_rule: DrawRule,
    /// The first position, unless it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fen: Option<String>,
    /// Routes, separated by spaces.
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RecordError {
    #[error("the first position is faulty: {0}")]
    Fen(#[from] FenError),
    #[error("turn {0} is faulty: {1}")]
    Ply(usize, PlayError),
    #[error("the result is not the one that the moves lead to")]
    Outcome,
}

impl GameRecord {
    /// Replays one of our own games, which may go on past an endgame count: see
    /// [`Game::play_recorded`].
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.replay_with(|_| {})
    }

    /// Replays a game from elsewhere, which may go on past our draws: see [`Game::reopen`].
    pub fn replay_recorded(&self) -> Result<Game, RecordError> {
        self.replay_with(Game::reopen)
    }

    fn replay_with(&self, before_each_ply: fn(&mut Game)) -> Result<Game, RecordError> {
        let start = match &self.fen {
            Some(fen) => Position::from_fen(fen, self.rules.board())?,
            None => Position::start(self.rules),
        };
        let mut game = Game::from_position(self.rules, self.draw_rule, start);
        for (nth, text) in self.moves.split_ascii_whitespace().enumerate() {
            before_each_ply(&mut game);
            game.play_recorded(text).map_err(|error| RecordError::Ply(nth + 1, error))?;
        }
        if let Some(outcome) = self.outcome {
            game.end_recorded(outcome).map_err(|_| RecordError::Outcome)?;
        }
        Ok(game)
    }
}

impl From<&Game> for GameRecord {
    fn from(game: &Game) -> Self {
        let (notation, start) = (game.notation(), game.start());
        let mut moves = String::new();
        for route in game.history() {
            route.write(notation, &mut moves);
            moves.push(' ');
        }
        moves.pop();
        Self {
            rules: game.rule_set(),
            draw_rule: game.draw_rule(),
            fen: (start != Position::start(game.rule_set())).then(|| start.fen(notation)),
            moves,
            outcome: game.outcome(),
        }
    }
}
