//! On SQLite, a commit stores all of its plain real-time moves as one `log_buffer` row.
//!
//! A row per move would dirty one index page per table. Instead a table's buffered entries are
//! copied to `table_log` together: with its next entry of another kind, or after [`MAX_ROW_AGE`].
//! Until then they are also kept in memory, where reads find them and where their sequence numbers
//! are checked. That is sound because one process holds the instance lock.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use sqlx::AnyConnection;

use super::{
    Result,
    append::Append,
    bulk::{BulkStatement, to_json},
};
use crate::{
    ids::TableId,
    table::{Event, LogEntry, Time},
};

const MAX_ROW_AGE: Duration = Duration::from_secs(10);
/// Once a commit copies this many entries, further expired rows wait for the next one.
const FLUSH_ENTRY_COUNT: usize = 512;

/// The columns of `table_log`, and of each element of a `log_buffer` row.
pub(super) const LOG_COLUMNS: &str = "table_id BIGINT, entry BIGINT, at BIGINT, events TEXT";

const COPY_TO_LOG: BulkStatement = BulkStatement {
    columns: LOG_COLUMNS,
    sql: "INSERT INTO table_log (table_id, entry, at, events)
          SELECT * FROM {input} WHERE true ON CONFLICT DO NOTHING",
};

pub(super) fn to_log_row(table: TableId, entry: &LogEntry) -> (i64, u32, Time, &[Event]) {
    (table.0, entry.sequence, entry.at, &entry.events)
}

/// Moves every buffered entry to `table_log`.
pub(super) async fn recover_entries(db: &mut AnyConnection) -> Result<()> {
    let rows = sqlx::query_scalar("DELETE FROM log_buffer RETURNING entries");
    for json in rows.fetch_all(&mut *db).await? {
        COPY_TO_LOG.bind_json(db, json).execute(&mut *db).await?;
    }
    Ok(())
}

/// Where an append is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Buffer,
    Log,
    /// Its sequence number is taken.
    Conflict,
}

/// The end of the log of a real-time game.
#[derive(Default)]
struct LogTail {
    last_sequence: u32,
    /// The entries that are not in `table_log`, and the `log_buffer` row of the first.
    entries: Vec<Arc<LogEntry>>,
    first_row_id: i64,
}

struct BufferRow {
    id: i64,
    written_at: Instant,
    /// The tables whose oldest buffered entry was in this row when it was written.
    tables: Vec<TableId>,
}

#[derive(Default)]
struct State {
    tails: HashMap<TableId, LogTail>,
    rows: VecDeque<BufferRow>,
    last_row_id: i64,
    /// A commit failed and may yet be on disk, so `tails` cannot be trusted for writing.
    needs_recovery: bool,
}

/// What a transaction has copied to `table_log`.
#[derive(Default)]
pub(super) struct Flush {
    tables: Vec<TableId>,
    expired_row_count: usize,
}

/// Only the batch writer changes it, and only after a commit.
pub(super) struct LogBuffer {
    is_enabled: bool,
    state: Mutex<State>,
}

impl LogBuffer {
    pub fn new(is_enabled: bool) -> Self {
        Self { is_enabled, state: Mutex::default() }
    }

    /// Call this before reading `table_log`: an entry leaves memory only once it is in there.
    pub fn get_entries(&self, table: TableId) -> Vec<Arc<LogEntry>> {
        self.state.lock().tails.get(&table).map(|tail| tail.entries.clone()).unwrap_or_default()
    }

    pub fn get_destination(&self, append: &Append) -> Destination {
        let state = self.state.lock();
        match state.tails.get(&append.table).filter(|_| !state.needs_recovery) {
            Some(tail) if append.entry.sequence != tail.last_sequence + 1 => Destination::Conflict,
            Some(_) if append.summary.is_none() => Destination::Buffer,
            _ => Destination::Log,
        }
    }

    /// Copies the buffered entries of the tables in `logged`, and of expired rows, to `table_log`.
    pub async fn flush(&self, db: &mut AnyConnection, logged: &[&Append]) -> Result<Flush> {
        if self.state.lock().needs_recovery {
            return recover_entries(db).await.map(|()| Flush::default());
        }
        let (flush, json, last_expired_id) = self.plan_flush(logged);
        if let Some(json) = json {
            COPY_TO_LOG.bind_json(db, json).execute(&mut *db).await?;
        }
        if let Some(id) = last_expired_id {
            sqlx::query("DELETE FROM log_buffer WHERE id <= $1").bind(id).execute(db).await?;
        }
        Ok(flush)
    }

    /// Also returns the entries to copy, and the id of the last row to delete.
    fn plan_flush(&self, logged: &[&Append]) -> (Flush, Option<String>, Option<i64>) {
        let state = self.state.lock();
        let (mut flush, mut rows, mut last_expired_id) = (Flush::default(), Vec::new(), None);
        let mut add_table = |table, only_row_id: Option<i64>| {
            if let Some(tail) = state.tails.get(&table)
                && only_row_id.is_none_or(|id| id == tail.first_row_id)
            {
                flush.tables.push(table);
                rows.extend(tail.entries.iter().map(|entry| to_log_row(table, entry)));
            }
            rows.len()
        };
        logged.iter().for_each(|append| _ = add_table(append.table, None));
        for row in state.rows.iter().take_while(|row| row.written_at.elapsed() > MAX_ROW_AGE) {
            let entry_count = row.tables.iter().map(|&table| add_table(table, Some(row.id))).max();
            (flush.expired_row_count, last_expired_id) =
                (flush.expired_row_count + 1, Some(row.id));
            if entry_count >= Some(FLUSH_ENTRY_COUNT) {
                break;
            }
        }
        (flush, (!rows.is_empty()).then(|| to_json(&rows)), last_expired_id)
    }

    pub async fn insert_row(&self, db: &mut AnyConnection, buffered: &[&Append]) -> Result<()> {
        if !buffered.is_empty() {
            let rows: Vec<_> = buffered.iter().map(|it| to_log_row(it.table, &it.entry)).collect();
            let id = self.state.lock().last_row_id + 1;
            let query = sqlx::query("INSERT INTO log_buffer (id, entries) VALUES ($1, $2)");
            query.bind(id).bind(to_json(&rows)).execute(db).await?;
        }
        Ok(())
    }

    /// Updates memory after the commit of `flush`, of the `buffered` appends and the `logged` ones.
    pub fn record_commit(&self, flush: &Flush, buffered: &[&Append], logged: &[&Append]) {
        let state = &mut *self.state.lock();
        if state.needs_recovery {
            *state = State::default();
        }
        for table in &flush.tables {
            state.tails.entry(*table).and_modify(|tail| tail.entries = Vec::new());
        }
        state.rows.drain(..flush.expired_row_count);
        for append in logged {
            if self.is_enabled && append.is_realtime_game {
                state.tails.entry(append.table).or_default().last_sequence = append.entry.sequence;
            } else {
                state.tails.remove(&append.table);
            }
        }
        if buffered.is_empty() {
            return;
        }
        state.last_row_id += 1;
        let mut row =
            BufferRow { id: state.last_row_id, written_at: Instant::now(), tables: Vec::new() };
        for append in buffered {
            let tail = state.tails.entry(append.table).or_default();
            if tail.entries.is_empty() {
                tail.first_row_id = row.id;
                row.tables.push(append.table);
            }
            tail.last_sequence = append.entry.sequence;
            tail.entries.push(append.entry.clone());
        }
        state.rows.push_back(row);
    }

    pub fn record_failure(&self) {
        self.state.lock().needs_recovery = self.is_enabled;
    }
}
