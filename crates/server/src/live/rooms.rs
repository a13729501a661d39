//! The service through which everything reaches a table.

mod pairing;

use std::sync::{Arc, atomic::Ordering::Relaxed};

use crowncap_protocol::{ApiError, Code, Command, GameSettings, Kind, NewTable, Play, SlowMove};
use crowncap_rules::RuleSet;
use futures_util::future::join_all;
use tokio_util::task::TaskTracker;

pub use self::pairing::PairedTable;
use super::{
    peers::Peers,
    registry::{RoomHandle, RoomMessage, RoomRegistry},
    room::{RoomContext, run_room},
    writer::WriteError,
};
use crate::{
    cluster::{NodeId, TableMessage},
    ids::{AccountId, TableId, new_id, random_bytes},
    limits::{Address, Limits},
    store::StoreError,
    table::{Opening, Request, Table},
};

/// After this many collisions a table gets a six-letter code, if its host's client can read one.
const SHORT_CODE_ATTEMPTS: usize = 3;
/// Attempts to open or join a table, each of which may lose a code or close a finished table.
const MAX_ATTEMPTS: usize = 32;

pub struct Rooms {
    context: Arc<RoomContext>,
    registry: Arc<RoomRegistry>,
    limits: Arc<Limits>,
    peers: Arc<Peers>,
    tasks: TaskTracker,
}

impl Rooms {
    pub const fn new(
        context: Arc<RoomContext>,
        registry: Arc<RoomRegistry>,
        limits: Arc<Limits>,
        peers: Arc<Peers>,
        tasks: TaskTracker,
    ) -> Self {
        Self { context, registry, limits, peers, tasks }
    }

    pub fn count_loaded(&self) -> usize {
        self.registry.count_rooms()
    }

    /// The table's room, which starts to load if it is not running.
    pub fn get_room(&self, id: TableId) -> RoomHandle {
        let (handle, mailbox) = self.registry.register(id);
        if let Some(mailbox) = mailbox {
            self.tasks.spawn(run_room(self.context.clone(), mailbox));
        }
        handle
    }

    /// The room for a `code` that may be a guess, and whether `account` is seated there.
    pub async fn find_room(
        &self,
        code: Code,
        account: AccountId,
        address: Address,
    ) -> Result<(RoomHandle, bool), ApiError> {
        let table = self.context.store.find_table(code, account).await?;
        // Whether the code exists is revealed only to a caller who holds a token.
        if !matches!(table, Some((_, true))) {
            let lookup = self.limits.reserve_code_lookup(account, address).await?;
            if table.is_some() {
                lookup.refund().await;
            }
        }
        table.map(|(id, is_seated)| (self.get_room(id), is_seated)).ok_or(ApiError::NoTable)
    }

    /// Rejects a client that has no seat yet, if this node is overloaded.
    pub fn check_capacity(&self) -> Result<(), ApiError> {
        if self.context.is_overloaded() { Err(ApiError::Busy) } else { Ok(()) }
    }

    /// Returns the code of a new table, or of `host`'s empty one of that kind.
    pub async fn open_table(
        &self,
        host: AccountId,
        NewTable { kind, terms }: NewTable,
        is_legacy: bool,
    ) -> Result<Code, ApiError> {
        self.check_capacity()?;
        self.limits.new_tables.acquire(host).await?;
        let terms = terms.map(|it| if kind == Kind::Quick { get_quick_settings(it) } else { it });
        let settings = terms.unwrap_or(GameSettings::default_for(kind)).into();
        let manual_start = kind == Kind::Open && terms.is_none();
        let mut collision_count = 0;
        for _ in 0..MAX_ATTEMPTS {
            let code = generate_code(is_legacy || collision_count < SHORT_CODE_ATTEMPTS);
            let opening = Opening { manual_start, ..Opening::new(code, kind, host, settings) };
            let mut table = Table::new(TableId(new_id()), opening, self.context.timeouts);
            match self.context.writer.write([(&mut table, &Request::Open(opening))]).await {
                Ok(_) => return Ok(code),
                Err(WriteError::Conflict) => collision_count += 1,
                Err(WriteError::MustLeave(id)) => self.leave_finished_table(id, host).await,
                Err(WriteError::AlreadyOpen(id, code)) => {
                    let Some(terms) = terms else { return Ok(code) };
                    let request = Request::Command(host, Command::SetTerms(terms));
                    match self.get_room(id).request(request).await.map_err(ApiError::from) {
                        // It has just been matched, or has expired.
                        Err(ApiError::TableClosed | ApiError::TableExpired) => {}
                        Ok(()) | Err(ApiError::TableStarted) => return Ok(code),
                        Err(error) => return Err(error),
                    }
                }
                Err(WriteError::Rejected(error)) => return Err(error),
            }
        }
        Err(ApiError::Busy)
    }

