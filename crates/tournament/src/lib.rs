//! Tournaments, with no I/O and no clock: pairing, the state machine, standings and views.
//!
//! A player is an index into [`Header::entrants`], which is in seed order once play has started.

mod advance;
mod ballots;
mod csv;
mod matches;
pub mod pairing;
mod standings;
mod state;
mod view;

pub use self::{
    ballots::{BALLOT_COUNT, get_ballot_moves},
    csv::format_csv,
    matches::{Game, GameEntry, Match},
    standings::{Encounter, Standing, compute_standings},
    state::{Correction, Entrant, Header, Tournament},
    view::Report,
};
