//! The settings and measurements that all of a crowd's players share.

use std::time::Duration;

use crowncap_protocol::{ApiError, Clock};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::time::sleep;

use crate::{
    check::Told,
    client::{ClientError, User},
    meter::Meter,
};

/// The mean delay before a failed request, or a command with no effect, is repeated.
pub(super) const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// How a crowd plays.
#[derive(Clone, Copy)]
pub struct Behavior {
    /// The mean time that a player takes over a move. It varies by half either way.
    pub pace: Duration,
    pub clock: Clock,
    /// Games at each table.
    pub games: u32,
    /// The chance that a player gives up or offers a draw instead of moving.
    pub early_end_probability: f64,
}

/// What a crowd's players share.
pub struct CrowdContext {
    pub behavior: Behavior,
    pub meter: Mutex<Meter>,
    /// Kept only if it will be checked, since it grows with every move.
    pub told: Mutex<Option<Told>>,
    /// While players may misbehave, the longest that one stays away.
    pub misbehavior_limit: Mutex<Option<Duration>>,
}

impl CrowdContext {
    /// Adds a line to a fault run's client log.
    pub fn log_event(&self, what: std::fmt::Arguments<'_>) {
        self.record_observation(|told| told.diary += &format!("{} {what}\n", crate::watch::now()));
    }

    pub fn count_error(&self, error: ClientError) {
        self.meter.lock().errors.add(error);
    }

    pub fn record_observation(&self, write: impl FnOnce(&mut Told)) {
        self.told.lock().as_mut().map(write);
    }

    pub fn get_misbehavior_limit(&self) -> Option<Duration> {
        *self.misbehavior_limit.lock()
    }

    /// Retries until the request succeeds, or fails with a permanent error.
    pub async fn post_with_retry(
        &self,
        user: &User,
        path: &str,
        body: Value,
    ) -> Result<Value, ApiError> {
        loop {
            let error = match user.post(path, body.clone()).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            self.count_error(error);
            match error {
                ClientError::Refused(ApiError::Busy | ApiError::SlowDown) => {}
                ClientError::Refused(refusal) => return Err(refusal),
                _ => {}
            }
            sleep(RETRY_INTERVAL.mul_f64(0.5 + fastrand::f64())).await;
        }
    }
}
