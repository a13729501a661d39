//! Group commit: everything appended since the last commit goes into the next one, so the cost of
//! reaching the disk is shared.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    Result, Store, StoreError, WithTimeout,
    append::{Append, AppendOutcome},
    batch::{AppendGroup, write_batch},
    file_guard::FileGuard,
    log_buffer::LogBuffer,
};
use crate::{metrics::METRICS, table::Event};

const MAX_BATCH_GROUPS: usize = 4_096;
/// Each job takes several statements, which delay the moves in the same commit.
const MAX_BATCH_JOBS: usize = 16;
/// A commit costs as much as dozens of moves, so commits of moves are at least a frame apart.
const MIN_COMMIT_INTERVAL: Duration = Duration::from_millis(16);
/// A commit that takes this long is an outage for the players who wait for it.
const STALL_THRESHOLD: Duration = Duration::from_millis(750);

/// The writer is overloaded after this many consecutive commits that were both large and slow.
const OVERLOAD_COMMIT_COUNT: u32 = 3;
const OVERLOAD_GROUP_COUNT: usize = 256;
const OVERLOAD_LATENCY: Duration = Duration::from_millis(200);
const OVERLOAD_DURATION: Duration = Duration::from_secs(2);

pub(super) type StoreFuture<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + Send + 'a>>;
type CommitCallback = Box<dyn FnOnce() + Send>;
type Job = Box<dyn for<'a> FnOnce(&'a mut AnyConnection) -> StoreFuture<'a, CommitCallback> + Send>;
type PendingGroup = (AppendGroup, oneshot::Sender<AppendOutcome>);

/// The queues need no bounds: each sender awaits one reply before it sends again.
pub(super) struct BatchWriter {
    groups: mpsc::UnboundedSender<PendingGroup>,
    jobs: mpsc::UnboundedSender<Job>,
    status: Arc<WriterStatus>,
    pub log_buffer: Arc<LogBuffer>,
}

#[derive(Default)]
struct WriterStatus {
    has_unreported_failure: AtomicBool,
    failed_at: Mutex<Option<Instant>>,
    commit_started_at: Mutex<Option<Instant>>,
    overloaded_at: Mutex<Option<Instant>>,
}

impl Store {
    /// Stores all of `appends` or none, and returns once that is durable. After an error they may
    /// or may not be stored.
    pub async fn append(&self, appends: Vec<Append>) -> Result<AppendOutcome> {
        let events = appends.iter().flat_map(|append| &append.entry.events);
        let move_count = events.filter(|event| matches!(event, Event::Moved(..))).count();
        let result_count = appends.iter().filter(|append| append.result.is_some()).count();
        let (reply, outcome) = oneshot::channel();
        self.batch_writer.groups.send((appends, reply)).ok();
        let outcome = outcome.await.map_err(|_| StoreError::NotCommitted)?;
        if outcome == AppendOutcome::Stored {
            METRICS.moves.inc_by(move_count as u64);
            METRICS.games.inc_by(result_count as u64);
        }
        Ok(outcome)
    }

    /// Runs `job` in a transaction. On SQLite that is the next batch's, since a separate one would
    /// delay every move. On PostgreSQL it is separate, or it could deadlock with another node.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        job: impl for<'a> FnOnce(&'a mut AnyConnection) -> StoreFuture<'a, T> + Send + 'static,
    ) -> Result<T> {
        if self.database.is_postgres() {
            let transaction = async {
                let mut db = self.writer.begin().await?;
                let result = job(&mut db).await?;
                Ok::<_, StoreError>(db.commit().await.map(|()| result)?)
            };
            return transaction.with_query_timeout().await;
        }
        let (reply, result) = oneshot::channel();
        let job: Job = Box::new(|db| {
            Box::pin(async {
                let mut savepoint = db.begin().await?;
                let result = match job(&mut savepoint).await {
                    Ok(value) => savepoint.commit().await.map(|()| Ok(value))?,
                    // A job that violates a constraint must not fail the moves in its batch.
                    Err(error) if error.is_constraint_violation() => {
                        savepoint.rollback().await.map(|()| Err(error))?
                    }
                    Err(error) => return Err(error),
                };
                Ok(Box::new(|| drop(reply.send(result))) as CommitCallback)
            })
        });
        self.batch_writer.jobs.send(job).ok();
        result.await.map_err(|_| StoreError::NotCommitted)?
    }

    /// Whether a commit is stalled, or has failed since the last call.
    pub fn take_failure(&self) -> bool {
        let status = &self.batch_writer.status;
        let started_at = *status.commit_started_at.lock();
        status.has_unreported_failure.swap(false, Relaxed)
            || started_at.is_some_and(|at| at.elapsed() > STALL_THRESHOLD)
    }

    /// Returns when a batch last failed to commit.
    pub fn get_last_write_failure(&self) -> Option<Instant> {
        *self.batch_writer.status.failed_at.lock()
    }

    /// Whether moves arrive faster than they can be committed with low latency.
    pub fn is_overloaded(&self) -> bool {
        let overloaded_at = *self.batch_writer.status.overloaded_at.lock();
        overloaded_at.is_some_and(|at| at.elapsed() < OVERLOAD_DURATION)
    }
}

