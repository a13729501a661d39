//! Who is connected to a table: its sockets on this node, and the players that other nodes report.

use std::{sync::Arc, time::Duration};

use crowncap_protocol::{Role, ServerMessage};
use tokio::time::Instant;

use super::peers::{Frame, Peer};
use crate::{
    cluster::{NodeId, PRESENCE_INTERVAL},
    ids::AccountId,
};

/// A node that has not repeated its report for this long has gone, and its players with it.
const REPORT_TTL: Duration = PRESENCE_INTERVAL.saturating_mul(3);

pub struct Subscriber {
    pub peer: Arc<Peer>,
    /// Whether it has been sent the whole table, and the seat that it was last told it has.
    pub has_snapshot: bool,
    pub own_seat: Option<Role>,
}

#[derive(Default)]
pub struct Presence {
    pub subscribers: Vec<Subscriber>,
    /// With the time at which each was last reported.
    remote_players: Vec<(NodeId, AccountId, Instant)>,
}

impl Presence {
    pub fn add_peer(&mut self, peer: Arc<Peer>) {
        self.subscribers.push(Subscriber { peer, has_snapshot: false, own_seat: None });
    }

    pub fn remove_peer(&mut self, peer: &Arc<Peer>) {
        self.subscribers.retain(|subscriber| !Arc::ptr_eq(&subscriber.peer, peer));
    }

    /// Makes the next update send `peer` the whole table.
    pub fn remove_snapshot(&mut self, peer: &Arc<Peer>) {
        let matching = self.subscribers.iter_mut().filter(|it| Arc::ptr_eq(&it.peer, peer));
        matching.for_each(|subscriber| subscriber.has_snapshot = false);
    }

    pub fn list_local_peers(&self, account: AccountId) -> impl Iterator<Item = &Peer> {
        self.subscribers.iter().map(|it| &*it.peer).filter(move |peer| peer.account == account)
    }

    pub fn is_local(&self, account: AccountId) -> bool {
        self.list_local_peers(account).next().is_some()
    }

    pub fn is_connected(&self, account: AccountId) -> bool {
        self.is_local(account) || self.remote_players.iter().any(|it| it.1 == account)
    }

    pub fn set_remote_players(&mut self, node: NodeId, players: &[AccountId]) {
        self.remote_players.retain(|&(other, ..)| other != node);
        self.remote_players.extend(players.iter().map(|&account| (node, account, Instant::now())));
    }

    pub fn expire_remote_players(&mut self) {
        self.remote_players.retain(|(.., reported_at)| reported_at.elapsed() < REPORT_TTL);
    }

    pub fn broadcast(&self, message: ServerMessage) {
        let frame = Frame::from(message);
        self.subscribers.iter().for_each(|subscriber| subscriber.peer.send(frame.clone()));
    }
}
