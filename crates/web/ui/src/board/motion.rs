//! Moves the caps on screen after the game, hop by hop. CSS does the sliding.

use crowncap_play::stage::Stage;
use crowncap_rules::{Route, Side, Square};
use leptos::prelude::*;

use super::snapshot::Snapshot;
use crate::{
    preferences::Preferences,
    sound::{self, Sound},
    time::Timer,
};

/// How long a cap takes over one hop, as in board.css.
const HOP_MS: u64 = 200;
/// How long the finished move stays in view before the board turns.
const TURN_PAUSE_MS: u64 = 300;
/// A change of position is not animated if it fills or empties more squares than this.
const MAX_ANIMATED_SQUARES: u32 = 6;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub stage: RwSignal<Stage>,
    /// The squares covered so far by the move in flight, which `stage` does not hold yet.
    pub flight_path: RwSignal<Vec<Square>>,
    /// The side that is at the bottom now. It follows the requested side once the move has landed.
    pub facing: RwSignal<Side>,
    /// The last change was too great for sliding caps to explain it.
    pub is_instant: RwSignal<bool>,
    turning: RwSignal<bool>,
    flight: StoredValue<Option<Route>>,
    first_hop: StoredValue<Option<(Route, usize)>>,
    hop_timer: Timer,
    sound_timer: Timer,
    preferences: Preferences,
}

impl Motion {
    pub fn new(snapshot: Memo<Snapshot>, bottom: Signal<Side>) -> Self {
        let motion = Self {
            stage: RwSignal::new(Stage::new(snapshot.get_untracked().position)),
            flight_path: RwSignal::default(),
            facing: RwSignal::new(bottom.get_untracked()),
            is_instant: RwSignal::default(),
            turning: RwSignal::default(),
            flight: StoredValue::default(),
            first_hop: StoredValue::default(),
            hop_timer: Timer::default(),
            sound_timer: Timer::default(),
            preferences: Preferences::get(),
        };
        Effect::watch(
            move || snapshot.get(),
            move |&snapshot, _, _| motion.show_snapshot(snapshot),
            false,
        );

        let (turn_timer, settle_timer) = (Timer::default(), Timer::default());
        Effect::new(move || {
            let requested = bottom.get();
            turn_timer.cancel();
            if requested != motion.facing.get() && motion.flight_path.read().is_empty() {
                turn_timer.set(TURN_PAUSE_MS, move || {
                    motion.turning.set(true);
                    motion.facing.set(requested);
                    settle_timer.set(HOP_MS, move || motion.turning.set(false));
                });
            }
        });
        motion
    }

    pub fn is_turning(self) -> bool {
        self.turning.get()
    }

    /// If `route` is the next move, its flight begins at this hop: the player made the others.
    pub fn set_first_hop(self, route: Route, hop: usize) {
        self.first_hop.set_value(Some((route, hop)));
    }

    /// Sounds once the screen has answered the tap, since starting audio can take a few frames.
    pub fn schedule_sound(self, sound: Sound) {
        self.sound_timer.set(HOP_MS / 2, move || sound.play(self.preferences.peek()));
    }

    /// A finger has lifted, which is when a browser lets audio start.
    pub fn resume_audio(self) {
        if self.preferences.peek().sound {
            let _ = sound::wake();
        }
    }

    /// Finishes the move in flight at once.
    pub fn finish_flight(self) {
        self.hop_timer.cancel();
        self.is_instant.maybe_update(std::mem::take);
        if let Some(route) = self.flight.write_value().take() {
            self.stage.write().play(route.as_move());
            self.flight_path.write().clear();
        }
    }

    fn show_snapshot(self, snapshot: Snapshot) {
        self.finish_flight();
        let before = self.stage.read_untracked().position();
        let first_hop = self.first_hop.write_value().take();
        match snapshot.last_route.filter(|route| before.after(route.as_move()) == snapshot.position)
        {
            Some(route) => {
                self.flight.set_value(Some(route));
                let entered = first_hop.filter(|&(entered, _)| entered == route);
                self.start_hop(route, entered.map_or(1, |(_, hop)| hop));
            }
            None => {
                self.is_instant.set(
                    (before.occupied() ^ snapshot.position.occupied()).len() > MAX_ANIMATED_SQUARES,
                );
                self.stage.write().show(snapshot.position);
            }
        }
    }

    fn start_hop(self, route: Route, hop: usize) {
        self.flight_path.set(route.squares()[..=hop].to_vec());
        self.hop_timer.set(HOP_MS, move || {
            let (played, is_last) = (route.as_move(), hop + 1 == route.squares().len());
            let sound = match played.is_capture() {
                _ if is_last && played.crowns => Sound::Crown,
                true => Sound::Capture,
                false => Sound::Step,
            };
            if is_last {
                self.finish_flight();
            } else {
                self.start_hop(route, hop + 1);
            }
            sound.play(self.preferences.peek());
        });
    }
}
