//! A room and its log: appending to it, and applying what others have appended.

use crowncap_protocol::ApiError;

use super::{Room, updates::Outline};
use crate::{
    live::writer::WriteError,
    store::StoreError,
    table::{LogEntry, Request},
};

impl Room {
    pub(super) fn may_be_behind(&self) -> bool {
        self.needs_resync || self.context.cluster.is_some()
    }

    /// A result that appends to the log is validated by the log's key. Any other is valid only if
    /// the room is up to date.
    pub(super) async fn handle_request(&mut self, request: &Request) -> Result<(), WriteError> {
        loop {
            let entry_count = self.table.entry_count;
            let result = self.write_request(Some(request)).await;
            let is_final = is_busy(&result) || self.table.entry_count != entry_count;
            if is_final || !self.may_be_behind() {
                return result;
            }
            Box::pin(self.resync()).await?;
            if self.table.entry_count == entry_count {
                return result;
            }
        }
    }

    /// Applies every timeout that is due, and then `request`.
    pub(super) async fn write_request(
        &mut self,
        request: Option<&Request>,
    ) -> Result<(), WriteError> {
        loop {
            self.update_reliability();
            let is_due = self.table.get_deadline().is_some_and(|it| it <= self.context.clock.now());
            let Some(next) = (if is_due { Some(&Request::Timeout) } else { request }) else {
                return Ok(());
            };
            let before = Outline::from(&self.table);
            let result = self.context.writer.write([(&mut self.table, next)]).await;
            self.needs_resync |= is_busy(&result);
            if matches!(result, Err(WriteError::Conflict)) {
                Box::pin(self.resync()).await?;
                continue;
            }
            if let [Some(entry)] = result? {
                self.computer_takeover_at = None;
                if !self.publish_move(before, &entry) {
                    Box::pin(self.publish_table_change()).await;
                }
            }
            if !is_due {
                return Ok(());
            }
        }
    }

    /// The stored deadline is only a lower bound, so it is replaced if no timeout is due.
    pub(super) async fn check_deadline(&mut self) -> Result<(), WriteError> {
        if self.may_be_behind() {
            self.resync().await?;
        }
        let entry_count = self.table.entry_count;
        self.write_request(None).await?;
        if self.table.entry_count == entry_count {
            self.context.store.update_deadline(&self.table, self.context.clock.now()).await?;
        }
        Ok(())
    }

    pub(super) async fn resync(&mut self) -> Result<(), StoreError> {
        let was_pending = std::mem::replace(&mut self.needs_resync, true);
        let log = self.context.store.read_log(self.table.id, self.table.entry_count).await?;
        self.needs_resync = was_pending;
        self.apply_entries(&log).await?;
        if std::mem::take(&mut self.needs_resync) {
            self.publish_view().await;
        }
        Ok(())
    }

    /// Applies the next entries of the log, which another writer has stored.
    pub(super) async fn apply_entries(&mut self, entries: &[LogEntry]) -> Result<(), StoreError> {
        let Some(last) = entries.last() else { return Ok(()) };
        let (before, original) = (Outline::from(&self.table), Box::new(self.table.clone()));
        if let Err(error) = entries.iter().try_for_each(|entry| self.table.apply(entry)) {
            self.table = *original;
            return Err(error.into());
        }
        self.defer_computer();
        if entries.len() > 1 || !self.publish_move(before, last) {
            self.publish_table_change().await;
        }
        Ok(())
    }
}

/// Whether the database failed, in which case the write may or may not be stored.
fn is_busy<T>(result: &Result<T, WriteError>) -> bool {
    matches!(result, Err(WriteError::Rejected(ApiError::Busy)))
}
