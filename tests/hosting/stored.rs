//! Looks into either database with none of the server's code.

use std::collections::BTreeMap;

use serde_json::Value;
use sqlx::{
    AssertSqlSafe, Connection, PgConnection, SqliteConnection, query_scalar,
    sqlite::SqliteConnectOptions,
};

fn is_postgres(database: &str) -> bool {
    database.starts_with("postgres:")
}

/// Runs `sql` on a URL or a file, and returns the text in each row's first column.
#[tokio::main(flavor = "current_thread")]
pub async fn query(database: &str, sql: &str) -> Vec<String> {
    let sql = AssertSqlSafe(sql.to_owned());
    if is_postgres(database) {
        let mut db = PgConnection::connect(database).await.unwrap();
        return query_scalar(sql).fetch_all(&mut db).await.unwrap();
    }
    let options = SqliteConnectOptions::new().filename(database).create_if_missing(true);
    let mut db = SqliteConnection::connect_with(&options).await.unwrap();
    let rows = query_scalar(sql).fetch_all(&mut db).await.unwrap();
    db.close().await.unwrap();
    rows
}

/// Every row of every table, with its columns' names. Of migrations, only the versions.
pub fn contents(database: &str) -> BTreeMap<String, Vec<String>> {
    let tables = match is_postgres(database) {
        true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
        false => "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
    };
    let rows = |table: String| {
        let row = if table == "_sqlx_migrations" {
            "CAST(version AS TEXT)".to_owned()
        } else if is_postgres(database) {
            format!("CAST(row_to_json({table}) AS TEXT)")
        } else {
            let names = query(database, &format!("SELECT name FROM pragma_table_info('{table}')"));
            let pairs: Vec<_> = names.iter().map(|name| format!("'{name}', \"{name}\"")).collect();
            format!("json_object({})", pairs.join(", "))
        };
        let plain = |row: &String| row.parse::<Value>().unwrap().to_string();
        let rows = query(database, &format!("SELECT {row} FROM {table}"));
        let mut rows: Vec<_> = rows.iter().map(plain).collect();
        rows.sort();
        (table, rows)
    };
    query(database, tables).into_iter().map(rows).collect()
}
