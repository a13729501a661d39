//! This device's Web Push subscription, kept in step with its session on the server.

pub mod browser;
pub mod settings;

use std::cell::LazyCell;

use crowncap_protocol::{ApiError, PushStatus, PushSubscription};
use crowncap_ui::{local, locale::get_language, time::now};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use self::browser::Obstacle;
use crate::{
    api,
    auth::{Auth, AuthStatus},
    error::RequestError,
};

const STORAGE_KEY: &str = "crowncap.push";
/// A check costs a request, so most visits make none.
const CHECK_INTERVAL_MS: u64 = 24 * 3_600_000;
const OFFER_INTERVAL_MS: u64 = 7 * 24 * 3_600_000;

#[derive(Clone, Copy, PartialEq)]
pub enum PushState {
    /// The browser has yet to answer.
    Unknown,
    Unavailable(Obstacle),
    Off,
    On,
}

thread_local!(static STATE: LazyCell<ArcRwSignal<PushState>> = const {
    LazyCell::new(|| ArcRwSignal::new(PushState::Unknown))
});

/// Reactive.
pub fn get_state() -> PushState {
    STATE.with(|state| state.get())
}

fn set_state(is_on: bool) {
    let state = if is_on { PushState::On } else { PushState::Off };
    let state = browser::find_obstacle().map_or(state, PushState::Unavailable);
    STATE.with(|signal| signal.set(state));
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PushRecord {
    /// The account whose session last had this browser's subscription, and when that was so.
    checked: Option<(String, u64)>,
    /// The tag of the subscription's language at that time.
    language: String,
    /// When the player last dismissed the offer, or turned notifications off.
    declined_at: u64,
}

impl PushRecord {
    fn load() -> Self {
        local::read(STORAGE_KEY).ok().flatten().unwrap_or_default()
    }

    /// A failed write costs only a repeated check or offer, so it is ignored.
    fn store(self) {
        local::write(STORAGE_KEY, &self).ok();
    }
}

pub fn is_offer_due() -> bool {
    now().abs_diff(PushRecord::load().declined_at) > OFFER_INTERVAL_MS
}

pub fn postpone_offer() {
    PushRecord { declined_at: now(), ..PushRecord::load() }.store();
}

/// Ends the browser's subscription when its session ends, and otherwise checks it now and then.
pub fn start_subscription_sync() {
    Effect::new(|| match Auth::get().status.get() {
        AuthStatus::SignedIn(me) => spawn_local(async move {
            let is_subscribed = browser::get_subscription().await.is_some();
            set_state(is_subscribed);
            let record = PushRecord::load();
            let is_checked = record.language == get_language().get_tag()
                && record.checked.is_some_and(|(name, at)| {
                    name == me.name && now().abs_diff(at) < CHECK_INTERVAL_MS
                });
            if is_subscribed && !is_checked {
                check_subscription().await.ok();
            }
        }),
        AuthStatus::SignedOut | AuthStatus::Revoked(_) | AuthStatus::Banned => spawn_local(async {
            // They name the account's opponents.
            browser::close_notifications(None).await;
            browser::unsubscribe().await;
        }),
        _ => {}
    });
}

/// Renews the browser's subscription if the server has lost it, and returns the server's status.
async fn check_subscription() -> Result<PushStatus, RequestError> {
    let status: PushStatus = api::get("push").await?;
    match browser::get_subscription().await {
        Some(subscription) if status.endpoint.as_ref() == Some(&subscription.endpoint) => {
            if status.language.as_deref() != Some(get_language().get_tag()) {
                send_subscription(&subscription).await?;
            }
            record_subscription();
        }
        Some(_) => subscribe(&status.public_key).await?,
        None => set_state(false),
    }
    Ok(status)
}

async fn send_subscription(subscription: &PushSubscription) -> Result<(), RequestError> {
    api::post(&format!("push/subscribe?lang={}", get_language().get_tag()), subscription).await
}

fn record_subscription() {
    let checked = Auth::get().get_signed_in_name().map(|name| (name, now()));
    PushRecord { checked, language: get_language().get_tag().to_owned(), declined_at: 0 }.store();
    set_state(true);
}

/// Always makes a new subscription: an existing one may have expired, or be for another key.
async fn subscribe(public_key: &str) -> Result<(), RequestError> {
    browser::unsubscribe().await;
    let result = match browser::subscribe(public_key).await {
        Some(subscription) => send_subscription(&subscription).await,
        None => Err(RequestError::Api(ApiError::UnknownPushService)),
    };
    match result {
        Ok(()) => record_subscription(),
        Err(_) => {
            browser::unsubscribe().await;
            set_state(false);
        }
    }
    result
}

/// Asks for permission, so it must be called from a tap.
pub async fn enable_push() -> Result<(), RequestError> {
    if !browser::request_permission().await {
        set_state(false);
        return Ok(());
    }
    subscribe(&api::get::<PushStatus>("push").await?.public_key).await
}

async fn disable_push() -> Result<(), RequestError> {
    api::post::<()>("push/unsubscribe", &()).await?;
    browser::unsubscribe().await;
    postpone_offer();
    set_state(false);
    Ok(())
}
