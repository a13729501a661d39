//! The mapping of API errors to HTTP responses.

use axum::{
    Json,
    extract::{FromRequest, FromRequestParts, Query, Request},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use crowncap_protocol::ApiError;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::metrics::METRICS;

pub struct ErrorResponse(pub ApiError);

pub type ApiResult<T> = Result<T, ErrorResponse>;

impl<E: Into<ApiError>> From<E> for ErrorResponse {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for ErrorResponse {
    fn into_response(self) -> Response {
        use ApiError::*;
        METRICS.count_error(self.0);
        let status = match self.0 {
            NameLength | NameLetters | PasswordShort | PasswordLong | PasswordCommon | BadCode
            | NeedsClock | IllegalMove | Malformed | Outdated => StatusCode::BAD_REQUEST,
            UnknownPushService | BadPushKeys | OwnAccount => StatusCode::BAD_REQUEST,
            Blocked => StatusCode::FORBIDDEN,
            NoChallenge => StatusCode::NOT_FOUND,
            TooManyChallenges | TooManyBlocks | PairAtTableLimit => StatusCode::TOO_MANY_REQUESTS,
            WrongSignIn | WrongRecovery | SignedOut => StatusCode::UNAUTHORIZED,
            WrongPassword | Banned | NeedsAccount | Removed | NotSeated | NotHost | WrongOrigin => {
                StatusCode::FORBIDDEN
            }
            BadLink | NoTable | NoGame => StatusCode::NOT_FOUND,
            AccountChanged | NameTaken | TermsChanged | TableFull | TableStarted | TableWorn
            | NoOpponent | NotYourTurn | Stale | StillPlaying | OfferedAlready | OpponentHere => {
                StatusCode::CONFLICT
            }
            TableExpired | TableClosed => StatusCode::GONE,
            GroupName => StatusCode::BAD_REQUEST,
            NotGroupAdmin | RemovedFromGroup => StatusCode::FORBIDDEN,
            NoGroup | NoGroupLink | NoPlayer => StatusCode::NOT_FOUND,
            GroupFull | TooManyGroups => StatusCode::CONFLICT,
            TournamentName | BadStartTime | BadSchedule => StatusCode::BAD_REQUEST,
            NotOrganiser => StatusCode::FORBIDDEN,
            NoTournament | NoGameRecord => StatusCode::NOT_FOUND,
            TooFewEntrants | TournamentFull | EntriesClosed | TournamentOver
            | TooManyTournaments | TooManyCorrections => StatusCode::CONFLICT,
            TooLong => StatusCode::PAYLOAD_TOO_LARGE,
            SlowDown | TooManyCodes | TooManyTables | TooManySlowGames | TooManySockets => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Busy => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(json!({ "refused": self.0, "message": self.0.to_string() }))).into_response()
    }
}

/// Like `Json`, but its rejection is an API error.
pub struct JsonBody<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = ErrorResponse;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        match Json::from_request(request, state).await {
            Ok(Json(body)) => Ok(Self(body)),
            Err(e) if e.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(ApiError::TooLong.into()),
            Err(_) => Err(ApiError::Malformed.into()),
        }
    }
}

/// Like `Query`, but its rejection is an API error.
pub struct QueryParameters<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for QueryParameters<T> {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        Ok(Self(Query::try_from_uri(&parts.uri).or(Err(ApiError::Malformed))?.0))
    }
}
