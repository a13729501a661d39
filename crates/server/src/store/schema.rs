//! The schema versions and their migrations.

use sqlx::{
    AnyConnection, SqlStr,
    migrate::{Migrate, Migration, MigrationType, Migrator},
};

use super::{Result, StoreError};

/// In order. A released migration is never edited: its checksum is in every database.
const MIGRATIONS: &[(&str, &str)] = &[
    ("start", include_str!("../../migrations/0001_start.sql")),
    ("nodes", include_str!("../../migrations/0002_nodes.sql")),
    ("bans", include_str!("../../migrations/0003_bans.sql")),
    ("accounts", include_str!("../../migrations/0004_accounts.sql")),
    ("scheduler", include_str!("../../migrations/0005_scheduler.sql")),
    ("notifications", include_str!("../../migrations/0006_notifications.sql")),
    ("invitations", include_str!("../../migrations/0007_invitations.sql")),
    ("slow games", include_str!("../../migrations/0008_slow_games.sql")),
    ("groups", include_str!("../../migrations/0009_groups.sql")),
    ("tournaments", include_str!("../../migrations/0010_tournaments.sql")),
    ("languages", include_str!("../../migrations/0011_languages.sql")),
];
pub const VERSION: i64 = MIGRATIONS.len() as i64;
/// The table in which sqlx records the migrations that it has applied.
const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

fn list_migrations() -> impl Iterator<Item = Migration> {
    (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    })
}

/// Returns the schema version of `db`, or 0 if it has no tables. It does not write.
pub async fn get_version(db: &mut AnyConnection) -> Result<i64> {
    let tables = list_tables(db).await?;
    if !tables.iter().any(|name| name == MIGRATIONS_TABLE) {
        return if tables.is_empty() { Ok(0) } else { Err(StoreError::Foreign) };
    }
    let applied =
        db.list_applied_migrations(MIGRATIONS_TABLE).await.map_err(StoreError::Migration)?;
    let first = list_migrations().next().map(|it| it.checksum);
    match (applied.first(), applied.last()) {
        (Some(it), _) if Some(&it.checksum) != first.as_ref() => Err(StoreError::Foreign),
        (_, Some(last)) if last.version > VERSION => Err(StoreError::Newer),
        (_, last) => Ok(last.map_or(0, |it| it.version)),
    }
}

pub async fn list_tables(db: &mut AnyConnection) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(match db.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        _ => "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
    });
    Ok(query.fetch_all(db).await?)
}

pub async fn migrate_to(db: &mut AnyConnection, version: i64) -> Result<()> {
    let migrator = Migrator::with_migrations(list_migrations().collect());
    migrator.run_to(version, db).await.map_err(StoreError::Migration)
}
