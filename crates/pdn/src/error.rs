//! Errors, which lose a game, and warnings, which keep it. `Display` is the command line's English.

use crowncap_rules::{FenError, RuleSet, Side};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    MAX_GAME_BYTES, MAX_NESTING, MAX_TAG_BYTES, MAX_TAGS,
    chars::collapse_spaces,
    names::{get_colour_tag, get_english_name},
};

/// The most characters of a file's text that a message quotes.
const MAX_EXCERPT_CHARS: usize = 40;

/// An error or a warning, with its location in the file.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[error("game {game}, line {line}: {kind}")]
pub struct Diagnostic<Kind> {
    /// Counted from 1.
    pub game: usize,
    pub line: usize,
    pub kind: Kind,
}

/// Why one game of a file was not read.
pub type ParseError = Diagnostic<ErrorKind>;
/// Something that was repaired, or not read as notation, in a game that was read.
pub type Warning = Diagnostic<WarningKind>;

/// A value and its byte offset in the game's source text.
pub(crate) type Located<T> = (usize, T);

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    #[error("{0} is not a legal move ({name})", name = get_english_name(*.1))]
    IllegalMove(String, RuleSet),
    #[error("{0} fits more than one capture, and the moves after it do not show which")]
    AmbiguousMove(String),
    #[error("{0:?} is not a move")]
    InvalidMove(String),
    #[error("the FEN is faulty: {0}")]
    InvalidFen(FenError),
    #[error("the variant {0:?} is not supported")]
    UnsupportedVariant(String),
    #[error("GameType {0:?} is not supported")]
    UnsupportedGameType(String),
    #[error("a set-up in the middle of a game is not supported")]
    SetupAfterMoves,
    #[error("it has no GameType, and plays out differently in {0} and {1}: name its rules")]
    AmbiguousRules(RuleSet, RuleSet),
    #[error("this comment is never closed")]
    UnclosedComment,
    #[error("this variation is never closed")]
    UnclosedVariation,
    #[error("this tag is not closed within {MAX_TAG_BYTES} bytes")]
    TagTooLong,
    #[error("variations nest more than {MAX_NESTING} deep")]
    NestingTooDeep,
    #[error("the game is longer than {MAX_GAME_BYTES} bytes")]
    GameTooLong,
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
}

#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarningKind {
    #[error("the {name} tag lacks a quotation mark or a bracket, and was read as {value:?}")]
    MalformedTag { name: String, value: String },
    #[error("the {name} tag is repeated, and its second value {value:?} was kept as a comment")]
    RepeatedTag { name: String, value: String },
    #[error("the variant {0:?} is unknown, and was kept in an OriginalVariant tag")]
    UnknownVariant(String),
    #[error("the result {0:?} was not understood, and was kept as text")]
    UnknownResult(String),
    #[error("the Result tag says {tag:?} and the moves end with {terminator:?}: the tag was used")]
    ConflictingResults { tag: String, terminator: String },
    /// `name` is the winner's, if the game has it.
    #[error(
        "the result {result:?} contradicts the final position, which {} has won, and was corrected",
        .name.as_deref().unwrap_or(get_colour_tag(*.winner))
    )]
    ResultContradictsPosition { result: String, winner: Side, name: Option<String> },
    #[error("move {expected} is numbered {actual}: a move may be missing or repeated")]
    WrongMoveNumber { expected: u32, actual: u32 },
    #[error("{0:?} was not read as notation, and was kept as a comment")]
    TextKeptAsComment(String),
    #[error("{0:?} looks like notation but was not read as any, and was left out")]
    TextIgnored(String),
    #[error("the variation {0:?} cannot be played, and was kept as a comment")]
    UnplayableVariation(String),
    #[error("a man on its crowning row was read as a king")]
    UncrownedMan,
    #[error("further warnings about this game: {0}")]
    MoreWarnings(usize),
}

/// The start of `text` on one line, to quote in a message.
pub(crate) fn make_excerpt(text: &str) -> String {
    let end = text.char_indices().nth(MAX_EXCERPT_CHARS).map_or(text.len(), |(index, _)| index);
    collapse_spaces(&text[..end]) + if end < text.len() { "…" } else { "" }
}
