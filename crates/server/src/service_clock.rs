//! Time as tables count it: one clock for every node, which runs only while the service does.
//!
//! The clock is a [`ClockCheckpoint`] in the database, advanced twice a second. No node runs more
//! than [`LEASE_MS`] past it, so time stops when nothing can be stored. After a fault the clock
//! returns to the checkpoint and pauses while clients reconnect. No player is charged for an
//! outage, and no deadline has to be adjusted.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::RwLock;
use tokio::time::{Instant, sleep};

use crate::{
    store::{
        ClockCheckpoint, ClockStore, InstanceLock, MAX_PAUSE_MS, Membership, Store, StoreError,
    },
    table::Time,
};

pub const SYNC_INTERVAL: Duration = Duration::from_millis(250);
const CHECKPOINT_INTERVAL_MS: i64 = 400;
/// Less than a move's lag allowance, so nobody times out between a fault and the clock's stopping.
const LEASE_MS: i64 = 1_000;
/// Longer than a heartbeat, on which clients resend what has not been acknowledged.
const MIN_PAUSE_MS: i64 = 3_000;
/// A pause is extended while this many players reconnect between syncs, for up to the time given.
const SURGE_PLAYER_COUNT: u32 = 8;
const MAX_SURGE_DURATION: Duration = Duration::from_secs(30);

/// What a node has observed since its last sync.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Observation {
    Nothing,
    /// It is the first node to start, so no client is backing off from refusals.
    Start,
    /// A node has crashed, or a commit has failed.
    Fault,
    /// Players are still reconnecting.
    Surge,
}

/// The checkpoint to store at the Unix time `wall`, if one is due, on a node that last synced at
/// `synced_at`.
fn get_next_checkpoint(
    current: ClockCheckpoint,
    (synced_at, wall): (i64, i64),
    observation: Observation,
) -> Option<ClockCheckpoint> {
    let gap = wall - current.runs_from;
    // An outage within a pause leaves no gap, but players must reconnect after it too.
    let is_fault = observation == Observation::Fault || wall - synced_at > LEASE_MS;
    let pause_for = |ms| Some(ClockCheckpoint { now: current.now, runs_from: wall + ms });
    match observation {
        _ if current.now == 0 && current.runs_from == 0 => pause_for(0),
        // The system clock has been set back.
        _ if gap < -MAX_PAUSE_MS - MIN_PAUSE_MS => pause_for(MIN_PAUSE_MS),
        Observation::Start => pause_for(MIN_PAUSE_MS),
        _ if gap > LEASE_MS => pause_for(gap.clamp(MIN_PAUSE_MS, MAX_PAUSE_MS)),
        _ if is_fault && gap > -MIN_PAUSE_MS => pause_for(MIN_PAUSE_MS),
        Observation::Surge if (-MIN_PAUSE_MS..0).contains(&gap) => pause_for(MIN_PAUSE_MS),
        _ if gap < CHECKPOINT_INTERVAL_MS => None,
        _ => Some(ClockCheckpoint { now: current.now + gap as Time, runs_from: wall }),
    }
}

pub struct ServiceClock {
    /// The latest checkpoint, with its `runs_from` on this process's monotonic clock.
    checkpoint: RwLock<(Time, Instant)>,
    reconnection_count: AtomicU32,
}

impl ServiceClock {
    pub fn now(&self) -> Time {
        let (now, runs_from) = *self.checkpoint.read();
        now + runs_from.elapsed().as_millis().min(LEASE_MS as u128) as Time
    }

    pub fn is_paused(&self) -> bool {
        let elapsed = Instant::now().checked_duration_since(self.checkpoint.read().1);
        elapsed.is_none_or(|elapsed| elapsed.as_millis() > LEASE_MS as u128)
    }

    /// The earliest instant at which the clock can read `time`.
    pub fn get_earliest_instant(&self, time: Time) -> Instant {
        Instant::now() + Duration::from_millis(time.saturating_sub(self.now()))
    }

    /// Counts a player who has connected to a running game.
    pub fn count_reconnection(&self) {
        self.reconnection_count.fetch_add(1, Relaxed);
    }
}

/// Keeps this node's [`ServiceClock`] in step with the database, and advances the checkpoint.
pub struct ClockDriver {
    pub clock: Arc<ServiceClock>,
    store: Arc<Store>,
    lock: InstanceLock,
    membership: Membership,
    clock_store: ClockStore,
    /// A fault for which the clock has yet to be paused.
    has_fault: bool,
    /// The Unix time of the last sync.
    synced_at: Option<i64>,
    /// When the clock was last seen to run, or this node started.
    ran_at: Instant,
}

impl ClockDriver {
    pub async fn start(store: Arc<Store>, lock: InstanceLock) -> Result<Self, StoreError> {
        let checkpoint = RwLock::new((0, Instant::now()));
        let mut driver = Self {
            clock: Arc::new(ServiceClock { checkpoint, reconnection_count: AtomicU32::new(0) }),
            store,
            lock,
            membership: Membership::default(),
            clock_store: ClockStore::default(),
            has_fault: false,
            synced_at: None,
            ran_at: Instant::now(),
        };
        driver.sync_clock(false).await?;
        Ok(driver)
    }

