//! Query timeouts. sqlx sets no TCP keepalive, so a query to a server that has disappeared would
//! never return, and its connection would never leave the pool.

use std::{io, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, Connection, any::AnyPoolOptions};
use tokio::time::timeout;

use super::StoreError;

/// Includes the wait for a connection.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);
const PING_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that has been idle for less than this is not pinged before use.
const PING_AFTER_IDLE: Duration = Duration::from_millis(250);

pub trait WithTimeout<T, E: Into<StoreError>>:
    Future<Output = Result<T, E>> + Send + Sized
{
    fn with_timeout(
        self,
        duration: Duration,
    ) -> impl Future<Output = Result<T, StoreError>> + Send {
        timeout(duration, self)
            .map(move |result| result.or(Err(StoreError::Timeout(duration)))?.map_err(Into::into))
    }

    fn with_query_timeout(self) -> impl Future<Output = Result<T, StoreError>> + Send {
        self.with_timeout(QUERY_TIMEOUT)
    }
}

impl<T, E: Into<StoreError>, F: Future<Output = Result<T, E>> + Send> WithTimeout<T, E> for F {}

/// Replaces sqlx's own connection checks, which have no timeout.
pub(super) fn evict_unresponsive_connections(options: AnyPoolOptions) -> AnyPoolOptions {
    options
        .acquire_timeout(QUERY_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|db, it| {
            Box::pin(async move { Ok(it.idle_for < PING_AFTER_IDLE || ping_connection(db).await?) })
        })
        .after_release(|db, _| Box::pin(ping_connection(db)))
}

async fn ping_connection(db: &mut AnyConnection) -> sqlx::Result<bool> {
    let result = timeout(PING_TIMEOUT, db.ping()).await;
    result.map_err(|_| io::Error::from(io::ErrorKind::TimedOut))?.map(|()| true)
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use crowncap_rig::Postgres;

    use super::*;
    use crate::{
        ids::{AccountId, TableId},
        store::{Database, Identity, Store},
    };

    #[tokio::test]
    async fn a_read_from_an_unresponsive_server_times_out_and_its_connection_is_evicted() {
        let postgres = Postgres::start().unwrap();
        let url = postgres.new_database().unwrap();
        let store = Store::open(&url.parse().unwrap()).await.unwrap();
        // The read is under way, behind a lock, when its server stops answering.
        let mut holder = store.writer.begin().await.unwrap();
        sqlx::query("LOCK table_log").execute(&mut *holder).await.unwrap();
        let send_signal =
            |name, pid: &str| Command::new("kill").args([name, pid]).status().unwrap();
        let suspend_backend = async {
            loop {
                tokio::time::sleep(PING_AFTER_IDLE).await;
                let pid =
                    postgres.query(&url, "SELECT pid FROM pg_locks WHERE NOT granted").unwrap();
                if !pid.trim().is_empty() {
                    send_signal("-STOP", pid.trim());
                    holder.rollback().await.unwrap();
                    return pid;
                }
            }
        };
        let read = timeout(2 * QUERY_TIMEOUT, store.read_log(TableId(1), 0));
        let (read, pid) = tokio::join!(read, suspend_backend);
        tokio::time::sleep(2 * PING_TIMEOUT).await;
        let pool_size = store.readers.size();
        send_signal("-CONT", pid.trim());

        assert!(matches!(read, Ok(Err(StoreError::Timeout(_)))), "{read:?}");
        assert_eq!(pool_size, 0);
        assert!(store.read_log(TableId(1), 0).await.unwrap().is_empty());
    }

    #[tokio::test]
    async fn every_account_transaction_times_out_behind_a_lock() {
        let postgres = Postgres::start().unwrap();
        let database: Database = postgres.new_database().unwrap().parse().unwrap();
        let store = Store::open(&database).await.unwrap();
        let mut holder = database.connect().await.unwrap();
        sqlx::raw_sql("BEGIN; LOCK accounts, sessions, scores").execute(&mut holder).await.unwrap();
        let identity =
            Identity { account: AccountId(1), name: "Ada".into(), token_hash: String::new() };
        let results = tokio::join!(
            store.set_banned(identity.account, true),
            store.delete_account(identity.account),
            store.delete_session(&identity),
            store.confirm_recovery_code(&identity),
        );
        for result in <[_; 4]>::from(results) {
            assert!(matches!(result, Err(StoreError::Timeout(QUERY_TIMEOUT))), "{result:?}");
        }
    }
}
