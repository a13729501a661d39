//! What the page asks of the worker that holds an opened file, and what it hears back.

use crowncap_rules::{GameRecord, RuleSet};
use serde::{Deserialize, Serialize};

/// The largest file that the browser opens: room for about 100,000 games.
pub const MAX_MEGABYTES: u32 = 50;

/// The file's bytes go to the worker first, as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Read the file, with these rules for the games that name none. The answer is a `Summary`.
    Read(Option<RuleSet>),
    /// The first `count` games whose players or event hold each word of `search`.
    List { search: String, count: usize },
    /// The game with this number, as the query of a study.
    Open(usize),
    /// Adds the file's next few games to the explorer's index. The answer is the index's size.
    IndexFile,
    /// Adds these games to the explorer's index, with the same answer.
    IndexGames(Vec<GameRecord>),
    /// The `Exploration` of a position, with the listings of at most `count` of its games.
    Explore { rules: RuleSet, fen: String, count: usize },
    /// Read the file as a backup instead. The answer is a `Backup` without its games, or a
    /// `BackupError`.
    ReadBackup,
    /// The next few of the backup's games, or none once all have been handed over.
    TakeGames,
}
