//! The account endpoints.

use axum::{
    Json,
    extract::State,
    http::HeaderName,
    response::{AppendHeaders, IntoResponse},
};
use crowncap_protocol::{ApiError, Credentials, Me, NewPassword, PasswordOnly, Recovery, Welcome};

use super::{
    Shared,
    caller::{Caller, DEVICE_COOKIE, SESSION_COOKIE},
    error::{ApiResult, JsonBody},
};
use crate::{accounts::NewSession, app::App, store::Identity};

type SetCookies = AppendHeaders<[(HeaderName, String); 2]>;

fn build_cookies(caller: &Caller, session_token: &str, device_key: &str) -> SetCookies {
    AppendHeaders([
        caller.build_cookie(SESSION_COOKIE, session_token),
        caller.build_cookie(DEVICE_COOKIE, device_key),
    ])
}

fn describe_session(caller: &Caller, session: &NewSession) -> (SetCookies, Me) {
    let me = Me {
        name: session.name.clone(),
        site: caller.site.to_string(),
        recovery_code: session.recovery_code.clone().filter(|_| session.awaits_confirmation),
    };
    (build_cookies(caller, &session.token, &session.device_key), me)
}

fn build_welcome(caller: &Caller, session: NewSession) -> (SetCookies, Json<Welcome>) {
    let (cookies, me) = describe_session(caller, &session);
    (cookies, Json(Welcome { me, recovery_code: session.recovery_code.unwrap_or_default() }))
}

/// Runs `create_session` with the caller's anonymous identity, if any, whose seats and games then
/// belong to the new session's account.
async fn start_session(
    app: &App,
    caller: &Caller,
    create_session: impl AsyncFnOnce(Option<Identity>) -> Result<NewSession, ApiError>,
) -> Result<NewSession, ApiError> {
    let anonymous = caller.find_identity(app).await?.filter(Identity::is_anonymous);
    let session = create_session(anonymous.clone()).await?;
    if let Some(anonymous) = anonymous {
        app.accounts.replace_anonymous_session(&anonymous, &session).await?;
    }
    Ok(session)
}

/// Responds with `null` if signed out, and ignores the `account` parameter.
pub async fn get_me(State(app): Shared, caller: Caller) -> ApiResult<Json<Option<Me>>> {
    let Some(identity) = caller.find_identity(&app).await? else { return Ok(Json(None)) };
    if identity.is_anonymous() {
        app.store.record_anonymous_activity(identity.account).await?;
    }
    let token = caller.get_session_token()?;
    let recovery_code = app.accounts.get_unconfirmed_recovery_code(&identity, token).await?;
    Ok(Json(Some(Me { name: identity.name, site: caller.site.to_string(), recovery_code })))
}

pub async fn sign_up(
    State(app): Shared,
    caller: Caller,
    JsonBody(form): JsonBody<Credentials>,
) -> ApiResult<impl IntoResponse> {
    let sign_up = async |anonymous: Option<Identity>| {
        app.accounts.sign_up(&form, &caller.client, anonymous.as_ref()).await
    };
    Ok(build_welcome(&caller, start_session(&app, &caller, sign_up).await?))
}

pub async fn sign_in(
    State(app): Shared,
    caller: Caller,
    JsonBody(form): JsonBody<Credentials>,
) -> ApiResult<impl IntoResponse> {
    let sign_in = async |_| app.accounts.sign_in(&form, &caller.client).await;
    let (cookies, me) = describe_session(&caller, &start_session(&app, &caller, sign_in).await?);
    Ok((cookies, Json(me)))
}

pub async fn recover_account(
    State(app): Shared,
    caller: Caller,
    JsonBody(form): JsonBody<Recovery>,
) -> ApiResult<impl IntoResponse> {
    let recover = async |_| app.accounts.recover(&form, &caller.client).await;
    Ok(build_welcome(&caller, start_session(&app, &caller, recover).await?))
}

pub async fn sign_out(State(app): Shared, caller: Caller) -> ApiResult<impl IntoResponse> {
    match caller.authenticate(&app).await {
        Err(ApiError::SignedOut) => {}
        identity => app.accounts.sign_out(&identity?).await?,
    }
    Ok(([caller.build_cookie(SESSION_COOKIE, "")], Json(())))
}

pub async fn change_password(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    JsonBody(form): JsonBody<NewPassword>,
) -> ApiResult<impl IntoResponse> {
    let (token, key) = (caller.get_session_token()?, caller.client.idempotency_key.as_ref());
    let change = app.accounts.change_password(&identity, token, &form, key).await?;
    Ok(([caller.build_cookie(DEVICE_COOKIE, &change.device_key)], Json(change.recovery_code)))
}

pub async fn renew_recovery_code(
    State(app): Shared,
    (caller, identity): (Caller, Identity),
    JsonBody(form): JsonBody<PasswordOnly>,
) -> ApiResult<Json<String>> {
    let (token, key) = (caller.get_session_token()?, caller.client.idempotency_key.as_ref());
    Ok(Json(app.accounts.renew_recovery_code(&identity, token, &form.password, key).await?))
}

pub async fn confirm_recovery_code(State(app): Shared, identity: Identity) -> ApiResult<Json<()>> {
    Ok(Json(app.accounts.confirm_recovery_code(&identity).await?))
}

pub async fn delete_account(
    State(app): Shared,
    caller: Caller,
    JsonBody(form): JsonBody<PasswordOnly>,
) -> ApiResult<impl IntoResponse> {
    let result = match caller.authenticate(&app).await {
        Ok(identity) => app.accounts.delete_account(&identity, &form.password).await,
        Err(error) => Err(error),
    };
    match (result, &caller.expected_account) {
        // A retry has no session left, and finds the account already deleted.
        (Err(ApiError::SignedOut), Some(name))
            if app.accounts.find_account(name).await?.is_none() => {}
        (result, _) => result?,
    }
    Ok((build_cookies(&caller, "", ""), Json(())))
}
