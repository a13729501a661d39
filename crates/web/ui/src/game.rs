//! The parts of a game's screen, which game.css arranges round the board.
//!
//! A screen is a [`GameBar`], then a `<main class="game">` holding two [`Seat`]s, a
//! [`Board`](crate::board::Board), a [`MoveList`] and a `<div class="actions">` of [`Action`]s.

mod action;
mod bar;
mod clock;
mod cursor;
mod move_list;
mod replay;
mod result;
mod score;
mod seat;
mod stepper;

pub use action::Action;
pub use bar::GameBar;
pub use clock::{Clock, LOW_TIME_MS, format_countdown};
pub use cursor::Cursor;
pub use move_list::{MoveList, render_move_window};
pub use replay::Replay;
pub use result::ResultSheet;
pub use score::render_score;
pub use seat::Seat;
pub use stepper::{Stepper, listen_for_page_keys};
