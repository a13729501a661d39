//! This tab's state at a table, and the requests that it makes.

use crowncap_protocol::{
    ApiError, Banter, ClientMessage, Code, Command, GameSettings, InvitationToken, JoinTable, Kind,
    Me, Phase, Play, Role, TableView, client::Replica,
};
use crowncap_rules::Route;
use crowncap_text as text;
use crowncap_ui::{
    router,
    time::{Timer, now, ticking},
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    api, auth::Auth, connection::Connection, error::RequestError, game_settings::save_settings,
    labels::format_player, paths::HOME, pending_move,
};

const TOAST_DURATION_MS: u64 = 5_000;
/// A shorter absence is probably a reload, and is not shown.
const MIN_SHOWN_ABSENCE_MS: u64 = 3_000;

/// Why the table can no longer be shown to this player.
#[derive(Clone, Copy, PartialEq)]
pub enum EndReason {
    Expired,
    Closed,
    /// Somebody else's quick match search.
    NotJoinable,
    /// The game ended before both sides had moved, and the guest's seat was freed.
    SeatForfeited,
    Rejected(ApiError),
}

#[derive(Clone, Copy)]
pub struct Session {
    pub code: Code,
    /// A spectator's name is empty.
    pub me: StoredValue<Me>,
    /// Present only for a spectator, who may have no account and is never seated.
    pub watch_token: Option<InvitationToken>,
    pub connection: Connection,
    pub replica: RwSignal<Option<Replica>>,
    pub end_reason: RwSignal<Option<EndReason>>,
    pub toast: RwSignal<Option<String>>,
    /// A leave command is awaiting the server's confirmation.
    pub is_leaving: RwSignal<bool>,
    /// The banter on show, indexed by role.
    pub banter: [RwSignal<Option<Banter>>; 2],
    /// The slow games in which the player is to move, the most urgent first.
    pub turns: RwSignal<Vec<Code>>,
    absences: [Memo<Option<u64>>; 2],
    toast_timer: Timer,
    banter_timers: [Timer; 2],
}

impl Session {
    pub fn new(code: Code, me: Me, watch_token: Option<InvitationToken>) -> Self {
        let replica = RwSignal::new(None::<Replica>);
        let track_absence = |role| ticking(move |now| replica.read().as_ref()?.away_ms(role, now));
        Self {
            code,
            me: StoredValue::new(me),
            watch_token,
            connection: Connection::new(Some(code)).with_watch_token(watch_token),
            replica,
            end_reason: RwSignal::default(),
            toast: RwSignal::default(),
            is_leaving: RwSignal::default(),
            banter: Default::default(),
            turns: RwSignal::default(),
            absences: Role::BOTH.map(track_absence),
            toast_timer: Timer::default(),
            banter_timers: Default::default(),
        }
    }

    /// # Panics
    ///
    /// Before the server's first table message.
    pub fn with_replica<T>(self, read: impl FnOnce(&Replica) -> T) -> T {
        read(self.replica.read().as_ref().expect("the first table message has been received"))
    }

    pub fn with_view<T>(self, read: impl FnOnce(&TableView) -> T) -> T {
        self.with_replica(|replica| read(replica.view()))
    }

    pub fn get_phase(self) -> Phase {
        self.with_view(|view| view.phase)
    }

    /// Whether the clock is in days, so that nobody is expected to be at the table.
    pub fn is_correspondence(self) -> bool {
        self.with_view(|view| view.terms.clock.is_some_and(|clock| !clock.is_live()))
    }

    pub fn get_role(self) -> Option<Role> {
        self.with_replica(Replica::role)
    }

    pub fn get_name(self, role: Role) -> String {
        self.with_view(|view| view.seat(role).map(|seat| format_player(&seat.player)))
            .unwrap_or_default()
    }

    pub fn get_opponent_name(self) -> String {
        self.get_name(!self.get_role().unwrap_or(Role::Guest))
    }

    /// How long the player in `role` has been absent. It is unknown while disconnected, and of no
    /// interest in a correspondence game.
    pub fn get_absence_ms(self, role: Role) -> Option<u64> {
        if self.is_correspondence() {
            return None;
        }
        let threshold = MIN_SHOWN_ABSENCE_MS.min(self.with_view(|view| view.claim_after_ms));
        let absence = self.absences[role as usize].get();
        absence.filter(|&ms| ms >= threshold && self.connection.is_connected())
    }

    /// When the countdowns on screen stopped, if they have. The server's clocks stop while it is
    /// down, so they stop with the connection, unless the device knows that it is itself offline.
    pub fn get_clock_stop_time(self) -> Option<u64> {
        self.connection.get_disconnection_time().filter(|_| self.connection.has_network())
    }

    /// The value of `read`, updated each second, that does not advance during an outage.
    pub fn track_countdown(
        self,
        read: impl Fn(&Replica, u64) -> Option<u64> + Send + Sync + 'static,
    ) -> Memo<Option<u64>> {
        ticking(move |now| {
            self.with_replica(|replica| read(replica, self.get_clock_stop_time().unwrap_or(now)))
        })
    }

