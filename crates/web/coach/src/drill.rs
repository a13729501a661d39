//! A position in which the player has to find the moves: a lesson or a puzzle.

use crowncap_rules::{Game, Route};
use crowncap_text as text;
use crowncap_ui::{board::Board, engine::Engine, time::Timer};
use leptos::{prelude::*, task::spawn_local};

use crate::study;

/// How long the reply waits, and how long a wrong move stays on the board.
pub const PAUSE_MS: u64 = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A move is on the board that is not the expected one.
    Checking,
    /// That move has been taken back, for this reason.
    Missed(String),
    Done,
}

#[derive(Clone, Copy)]
pub struct Drill {
    pub game: RwSignal<Game>,
    pub phase: RwSignal<Phase>,
    pub hint: RwSignal<Option<Route>>,
    /// The routes that carry the drill on from a game: none once it is done.
    expected: Callback<Game, Vec<Route>>,
    /// If there is a judge, any move that it finds as good as the expected one ends the drill.
    judge: Option<Engine>,
    /// The delay before the reply to a right move.
    pub reply_delay_ms: u64,
    timer: Timer,
}

impl Drill {
    pub fn new(start: Game, expected: Callback<Game, Vec<Route>>, judge: Option<Engine>) -> Self {
        let (game, phase) = (RwSignal::new(start), RwSignal::new(Phase::Asking));
        Self {
            game,
            phase,
            hint: RwSignal::default(),
            expected,
            judge,
            reply_delay_ms: PAUSE_MS,
            timer: Timer::default(),
        }
    }

    pub fn is_done(self) -> bool {
        self.phase.get() == Phase::Done
    }

    pub fn restart(self) {
        self.timer.cancel();
        self.hint.set(None);
        self.phase.set(Phase::Asking);
        self.game.update(|game| *game = game.rewound(0));
    }

    /// Whether the player has just played another move than the expected one, or sees a hint.
    pub fn has_failed(self) -> bool {
        self.hint.read().is_some()
            || matches!(*self.phase.read(), Phase::Checking | Phase::Missed(_))
    }

    pub fn show_hint(self) {
        if untrack(|| self.is_asking()) {
            self.hint.set(self.next().first().copied());
        }
    }

    pub fn board(self, status: Signal<String>) -> AnyView {
        let (game, hint) = (self.game, self.hint);
        let bottom = game.read_untracked().start().turn();
        let status = Signal::derive(move || {
            self.judge.and_then(Engine::trouble).unwrap_or_else(|| status.get())
        });
        let playable = Signal::derive(move || self.is_asking());
        view! { <Board game bottom playable on_move=move |route| self.play(route) status hint /> }
            .into_any()
    }

    fn is_asking(self) -> bool {
        let is_players_turn = self.game.read().history().len().is_multiple_of(2);
        is_players_turn && matches!(self.phase.get(), Phase::Asking | Phase::Missed(_))
    }

    fn next(self) -> Vec<Route> {
        self.expected.run(self.game.get_untracked())
    }

    fn play(self, route: Route) {
        let before = self.game.get_untracked();
        let is_expected = self.next().iter().any(|expected| expected.as_move() == route.as_move());
        self.hint.set(None);
        if is_expected {
            self.advance(route);
            if let Some(&reply) = self.next().first() {
                self.timer.set(self.reply_delay_ms, move || self.advance(reply));
            }
            return;
        }
        self.game.set(before.extended(&[route]));
        self.phase.set(Phase::Checking);
        spawn_local(async move {
            let verdict = match self.judge {
                Some(engine) => study::attempt(engine, &before, route).await,
                None => Some(Err(text::learn_wrong_move_retry().to_owned())),
            };
            let Some(verdict) = verdict else { return };
            match verdict {
                _ if self.phase.try_get_untracked() != Some(Phase::Checking) => {}
                Ok(()) => self.phase.set(Phase::Done),
                Err(why) => self.timer.set(PAUSE_MS, move || {
                    self.game.set(before);
                    self.phase.set(Phase::Missed(why));
                }),
            }
        });
    }

    fn advance(self, route: Route) {
        self.game.update(|game| *game = game.extended(&[route]));
        self.phase.set(if self.next().is_empty() { Phase::Done } else { Phase::Asking });
    }
}
