//! The task that runs one table. It handles requests in order, stores their events, and only then
//! tells the sockets. Each node with a socket at the table has a room for it, and none is a leader.

mod changes;
mod remote;
mod updates;

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use crowncap_protocol::{ApiError, Kind, Phase, Role, ServerMessage, TableView};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    computers::Computers,
    lobby::Lobby,
    peers::Peer,
    presence::Presence,
    registry::{Mailbox, RoomMessage},
    writer::{TableWriter, WriteError},
};
use crate::{
    cluster::{Cluster, PRESENCE_INTERVAL, TableMessage, WaitingTable},
    ids::AccountId,
    limits::ConnectionLimits,
    service_clock::ServiceClock,
    store::Store,
    table::{Table, Timeouts},
};

/// The longest that a room outlives its last socket. It keeps the count of an opponent's absence
/// across a reconnection.
const MAX_LINGER: Duration = Duration::from_secs(120);
/// The delay before the database is tried again.
const RETRY_DELAY: Duration = Duration::from_secs(1);
/// The least time between timers, since a deadline gets no nearer while the clock is paused.
const MIN_TIMER_INTERVAL: Duration = Duration::from_millis(50);
const MAX_SOCKETS: usize = 500;

/// What all rooms on a node share.
pub struct RoomContext {
    pub store: Arc<Store>,
    pub clock: Arc<ServiceClock>,
    pub cluster: Option<Arc<Cluster>>,
    pub writer: TableWriter,
    pub lobby: Arc<Lobby>,
    pub computers: Arc<Computers>,
    pub connections: Arc<ConnectionLimits>,
    pub timeouts: Timeouts,
    /// Whether clients were last told that the service clock is paused.
    pub is_pause_announced: AtomicBool,
    pub shutdown: CancellationToken,
}

impl RoomContext {
    /// Whether more clients would harm the games under way on this node.
    pub fn is_overloaded(&self) -> bool {
        self.connections.is_crowded() || self.store.is_overloaded()
    }
}

/// A search by the computer player. Dropping `cancellation` stops it.
struct ComputerJob {
    /// The game's number and ply.
    turn: Option<(u32, usize)>,
    cancellation: Option<DropGuard>,
}

struct Room {
    context: Arc<RoomContext>,
    table: Table,
    mailbox: Mailbox,
    presence: Presence,
    revision: u32,
    /// A watcher's view as the sockets have it.
    sent_view: Option<Box<TableView>>,
    /// Who is in each seat, and their name unless the account has been deleted.
    names: [Option<(AccountId, Option<String>)>; 2],
    listing: Option<Box<WaitingTable>>,
    /// The log may be ahead of the table, or the table ahead of the sockets.
    needs_resync: bool,
    computer_job: Option<ComputerJob>,
    /// The computer's move is left to another node until then.
    computer_takeover_at: Option<Instant>,
    /// When the room may unload, if it has no sockets.
    unload_at: Instant,
    /// The players that other nodes were last told are connected here, and when to repeat that.
    published_players: Vec<AccountId>,
    publish_presence_at: Instant,
}

/// Loads the table of `mailbox` and runs it until it is unused.
pub async fn run_room(context: Arc<RoomContext>, mailbox: Mailbox) {
    let loading = context.store.load_table(mailbox.handle.get_table_id(), context.timeouts);
    let Ok(table) = Box::pin(loading).await.map_err(ApiError::from) else { return };
    let mut room = Room {
        context,
        table,
        mailbox,
        presence: Presence::default(),
        revision: 0,
        sent_view: None,
        names: [None, None],
        listing: None,
        needs_resync: false,
        computer_job: None,
        computer_takeover_at: None,
        unload_at: Instant::now(),
        published_players: Vec::new(),
        publish_presence_at: Instant::now() + PRESENCE_INTERVAL,
    };
    room.run().await;
}

impl Room {
    async fn run(&mut self) {
        let mut shutdown = pin!(self.context.shutdown.child_token().cancelled_owned());
        self.publish_message(&TableMessage::PresenceQuery);
        self.defer_computer();
        self.update_presence(self.context.clock.now());
        let mut not_before = Instant::now();
        let mut timer = pin!(sleep_until(self.get_next_timer()));
        loop {
            self.update_services();
            // An early timer is harmless, and most moves only make the right time later.
            let wake_at = self.get_next_timer().max(not_before);
            if wake_at < timer.deadline() || timer.is_elapsed() {
                timer.as_mut().reset(wake_at);
            }
            tokio::select! {
                Some(message) = self.mailbox.receiver.recv() => self.handle_message(*message).await,
                () = &mut timer => {
                    let is_settled = Box::pin(self.handle_timer()).await.is_ok();
                    not_before =
                        Instant::now() + if is_settled { MIN_TIMER_INTERVAL } else { RETRY_DELAY };
                    let is_due = self.get_unload_time().is_some_and(|at| at <= Instant::now());
                    if is_due && self.mailbox.try_unregister() {
                        break;
                    }
                }
                () = &mut shutdown => break,
            }
        }
    }

    fn get_unload_time(&self) -> Option<Instant> {
        let is_idle = self.presence.subscribers.is_empty() && !self.table.must_stay_loaded();
        let is_closed = self.table.get_phase() == Phase::Closed;
        is_idle.then(|| if is_closed { Instant::now() } else { self.unload_at })
    }

    fn postpone_unloading(&mut self) {
        let linger = MAX_LINGER.min(Duration::from_millis(self.context.timeouts.absence));
        self.unload_at = Instant::now() + linger;
    }

