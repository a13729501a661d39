//! The routes under `/api/`, and the middleware around every response.

mod accounts;
mod anonymous;
mod assets;
mod caller;
mod challenges;
mod error;
mod groups;
mod invitation;
mod language;
mod listener;
mod monitor;
mod previews;
mod push;
mod ratings;
mod results;
mod snapshot;
mod socket;
mod tables;
mod tournaments;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{Extensions, HeaderMap, HeaderValue, StatusCode, header},
    middleware::{Next, from_fn, from_fn_with_state},
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use crowncap_protocol::ApiError;
use tokio::net::TcpListener;
use tower_http::compression::{CompressionLayer, predicate::SizeAbove};

use self::error::ErrorResponse;
pub use self::monitor::Monitor;
use crate::app::App;

const MAX_BODY_BYTES: usize = 4_096;
const COMPRESS_ABOVE_BYTES: u64 = 1_000;
/// For the body to arrive and the response to be ready.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

const SECURITY_HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    // An invitation's code is in the address, so other sites are not told it.
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("x-frame-options", "DENY"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];

type Shared = State<Arc<App>>;

pub async fn serve(app: &Arc<App>, listener: TcpListener, site: Router) {
    // A full scoreboard is 13 kB, and is fetched for every game. A group's page holds its link,
    // but no other site can make a signed-in request, and so measure its compressed size.
    let compression = CompressionLayer::new().compress_when(SizeAbove::new(COMPRESS_ABOVE_BYTES));
    let api = Router::new()
        .route("/api/ping", get(StatusCode::NO_CONTENT))
        .route("/api/me", get(accounts::get_me))
        .route("/api/sign-up", post(accounts::sign_up))
        .route("/api/sign-in", post(accounts::sign_in))
        .route("/api/sign-out", post(accounts::sign_out))
        .route("/api/recover", post(accounts::recover_account))
        .route("/api/password", post(accounts::change_password))
        .route("/api/recovery-code", post(accounts::renew_recovery_code))
        .route("/api/recovery-code/confirm", post(accounts::confirm_recovery_code))
        .route("/api/delete-account", post(accounts::delete_account))
        .route(
            "/api/tables",
            get(tables::list_own_tables).layer(compression.clone()).post(tables::open_table),
        )
        .route("/api/tables/{code}/move", post(tables::play_move))
        .route("/api/tables/{code}/join", post(tables::join_table))
        .route("/api/tables/{code}/leave", post(tables::leave_table))
        .route("/api/tables/{code}/qr", get(invitation::get_qr_code))
        .route("/api/invitations/{token}/qr", get(invitation::get_invitation_qr_code))
        .merge(anonymous::build_routes())
        .route("/api/scoreboard", get(results::get_scoreboard).layer(compression.clone()))
        .merge(tournaments::build_routes(compression.clone()))
        .merge(groups::build_routes().merge(ratings::build_routes()).layer(compression.clone()))
        .route("/api/games", get(results::list_games).layer(compression))
        .route("/api/games/{id}", get(results::get_game))
        .merge(challenges::build_routes())
        .merge(push::build_routes())
        .route("/api/socket", get(socket::upgrade))
        .route("/api/{*unknown}", any(StatusCode::NOT_FOUND))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn_with_state(app.clone(), guard_api_request))
        .route_layer(from_fn(monitor::record_request))
        .merge(monitor::build_probe_routes())
        .merge(previews::build_routes().layer(from_fn(add_security_headers)))
        .with_state(app.clone());
    // A page is filled in for each request. Every other file of the site is precompressed.
    let is_page = |_, _, headers: &HeaderMap, _: &Extensions| previews::is_html(headers);
    let site = site
        .layer(from_fn_with_state(app.clone(), assets::serve_shared_asset))
        .layer(from_fn_with_state(app.clone(), previews::add_link_preview))
        .layer(CompressionLayer::new().compress_when(is_page))
        .layer(from_fn(add_security_headers));
    listener::accept_connections(app, listener, api.fallback_service(site)).await;
}

/// Pages get the whole policy.
async fn add_security_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// The API's responses are never pages, so a short policy does, and spares the player's data.
async fn guard_api_request(State(app): Shared, request: Request, next: Next) -> Response {
    let is_socket = request.headers().contains_key(header::UPGRADE);
    let mut response = if !caller::is_same_origin(&app.config, request.headers()) {
        ErrorResponse(ApiError::WrongOrigin).into_response()
    } else if !is_socket && caller::is_outdated(request.uri()) {
        ErrorResponse(ApiError::Outdated).into_response()
    } else {
        // Its own task, so that a client that hangs up cannot leave a change half made.
        let response =
            app.tasks.spawn(tokio::time::timeout(REQUEST_TIMEOUT, next.run(request))).await;
        response
            .ok()
            .and_then(Result::ok)
            .unwrap_or_else(|| ErrorResponse(ApiError::Busy).into_response())
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("default-src 'none'"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
