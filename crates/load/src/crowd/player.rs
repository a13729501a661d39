//! One client at one table. It plays random legal moves, and records everything that it is sent.

use std::{fmt, future::poll_fn, pin::pin, task::Poll, time::Duration};

use crowncap_protocol::{
    ClientMessage, Closing, Code, Command, Kind, Phase, Play, Role, ServerMessage, client::Replica,
};
use fastrand::Rng;
use futures_util::FutureExt;
use tokio::time::{Instant, sleep};

use super::{
    context::{CrowdContext, RETRY_INTERVAL},
    party::Party,
};
use crate::{
    check::{Fact, Turn},
    client::{ClientError, Line, User},
    watch::now,
};

/// More than a socket may send at once.
const FLOOD_MESSAGE_COUNT: usize = 300;

/// What the player would do next.
#[derive(Clone, PartialEq, Eq)]
enum Action {
    Move(Turn),
    Send(Command),
}

/// Why a player has left a table.
#[derive(PartialEq, Eq)]
pub enum Exit {
    Closed(Closing),
    /// The player missed a first move at a public table, which frees the seat.
    Unseated,
    /// The server refused the socket permanently.
    Rejected,
}

pub struct Player<'a> {
    context: &'a CrowdContext,
    party: &'a Party,
    user: &'a User,
    rng: Rng,
    line: Line,
    replica: Option<Replica>,
    /// The first move that the server has not told of.
    turn: Turn,
}

impl<'a> Player<'a> {
    pub fn new(
        context: &'a CrowdContext,
        party: &'a Party,
        user: &'a User,
        code: Code,
        rng: &mut Rng,
    ) -> Self {
        Self {
            line: Line::new(user.clone(), code),
            replica: None,
            turn: Turn { code, game: 0, ply: 0 },
            rng: rng.fork(),
            context,
            party,
            user,
        }
    }

    /// Plays or watches until the table closes, or until a player who `is_seated` loses the seat.
    pub async fn play_at_table(mut self, is_seated: bool) -> Exit {
        let (mut action, mut due) = (None, pin!(sleep(Duration::ZERO)));
        loop {
            let heard = poll_fn(|cx| match self.line.poll(cx) {
                Poll::Pending if action.is_some() => due.poll_unpin(cx).map(|()| None),
                heard => heard.map(Some),
            });
            match (heard.await, &action) {
                (Some(Ok(message)), _) => {
                    if self.handle_message(&message).is_none() {
                        return Exit::Rejected;
                    }
                }
                (Some(Err(error)), _) => self.count_error(error),
                (None, action) => {
                    match action {
                        Some(Action::Send(it)) => self.line.send(ClientMessage::Do(it.clone())),
                        _ => self.take_turn().await,
                    }
                    due.as_mut().reset(Instant::now() + RETRY_INTERVAL);
                }
            }
            if let Some(view) = self.replica.as_ref().map(Replica::view) {
                if let Some(closing) = view.closed {
                    return Exit::Closed(closing);
                } else if is_seated && view.own_seat.is_none() {
                    return Exit::Unseated;
                }
            }
            let next = self.choose_action();
            if next.is_some() && next != action {
                let paces =
                    if let Some(Action::Move(_)) = next { 0.5 + self.rng.f64() } else { 0.0 };
                due.as_mut().reset(Instant::now() + self.context.behavior.pace.mul_f64(paces));
            }
            action = next;
        }
    }

    /// Returns nothing if the server has turned the player away for good.
    fn handle_message(&mut self, message: &ServerMessage) -> Option<()> {
        let (revision, before) = (self.replica.as_ref().map(|it| it.view().revision), self.turn);
        if let Some(answer) = Replica::receive(&mut self.replica, message, now()) {
            self.line.send(answer);
        }
        match message {
            ServerMessage::Refused(refusal) => {
                self.count_error(ClientError::Refused(*refusal));
                return (!refusal.ends_socket()).then_some(());
            }
            ServerMessage::Table(_) | ServerMessage::Changed { .. } => {
                let Some(view) = self.replica.as_ref().map(Replica::view) else { return Some(()) };
                self.turn = Turn::of(view);
                self.context.record_observation(|told| told.saw_table(view, before, now()));
                let away_ms = Role::BOTH.map(|role| view.seat(role).and_then(|seat| seat.away_ms));
                self.log_event(format_args!("{:?}, away {away_ms:?}", view.phase));
                if view.phase == Phase::Playing && view.own_seat.is_some() {
                    self.party.begin();
                }
            }
            ServerMessage::Moved { route, .. }
                if revision != self.replica.as_ref().map(|it| it.view().revision) =>
            {
                self.turn.ply += 1;
                self.context
                    .record_observation(|told| told.add(Fact::Move(before, route.clone()), now()));
            }
            _ => return Some(()),
        }
        if let Some(role) = self.replica.as_ref().and_then(Replica::role)
            && let Some(wait) = self.party.receive(role, self.turn)
        {
            self.context.meter.lock().relays.add(wait);
        }
        Some(())
    }

