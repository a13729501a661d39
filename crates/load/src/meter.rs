//! What a crowd has seen since it was last asked.

use std::{collections::BTreeMap, fmt, time::Duration};

use hdrhistogram::Histogram;

use crate::client::ClientError;

/// A spread of waits.
pub struct Waits(Histogram<u64>);

impl Default for Waits {
    fn default() -> Self {
        Self(Histogram::new(3).expect("three figures are allowed"))
    }
}

impl Waits {
    pub fn add(&mut self, wait: Duration) {
        self.0.record(wait.as_micros() as u64).expect("the histogram grows");
    }

    pub fn count(&self) -> u64 {
        self.0.len()
    }
}

impl fmt::Display for Waits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("none");
        }
        let [median, p99, worst] =
            [0.5, 0.99, 1.0].map(|q| self.0.value_at_quantile(q) as f64 / 1e3);
        write!(f, "median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")
    }
}

/// How often each thing went wrong.
#[derive(Default)]
pub struct ErrorCounts(BTreeMap<String, u64>);

impl ErrorCounts {
    pub fn add(&mut self, error: ClientError) {
        *self.0.entry(error.to_string()).or_default() += 1;
    }
}

impl fmt::Display for ErrorCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: Vec<_> = self.0.iter().map(|(what, times)| format!("{times} {what}")).collect();
        f.write_str(&if counts.is_empty() { "none".into() } else { counts.join(", ") })
    }
}

#[derive(Default)]
pub struct Meter {
    /// From each move's first sending to the opponent's receipt of it.
    pub relays: Waits,
    pub errors: ErrorCounts,
}
