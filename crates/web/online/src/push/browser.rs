//! The browser's Push and Notifications APIs.

use crowncap_protocol::PushSubscription;
use js_sys::{Array, JSON, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    type Registration;
    #[wasm_bindgen(method, getter, js_name = pushManager)]
    fn get_push_manager(this: &Registration) -> PushManager;
    #[wasm_bindgen(method, catch, js_name = getNotifications)]
    async fn list_notifications(this: &Registration) -> Result<JsValue, JsValue>;

    type PushManager;
    #[wasm_bindgen(method, catch, js_name = getSubscription)]
    async fn get_subscription(this: &PushManager) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn subscribe(this: &PushManager, options: &Object) -> Result<JsValue, JsValue>;

    type Subscription;
    #[wasm_bindgen(method, catch)]
    async fn unsubscribe(this: &Subscription) -> Result<JsValue, JsValue>;

    type Notification;
    #[wasm_bindgen(static_method_of = Notification, catch, js_name = requestPermission)]
    async fn request_permission() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Notification);
}

/// Why this browser cannot be notified.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    PlainHttp,
    /// iOS offers push only to an installed app.
    NotInstalled,
    /// Such as the browser inside another app, or a private window.
    Unsupported,
    PermissionDenied,
}

/// The value at the end of `keys`, or `undefined` if any of them is missing.
fn get_property(object: &JsValue, keys: &[&str]) -> JsValue {
    let get_child =
        |parent, &key| Reflect::get(&parent, &JsValue::from_str(key)).unwrap_or_default();
    keys.iter().fold(object.clone(), get_child)
}

pub fn find_obstacle() -> Option<Obstacle> {
    let permission = get_property(&window(), &["Notification", "permission"]);
    let has_push = get_property(&window(), &["PushManager"]).is_truthy()
        && get_property(&window(), &["navigator", "serviceWorker"]).is_truthy()
        && permission.is_truthy();
    if !window().is_secure_context() {
        Some(Obstacle::PlainHttp)
    } else if has_push {
        (permission == "denied").then_some(Obstacle::PermissionDenied)
    } else if get_property(&window(), &["navigator", "standalone"]) == false {
        Some(Obstacle::NotInstalled)
    } else {
        Some(Obstacle::Unsupported)
    }
}

/// Returns whether the permission is granted.
pub async fn request_permission() -> bool {
    Notification::request_permission().await.is_ok_and(|permission| permission == "granted")
}

async fn get_registration() -> Option<Registration> {
    if find_obstacle().is_some() {
        return None;
    }
    let registration = JsFuture::from(window().navigator().service_worker().get_registration());
    registration.await.ok().filter(JsValue::is_truthy).map(JsCast::unchecked_into)
}

async fn get_raw_subscription() -> Option<JsValue> {
    let manager = get_registration().await?.get_push_manager();
    manager.get_subscription().await.ok().filter(JsValue::is_truthy)
}

fn parse_subscription(subscription: &JsValue) -> Option<PushSubscription> {
    serde_json::from_str(&JSON::stringify(subscription).ok()?.as_string()?).ok()
}

pub async fn get_subscription() -> Option<PushSubscription> {
    parse_subscription(&get_raw_subscription().await?)
}

/// `public_key` is base64url. Returns `None` if the browser cannot reach its push service.
pub async fn subscribe(public_key: &str) -> Option<PushSubscription> {
    let registration = get_registration().await?;
    // On a first visit the service worker may still be installing.
    JsFuture::from(window().navigator().service_worker().ready().ok()?).await.ok()?;
    let options = Object::new();
    Reflect::set(&options, &"userVisibleOnly".into(), &JsValue::TRUE).ok()?;
    Reflect::set(&options, &"applicationServerKey".into(), &public_key.into()).ok()?;
    parse_subscription(&registration.get_push_manager().subscribe(&options).await.ok()?)
}

pub async fn unsubscribe() {
    if let Some(subscription) = get_raw_subscription().await {
        subscription.unchecked_into::<Subscription>().unsubscribe().await.ok();
    }
}

/// Closes the shown notifications that open `path`, or else all of them.
pub async fn close_notifications(path: Option<&str>) {
    let Some(registration) = get_registration().await else { return };
    let Ok(notifications) = registration.list_notifications().await else { return };
    for notification in notifications.unchecked_into::<Array>().iter() {
        if path.is_none_or(|path| get_property(&notification, &["data", "path"]) == path) {
            notification.unchecked_into::<Notification>().close();
        }
    }
}
