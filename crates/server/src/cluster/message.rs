//! What nodes send each other. A node ignores what it cannot decode, so releases can overlap.

use std::collections::HashSet;

use crowncap_protocol::{Banter, Code, GameSettings, Role};
use serde::{Deserialize, Serialize};

use crate::{
    ids::{AccountId, TableId},
    table::{LogEntry, Time},
};

/// Chosen at random each time that a node starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(pub(super) u64);

/// A message from another node.
#[derive(Debug)]
pub enum ClusterEvent {
    Table(NodeId, TableId, TableMessage),
    Broadcast(NodeId, Broadcast),
}

/// For the nodes that have one table loaded.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableMessage {
    /// An entry that has been committed.
    Entry(LogEntry),
    /// The sender has just loaded the table, and asks who is connected.
    PresenceQuery,
    /// The players who are connected to the sender. Any others have been absent `since` then.
    Presence {
        players: Vec<AccountId>,
        since: Time,
        entry_count: u32,
    },
    Banter(Role, Banter),
}

/// For every node.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Broadcast {
    /// These accounts' lists have changed.
    News(Vec<AccountId>),
    Online(OnlineUpdate),
    /// The turn has passed in a slow game between these accounts.
    TurnNews(Vec<AccountId>),
    /// The tables that have waited longest, of those whose hosts are connected to the sender.
    WaitingTables(Vec<WaitingTable>),
    /// Asks the node that has this host's socket for this table to check that it is alive.
    RollCall(AccountId, TableId),
    /// That table's host has answered a roll call.
    RollCallAnswered(TableId),
}

/// The accounts that have a socket open at the sender.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnlineUpdate {
    Snapshot(HashSet<AccountId>),
    /// Those that have come or gone since the last update, and whether each is online now.
    Toggled(Vec<(AccountId, bool)>),
}

/// A public table with a free seat, whose host is connected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingTable {
    pub id: TableId,
    pub code: Code,
    pub is_quick: bool,
    pub settings: GameSettings,
    pub since: Time,
    pub host: AccountId,
    pub host_name: String,
    /// The host's client speaks protocol 1.
    pub is_host_legacy: bool,
    pub excluded_guests: Vec<AccountId>,
}
