use crowncap_rules::{Game, GameRecord, Route, Side};

use crate::{
    ApiError, ClientMessage, Command, Phase, Play, Role, ServerMessage, TableChange, TableView,
};

/// A client's copy of a table, with its own move on top until the server has stored it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replica {
    view: TableView,
    /// The game as the server has it.
    game: Option<Game>,
    unacknowledged: Option<Unacknowledged>,
    /// When each seat's `away_ms` arrived, when the timing did, and when the present turn began.
    seats_at: [u64; 2],
    timing_at: u64,
    turn_at: u64,
    /// When the service clock was reported to have stopped.
    paused_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Unacknowledged {
    route: Route,
    played_at: u64,
}

impl Replica {
    /// Takes in `message`, and returns the answer to send, if any.
    pub fn receive(
        replica: &mut Option<Self>,
        message: &ServerMessage,
        now: u64,
    ) -> Option<ClientMessage> {
        match (message, replica.as_mut()) {
            (ServerMessage::RollCall, _) => Some(ClientMessage::Here),
            (ServerMessage::Table(view), before) => {
                let next = Self::new((**view).clone(), before.as_deref(), now);
                replica.insert(next).resend()
            }
            (ServerMessage::Changed { revision, changes }, Some(it))
                if *revision == it.view.revision.wrapping_add(1) =>
            {
                let Some(next) = it.with_changes(*revision, changes, now) else {
                    return Some(ClientMessage::Sync);
                };
                replica.insert(next).resend()
            }
            (ServerMessage::Resumed, _) => Some(ClientMessage::Sync),
            (ServerMessage::Paused, Some(it)) => {
                it.view.paused = true;
                it.paused_at.get_or_insert(now);
                None
            }
            (ServerMessage::Beat(revision), Some(it)) if *revision == it.view.revision => {
                it.resend()
            }
            (ServerMessage::Moved { revision, route, timing }, Some(it))
                if *revision == it.view.revision.wrapping_add(1) =>
            {
                let (Some(game), Some(view)) = (&mut it.game, &mut it.view.game) else {
                    return Some(ClientMessage::Sync);
                };
                if game.play_text(route).is_err() {
                    return Some(ClientMessage::Sync);
                }
                view.append_moves(route);
                (view.timing, it.view.revision) = (*timing, *revision);
                (it.unacknowledged, it.timing_at, it.turn_at) = (None, now, now);
                None
            }
            (
                ServerMessage::Beat(_)
                | ServerMessage::Moved { .. }
                | ServerMessage::Changed { .. },
                _,
            ) => Some(ClientMessage::Sync),
            (ServerMessage::Refused(ApiError::IllegalMove | ApiError::NotYourTurn), Some(it)) => {
                it.unacknowledged.take().map(|_| ClientMessage::Sync)
            }
            _ => None,
        }
    }

    fn new(view: TableView, before: Option<&Self>, now: u64) -> Self {
        let known = before.and_then(|before| before.game.as_ref());
        let game = view.game.as_ref().and_then(|game| replay_record(&game.record, known));
        let mut next = Self {
            paused_at: view.paused.then_some(now),
            view,
            game,
            unacknowledged: None,
            seats_at: [now; 2],
            timing_at: now,
            turn_at: now,
        };
        let same_turn =
            |before: &&Self| next.view.phase == Phase::Playing && before.turn() == next.turn();
        if let Some(before) = before.filter(same_turn) {
            (next.unacknowledged, next.turn_at) = (before.unacknowledged, before.turn_at);
        }
        next
    }

    /// This replica after `changes`, or `None` if they do not apply to it.
    fn with_changes(&self, revision: u32, changes: &[TableChange], now: u64) -> Option<Self> {
        let mut view = TableView { revision, ..self.view.clone() };
        let (mut seats_at, mut timing_at) = (self.seats_at, self.timing_at);
        for change in changes {
            view.apply_change(change)?;
            match change {
                TableChange::Host(_) => seats_at[Role::Host as usize] = now,
                TableChange::Guest(_) => seats_at[Role::Guest as usize] = now,
                TableChange::Game(_) | TableChange::Timing(_) => timing_at = now,
                _ => {}
            }
        }
        let next = Self::new(view, Some(self), now);
        let is_legal = next.game.is_some() == next.view.game.is_some();
        is_legal.then_some(Self { seats_at, timing_at, paused_at: self.paused_at, ..next })
    }

    /// The service time that has passed between `since` and `now`.
    fn get_elapsed_ms(&self, since: u64, now: u64) -> u64 {
        self.paused_at.map_or(now, |paused_at| paused_at.min(now)).saturating_sub(since)
    }