    fn count_error(&self, error: ClientError) {
        self.context.count_error(error);
        self.log_event(format_args!("{error}"));
    }

    fn log_event(&self, what: fmt::Arguments<'_>) {
        let (turn, name) = (self.turn, &self.user.name);
        self.context.log_event(format_args!("{turn}, {name}: {what}"));
    }

    fn choose_action(&self) -> Option<Action> {
        let table = self.replica.as_ref()?;
        let (view, role) = (table.view(), table.role()?);
        let play = |play| Command::Game(self.turn.game, play);
        let offered =
            || view.game.as_ref().and_then(|it| it.draw_offer) == table.side().map(|it| !it);
        let deserted = || table.away_ms(!role, now()) >= Some(view.claim_after_ms);
        let quick = view.kind == Kind::Quick;
        Some(Action::Send(match view.phase {
            Phase::Waiting if role == Role::Guest || quick => return None,
            Phase::Waiting if view.guest.is_some() => Command::Start,
            Phase::Waiting => Command::AddComputer(self.party.computer?),
            Phase::Playing if offered() => play(Play::AcceptDraw),
            // A claim can be refused for as long as Redis is away, and the clock runs meanwhile.
            Phase::Playing if table.is_my_turn() => return Some(Action::Move(self.turn)),
            Phase::Playing => deserted().then(|| play(Play::ClaimWin))?,
            Phase::Over if view.is_tournament => Command::Leave,
            Phase::Over if quick || self.turn.game >= self.context.behavior.games => Command::Leave,
            Phase::Over if !view.seat(role)?.wants_rematch => play(Play::Rematch),
            Phase::Over | Phase::Closed => return None,
        }))
    }

    async fn take_turn(&mut self) {
        let Some(table) = &mut self.replica else { return };
        let (Some(game), Some(role)) = (table.game(), table.role()) else { return };
        if self.turn.ply > 1 && self.rng.f64() < self.context.behavior.early_end_probability {
            let ending = if self.rng.bool() { Play::GiveUp } else { Play::OfferDraw };
            return self.line.send(ClientMessage::Do(Command::Game(self.turn.game, ending)));
        }
        let played = self.rng.choice(game.routes()).and_then(|route| table.play(route, now()));
        let Some(message) = played else { return };
        if let ClientMessage::Do(Command::Game(_, Play::Move { route, think_ms, .. })) = &message {
            self.context.record_observation(|told| told.sent(self.turn, route, *think_ms, now()));
        }
        self.party.send(role, self.turn);
        self.line.send(message.clone());
        if let Some(longest) =
            self.context.get_misbehavior_limit().filter(|_| self.rng.u8(..10) == 0)
        {
            Box::pin(self.misbehave(message, longest)).await;
        }
    }

    /// Floods, stalls or vanishes for up to `longest`, with a move on its way.
    async fn misbehave(&mut self, message: ClientMessage, longest: Duration) {
        self.context.record_observation(|told| told.excuse(self.turn.code, &self.user.name));
        let choice = self.rng.usize(..4);
        let description =
            ["players flooding", "players stalling", "players vanishing", "dead sockets"];
        self.count_error(ClientError::Misbehavior(description[choice]));
        if choice == 0 {
            (0..FLOOD_MESSAGE_COUNT).for_each(|_| self.line.send(message.clone()));
        }
        if let Some(Ok(message)) = poll_fn(|cx| self.line.poll(cx)).now_or_never() {
            self.handle_message(&message);
        }
        let away = longest.mul_f64(self.rng.f64().powi(2));
        match choice {
            0 => {}
            // Reads nothing, and then all that has piled up.
            1 => sleep(away).await,
            // Closes the page, and comes back later.
            2 => {
                drop(self.line.abandon());
                sleep(away).await;
            }
            // Changes network, and leaves the old socket open and silent.
            _ => {
                let old = self.line.abandon();
                tokio::spawn(sleep(longest).map(|()| drop(old)));
            }
        }
    }
}
