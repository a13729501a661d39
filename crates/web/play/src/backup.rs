//! The file that carries a player's games, studies and progress to another device.

use crowncap_rules::RecordError;
use serde::{Deserialize, Serialize};

use crate::{
    format::{self, FormatError},
    puzzles::Progress,
    saved::Saved,
    studies::{MAX_STUDY_COUNT, SavedStudy},
};

pub const FILE_NAME: &str = "crowncap-records.json";
/// The largest file that is read: room for about 100,000 games.
pub const MAX_MEGABYTES: u32 = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup<P = Progress, S = Vec<SavedStudy>> {
    /// Absent from version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzles: Option<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub studies: Option<S>,
    /// The last field, so that [`write`] can stream it.
    pub games: Vec<Saved>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupError {
    Format(FormatError),
    /// The game with this 1-based `number` does not replay, at `turn` if a move is the cause.
    Game {
        number: usize,
        turn: Option<usize>,
    },
    /// The study with this 1-based `number` cannot be read.
    Study {
        number: usize,
    },
    /// There are more than [`MAX_STUDY_COUNT`] studies.
    TooManyStudies,
}

/// The file's text, a game at a time. `P` and `S` are `()` in a bundle that has only games.
pub fn write<P: Serialize, S: Serialize>(backup: Backup<P, S>) -> impl Iterator<Item = String> {
    let Backup { puzzles, studies, games } = backup;
    let mut head = format::write(&Backup { puzzles, studies, games: Vec::new() });
    let foot = head.split_off(head.rfind(']').expect("games is a list"));
    let games = games.into_iter().enumerate().map(|(index, saved)| {
        let game = serde_json::to_string(&saved).expect("stored types are JSON");
        if index == 0 { game } else { format!(",{game}") }
    });
    [head].into_iter().chain(games).chain([foot])
}

/// The content of a backup, if every game in it replays.
pub fn read(text: &str) -> Result<Backup, BackupError> {
    let backup: Backup = format::read(text).map_err(BackupError::Format)?;
    if backup.studies.as_ref().is_some_and(|studies| studies.len() > MAX_STUDY_COUNT) {
        return Err(BackupError::TooManyStudies);
    }
    for (number, saved) in (1..).zip(&backup.games) {
        saved.game.replay().map_err(|error| {
            let turn = if let RecordError::Ply(turn, _) = error { Some(turn) } else { None };
            BackupError::Game { number, turn }
        })?;
    }
    Ok(backup)
}
