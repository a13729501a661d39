//! Load and fault tests: `cargo lab load`, `idle` and `faults`. See `README.md`.
//!
//! Each run starts a `site` of its own on loopback, and has no way to name any other. A `crowd` of
//! `client`s plays on it. `load` times them; `faults` breaks the site under them, and has `check`
//! compare what they were told with what is stored.

mod archive;
mod balancer;
mod check;
mod client;
mod crowd;
mod faults;
mod idle;
mod load;
mod meter;
mod site;
mod tournaments;
mod unattended;
mod watch;

pub use self::{faults::Faults, idle::Idle, load::Load, tournaments::Tournaments};
