//! The transport of one simulated browser: requests, and a socket that reconnects.

mod error;
mod line;
mod unruly;
mod user;

pub use self::{
    error::ClientError,
    line::Line,
    unruly::pester,
    user::{PASSWORD, User, exchange, read},
};
