//! A server's lock on its database.
//!
//! A server without Redis cannot be told of another's moves, so its lock is exclusive. The
//! operating system or PostgreSQL releases the lock when the server dies.

use std::{
    fs::{File, TryLockError},
    path::Path,
    time::Duration,
};

use sqlx::{
    Any, AnyConnection, Executor,
    any::{AnyArguments, AnyRow},
    query::Query,
};
use tokio::time::{Instant, sleep};

use super::{Database, Result, StoreError, WithTimeout, file_guard::append_suffix};

/// The key of the advisory lock, which `pg_locks` shows as `objid`.
pub(super) const INSTANCE_LOCK_KEY: i64 = 0x6361_7073;
/// A server that has just been killed may hold the lock for a moment longer.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
const SESSION_QUERY_TIMEOUT: Duration = Duration::from_secs(5);

pub enum InstanceLock {
    File { _file: File },
    Session(Box<LockSession>),
}

/// The PostgreSQL session that holds the lock. It is outside the pools, so load cannot delay it.
pub struct LockSession {
    database: Database,
    is_shared: bool,
    connection: Option<AnyConnection>,
}

impl InstanceLock {
    pub async fn acquire(database: &Database, is_shared: bool) -> Result<Self> {
        let started_at = Instant::now();
        loop {
            let lock = match database {
                Database::Sqlite(path) => lock_sqlite_file(path).map(|_file| Self::File { _file }),
                Database::Postgres(_) => connect_locked(database, is_shared).await.map(|it| {
                    let (database, connection) = (database.clone(), Some(it));
                    Self::Session(Box::new(LockSession { database, is_shared, connection }))
                }),
            };
            if !matches!(lock, Err(StoreError::InUse)) || started_at.elapsed() > ACQUIRE_TIMEOUT {
                return lock;
            }
            sleep(ACQUIRE_TIMEOUT / 20).await;
        }
    }
}

impl LockSession {
    /// Runs `query`. An error ends the session, and the next call takes the lock again.
    pub(super) async fn fetch_all(
        &mut self,
        query: Query<'static, Any, AnyArguments>,
    ) -> Result<Vec<AnyRow>> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                let connecting = connect_locked(&self.database, self.is_shared);
                connecting.with_timeout(SESSION_QUERY_TIMEOUT).await?
            }
        };
        let rows = query.fetch_all(&mut connection).with_timeout(SESSION_QUERY_TIMEOUT).await?;
        self.connection = Some(connection);
        Ok(rows)
    }
}

/// Locks a separate file, since closing a second handle on `database` would release SQLite's locks.
pub fn lock_sqlite_file(database: &Path) -> Result<File> {
    let path = append_suffix(&database.canonicalize()?, "-lock");
    let file = File::options().append(true).create(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

async fn connect_locked(database: &Database, is_shared: bool) -> Result<AnyConnection> {
    let mut connection = database.connect().await?;
    // A node that loses power never closes its connection, so idleness has to end the session.
    connection.execute("SET idle_session_timeout = '1s'").await?;
    let query = sqlx::query_scalar(if is_shared {
        "SELECT pg_try_advisory_lock_shared($1)"
    } else {
        "SELECT pg_try_advisory_lock($1)"
    });
    let is_locked: bool = query.bind(INSTANCE_LOCK_KEY).fetch_one(&mut connection).await?;
    is_locked.then_some(connection).ok_or(StoreError::InUse)
}
