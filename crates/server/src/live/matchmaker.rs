//! Quick match, which pairs the players who wait.
//!
//! Asking for a quick match opens a table like any other, so it survives a reload or a restart. The
//! host's node then moves them to the table of that board size that has waited longest. Both logs
//! record that in one transaction, so neither a crash nor another node can seat anyone twice.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use crowncap_protocol::{ApiError, Clock, legacy};
use parking_lot::Mutex;
use tokio::{
    sync::broadcast::{self, error::RecvError},
    time::{Instant, sleep, timeout},
};

use super::{
    lobby::get_priority,
    peers::{Peers, ROLL_CALL_TIMEOUT},
    registry::{RoomMessage, RoomRegistry},
    room::RoomContext,
};
use crate::{
    cluster::{Broadcast, WaitingTable},
    ids::{AccountId, TableId},
    table::Request,
};

/// The most accounts that are being paired at once.
const MAX_PAIRING_COUNT: usize = 512;
/// Time for the rooms to withdraw their listings, or for a failure to clear.
const COOLDOWN: Duration = Duration::from_millis(250);
/// How long a blocked pair is passed over before the database is asked again.
const BLOCK_CACHE_TTL: Duration = Duration::from_secs(60);
const ANSWER_QUEUE_CAPACITY: usize = 1_024;

pub struct Matchmaker {
    context: Arc<RoomContext>,
    registry: Arc<RoomRegistry>,
    peers: Arc<Peers>,
    /// The hosts who are being paired.
    pairing: Mutex<HashSet<AccountId>>,
    /// A host and a seeker with a block between them, and when that was read.
    blocked_pairs: Mutex<HashMap<[AccountId; 2], Instant>>,
    /// Tables whose hosts have answered a roll call on another node.
    remote_answers: broadcast::Sender<TableId>,
}

impl Matchmaker {
    pub fn new(context: Arc<RoomContext>, registry: Arc<RoomRegistry>, peers: Arc<Peers>) -> Self {
        let remote_answers = broadcast::Sender::new(ANSWER_QUEUE_CAPACITY);
        Self {
            context,
            registry,
            peers,
            pairing: Mutex::default(),
            blocked_pairs: Mutex::default(),
            remote_answers,
        }
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            self.context.lobby.changed.notified().await;
            while let Some([table, seeker]) = self.reserve_next_pair() {
                let matchmaker = self.clone();
                tokio::spawn(async move {
                    matchmaker.seat_seeker(&seeker, &table).await.ok();
                    sleep(COOLDOWN).await;
                    matchmaker.pairing.lock().retain(|&it| it != table.host && it != seeker.host);
                    matchmaker.context.lobby.remove_remote_table(table.id);
                });
            }
        }
    }

    /// The longest-waiting table that a quick match on this node can go to, and that quick match.
    fn reserve_next_pair(&self) -> Option<[WaitingTable; 2]> {
        let (queues, mut pairing) = (self.context.lobby.queues.lock(), self.pairing.lock());
        if pairing.len() >= MAX_PAIRING_COUNT {
            return None;
        }
        let mut blocked_pairs = self.blocked_pairs.lock();
        blocked_pairs.retain(|_, read_at| read_at.elapsed() < BLOCK_CACHE_TTL);
        let is_free = |table: &WaitingTable| !pairing.contains(&table.host);
        // A seeker has not seen the table, so cannot have agreed to house rules.
        let tables =
            queues.list_oldest(true, |it| is_free(it) && !it.settings.rules.has_house_rules());
        let pair = tables.into_iter().find_map(|table| {
            let mut seekers = queues.list_seekers(table.settings.rules.board().size());
            let seeker = seekers.find(|seeker| {
                is_free(seeker)
                    && can_seat(seeker, table)
                    && !blocked_pairs.contains_key(&[table.host, seeker.host])
            })?;
            Some([table.clone(), seeker.clone()])
        })?;
        pairing.extend(pair.iter().map(|table| table.host));
        Some(pair)
    }

    async fn seat_seeker(
        &self,
        seeker: &WaitingTable,
        table: &WaitingTable,
    ) -> Result<(), ApiError> {
        let pair = [table.host, seeker.host];
        if self.context.store.is_pair_blocked(pair).await? {
            self.blocked_pairs.lock().insert(pair, Instant::now());
            return Err(ApiError::Blocked);
        }
        if tokio::join!(self.check_host(seeker), self.check_host(table)) != (true, true) {
            return Err(ApiError::NoOpponent);
        }
        let RoomContext { store, writer, timeouts, .. } = &*self.context;
        let mut target = store.load_table(table.id, *timeouts).await?;
        let mut source = store.load_table(seeker.id, *timeouts).await?;
        let seat = Request::Match(seeker.host, table.settings.rules);
        let forward = Request::Forward(table.code, seeker.settings.rules);
        let result = writer.write([(&mut target, &seat), (&mut source, &forward)]).await;
        for room in [table.id, seeker.id].into_iter().filter_map(|id| self.registry.find_room(id)) {
            room.send(RoomMessage::Resync).await.ok();
        }
        Ok(result.map(drop)?)
    }

    /// Whether the table's host answers a roll call.
    async fn check_host(&self, table: &WaitingTable) -> bool {
        let is_local = self.context.lobby.queues.lock().is_local(table);
        let Some(cluster) = self.context.cluster.as_ref().filter(|_| !is_local) else {
            return self.peers.check_presence(table.host, table.id).await;
        };
        let mut answers = self.remote_answers.subscribe();
        cluster.broadcast(&Broadcast::RollCall(table.host, table.id));
        let answer = async {
            loop {
                match answers.recv().await {
                    Ok(id) if id == table.id => return true,
                    Ok(_) | Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return false,
                }
            }
        };
        timeout(ROLL_CALL_TIMEOUT + COOLDOWN, answer).await.unwrap_or(false)
    }

    /// Answers another node's roll call, if `host` is connected to this one.
    pub async fn handle_roll_call(self: Arc<Self>, host: AccountId, table: TableId) {
        if self.peers.check_presence(host, table).await
            && let Some(cluster) = &self.context.cluster
        {
            cluster.broadcast(&Broadcast::RollCallAnswered(table));
        }
    }

    pub fn handle_roll_call_answer(&self, table: TableId) {
        self.remote_answers.send(table).ok();
    }
}

fn can_seat(seeker: &WaitingTable, table: &WaitingTable) -> bool {
    seeker.host != table.host
        && !table.excluded_guests.contains(&seeker.host)
        && (!seeker.is_host_legacy || legacy::can_read(table.code, table.settings))
        // A seeker has not seen the table, and expects a game of ordinary length.
        && table.settings.clock.is_some_and(Clock::is_preset)
        // Of two seekers the later goes to the earlier, so that their nodes do not both act.
        && (!table.is_quick || get_priority(table) < get_priority(seeker))
}
