//! A session's Web Push subscription.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::State,
    http::Uri,
    routing::{get, post},
};
use crowncap_protocol::{NotificationSwitch, PushStatus, PushSubscription};

use super::{
    Shared,
    caller::Caller,
    error::{ApiResult, JsonBody},
    language::get_query_language,
};
use crate::{app::App, store::Identity};

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/push", get(get_status))
        .route("/api/push/subscribe", post(add_subscription))
        .route("/api/push/unsubscribe", post(delete_subscription))
        .route("/api/push/switch", post(set_switch))
}

async fn get_status(State(app): Shared, identity: Identity) -> ApiResult<Json<PushStatus>> {
    Ok(Json(app.push.get_status(&identity).await?))
}

async fn add_subscription(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    uri: Uri,
    JsonBody(subscription): JsonBody<PushSubscription>,
) -> ApiResult<Json<()>> {
    app.limits.push_changes.acquire(identity.account).await?;
    let language = get_query_language(&uri);
    Ok(Json(app.push.add_subscription(&identity, subscription, &caller.site, language).await?))
}

async fn delete_subscription(State(app): Shared, identity: Identity) -> ApiResult<Json<()>> {
    Ok(Json(app.store.delete_subscription(&identity).await?))
}

async fn set_switch(
    State(app): Shared,
    identity: Identity,
    JsonBody(switch): JsonBody<NotificationSwitch>,
) -> ApiResult<Json<()>> {
    app.limits.push_changes.acquire(identity.account).await?;
    Ok(Json(app.store.set_notification_switch(&identity, switch).await?))
}