    /// Seats `account` at the table of `room`. `seen` is what its client has shown the player.
    pub async fn join_table(
        &self,
        room: &RoomHandle,
        account: AccountId,
        seen: Option<GameSettings>,
        is_legacy: bool,
    ) -> Result<(), ApiError> {
        if self.context.store.is_blocked_at_table(room.get_table_id(), account).await? {
            return Err(ApiError::Blocked);
        }
        for _ in 0..MAX_ATTEMPTS {
            match room.request(Request::Join { account, seen, is_legacy }).await {
                Err(WriteError::MustLeave(id)) => self.leave_finished_table(id, account).await,
                result => return Ok(result?),
            }
        }
        Err(ApiError::TooManyTables)
    }

    /// Succeeds too if `account` has no seat there.
    pub async fn leave_table(&self, room: &RoomHandle, account: AccountId) -> Result<(), ApiError> {
        ignore_not_seated(room.request(Request::Command(account, Command::Leave)).await)
    }

    /// Plays `account`'s move without a socket. Sending it twice is harmless.
    pub async fn play_move(
        &self,
        room: &RoomHandle,
        account: AccountId,
        SlowMove { game, ply, route }: SlowMove,
    ) -> Result<(), ApiError> {
        // `think_ms` is clamped to the time that has passed, so no lag is allowed for.
        let command = Command::Game(game, Play::Move { ply, route, think_ms: u64::MAX });
        Ok(room.request(Request::Command(account, command)).await?)
    }

    /// A failure leaves the table open, which the caller's next attempt finds.
    async fn leave_finished_table(&self, id: TableId, account: AccountId) {
        self.leave_table(&self.get_room(id), account).await.ok();
    }

    /// Resigns `account`'s games and leaves its tables, so that no opponent is left waiting.
    pub async fn quit_tables(&self, account: AccountId) -> Result<(), ApiError> {
        for (id, _) in self.context.store.list_own_tables(account, self.context.clock.now()).await?
        {
            ignore_not_seated(self.get_room(id).request(Request::Quit(account)).await)?;
        }
        Ok(())
    }

    /// Gives `to` every seat of `from` at an open table.
    pub async fn transfer_seats(&self, from: AccountId, to: AccountId) -> Result<(), ApiError> {
        for (id, _) in self.context.store.list_own_tables(from, self.context.clock.now()).await? {
            ignore_not_seated(self.get_room(id).request(Request::Transfer { from, to }).await)?;
        }
        Ok(())
    }

    /// The scheduler: wakes one batch of tables whose stored deadline is due, and returns their
    /// number. A table that fails is due again after its lease.
    pub async fn wake_due_tables(&self) -> Result<usize, StoreError> {
        let due = self.context.store.claim_due_tables(self.context.clock.now()).await?;
        let rooms: Vec<_> = due.into_iter().map(|id| self.get_room(id)).collect();
        let checks: Vec<_> = rooms.iter().map(|it| it.call(RoomMessage::CheckDeadline)).collect();
        Ok(join_all(checks).await.len())
    }

    /// Tells each room whose log has grown without a message from Redis.
    pub async fn find_missed_entries(&self) -> Result<(), StoreError> {
        let rooms = self.registry.list_rooms().into_iter();
        let known = rooms.map(|room| (room.get_table_id(), room.get_entry_count()));
        let known: Vec<_> = known.filter(|&(_, entry_count)| entry_count > 0).collect();
        let longer = self.context.store.find_longer_logs(&known).await?;
        for (id, entry_count) in known.into_iter().filter(|(id, _)| longer.contains(id)) {
            let room = self.registry.find_room(id).filter(|it| it.get_entry_count() == entry_count);
            room.iter().for_each(|room| room.try_send(RoomMessage::Resync));
        }
        Ok(())
    }

    /// A room that is too busy for `message` misses it, as if Redis had lost it.
    pub fn deliver_message(&self, node: NodeId, table: TableId, message: TableMessage) {
        if let Some(room) = self.registry.find_room(table) {
            room.try_send(RoomMessage::Remote(node, message));
        }
    }

    /// Tells the clients if the service clock has stopped or resumed since the last call.
    pub fn announce_pause(&self) {
        let is_paused = self.context.clock.is_paused();
        if self.context.is_pause_announced.swap(is_paused, Relaxed) != is_paused {
            self.peers.announce_pause(is_paused);
        }
    }
}

/// A quick match chooses only the board size.
fn get_quick_settings(requested: GameSettings) -> GameSettings {
    let default = GameSettings::default_for(Kind::Quick);
    let is_default_size = requested.rules.board().size() == default.rules.board().size();
    if is_default_size { default } else { GameSettings { rules: RuleSet::STREET, ..default } }
}

fn generate_code(is_short: bool) -> Code {
    let generate = if is_short { Code::generate_short } else { Code::generate_long };
    loop {
        if let Some(code) = generate(u32::from_le_bytes(random_bytes())) {
            return code;
        }
    }
}

fn ignore_not_seated(result: Result<(), WriteError>) -> Result<(), ApiError> {
    match result.map_err(ApiError::from) {
        Err(ApiError::NotSeated) => Ok(()),
        result => result,
    }
}
