//! Challenges and blocks.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State},
    routing::{get, post},
};
use crowncap_protocol::{ApiError, BlockChange, Challenge, NewChallenge};

use super::{
    Shared,
    caller::Registered,
    error::{ApiResult, JsonBody},
};
use crate::{
    app::App,
    ids::{GroupId, TableId},
    store::{ChallengeOffer, Identity},
};

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/challenges", get(list_challenges).post(create_challenge))
        .route("/api/challenges/{id}", get(get_challenge))
        .route("/api/challenges/{id}/accept", post(accept_challenge))
        .route("/api/challenges/{id}/close", post(close_challenge))
        .route("/api/blocks", get(list_blocks).post(set_block))
}

fn parse_challenge_id(Path(text): Path<String>) -> Result<TableId, ApiError> {
    i64::from_str_radix(&text, 16).map(TableId).or(Err(ApiError::NoChallenge))
}

async fn list_challenges(
    State(app): Shared,
    identity: Identity,
) -> ApiResult<Json<Vec<Challenge>>> {
    Ok(Json(app.store.list_challenges(identity.account).await?))
}

async fn create_challenge(
    State(app): Shared,
    Registered(identity): Registered,
    JsonBody(NewChallenge { opponent, terms, group }): JsonBody<NewChallenge>,
) -> ApiResult<Json<Challenge>> {
    let recipient = app.accounts.find_account(&opponent).await?.filter(|it| !it.is_banned);
    let (challenger, recipient) = (identity.account, recipient.ok_or(ApiError::NoPlayer)?.id);
    let group = group.as_deref().map(str::parse::<GroupId>).transpose()?.map(|id| id.0);
    let offer = ChallengeOffer { challenger, recipient, settings: terms.into(), group };
    Ok(Json(app.challenges.create_challenge(offer).await?))
}

async fn get_challenge(
    State(app): Shared,
    identity: Identity,
    id: Path<String>,
) -> ApiResult<Json<Challenge>> {
    Ok(Json(app.challenges.get_challenge(identity.account, parse_challenge_id(id)?).await?))
}

async fn accept_challenge(
    State(app): Shared,
    identity: Identity,
    id: Path<String>,
) -> ApiResult<Json<Challenge>> {
    Ok(Json(app.challenges.accept_challenge(identity.account, parse_challenge_id(id)?).await?))
}

async fn close_challenge(
    State(app): Shared,
    identity: Identity,
    id: Path<String>,
) -> ApiResult<Json<Challenge>> {
    Ok(Json(app.challenges.close_challenge(identity.account, parse_challenge_id(id)?).await?))
}

async fn list_blocks(State(app): Shared, identity: Identity) -> ApiResult<Json<Vec<String>>> {
    Ok(Json(app.store.list_blocked_names(identity.account).await?))
}

async fn set_block(
    State(app): Shared,
    identity: Identity,
    JsonBody(BlockChange { name, blocked }): JsonBody<BlockChange>,
) -> ApiResult<Json<()>> {
    app.limits.block_changes.acquire(identity.account).await?;
    let other = app.accounts.find_account(&name).await?.ok_or(ApiError::NoPlayer)?;
    Ok(Json(app.challenges.set_blocked(identity.account, other.id, blocked).await?))
}
