//! What Prometheus is told. A move costs two atomic additions.

use std::sync::LazyLock;

use prometheus::{
    Histogram, HistogramVec, IntCounter, IntCounterVec, IntGauge, TextEncoder, register_histogram,
    register_histogram_vec, register_int_counter, register_int_counter_vec, register_int_gauge,
};

const SECONDS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1.0, 5.0, 30.0];

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::register().expect("the metrics have distinct, valid names"));

pub struct Metrics {
    pub ready: IntGauge,
    pub sockets: IntGauge,
    pub tables: IntGauge,
    pub moves: IntCounter,
    pub games: IntCounter,
    pub commits: Histogram,
    pub database_failures: IntCounter,
    pub requests: HistogramVec,
    pub notifications: IntCounterVec,
    errors: IntCounterVec,
}

impl Metrics {
    fn register() -> prometheus::Result<Self> {
        Ok(Self {
            ready: register_int_gauge!("crowncap_ready", "1 while /readyz says yes.")?,
            sockets: register_int_gauge!("crowncap_sockets", "Open WebSockets.")?,
            tables: register_int_gauge!("crowncap_tables", "Tables in this node's memory.")?,
            moves: register_int_counter!("crowncap_moves_total", "Moves stored.")?,
            games: register_int_counter!("crowncap_games_total", "Results stored.")?,
            commits: register_histogram!(
                "crowncap_commit_seconds",
                "Time to commit a batch of moves.",
                SECONDS.into()
            )?,
            database_failures: register_int_counter!(
                "crowncap_database_failures_total",
                "Requests that the database failed."
            )?,
            requests: register_histogram_vec!(
                "crowncap_request_seconds",
                "Time to answer a request to the API.",
                &["route", "status"],
                SECONDS.into()
            )?,
            notifications: register_int_counter_vec!(
                "crowncap_notifications_total",
                "Attempts to deliver a push notification, by their outcome.",
                &["outcome"]
            )?,
            errors: register_int_counter_vec!(
                "crowncap_refusals_total",
                "Refusals, by their names in the protocol.",
                &["reason"]
            )?,
        })
    }

    pub fn count_error(&self, error: crowncap_protocol::ApiError) {
        let name = serde_json::json!(error);
        self.errors.with_label_values(&[name.as_str().unwrap_or_default()]).inc();
    }

    /// These metrics, and on Linux the process's own.
    pub fn encode_text(&self) -> String {
        TextEncoder::new().encode_to_string(&prometheus::gather()).expect("metrics are plain text")
    }
}
