//! The service worker, which keeps the whole app for use with no network.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::time::sleep;

/// The delay after the first request to complete the cache. Each later delay is half as long
/// again, and the requests are limited, because a download into full storage wastes the data.
const FIRST_DELAY_MS: u64 = 1000;
const MAX_REQUEST_COUNT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfflineStatus {
    /// There is no service worker, or it has not had time to answer.
    Unknown,
    /// What has been used is cached, and the rest is not yet.
    Partial,
    Ready,
}

thread_local! {
    static STATUS: ArcRwSignal<OfflineStatus> = ArcRwSignal::new(OfflineStatus::Unknown);
}

/// Reactive.
pub fn get_status() -> OfflineStatus {
    STATUS.with(|status| status.get())
}

fn set_status(new_status: OfflineStatus) {
    if untrack(get_status) != new_status {
        STATUS.with(|status| status.set(new_status));
    }
}

/// Plain HTTP on a home network has no service workers.
fn get_container() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

async fn register_worker() -> Option<ServiceWorkerRegistration> {
    let registration = JsFuture::from(get_container()?.register("/sw.js")).await.ok()?;
    (!registration.is_undefined()).then(|| registration.unchecked_into())
}

/// Registers the service worker, and drives its download until its cache is complete.
pub(crate) fn install() {
    let Some(container) = get_container() else { return };
    let on_message = Closure::<dyn Fn(_)>::new(|event: MessageEvent| {
        if event.data().is_truthy() {
            set_status(OfflineStatus::Ready);
        }
    });
    container.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    spawn_local(async {
        let mut delay_ms = FIRST_DELAY_MS;
        for _ in 0..MAX_REQUEST_COUNT {
            let is_registered = request_download().await.is_some();
            sleep(delay_ms).await;
            delay_ms += delay_ms / 2;
            if untrack(get_status) == OfflineStatus::Ready {
                return;
            } else if is_registered {
                set_status(OfflineStatus::Partial);
            }
        }
    });
    // A download that the connection cut short resumes from the files that it already has.
    window_event_listener_untyped("online", |_| {
        spawn_local(async {
            request_download().await;
            check_for_update().await;
        });
    });
}

/// Asks the service worker to complete its cache. Returns `None` if it cannot be registered.
async fn request_download() -> Option<()> {
    // Registering again repeats an installation that failed.
    if let Some(worker) = register_worker().await?.active() {
        let _ = worker.post_message(&JsValue::NULL);
    }
    Some(())
}

async fn check_for_update() -> Option<ServiceWorkerRegistration> {
    let registration = register_worker().await?;
    JsFuture::from(registration.update().ok()?).await.ok()?;
    Some(registration)
}

/// Fetches the newest build, whole, and reloads the page into it.
pub async fn update() {
    if let Some(registration) = check_for_update().await {
        while registration.installing().is_some() || registration.waiting().is_some() {
            sleep(100).await;
        }
    }
    let _ = window().location().reload();
}
