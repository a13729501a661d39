//! One HTTP request to a push service (RFC 8030), and what its response means.

use std::{
    io,
    time::{Duration, SystemTime},
};

use axum::{
    body::Body,
    http::{HeaderMap, Request, StatusCode, header},
};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use tokio::time::timeout;

use super::endpoint::Endpoint;

/// Shorter than a notice's lease, so that two nodes never send it at once.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub struct PushRequest {
    pub endpoint: Endpoint,
    pub authorization: String,
    /// A message that the push service still holds is replaced by a later one with the same topic.
    pub topic: String,
    pub ttl: Duration,
    pub body: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushOutcome {
    Delivered,
    /// The subscription has ended.
    Gone,
    /// Repeating the request would not help.
    Rejected,
    /// The request may succeed later, but not before this delay.
    Failed(Duration),
}

/// It follows no redirect and uses no proxy, so it connects only to an [`Endpoint`]'s own host.
#[derive(Clone)]
pub struct PushClient(Client<HttpsConnector<HttpConnector>, Body>);

impl PushClient {
    /// Fails if the system has no root certificates.
    pub fn new() -> io::Result<Self> {
        #[expect(
            deprecated,
            reason = "sqlx and redis use this provider, and another would be linked beside it"
        )]
        let provider = rustls::crypto::ring::default_provider();
        let connector = HttpsConnectorBuilder::new().with_provider_and_native_roots(provider)?;
        let connector = connector.https_or_http().enable_http1().build();
        Ok(Self(
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector),
        ))
    }

    pub async fn send_request(&self, request: PushRequest) -> PushOutcome {
        // The rest of the URL lets anyone who has the keys notify the player, so it is never logged.
        let Endpoint { uri, origin } = request.endpoint;
        let request = Request::post(uri)
            .header(header::AUTHORIZATION, request.authorization)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", request.ttl.as_secs())
            .header("topic", request.topic)
            // Android defers anything less while the phone is idle.
            .header("urgency", "high")
            .body(Body::from(request.body))
            .expect("every header is ASCII");
        let response = match timeout(REQUEST_TIMEOUT, self.0.request(request)).await {
            Ok(Ok(response)) => response,
            failure => {
                tracing::warn!(%origin, ?failure, "a push service did not respond");
                return PushOutcome::Failed(Duration::ZERO);
            }
        };
        let (status, headers) = (response.status(), response.headers());
        let outcome = classify_response(status, headers, SystemTime::now());
        if !matches!(outcome, PushOutcome::Delivered | PushOutcome::Gone) {
            tracing::warn!(%origin, %status, "a push service did not accept a notification");
        }
        outcome
    }
}

fn classify_response(status: StatusCode, headers: &HeaderMap, now: SystemTime) -> PushOutcome {
    match status.as_u16() {
        200..300 => PushOutcome::Delivered,
        404 | 410 => PushOutcome::Gone,
        // Microsoft's service throttles with 406.
        406 | 408 | 429 | 500.. => {
            PushOutcome::Failed(parse_retry_after(headers, now).unwrap_or_default())
        }
        _ => PushOutcome::Rejected,
    }
}

fn parse_retry_after(headers: &HeaderMap, now: SystemTime) -> Option<Duration> {
    let value = headers.get(header::RETRY_AFTER)?.to_str().ok()?;
    let seconds = value.parse().ok().map(Duration::from_secs);
    seconds.or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(now).ok())
}

#[cfg(test)]
mod tests {
    use super::{PushOutcome::*, *};

    #[test]
    fn a_response_is_classified_by_its_status_and_retry_after_header() {
        let now = httpdate::parse_http_date("Fri, 08 Jan 2027 10:00:00 GMT").unwrap();
        for (status, retry_after, expected) in [
            (201, "", Delivered),
            (307, "", Rejected),
            (403, "5", Rejected),
            (404, "", Gone),
            (410, "", Gone),
            (429, "120", Failed(Duration::from_secs(120))),
            (429, "Fri, 08 Jan 2027 10:01:00 GMT", Failed(Duration::from_secs(60))),
            (429, "Fri, 08 Jan 2027 09:00:00 GMT", Failed(Duration::ZERO)),
            (503, "-1", Failed(Duration::ZERO)),
        ] {
            let headers =
                HeaderMap::from_iter([(header::RETRY_AFTER, retry_after.parse().unwrap())]);
            assert_eq!(classify_response(status.try_into().unwrap(), &headers, now), expected);
        }
    }
}
