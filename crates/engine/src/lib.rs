//! The computer player, for the browser and the command line alike.
//!
//! There is no I/O here: callers pass a clock and a seed. A search that its clock does not cut
//! short gives the same result on every machine.
//!
//! ```
//! use crowncap_engine::{Engine, Level};
//! use crowncap_rules::{DrawRule, Game, RuleSet};
//!
//! let mut game = Game::new(RuleSet::NAIJA, DrawRule::default());
//! let route = Engine::new().play(&game, Level::Hard, 7, &|| 0).expect("the game has just begun");
//! game.play(route)?;
//! # Ok::<(), crowncap_rules::PlayError>(())
//! ```

mod endgames;
mod engine;
mod eval;
mod hash;
mod level;
mod limits;
mod score;
mod search;
mod traps;

pub use crowncap_rules::Level;
pub use endgames::{EndingSolver, MAX_TABLE_PIECES, PREPARE_AT_PIECES, Solution, get_table_pieces};
pub use engine::{AnalysisLine, Engine, Tables};
pub use eval::{Evaluation, network};
pub use limits::{Limits, Line, MAX_DEPTH, Report, STOP};
pub use score::Score;
