//! Limits on the input.

/// The most text that one game may take, with its comments and variations.
pub const MAX_GAME_BYTES: usize = 1_000_000;
/// How deep variations may nest.
pub const MAX_NESTING: usize = 64;
/// The most tags that one game may have.
pub const MAX_TAGS: usize = 100;
/// A tag's value and its closing delimiters fit in this many bytes.
pub const MAX_TAG_BYTES: usize = 2000;
