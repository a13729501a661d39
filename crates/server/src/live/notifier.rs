//! Telling accounts that their lists have changed, directly or from the outbox.

use std::sync::Arc;

use crowncap_protocol::ServerMessage;

use super::peers::{Frame, Peers};
use crate::{
    cluster::{Broadcast, Cluster},
    ids::AccountId,
    store::{ScoreMessage, Store, StoreError},
};

pub struct Notifier {
    pub store: Arc<Store>,
    pub peers: Arc<Peers>,
    pub cluster: Option<Arc<Cluster>>,
}

impl Notifier {
    /// Reaches `accounts` on every node.
    pub fn send_news(&self, accounts: Vec<AccountId>) {
        self.send_local_news(&accounts);
        if let Some(cluster) = self.cluster.as_ref().filter(|_| !accounts.is_empty()) {
            cluster.broadcast(&Broadcast::News(accounts));
        }
    }

    pub fn send_local_news(&self, accounts: &[AccountId]) {
        let frame = Frame::from(ServerMessage::News);
        for &account in accounts {
            self.peers.list_peers(account).iter().for_each(|peer| peer.send(frame.clone()));
        }
    }

    /// Like [`send_news`](Self::send_news), but not to sockets at a table, which list no turns.
    pub fn send_turn_news(&self, accounts: Vec<AccountId>) {
        self.send_local_turn_news(&accounts);
        if let Some(cluster) = &self.cluster {
            cluster.broadcast(&Broadcast::TurnNews(accounts));
        }
    }

    pub fn send_local_turn_news(&self, accounts: &[AccountId]) {
        let peers = accounts.iter().flat_map(|&account| self.peers.list_peers(account));
        peers.filter(|peer| peer.table.is_none()).for_each(|peer| peer.send(ServerMessage::News));
    }

    /// Handles one batch of outbox messages, and returns their number. Repeated news is harmless.
    pub async fn consume_score_messages(&self) -> Result<usize, StoreError> {
        let (ids, messages): (Vec<_>, Vec<ScoreMessage>) =
            self.store.claim_outbox_messages().await?.into_iter().unzip();
        if !ids.is_empty() {
            let pairs = messages.iter().map(|&ScoreMessage::ScoreChanged(a, b)| [a, b]);
            self.send_news(self.store.find_common_friends(&pairs.collect::<Vec<_>>()).await?);
            self.store.delete_outbox_messages(ids).await?;
        }
        Ok(messages.len())
    }
}
