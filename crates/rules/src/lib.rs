//! The rules of draughts, for the browser, the server and the engine alike. No I/O.
//!
//! ```
//! use crowncap_rules::{DrawRule, Game, RuleSet};
//!
//! let mut game = Game::new(RuleSet::NAIJA, DrawRule::default());
//! game.play_text("c3-d4")?;
//! game.play_text("f6-e5")?;
//! assert!(game.routes().iter().any(|route| route.text(game.notation()) == "d4xf6"));
//! # Ok::<(), crowncap_rules::PlayError>(())
//! ```

mod bitboard;
mod board;
mod draw_count;
mod draw_rule;
mod fen;
mod game;
mod house_rule;
mod level;
mod movegen;
mod notation;
mod outcome;
#[cfg(feature = "perft")]
mod perft;
mod piece;
mod position;
mod preset;
mod record;
mod route;
mod rule_set;
mod square;

pub use bitboard::Bitboard;
pub use board::{Board, MAX_PIECES, SquareError};
pub use draw_count::{Countdown, DrawCount, EndgameCounts};
pub use draw_rule::{DrawRule, UnknownDrawRule};
pub use fen::{FenError, MAX_FEN_BYTES};
pub use game::{DrawWarning, Game, PlayError};
pub use house_rule::{FarRow, HouseRule, Rules, Switch};
pub use level::{Level, UnknownLevel};
pub use notation::Notation;
pub use outcome::{DrawReason, Outcome, WinReason};
#[cfg(feature = "perft")]
pub use perft::perft;
pub use piece::{Piece, Side};
pub use position::{Move, Position, Setup, SetupError};
pub use preset::Preset;
pub use record::{GameRecord, RecordError};
pub use route::{Route, RouteError};
pub use rule_set::{RuleSet, RuleSetError};
pub use square::{Direction, Square};
