//! The web app, compiled by this crate's build script and served from inside the binary.

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

struct Asset {
    path: &'static str,
    content_type: &'static str,
    etag: &'static str,
    plain: &'static [u8],
    /// Brotli, then gzip: browsers ask for Brotli only over HTTPS and from localhost.
    encodings: &'static [(&'static str, &'static [u8])],
}

// Defines `ASSETS: &[Asset]` and `PAGES`: each bundle's first path segments, and its shell.
include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Serves the assets, and the shell of the right bundle for every other path.
pub fn router() -> Router {
    Router::new().fallback_service(get(serve))
}

/// Returns the path, content type and content of each file whose path contains its hash.
pub fn list_hashed_assets() -> impl Iterator<Item = (&'static str, &'static str, &'static [u8])> {
    let hashed = ASSETS.iter().filter(|asset| asset.path.starts_with("/assets/"));
    hashed.map(|asset| (asset.path, asset.content_type, asset.plain))
}

/// Returns the content of `/licenses.txt`.
pub fn get_license_notices() -> &'static [u8] {
    let asset = ASSETS.iter().find(|asset| asset.path == "/licenses.txt");
    asset.expect("the build script adds /licenses.txt").plain
}

async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path();
    // These names hold a hash of the file, so each names the same bytes for ever.
    let is_hashed = path.starts_with("/assets/");
    let find = |path: &str| ASSETS.iter().find(|asset| asset.path == path);
    let segment = path.split('/').nth(1).unwrap_or_default();
    let page = PAGES.iter().find(|(segments, _)| segments.contains(&segment)).or(PAGES.last());
    let shell = || page.filter(|_| !is_hashed);
    let Some(asset) = find(path).or_else(|| find(shell()?.1)) else {
        return (StatusCode::NOT_FOUND, "There is no such file.").into_response();
    };

    // Browsers check the service worker's script on every navigation. A shell has no validator,
    // because the server rewrites its link preview.
    let etag = (!is_hashed && asset.path == path).then_some([(header::ETAG, asset.etag)]);
    if etag.is_some() && headers.get(header::IF_NONE_MATCH).is_some_and(|it| it == asset.etag) {
        return (StatusCode::NOT_MODIFIED, etag, ()).into_response();
    }

    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let found = asset.encodings.iter().find(|(name, _)| accepts(accepted.unwrap_or(""), name));
    let cache = if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = found.map(|&(name, _)| [(header::CONTENT_ENCODING, name)]);
    (headers, etag, encoding, found.map_or(asset.plain, |&(_, bytes)| bytes)).into_response()
}

/// Whether an `Accept-Encoding` header lists `name`, with any weight but zero.
fn accepts(header: &str, name: &str) -> bool {
    header.split(',').any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        coding.trim().eq_ignore_ascii_case(name) && weight.contains(|it| matches!(it, '1'..='9'))
    })
}

#[cfg(test)]
mod tests {
    use super::accepts;

    #[test]
    fn an_encoding_is_accepted_with_any_weight_but_zero() {
        let headers = ["gzip, br", "gzip;q=1.0, BR ; q=0.8", "gzip, br;q=0.0", "gzip", ""];
        assert_eq!(headers.map(|header| accepts(header, "br")), [true, true, false, false, false]);
    }
}
