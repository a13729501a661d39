//! The lexer's output.

use crate::ast::{MoveNode, Score, SquareName};

/// The two commonest tokens, in a type small enough to pass in registers.
pub(crate) enum StandardToken {
    MoveNumber(u8),
    Move { from: SquareName, to: SquareName, is_capture: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TagToken {
    /// Folded to ASCII where possible. It may not be a valid PDN name.
    pub name: String,
    pub value: String,
    /// A quotation mark or the closing bracket is missing.
    pub is_malformed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
    Tag(TagToken),
    OversizedTag,
    Move(MoveNode),
    /// Begins like a move, and is incomplete or too long.
    InvalidMove,
    Comment(&'a str),
    UnclosedComment,
    Strength(String),
    Glyph(u8),
    OpenVariation,
    CloseVariation,
    /// The FEN of `/FEN "…"/`.
    Setup(&'a str),
    /// A FEN with no tag around it.
    BareFen,
    /// A result, or `*`.
    Terminator(Option<Score>),
    /// `12.`, `12...` or `12…`.
    MoveNumber {
        value: u32,
        has_ellipsis: bool,
    },
    /// Digits alone: a move number without its dot, a move such as `1115`, or text.
    Integer(u32),
    /// A date, with or without a time.
    Timestamp,
    Word,
    /// Punctuation and `%` lines.
    Ignored,
}
