//! One tournament after another, so that every fault of a run finds one under way.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use tokio::{task::JoinHandle, time::timeout};

use super::{context::CrowdContext, tournament::SwissTournament};
use crate::client::User;

const ROUND_COUNT: u8 = 3;
const FINISH_TIMEOUT: Duration = Duration::from_secs(300);

pub struct TournamentSeries {
    should_stop: Arc<AtomicBool>,
    task: JoinHandle<Result<usize>>,
}

impl TournamentSeries {
    /// Odd, so that every round has a bye.
    pub const PLAYER_COUNT: usize = 9;

    pub fn start(context: Arc<CrowdContext>, mut entrants: Vec<User>, mut rng: Rng) -> Self {
        let should_stop = Arc::new(AtomicBool::new(false));
        let is_stopped = should_stop.clone();
        let task = tokio::spawn(async move {
            let mut count = 0;
            while count == 0 || !is_stopped.load(Relaxed) {
                // Each organiser has a rate limit.
                entrants.rotate_left(1);
                let tournament =
                    SwissTournament::create(context.clone(), entrants.clone(), ROUND_COUNT);
                Arc::new(tournament.await?).play_rounds(rng.fork()).await?;
                count += 1;
            }
            Ok(count)
        });
        Self { should_stop, task }
    }

    /// Waits for the current tournament to end, and returns the number that were played.
    pub async fn finish_series(&mut self) -> Result<usize> {
        self.should_stop.store(true, Relaxed);
        let result = timeout(FINISH_TIMEOUT, &mut self.task).await;
        result
            .with_context(|| format!("a tournament did not finish within {FINISH_TIMEOUT:?}"))??
    }
}
