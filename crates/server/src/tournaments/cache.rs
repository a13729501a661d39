//! The tournaments that this node has lately read.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::store::{Store, StoreError, TournamentId, TournamentSnapshot};

/// Entries in use are kept beyond this.
const MAX_ENTRY_COUNT: usize = 64;

#[derive(Default)]
pub(super) struct TournamentCache(Mutex<HashMap<TournamentId, (Instant, Arc<CacheEntry>)>>);

pub(super) struct CacheEntry {
    id: TournamentId,
    /// With the time at which its read began.
    snapshot: tokio::sync::Mutex<Option<(Instant, Arc<TournamentSnapshot>)>>,
    /// Queues this node's writers, which would otherwise conflict on the revision.
    pub write_lock: tokio::sync::Mutex<()>,
}

impl TournamentCache {
    pub fn get_entry(&self, id: TournamentId) -> Arc<CacheEntry> {
        let mut entries = self.0.lock();
        let entry = entries.remove(&id).map_or_else(
            || {
                Arc::new(CacheEntry {
                    id,
                    snapshot: Default::default(),
                    write_lock: Default::default(),
                })
            },
            |(_, entry)| entry,
        );
        while entries.len() >= MAX_ENTRY_COUNT
            && let Some((&oldest, _)) = (entries.iter())
                .filter(|(_, (_, entry))| Arc::strong_count(entry) == 1)
                .min_by_key(|(_, (used_at, _))| *used_at)
        {
            entries.remove(&oldest);
        }
        entries.insert(id, (Instant::now(), entry.clone()));
        entry
    }
}

impl CacheEntry {
    /// Returns the tournament as it was at most `max_age` before this call. Concurrent callers
    /// share one read.
    pub async fn get_snapshot(
        &self,
        store: &Store,
        max_age: Duration,
    ) -> Result<Option<Arc<TournamentSnapshot>>, StoreError> {
        let called_at = Instant::now();
        let mut cached = self.snapshot.lock().await;
        if cached.as_ref().is_none_or(|(read_at, _)| *read_at + max_age <= called_at) {
            let (read_at, known) = (Instant::now(), cached.as_ref().map(|(_, it)| it.clone()));
            *cached = store.read_tournament(self.id, known).await?.map(|it| (read_at, it));
        }
        Ok(cached.as_ref().map(|(_, it)| it.clone()))
    }
}
