//! Which accounts have a socket open, on this node or another.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use super::peers::Peers;
use crate::{
    cluster::{Broadcast, Cluster, NodeId, OnlineUpdate},
    ids::AccountId,
};

const UPDATE_INTERVAL: Duration = Duration::from_secs(2);
/// Redis may drop an update, so each of this many lists every account.
const UPDATES_PER_SNAPSHOT: usize = 15;
/// A node that has sent nothing for two snapshots has stopped.
const NODE_TIMEOUT: Duration = Duration::from_secs(65);

pub struct OnlineAccounts {
    peers: Arc<Peers>,
    /// Each other node's accounts, and when it last sent an update.
    remote: Mutex<HashMap<NodeId, (HashSet<AccountId>, Instant)>>,
}

impl OnlineAccounts {
    pub fn new(peers: Arc<Peers>) -> Self {
        Self { peers, remote: Mutex::default() }
    }

    pub fn is_online(&self, account: AccountId) -> bool {
        !self.peers.list_peers(account).is_empty()
            || self.remote.lock().values().any(|(accounts, _)| accounts.contains(&account))
    }

    pub fn apply_update(&self, node: NodeId, update: OnlineUpdate) {
        let mut remote = self.remote.lock();
        let (accounts, updated_at) =
            remote.entry(node).or_insert_with(|| (HashSet::new(), Instant::now()));
        *updated_at = Instant::now();
        match update {
            OnlineUpdate::Snapshot(all) => *accounts = all,
            OnlineUpdate::Toggled(changes) => {
                for (account, is_online) in changes {
                    _ = if is_online {
                        accounts.insert(account)
                    } else {
                        accounts.remove(&account)
                    };
                }
            }
        }
    }

    /// Sends this node's accounts to the others, for as long as the server runs.
    pub async fn publish_updates(&self, cluster: &Cluster) {
        let mut previous = HashSet::new();
        for index in (0..UPDATES_PER_SNAPSHOT).cycle() {
            let current = self.peers.list_accounts();
            let changes = current.symmetric_difference(&previous);
            let changes: Vec<_> = changes.map(|it| (*it, current.contains(it))).collect();
            if index == 0 {
                cluster.broadcast(&Broadcast::Online(OnlineUpdate::Snapshot(current.clone())));
            } else if !changes.is_empty() {
                cluster.broadcast(&Broadcast::Online(OnlineUpdate::Toggled(changes)));
            }
            previous = current;
            self.remote.lock().retain(|_, (_, updated_at)| updated_at.elapsed() < NODE_TIMEOUT);
            tokio::time::sleep(UPDATE_INTERVAL).await;
        }
    }
}
