//! Extractors for a request's origin, client address, cookies and session.

use std::{
    net::IpAddr,
    sync::{Arc, Once},
};

use axum::{
    extract::{FromRequestParts, Query},
    http::{HeaderMap, HeaderName, Uri, header, request::Parts},
};
use cookie::{Cookie, SameSite, time::Duration};
use crowncap_protocol::{ApiError, IDEMPOTENCY_KEY_HEADER, MIN_VERSION, VERSION};
use serde::Deserialize;

use super::error::{ApiResult, ErrorResponse};
use crate::{
    accounts::ClientInfo,
    app::App,
    config::{Config, Origin},
    limits::Connection,
    store::{Identity, SESSION_DAYS},
};

pub const SESSION_COOKIE: &str = "crowncap_session";
pub const DEVICE_COOKIE: &str = "crowncap_device";
const FORWARDED_FOR: &str = "x-forwarded-for";

/// The sender of a request, who may not be signed in.
pub struct Caller {
    pub client: ClientInfo,
    pub connection: Connection,
    /// The client speaks protocol 1, as does any that names no version.
    pub is_legacy: bool,
    /// The origin at which other people reach the server.
    pub site: Origin,
    /// The `account` parameter: the name that the caller's page shows as signed in.
    pub expected_account: Option<String>,
    session_token: Option<String>,
    /// The origin of the caller's own page.
    page_origin: Origin,
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        #[derive(Deserialize)]
        struct Parameters {
            account: Option<String>,
        }
        let (config, headers) = (&app.config, &parts.headers);
        let connection = parts.extensions.get::<Connection>().ok_or(ApiError::Busy)?.clone();
        let page_origin = [header::ORIGIN, header::REFERER]
            .into_iter()
            .filter_map(|name| Origin::from_url(get_header(headers, name)?))
            .find(|origin| is_own_origin(config, headers, origin))
            .or_else(|| config.public_url.clone())
            .or_else(|| Origin::from_url(&format!("http://{}", get_header(headers, header::HOST)?)))
            .ok_or(ApiError::Malformed)?;
        let network_url = config.network_url.as_ref().filter(|_| page_origin.is_loopback());
        let idempotency_key = headers.get(IDEMPOTENCY_KEY_HEADER);
        let idempotency_key =
            idempotency_key.map(|value| value.to_str().unwrap_or_default().parse());
        let Query(Parameters { account }) =
            Query::try_from_uri(&parts.uri).or(Err(ApiError::Malformed))?;
        Ok(Self {
            client: ClientInfo {
                address: resolve_client_address(config, connection.peer, headers).into(),
                device_key: get_cookie(headers, DEVICE_COOKIE),
                idempotency_key: idempotency_key.transpose()?,
            },
            site: config.public_url.as_ref().or(network_url).unwrap_or(&page_origin).clone(),
            expected_account: account,
            is_legacy: get_version(&parts.uri).is_none_or(|version| version == 1),
            session_token: get_cookie(headers, SESSION_COOKIE),
            connection,
            page_origin,
        })
    }
}

impl Caller {
    pub fn get_session_token(&self) -> Result<&str, ApiError> {
        self.session_token.as_deref().ok_or(ApiError::SignedOut)
    }

    /// Tabs share the session cookie, so this also checks it against `expected_account`.
    pub async fn authenticate(&self, app: &App) -> Result<Identity, ApiError> {
        let identity = app.accounts.authenticate(self.get_session_token()?).await?;
        match &self.expected_account {
            Some(name) if !name.eq_ignore_ascii_case(&identity.name) => {
                Err(ApiError::AccountChanged)
            }
            _ => Ok(identity),
        }
    }

    /// The session's identity, if there is one. It ignores `expected_account`.
    pub async fn find_identity(&self, app: &App) -> Result<Option<Identity>, ApiError> {
        let Some(token) = &self.session_token else { return Ok(None) };
        match app.accounts.authenticate(token).await {
            Err(ApiError::SignedOut) => Ok(None),
            identity => identity.map(Some),
        }
    }

    /// Returns a `Set-Cookie` header, which clears the cookie if `value` is empty. It is `Secure`
    /// except over plain HTTP, where a browser would reject that.
    pub fn build_cookie(&self, name: &str, value: &str) -> (HeaderName, String) {
        let cookie = Cookie::build((name, value))
            .path(if name == DEVICE_COOKIE { "/api/sign-in" } else { "/api" })
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(self.page_origin.secure)
            .max_age(Duration::days(if value.is_empty() { 0 } else { SESSION_DAYS }));
        (header::SET_COOKIE, cookie.to_string())
    }
}

/// Rejects a request that is not signed in.
impl FromRequestParts<Arc<App>> for Identity {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        Ok(Caller::from_request_parts(parts, app).await?.authenticate(app).await?)
    }
}

/// Rejects a request that is not signed in to an account with a password.
pub struct Registered(pub Identity);

impl FromRequestParts<Arc<App>> for Registered {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let identity = Identity::from_request_parts(parts, app).await?;
        if identity.is_anonymous() {
            Err(ApiError::NeedsAccount.into())
        } else {
            Ok(Self(identity))
        }
    }
}

fn get_header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Other programs on the same host may have set cookies that are not ASCII.
fn get_cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).into_iter();
    let mut cookies =
        lines.flat_map(|it| Cookie::split_parse(String::from_utf8_lossy(it.as_bytes())));
    cookies.find_map(|it| it.ok().filter(|it| it.name() == name)).map(|it| it.value().to_owned())
}

fn is_own_origin(config: &Config, headers: &HeaderMap, origin: &Origin) -> bool {
    match &config.public_url {
        Some(public) if public.authority == origin.authority => public == origin,
        _ => get_header(headers, header::HOST)
            .is_some_and(|it| it.eq_ignore_ascii_case(&origin.authority)),
    }
}

/// Browsers send `Origin` with every POST and socket, so a request without it is not cross-site.
pub fn is_same_origin(config: &Config, headers: &HeaderMap) -> bool {
    let origin = get_header(headers, header::ORIGIN).and_then(Origin::from_url);
    !headers.contains_key(header::ORIGIN)
        || origin.is_some_and(|it| is_own_origin(config, headers, &it))
}

/// Whether the `v` parameter names a version of the protocol that this server does not support.
pub fn is_outdated(uri: &Uri) -> bool {
    get_version(uri).is_some_and(|version| !(MIN_VERSION..=VERSION).contains(&version))
}

fn get_version(uri: &Uri) -> Option<u32> {
    #[derive(Deserialize)]
    struct Parameters {
        v: u32,
    }
    Query::<Parameters>::try_from_uri(uri).ok().map(|parameters| parameters.v)
}

/// Walks `X-Forwarded-For` from the right while the hops are trusted proxies. Anything further
/// left was supplied by the client.
fn resolve_client_address(config: &Config, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    if headers.contains_key(FORWARDED_FOR) && !config.is_trusted_proxy(peer) {
        static WARNING: Once = Once::new();
        // The peer may be a player, whose address is never logged.
        WARNING.call_once(|| {
            tracing::warn!(
                trusted_proxy = ?config.trusted_proxy,
                "ignoring X-Forwarded-For from a peer that is not in --trusted-proxy: if that is \
                 your proxy, add its address, or all players share one address's rate limits"
            );
        });
    }
    let lines = headers.get_all(FORWARDED_FOR).into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut address = peer;
    while config.is_trusted_proxy(address)
        && let Some(hop) = hops.next()
        && let Ok(hop) = String::from_utf8_lossy(hop).trim().parse::<IpAddr>()
    {
        address = hop.to_canonical();
    }
    address
}
