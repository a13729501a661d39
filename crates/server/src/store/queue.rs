//! Work queues in the database: tables whose deadline is due, and the rows of the outbox.
//!
//! A node claims a row by moving its due time forward. If the node then fails, or the row cannot be
//! handled, the row is due again after that lease and blocks no other meanwhile.

use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Result, Store, WithTimeout};
use crate::{ids::TableId, table::Time};

/// The most rows that one claim returns.
pub const MAX_CLAIM_COUNT: usize = 256;
pub(super) const DEFAULT_LEASE_MS: i64 = 5_000;

/// The rows of a table that form a queue. Each text field is a fragment of SQL.
pub(super) struct Queue<'a> {
    pub table: &'static str,
    pub due_column: &'static str,
    /// Selects the queue's rows from `table`.
    pub condition: &'a str,
    /// Further assignments that a claim makes, each after a comma.
    pub assignments: &'static str,
    pub returned_columns: &'static str,
    pub lease_ms: i64,
}

impl Store {
    pub async fn claim_due_tables(&self, now: Time) -> Result<Vec<TableId>> {
        const QUEUE: Queue = Queue {
            table: "tables",
            due_column: "deadline",
            condition: "true",
            assignments: "",
            returned_columns: "id",
            lease_ms: DEFAULT_LEASE_MS,
        };
        let rows = self.claim_rows(QUEUE, now as i64, MAX_CLAIM_COUNT).await?;
        rows.iter().map(|row| Ok(TableId(row.try_get(0)?))).collect()
    }

    /// The clause with which a subquery omits locked rows. A statement that never waits for a lock
    /// cannot deadlock with a batch.
    pub(super) fn get_skip_locked_clause(&self) -> &'static str {
        if self.database.is_postgres() { "FOR UPDATE SKIP LOCKED" } else { "" }
    }

    /// Leases at most `limit` rows of `queue` that are due at `now`, and returns them.
    pub(super) async fn claim_rows(
        &self,
        queue: Queue<'_>,
        now: i64,
        limit: usize,
    ) -> Result<Vec<AnyRow>> {
        let Queue { table, due_column: due, condition, assignments, returned_columns, lease_ms } =
            queue;
        let due_rows = format!("FROM {table} WHERE {condition} AND {due} <= $1 ORDER BY {due}");
        // An idle server only reads.
        let probe = sqlx::query(AssertSqlSafe(format!("SELECT {due} {due_rows} LIMIT 1")));
        if probe.bind(now).fetch_optional(&self.readers).with_query_timeout().await?.is_none() {
            return Ok(Vec::new());
        }
        let locking = self.get_skip_locked_clause();
        let claim = format!(
            "UPDATE {table} SET {due} = $2 {assignments}
             WHERE id IN (SELECT id {due_rows} LIMIT {limit} {locking}) RETURNING {returned_columns}"
        );
        let claim = sqlx::query(AssertSqlSafe(claim)).bind(now).bind(now + lease_ms);
        self.write(|db| Box::pin(async { Ok(claim.fetch_all(db).await?) })).await
    }
}
