//! The rooms that are loaded on this node, and the channels that reach them.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use crowncap_protocol::{ApiError, Banter};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::{peers::Peer, writer::WriteError};
use crate::{
    cluster::{Cluster, NodeId, TableMessage},
    ids::TableId,
    table::{Request, Time},
};

const MAILBOX_CAPACITY: usize = 16;

type Reply = oneshot::Sender<Result<(), WriteError>>;

pub enum RoomMessage {
    Request(Request, Reply),
    /// A request from a socket, which is sent any error.
    Command(Arc<Peer>, Request),
    Connect(Arc<Peer>),
    /// With the time at which the client was last heard.
    Disconnect(Arc<Peer>, Time),
    /// Asks for the whole table.
    Sync(Arc<Peer>),
    Banter(Arc<Peer>, Banter),
    ComputerFinished,
    /// The stored deadline is due: apply any timeout, or store a later one.
    CheckDeadline(Reply),
    Remote(NodeId, TableMessage),
    /// The log may have entries that the room has not applied.
    Resync,
}

/// A room stays loaded while anything else holds a handle to it.
#[derive(Clone)]
pub struct RoomHandle(Arc<RoomShared>);

struct RoomShared {
    id: TableId,
    /// Boxed, since a channel allocates 32 slots at a time however few it holds.
    sender: mpsc::Sender<Box<RoomMessage>>,
    /// The entries that the room has applied, or 0 while its log cannot grow or is being read.
    entry_count: AtomicU32,
}

impl RoomHandle {
    pub fn get_table_id(&self) -> TableId {
        self.0.id
    }

    pub(super) fn get_entry_count(&self) -> u32 {
        self.0.entry_count.load(Relaxed)
    }

    pub(super) fn set_entry_count(&self, entry_count: u32) {
        self.0.entry_count.store(entry_count, Relaxed);
    }

    pub async fn send(&self, message: RoomMessage) -> Result<(), ApiError> {
        self.0.sender.send(message.into()).await.map_err(|_| ApiError::Busy)
    }

    /// Drops `message` if the room's mailbox is full.
    pub(super) fn try_send(&self, message: RoomMessage) {
        self.0.sender.try_send(message.into()).ok();
    }

    /// Returns once the outcome is stored and has been sent to the room's sockets.
    pub(super) async fn request(&self, request: Request) -> Result<(), WriteError> {
        self.call(|reply| RoomMessage::Request(request, reply)).await
    }

    pub(super) async fn call(
        &self,
        to_message: impl FnOnce(Reply) -> RoomMessage,
    ) -> Result<(), WriteError> {
        let (reply, result) = oneshot::channel();
        self.send(to_message(reply)).await?;
        result.await.map_err(|_| ApiError::Busy)?
    }
}

pub struct RoomRegistry {
    rooms: Mutex<HashMap<TableId, RoomHandle>>,
    cluster: Option<Arc<Cluster>>,
}

impl RoomRegistry {
    pub fn new(cluster: Option<Arc<Cluster>>) -> Self {
        Self { rooms: Mutex::default(), cluster }
    }

    pub fn count_rooms(&self) -> usize {
        self.rooms.lock().len()
    }

    pub(super) fn find_room(&self, id: TableId) -> Option<RoomHandle> {
        self.rooms.lock().get(&id).cloned()
    }

    pub(super) fn list_rooms(&self) -> Vec<RoomHandle> {
        self.rooms.lock().values().cloned().collect()
    }

    /// If the room is new, also returns its mailbox, for which the caller must start a task.
    pub(super) fn register(self: &Arc<Self>, id: TableId) -> (RoomHandle, Option<Mailbox>) {
        match self.rooms.lock().entry(id) {
            Entry::Occupied(entry) => (entry.get().clone(), None),
            Entry::Vacant(entry) => {
                let (sender, receiver) = mpsc::channel(MAILBOX_CAPACITY);
                let handle = RoomHandle(Arc::new(RoomShared { id, sender, entry_count: 0.into() }));
                self.cluster.iter().for_each(|cluster| cluster.subscribe(id));
                let mailbox = Mailbox { handle: handle.clone(), receiver, registry: self.clone() };
                (entry.insert(handle).clone(), Some(mailbox))
            }
        }
    }
}

/// The receiving end of a room. Dropping it unregisters the room, even after a panic.
pub struct Mailbox {
    pub handle: RoomHandle,
    pub receiver: mpsc::Receiver<Box<RoomMessage>>,
    registry: Arc<RoomRegistry>,
}

impl Mailbox {
    /// Unregisters the room unless a message is waiting or could still be sent to it.
    pub fn try_unregister(&self) -> bool {
        let mut rooms = self.registry.rooms.lock();
        // One reference is the registry's, and one is this mailbox's.
        let is_unused = Arc::strong_count(&self.handle.0) == 2 && self.receiver.is_empty();
        if is_unused {
            self.unregister(&mut rooms);
        }
        is_unused
    }

    fn unregister(&self, rooms: &mut HashMap<TableId, RoomHandle>) {
        let id = self.handle.0.id;
        if rooms.get(&id).is_some_and(|room| Arc::ptr_eq(&room.0, &self.handle.0)) {
            rooms.remove(&id);
            self.registry.cluster.iter().for_each(|cluster| cluster.unsubscribe(id));
        }
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.unregister(&mut self.registry.rooms.lock());
        self.receiver.close();
        while let Ok(message) = self.receiver.try_recv() {
            if let RoomMessage::Connect(peer) = *message {
                peer.close(ApiError::Busy);
            }
        }
    }
}
