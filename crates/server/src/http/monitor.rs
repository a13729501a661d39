//! The health probes, the Prometheus endpoint, and the middleware that times API requests.

use std::{sync::Arc, time::Instant};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::net::TcpListener;

use super::Shared;
use crate::{app::App, metrics::METRICS};

/// The probes are served on both the public listener and the metrics listener.
pub fn build_probe_routes() -> Router<Arc<App>> {
    let no_store = [(header::CACHE_CONTROL, "no-store")];
    Router::new().route("/healthz", get((no_store, "alive\n"))).route("/readyz", get(get_readiness))
}

/// The operator's handle on a running server.
#[derive(Clone)]
pub struct Monitor(pub(crate) Arc<App>);

impl Monitor {
    /// Serves the metrics and the probes, outside the limits on players' connections.
    pub async fn serve(self, listener: TcpListener) {
        let router = build_probe_routes().route("/metrics", get(get_metrics)).with_state(self.0);
        axum::serve(listener, router).await.ok();
    }

    /// Makes `/readyz` fail from now on.
    pub fn start_draining(&self) {
        self.0.health.start_draining();
    }
}

async fn get_readiness(State(app): Shared) -> impl IntoResponse {
    let (status, body) = match app.health.check_readiness().await {
        Ok(()) => (StatusCode::OK, "ready\n".to_owned()),
        Err(reason) => (StatusCode::SERVICE_UNAVAILABLE, format!("{reason}\n")),
    };
    (status, [(header::CACHE_CONTROL, "no-store")], body)
}

async fn get_metrics(State(app): Shared) -> impl IntoResponse {
    METRICS.ready.set(app.health.check_readiness().await.is_ok().into());
    METRICS.sockets.set(app.peers.count_sockets() as i64);
    METRICS.tables.set(app.rooms.count_loaded() as i64);
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], METRICS.encode_text())
}

/// Labels a request by its route pattern. Its path may contain a private table's code, and would
/// give the label an unbounded cardinality.
pub async fn record_request(route: MatchedPath, request: Request, next: Next) -> Response {
    let start = Instant::now();
    let response = next.run(request).await;
    let (route, status, elapsed) = (route.as_str(), response.status(), start.elapsed());
    METRICS.requests.with_label_values(&[route, status.as_str()]).observe(elapsed.as_secs_f64());
    tracing::debug!(route, status = status.as_u16(), ms = elapsed.as_millis() as u64, "request");
    response
}
