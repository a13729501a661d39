//! HTTP requests to the server.

use std::time::Duration;

use crowncap_protocol::{ACCOUNT_PARAMETER, ApiError, IDEMPOTENCY_KEY_HEADER, VERSION};
use crowncap_ui::time::sleep;
use js_sys::Uint8Array;
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, Headers, RequestCache, RequestInit, Response};

use crate::{auth::Auth, error::RequestError};

const TIMEOUT: Duration = Duration::from_secs(25);
/// A request on a connection that died while idle gets no response, and a list is safe to retry.
const LIST_TIMEOUT: Duration = Duration::from_secs(8);
/// Probes overlap, and a browser has only six connections to a server.
const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
pub const RETRY_INTERVAL_MS: u64 = 2_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_random(array: &Uint8Array);
}

/// Identifies the retries of one request, so that each gets the same recovery code or account.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct IdempotencyKey([u8; 16]);

impl IdempotencyKey {
    pub fn generate() -> Self {
        let mut bytes = [0; 16];
        let array = Uint8Array::new_with_length(bytes.len() as u32);
        fill_random(&array);
        array.copy_to(&mut bytes);
        Self(bytes)
    }
}

/// Aborts requests when the reactive owner that created it is cleaned up. A browser has only six
/// connections to a server, so a long poll must not outlive its screen.
pub struct AbortHandle(StoredValue<Option<AbortController>, LocalStorage>);

impl AbortHandle {
    pub fn until_cleanup() -> Self {
        let controller = StoredValue::new_local(None::<AbortController>);
        on_cleanup(move || {
            _ = controller.try_with_value(|it| it.as_ref().map(AbortController::abort))
        });
        Self(controller)
    }

    pub fn is_aborted(&self) -> bool {
        self.0.is_disposed()
    }

    /// Like [`get`].
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, RequestError> {
        let abort = AbortController::new().map_err(|_| RequestError::Network)?;
        self.0.try_set_value(Some(abort.clone()));
        let request = Request { path, body: None, idempotency_key: None, timeout: TIMEOUT };
        parse_json(&send_abortable_request(request, abort).await?)
    }
}

struct Request<'a> {
    path: &'a str,
    /// JSON for a POST, or `None` for a GET.
    body: Option<String>,
    idempotency_key: Option<IdempotencyKey>,
    timeout: Duration,
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, RequestError> {
    parse_json(&get_text(path, TIMEOUT).await?)
}

/// Like [`get`], with the shorter timeout of a request that its caller retries.
pub async fn get_list<T: DeserializeOwned>(path: &str) -> Result<T, RequestError> {
    parse_json(&get_text(path, LIST_TIMEOUT).await?)
}

pub async fn post<T: DeserializeOwned>(
    path: &str,
    body: &impl Serialize,
) -> Result<T, RequestError> {
    post_with_key(path, body, None).await
}

pub async fn post_with_key<T: DeserializeOwned>(
    path: &str,
    body: &impl Serialize,
    idempotency_key: Option<IdempotencyKey>,
) -> Result<T, RequestError> {
    let body = serde_json::to_string(body).ok();
    parse_json(&send_request(Request { path, body, idempotency_key, timeout: TIMEOUT }).await?)
}

/// Whether the server responds. An empty body distinguishes it from a Wi-Fi login page.
pub async fn probe_server() -> bool {
    get_text("ping", PROBE_TIMEOUT).await.is_ok_and(|text| text.is_empty())
}

/// The resource at `path`, fetched now and whenever `refresh` fires, with retries.
pub fn watch_resource<T: DeserializeOwned + Send + Sync + 'static>(
    path: &str,
    refresh: Trigger,
) -> RwSignal<Option<T>> {
    let (value, generation) = (RwSignal::new(None), StoredValue::new(0));
    let path = path.to_owned();
    Effect::new(move || {
        refresh.track();
        let path = path.clone();
        let current = generation.get_value() + 1;
        generation.set_value(current);
        // Responses can arrive out of order, so only the latest request's is used.
        let is_current = move || generation.try_get_value() == Some(current);
        spawn_local(async move {
            while is_current() {
                match get_list(&path).await {
                    Ok(response) if is_current() => return value.set(Some(response)),
                    Err(RequestError::Api(error)) if error.ends_socket() => return,
                    _ => sleep(RETRY_INTERVAL_MS).await,
                }
            }
        });
    });
    value
}

/// The URL of `path`, with the protocol version and the account that this tab shows. The server
/// rejects the request if the session cookie belongs to another account.
pub fn format_url(path: &str) -> String {
    let separator = if path.contains('?') { '&' } else { '?' };
    let account = Auth::get().get_signed_in_name().map(|name| {
        format!("&{ACCOUNT_PARAMETER}={}", String::from(js_sys::encode_uri_component(&name)))
    });
    format!("/api/{path}{separator}v={VERSION}{}", account.unwrap_or_default())
}

fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, RequestError> {
    serde_json::from_str(text).map_err(|_| RequestError::Network)
}

async fn get_text(path: &str, timeout: Duration) -> Result<String, RequestError> {
    send_request(Request { path, body: None, idempotency_key: None, timeout }).await
}

async fn send_request(request: Request<'_>) -> Result<String, RequestError> {
    send_abortable_request(request, AbortController::new().map_err(|_| RequestError::Network)?)
        .await
}

async fn send_abortable_request(
    request: Request<'_>,
    abort: AbortController,
) -> Result<String, RequestError> {
    #[derive(Deserialize)]
    struct ErrorBody {
        refused: ApiError,
    }
    let (is_success, text) = fetch_text(request, abort).await.map_err(|_| RequestError::Network)?;
    if is_success {
        return Ok(text);
    }
    let ErrorBody { refused } = parse_json(&text)?;
    Auth::get().handle_error(refused);
    Err(RequestError::Api(refused))
}

/// Returns whether the status is 2xx, and the body.
async fn fetch_text(
    request: Request<'_>,
    abort: AbortController,
) -> Result<(bool, String), JsValue> {
    let options = RequestInit::new();
    // Otherwise a request that hangs holds the cache's lock, and the next one waits behind it.
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&abort.signal()));
    set_timeout(move || abort.abort(), request.timeout);
    if let Some(body) = request.body {
        let headers = Headers::new()?;
        headers.set("content-type", "application/json")?;
        if let Some(IdempotencyKey(bytes)) = request.idempotency_key {
            headers
                .set(IDEMPOTENCY_KEY_HEADER, &bytes.map(|byte| format!("{byte:02x}")).concat())?;
        }
        options.set_method("POST");
        options.set_headers(&headers);
        options.set_body(&body.into());
    }
    let response = window().fetch_with_str_and_init(&format_url(request.path), &options);
    let response: Response = JsFuture::from(response).await?.unchecked_into();
    Ok((response.ok(), JsFuture::from(response.text()?).await?.as_string().unwrap_or_default()))
}
