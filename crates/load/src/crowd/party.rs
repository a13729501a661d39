//! The players who share a series of tables, and the move in flight between them.

use std::time::Duration;

use crowncap_protocol::{Clock, Code, Kind, Level, Role};
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{check::Turn, client::User};

/// A host, and those who come to the host's tables.
pub struct Party {
    pub computer: Option<Level>,
    /// Replaces the crowd's clock.
    pub(super) clock: Option<Clock>,
    pub(super) kind: Kind,
    pub(super) host: User,
    /// They all ask for the one seat at once, and those who miss it watch.
    pub(super) guests: Vec<User>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    code: Option<Code>,
    begun: bool,
    /// The move that is on its way, who made it, and when.
    sent: Option<(Turn, Role, Instant)>,
    /// When the latest move to have arrived was made.
    relayed: Option<Instant>,
}

impl Party {
    pub fn new(kind: Kind, host: User, guests: impl IntoIterator<Item = User>) -> Self {
        let guests = guests.into_iter().collect();
        Self { computer: None, clock: None, kind, host, guests, state: Mutex::default() }
    }

    pub fn against(level: Level, host: User) -> Self {
        Self { computer: Some(level), ..Self::new(Kind::Private, host, []) }
    }

    pub fn with_clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    pub fn code(&self) -> Option<Code> {
        self.state.lock().code
    }

    pub fn set_code(&self, code: Code) {
        self.state.lock().code = Some(code);
    }

    pub fn has_begun(&self) -> bool {
        self.state.lock().begun
    }

    /// Whether a move made after `since` has arrived.
    pub fn has_played(&self, since: Instant) -> bool {
        self.state.lock().relayed > Some(since)
    }

    pub fn begin(&self) {
        self.state.lock().begun = true;
    }

    pub fn send(&self, role: Role, turn: Turn) {
        self.state.lock().sent = Some((turn, role, Instant::now()));
    }

    /// The player in `role` knows of every move before `known`. If the move on its way has thereby
    /// arrived, returns how long it took. With the opponent outside the party, that is when the
    /// reply is back.
    pub fn receive(&self, role: Role, known: Turn) -> Option<Duration> {
        let mut state = self.state.lock();
        let (.., at) = state.sent.take_if(|&mut (turn, mover, _)| {
            let last = Turn { ply: turn.ply + u32::from(mover == role), ..turn };
            turn.code == known.code && known > last
        })?;
        state.relayed = Some(at);
        Some(at.elapsed())
    }
}
