//! The database. Every query goes through sqlx's `Any` driver. Apart from connecting, locking and
//! what serves several nodes, it is written in SQL that SQLite and PostgreSQL share.

mod account_lifecycle;
mod accounts;
mod anonymous;
mod append;
mod assets;
mod batch;
mod batch_writer;
mod blocks;
mod bulk;
mod challenges;
mod charge;
mod clock;
mod database;
mod file_guard;
mod group_members;
mod group_views;
mod groups;
mod instance_lock;
mod invitation_key;
mod log;
mod log_buffer;
mod membership;
mod merge;
mod migration;
mod notice_delivery;
mod notices;
mod open;
mod outbox;
mod profiles;
mod prune;
mod queue;
mod quotas;
mod ratings;
mod results;
mod revocations;
pub mod schema;
mod scoreboard;
#[cfg(feature = "seed")]
pub mod seed;
mod sessions;
mod slow_games;
mod snapshot;
mod subscriptions;
mod table_effects;
mod tables;
mod timeout;
mod tournaments;
mod wal;

use std::{io, path::PathBuf, time::Duration};

use crowncap_protocol::ApiError;
use serde::de::DeserializeOwned;
use sqlx::{AnyPool, migrate::MigrateError};
use thiserror::Error;

pub use self::{
    accounts::{Account, RecoveryState, SecretsUpdate},
    append::{Append, AppendOutcome},
    assets::StoredAsset,
    challenges::ChallengeOffer,
    clock::{ClockCheckpoint, ClockStore, MAX_PAUSE_MS},
    database::Database,
    groups::GroupUpdate,
    instance_lock::{InstanceLock, lock_sqlite_file},
    membership::Membership,
    notice_delivery::{ClaimedNotice, NoticeContext, NoticeDisposition},
    notices::{Notice, NoticeKind},
    outbox::OutboxId,
    queue::MAX_CLAIM_COUNT,
    ratings::RatingPool,
    results::ScoreMessage,
    revocations::AccountStatus,
    sessions::{Identity, SESSION_DAYS},
    snapshot::PendingFile,
    table_effects::{GameEnd, TournamentGameEnded},
    timeout::WithTimeout,
    tournaments::{
        SaveOutcome, TableOrder, TournamentDetails, TournamentId, TournamentSnapshot,
        TournamentUpdate,
    },
};
use crate::{metrics::METRICS, table::LogError};

const DAY_MS: i64 = 24 * 3_600_000;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("it was written by a newer release of Crowncap, and has been left as it is")]
    Newer,
    #[error("it holds another program's tables, and has been left as it is")]
    Foreign,
    #[error("{0}")]
    File(#[from] io::Error),
    #[error("{}", format_cause(.0))]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error("a stored value is unreadable: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a table's log is faulty: {0}")]
    Log(#[from] LogError),
    #[error("the database did not respond within {0:?}")]
    Timeout(Duration),
    #[error(
        "TLS failed: {0}. A server on another machine must present a trusted certificate: add \
         ?sslrootcert=FILE to the URL to trust its own, or ?sslmode=require to skip verification"
    )]
    Tls(sqlx::Error),
    #[error("{} was moved, deleted or replaced while in use: put it back, or restart the server", .0.display())]
    FileMoved(PathBuf),
    #[error("{} already exists, and is never overwritten", .0.display())]
    FileExists(PathBuf),
    #[error("there is no such directory as {}", .0.display())]
    NoDirectory(PathBuf),
    #[error("it has not been migrated, because the backup to {path} failed: {cause}", path = .0.display(), cause = .1)]
    BackupFailed(PathBuf, Box<Self>),
    #[error("the commit failed")]
    NotCommitted,
    #[error("another server is using it. Several need PostgreSQL, and --redis on each of them")]
    InUse,
    #[error(
        "it needs a migration, and a server of an older release is using it. Stop every node first"
    )]
    OlderNodeRunning,
    #[error("servers cannot share a SQLite file, so --redis needs a postgres:// --database")]
    NotShared,
    #[error("cannot use the Redis that --redis names, as redis://:password@host: {0}")]
    Redis(#[from] redis::RedisError),
}

impl StoreError {
    fn is_constraint_violation(&self) -> bool {
        let Self::Database(sqlx::Error::Database(error)) = self else { return false };
        error.kind() != sqlx::error::ErrorKind::Other
    }
}

/// sqlx would add a line number from PostgreSQL's own source.
fn format_cause(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |it| it.message().to_owned())
}

/// The player is told to try again, and the cause goes to the log.
impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        // The batch writer logs a failed commit once, however many were waiting for it.
        if !matches!(error, StoreError::NotCommitted) {
            tracing::error!(%error, "the database failed");
        }
        METRICS.database_failures.inc();
        Self::Busy
    }
}

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    database: Database,
    readers: AnyPool,
    /// One connection on SQLite, which has one writer: a queue is fairer than its busy loop.
    writer: AnyPool,
    batch_writer: batch_writer::BatchWriter,
    file_guard: file_guard::FileGuard,
    /// Only on SQLite.
    checkpointer: Option<wal::Checkpointer>,
    invitation_key: tokio::sync::OnceCell<invitation_key::InvitationKey>,
}

/// Parses a column that holds a code, or the `id` of an enum variant.
fn parse_name<T: DeserializeOwned>(name: String) -> Result<T> {
    Ok(serde_json::from_value(name.into())?)
}
