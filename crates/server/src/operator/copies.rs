//! Backup, restore and the move to PostgreSQL, which are all one copy operation. A backup of either
//! database is a SQLite file. A copy is atomic, and keeps its source's schema version.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{DatabaseContext, OperatorError, Result, connect_existing, rows};
use crate::store::{Database, PendingFile, StoreError, lock_sqlite_file, schema};

/// Each node publishes these again when it starts.
const OMITTED_FROM_BACKUP: &[&str] = &["shared_assets"];
const OMITTED_FROM_RESTORE: &[&str] = &["push_subscriptions"];
/// A backup cannot know which of its sessions have been revoked since. Only those of anonymous
/// accounts are restored, since such an account has no other way to sign in.
const REVOKE_SESSIONS: &str =
    "DELETE FROM sessions WHERE account_id IN (SELECT id FROM accounts WHERE name NOT LIKE '~%')";

/// What a copy contains.
pub struct RowCounts {
    pub accounts: i64,
    pub games: i64,
    pub open_tables: i64,
}

struct Source<'a> {
    database: &'a Database,
    connection: AnyConnection,
    version: i64,
    /// Tables that are left empty in the copy.
    omitted_tables: &'a [&'a str],
    /// A statement to run on the copy before it commits.
    final_statement: Option<&'static str>,
}

/// Copies a consistent snapshot of `database`, while its servers keep running.
pub async fn back_up_database(database: &Database, file: &Path) -> Result<RowCounts> {
    Source::open(database, OMITTED_FROM_BACKUP).await?.copy_to(&file.to_owned().into()).await
}

pub async fn restore_database(file: &Path, database: &Database) -> Result<RowCounts> {
    let backup = file.to_owned().into();
    let source = Source::open(&backup, OMITTED_FROM_RESTORE).await?;
    Source { final_statement: Some(REVOKE_SESSIONS), ..source }.copy_to(database).await
}

/// Locks `file` exclusively throughout, since anything that a server added would be left behind.
pub async fn move_database(file: &Path, destination: &Database) -> Result<RowCounts> {
    let database = file.to_owned().into();
    let mut source = Source::open(&database, &[]).await?;
    let _instance_lock = match lock_sqlite_file(file) {
        Err(StoreError::InUse) => Err(OperatorError::ServerRunning).in_database(&database),
        lock => lock.in_database(&database),
    }?;
    // SQLite's own lock also excludes other programs, and is held until the connection closes.
    let lock =
        source.connection.execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    lock.await.in_database(&database)?;
    source.copy_to(destination).await
}

impl<'a> Source<'a> {
    async fn open(database: &'a Database, omitted_tables: &'a [&'a str]) -> Result<Self> {
        let (connection, version) = connect_existing(database).await?;
        Ok(Self { database, connection, version, omitted_tables, final_statement: None })
    }

    async fn copy_to(mut self, destination: &Database) -> Result<RowCounts> {
        let result = match destination {
            Database::Sqlite(path) => self.copy_to_sqlite(path).await,
            Database::Postgres(_) => self.copy_to_postgres(destination).await,
        };
        self.connection.close().await.ok();
        result.map_err(|error| match error {
            OperatorError::Database(..) => error,
            _ => OperatorError::Copy(self.database.clone(), destination.clone(), Box::new(error)),
        })
    }

    async fn copy_to_sqlite(&mut self, path: &Path) -> Result<RowCounts> {
        let destination = path.to_owned().into();
        let file = PendingFile::create(path).in_database(&destination)?;
        if !self.database.is_postgres() {
            file.copy_from(&mut self.connection).await?;
        }
        let mut target = Database::Sqlite(file.get_path().to_owned()).connect().await?;
        // The file is discarded on any failure, so it needs no journal on disk.
        target.execute("PRAGMA journal_mode = MEMORY").await?;
        let mut transaction = target.begin().await?;
        if self.database.is_postgres() {
            let snapshot =
                self.connection.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
            let mut snapshot = snapshot.await?;
            schema::migrate_to(&mut transaction, self.version).await?;
            let tables = rows::describe_tables(&mut transaction, self.omitted_tables).await?;
            rows::copy_tables(&tables, &mut snapshot, &mut transaction).await?;
        } else {
            for table in schema::list_tables(&mut transaction).await? {
                if self.omitted_tables.contains(&table.as_str()) {
                    transaction.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
                }
            }
        }
        if let Some(statement) = self.final_statement {
            transaction.execute(statement).await?;
        }
        transaction.commit().await?;
        check_integrity(&mut target).await?;
        let counts = count_rows(&mut target).await?;
        target.close().await?;
        file.persist().in_database(&destination)?;
        Ok(counts)
    }

    /// The source is always SQLite.
    async fn copy_to_postgres(&mut self, destination: &Database) -> Result<RowCounts> {
        let mut target = destination.connect().await.in_database(destination)?;
        let mut transaction = target.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ").await?;
        let mut existing_tables = schema::list_tables(&mut transaction).await?;
        existing_tables.sort();
        if !existing_tables.is_empty() {
            return Err(OperatorError::NotEmpty(existing_tables.join(", ")))
                .in_database(destination);
        }
        schema::migrate_to(&mut transaction, self.version).await.in_database(destination)?;
        let mut snapshot = self.connection.begin().await?;
        check_integrity(&mut snapshot).await?;
        let tables = rows::describe_tables(&mut snapshot, self.omitted_tables).await?;
        rows::copy_tables(&tables, &mut snapshot, &mut transaction).await?;
        if let Some(statement) = self.final_statement {
            transaction.execute(statement).await?;
        }
        let counts = count_rows(&mut transaction).await?;
        // Otherwise the first queries are planned as if the tables were empty.
        sqlx::query("ANALYZE").execute(&mut *transaction).await?;
        transaction.commit().await?;
        target.close().await.ok();
        Ok(counts)
    }
}

async fn check_integrity(sqlite: &mut AnyConnection) -> Result<()> {
    let result: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(sqlite).await?;
    if result == "ok" { Ok(()) } else { Err(OperatorError::Corrupt(result)) }
}

async fn count_rows(db: &mut AnyConnection) -> Result<RowCounts> {
    let query = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM accounts), (SELECT COUNT(*) FROM games),
           (SELECT COUNT(*) FROM tables WHERE phase <> 'closed')",
    );
    let (accounts, games, open_tables) = query.fetch_one(db).await?;
    Ok(RowCounts { accounts, games, open_tables })
}
