//! The services that run tables: rooms, the lobby, the matchmaker and their background work.
//!
//! None of their state is authoritative. It is rebuilt from the database and from clients that
//! reconnect.

mod computers;
mod lobby;
mod matchmaker;
mod notifier;
mod online_accounts;
mod peers;
mod presence;
mod registry;
mod room;
mod rooms;
mod writer;

pub use self::{
    computers::Computers,
    lobby::Lobby,
    matchmaker::Matchmaker,
    notifier::Notifier,
    online_accounts::OnlineAccounts,
    peers::{Frame, Peer, Peers},
    registry::{RoomHandle, RoomMessage, RoomRegistry},
    room::RoomContext,
    rooms::{PairedTable, Rooms},
    writer::TableWriter,
};
