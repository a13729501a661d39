//! The routes under `/api/tournaments`.

use std::{sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use crowncap_protocol::{
    ApiError, Code, Snapshot,
    tournament::{
        GameLocation, NewTournament, PageQuery, TableTournament, TournamentCommand,
        TournamentSummary,
    },
};
use crowncap_tournament::format_csv;
use serde::Deserialize;
use tokio::time::timeout;
use tower_http::compression::{CompressionLayer, predicate::SizeAbove};

use super::{
    Shared,
    caller::{Caller, Registered},
    error::{ApiResult, JsonBody, QueryParameters},
    snapshot::SnapshotParameters,
};
use crate::{
    app::App,
    ids::unix_ms,
    store::{Identity, TournamentSnapshot},
};

/// Less than the app's timeout for a request, and than `proxy_read_timeout` in `nginx.conf`.
const LONG_POLL_TIMEOUT: Duration = Duration::from_secs(15);
/// How long before its start a tournament is announced on Home.
const ANNOUNCEMENT_PERIOD_MS: i64 = 24 * 3_600_000;
/// 80 bits.
const TOKEN_LENGTH: usize = 20;

/// An export is not compressed, since that would use the threads that carry moves.
pub fn build_routes(compression: CompressionLayer<SizeAbove>) -> Router<Arc<App>> {
    Router::new()
        .route("/api/tournaments", get(list_own_tournaments).post(create_tournament))
        .route("/api/next-tournament", get(find_next_tournament))
        .route("/api/groups/{id}/tournaments", get(list_group_tournaments))
        .route("/api/tournaments/{token}", get(get_tournament).post(execute_command))
        .layer(compression)
        .route("/api/tournaments/{token}/games/{number}", get(locate_game))
        .route("/api/tournaments/{token}/standings.csv", get(export_csv))
        .route("/api/tournaments/{token}/games.pdn", get(export_pdn))
        .route("/api/tables/{code}/tournament", get(find_table_tournament))
}

type ListResponse = ApiResult<Json<Snapshot<Vec<TournamentSummary>>>>;

async fn list_own_tournaments(
    State(app): Shared,
    identity: Identity,
    QueryParameters(query): QueryParameters<SnapshotParameters>,
) -> ListResponse {
    let list = app.store.list_own_tournaments(identity.account).await?;
    Ok(query.create_snapshot(list))
}

async fn find_next_tournament(
    State(app): Shared,
    identity: Identity,
) -> ApiResult<Json<Option<TournamentSummary>>> {
    let latest_ms = unix_ms() + ANNOUNCEMENT_PERIOD_MS;
    Ok(Json(app.store.find_next_tournament(identity.account, latest_ms).await?))
}

async fn list_group_tournaments(
    State(app): Shared,
    identity: Identity,
    Path(group): Path<String>,
    QueryParameters(query): QueryParameters<SnapshotParameters>,
) -> ListResponse {
    let group = app.tournaments.check_membership(&group, identity.account).await?;
    let list = app.store.list_group_tournaments(group).await?;
    Ok(query.create_snapshot(list))
}

/// Responds with the token, which is the same for every request with one idempotency key.
async fn create_tournament(
    State(app): Shared,
    (caller, Registered(identity)): (Caller, Registered),
    JsonBody(request): JsonBody<NewTournament>,
) -> ApiResult<Json<String>> {
    app.limits.new_tournaments.acquire(identity.account).await?;
    let context = format!("tournament:{}", identity.account.0);
    let mut token = caller.client.derive_token(&context);
    token.truncate(TOKEN_LENGTH);
    app.tournaments.create_tournament(identity.account, &token, request).await?;
    Ok(Json(token))
}

#[derive(Deserialize)]
struct PollParameters {
    /// The revision that the client has.
    after: Option<i64>,
}

/// With `after`, it waits for another revision, and responds with `null` if none comes.
async fn get_tournament(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    Path(token): Path<String>,
    QueryParameters(PollParameters { after }): QueryParameters<PollParameters>,
    QueryParameters(page): QueryParameters<PageQuery>,
) -> ApiResult<Response> {
    let mut access = app.tournaments.open_tournament(&token, identity.account).await?;
    if after == Some(access.snapshot.revision) {
        let change =
            app.tournaments.wait_for_change(access.snapshot.details.id, access.snapshot.revision);
        if !matches!(
            timeout(LONG_POLL_TIMEOUT, app.shutdown.run_until_cancelled(change)).await,
            Ok(Some(()))
        ) {
            return Ok(Json(()).into_response());
        }
        access = app.tournaments.open_tournament(&token, identity.account).await?;
    }
    Ok(Json(access.build_view(page, &caller.site)).into_response())
}

async fn execute_command(
    State(app): Shared,
    Registered(identity): Registered,
    Path(token): Path<String>,
    JsonBody(command): JsonBody<TournamentCommand>,
) -> ApiResult<Json<()>> {
    app.limits.tournament_commands.acquire(identity.account).await?;
    let access = app.tournaments.open_tournament(&token, identity.account).await?;
    Ok(Json(app.tournaments.execute_command(&access, command).await?))
}

async fn locate_game(
    State(app): Shared,
    identity: Identity,
    Path((token, number)): Path<(String, String)>,
) -> ApiResult<Json<GameLocation>> {
    let access = app.tournaments.open_tournament(&token, identity.account).await?;
    let number = number.parse().or(Err(ApiError::NoGameRecord))?;
    Ok(Json(app.tournaments.locate_game(&access.snapshot, number, identity.account).await?))
}

/// Only for a table at which the caller is seated.
async fn find_table_tournament(
    State(app): Shared,
    identity: Identity,
    Path(code): Path<String>,
) -> ApiResult<Json<TableTournament>> {
    let table = app.store.find_table(code.parse::<Code>()?, identity.account).await?;
    let (table, _) = table.filter(|&(_, is_seated)| is_seated).ok_or(ApiError::NoTournament)?;
    Ok(Json(app.tournaments.find_next_game(table, identity.account).await?))
}

async fn begin_export(
    app: &App,
    token: &str,
    identity: &Identity,
) -> ApiResult<Arc<TournamentSnapshot>> {
    app.limits.tournament_exports.acquire(identity.account).await?;
    Ok(app.tournaments.open_tournament(token, identity.account).await?.snapshot)
}

async fn export_csv(
    State(app): Shared,
    identity: Identity,
    Path(token): Path<String>,
) -> ApiResult<Response> {
    let snapshot = begin_export(&app, &token, &identity).await?;
    let csv = tokio::task::spawn_blocking(move || format_csv(&snapshot.report)).await;
    Ok(build_download("text/csv; charset=utf-8", csv.or(Err(ApiError::Busy))?.into()))
}

async fn export_pdn(
    State(app): Shared,
    identity: Identity,
    Path(token): Path<String>,
) -> ApiResult<Response> {
    let snapshot = begin_export(&app, &token, &identity).await?;
    // A known type would make some browsers add its extension to the name.
    Ok(build_download(
        "application/octet-stream",
        Body::from_stream(app.tournaments.export_pdn(snapshot)),
    ))
}

/// The file is named by its link, so no user's text goes into a header.
fn build_download(content_type: &'static str, body: Body) -> Response {
    let headers =
        [(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, "attachment")];
    (StatusCode::OK, headers, body).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_poll_ends_before_the_packaged_proxy_times_out() {
        let config = include_str!("../../../../packaging/nginx.conf");
        let values = config.lines().filter_map(|it| it.trim().strip_prefix("proxy_read_timeout "));
        let seconds = values.map(|it| it.split('s').next().unwrap().parse::<u64>().unwrap());
        assert!(seconds.min().unwrap() >= LONG_POLL_TIMEOUT.as_secs() + 5);
    }
}
