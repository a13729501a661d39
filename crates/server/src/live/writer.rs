//! The one path by which tables change: decide, append, publish.

use std::sync::Arc;

use crowncap_protocol::{ApiError, Code, Role};
use crowncap_rules::Side;

use super::notifier::Notifier;
use crate::{
    cluster::{Cluster, TableMessage},
    ids::TableId,
    service_clock::ServiceClock,
    store::{Append, AppendOutcome, Store, StoreError},
    table::{LogEntry, Request, Table},
};

/// Why a write stored nothing. After [`ApiError::Busy`] it may have been stored all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    Rejected(ApiError),
    /// A table was out of date, or a new table's code was taken.
    Conflict,
    /// The host already has this empty table of that kind.
    AlreadyOpen(TableId, Code),
    /// The account must first leave this finished table.
    MustLeave(TableId),
}

impl From<ApiError> for WriteError {
    fn from(error: ApiError) -> Self {
        Self::Rejected(error)
    }
}

impl From<StoreError> for WriteError {
    fn from(error: StoreError) -> Self {
        Self::Rejected(error.into())
    }
}

impl From<WriteError> for ApiError {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Rejected(error) => error,
            WriteError::Conflict => Self::Busy,
            WriteError::AlreadyOpen(..) | WriteError::MustLeave(_) => Self::TooManyTables,
        }
    }
}

pub struct TableWriter {
    pub store: Arc<Store>,
    pub clock: Arc<ServiceClock>,
    pub cluster: Option<Arc<Cluster>>,
    pub notifier: Arc<Notifier>,
}

impl TableWriter {
    /// Applies each request to its table, all in one transaction, and returns the new entries once
    /// they are durable. A request that changes nothing has none. After an error the tables are as
    /// they were.
    pub async fn write<const N: usize>(
        &self,
        mut changes: [(&mut Table, &Request); N],
    ) -> Result<[Option<Arc<LogEntry>>; N], WriteError> {
        let at = self.clock.now();
        let mut entries = [const { None }; N];
        for ((table, request), entry) in changes.iter().zip(&mut entries) {
            let events = table.decide(request, at, Side::BOTH[fastrand::usize(..2)])?;
            let sequence = table.entry_count + 1;
            *entry = (!events.is_empty()).then(|| Arc::new(LogEntry { sequence, at, events }));
        }
        if entries.iter().all(Option::is_none) {
            return Ok(entries);
        }
        // The tables change in place, since a new allocation for every ply would fragment the heap.
        let originals = Box::new(changes.each_ref().map(|(table, _)| Table::clone(table)));
        if let Err(error) = self.append(&mut changes, &originals, &entries).await {
            changes.into_iter().zip(*originals).for_each(|((table, _), it)| *table = it);
            return Err(error);
        }
        for (((table, _), original), entry) in changes.iter().zip(&*originals).zip(&entries) {
            entry.iter().for_each(|entry| self.publish(original, entry, table));
        }
        Ok(entries)
    }

    async fn append<const N: usize>(
        &self,
        changes: &mut [(&mut Table, &Request); N],
        originals: &[Table; N],
        entries: &[Option<Arc<LogEntry>>; N],
    ) -> Result<(), WriteError> {
        let mut appends = Vec::with_capacity(N);
        for (((table, _), original), entry) in changes.iter_mut().zip(originals).zip(entries) {
            if let Some(entry) = entry {
                table.apply(entry).map_err(StoreError::from)?;
                appends.push(Append::new(original, entry.clone(), table));
            }
        }
        match self.store.append(appends).await? {
            AppendOutcome::Stored => Ok(()),
            AppendOutcome::Conflict => Err(WriteError::Conflict),
            AppendOutcome::Late => Err(StoreError::NotCommitted.into()),
            AppendOutcome::Rejected(error) => Err(error.into()),
            AppendOutcome::AlreadyOpen(id, code) => Err(WriteError::AlreadyOpen(id, code)),
            AppendOutcome::MustLeave(id) => Err(WriteError::MustLeave(id)),
        }
    }

    /// Sends `entry` to the other nodes, and news to the players whose lists it has changed.
    fn publish(&self, before: &Table, entry: &LogEntry, after: &Table) {
        if let Some(cluster) = &self.cluster {
            cluster.publish(after.id, &TableMessage::Entry(entry.clone()));
        }
        let get_listing = |table: &Table| (table.get_phase(), table.get_occupant(Role::Guest));
        if before.entry_count == 0 || get_listing(before) != get_listing(after) {
            let guest = after.get_account(Role::Guest).or(before.get_account(Role::Guest));
            self.notifier
                .send_news(after.get_account(Role::Host).into_iter().chain(guest).collect());
        } else if after.is_slow() && before.get_turn_account() != after.get_turn_account() {
            self.notifier.send_turn_news(after.get_accounts().collect());
        }
    }
}
