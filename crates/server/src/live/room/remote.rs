//! A room and the rooms for the same table on other nodes. On a single node this only tracks its
//! own sockets.

use std::time::Duration;

use crowncap_protocol::ServerMessage;
use tokio::time::Instant;

use super::Room;
use crate::{
    cluster::{NodeId, PRESENCE_INTERVAL, TableMessage},
    ids::AccountId,
    table::{COMPUTER_TAKEOVER_MS, Time},
};

impl Room {
    pub(super) fn publish_message(&self, message: &TableMessage) {
        self.context.cluster.iter().for_each(|cluster| cluster.publish(self.table.id, message));
    }

    pub(super) async fn handle_remote_message(&mut self, node: NodeId, message: TableMessage) {
        let entry_count = match message {
            TableMessage::Entry(entry) if entry.sequence == self.table.entry_count + 1 => {
                self.needs_resync |= self.apply_entries(&[entry]).await.is_err();
                return;
            }
            TableMessage::Entry(entry) => entry.sequence,
            TableMessage::Presence { players, since, entry_count } => {
                self.presence.set_remote_players(node, &players);
                self.publish_presence_change(since).await;
                entry_count
            }
            TableMessage::PresenceQuery => return self.publish_presence(self.context.clock.now()),
            TableMessage::Banter(role, line) => {
                return self.presence.broadcast(ServerMessage::Said(role, line));
            }
        };
        if entry_count > self.table.entry_count {
            self.resync().await.ok();
        }
    }

    /// Tells the table who is connected, and returns whether that changed a seat. Anyone who is
    /// newly absent has been so `since` then.
    pub(super) fn update_presence(&mut self, since: Time) -> bool {
        if self.context.cluster.is_some() && self.published_players != self.list_local_players() {
            self.publish_presence(since);
        }
        self.table.update_presence(|account| self.presence.is_connected(account), since)
    }

    pub(super) fn update_reliability(&mut self) {
        if let Some(cluster) = &self.context.cluster {
            self.table.is_presence_reliable = cluster.is_presence_reliable();
        }
    }

    fn list_local_players(&self) -> Vec<AccountId> {
        self.table.get_accounts().filter(|&account| self.presence.is_local(account)).collect()
    }

    fn publish_presence(&mut self, since: Time) {
        self.published_players = self.list_local_players();
        let (players, entry_count) = (self.published_players.clone(), self.table.entry_count);
        self.publish_message(&TableMessage::Presence { players, since, entry_count });
    }

    pub(super) async fn repeat_presence(&mut self) {
        if self.context.cluster.is_none() || Instant::now() < self.publish_presence_at {
            return;
        }
        self.publish_presence_at = Instant::now() + PRESENCE_INTERVAL;
        self.update_reliability();
        if self.table.is_presence_reliable {
            self.presence.expire_remote_players();
        }
        let now = self.context.clock.now();
        self.publish_presence_change(now).await;
        if !self.published_players.is_empty() {
            self.publish_presence(now);
        }
    }

    /// The node that stored the player's move searches for the reply, unless it has gone. If two
    /// nodes search at once, the log accepts only one move.
    pub(super) fn defer_computer(&mut self) {
        if self.table.has_computer() && self.context.cluster.is_some() {
            let delay = Duration::from_millis(COMPUTER_TAKEOVER_MS);
            self.computer_takeover_at = Some(Instant::now() + delay);
        }
    }
}
