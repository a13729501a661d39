//! Limits on open connections, in total and for each address.
//!
//! Many customers of a carrier share an address, so an address at its limit is never refused a
//! connection while it has one that is not a seated player's: the least recently used is evicted.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::Address;
use crate::config::Config;

/// One in this many connections is reserved for players who already have a seat.
const RESERVE_DIVISOR: usize = 10;
/// One address may hold one in this many connections, not counting those of seated players.
const ADDRESS_SHARE_DIVISOR: usize = 10;
/// Counting those of seated players, it may hold this many times as many.
const PROTECTED_FACTOR: usize = 5;

pub struct ConnectionLimits {
    permits: Arc<Semaphore>,
    reserve: usize,
    address_share: usize,
    counts: Arc<Mutex<ConnectionCounts>>,
}

#[derive(Default)]
struct ConnectionCounts {
    /// Increases with every use of a connection.
    sequence: u64,
    addresses: HashMap<Address, AddressConnections>,
}

#[derive(Default)]
struct AddressConnections {
    /// By the sequence number of their last use.
    evictable: BTreeMap<u64, CancellationToken>,
    protected_count: usize,
}

/// The connection that a request arrived on. It counts against the limits while any clone exists.
#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    permit: Arc<ConnectionPermit>,
}

struct ConnectionPermit {
    address: Address,
    /// Its key in `evictable`, or [`PROTECTED`]. It changes only while `counts` is locked.
    sequence: AtomicU64,
    eviction: CancellationToken,
    counts: Arc<Mutex<ConnectionCounts>>,
    _total: OwnedSemaphorePermit,
}

const PROTECTED: u64 = u64::MAX;

impl ConnectionLimits {
    pub fn new(config: &Config) -> Self {
        let max_connections = config.max_connections.get() as usize;
        let allowance = config.address_allowance.get() as usize;
        Self {
            permits: Arc::new(Semaphore::new(max_connections)),
            reserve: max_connections / RESERVE_DIVISOR,
            address_share: max_connections
                .div_ceil(ADDRESS_SHARE_DIVISOR)
                .saturating_mul(allowance),
            counts: Arc::default(),
        }
    }

    /// Whether only the reserve for seated players is left.
    pub fn is_crowded(&self) -> bool {
        self.permits.available_permits() < self.reserve
    }

    /// Waits until the total is below `--max-connections`.
    pub async fn acquire_permit(&self) -> OwnedSemaphorePermit {
        self.permits.clone().acquire_owned().await.expect("the semaphore is never closed")
    }

    /// Registers a connection from `peer`. A trusted proxy has no limit of its own.
    pub fn admit(
        &self,
        peer: IpAddr,
        is_trusted_proxy: bool,
        permit: OwnedSemaphorePermit,
    ) -> Option<Connection> {
        let (address, eviction) = (Address::from(peer), CancellationToken::new());
        let mut counts = self.counts.lock();
        counts.sequence += 1;
        let sequence = counts.sequence;
        let open = counts.addresses.entry(address).or_default();
        let is_at_limit = open.evictable.len() >= self.address_share
            || open.evictable.len() + open.protected_count
                >= self.address_share.saturating_mul(PROTECTED_FACTOR);
        if is_at_limit && !is_trusted_proxy {
            open.evictable.pop_first()?.1.cancel();
        }
        open.evictable.insert(sequence, eviction.clone());
        let permit = ConnectionPermit {
            address,
            sequence: sequence.into(),
            eviction,
            counts: self.counts.clone(),
            _total: permit,
        };
        Some(Connection { peer, permit: Arc::new(permit) })
    }
}

impl Connection {
    /// Makes this the most recently used connection of its address.
    pub fn record_use(&self) {
        self.requeue(false);
    }

    /// Exempts this connection from eviction. Call it for a seated player's socket.
    pub fn protect(&self) {
        self.requeue(true);
    }

    /// Resolves when the connection must close to make room for another from its address.
    pub async fn wait_for_eviction(&self) {
        self.permit.eviction.cancelled().await;
    }

    fn requeue(&self, is_protected: bool) {
        let permit = &self.permit;
        let ConnectionCounts { sequence, addresses } = &mut *permit.counts.lock();
        let Some(open) = addresses.get_mut(&permit.address) else { return };
        let Some(eviction) = open.evictable.remove(&permit.sequence.load(Relaxed)) else { return };
        if is_protected {
            open.protected_count += 1;
            permit.sequence.store(PROTECTED, Relaxed);
        } else {
            *sequence += 1;
            open.evictable.insert(*sequence, eviction);
            permit.sequence.store(*sequence, Relaxed);
        }
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let addresses = &mut self.counts.lock().addresses;
        let Some(open) = addresses.get_mut(&self.address) else { return };
        match *self.sequence.get_mut() {
            PROTECTED => open.protected_count -= 1,
            sequence => drop(open.evictable.remove(&sequence)),
        }
        if open.evictable.is_empty() && open.protected_count == 0 {
            addresses.remove(&self.address);
        }
    }
}
