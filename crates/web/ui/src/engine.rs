//! The engine's worker, which is asked again until it answers.

use crowncap_play::job::{Job, Question};
use crowncap_rules::Game;
use crowncap_text as text;
use leptos::prelude::*;
use serde::de::DeserializeOwned;

use crate::{time::sleep, worker::Worker};

const RETRY_MS: u64 = 2000;

#[derive(Clone, Copy)]
pub struct Engine {
    worker: Worker,
    is_stalled: RwSignal<bool>,
    /// How often work has been cancelled.
    round: StoredValue<u32>,
}

pub fn provide() {
    let (is_stalled, round) = Default::default();
    provide_context(Engine { worker: Worker::new("engine"), is_stalled, round });
}

impl Engine {
    /// The engine, whose work for this screen ends with the screen.
    pub fn get() -> Self {
        let engine: Self = expect_context();
        on_cleanup(move || engine.cancel());
        engine
    }

    pub fn wake(self) {
        self.worker.wake();
    }

    pub fn cancel(self) {
        *self.round.write_value() += 1;
        self.worker.cancel();
        self.stall(false);
    }

    /// What to tell the player while the engine cannot be loaded.
    pub fn trouble(self) -> Option<String> {
        self.is_stalled.get().then(|| text::engine_unavailable().to_owned())
    }

    /// The answer, which is `None` only if the work is cancelled.
    pub fn consult<A: DeserializeOwned + 'static>(
        self,
        game: &Game,
        question: Question,
    ) -> impl Future<Output = Option<A>> + use<A> {
        let (job, round) = (Job { game: game.into(), question }, self.round.get_value());
        let is_wanted = move || (self.round.get_value() == round).then_some(());
        async move {
            loop {
                is_wanted()?;
                let answer = self.worker.ask(&job).await;
                is_wanted()?;
                self.stall(answer.is_none());
                if answer.is_some() {
                    return answer;
                }
                sleep(RETRY_MS).await;
            }
        }
    }

    fn stall(self, now: bool) {
        self.is_stalled.maybe_update(|was| std::mem::replace(was, now) != now);
    }
}