    /// The game's number and its ply.
    pub fn turn(&self) -> Option<(u32, u32)> {
        Some((self.view.game.as_ref()?.number, self.game.as_ref()?.history().len() as u32))
    }

    fn resend(&self) -> Option<ClientMessage> {
        let Unacknowledged { route, played_at } = self.unacknowledged?;
        self.command(Play::Move {
            ply: self.turn()?.1,
            route: route.text(self.game.as_ref()?.notation()),
            think_ms: played_at.saturating_sub(self.turn_at),
        })
    }

    /// `play`, addressed to the present game.
    pub fn command(&self, play: Play) -> Option<ClientMessage> {
        Some(ClientMessage::Do(Command::Game(self.view.game.as_ref()?.number, play)))
    }

    /// Shows `route` at once, and returns the message that plays it.
    pub fn play(&mut self, route: Route, now: u64) -> Option<ClientMessage> {
        if !self.is_my_turn() {
            return None;
        }
        self.unacknowledged = Some(Unacknowledged { route, played_at: now });
        self.resend()
    }

    /// The table with every update applied. Its durations are as received, not as of now.
    pub const fn view(&self) -> &TableView {
        &self.view
    }

    /// The reader's seat. A watcher has none.
    pub const fn role(&self) -> Option<Role> {
        self.view.own_seat
    }

    pub fn side(&self) -> Option<Side> {
        Some(self.role()?.side(self.view.game.as_ref()?.host_side))
    }

    /// The game as the server has it, whose turn is the one that the clocks follow.
    pub const fn stored_game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The game to show, with the reader's latest move whether or not it has been stored.
    pub fn game(&self) -> Option<Game> {
        let mut game = self.game.clone()?;
        if let Some(Unacknowledged { route, .. }) = self.unacknowledged {
            game.play(route).ok()?;
        }
        Some(game)
    }

    pub const fn is_sending(&self) -> bool {
        self.unacknowledged.is_some()
    }

    pub fn is_my_turn(&self) -> bool {
        self.view.phase == Phase::Playing
            && !self.is_sending()
            && self.game.as_ref().map(Game::turn) == self.side()
    }

    /// What `side`'s clock shows.
    pub fn left_ms(&self, side: Side, now: u64) -> Option<u64> {
        let (game, timing) = (self.game.as_ref()?, self.view.game.as_ref()?.timing);
        let runs = self.view.phase == Phase::Playing
            && game.turn() == side
            && timing.abort_in_ms.is_none();
        let spent = if runs { self.get_elapsed_ms(self.timing_at, now) } else { 0 };
        Some(timing.left_ms?[side as usize].saturating_sub(spent))
    }

    /// The time left to begin the game.
    pub fn abort_in_ms(&self, now: u64) -> Option<u64> {
        let left = self.view.game.as_ref()?.timing.abort_in_ms?;
        Some(left.saturating_sub(self.get_elapsed_ms(self.timing_at, now)))
    }

    /// In a game with no clock, how long the side to move has not moved. It may be a minute short.
    pub fn get_silence_ms(&self, now: u64) -> Option<u64> {
        let timing = self.view.game.as_ref()?.timing;
        let is_waiting = self.view.phase == Phase::Playing && self.view.terms.clock.is_none();
        is_waiting.then(|| timing.silent_ms.unwrap_or(0) + self.get_elapsed_ms(self.timing_at, now))
    }

    /// The time left for the present move, in a game whose clock is in days.
    pub fn get_move_time_left_ms(&self, now: u64) -> Option<u64> {
        self.view.terms.clock.filter(|clock| !clock.is_live())?;
        self.abort_in_ms(now).or_else(|| self.left_ms(self.game.as_ref()?.turn(), now))
    }

    /// How long the player in that seat has been gone.
    pub fn away_ms(&self, role: Role, now: u64) -> Option<u64> {
        Some(
            self.view
                .seat(role)?
                .away_ms?
                .saturating_add(self.get_elapsed_ms(self.seats_at[role as usize], now)),
        )
    }
}

/// A view seldom brings a move that is not `known`, and a long game is slow to replay.
fn replay_record(record: &GameRecord, known: Option<&Game>) -> Option<Game> {
    let caught_up = known.cloned().map(|mut game| {
        record.outcome.map(|outcome| game.end(outcome));
        game
    });
    let mut game = caught_up
        .filter(|game| GameRecord::from(game) == *record)
        .or_else(|| record.replay().ok())?;
    // A game that began before an endgame count was introduced may stand at the end of one.
    if record.outcome.is_none() {
        game.reopen();
    }
    Some(game)
}
