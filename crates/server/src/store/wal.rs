//! Truncating SQLite's write-ahead log. `secure_delete` overwrites deleted rows in the database,
//! but earlier versions of their pages stay in the WAL until it is truncated.

use std::{sync::Arc, time::Duration};

use sqlx::{AnyConnection, Connection, Executor};
use tokio::{sync::Mutex, time::sleep};

use super::{Result, WithTimeout};

/// A checkpoint blocks writers while it waits for readers, so it waits only briefly.
const CONNECTION_SETTINGS: &str = "PRAGMA busy_timeout = 50";
const QUICK_RETRY_COUNT: usize = 10;
const QUICK_RETRY_INTERVAL: Duration = Duration::from_millis(50);
/// For as long as a backup or another program holds a read transaction.
const SLOW_RETRY_INTERVAL: Duration = Duration::from_secs(5);

/// Holds a connection for as long as the store is open, which also keeps the WAL file in place.
#[derive(Clone)]
pub(super) struct Checkpointer(Arc<Mutex<State>>);

struct State {
    /// `None` once the store has closed.
    connection: Option<AnyConnection>,
    has_retry_task: bool,
}

impl Checkpointer {
    pub(super) async fn new(mut connection: AnyConnection) -> Result<Self> {
        connection.execute(CONNECTION_SETTINGS).await?;
        let checkpointer = Self(Arc::new(Mutex::new(State {
            connection: Some(connection),
            has_retry_task: false,
        })));
        // The previous process may have been killed between a deletion and its truncation.
        checkpointer.truncate_wal().await;
        Ok(checkpointer)
    }

    /// If a long reader prevents it, this returns anyway and a background task keeps trying.
    pub(super) async fn truncate_wal(&self) {
        for _ in 0..QUICK_RETRY_COUNT {
            if self.0.lock().await.try_truncate().await {
                return;
            }
            sleep(QUICK_RETRY_INTERVAL).await;
        }
        if std::mem::replace(&mut self.0.lock().await.has_retry_task, true) {
            return;
        }
        let shared = self.0.clone();
        tokio::spawn(async move {
            loop {
                sleep(SLOW_RETRY_INTERVAL).await;
                let mut state = shared.lock().await;
                if state.try_truncate().await {
                    state.has_retry_task = false;
                    return;
                }
            }
        });
    }

    pub(super) async fn close(&self) {
        if let Some(connection) = self.0.lock().await.connection.take() {
            connection.close().await.ok();
        }
    }
}

impl State {
    /// Returns false if it must be retried.
    async fn try_truncate(&mut self) -> bool {
        let Some(connection) = &mut self.connection else { return true };
        let query = sqlx::query_scalar::<_, i64>("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_busy = query.fetch_one(connection).with_query_timeout().await;
        is_busy
            .inspect_err(|error| tracing::error!(%error, "cannot truncate the WAL"))
            .is_ok_and(|it| it == 0)
    }
}
