//! The endpoints that need no account: an invitation, its seat, and a handover between browsers.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State},
    response::IntoResponse,
    routing::{get, post},
};
use crowncap_protocol::{AcceptInvitation, AcceptedInvitation, Handover, Invitation, Me};

use super::{
    Shared,
    caller::{Caller, SESSION_COOKIE},
    error::{ApiResult, JsonBody},
};
use crate::{app::App, invitations::AcceptedSeat, store::Identity};

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/invitations/{token}", get(get_invitation))
        .route("/api/invitations/{token}/join", post(accept_invitation))
        .route("/api/handover", post(create_handover))
        .route("/api/handover/name", post(get_handover_name))
        .route("/api/handover/redeem", post(redeem_handover))
}

async fn get_invitation(
    State(app): Shared,
    caller: Caller,
    Path(token): Path<String>,
) -> ApiResult<Json<Invitation>> {
    let (token, reader) = (token.parse()?, caller.find_identity(&app).await?);
    Ok(Json(app.invitations.get_invitation(token, caller.client.address, reader).await?))
}

async fn accept_invitation(
    State(app): Shared,
    caller: Caller,
    Path(token): Path<String>,
    JsonBody(form): JsonBody<AcceptInvitation>,
) -> ApiResult<impl IntoResponse> {
    let (token, identity) = (token.parse()?, caller.find_identity(&app).await?);
    let AcceptedSeat { code, identity, session_token } =
        app.invitations.accept_invitation(token, &form, &caller.client, identity).await?;
    let cookie = session_token.map(|token| [caller.build_cookie(SESSION_COOKIE, &token)]);
    let me = Me { name: identity.name, site: caller.site.to_string(), recovery_code: None };
    Ok((cookie, Json(AcceptedInvitation { code, me })))
}

async fn create_handover(State(app): Shared, identity: Identity) -> ApiResult<Json<Handover>> {
    Ok(Json(Handover { secret: app.accounts.create_handover(&identity).await? }))
}

/// A POST keeps the secret out of a proxy's log.
async fn get_handover_name(
    State(app): Shared,
    caller: Caller,
    JsonBody(Handover { secret }): JsonBody<Handover>,
) -> ApiResult<Json<String>> {
    Ok(Json(app.accounts.get_handover_name(&secret, &caller.client).await?))
}

async fn redeem_handover(
    State(app): Shared,
    caller: Caller,
    JsonBody(Handover { secret }): JsonBody<Handover>,
) -> ApiResult<impl IntoResponse> {
    let current = caller.find_identity(&app).await?;
    let session = app.accounts.redeem_handover(&secret, &caller.client, current.as_ref()).await?;
    Ok((session.map(|it| [caller.build_cookie(SESSION_COOKIE, &it.token)]), Json(())))
}
