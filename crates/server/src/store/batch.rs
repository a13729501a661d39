//! The statements that store a batch of appends within one transaction.
//!
//! Every node takes its locks in the same order (quotas by account, then log keys by table), and
//! all other rows are guarded by those, so two batches cannot deadlock.

use std::collections::HashSet;

use sqlx::AnyConnection;

use super::{
    Result,
    append::{Append, AppendOutcome},
    bulk::{BulkStatement, is_sqlite},
    log_buffer::{Destination, Flush, LOG_COLUMNS, LogBuffer, to_log_row},
    quotas::QuotaLedger,
    results, table_effects, tables,
};
use crate::table::{MAX_LAG_MS, Time};

/// Appends that are stored together or not at all.
pub(super) type AppendGroup = Vec<Append>;

/// A batch that has been written, but not yet committed.
pub(super) struct WrittenBatch<'a> {
    outcomes: Vec<AppendOutcome>,
    flush: Flush,
    buffered: Vec<&'a Append>,
    logged: Vec<&'a Append>,
}

impl WrittenBatch<'_> {
    /// Call this after the commit. Returns each group's outcome.
    pub fn finish(self, buffer: &LogBuffer) -> Vec<AppendOutcome> {
        buffer.record_commit(&self.flush, &self.buffered, &self.logged);
        self.outcomes
    }
}

/// The groups of a batch. One whose outcome is still [`AppendOutcome::Stored`] is accepted so far.
struct Candidates<'a> {
    groups: &'a [AppendGroup],
    outcomes: Vec<AppendOutcome>,
}

impl<'a> Candidates<'a> {
    fn list_accepted(&self) -> Vec<&'a Append> {
        let groups = self.groups.iter().zip(&self.outcomes);
        groups.filter(|(_, it)| **it == AppendOutcome::Stored).flat_map(|it| it.0).collect()
    }

    /// Rejects each accepted group that has an append for which `check` returns an outcome.
    fn reject(&mut self, mut check: impl FnMut(&Append) -> Option<AppendOutcome>) {
        for (group, outcome) in self.groups.iter().zip(&mut self.outcomes) {
            if *outcome == AppendOutcome::Stored {
                *outcome = group.iter().find_map(&mut check).unwrap_or(*outcome);
            }
        }
    }

    fn reject_conflicts(&mut self, mut is_conflict: impl FnMut(&Append) -> bool) {
        self.reject(|append| is_conflict(append).then_some(AppendOutcome::Conflict));
    }
}

pub(super) async fn write_batch<'a>(
    db: &mut AnyConnection,
    groups: &'a [AppendGroup],
    buffer: &LogBuffer,
) -> Result<WrittenBatch<'a>> {
    let mut candidates = Candidates { groups, outcomes: vec![AppendOutcome::Stored; groups.len()] };
    if !is_sqlite(db) {
        let earliest = read_earliest_time(db).await?;
        candidates.reject(|append| (append.entry.at < earliest).then_some(AppendOutcome::Late));
    }
    let mut seen_tables = HashSet::with_capacity(groups.len());
    candidates.reject_conflicts(|append| {
        !seen_tables.insert(append.table) || buffer.get_destination(append) == Destination::Conflict
    });

    let accepted = candidates.list_accepted();
    let charges: Vec<_> = accepted.iter().flat_map(|append| &append.charges).copied().collect();
    let ledger = QuotaLedger::lock(db, &charges).await?;
    let mut reservations = ledger.clone();
    candidates.reject(|append| reservations.reserve(append).err());

    let accepted = candidates.list_accepted();
    let openings: Vec<_> =
        accepted.iter().filter_map(|it| Some((it.table, it.get_opening()?))).collect();
    let created = tables::insert_tables(db, &openings).await?;
    candidates.reject_conflicts(|it| it.get_opening().is_some() && !created.contains(&it.table));

    let (buffered, mut logged): (Vec<_>, Vec<_>) = (candidates.list_accepted().into_iter())
        .partition(|append| buffer.get_destination(append) == Destination::Buffer);
    let flush = buffer.flush(db, &logged).await?;
    buffer.insert_row(db, &buffered).await?;
    insert_entries(db, &mut candidates, &mut logged).await?;

    let summaries: Vec<_> = logged.iter().filter_map(|append| append.summary.as_deref()).collect();
    tables::update_summaries(db, &summaries).await?;
    let results: Vec<_> = logged.iter().filter_map(|append| append.result.as_deref()).collect();
    results::insert_results(db, &results).await?;
    let effects: Vec<_> = logged.iter().filter_map(|append| append.effects.as_deref()).collect();
    table_effects::insert_effects(db, &effects).await?;
    ledger.store_charges(db, &logged).await?;
    Ok(WrittenBatch { outcomes: candidates.outcomes, flush, buffered, logged })
}

