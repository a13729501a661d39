//! Link previews: each page's `og:` tags, and the images under `/previews/`.
//!
//! A page's image is at `/previews` + its path + `.png`, with the same query. An image is in
//! the language of its `lang` parameter alone, so that a cache may keep it by its address.

mod routes;
mod table;

use std::sync::Arc;

use axum::{
    Router,
    body::{Body, to_bytes},
    extract::{FromRequestParts, Request, State},
    http::{HeaderMap, Method, StatusCode, Uri, header},
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use crowncap_picture::Format;
use crowncap_protocol::ApiError;
use crowncap_text::{self as text, Language};
use html_escape::encode_double_quoted_attribute as escape_attribute;

use self::routes::{
    MAX_QUERY_BYTES, Preview, create_site_picture, find_preview, read_shared_game_query,
};
use super::{
    Shared,
    caller::Caller,
    error::ApiResult,
    language::{get_query_language, negotiate_language},
};
use crate::app::App;

const IMAGE_PREFIX: &str = "/previews";
/// The image of every page that has none of its own.
const SITE_IMAGE_PATH: &str = "/previews/site.png";
const MAX_PAGE_BYTES: usize = 64 * 1_024;
/// Short, because a table's picture changes as its game goes on.
const IMAGE_CACHE_CONTROL: &str = "public, max-age=300";

pub fn build_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/previews/shared.gif", get(get_animation))
        .route("/previews/{*page}", get(get_image))
}

async fn get_image(State(app): Shared, caller: Caller, uri: Uri) -> ApiResult<Response> {
    let address = caller.client.address;
    let path = uri.path().strip_prefix(IMAGE_PREFIX).and_then(|path| path.strip_suffix(".png"));
    let language = get_query_language(&uri).unwrap_or_default();
    let picture = match path {
        _ if uri.path() == SITE_IMAGE_PATH => Some(language.run_scoped(create_site_picture)),
        Some(path) => {
            find_preview(&app, path, uri.query(), language, address).await?.map(|it| it.picture)
        }
        None => None,
    };
    let Some(picture) = picture else { return Ok(StatusCode::NOT_FOUND.into_response()) };
    let headers =
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, IMAGE_CACHE_CONTROL)];
    Ok((headers, app.previews.get_png(picture, address).await?).into_response())
}

async fn get_animation(State(app): Shared, caller: Caller, uri: Uri) -> ApiResult<Response> {
    let query = uri.query().unwrap_or_default();
    if query.len() > MAX_QUERY_BYTES {
        return Err(ApiError::TooLong.into());
    }
    let (language, address) = (get_query_language(&uri).unwrap_or_default(), caller.client.address);
    let gif = app.previews.get_gif(query.into(), read_shared_game_query, language, address);
    let headers = [
        (header::CONTENT_TYPE, "image/gif"),
        (header::CACHE_CONTROL, IMAGE_CACHE_CONTROL),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"crowncap.gif\""),
    ];
    Ok((headers, gif.await?).into_response())
}

pub fn is_html(headers: &HeaderMap) -> bool {
    headers.get(header::CONTENT_TYPE).is_some_and(|it| it.as_bytes().starts_with(b"text/html"))
}

/// A crawler runs no script and needs an absolute image URL, which the site cannot know when it is
/// built. A page whose own preview fails is served with the site's.
pub async fn add_link_preview(
    State(app): Shared,
    request: Request,
    next: Next,
) -> ApiResult<Response> {
    if request.method() != Method::GET || request.uri().path().starts_with("/assets/") {
        return Ok(next.run(request).await);
    }
    let (mut parts, body) = request.into_parts();
    let response = next.clone().run(Request::from_parts(parts.clone(), body)).await;
    if !is_html(response.headers()) {
        return Ok(response);
    }
    let Ok(caller) = Caller::from_request_parts(&mut parts, &app).await else {
        return Ok(response);
    };
    let (path, query) = (parts.uri.path(), parts.uri.query());
    let language = negotiate_language(&parts.uri, &parts.headers);
    let preview = find_preview(&app, path, query, language, caller.client.address);
    let preview = preview.await.ok().flatten();

    // The first response is precompressed, so the plain one is requested.
    parts.headers.remove(header::ACCEPT_ENCODING);
    let (mut head, page) = next.run(Request::from_parts(parts, Body::empty())).await.into_parts();
    let page = to_bytes(page, MAX_PAGE_BYTES).await.map_err(|_| ApiError::Busy)?;
    let page =
        fill_tags(&String::from_utf8_lossy(&page), preview, language, &caller.site.to_string());
    head.headers.append(header::VARY, header::ACCEPT_LANGUAGE.into());
    head.headers.remove(header::CONTENT_LENGTH);
    Ok(Response::from_parts(head, Body::from(page)))
}

fn fill_tags(page: &str, preview: Option<Preview>, language: Language, site: &str) -> String {
    let (width, height) = Format::Landscape.get_size();
    let extra_tags = format!(
        "<meta property=\"og:image:width\" content=\"{width}\">\
         <meta property=\"og:image:height\" content=\"{height}\">\
         <meta name=\"twitter:card\" content=\"summary_large_image\"></head>"
    );
    let mut page = page.replacen("</head>", &extra_tags, 1);
    let is_translated = language != Language::default();
    let (mut image_path, mut parameters) = (SITE_IMAGE_PATH.to_owned(), Vec::new());
    if let Some(Preview { title, description, path, query, .. }) = preview {
        set_tag_content(&mut page, "title", &title);
        set_tag_content(&mut page, "description", &description);
        image_path = format!("{IMAGE_PREFIX}{path}.png");
        let is_kept = |it: &&str| !it.is_empty() && !it.starts_with("lang=");
        parameters.extend(query.split('&').filter(is_kept).map(str::to_owned));
    } else if is_translated {
        set_tag_content(&mut page, "title", language.run_scoped(text::shell_online_title));
        set_tag_content(
            &mut page,
            "description",
            language.run_scoped(text::shell_solo_description),
        );
    }
    parameters.extend(is_translated.then(|| format!("lang={}", language.get_tag())));
    if !parameters.is_empty() {
        image_path = format!("{image_path}?{}", parameters.join("&"));
    }
    set_tag_content(&mut page, "image", &format!("{site}{image_path}"));
    page
}

fn set_tag_content(page: &mut String, property: &str, content: &str) {
    let prefix = format!("property=\"og:{property}\" content=\"");
    if let Some(start) = page.find(&prefix).map(|index| index + prefix.len())
        && let Some(length) = page[start..].find('"')
    {
        page.replace_range(start..start + length, &escape_attribute(content));
    }
}
