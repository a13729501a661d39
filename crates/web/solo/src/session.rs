//! Joins a game on screen to storage, to other tabs and to the engine.

use crowncap_play::{
    job::Question,
    saved::{Level, Saved},
    solo::{Command, Solo},
};
use crowncap_rules::Route;
use crowncap_ui::{
    engine::Engine,
    store::Store,
    time::{Timer, now},
};
use leptos::{prelude::*, task::spawn_local};
use serde::de::DeserializeOwned;

/// The computer's reply waits this long, so that the player sees their own move land first.
const REPLY_PAUSE_MS: u64 = 600;

/// What the screen has to say besides whose turn it is. It lasts until the game next changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    FindingHint,
    WeighingDraw,
    DrawDeclined,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub solo: RwSignal<Solo>,
    pub remark: RwSignal<Option<Remark>>,
    pub engine: Engine,
    store: Store,
    timer: Timer,
}

impl Session {
    pub fn new(solo: Solo) -> Self {
        let id = solo.saved().id;
        let session = Self {
            solo: RwSignal::new(solo),
            remark: RwSignal::default(),
            store: Store::get(),
            engine: Engine::get(),
            timer: Timer::default(),
        };
        Effect::watch(move || session.solo.track(), move |(), _, _| session.carry_on(), true);
        let look_again = move || {
            spawn_local(async move {
                session.adopt(session.store.find(id).await);
            });
        };
        Effect::watch(move || session.store.changed.track(), move |(), _, _| look_again(), false);
        if session.solo.read_untracked().saved().series.clock_minutes > 0 {
            session.run_clock_while_visible();
        }
        session
    }

    /// A call, a locked screen or a reload must not lose a game on time.
    fn run_clock_while_visible(self) {
        let listener =
            window_event_listener_untyped("visibilitychange", move |_| self.sync_clock());
        on_cleanup(move || {
            listener.remove();
            if !self.is_outdated() {
                self.store_change(Command::StopClock);
            }
        });
        self.sync_clock();
    }

    fn sync_clock(self) {
        if document().hidden() {
            self.apply(Command::StopClock);
        } else {
            self.solo.update(|solo| solo.start_clock(now()));
        }
    }

    /// Carries out `command` and saves the game, unless another tab has moved the game on.
    pub fn apply(self, command: Command) {
        let id = self.solo.read_untracked().saved().id;
        if !self.adopt(self.store.find_recent(id))
            && let Some(solo) = self.store_change(command)
        {
            self.change_to(solo);
        }
    }

    /// Whether another tab has stored a later revision of the game.
    fn is_outdated(self) -> bool {
        let has_later_revision = |solo: &Solo| {
            let ours = solo.saved();
            let stored = self.store.find_recent(ours.id);
            stored.is_some_and(|it| it.revision > ours.revision && it.supersedes(ours))
        };
        self.solo.try_with_untracked(has_later_revision) == Some(true)
    }

    /// Saves and returns the game after `command`, unless that is refused.
    fn store_change(self, command: Command) -> Option<Solo> {
        let mut solo = self.solo.try_get_untracked()?;
        solo.apply(command, now()).then(|| {
            self.store.save(solo.saved());
            solo
        })
    }

    pub fn ask_for_hint(self) {
        self.remark.set(Some(Remark::FindingHint));
        self.ask_for_move(Level::Master, 0, Command::ShowHint);
    }

    pub fn offer_draw_to_computer(self) {
        self.remark.set(Some(Remark::WeighingDraw));
        let computer = !self.solo.read_untracked().player();
        self.ask(Question::Draw(computer), REPLY_PAUSE_MS, move |accepts| match accepts {
            true => self.apply(Command::AgreeDraw),
            false => self.remark.set(Some(Remark::DrawDeclined)),
        });
    }

    /// Takes up the `stored` copy of the game if it is further on, and says whether it did.
    fn adopt(self, stored: Option<Saved>) -> bool {
        let Some(ours) = self.solo.try_with_untracked(|solo| solo.saved().clone()) else {
            return false;
        };
        let newer = stored.filter(|stored| !ours.supersedes(stored));
        let solo =
            newer.filter(|stored| *stored != ours).and_then(|saved| self.store.resume(saved));
        let Some(mut solo) = solo.filter(|solo| *solo.saved() != ours) else { return false };
        if !document().hidden() {
            solo.start_clock(now());
        }
        self.change_to(solo);
        true
    }

    /// Whatever the engine was asked is about a game that is no longer on the board.
    fn change_to(self, solo: Solo) {
        self.engine.cancel();
        self.timer.cancel();
        self.remark.set(None);
        self.solo.set(solo);
    }

    fn carry_on(self) {
        let solo = self.solo.read_untracked();
        if let Some(computer) = solo.computer_to_move() {
            self.ask_for_move(computer.level, REPLY_PAUSE_MS, Command::Reply);
        } else if solo.saved().computer.is_some() && !solo.is_over() {
            self.engine.wake();
        }
    }

    fn ask_for_move(self, level: Level, pause_ms: u64, command: fn(Route) -> Command) {
        let solo = self.solo.read_untracked();
        // The same in every tab, so that two tabs on one game agree on the computer's move.
        let seed = solo.saved().id.wrapping_add(solo.saved().revision.into());
        let (position, rules) = (solo.game().position(), solo.game().rules());
        self.ask(Question::Move { level, seed }, pause_ms, move |text: String| {
            if let Ok(route) = position.read_route(rules, &text) {
                self.apply(command(route));
            }
        });
    }

    /// Acts on the answer no sooner than `pause_ms` from now.
    fn ask<A: DeserializeOwned + 'static>(
        self,
        question: Question,
        pause_ms: u64,
        act: impl FnOnce(A) + 'static,
    ) {
        self.timer.cancel();
        self.engine.cancel();
        let due = now() + pause_ms;
        let answer = self.engine.consult(self.solo.read_untracked().game(), question);
        spawn_local(async move {
            if let Some(answer) = answer.await {
                self.timer.set(due.saturating_sub(now()).min(pause_ms), move || act(answer));
            }
        });
    }
}
