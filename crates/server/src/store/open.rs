//! Opening and closing the store, with the settings that each database needs.

use std::{fs, io, path::Path};

use sqlx::{
    Any, Connection, Executor,
    any::{AnyArguments, AnyPoolOptions},
    query::Query,
};

use super::{
    Database, Result, Store, batch_writer::BatchWriter, file_guard::FileGuard,
    migration::upgrade_database, timeout::evict_unresponsive_connections, wal::Checkpointer,
};
use crate::ids::unix_ms;

const SQLITE_READERS: u32 = 4;
/// Below FULL, or on macOS without `fullfsync`, a power failure can lose an acknowledged move.
/// Without `secure_delete`, a deleted account's name and hashes stay in the file's free pages.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

const POSTGRES_READERS: u32 = 8;
const POSTGRES_WRITERS: u32 = 4;
/// A commit must be durable whatever the server's default, and a node that loses power in a
/// transaction must not keep its locks.
const POSTGRES_SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '10s'";

impl Store {
    /// Migrates `database` to this release's schema, creating a SQLite file if it is missing.
    pub async fn open(database: &Database) -> Result<Self> {
        if let Database::Sqlite(path) = database {
            create_private_file(path)?;
        }
        let mut connection = database.connect().await?;
        upgrade_database(database, &mut connection).await?;
        let (options, settings, reader_count, writer_count, file_guard, checkpointer) =
            match database {
                Database::Sqlite(path) => {
                    connection.execute("PRAGMA journal_mode = WAL").await?;
                    connection.execute(SQLITE_SETTINGS).await?;
                    // The first read creates the WAL file.
                    connection.execute("SELECT 1 FROM write_probe").await?;
                    let file_guard = FileGuard::watch_database(path)?;
                    let checkpointer = Checkpointer::new(connection).await?;
                    let options = AnyPoolOptions::new().test_before_acquire(false);
                    (options, SQLITE_SETTINGS, SQLITE_READERS, 1, file_guard, Some(checkpointer))
                }
                Database::Postgres(_) => {
                    connection.close().await?;
                    let options = evict_unresponsive_connections(AnyPoolOptions::new());
                    (
                        options,
                        POSTGRES_SETTINGS,
                        POSTGRES_READERS,
                        POSTGRES_WRITERS,
                        FileGuard::default(),
                        None,
                    )
                }
            };
        let connect_guard = file_guard.clone();
        let options = options.after_connect(move |db, _| {
            // A connection that is opened later must not be to another file at the same path.
            let verified = connect_guard.verify().map_err(io::Error::other);
            Box::pin(async move {
                verified?;
                db.execute(settings).await.map(drop)
            })
        });
        let url = database.build_url()?;
        let writer = options.clone().max_connections(writer_count).connect(&url).await?;
        let readers = options.max_connections(reader_count).connect(&url).await?;
        let batch_writer =
            BatchWriter::start(writer.clone(), database.is_postgres(), file_guard.clone());
        Ok(Self {
            database: database.clone(),
            readers,
            writer,
            batch_writer,
            file_guard,
            checkpointer,
            invitation_key: Default::default(),
        })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        if let Some(checkpointer) = &self.checkpointer {
            checkpointer.close().await;
        }
    }

    /// Fails if the SQLite file has been moved, deleted or replaced since it was opened.
    pub fn verify_file(&self) -> Result<()> {
        self.file_guard.verify()
    }

    /// Commits a trivial change. A read would also succeed on a read-only database.
    pub async fn probe_write(&self) -> Result<()> {
        self.execute_write(sqlx::query("UPDATE write_probe SET written_at = $1").bind(unix_ms()))
            .await
            .map(drop)
    }

    /// Commits one statement, and returns the number of rows that it affected.
    pub(super) async fn execute_write(
        &self,
        query: Query<'static, Any, AnyArguments>,
    ) -> Result<u64> {
        self.write(|db| Box::pin(async { Ok(query.execute(db).await?.rows_affected()) })).await
    }

    /// Removes the remaining copies of deleted rows from SQLite's files.
    pub(super) async fn erase_deleted_rows(&self) {
        if let Some(checkpointer) = &self.checkpointer {
            checkpointer.truncate_wal().await;
        }
    }
}

/// Creates `path`, if it is missing, with mode 0600, since it will hold password hashes.
fn create_private_file(path: &Path) -> io::Result<()> {
    // Closing a file that SQLite has open in this process would release SQLite's locks on it.
    if path.is_file() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
