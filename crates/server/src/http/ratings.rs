//! The routes of profiles, leaderboards and a game's rating changes.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{Path, State},
    routing::get,
};
use crowncap_protocol::{ApiError, LeaderboardRow, Profile, RatingChange};
use crowncap_rules::RuleSet;
use serde::Deserialize;

use super::{
    Shared,
    error::{ApiResult, QueryParameters},
};
use crate::{app::App, store::Identity};

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/player", get(get_profile))
        .route("/api/leaderboards/{rules}", get(get_leaderboard))
        .route("/api/tables/{code}/ratings/{game}", get(list_rating_changes))
}

#[derive(Deserialize)]
struct ProfileParameters {
    name: String,
}

async fn get_profile(
    State(app): Shared,
    identity: Identity,
    QueryParameters(ProfileParameters { name }): QueryParameters<ProfileParameters>,
) -> ApiResult<Json<Profile>> {
    Ok(Json(app.ratings.get_profile(&name, identity.account).await?))
}

async fn get_leaderboard(
    State(app): Shared,
    _: Identity,
    Path(rules): Path<String>,
) -> ApiResult<Json<Vec<LeaderboardRow>>> {
    let rules = rules.parse::<RuleSet>().ok().filter(|rules| !rules.has_house_rules());
    Ok(Json(app.store.get_leaderboard(rules.ok_or(ApiError::Malformed)?).await?))
}

/// The list is empty for an unknown code, as for an unrated game, so it cannot be used to guess one.
async fn list_rating_changes(
    State(app): Shared,
    identity: Identity,
    Path((code, game_number)): Path<(String, String)>,
) -> ApiResult<Json<Vec<RatingChange>>> {
    let game_number = game_number.parse().or(Err(ApiError::Malformed))?;
    let Some((table, _)) = app.store.find_table(code.parse()?, identity.account).await? else {
        return Ok(Json(Vec::new()));
    };
    let game_id = table.format_game_id(game_number);
    Ok(Json(app.store.list_rating_changes(identity.account, game_id).await?))
}