impl BatchWriter {
    /// `is_shared` says that other processes may append to the same logs.
    pub(super) fn start(pool: AnyPool, is_shared: bool, file_guard: FileGuard) -> Self {
        let (groups, group_queue) = mpsc::unbounded_channel();
        let (jobs, job_queue) = mpsc::unbounded_channel();
        let (status, log_buffer) = (Arc::default(), Arc::new(LogBuffer::new(!is_shared)));
        let writer = Self { groups, jobs, status, log_buffer };
        let (status, log_buffer) = (writer.status.clone(), writer.log_buffer.clone());
        tokio::spawn(
            WriterTask { pool, file_guard, status, log_buffer }.run(group_queue, job_queue),
        );
        writer
    }
}

struct WriterTask {
    pool: AnyPool,
    file_guard: FileGuard,
    status: Arc<WriterStatus>,
    log_buffer: Arc<LogBuffer>,
}

impl WriterTask {
    async fn run(
        self,
        mut group_queue: mpsc::UnboundedReceiver<PendingGroup>,
        mut job_queue: mpsc::UnboundedReceiver<Job>,
    ) {
        let mut slow_commit_count = 0;
        loop {
            let (mut groups, mut jobs) = (Vec::new(), Vec::new());
            tokio::select! {
                Some(group) = group_queue.recv() => groups.push(group),
                Some(job) = job_queue.recv() => jobs.push(job),
                else => return,
            }
            let queued_groups = std::iter::from_fn(|| group_queue.try_recv().ok());
            groups.extend(queued_groups.take(MAX_BATCH_GROUPS - 1));
            jobs.extend(std::iter::from_fn(|| job_queue.try_recv().ok()).take(MAX_BATCH_JOBS - 1));
            let (started_at, group_count) = (Instant::now(), groups.len());
            *self.status.commit_started_at.lock() = Some(started_at);
            self.commit_and_reply(groups, jobs).await;
            let latency = started_at.elapsed();
            METRICS.commits.observe(latency.as_secs_f64());
            *self.status.commit_started_at.lock() = None;

            let is_slow = group_count >= OVERLOAD_GROUP_COUNT && latency > OVERLOAD_LATENCY;
            slow_commit_count = if is_slow { slow_commit_count + 1 } else { 0 };
            if slow_commit_count >= OVERLOAD_COMMIT_COUNT {
                *self.status.overloaded_at.lock() = Some(Instant::now());
            }
            if group_count > 0 {
                sleep_until(started_at + MIN_COMMIT_INTERVAL).await;
            }
        }
    }

    /// On a failure the reply channels are dropped, which their receivers see as an error.
    async fn commit_and_reply(&self, pending: Vec<PendingGroup>, jobs: Vec<Job>) {
        let (groups, replies): (Vec<_>, Vec<_>) = pending.into_iter().unzip();
        match self.commit(&groups, jobs).with_query_timeout().await {
            Ok(outcomes) => {
                replies.into_iter().zip(outcomes).for_each(|(reply, it)| _ = reply.send(it));
            }
            Err(error) => {
                self.log_buffer.record_failure();
                self.status.has_unreported_failure.store(true, Relaxed);
                *self.status.failed_at.lock() = Some(Instant::now());
                tracing::error!(%error, entries = groups.len(), "a commit failed");
            }
        }
    }

    async fn commit(&self, groups: &[AppendGroup], jobs: Vec<Job>) -> Result<Vec<AppendOutcome>> {
        self.file_guard.verify()?;
        let mut db = self.pool.begin().await?;
        let batch = write_batch(&mut db, groups, &self.log_buffer).await?;
        let mut callbacks = Vec::new();
        for job in jobs {
            callbacks.push(job(&mut db).await?);
        }
        db.commit().await?;
        self.file_guard.verify()?;
        callbacks.into_iter().for_each(|callback| callback());
        Ok(batch.finish(&self.log_buffer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Database;

    #[tokio::test]
    async fn a_job_that_violates_a_constraint_fails_alone_and_writes_nothing() {
        let directory = tempfile::tempdir().unwrap();
        let store = Store::open(&Database::Sqlite(directory.path().join("test.db"))).await.unwrap();
        let insert_games = |ids: &'static [&'static str]| {
            store.write(move |db| {
                Box::pin(async move {
                    for &id in ids {
                        let query = sqlx::query("INSERT INTO games (id, record) VALUES ($1, '')");
                        query.bind(id).execute(&mut *db).await?;
                    }
                    Ok(())
                })
            })
        };
        let (first, second, third) =
            tokio::join!(insert_games(&["a"]), insert_games(&["b", "a"]), insert_games(&["c"]));
        assert!(first.is_ok() && second.unwrap_err().is_constraint_violation() && third.is_ok());
        let query = sqlx::query_scalar::<_, String>("SELECT id FROM games ORDER BY id");
        assert_eq!(query.fetch_all(&store.readers).await.unwrap(), ["a", "c"]);
        assert!(!store.take_failure());
    }
}
