//! Turns the engine's numbers into things that a player can learn from. No I/O; native and wasm.

mod exchange;
mod explain;
mod judge;
mod judgement;
pub mod puzzle;
mod summary;
mod tactic;
mod trace;
mod variation;

pub use explain::{Effect, Explanation, Reason, explain, explain_gain};
pub use judge::{judge, judge_last};
pub use judgement::{Grade, Judgement};
pub use summary::{compute_accuracy, list_key_moments};
pub use tactic::{Motif, Tactic};
pub use variation::{Chance, PrincipalVariation, analyse_position, best_lines};
