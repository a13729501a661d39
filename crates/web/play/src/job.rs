//! What the page asks of the engine's worker.

use crowncap_engine::Level;
use crowncap_rules::{GameRecord, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub game: GameRecord,
    pub question: Question,
}

/// Each has an answer of its own type, so that a screen carries the code to read only its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The route that this level plays, as a `String`.
    Move { level: Level, seed: u64 },
    /// Whether the computer, playing this side, takes a draw: a `bool`.
    Draw(Side),
    /// The [`Judgement`](crowncap_review::Judgement) of the game's last move.
    Judge,
    /// The best few [lines](crowncap_review::PrincipalVariation), after a search of this many nodes.
    Lines(u64),
    /// Perfect play in the ending that the game started with: an `Option` of [`EndingAnswer`].
    Ending,
    /// Builds the endgame tables for a moment, and says whether they are complete: a `bool`.
    Tables,
    /// The same for those tables and the ones that give the length of a win.
    DistanceTables,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingAnswer {
    /// The best route.
    pub route: String,
    /// The winner and the number of plies to the end of the game, or `None` for a draw.
    pub win: Option<(Side, u16)>,
    /// A draw count or a repetition would end that line before the win.
    pub is_too_slow: bool,
}
