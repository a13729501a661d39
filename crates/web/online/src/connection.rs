//! A screen's WebSocket. [`Link`] is the reconnection state machine; this runs it in a browser.

use crowncap_protocol::{
    ClientMessage, Code, InvitationToken, LOBBY_BEAT_MS, ServerMessage, TABLE_BEAT_MS,
    client::{Link, SocketId, Step},
};
use crowncap_text as text;
use crowncap_ui::{
    time::{Timer, now},
    when,
};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::{api, auth::Auth};

/// Prevents a tight reconnection loop when the server closes each socket at once.
const MIN_TICK_DELAY_MS: u64 = 100;

struct Socket {
    id: SocketId,
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        self.socket.close().ok();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ConnectionStatus {
    /// The first attempt is in progress, or the connection has been stopped.
    Idle,
    Connected,
    Disconnected {
        since: u64,
    },
}

type MessageHandler = Box<dyn Fn(ServerMessage)>;

#[derive(Clone, Copy)]
pub struct Connection {
    status: RwSignal<ConnectionStatus>,
    /// `navigator.onLine`, which is false only if the device knows that it has no network.
    has_network: RwSignal<bool>,
    /// Fires when lists may be stale, which includes after each reconnection.
    pub refresh: Trigger,
    table: Option<Code>,
    /// Opens the table as a spectator, in place of its code.
    watch_token: Option<InvitationToken>,
    /// `None` once the connection has been stopped.
    link: StoredValue<Option<Link>>,
    tick_timer: Timer,
    sockets: StoredValue<Vec<Socket>, LocalStorage>,
    handler: StoredValue<Option<MessageHandler>, LocalStorage>,
}

impl Connection {
    /// A connection to `table`, or else to the lobby, that lasts as long as the view.
    pub fn new(table: Option<Code>) -> Self {
        let beat_ms = if table.is_some() { TABLE_BEAT_MS } else { LOBBY_BEAT_MS };
        Self {
            status: RwSignal::new(ConnectionStatus::Idle),
            has_network: RwSignal::new(window().navigator().on_line()),
            refresh: Trigger::new(),
            table,
            watch_token: None,
            link: StoredValue::new(Some(Link::new(beat_ms))),
            tick_timer: Timer::default(),
            sockets: StoredValue::new_local(Vec::new()),
            handler: StoredValue::new_local(None),
        }
    }

    /// Makes this a spectator's connection, which needs no account. Call it before `start`.
    pub fn with_watch_token(self, watch_token: Option<InvitationToken>) -> Self {
        Self { watch_token, ..self }
    }

    pub fn start(self, handler: impl Fn(ServerMessage) + 'static) {
        self.handler.set_value(Some(Box::new(handler)));
        self.update_link(&Link::tick);
        for event in ["online", "offline", "pageshow", "visibilitychange"] {
            let listener = window_event_listener_untyped(event, move |_| {
                self.has_network.set(window().navigator().on_line());
                self.update_link(&Link::doubt);
            });
            on_cleanup(move || listener.remove());
        }
    }

    /// Closes the socket, and does not reconnect.
    pub fn stop(self) {
        self.link.try_set_value(None);
        self.status.try_set(ConnectionStatus::Idle);
        // A socket's listener cannot be dropped while it is running.
        spawn_local(async move { drop(self.sockets.try_update_value(std::mem::take)) });
    }

    pub fn is_connected(self) -> bool {
        self.status.get() == ConnectionStatus::Connected
    }

    pub fn has_network(self) -> bool {
        self.has_network.get()
    }

    /// When the server stopped responding, if it has.
    pub fn get_disconnection_time(self) -> Option<u64> {
        match self.status.get() {
            ConnectionStatus::Disconnected { since } => Some(since),
            _ => None,
        }
    }

    pub fn send_message(self, message: ClientMessage) {
        self.update_link(&|link, now| link.send(message.clone(), now).into_iter().collect());
    }

