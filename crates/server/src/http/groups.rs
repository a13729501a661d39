//! The routes of groups.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State},
    routing::get,
};
use crowncap_protocol::{
    ApiError, GroupChange, GroupDetails, GroupInvitation, GroupSummary, GroupView, Snapshot,
};

use super::{
    Shared,
    caller::{Caller, Registered},
    error::{ApiResult, JsonBody, QueryParameters},
    snapshot::SnapshotParameters,
};
use crate::{app::App, store::Identity};

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/groups", get(list_groups).post(create_group))
        .route("/api/groups/{id}", get(get_group).post(change_group))
        .route("/api/group-links/{token}", get(get_invitation).post(join_group))
}

async fn list_groups(State(app): Shared, identity: Identity) -> ApiResult<Json<Vec<GroupSummary>>> {
    Ok(Json(app.store.list_groups(identity.account).await?))
}

async fn create_group(
    State(app): Shared,
    Registered(identity): Registered,
    JsonBody(details): JsonBody<GroupDetails>,
) -> ApiResult<Json<String>> {
    Ok(Json(app.groups.create_group(identity.account, details).await?.0.to_string()))
}

async fn get_group(
    State(app): Shared,
    identity: Identity,
    Path(id): Path<String>,
    QueryParameters(query): QueryParameters<SnapshotParameters>,
) -> ApiResult<Json<Snapshot<GroupView>>> {
    let view = app.groups.get_view(id.parse()?, identity.account).await?;
    Ok(query.create_snapshot(view))
}

async fn change_group(
    State(app): Shared,
    identity: Identity,
    Path(id): Path<String>,
    JsonBody(change): JsonBody<GroupChange>,
) -> ApiResult<Json<()>> {
    Ok(Json(app.groups.change_group(id.parse()?, identity.account, change).await?))
}

async fn get_invitation(
    State(app): Shared,
    caller: Caller,
    Path(token): Path<String>,
) -> ApiResult<Json<GroupInvitation>> {
    app.limits.group_link_lookups.acquire(caller.client.address).await?;
    let reader = match caller.authenticate(&app).await {
        Err(ApiError::SignedOut) => None,
        identity => Some(identity?.account),
    };
    Ok(Json(app.groups.get_invitation(&token, reader).await?))
}

async fn join_group(
    State(app): Shared,
    Registered(identity): Registered,
    Path(token): Path<String>,
) -> ApiResult<Json<String>> {
    Ok(Json(app.groups.join_group(&token, identity.account).await?.0.to_string()))
}
