//! The puzzle screens.

mod download;
mod hub;
mod paths;
mod run;
mod solving;
mod themes;

pub use hub::render_hub;
pub use run::render_run;
pub use solving::{render_daily, render_missed_win, render_numbered};
