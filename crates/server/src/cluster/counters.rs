//! Token buckets that all nodes share. Each method returns `None` while Redis is unreachable.
//!
//! A key holds the time, in microseconds, at which its bucket is full again, and expires then.

use std::{sync::LazyLock, time::Duration};

use redis::Script;

use super::Cluster;

/// Adds `ARGV[1]` microseconds to the bucket's debt, unless that takes it over `ARGV[2]`.
static ADD_DEBT: LazyLock<Script> = LazyLock::new(|| {
    Script::new(
        "local time = redis.call('TIME')
         local now = time[1] * 1000000 + time[2]
         local change = tonumber(ARGV[1])
         local debt = math.max(tonumber(redis.call('GET', KEYS[1]) or 0) - now, 0) + change
         if change > 0 and debt > tonumber(ARGV[2]) then return 0 end
         if debt > 0 then
           redis.call('SET', KEYS[1], now + debt, 'PX', math.ceil(debt / 1000))
         else
           redis.call('DEL', KEYS[1])
         end
         return 1",
    )
});

impl Cluster {
    /// Returns whether the bucket at `key` had a token. It regains one per `interval`.
    pub async fn take_token(&self, key: &str, interval: Duration, burst: u32) -> Option<bool> {
        let interval_us = interval.as_micros() as i64;
        self.add_debt(key, interval_us, interval_us * i64::from(burst)).await
    }

    pub async fn refund_token(&self, key: &str, interval: Duration) -> Option<()> {
        self.add_debt(key, -(interval.as_micros() as i64), 0).await.map(drop)
    }

    async fn add_debt(&self, key: &str, change_us: i64, max_debt_us: i64) -> Option<bool> {
        let mut connection = self.connection.lock().clone()?;
        let mut invocation = ADD_DEBT.key(format!("{}:{key}", self.prefix));
        invocation.arg(change_us).arg(max_debt_us).invoke_async(&mut connection).await.ok()
    }
}
