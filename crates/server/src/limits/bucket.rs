//! Token buckets with refunds, which `governor` and similar crates do not offer.
//!
//! A bucket is one timestamp: the instant at which it is full again (the generic cell rate
//! algorithm). Each node keeps its own buckets and also counts in Redis, so a limit still holds on
//! each node while Redis is unreachable.

use std::{
    collections::HashMap,
    fmt::Debug,
    hash::Hash,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use crowncap_protocol::ApiError;
use parking_lot::Mutex;

use crate::cluster::Cluster;

/// A bucket holds `burst` tokens, and regains one per `interval`.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    burst: u32,
    interval: Duration,
}

impl Quota {
    pub(super) const fn new(burst: u32, interval_ms: u64) -> Self {
        Self { burst, interval: Duration::from_millis(interval_ms) }
    }

    /// Multiplies the burst and the rate by `factor`.
    pub(super) fn scale(self, factor: NonZeroU32) -> Self {
        let interval = (self.interval / factor.get()).max(Duration::from_micros(1));
        Self { burst: self.burst.saturating_mul(factor.get()), interval }
    }

    /// Takes a token from the bucket that is full at `full_at`. Returns false if it has none.
    pub(super) fn take_token(self, full_at: &mut Instant, now: Instant) -> bool {
        let next_full_at = now.max(*full_at) + self.interval;
        let has_token = next_full_at - now <= self.interval * self.burst;
        if has_token {
            *full_at = next_full_at;
        }
        has_token
    }
}

/// One bucket for each key.
pub struct RateLimit<K> {
    /// The prefix of its Redis keys.
    name: &'static str,
    quota: Quota,
    full_at: Mutex<HashMap<K, Instant>>,
    cluster: Option<Arc<Cluster>>,
}

/// A token that has been taken. Dropping the reservation leaves the token spent.
pub struct Reservation<'a, K> {
    limit: &'a RateLimit<K>,
    key: K,
    /// Whether Redis counted the token too.
    is_shared: bool,
}

impl<K: Copy + Debug + Eq + Hash> RateLimit<K> {
    pub(super) fn new(name: &'static str, quota: Quota, cluster: Option<&Arc<Cluster>>) -> Self {
        Self { name, quota, full_at: Mutex::default(), cluster: cluster.cloned() }
    }

    /// Spends one of `key`'s tokens, or fails with [`ApiError::SlowDown`].
    pub async fn acquire(&self, key: K) -> Result<(), ApiError> {
        self.reserve(key).await.map(drop)
    }

    /// Like [`acquire`](Self::acquire), for work whose outcome decides whether it counts. Taking
    /// the token first is what keeps concurrent requests within the limit.
    pub async fn reserve(&self, key: K) -> Result<Reservation<'_, K>, ApiError> {
        let now = Instant::now();
        if !self.quota.take_token(self.full_at.lock().entry(key).or_insert(now), now) {
            return Err(ApiError::SlowDown);
        }
        let mut reservation = Reservation { limit: self, key, is_shared: false };
        if let Some(cluster) = &self.cluster {
            let Quota { burst, interval } = self.quota;
            match cluster.take_token(&self.format_key(key), interval, burst).await {
                Some(false) => {
                    reservation.refund().await;
                    return Err(ApiError::SlowDown);
                }
                taken => reservation.is_shared = taken.is_some(),
            }
        }
        Ok(reservation)
    }

    /// Frees the buckets that are full.
    pub(super) fn prune_idle(&self) {
        let (now, mut buckets) = (Instant::now(), self.full_at.lock());
        buckets.retain(|_, full_at| *full_at > now);
        buckets.shrink_to_fit();
    }

    fn format_key(&self, key: K) -> String {
        format!("{}:{key:?}", self.name)
    }
}

impl<K: Copy + Debug + Eq + Hash> Reservation<'_, K> {
    /// Returns the token to its bucket.
    pub async fn refund(self) {
        let Self { limit, key, is_shared } = self;
        if let Some(full_at) = limit.full_at.lock().get_mut(&key) {
            *full_at = full_at.checked_sub(limit.quota.interval).unwrap_or_else(Instant::now);
        }
        if let Some(cluster) = limit.cluster.as_ref().filter(|_| is_shared) {
            cluster.refund_token(&limit.format_key(key), limit.quota.interval).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[test]
    fn a_bucket_grants_its_burst_and_then_one_token_per_interval() {
        let (quota, start) = (Quota::new(3, 1_000), Instant::now());
        let mut full_at = start;
        let mut count_tokens = |elapsed_ms| {
            let now = start + Duration::from_millis(elapsed_ms);
            (0..10).filter(|_| quota.take_token(&mut full_at, now)).count()
        };
        assert_eq!([0, 999, 1_000, 3_000, 60_000].map(&mut count_tokens), [3, 0, 1, 2, 3]);
    }

    #[tokio::test]
    async fn a_refund_returns_exactly_one_token_to_its_own_key() {
        let limit = RateLimit::new("test", Quota::new(3, 3_600_000), None);
        let reservations = join_all((0..10).map(|_| limit.reserve('a'))).await;
        let mut granted: Vec<_> = reservations.into_iter().flatten().collect();
        assert_eq!(granted.len(), 3);
        limit.reserve('b').await.unwrap().refund().await;
        assert_eq!(limit.acquire('a').await, Err(ApiError::SlowDown));
        granted.pop().unwrap().refund().await;
        limit.prune_idle();
        assert_eq!(limit.acquire('a').await, Ok(()));
        assert_eq!(limit.acquire('a').await, Err(ApiError::SlowDown));
    }
}