    pub fn send_command(self, command: Command) {
        self.send_if_connected(Some(ClientMessage::Do(command)));
    }

    pub fn send_play(self, play: Play) {
        self.send_if_connected(untrack(|| self.with_replica(|replica| replica.command(play))));
    }

    /// Unlike a move, `message` is not queued: by the reconnection the player might not mean it.
    pub fn send_if_connected(self, message: Option<ClientMessage>) {
        match message.filter(|_| untrack(|| self.connection.is_connected())) {
            Some(message) => self.connection.send_message(message),
            None => self.show_toast(text::table_not_sent()),
        }
    }

    pub fn make_move(self, route: Route) {
        let message = self.replica.write().as_mut().and_then(|replica| replica.play(route, now()));
        if let Some(message) = message {
            self.connection.send_message(message);
            untrack(|| self.with_replica(|replica| pending_move::save_move(replica, route)));
        }
    }

    /// The table's settings, and a callback that changes them. A change shows at once, and is
    /// replaced by the server's next value or on a reconnection.
    pub fn bind_settings(self) -> (Signal<GameSettings>, Callback<GameSettings>) {
        let stored = Memo::new(move |_| self.with_view(|view| view.terms));
        let shown = RwSignal::new(stored.get_untracked());
        Effect::new(move || {
            self.connection.is_connected();
            self.toast.track();
            shown.set(stored.get());
        });
        let change = Callback::new(move |settings| {
            shown.set(settings);
            self.send_command(Command::SetTerms(settings));
            let kind = untrack(|| self.with_view(|view| view.kind));
            save_settings(kind, settings);
        });
        (shown.into(), change)
    }

    /// Requests the free seat, on the settings that are on screen.
    pub fn sit_down(self) {
        if let Some(token) = self.watch_token {
            return router::go_instead(&token.to_invitation_path());
        }
        let (kind, settings) = untrack(|| self.with_view(|view| (view.kind, view.terms)));
        let (path, name) =
            (format!("tables/{}/join", self.code), self.me.read_value().name.clone());
        spawn_local(async move {
            match api::post::<Code>(&path, &JoinTable { terms: Some(settings) }).await {
                // Back was pressed while the request was in flight.
                Ok(_) if self.toast.is_disposed() && kind != Kind::Private => {
                    request_leave(self.code, &name);
                }
                _ if self.toast.is_disposed() => {}
                Err(RequestError::Api(error @ ApiError::Removed)) => {
                    self.end_reason.set(Some(EndReason::Rejected(error)));
                }
                Err(error) => self.show_toast(error.get_message()),
                Ok(_) => {}
            }
        });
    }

    /// Goes to the online home page, once the server has freed the seat.
    pub fn leave_table(self) {
        let is_seated = untrack(|| self.get_role().is_some() && self.get_phase() != Phase::Closed);
        self.is_leaving.set(is_seated);
        if is_seated {
            self.connection.send_message(ClientMessage::Do(Command::Leave));
        } else {
            router::go_up(HOME);
        }
    }

    /// Frees a seat that strangers are waiting on: a guest's at a lobby table, or a quick match
    /// search. A seat at a private table is kept, because friends expect each other back.
    pub fn release_public_seat(self) {
        let is_public = self.replica.try_with_untracked(|replica| {
            let view = replica.as_ref()?.view();
            let seat = (view.kind, view.own_seat?);
            let is_public = matches!(seat, (Kind::Open, Role::Guest) | (Kind::Quick, Role::Host));
            Some(is_public && view.phase == Phase::Waiting)
        });
        if is_public.flatten() == Some(true) && self.is_leaving.try_get_untracked() == Some(false) {
            self.me.try_with_value(|me| request_leave(self.code, &me.name));
        }
    }

    /// Empty unless the player's account is anonymous.
    pub fn render_keep_games_section(self) -> Option<AnyView> {
        let is_anonymous = self.me.read_value().is_anonymous();
        is_anonymous.then(|| crate::anonymous::render_keep_games_section(Some(self.code)))
    }

    pub fn show_toast(self, message: impl Into<String>) {
        self.toast.set(Some(message.into()));
        self.toast_timer.set(TOAST_DURATION_MS, move || self.toast.set(None));
    }

    pub fn show_banter(self, role: Role, line: Banter) {
        let shown = self.banter[role as usize];
        shown.set(Some(line));
        self.banter_timers[role as usize].set(TOAST_DURATION_MS, move || shown.set(None));
    }
}

/// Leaves over HTTP, which outlives the screen. If the request is lost, the seat times out.
fn request_leave(code: Code, account_name: &str) {
    if Auth::get().get_signed_in_name().as_deref() == Some(account_name) {
        spawn_local(async move { _ = api::post::<()>(&format!("tables/{code}/leave"), &()).await });
    }
}