/// Inserts `appends` into `table_log`, whose key settles every race, and retains those stored.
async fn insert_entries(
    db: &mut AnyConnection,
    candidates: &mut Candidates<'_>,
    appends: &mut Vec<&Append>,
) -> Result<()> {
    const INSERT: BulkStatement = BulkStatement {
        columns: LOG_COLUMNS,
        sql: "INSERT INTO table_log (table_id, entry, at, events)
              SELECT * FROM {input} WHERE true ON CONFLICT DO NOTHING RETURNING table_id",
    };
    appends.sort_unstable_by_key(|append| append.table.0);
    let rows: Vec<_> = appends.iter().map(|it| to_log_row(it.table, &it.entry)).collect();
    let inserted: HashSet<(i64,)> = INSERT.fetch_all(db, &rows).await?.into_iter().collect();
    if inserted.len() == appends.len() {
        return Ok(());
    }
    let is_inserted = |append: &Append| inserted.contains(&(append.table.0,));
    let refused: HashSet<_> =
        appends.iter().filter(|it| !is_inserted(it)).map(|it| it.table).collect();
    candidates.reject_conflicts(|append| refused.contains(&append.table));
    let stored: HashSet<_> = candidates.list_accepted().iter().map(|it| it.table).collect();
    // A group is atomic, so the entries that it did insert are removed again.
    for append in appends.iter().filter(|it| is_inserted(it) && !stored.contains(&it.table)) {
        let delete = sqlx::query("DELETE FROM table_log WHERE table_id = $1 AND entry = $2");
        let delete = delete.bind(append.table.0).bind(i64::from(append.entry.sequence));
        delete.execute(&mut *db).await?;
    }
    appends.retain(|append| stored.contains(&append.table));
    Ok(())
}

/// An entry may be behind the service clock by the lag that a move is not charged for anyway.
async fn read_earliest_time(db: &mut AnyConnection) -> Result<Time> {
    let now: i64 = sqlx::query_scalar("SELECT now FROM service_clock").fetch_one(db).await?;
    Ok((now as Time).saturating_sub(MAX_LAG_MS))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crowncap_protocol::{Closing, Code, GameSettings, Kind};
    use crowncap_rig::Postgres;

    use super::*;
    use crate::{
        ids::{AccountId, TableId},
        store::Store,
        table::{Event, LogEntry, Opening, Table, Timeouts},
    };

    fn create_append(before: &Table, event: Event, at: Time) -> (Append, Table) {
        let entry = LogEntry { sequence: before.entry_count + 1, at, events: vec![event] };
        let mut after = before.clone();
        after.apply(&entry).unwrap();
        (Append::new(before, Arc::new(entry), &after), after)
    }

    async fn open_table(store: &Store, id: i64) -> Table {
        let (code, kind) =
            ((0..).filter_map(Code::generate_short).nth(id as usize).unwrap(), Kind::Open);
        let settings = GameSettings::default_for(kind).into();
        let opening = Opening::new(code, kind, AccountId(id), settings);
        let table =
            Table::new(TableId(id), opening, Timeouts { first_move: 1, absence: 1, idle: 1 });
        let (append, table) = create_append(&table, Event::Opened(opening), 0);
        assert_eq!(store.append(vec![append]).await.unwrap(), AppendOutcome::Stored);
        table
    }

    #[tokio::test]
    async fn a_group_with_a_late_or_conflicting_entry_stores_nothing() {
        let postgres = Postgres::start().unwrap();
        let url = postgres.new_database().unwrap();
        let store = Store::open(&url.parse().unwrap()).await.unwrap();
        let (first, second) = (open_table(&store, 1).await, open_table(&store, 2).await);
        postgres.query(&url, "UPDATE service_clock SET now = 60000").unwrap();
        let close = |table, at| create_append(table, Event::Closed(Closing::Expired), at).0;

        for (group, expected) in [
            (vec![close(&first, 60_000), close(&second, 1_000)], AppendOutcome::Late),
            (vec![close(&second, 59_000)], AppendOutcome::Stored),
            (vec![close(&first, 60_000), close(&second, 60_000)], AppendOutcome::Conflict),
        ] {
            assert_eq!(store.append(group).await.unwrap(), expected);
        }
        assert_eq!(store.read_log(first.id, 1).await.unwrap(), []);
        assert_eq!(store.list_own_tables(AccountId(1), 0).await.unwrap().len(), 1);
    }
}
