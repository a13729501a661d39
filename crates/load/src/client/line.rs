//! The sockets of one page. The browser's own [`Link`] says when to dial, probe and hang up, so an
//! outage is followed by the same rush as real pages would make.

use std::{
    pin::Pin,
    task::{Context, Poll},
};

use crowncap_protocol::{
    ClientMessage, Code, ServerMessage, TABLE_BEAT_MS,
    client::{Link, SocketId, Step},
};
use futures_util::{FutureExt, SinkExt, StreamExt, future::BoxFuture};
use tokio::time::{Sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use super::{
    error::ClientError,
    user::{Socket, User, read},
};
use crate::watch::{instant, now};

const TICK_MS: u64 = 250;
/// A browser has no more connections than this to one server.
const MAX_PROBES: usize = 6;

enum Wire {
    Dialling(BoxFuture<'static, Result<Socket, ClientError>>),
    Open { socket: Box<Socket>, unflushed: bool },
}

impl Wire {
    /// After an error the wire is finished.
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<ServerMessage, ClientError>> {
        loop {
            match self {
                Self::Dialling(dial) => {
                    let socket = Box::new(std::task::ready!(dial.poll_unpin(cx))?);
                    *self = Self::Open { socket, unflushed: false };
                }
                Self::Open { socket, unflushed } => {
                    *unflushed = *unflushed && socket.poll_flush_unpin(cx).is_pending();
                    match std::task::ready!(socket.poll_next_unpin(cx)) {
                        Some(Ok(Message::Text(text))) => return Poll::Ready(read(text.as_bytes())),
                        Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                        _ => return Poll::Ready(Err(ClientError::Dropped)),
                    }
                }
            }
        }
    }
}

pub struct Line {
    user: User,
    code: Code,
    link: Link,
    wires: Vec<(SocketId, Wire)>,
    /// Each gives the time at which it was sent, if it is answered.
    probes: Vec<BoxFuture<'static, Option<u64>>>,
    tick: Pin<Box<Sleep>>,
}

impl Line {
    pub fn new(user: User, code: Code) -> Self {
        let (link, tick) = (Link::new(TABLE_BEAT_MS), Box::pin(sleep_until(instant(0))));
        Self { user, code, link, tick, wires: Vec::new(), probes: Vec::new() }
    }

    /// The message leaves at the next [`poll`](Self::poll).
    pub fn send(&mut self, message: ClientMessage) {
        let step = self.link.send(message, now());
        self.obey(step);
    }

    pub fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<ServerMessage, ClientError>> {
        loop {
            let mut wires = self.wires.iter_mut();
            if let Some((id, heard)) = wires.find_map(|(id, it)| Some((*id, ready(it.poll(cx))?))) {
                self.hear(id, heard.as_ref().ok());
                return Poll::Ready(heard);
            }
            let mut probes = self.probes.iter_mut().enumerate();
            if let Some((nth, sent)) =
                probes.find_map(|(n, it)| Some((n, ready(it.poll_unpin(cx))?)))
            {
                drop(self.probes.swap_remove(nth));
                let steps = sent.map(|sent| self.link.probed(sent, now()));
                self.obey(steps.unwrap_or_default());
                continue;
            }
            std::task::ready!(self.tick.poll_unpin(cx));
            self.tick.as_mut().reset(instant(now() + TICK_MS));
            let was_up = self.link.is_up();
            let steps = self.link.tick(now());
            self.obey(steps);
            if was_up && !self.link.is_up() {
                return Poll::Ready(Err(ClientError::Late));
            }
        }
    }

    fn hear(&mut self, id: SocketId, message: Option<&ServerMessage>) {
        let (now, mut rest_ms) = (now(), 0);
        if let Some(message) = message {
            let steps = self.link.heard(id, !matches!(message, ServerMessage::Refused(_)), now);
            self.obey(steps);
            // A link that is up has nothing to do before its next beat is overdue.
            rest_ms = if self.link.is_up() { TABLE_BEAT_MS + 2 * TICK_MS } else { TICK_MS };
        } else {
            self.wires.retain(|(other, _)| *other != id);
            self.link.closed(id, now);
        }
        self.tick.as_mut().reset(instant(now + rest_ms));
    }

    /// Forgets the sockets, and dials again. They stay open until the returned value is dropped.
    pub fn abandon(&mut self) -> impl Send + use<> {
        std::mem::replace(self, Self::new(self.user.clone(), self.code)).wires
    }

    fn obey(&mut self, steps: impl IntoIterator<Item = Step>) {
        for step in steps {
            match step {
                Step::Dial(id) => {
                    let (user, code) = (self.user.clone(), self.code);
                    let dial = async move { user.open_socket(Some(code)).await };
                    self.wires.push((id, Wire::Dialling(dial.boxed())));
                }
                Step::HangUp(id) => self.wires.retain(|(other, _)| *other != id),
                Step::Send(id, message) => {
                    let wire = self.wires.iter_mut().find(|(other, _)| *other == id);
                    if let Some((_, Wire::Open { socket, unflushed })) = wire {
                        *unflushed = socket.start_send_unpin(encode(&message)).is_ok();
                    }
                }
                Step::Probe if self.probes.len() >= MAX_PROBES => {}
                Step::Probe => {
                    let (user, sent) = (self.user.clone(), now());
                    let probe = async move { user.get("ping").await.ok().map(|()| sent) };
                    self.probes.push(probe.boxed());
                }
            }
        }
    }
}

pub fn encode(message: &ClientMessage) -> Message {
    Message::text(serde_json::to_string(message).expect("messages are plain data"))
}

fn ready<T>(poll: Poll<T>) -> Option<T> {
    if let Poll::Ready(value) = poll { Some(value) } else { None }
}
