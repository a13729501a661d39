//! The accept loop. `axum::serve` has neither connection limits nor a timeout for headers.

use std::{convert::Infallible, pin::pin, sync::Arc, time::Duration};

use axum::{
    Router,
    http::{HeaderValue, header},
    serve::Listener,
};
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tower_service::Service;

use crate::{app::App, limits::Connection};

/// Also the timeout of an idle keep-alive connection.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// A link holds a whole game, in up to 64,000 bytes.
const MAX_HEADER_BYTES: usize = 80 * 1_024;

pub async fn accept_connections(app: &Arc<App>, mut listener: TcpListener, router: Router) {
    loop {
        let permit = app.connections.acquire_permit().await;
        let (stream, peer) = Listener::accept(&mut listener).await;
        let peer = peer.ip().to_canonical();
        if let Some(connection) =
            app.connections.admit(peer, app.config.is_trusted_proxy(peer), permit)
        {
            // On a crowded server, an idle connection would hold a permit that a player needs.
            let keep_alive = !app.rooms.check_capacity().is_err();
            let shutdown = app.shutdown.child_token();
            app.tasks.spawn(serve_connection(
                stream,
                connection,
                router.clone(),
                keep_alive,
                shutdown,
            ));
        }
    }
}

async fn serve_connection(
    stream: TcpStream,
    connection: Connection,
    router: Router,
    keep_alive: bool,
    shutdown: CancellationToken,
) {
    stream.set_nodelay(true).ok();
    let service = service_fn(|mut request: Request<Incoming>| {
        connection.record_use();
        request.extensions_mut().insert(connection.clone());
        let response = router.clone().call(request);
        async move {
            let Ok(mut response) = response.await;
            if !keep_alive {
                let close = HeaderValue::from_static("close");
                response.headers_mut().entry(header::CONNECTION).or_insert(close);
            }
            Ok::<_, Infallible>(response)
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES);
    let mut serving = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = serving.as_mut() => {}
        () = connection.wait_for_eviction() => {}
        () = shutdown.cancelled() => {
            serving.as_mut().graceful_shutdown();
            serving.await.ok();
        }
    }
}
