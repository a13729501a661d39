//! The stored checkpoint of the service clock.

use std::time::{Duration, Instant};

use sqlx::Row;

use super::{Result, Store, WithTimeout, instance_lock::InstanceLock};
use crate::{ids::unix_ms, table::Time};

/// The longest pause that a checkpoint can schedule.
pub const MAX_PAUSE_MS: i64 = 15_000;
/// How often an idle SQLite server stores the checkpoint, and so how far a crash can rewind it.
const IDLE_WRITE_INTERVAL: Duration = Duration::from_secs(5);

/// The clock reads `now` until the Unix time `runs_from`, and runs on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockCheckpoint {
    pub now: Time,
    pub runs_from: i64,
}

#[derive(Default)]
pub struct ClockStore {
    /// On SQLite no other process moves the clock, so it is read only once.
    cached: Option<ClockCheckpoint>,
    written_at: Option<Instant>,
}

impl ClockStore {
    /// Also returns the Unix time by the database's clock, so that nodes need not agree on it.
    pub async fn read_checkpoint(
        &mut self,
        store: &Store,
        lock: &mut InstanceLock,
    ) -> Result<(ClockCheckpoint, i64)> {
        let InstanceLock::Session(session) = lock else {
            let checkpoint = match self.cached {
                Some(checkpoint) => checkpoint,
                None => *self.cached.insert(store.read_clock_checkpoint().await?),
            };
            return Ok((checkpoint, unix_ms()));
        };
        let query = sqlx::query(
            "SELECT now, ticked_at, (extract(epoch FROM statement_timestamp()) * 1000)::bigint
             FROM service_clock",
        );
        let row = session.fetch_all(query).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let (now, runs_from) = (row.try_get::<i64, _>(0)? as Time, row.try_get(1)?);
        Ok((ClockCheckpoint { now, runs_from }, row.try_get(2)?))
    }

    /// Stores `checkpoint`, unless another node has stored a later one.
    pub async fn write_checkpoint(
        &mut self,
        store: &Store,
        lock: &mut InstanceLock,
        checkpoint: ClockCheckpoint,
        is_idle: bool,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE service_clock SET now = $1, ticked_at = $2
             WHERE ticked_at < $2 OR ticked_at > $2 + $3",
        );
        let query = query.bind(checkpoint.now as i64).bind(checkpoint.runs_from).bind(MAX_PAUSE_MS);
        if let InstanceLock::Session(session) = lock {
            return session.fetch_all(query).await.map(drop);
        }
        if !is_idle || self.written_at.is_none_or(|at| at.elapsed() >= IDLE_WRITE_INTERVAL) {
            store.execute_write(query).await?;
            self.written_at = Some(Instant::now());
        }
        self.cached = Some(checkpoint);
        Ok(())
    }
}

impl Store {
    pub(crate) async fn read_clock_checkpoint(&self) -> Result<ClockCheckpoint> {
        let query = sqlx::query_as::<_, (i64, i64)>("SELECT now, ticked_at FROM service_clock");
        let (now, runs_from) = query.fetch_one(&self.readers).with_query_timeout().await?;
        Ok(ClockCheckpoint { now: now as Time, runs_from })
    }
}