    fn get_next_timer(&self) -> Instant {
        let times = [
            self.table.get_deadline().map(|it| self.context.clock.get_earliest_instant(it)),
            self.context.cluster.as_ref().map(|_| self.publish_presence_at),
            self.computer_takeover_at,
            self.needs_resync.then(Instant::now),
            self.get_unload_time(),
        ];
        times.into_iter().flatten().min().unwrap_or_else(|| Instant::now() + MAX_LINGER)
    }

    async fn handle_timer(&mut self) -> Result<(), WriteError> {
        self.computer_takeover_at.take_if(|at| *at <= Instant::now());
        self.repeat_presence().await;
        if self.needs_resync {
            self.resync().await?;
        }
        self.write_request(None).await
    }

    /// Rare branches are boxed, which keeps the futures of thousands of rooms small.
    async fn handle_message(&mut self, message: RoomMessage) {
        match message {
            RoomMessage::Request(request, reply) => {
                let result = Box::pin(self.handle_request(&request)).await;
                self.postpone_unloading();
                self.update_services();
                reply.send(result).ok();
            }
            RoomMessage::Command(peer, request) => {
                if let Err(error) = self.handle_request(&request).await {
                    peer.send(ServerMessage::Refused(error.into()));
                }
            }
            RoomMessage::Connect(peer) => {
                if let Err(error) = Box::pin(self.connect(&peer)).await {
                    peer.close(error);
                }
            }
            RoomMessage::Disconnect(peer, heard_at) => {
                self.presence.remove_peer(&peer);
                self.postpone_unloading();
                Box::pin(self.publish_presence_change(heard_at)).await;
            }
            RoomMessage::Sync(peer) => {
                self.presence.remove_snapshot(&peer);
                Box::pin(self.publish_view()).await;
            }
            RoomMessage::Banter(peer, line) => match self.table.get_role(peer.account) {
                Some(role) => {
                    self.presence.broadcast(ServerMessage::Said(role, line));
                    self.publish_message(&TableMessage::Banter(role, line));
                }
                None => peer.send(ServerMessage::Refused(ApiError::NotSeated)),
            },
            RoomMessage::ComputerFinished => self.computer_job = None,
            RoomMessage::CheckDeadline(reply) => {
                reply.send(Box::pin(self.check_deadline()).await).ok();
            }
            RoomMessage::Remote(node, message) => {
                Box::pin(self.handle_remote_message(node, message)).await;
            }
            RoomMessage::Resync => _ = Box::pin(self.resync()).await,
        }
    }

    async fn connect(&mut self, peer: &Arc<Peer>) -> Result<(), ApiError> {
        // The client may have seen more of the game on another node.
        if self.may_be_behind() {
            self.resync().await?;
        }
        if self.table.get_role(peer.account).is_none() {
            if self.presence.subscribers.len() >= MAX_SOCKETS || self.context.is_overloaded() {
                return Err(ApiError::Busy);
            }
        } else if self.table.get_phase() == Phase::Playing {
            self.context.clock.count_reconnection();
        }
        // Deleting an account closes its tables, so only there can a cached name be outdated.
        if self.table.get_phase() == Phase::Closed {
            self.names = [None, None];
        }
        self.load_names().await?;
        self.presence.add_peer(peer.clone());
        self.update_presence(self.context.clock.now());
        self.publish_view().await;
        Ok(())
    }

    /// Brings the handle, the lobby and the computer player up to date with the table.
    fn update_services(&mut self) {
        self.update_reliability();
        let is_open = self.table.get_phase() != Phase::Closed;
        self.mailbox.handle.set_entry_count(if is_open { self.table.entry_count } else { 0 });
        let listing = self.to_listing();
        if listing != self.listing {
            let previous = std::mem::replace(&mut self.listing, listing);
            self.context.lobby.replace_table(previous.as_deref(), self.listing.as_deref());
        }
        if self.table.has_computer() {
            self.update_computer_job();
        }
    }

    fn to_listing(&self) -> Option<Box<WaitingTable>> {
        let table = &self.table;
        let is_public = table.kind != Kind::Private && table.is_vacant();
        let host = table.get_account(Role::Host).filter(|_| is_public)?;
        Some(Box::new(WaitingTable {
            id: table.id,
            code: table.code,
            is_quick: table.kind == Kind::Quick,
            settings: table.settings.into(),
            since: table.waiting_since,
            host,
            host_name: self.get_name(host)?,
            is_host_legacy: self.presence.list_local_peers(host).last()?.is_legacy,
            excluded_guests: table.get_excluded_guests(),
        }))
    }

    fn update_computer_job(&mut self) {
        let turn = self.table.get_running_game().map(|it| (it.number, it.game.history().len()));
        if let Some(job) = &mut self.computer_job {
            job.cancellation.take_if(|_| job.turn != turn);
        } else if self.computer_takeover_at.is_none()
            && let Some(task) = self.table.get_computer_task()
        {
            let cancellation = CancellationToken::new();
            let (computers, room) = (self.context.computers.clone(), self.mailbox.handle.clone());
            tokio::spawn(computers.play_turn(task, room, cancellation.clone()));
            self.computer_job =
                Some(ComputerJob { turn, cancellation: Some(cancellation.drop_guard()) });
        }
    }

    fn is_paused(&self) -> bool {
        self.context.is_pause_announced.load(Relaxed)
    }
}

/// Also runs after a panic, so that clients reconnect to a room that is loaded from the log.
impl Drop for Room {
    fn drop(&mut self) {
        self.presence.subscribers.iter().for_each(|it| it.peer.closing.cancel());
        if let Some(listing) = &self.listing {
            self.context.lobby.replace_table(Some(listing), None);
        }
    }
}
