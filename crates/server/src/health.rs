//! Readiness: whether a load balancer should send requests to this node.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use thiserror::Error;
use tokio::{sync::Mutex, time::Instant};

use crate::store::{Store, WithTimeout};

/// Anyone may request `/readyz`, so its result is cached for this long.
const PROBE_INTERVAL: Duration = Duration::from_secs(1);
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// On a full disk the probe's one page may still fit, so real writes are considered too.
const WRITE_FAILURE_WINDOW: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Error)]
pub enum NotReady {
    #[error("shutting down")]
    Draining,
    #[error("the database is failing")]
    DatabaseFailing,
    #[error("the database file has been moved or deleted")]
    FileMoved,
}

pub struct Health {
    store: Arc<Store>,
    is_draining: AtomicBool,
    /// When the last probe finished, and whether it committed.
    last_probe: Mutex<Option<(Instant, bool)>>,
}

impl Health {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, is_draining: AtomicBool::new(false), last_probe: Mutex::default() }
    }

    pub fn start_draining(&self) {
        self.is_draining.store(true, Relaxed);
    }

    pub async fn check_readiness(&self) -> Result<(), NotReady> {
        if self.is_draining.load(Relaxed) {
            Err(NotReady::Draining)
        } else if self.store.verify_file().is_err() {
            Err(NotReady::FileMoved)
        } else if self
            .store
            .get_last_write_failure()
            .is_some_and(|at| at.elapsed() < WRITE_FAILURE_WINDOW)
            || !self.probe_database().await
        {
            Err(NotReady::DatabaseFailing)
        } else {
            Ok(())
        }
    }

    async fn probe_database(&self) -> bool {
        let mut last_probe = self.last_probe.lock().await;
        if let Some((_, is_writable)) = last_probe.filter(|(at, _)| at.elapsed() < PROBE_INTERVAL) {
            return is_writable;
        }
        let is_writable = self.store.probe_write().with_timeout(PROBE_TIMEOUT).await.is_ok();
        *last_probe = Some((Instant::now(), is_writable));
        is_writable
    }
}
