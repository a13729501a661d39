//! Copies every row between SQLite and PostgreSQL. The tables and columns come from SQLite's own
//! schema, so a migration that adds some needs no change here.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::TryStreamExt;
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};

use super::{OperatorError, Result};

/// Both databases allow at least 32,766 values in a statement.
const ROWS_PER_INSERT: usize = 500;

pub struct Table {
    name: String,
    columns: Vec<Column>,
    /// The other tables that its foreign keys reference.
    parents: Vec<String>,
}

struct Column {
    name: String,
    is_text: bool,
}

#[derive(Hash)]
enum Value {
    Number(Option<i64>),
    Text(Option<String>),
}

/// A sum of the hashes of a table's rows, which does not depend on their order.
#[derive(Default, PartialEq, Eq)]
struct Digest(u64);

impl Digest {
    fn add_row(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.0 = self.0.wrapping_add(hasher.finish());
    }
}

/// Returns Crowncap's tables but for `omitted`, each after those that its foreign keys reference.
pub async fn describe_tables(sqlite: &mut AnyConnection, omitted: &[&str]) -> Result<Vec<Table>> {
    let names = sqlx::query_scalar::<_, String>(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> '_sqlx_migrations'",
    );
    let mut tables = Vec::new();
    for name in names.fetch_all(&mut *sqlite).await? {
        if omitted.contains(&name.as_str()) {
            continue;
        }
        let columns =
            sqlx::query_as::<_, (String, String)>("SELECT name, type FROM pragma_table_info($1)");
        let columns = columns.bind(&name).fetch_all(&mut *sqlite).await?.into_iter();
        let columns =
            columns.map(|(name, kind)| Column { name, is_text: kind == "TEXT" }).collect();
        let parents = sqlx::query_scalar(
            r#"SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1"#,
        );
        let parents = parents.bind(&name).fetch_all(&mut *sqlite).await?;
        tables.push(Table { name, columns, parents });
    }
    sort_topologically(tables)
}

fn sort_topologically(mut remaining: Vec<Table>) -> Result<Vec<Table>> {
    let mut sorted = Vec::new();
    while !remaining.is_empty() {
        let is_ready =
            |table: &Table| remaining.iter().all(|other| !table.parents.contains(&other.name));
        let Some(index) = remaining.iter().position(is_ready) else {
            let names: Vec<_> = remaining.into_iter().map(|table| table.name).collect();
            return Err(OperatorError::ForeignKeyCycle(names.join(", ")));
        };
        sorted.push(remaining.remove(index));
    }
    Ok(sorted)
}

/// Replaces the rows of `tables` in `to` with those in `from`, and reads them back to verify them.
pub async fn copy_tables(
    tables: &[Table],
    from: &mut AnyConnection,
    to: &mut AnyConnection,
) -> Result<()> {
    for table in tables {
        let source_digest = table.copy_rows(from, to).await?;
        if table.compute_digest(to).await? != source_digest {
            return Err(OperatorError::CopyMismatch(table.name.clone()));
        }
    }
    Ok(())
}

impl Table {
    async fn copy_rows(&self, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<Digest> {
        // Migrations give some tables a first row.
        let clear = format!("DELETE FROM {}", quote_identifier(&self.name));
        sqlx::query(AssertSqlSafe(clear)).execute(&mut *to).await?;
        let mut digest = Digest::default();
        let mut batches = sqlx::query(self.build_select()).fetch(from).try_chunks(ROWS_PER_INSERT);
        while let Some(batch) = batches.try_next().await.map_err(|failed| failed.1)? {
            let mut insert = sqlx::query(self.build_insert(batch.len()));
            for row in &batch {
                let values = self.read_values(row)?;
                digest.add_row(&values);
                for value in values {
                    insert = match value {
                        Value::Number(number) => insert.bind(number),
                        Value::Text(text) => insert.bind(text),
                    };
                }
            }
            insert.execute(&mut *to).await?;
        }
        Ok(digest)
    }

    async fn compute_digest(&self, db: &mut AnyConnection) -> Result<Digest> {
        let (mut digest, mut rows) =
            (Digest::default(), sqlx::query(self.build_select()).fetch(db));
        while let Some(row) = rows.try_next().await? {
            digest.add_row(&self.read_values(&row)?);
        }
        Ok(digest)
    }

    fn read_values(&self, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
        let value = |(index, column): (usize, &Column)| match column.is_text {
            true => row.try_get(index).map(Value::Text),
            false => row.try_get(index).map(Value::Number),
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    fn build_select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!(
            "SELECT {} FROM {}",
            self.join_column_names(),
            quote_identifier(&self.name)
        ))
    }

    fn build_insert(&self, row_count: usize) -> AssertSqlSafe<String> {
        let width = self.columns.len();
        let placeholders: Vec<_> =
            (1..=row_count * width).map(|index| format!("${index}")).collect();
        let rows: Vec<_> = placeholders.chunks(width).map(|row| row.join(", ")).collect();
        let (table, columns) = (quote_identifier(&self.name), self.join_column_names());
        AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({})", rows.join("), (")))
    }

    fn join_column_names(&self) -> String {
        self.columns
            .iter()
            .map(|column| quote_identifier(&column.name))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn quote_identifier(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, Executor};

    use super::*;

    async fn sort_schema(schema: &'static str) -> Result<Vec<String>> {
        sqlx::any::install_default_drivers();
        let mut db = AnyConnection::connect("sqlite::memory:").await?;
        db.execute(schema).await?;
        Ok(describe_tables(&mut db, &[]).await?.into_iter().map(|table| table.name).collect())
    }

    #[tokio::test]
    async fn a_table_is_copied_after_its_parents_whatever_their_number_of_foreign_keys() {
        let schema = "CREATE TABLE pairings (a BIGINT REFERENCES events (id));
            CREATE TABLE events (id BIGINT, a BIGINT REFERENCES clubs (id), b BIGINT REFERENCES people (id));
            CREATE TABLE clubs (id BIGINT, a BIGINT REFERENCES people (id), b BIGINT REFERENCES clubs (id));
            CREATE TABLE people (id BIGINT)";
        assert_eq!(sort_schema(schema).await.unwrap(), ["people", "clubs", "events", "pairings"]);
    }

    #[tokio::test]
    async fn a_cycle_of_foreign_keys_is_an_error_that_names_its_tables() {
        let schema = "CREATE TABLE a (id BIGINT REFERENCES b (id)); CREATE TABLE b (id BIGINT REFERENCES a (id))";
        assert!(sort_schema(schema).await.unwrap_err().to_string().contains("a, b"));
    }
}
