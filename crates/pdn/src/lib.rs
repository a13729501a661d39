//! Portable Draughts Notation: reads files as they really are, and writes clean PDN 3.0.
//!
//! `decode` turns bytes into text, `lexer` and `parser` turn that into an `ast`, and the rule set
//! comes from its tags (`game_type`) or from trying each one (`infer`). Only then are squares
//! resolved: `replay` checks every move, and `build` assembles the [`PdnGame`].
//!
//! ```
//! let mut reader = crowncap_pdn::Reader::new("1. C3-D4 f6-e5 2. d4:f6".as_bytes(), None)?;
//! let game = reader.next().expect("there is a game")?.expect("it replays").game;
//! assert!(game.to_string().contains("1. c3-d4 f6-e5 2. d4xf6 *"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod ast;
mod build;
mod chars;
mod collection;
mod decode;
mod error;
mod game;
mod game_type;
mod infer;
mod lexer;
mod limits;
mod names;
mod parser;
mod reader;
mod replay;
mod result;
mod token;
mod write;

pub use collection::{Collection, Listing, Summary};
pub use error::{Diagnostic, ErrorKind, ParseError, Warning, WarningKind};
pub use game::{GameResult, Line, Note, PdnGame, Ply};
pub use limits::{MAX_GAME_BYTES, MAX_NESTING, MAX_TAG_BYTES, MAX_TAGS};
pub use parser::header::is_valid_tag_name;
pub use reader::{Entry, Reader};
pub use write::normalise_comment;
