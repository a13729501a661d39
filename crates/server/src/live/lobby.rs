//! The tables that wait for a stranger. Each node lists those whose hosts are connected to it, and
//! tells the other nodes of the ones that have waited longest.

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use crowncap_protocol::{Listing, legacy};
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, timeout},
};

use crate::{
    cluster::{Broadcast, Cluster, NodeId, WaitingTable},
    ids::TableId,
    table::Time,
};

/// The most tables that the lobby shows, and the most of each queue that a node shares.
pub(super) const PAGE_SIZE: usize = 20;
const MIN_SHARE_INTERVAL: Duration = Duration::from_millis(100);
const MAX_SHARE_INTERVAL: Duration = Duration::from_secs(2);
const REMOTE_TTL: Duration = Duration::from_secs(5);

/// The table that has waited longest has the lowest.
pub(super) const fn get_priority(table: &WaitingTable) -> (Time, i64) {
    (table.since, table.id.0)
}

/// Whether the table is a quick match, and its board size.
type QueueKey = (bool, u8);

const fn get_queue_key(table: &WaitingTable) -> QueueKey {
    (table.is_quick, table.settings.rules.board().size())
}

#[derive(Default)]
pub(super) struct Queues {
    local: BTreeMap<QueueKey, BTreeMap<(Time, i64), WaitingTable>>,
    /// With the time at which each node sent its list.
    remote: HashMap<NodeId, (Instant, Vec<WaitingTable>)>,
}

impl Queues {
    /// This node's quick matches on that board size, the longest waiting first.
    pub fn list_seekers(&self, board_size: u8) -> impl Iterator<Item = &WaitingTable> {
        self.local.get(&(true, board_size)).into_iter().flat_map(BTreeMap::values)
    }

    pub fn is_local(&self, table: &WaitingTable) -> bool {
        let queue = self.local.get(&get_queue_key(table));
        queue.is_some_and(|queue| queue.contains_key(&get_priority(table)))
    }

    /// The tables on any node that match `filter`, the longest waiting first. It includes at most
    /// [`PAGE_SIZE`] from each local queue.
    pub fn list_oldest(
        &self,
        includes_quick: bool,
        filter: impl Fn(&WaitingTable) -> bool,
    ) -> Vec<&WaitingTable> {
        let remote = self.remote.values().flat_map(|(_, tables)| tables);
        let mut tables: Vec<_> =
            remote.filter(|it| (includes_quick || !it.is_quick) && filter(it)).collect();
        for (_, queue) in self.local.iter().filter(|((is_quick, _), _)| includes_quick || !is_quick)
        {
            tables.extend(queue.values().filter(|table| filter(table)).take(PAGE_SIZE));
        }
        tables.sort_by_key(|table| get_priority(table));
        tables.dedup_by_key(|table| table.id);
        tables
    }
}

#[derive(Default)]
pub struct Lobby {
    pub(super) queues: Mutex<Queues>,
    /// The open tables that clients are shown, the longest waiting first.
    page: watch::Sender<Vec<WaitingTable>>,
    /// Notified when any queue changes.
    pub(super) changed: Notify,
    /// Notified when a queue of this node changes.
    changed_locally: Notify,
}

impl Lobby {
    pub fn subscribe(&self) -> watch::Receiver<Vec<WaitingTable>> {
        self.page.subscribe()
    }

    /// If `is_legacy`, omits the tables that a protocol 1 client cannot read.
    pub fn list_tables(&self, now: Time, is_legacy: bool) -> Vec<Listing> {
        let page = self.page.borrow();
        let tables = page.iter().filter(|it| !is_legacy || legacy::can_read(it.code, it.settings));
        let to_listing = |table: &WaitingTable| Listing {
            code: table.code,
            host: table.host_name.clone(),
            terms: table.settings,
            waited_ms: now.saturating_sub(table.since),
        };
        tables.map(to_listing).collect()
    }

    /// Replaces the listing of a table on this node.
    pub(super) fn replace_table(&self, old: Option<&WaitingTable>, new: Option<&WaitingTable>) {
        self.update_queues(|queues| {
            if let Some(table) = old {
                queues.local.entry(get_queue_key(table)).or_default().remove(&get_priority(table));
            }
            if let Some(table) = new {
                let queue = queues.local.entry(get_queue_key(table)).or_default();
                queue.insert(get_priority(table), table.clone());
            }
        });
        self.changed_locally.notify_one();
    }

    pub fn set_remote_tables(&self, node: NodeId, tables: Vec<WaitingTable>) {
        self.update_queues(|queues| _ = queues.remote.insert(node, (Instant::now(), tables)));
    }

    /// If the table is still waiting on another node, that node will list it again.
    pub(super) fn remove_remote_table(&self, id: TableId) {
        self.update_queues(|queues| {
            queues.remote.values_mut().for_each(|(_, tables)| tables.retain(|it| it.id != id));
        });
    }

    fn update_queues(&self, update: impl FnOnce(&mut Queues)) {
        let mut queues = self.queues.lock();
        update(&mut queues);
        let page = queues.list_oldest(false, |_| true).into_iter().take(PAGE_SIZE);
        if !self.page.borrow().iter().eq(page.clone()) {
            self.page.send_replace(page.cloned().collect());
        }
        self.changed.notify_one();
    }

    /// Sends this node's queues to the others, whenever they change and at intervals.
    pub async fn share_queues(&self, cluster: &Cluster) {
        loop {
            self.update_queues(|queues| {
                queues.remote.retain(|_, (received_at, _)| received_at.elapsed() < REMOTE_TTL);
                let tables = queues.local.values().flat_map(|it| it.values().take(PAGE_SIZE));
                cluster.broadcast(&Broadcast::WaitingTables(tables.cloned().collect()));
            });
            sleep(MIN_SHARE_INTERVAL).await;
            timeout(MAX_SHARE_INTERVAL, self.changed_locally.notified()).await.ok();
        }
    }
}
