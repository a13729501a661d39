//! One WebSocket, for one table or for the lobby.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::{
        Query, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::Uri,
    response::Response,
};
use crowncap_protocol::{
    ApiError, ClientMessage, Code, Command, LOBBY_BEAT_MS, MAX_MESSAGE_BYTES, ServerMessage,
    TABLE_BEAT_MS,
};
use serde::Deserialize;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

use super::{
    Shared,
    caller::{Caller, is_outdated},
};
use crate::{
    app::App,
    ids::{AccountId, new_id},
    limits::{Connection, SocketRateLimit},
    live::{Frame, Peer, RoomHandle, RoomMessage},
    store::Identity,
    table::{Request, Time},
};

/// A client that has been silent for three heartbeats and this long besides has gone.
const SILENCE_MARGIN: Duration = Duration::from_secs(10);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Lobby updates are a second apart for every this many tables in it, so that a busy lobby costs
/// little data and stands still long enough to be tapped.
const LISTINGS_PER_SECOND: usize = 5;

#[derive(Deserialize)]
pub struct SocketParameters {
    table: Option<String>,
    /// An invitation token. The socket is a spectator's, whoever is signed in.
    watch: Option<String>,
}

/// A page cannot read why a handshake failed, so the socket is opened even to send an error.
pub async fn upgrade(
    State(app): Shared,
    (caller, uri): (Caller, Uri),
    Query(parameters): Query<SocketParameters>,
    request: WebSocketUpgrade,
) -> Response {
    // Each frame is flushed before the next is taken, so the write buffer needs no limit.
    let request = request
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    let task_token = app.tasks.token();
    request.on_upgrade(move |mut socket| async move {
        let connection = caller.connection.clone();
        let close_reason = match Box::pin(start_session(&app, caller, uri, parameters)).await {
            Ok(mut session) => session.run(&mut socket, &connection).await,
            Err(error) => Some(error),
        };
        Box::pin(timeout(CLOSE_TIMEOUT, close_socket(&mut socket, close_reason))).await.ok();
        drop((connection, task_token));
    })
}

async fn close_socket(socket: &mut WebSocket, reason: Option<ApiError>) -> Result<(), axum::Error> {
    if let Some(error) = reason {
        socket.send(Message::Text(Frame::from(ServerMessage::Refused(error)).text)).await?;
    }
    socket.send(Message::Close(None)).await?;
    // Closing with unread input would reset the connection, and the client would lose `reason`.
    while socket.recv().await.transpose()?.is_some() {}
    Ok(())
}

async fn start_session(
    app: &Arc<App>,
    caller: Caller,
    uri: Uri,
    parameters: SocketParameters,
) -> Result<Session, ApiError> {
    if is_outdated(&uri) {
        return Err(ApiError::Outdated);
    }
    let (address, is_spectator) = (caller.client.address, parameters.watch.is_some());
    let identity =
        if is_spectator { create_spectator_identity() } else { caller.authenticate(app).await? };
    let room = match (parameters.watch, parameters.table) {
        (Some(token), _) => Some(app.invitations.find_room(token.parse()?, address).await?),
        (None, Some(code)) => {
            let code: Code = code.parse()?;
            Some(app.invitations.find_room_by_code(code, &identity, address).await?.0)
        }
        (None, None) => app.rooms.check_capacity().map(|()| None)?,
    };
    let receives_listings = room.is_none() && !identity.is_anonymous();
    let table = room.as_ref().map(RoomHandle::get_table_id);
    let (peer, frames) = Peer::new(identity, table, caller.is_legacy, &app.shutdown);
    app.peers.add(peer.clone());
    let heartbeat_ms = if room.is_some() { TABLE_BEAT_MS } else { LOBBY_BEAT_MS };
    let session = Session {
        app: app.clone(),
        heartbeat_interval: Duration::from_millis(heartbeat_ms),
        rate_limit: SocketRateLimit::default(),
        receives_listings,
        is_spectator,
        revision: 0,
        heard_at: (Instant::now(), app.clock.now()),
        peer,
        frames,
        room,
    };
    // A revocation since the first check would not have found this socket to close.
    if !is_spectator {
        app.store
            .find_session(session.peer.token_hash.clone())
            .await?
            .ok_or(ApiError::SignedOut)?;
    }
    if let Some(room) = &session.room {
        room.send(RoomMessage::Connect(session.peer.clone())).await?;
    }
    Ok(session)
}

/// An identity for one socket. No account has a negative id, so it can hold no seat.
fn create_spectator_identity() -> Identity {
    Identity { account: AccountId(-new_id()), name: String::new(), token_hash: String::new() }
}

struct Session {
    app: Arc<App>,
    peer: Arc<Peer>,
    frames: mpsc::Receiver<Box<Frame>>,
    room: Option<RoomHandle>,
    /// False on a table's socket. An anonymous account's lobby socket carries only news.
    receives_listings: bool,
    /// It has no account, and so no limit but the socket's own: its messages must cause no I/O.
    is_spectator: bool,
    rate_limit: SocketRateLimit,
    heartbeat_interval: Duration,
    /// The table's revision as last sent.
    revision: u32,
    /// On the monotonic clock, for silence, and on the service clock, since an outage is no absence.
    heard_at: (Instant, Time),
}

