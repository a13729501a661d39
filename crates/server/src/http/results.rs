//! The friends scoreboard, and a player's finished games.

use axum::{
    Json,
    extract::{Path, State},
};
use crowncap_protocol::{ApiError, FinishedGame, GameList, Standing, legacy};
use serde::Deserialize;

use super::{
    Shared,
    caller::Caller,
    error::{ApiResult, QueryParameters},
};
use crate::store::Identity;

pub async fn get_scoreboard(
    State(app): Shared,
    identity: Identity,
) -> ApiResult<Json<Vec<Standing>>> {
    Ok(Json(app.store.get_scoreboard(identity.account).await?))
}

#[derive(Deserialize)]
pub struct PageParameters {
    before: Option<i64>,
}

pub async fn list_games(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    QueryParameters(page): QueryParameters<PageParameters>,
) -> ApiResult<Json<GameList>> {
    let before = page.before.unwrap_or(i64::MAX);
    Ok(Json(app.store.list_games(identity.account, before, caller.is_legacy).await?))
}

pub async fn get_game(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    Path(id): Path<String>,
) -> ApiResult<Json<FinishedGame>> {
    let game = app.store.find_game(identity.account, &id).await?.ok_or(ApiError::NoGame)?;
    if caller.is_legacy && !legacy::can_read_rules(game.record.rules) {
        return Err(ApiError::Outdated.into());
    }
    Ok(Json(game))
}