    pub const fn get_node_count(&self) -> usize {
        self.membership.get_node_count()
    }

    /// Call this every [`SYNC_INTERVAL`]. `is_idle` says that this node has no table loaded.
    pub async fn sync_clock(&mut self, is_idle: bool) -> Result<(), StoreError> {
        let observation = self.observe().await?;
        let (store, lock) = (&*self.store, &mut self.lock);
        let (mut checkpoint, wall) = self.clock_store.read_checkpoint(store, lock).await?;
        let read_at = Instant::now();
        let times = (self.synced_at.unwrap_or(wall), wall);
        if let Some(next) = get_next_checkpoint(checkpoint, times, observation) {
            self.clock_store.write_checkpoint(store, lock, next, is_idle).await?;
            checkpoint = next;
        }
        (self.has_fault, self.synced_at) = (false, Some(wall));
        let offset = Duration::from_millis(checkpoint.runs_from.abs_diff(wall));
        let runs_from = if checkpoint.runs_from > wall {
            read_at + offset
        } else {
            self.ran_at = read_at;
            read_at.checked_sub(offset).unwrap_or(read_at)
        };
        *self.clock.checkpoint.write() = (checkpoint.now, runs_from);
        Ok(())
    }

    async fn observe(&mut self) -> Result<Observation, StoreError> {
        self.has_fault |= self.membership.refresh(&mut self.lock).await?;
        self.has_fault |= self.store.take_failure();
        let is_surge = self.clock.reconnection_count.swap(0, Relaxed) >= SURGE_PLAYER_COUNT;
        Ok(if self.synced_at.is_none() && self.get_node_count() == 1 {
            Observation::Start
        } else if self.has_fault {
            Observation::Fault
        } else if is_surge && self.ran_at.elapsed() < MAX_SURGE_DURATION {
            Observation::Surge
        } else {
            Observation::Nothing
        })
    }

    /// Stores the clock, and releases the instance lock once the other nodes have had time to see
    /// that this is no crash, so that they do not pause the clock.
    pub async fn stop(mut self) -> Result<(), StoreError> {
        Membership::announce_departure(&mut self.lock).await?;
        self.sync_clock(false).await?;
        for _ in 0..if self.get_node_count() > 1 { 3 } else { 0 } {
            sleep(SYNC_INTERVAL).await;
            self.sync_clock(false).await?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Observation::*, *};

    const START: ClockCheckpoint = ClockCheckpoint { now: 5_000, runs_from: 1_000_000 };

    /// The checkpoint after a sync at the end of each of `steps`, and the Unix time then.
    fn run_steps(steps: &[(i64, Observation)]) -> (ClockCheckpoint, i64) {
        steps.iter().fold((START, START.runs_from), |(checkpoint, wall), &(ms, observation)| {
            let next = get_next_checkpoint(checkpoint, (wall, wall + ms), observation);
            (next.unwrap_or(checkpoint), wall + ms)
        })
    }

    #[test]
    fn the_clock_follows_the_system_clock_without_faults() {
        assert_eq!(run_steps(&[(250, Nothing); 400]).0.now, START.now + 100_000);
        assert_eq!(run_steps(&[(250, Surge); 400]).0.now, START.now + 100_000);
    }

    #[test]
    fn a_pause_lasts_while_many_players_reconnect() {
        let (checkpoint, wall) =
            run_steps(&[vec![(60_000, Start)], vec![(250, Surge); 40]].concat());
        assert_eq!(checkpoint, ClockCheckpoint { now: START.now, runs_from: wall + MIN_PAUSE_MS });
    }

    #[test]
    fn setting_the_system_clock_back_does_not_stop_the_service_clock() {
        let steps = [vec![(-600_000, Nothing)], vec![(250, Nothing); 40]].concat();
        assert_eq!(run_steps(&steps).0.now, START.now + 10_000 - MIN_PAUSE_MS as Time);
    }

    #[test]
    fn an_outage_within_a_pause_restarts_the_pause() {
        let (checkpoint, wall) = run_steps(&[(14_000, Nothing), (13_000, Nothing)]);
        assert_eq!(checkpoint, ClockCheckpoint { now: START.now, runs_from: wall + MIN_PAUSE_MS });
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_outage_and_no_reconnection_time_is_counted(
            steps in prop::collection::vec(
                prop_oneof![
                    20 => (1..500_i64, Just(Nothing)),
                    1 => (1..500_i64, Just(Fault)),
                    1 => (LEASE_MS + 1..100_000, Just(Nothing)),
                ],
                1..200,
            )
        ) {
            let (mut uptime_ms, mut pause_ms) = (0, 0);
            for &(ms, observation) in &steps {
                if observation == Fault || ms > LEASE_MS {
                    pause_ms = MIN_PAUSE_MS;
                } else {
                    uptime_ms += (ms - pause_ms).max(0);
                    pause_ms = (pause_ms - ms).max(0);
                }
            }
            prop_assert!(run_steps(&steps).0.now <= START.now + uptime_ms as Time);
        }
    }
}
