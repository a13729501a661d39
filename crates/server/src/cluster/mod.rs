//! How nodes reach each other: Redis publish and subscribe, and shared counters.
//!
//! Nothing here is authoritative, and any message may be lost. Entries are published only once
//! they are committed, and are polled for in the database too. Everything else is repeated, and
//! expires. Incoming messages go into a channel, so this module knows of no service.

mod connection;
mod counters;
mod message;

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use parking_lot::Mutex;
use redis::{Cmd, aio::MultiplexedConnection};
use serde::Serialize;
use tokio::{sync::mpsc, time::Instant};

pub use self::{
    connection::RedisConnection,
    message::{Broadcast, ClusterEvent, NodeId, OnlineUpdate, TableMessage, WaitingTable},
};
use crate::ids::{TableId, random_bytes};

/// How often a node repeats who is connected to each of its tables.
pub const PRESENCE_INTERVAL: Duration = Duration::from_secs(5);
/// After a partition, every node has repeated its presence within this time.
const RECOVERY_TIME: Duration = PRESENCE_INTERVAL.saturating_add(Duration::from_secs(2));

pub struct Cluster {
    node: NodeId,
    /// The broadcast channel. Every other channel and key begins with it.
    prefix: String,
    commands: mpsc::UnboundedSender<Cmd>,
    connection: Mutex<Option<MultiplexedConnection>>,
    subscriptions: Mutex<HashSet<TableId>>,
    /// The number of nodes on the database.
    node_count: AtomicUsize,
    /// When some node was last known to be unreachable.
    partitioned_at: Mutex<Option<Instant>>,
    /// When the nodes on Redis were last counted.
    counted_at: Mutex<Instant>,
}

impl Cluster {
    fn new(installation_id: i64, commands: mpsc::UnboundedSender<Cmd>) -> Self {
        Self {
            node: NodeId(u64::from_le_bytes(random_bytes())),
            prefix: format!("crowncap:{installation_id:x}"),
            commands,
            connection: Mutex::default(),
            subscriptions: Mutex::default(),
            node_count: AtomicUsize::new(1),
            partitioned_at: Mutex::default(),
            counted_at: Mutex::new(Instant::now()),
        }
    }

    /// Sends `message` to the other nodes that subscribe to `table`.
    pub fn publish(&self, table: TableId, message: &TableMessage) {
        self.publish_json(&self.get_channel(table), message);
    }

    pub fn broadcast(&self, message: &Broadcast) {
        self.publish_json(&self.prefix, message);
    }

    pub fn subscribe(&self, table: TableId) {
        let mut subscriptions = self.subscriptions.lock();
        subscriptions.insert(table);
        self.send_command(redis::cmd("SUBSCRIBE").arg(self.get_channel(table)));
    }

    pub fn unsubscribe(&self, table: TableId) {
        let mut subscriptions = self.subscriptions.lock();
        subscriptions.remove(&table);
        self.send_command(redis::cmd("UNSUBSCRIBE").arg(self.get_channel(table)));
    }

    pub fn set_node_count(&self, node_count: usize) {
        self.node_count.store(node_count, Relaxed);
    }

    /// Whether every node has been reachable for long enough to have reported its players.
    pub fn is_presence_reliable(&self) -> bool {
        !self.has_stalled()
            && self.partitioned_at.lock().is_none_or(|at| at.elapsed() > RECOVERY_TIME)
    }

    /// A node that was suspended has yet to learn where its players went meanwhile.
    fn has_stalled(&self) -> bool {
        self.counted_at.lock().elapsed() > PRESENCE_INTERVAL
    }

    fn get_channel(&self, table: TableId) -> String {
        format!("{}:{}", self.prefix, table.0)
    }

    fn publish_json(&self, channel: &str, message: &impl Serialize) {
        let json = serde_json::to_vec(&(self.node, message)).expect("messages are plain data");
        self.send_command(redis::cmd("PUBLISH").arg(channel).arg(json));
    }

    fn send_command(&self, command: &mut Cmd) {
        self.commands.send(std::mem::take(command)).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn presence_is_unreliable_after_a_stall_or_a_partition() {
        let seconds_ago = |seconds| Instant::now() - Duration::from_secs(seconds);
        let is_reliable = |counted, partitioned: Option<u64>| {
            let cluster = Cluster::new(1, mpsc::unbounded_channel().0);
            *cluster.partitioned_at.lock() = partitioned.map(seconds_ago);
            *cluster.counted_at.lock() = seconds_ago(counted);
            cluster.is_presence_reliable()
        };
        assert!(is_reliable(0, None) && is_reliable(0, Some(10)));
        assert!(!is_reliable(10, None) && !is_reliable(0, Some(1)));
    }
}