impl Session {
    /// Returns the error to send before closing.
    async fn run(&mut self, socket: &mut WebSocket, connection: &Connection) -> Option<ApiError> {
        let (app, peer) = (self.app.clone(), self.peer.clone());
        let mut lobby = app.lobby.subscribe();
        lobby.mark_changed();
        let mut lobby_due_at = Instant::now();
        // These outlive each iteration, so that a message registers no timer and no waker.
        let mut heartbeat = pin!(sleep_until(Instant::now() + self.heartbeat_interval));
        let mut closing = pin!(peer.closing.cancelled());
        let mut eviction = pin!(connection.wait_for_eviction());
        let mut is_protected = false;
        let absent_since = loop {
            let lobby_change = async {
                sleep_until(lobby_due_at).await;
                lobby.changed().await
            };
            let frame = tokio::select! {
                biased;
                () = &mut closing => break app.clock.now(),
                () = &mut eviction, if !is_protected => break app.clock.now(),
                Some(frame) = self.frames.recv() => *frame,
                _ = lobby_change, if self.receives_listings => {
                    let listings = app.lobby.list_tables(app.clock.now(), peer.is_legacy);
                    let seconds = listings.len().div_ceil(LISTINGS_PER_SECOND).max(1);
                    lobby_due_at = Instant::now() + Duration::from_secs(seconds as u64);
                    ServerMessage::Lobby(listings).into()
                }
                message = socket.recv() => match self.handle_frame(message).await {
                    Some(reply) => reply.into(),
                    None => continue,
                },
                () = &mut heartbeat => ServerMessage::Beat(self.revision).into(),
            };
            self.revision = frame.revision.unwrap_or(self.revision);
            if frame.grants_seat && !std::mem::replace(&mut is_protected, true) {
                connection.protect();
            }
            let is_silent =
                self.heard_at.0.elapsed() > 3 * self.heartbeat_interval + SILENCE_MARGIN;
            if is_silent || !send_frame(socket, frame).await {
                break self.heard_at.1;
            }
            heartbeat.as_mut().reset(Instant::now() + self.heartbeat_interval);
        };
        if let Some(room) = &self.room {
            room.send(RoomMessage::Disconnect(peer.clone(), absent_since)).await.ok();
        }
        peer.close_reason.get().copied()
    }

    /// Returns the reply, if there is one for this client alone.
    async fn handle_frame(
        &mut self,
        frame: Option<Result<Message, axum::Error>>,
    ) -> Option<ServerMessage> {
        let message = match frame {
            Some(Ok(_)) if !self.rate_limit.try_acquire() => {
                self.peer.close(ApiError::SlowDown);
                return None;
            }
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).ok(),
            Some(Ok(Message::Binary(_))) => None,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Some(ClientMessage::Here),
            Some(Ok(Message::Close(_))) | None => {
                self.peer.closing.cancel();
                return None;
            }
            // After any other error the connection is broken, and nobody reads the reason.
            Some(Err(_)) => {
                self.peer.close(ApiError::TooLong);
                return None;
            }
        };
        self.heard_at = (Instant::now(), self.app.clock.now());
        self.peer.activity.notify_waiters();
        let result = match message {
            Some(ClientMessage::Ping) => return Some(ServerMessage::Beat(self.revision)),
            Some(message) => self.handle_message(message).await,
            None => Err(ApiError::Malformed),
        };
        result.err().map(ServerMessage::Refused)
    }

    async fn handle_message(&mut self, message: ClientMessage) -> Result<(), ApiError> {
        let (room, peer) = (self.room.as_ref().ok_or(ApiError::NotSeated), self.peer.clone());
        let (room, message) = match message {
            ClientMessage::Here | ClientMessage::Ping => return Ok(()),
            ClientMessage::Seen(_) if self.is_spectator => return Ok(()),
            ClientMessage::ListTurns if self.is_spectator => {
                peer.send(ServerMessage::Turns(Vec::new()));
                return Ok(());
            }
            ClientMessage::Say(_) if self.is_spectator => return Err(ApiError::NotSeated),
            ClientMessage::ListTurns => {
                let turns = Box::pin(self.app.store.list_turns(peer.account)).await?;
                peer.send(ServerMessage::Turns(turns));
                return Ok(());
            }
            ClientMessage::Seen(code) => {
                return Ok(Box::pin(self.app.store.cancel_notices(peer.account, code)).await?);
            }
            ClientMessage::Sync => (room?, RoomMessage::Sync(peer)),
            ClientMessage::Say(line) => {
                Box::pin(self.app.limits.banter.acquire(peer.account)).await?;
                (room?, RoomMessage::Banter(peer, line))
            }
            ClientMessage::Do(Command::AddComputer(_)) if self.app.computers.is_saturated() => {
                return Err(ApiError::Busy);
            }
            ClientMessage::Do(command) => {
                let request = Request::Command(peer.account, command);
                (room?, RoomMessage::Command(peer, request))
            }
        };
        room.send(message).await
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.app.peers.remove(&self.peer);
    }
}

/// Returns whether `frame` was written in time.
async fn send_frame(socket: &mut WebSocket, frame: Frame) -> bool {
    matches!(timeout(SEND_TIMEOUT, socket.send(Message::Text(frame.text))).await, Ok(Ok(())))
}
