//! A set of simulated players, in parties that each play one table after another.

mod context;
mod driver;
mod party;
mod player;
mod tournament;
mod tournament_series;

use std::sync::Arc;

use fastrand::Rng;
use tokio::{task::JoinSet, time::Instant};

pub use self::{
    context::{Behavior, CrowdContext},
    party::Party,
    tournament::SwissTournament,
    tournament_series::TournamentSeries,
};
use crate::meter::Meter;

/// Dropping it closes every socket without a close frame.
pub struct Crowd {
    pub context: Arc<CrowdContext>,
    pub parties: Vec<Arc<Party>>,
    rng: Rng,
    tasks: JoinSet<()>,
}

impl Crowd {
    pub fn new(behavior: Behavior, rng: Rng) -> Self {
        let (meter, told, misbehavior_limit) = Default::default();
        let context = Arc::new(CrowdContext { behavior, meter, told, misbehavior_limit });
        Self { context, rng, parties: Vec::new(), tasks: JoinSet::new() }
    }

    pub fn add(&mut self, party: Party) {
        let (party, context, rng) = (Arc::new(party), self.context.clone(), self.rng.fork());
        self.parties.push(party.clone());
        self.tasks.spawn(async move { driver::run_party(&party, &context, rng).await });
    }

    /// Runs `task` for as long as the crowd lasts.
    pub fn spawn(&mut self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(task);
    }

    /// The parties that have started a game.
    pub fn begun(&self) -> usize {
        self.parties.iter().filter(|party| party.has_begun()).count()
    }

    pub fn playing(&self, since: Instant) -> usize {
        self.parties.iter().filter(|party| party.has_played(since)).count()
    }

    /// What has been seen since the last reading.
    pub fn read_meter(&self) -> Meter {
        std::mem::take(&mut self.context.meter.lock())
    }

    /// Aborts every task, and propagates any task's panic.
    pub async fn stop_players(&mut self) {
        self.tasks.abort_all();
        while let Some(ended) = self.tasks.join_next().await {
            if let Some(panic) = ended.err().and_then(|error| error.try_into_panic().ok()) {
                std::panic::resume_unwind(panic);
            }
        }
    }
}
