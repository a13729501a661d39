//! A review's judgements, and what its board shows.

use std::cell::RefCell;

use crowncap_play::{link::GameLink, puzzles::MissedWin};
use crowncap_review::{Grade, Judgement, list_key_moments};
use crowncap_rules::{Game, Route, Side};
use crowncap_text as text;
use crowncap_ui::{engine::Engine, game::Cursor, time::Timer};
use leptos::{prelude::*, task::spawn_local};

use crate::{progress::Tracker, study};

/// How long each move of a line stays before the next is played.
const LINE_STEP_MS: u64 = 1000;

thread_local! {
    /// The last game that was judged to its end, so that Back shows its review at once.
    static LAST_REVIEW: RefCell<Option<(Game, Vec<Judgement>)>> = const { RefCell::new(None) };
}

/// What the board shows. `index` is the ply of the game that is being replaced.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mode {
    Game,
    PlayedLine {
        index: usize,
    },
    BetterLine {
        index: usize,
    },
    /// The player is looking for the better move. `feedback` is on their last attempt.
    Retry {
        index: usize,
        feedback: String,
    },
    /// They have found it.
    Solved {
        index: usize,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Review {
    pub link: StoredValue<GameLink>,
    pub cursor: Cursor,
    /// One for each ply that the engine has been through.
    pub judgements: RwSignal<Vec<Judgement>>,
    pub mode: RwSignal<Mode>,
    /// A narrow screen shows the summary in place of the board.
    pub is_summary_shown: RwSignal<bool>,
    pub engine: Engine,
    tracker: Tracker,
    timer: Timer,
}

impl Review {
    pub fn new(link: GameLink) -> Self {
        let cached = LAST_REVIEW.with_borrow(|last| {
            last.as_ref().filter(|(game, _)| *game == link.game).map(|last| last.1.clone())
        });
        Self {
            cursor: Cursor::new(link.game.clone()),
            link: StoredValue::new(link),
            judgements: RwSignal::new(cached.unwrap_or_default()),
            mode: RwSignal::new(Mode::Game),
            is_summary_shown: RwSignal::new(false),
            engine: Engine::get(),
            tracker: Tracker::get(),
            timer: Timer::default(),
        }
    }

    pub fn get_ply_count(self) -> usize {
        self.link.read_value().game.history().len()
    }

    /// The game just before the ply at `index`.
    pub fn get_game_before(self, index: usize) -> Game {
        self.link.read_value().game.resumed_at(index)
    }

    /// Judges each ply that has no judgement yet, and records the wins that `own_side` missed.
    /// It then puts the first key moment on the board, unless the player has left the summary.
    pub async fn judge_game(self, own_side: Option<Side>) {
        let Some(GameLink { game, .. }) = self.link.try_get_value() else { return };
        let judged_count = self.judgements.read_untracked().len();
        let mut before = game.resumed_at(judged_count);
        for &route in &game.history()[judged_count..] {
            let Some(judgement) = study::judge(self.engine, &before, route).await else { return };
            if Some(before.turn()) == own_side
                && let Some(win) = MissedWin::from_judgement(&before, &judgement)
            {
                self.tracker.change(|progress| progress.add_missed_win(win));
            }
            self.judgements.write().push(judgement);
            before = before.tail().extended(&[route]);
            before.reopen();
        }
        if self.is_summary_shown.get_untracked()
            && let Some(index) = untrack(|| self.list_key_moments()).first()
        {
            self.cursor.select_ply(index + 1);
        }
        LAST_REVIEW.set(Some((game, self.judgements.get_untracked())));
    }

    /// The indices of the plies that were slips or worse.
    pub fn list_errors(self) -> Vec<usize> {
        let judgements = self.judgements.read();
        (0..judgements.len()).filter(|&index| judgements[index].grade() > Grade::Sound).collect()
    }

    pub fn is_complete(self) -> bool {
        self.judgements.read().len() == self.get_ply_count()
    }

    /// The indices of the plies that decided the game, once every ply is judged.
    pub fn list_key_moments(self) -> Vec<usize> {
        if self.is_complete() { list_key_moments(&self.judgements.read()) } else { Vec::new() }
    }

    /// Moves `offset` plies along the line on the board. From the summary, it shows the board.
    pub fn step(self, offset: isize) {
        self.is_summary_shown.set(false);
        self.cursor.step(offset);
    }

    /// The number of plies up to and including the move that the panel is about.
    pub fn get_studied_ply(self) -> usize {
        match *self.mode.read() {
            Mode::Game => self.cursor.ply.get(),
            Mode::PlayedLine { index }
            | Mode::BetterLine { index }
            | Mode::Retry { index, .. }
            | Mode::Solved { index } => index + 1,
        }
    }

    /// Shows the game after `ply` plies.
    pub fn show_game(self, ply: usize) {
        self.timer.cancel();
        self.is_summary_shown.set(false);
        self.mode.set(Mode::Game);
        self.cursor.switch_to(self.link.read_value().game.clone(), ply);
    }

    pub fn show_summary(self) {
        self.show_game(untrack(|| self.get_studied_ply()));
        self.is_summary_shown.set(true);
    }

    /// Plays out `routes` in place of the ply at `index`.
    pub fn show_line(self, mode: Mode, index: usize, routes: &[Route]) {
        self.mode.set(mode);
        self.cursor.switch_to(self.get_game_before(index).extended(routes), index);
        self.schedule_step(index, LINE_STEP_MS / 2);
    }

    /// Steps on from `ply` by itself, until the line ends or the player steps through it instead.
    fn schedule_step(self, ply: usize, delay_ms: u64) {
        self.timer.set(delay_ms, move || {
            if self.cursor.ply.get_untracked() == ply {
                self.cursor.step(1);
                self.schedule_step(ply + 1, LINE_STEP_MS);
            }
        });
    }

    pub fn start_retry(self, index: usize, feedback: String) {
        self.timer.cancel();
        self.mode.set(Mode::Retry { index, feedback });
        self.cursor.switch_to(self.get_game_before(index), index);
    }

    pub fn check_attempt(self, route: Route) {
        let (before, index) = (self.cursor.shown.get_untracked(), self.cursor.ply.get_untracked());
        let attempt = before.extended(&[route]);
        let is_same = self.link.read_value().game.history()[index].as_move() == route.as_move();
        self.mode.set(Mode::Retry { index, feedback: text::review_retry_checking().to_owned() });
        self.cursor.switch_to(attempt.clone(), index + 1);
        spawn_local(async move {
            let verdict = match is_same {
                true => Some(Err(text::review_retry_same_move().to_owned())),
                false => study::attempt(self.engine, &before, route).await,
            };
            let is_current = matches!(self.mode.try_get_untracked(), Some(Mode::Retry { .. }))
                && *self.cursor.line.read_untracked() == attempt;
            match verdict.filter(|_| is_current) {
                Some(Ok(())) => self.mode.set(Mode::Solved { index }),
                Some(Err(why)) => {
                    self.timer.set(LINE_STEP_MS, move || self.start_retry(index, why))
                }
                None => {}
            }
        });
    }
}
