//! Upgrading a database at start-up. A migration cannot be reversed, so a SQLite file is backed up
//! first.

use std::{
    fs,
    path::{Path, PathBuf},
};

use sqlx::AnyConnection;

use super::{
    Database, PendingFile, Result, StoreError, instance_lock::INSTANCE_LOCK_KEY, lock_sqlite_file,
    schema,
};
use crate::ids::unix_ms;

const MIGRATION_LOCK_KEY: i64 = INSTANCE_LOCK_KEY + 1;

/// Fails without writing if the database is newer than this release, or is not Crowncap's.
pub(super) async fn upgrade_database(database: &Database, db: &mut AnyConnection) -> Result<()> {
    let (from, to) = (schema::get_version(db).await?, schema::VERSION);
    match database {
        Database::Sqlite(path) if (1..to).contains(&from) => {
            // A server of the older release must not have the schema changed under it.
            let _instance_lock = lock_sqlite_file(path)?;
            let backup = back_up_file(path, from, db).await?;
            if let Err(error) = schema::migrate_to(db, to).await {
                // Otherwise a service that is restarted in a loop would fill the disk.
                if schema::get_version(db).await.is_ok_and(|version| version == from) {
                    fs::remove_file(backup).ok();
                }
                return Err(error);
            }
        }
        Database::Postgres(_) if (1..to).contains(&from) => migrate_postgres(db).await?,
        // This also verifies the checksums of the migrations already applied.
        _ => schema::migrate_to(db, to).await?,
    }
    match from {
        0 => tracing::info!("made a new database"),
        _ if from < to => tracing::info!(from, to, "migrated the database"),
        _ => {}
    }
    Ok(())
}

/// Fails if a node of an older release is running. After a failure, `db` must be closed.
async fn migrate_postgres(db: &mut AnyConnection) -> Result<()> {
    // Nodes that start together take turns, and only the first has anything to migrate.
    sqlx::query("SELECT 1 FROM pg_advisory_lock($1)")
        .bind(MIGRATION_LOCK_KEY)
        .execute(&mut *db)
        .await?;
    if schema::get_version(db).await? < schema::VERSION {
        let lock = sqlx::query_scalar("SELECT pg_try_advisory_lock($1)").bind(INSTANCE_LOCK_KEY);
        let is_locked: bool = lock.fetch_one(&mut *db).await?;
        is_locked.then_some(()).ok_or(StoreError::OlderNodeRunning)?;
    }
    schema::migrate_to(db, schema::VERSION).await?;
    sqlx::query("SELECT 1 FROM pg_advisory_unlock_all()").execute(db).await?;
    Ok(())
}

/// Returns the backup's path, such as `crowncap-schema-3-1799357019000.db` beside `path`.
async fn back_up_file(path: &Path, version: i64, db: &mut AnyConnection) -> Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().display();
    let backup = path.with_file_name(format!("{stem}-schema-{version}-{}.db", unix_ms()));
    let write_backup = async {
        let file = PendingFile::create(&backup)?;
        file.copy_from(db).await?;
        Ok(file.persist()?)
    };
    write_backup
        .await
        .map_err(|error| StoreError::BackupFailed(backup.clone(), Box::new(error)))?;
    tracing::info!(backup = %backup.display(), version, "backed up the database before migrating it");
    Ok(backup)
}
