//! The fallback for a hashed asset that belongs to another node's build.

use axum::{
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{Shared, error::ApiResult};

pub async fn serve_shared_asset(
    State(app): Shared,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    let path = request.uri().path();
    let (Some(shared_assets), true) = (&app.shared_assets, path.starts_with("/assets/")) else {
        return Ok(next.run(request).await);
    };
    let path = path.to_owned();
    let encodings = request.headers().get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    // Any other spelling, such as one with a weight, gets the plain file, which is always valid.
    let accepts_gzip = encodings.is_some_and(|list| list.split(',').any(|it| it.trim() == "gzip"));
    let response = next.run(request).await;
    if response.status() != StatusCode::NOT_FOUND {
        return Ok(response);
    }
    let Some(asset) = shared_assets.find_asset(&path).await? else { return Ok(response) };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type.as_str()),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = accepts_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]);
    Ok((headers, encoding, if accepts_gzip { asset.gzip } else { asset.plain }).into_response())
}
