//! Statements that take any number of rows as one JSON parameter.
//!
//! A statement costs far more than a row, so a batch runs each kind of statement once.

use serde::Serialize;
use sqlx::{Any, AnyConnection, AssertSqlSafe, any::AnyArguments, query::Query};

use super::{Store, StoreError, WithTimeout};

/// A statement in which `{input}` stands for a table named `input`, whose rows are bound as `$1`.
pub(super) struct BulkStatement {
    /// The columns of `input` in order, as in `"id BIGINT, name TEXT"`. A nested JSON value is read
    /// as its text.
    pub columns: &'static str,
    pub sql: &'static str,
}

impl BulkStatement {
    /// `rows` must serialize as an array of arrays.
    pub fn bind_rows(
        &self,
        db: &AnyConnection,
        rows: &impl Serialize,
    ) -> Query<'static, Any, AnyArguments> {
        self.bind_json(db, to_json(rows))
    }

    pub fn bind_json(&self, db: &AnyConnection, json: String) -> Query<'static, Any, AnyArguments> {
        let input = select_input(db, self.columns);
        sqlx::query(AssertSqlSafe(self.sql.replace("{input}", &input))).bind(json)
    }

    /// Runs the statement, unless there are no `rows`.
    pub async fn execute(
        &self,
        db: &mut AnyConnection,
        rows: &[impl Serialize + Sync],
    ) -> sqlx::Result<()> {
        if !rows.is_empty() {
            self.bind_rows(db, &rows).execute(db).await?;
        }
        Ok(())
    }

    /// Runs the statement and decodes its result, unless there are no `rows`.
    pub async fn fetch_all<T: for<'r> sqlx::FromRow<'r, sqlx::any::AnyRow>>(
        &self,
        db: &mut AnyConnection,
        rows: &[impl Serialize + Sync],
    ) -> sqlx::Result<Vec<T>> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        self.bind_rows(db, &rows).fetch_all(db).await?.iter().map(T::from_row).collect()
    }
}

/// The SQL that `{input}` stands for.
pub(super) fn select_input(db: &AnyConnection, columns: &str) -> String {
    let source = match is_sqlite(db) {
        true => "json_each($1)",
        false => "json_array_elements(CAST($1 AS json))",
    };
    let columns = columns.split(',').enumerate().map(|(index, column)| {
        let (name, kind) = column.trim().split_once(' ').expect("a column has a type");
        format!("CAST(value ->> {index} AS {kind}) AS {name}")
    });
    let columns = columns.collect::<Vec<_>>().join(", ");
    format!("(SELECT {columns} FROM {source}) AS input")
}

pub(super) fn is_sqlite(db: &AnyConnection) -> bool {
    db.backend_name() == "SQLite"
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have no maps and no custom errors")
}

impl Store {
    /// Runs `statement` on a reader, within the query timeout.
    pub(super) async fn fetch_bulk<T: for<'r> sqlx::FromRow<'r, sqlx::any::AnyRow> + Send>(
        &self,
        statement: BulkStatement,
        rows: &[impl Serialize + Sync],
    ) -> super::Result<Vec<T>> {
        let read = async {
            Ok::<_, StoreError>(
                statement.fetch_all(&mut *self.readers.acquire().await?, rows).await?,
            )
        };
        read.with_query_timeout().await
    }
}
