//! Progress in puzzles and lessons, kept in step with storage and with other tabs.

use crowncap_play::puzzles::{MissedWin, Progress, STORAGE_KEY};
use crowncap_ui::{engine::Engine, local, notices::Notices, store::Store};
use leptos::{prelude::*, task::spawn_local};

use crate::study;

/// How many of the latest games are searched for missed wins without being asked.
const SEARCHED_GAMES: usize = 5;

#[derive(Clone, Copy)]
pub struct Tracker {
    pub progress: RwSignal<Progress>,
    notices: Notices,
}

pub fn provide() {
    let tracker = Tracker { progress: RwSignal::default(), notices: Notices::get() };
    local::watch(move || tracker.load());
    provide_context(tracker);
}

impl Tracker {
    pub fn get() -> Self {
        let tracker: Self = expect_context();
        tracker.load();
        tracker
    }

    pub fn change(self, change: impl FnOnce(&mut Progress)) {
        self.load();
        self.progress.update(change);
        let written = local::write(STORAGE_KEY, &*self.progress.read_untracked());
        if let Err(fault) = written {
            self.notices.tell(fault.advice());
        }
    }

    fn load(self) {
        match local::read(STORAGE_KEY) {
            Ok(Some(stored)) if stored != *self.progress.read_untracked() => {
                self.progress.set(stored)
            }
            Ok(_) => {}
            Err(fault) => self.notices.tell(fault.advice()),
        }
    }

    /// Looks for missed wins while the screen lasts, and returns whether it is still looking.
    pub fn search_recent_games(self) -> RwSignal<bool> {
        let (is_searching, store, engine) = (RwSignal::new(true), Store::get(), Engine::get());
        spawn_local(async move {
            self.search(store, engine, is_searching).await;
            is_searching.try_set(false);
        });
        is_searching
    }

    async fn search(
        self,
        store: Store,
        engine: Engine,
        is_searching: RwSignal<bool>,
    ) -> Option<()> {
        let games = store
            .list_recent()
            .into_iter()
            .filter(|saved| saved.is_finished() && saved.computer.is_some());
        for saved in games.take(SEARCHED_GAMES) {
            let id = saved.id;
            let unsearched = (!self.progress.read_untracked().has_searched(id)).then_some(saved);
            let Some(solo) = unsearched.and_then(|saved| store.resume(saved)) else { continue };
            let mut before = solo.game().resumed_at(0);
            for &route in solo.game().history() {
                if before.turn() == solo.player() && is_searching.try_get_untracked()? {
                    let win = MissedWin::from_judgement(
                        &before,
                        &study::judge(engine, &before, route).await?,
                    );
                    win.into_iter()
                        .for_each(|win| self.change(|progress| progress.add_missed_win(win)));
                }
                before = before.tail().extended(&[route]);
            }
            self.change(|progress| progress.mark_searched(id));
        }
        Some(())
    }
}
