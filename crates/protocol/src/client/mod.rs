//! What any client has to do, as plain state machines: messages and the time go in, and what to
//! send comes out. Times are milliseconds on any one clock.

mod link;
mod replica;

pub use link::{Link, SocketId, Step};
pub use replica::Replica;
