//! Opening, joining, leaving and listing tables.

use axum::{
    Json,
    body::Bytes,
    extract::{Path, State, rejection::BytesRejection},
};
use crowncap_protocol::{ApiError, Code, JoinTable, NewTable, OwnTable, SlowMove};

use super::{
    Shared,
    caller::{Caller, Registered},
    error::{ApiResult, JsonBody},
};
use crate::store::Identity;

pub async fn list_own_tables(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
) -> ApiResult<Json<Vec<OwnTable>>> {
    let tables = app.store.list_own_tables(identity.account, app.clock.now()).await?;
    let tables = tables.into_iter().map(|it| it.1);
    Ok(Json(tables.filter(|table| !caller.is_legacy || table.code.is_short()).collect()))
}

pub async fn open_table(
    State(app): Shared,
    (caller, Registered(identity)): (Caller, Registered),
    JsonBody(table): JsonBody<NewTable>,
) -> ApiResult<Json<Code>> {
    let code = app.rooms.open_table(identity.account, table, caller.is_legacy).await?;
    if caller.is_legacy && !code.is_short() {
        return Err(ApiError::Outdated.into());
    }
    Ok(Json(code))
}

/// The body may be empty or `null`.
pub async fn join_table(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    Path(code): Path<String>,
    body: Result<Bytes, BytesRejection>,
) -> ApiResult<Json<Code>> {
    let (code, account) = (code.parse()?, identity.account);
    let request: Option<JoinTable> = match &body.or(Err(ApiError::TooLong))?[..] {
        [] => None,
        json => serde_json::from_slice(json).or(Err(ApiError::Malformed))?,
    };
    let (room, is_seated) =
        app.invitations.find_room_by_code(code, &identity, caller.client.address).await?;
    if !is_seated {
        app.rooms.check_capacity()?;
    }
    app.rooms.join_table(&room, account, request.and_then(|it| it.terms), caller.is_legacy).await?;
    Ok(Json(code))
}

pub async fn leave_table(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    Path(code): Path<String>,
) -> ApiResult<Json<()>> {
    let (code, account) = (code.parse()?, identity.account);
    let (room, _) =
        app.invitations.find_room_by_code(code, &identity, caller.client.address).await?;
    Ok(Json(app.rooms.leave_table(&room, account).await?))
}

/// Plays a move that was made offline.
pub async fn play_move(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    Path(code): Path<String>,
    JsonBody(slow_move): JsonBody<SlowMove>,
) -> ApiResult<Json<()>> {
    let (code, account) = (code.parse()?, identity.account);
    let (room, _) =
        app.invitations.find_room_by_code(code, &identity, caller.client.address).await?;
    Ok(Json(app.rooms.play_move(&room, account, slow_move).await?))
}