    /// Covers the bar's title while the server is unreachable.
    pub fn render_banner(self) -> AnyView {
        let banner = || view! { <p class="reconnecting">{text::online_reconnecting()}</p> };
        let is_disconnected = move || self.get_disconnection_time().is_some();
        view! { <div role="status">{when(is_disconnected, banner)}</div> }.into_any()
    }

    fn update_link(self, update: &dyn Fn(&mut Link, u64) -> Vec<Step>) {
        let update = |link: &mut Link| (update(link, now()), link.is_up(), link.deadline());
        let updated = self.link.try_update_value(|link| link.as_mut().map(update));
        let Some((steps, is_up, deadline)) = updated.flatten() else { return };
        let delay_ms = deadline.saturating_sub(now()).max(MIN_TICK_DELAY_MS);
        self.tick_timer.set(delay_ms, move || self.update_link(&Link::tick));
        match (self.status.get_untracked(), is_up) {
            (ConnectionStatus::Idle, true) => self.status.set(ConnectionStatus::Connected),
            (ConnectionStatus::Disconnected { .. }, true) => {
                self.status.set(ConnectionStatus::Connected);
                self.refresh.notify();
            }
            (ConnectionStatus::Idle, false) if !steps.contains(&Step::Probe) => {}
            (ConnectionStatus::Idle | ConnectionStatus::Connected, false) => {
                self.status.set(ConnectionStatus::Disconnected { since: now() });
            }
            _ => {}
        }
        steps.into_iter().for_each(|step| self.run_step(step));
    }

    fn run_step(self, step: Step) {
        match step {
            Step::Dial(id) => {
                let mut sockets = self.sockets.write_value();
                sockets.retain(|it| it.socket.ready_state() != WebSocket::CLOSED);
                sockets.extend(self.open_socket(id));
            }
            Step::HangUp(id) => self.sockets.write_value().retain(|it| it.id != id),
            Step::Send(id, message) => {
                let (sockets, json) = (self.sockets.read_value(), serde_json::to_string(&message));
                if let (Some(it), Ok(json)) = (sockets.iter().find(|it| it.id == id), json) {
                    it.socket.send_with_str(&json).ok();
                }
            }
            Step::Probe => spawn_local(async move {
                let sent_at = now();
                if api::probe_server().await {
                    self.update_link(&|link, now| link.probed(sent_at, now));
                } else if Auth::get().fatal_error.read_untracked().is_some() {
                    self.stop();
                }
            }),
        }
    }

    fn open_socket(self, id: SocketId) -> Option<Socket> {
        let query = match (self.watch_token, self.table) {
            (Some(token), _) => format!("?watch={token}"),
            (None, Some(code)) => format!("?table={code}"),
            (None, None) => String::new(),
        };
        let origin = window().location().origin().ok()?.replacen("http", "ws", 1);
        let socket =
            WebSocket::new(&(origin + &api::format_url(&format!("socket{query}")))).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            match event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string()) {
                Some(json) => self.handle_message(id, &json),
                None => self.update_link(&|link, now| {
                    link.closed(id, now);
                    Vec::new()
                }),
            }
        });
        socket.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        socket.set_onclose(Some(listener.as_ref().unchecked_ref()));
        Some(Socket { id, socket, _listener: listener })
    }

    fn handle_message(self, id: SocketId, json: &str) {
        let Ok(message) = serde_json::from_str(json) else { return };
        let error = if let ServerMessage::Refused(error) = message { Some(error) } else { None };
        self.update_link(&|link, now| link.heard(id, error.is_none(), now));
        if let Some(error) = error.filter(|error| error.ends_socket()) {
            self.stop();
            Auth::get().handle_error(error);
        }
        match message {
            ServerMessage::News => self.refresh.notify(),
            message => {
                self.handler.try_with_value(|it| it.as_ref().map(|handler| handler(message)));
            }
        }
    }
}
