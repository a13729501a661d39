//! Open sockets, as the rest of the server reaches them.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, OnceLock},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use crowncap_protocol::{ApiError, ServerMessage, TableChange};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;

use crate::{
    ids::{AccountId, TableId},
    limits::SOCKETS_PER_ACCOUNT,
    metrics::METRICS,
    store::Identity,
};

/// A client further behind than this is disconnected, and is sent the whole table when it returns.
const SEND_QUEUE_CAPACITY: usize = 32;
pub(super) const ROLL_CALL_TIMEOUT: Duration = Duration::from_secs(3);

/// A message, encoded once for all its recipients.
#[derive(Clone)]
pub struct Frame {
    pub text: Utf8Bytes,
    /// The revision of the table that it brings the recipient to.
    pub revision: Option<u32>,
    /// It says that the recipient has a seat.
    pub grants_seat: bool,
}

impl From<ServerMessage> for Frame {
    fn from(message: ServerMessage) -> Self {
        let (revision, grants_seat) = match &message {
            ServerMessage::Table(view) => (Some(view.revision), view.own_seat.is_some()),
            ServerMessage::Changed { revision, changes } => (
                Some(*revision),
                changes.iter().any(|it| matches!(it, TableChange::OwnSeat(Some(_)))),
            ),
            ServerMessage::Moved { revision, .. } => (Some(*revision), false),
            ServerMessage::Refused(error) => {
                METRICS.count_error(*error);
                (None, false)
            }
            _ => (None, false),
        };
        let text = serde_json::to_string(&message).expect("messages are plain data");
        Self { text: text.into(), revision, grants_seat }
    }
}

pub struct Peer {
    pub account: AccountId,
    pub token_hash: String,
    /// The table that the socket follows, or none for the lobby.
    pub table: Option<TableId>,
    /// The client speaks protocol 1.
    pub is_legacy: bool,
    /// Cancelled to close the socket.
    pub closing: CancellationToken,
    /// What to send the client before closing.
    pub close_reason: OnceLock<ApiError>,
    /// Notified by each message from the client.
    pub activity: Notify,
    /// Boxed, since a channel allocates 32 slots at a time however few it holds.
    send_queue: mpsc::Sender<Box<Frame>>,
}

impl Peer {
    /// The socket closes on `shutdown`.
    pub fn new(
        identity: Identity,
        table: Option<TableId>,
        is_legacy: bool,
        shutdown: &CancellationToken,
    ) -> (Arc<Self>, mpsc::Receiver<Box<Frame>>) {
        let (send_queue, frames) = mpsc::channel(SEND_QUEUE_CAPACITY);
        let peer = Self {
            account: identity.account,
            token_hash: identity.token_hash,
            table,
            is_legacy,
            closing: shutdown.child_token(),
            close_reason: OnceLock::new(),
            activity: Notify::new(),
            send_queue,
        };
        (Arc::new(peer), frames)
    }

    /// Never waits, so no client can delay a table.
    pub fn send(&self, frame: impl Into<Frame>) {
        if self.send_queue.try_send(Box::new(frame.into())).is_err() {
            self.closing.cancel();
        }
    }

    pub fn close(&self, reason: ApiError) {
        self.close_reason.get_or_init(|| reason);
        self.closing.cancel();
    }

    /// Whether the client answers a roll call. If not, its socket is closed.
    async fn check_alive(&self) -> bool {
        let answer = self.activity.notified();
        self.send(ServerMessage::RollCall);
        let answer = self.closing.run_until_cancelled(answer);
        let is_alive = tokio::time::timeout(ROLL_CALL_TIMEOUT, answer).await == Ok(Some(()));
        if !is_alive {
            self.closing.cancel();
        }
        is_alive
    }
}

/// Each account's sockets on this node, oldest first.
#[derive(Default)]
pub struct Peers(Mutex<HashMap<AccountId, Vec<Arc<Peer>>>>);

impl Peers {
    /// Past the limit the oldest socket closes: on a bad network it is usually dead already, and
    /// rejecting the newest would lock the player out.
    pub fn add(&self, peer: Arc<Peer>) {
        let mut accounts = self.0.lock();
        let peers = accounts.entry(peer.account).or_default();
        peers.push(peer);
        if peers.len() > SOCKETS_PER_ACCOUNT {
            peers.remove(0).close(ApiError::TooManySockets);
        }
    }

    pub fn remove(&self, peer: &Arc<Peer>) {
        let mut accounts = self.0.lock();
        let peers = accounts.entry(peer.account).or_default();
        peers.retain(|other| !Arc::ptr_eq(other, peer));
        if peers.is_empty() {
            accounts.remove(&peer.account);
        }
    }

    pub fn list_peers(&self, account: AccountId) -> Vec<Arc<Peer>> {
        self.0.lock().get(&account).cloned().unwrap_or_default()
    }

    pub fn list_accounts(&self) -> HashSet<AccountId> {
        self.0.lock().keys().copied().collect()
    }

    pub fn count_sockets(&self) -> usize {
        self.0.lock().values().map(Vec::len).sum()
    }

    /// Tells every client at a table that the service clock has stopped, or runs again.
    pub fn announce_pause(&self, is_paused: bool) {
        let frame =
            Frame::from(if is_paused { ServerMessage::Paused } else { ServerMessage::Resumed });
        let accounts = self.0.lock();
        let peers = accounts.values().flatten().filter(|it| it.table.is_some() && !it.is_legacy);
        peers.for_each(|peer| peer.send(frame.clone()));
    }

    /// Closes `account`'s sockets whose session `is_revoked`, by the hash of its token.
    pub fn sign_out(&self, account: AccountId, is_revoked: impl Fn(&str) -> bool) {
        for peer in self.list_peers(account).iter().filter(|peer| is_revoked(&peer.token_hash)) {
            peer.close(ApiError::SignedOut);
        }
    }

    /// Whether `account` has a live socket at `table`, and not only one that has silently died.
    pub async fn check_presence(&self, account: AccountId, table: TableId) -> bool {
        for peer in self.list_peers(account).iter().rev().filter(|it| it.table == Some(table)) {
            if peer.check_alive().await {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_that_falls_behind_is_disconnected_and_its_queue_stays_bounded() {
        let identity =
            Identity { account: AccountId(1), name: "Ada".into(), token_hash: String::new() };
        let (peer, frames) = Peer::new(identity, None, false, &CancellationToken::new());
        (0..SEND_QUEUE_CAPACITY).for_each(|_| peer.send(ServerMessage::News));
        assert!(!peer.closing.is_cancelled());
        (0..1_000).for_each(|_| peer.send(ServerMessage::News));
        assert!(peer.closing.is_cancelled());
        assert_eq!(frames.len(), SEND_QUEUE_CAPACITY);
    }
}
