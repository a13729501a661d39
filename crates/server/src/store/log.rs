//! Reading a table's log, which is the source of truth about the table.

use std::collections::HashSet;

use super::{Result, Store, WithTimeout, bulk::BulkStatement, log_buffer::recover_entries};
use crate::{
    ids::TableId,
    table::{LogEntry, Table, Time, Timeouts},
};

impl Store {
    /// Completes the logs after a restart or a restore. Call it once the instance lock is held.
    pub async fn recover_logs(&self) -> Result<()> {
        self.write(|db| Box::pin(recover_entries(db))).await
    }

    /// The entries that follow the first `known_count`.
    pub async fn read_log(&self, table: TableId, known_count: u32) -> Result<Vec<LogEntry>> {
        let buffered = self.batch_writer.log_buffer.get_entries(table);
        let query = sqlx::query_as::<_, (i64, i64, String)>(
            "SELECT entry, at, events FROM table_log WHERE table_id = $1 AND entry > $2
             ORDER BY entry",
        );
        let query = query.bind(table.0).bind(i64::from(known_count));
        let mut log = Vec::new();
        for (sequence, at, events) in query.fetch_all(&self.readers).with_query_timeout().await? {
            let events = serde_json::from_str(&events)?;
            log.push(LogEntry { sequence: sequence as u32, at: at as Time, events });
        }
        let last_sequence = log.last().map_or(known_count, |entry| entry.sequence);
        let later = buffered.iter().filter(|entry| entry.sequence > last_sequence);
        log.extend(later.map(|entry| LogEntry::clone(entry)));
        Ok(log)
    }

    /// Whether `id` is a table that has not been pruned.
    pub async fn has_table(&self, id: TableId) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM tables WHERE id = $1").bind(id.0);
        Ok(query.fetch_optional(&self.readers).with_query_timeout().await?.is_some())
    }

    pub async fn load_table(&self, id: TableId, timeouts: Timeouts) -> Result<Table> {
        let mut table = Table::replay(id, &self.read_log(id, 0).await?, timeouts)?;
        // A game of schema 3 may stand exactly at the end of a count that did not apply to it. Then
        // no result was stored with its last move.
        if table.is_drawn_by_count() {
            let query = sqlx::query(
                "SELECT id FROM tables WHERE id = $1 AND phase = 'playing' AND entry_count < $2",
            );
            let query = query.bind(id.0).bind(i64::from(table.entry_count));
            if query.fetch_optional(&self.readers).with_query_timeout().await?.is_some() {
                table.resume_after_count();
            }
        }
        Ok(table)
    }

    /// Those of `tables` whose logs are longer than the count given. PostgreSQL only.
    pub async fn find_longer_logs(&self, tables: &[(TableId, u32)]) -> Result<HashSet<TableId>> {
        // The limit keeps the planner to one index probe for each table.
        const FIND: BulkStatement = BulkStatement {
            columns: "id BIGINT, entry_count BIGINT",
            sql: "SELECT id FROM {input}, LATERAL (
                    SELECT FROM table_log WHERE table_id = id AND entry = entry_count + 1 LIMIT 1
                  ) AS later",
        };
        let rows = self.fetch_bulk(FIND, tables).await?;
        Ok(rows.into_iter().map(|(id,)| TableId(id)).collect())
    }
}
