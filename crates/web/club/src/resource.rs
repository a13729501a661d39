//! A value from the server that a whole screen depends on.

use crowncap_online::{
    api,
    error::{RequestError, get_error_message},
    widgets::{render_loading_page, render_message_page},
};
use crowncap_protocol::{ApiError, Snapshot};
use crowncap_text as text;
use crowncap_ui::{
    live,
    page::UpLink,
    time::{Timer, sleep},
};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::spawn_local;

pub struct Resource<T: 'static> {
    /// Absent until the first response.
    pub value: RwSignal<Option<T>>,
    /// Why the server refuses the request, unless retrying could help.
    pub error: RwSignal<Option<ApiError>>,
}

impl<T> Clone for Resource<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Resource<T> {}

impl<T: DeserializeOwned + Send + Sync> Resource<T> {
    /// Fetches `path` once, with retries.
    pub fn fetch(path: String) -> Self {
        let resource = Self { value: RwSignal::new(None), error: RwSignal::new(None) };
        spawn_local(async move {
            if let Some(value) =
                resource.send_request(&path, || !resource.value.is_disposed()).await
            {
                resource.value.set(Some(value));
            }
        });
        resource
    }

    /// Follows the [`Snapshot`] at `path`: whenever `refresh` fires, and `get_interval_ms` after
    /// each response while the page is visible. An unchanged value is not sent again.
    pub fn poll(path: String, refresh: Trigger, get_interval_ms: fn(&T) -> u64) -> Self {
        let resource = Self { value: RwSignal::new(None), error: RwSignal::new(None) };
        let (digest, generation) = (StoredValue::new(String::new()), StoredValue::new(0));
        let (timer, is_due) = (Timer::default(), Trigger::new());
        let poll_if_visible = move || {
            if !document().hidden() {
                is_due.notify();
            }
        };
        let listener =
            window_event_listener_untyped("visibilitychange", move |_| poll_if_visible());
        on_cleanup(move || listener.remove());
        Effect::new(move || {
            refresh.track();
            is_due.track();
            // Responses can arrive out of order, so only the latest request's is used.
            let current = generation.get_value() + 1;
            generation.set_value(current);
            let path = format!("{path}?known={}", digest.get_value());
            spawn_local(async move {
                let is_current = || generation.try_get_value() == Some(current);
                let response = resource.send_request::<Snapshot<T>>(&path, is_current).await;
                let Some(snapshot) = response else { return };
                digest.set_value(snapshot.digest);
                if snapshot.value.is_some() {
                    resource.value.set(snapshot.value);
                }
                let interval_ms = resource.value.read_untracked().as_ref().map(get_interval_ms);
                timer.set(interval_ms.unwrap_or(api::RETRY_INTERVAL_MS), poll_if_visible);
            });
        });
        resource
    }

    /// Returns `None` after a refusal, or once `is_needed` is false.
    async fn send_request<R: DeserializeOwned>(
        self,
        path: &str,
        is_needed: impl Fn() -> bool,
    ) -> Option<R> {
        while is_needed() {
            match api::get_list(path).await {
                _ if !is_needed() => {}
                Ok(response) => {
                    self.error.set(None);
                    return Some(response);
                }
                Err(failure @ RequestError::Api(error)) if !failure.is_transient() => {
                    self.error.set(Some(error));
                    break;
                }
                Err(_) => sleep(api::RETRY_INTERVAL_MS).await,
            }
        }
        None
    }

    /// Shows a loading page, an error page, or `screen`, which is built once and is given the
    /// latest value. The first two have `title`, and lead to `back`.
    pub fn render_screen(
        self,
        title: &'static str,
        back: impl Into<String>,
        screen: impl Fn(Memo<T>) -> AnyView + Send + Sync + 'static,
    ) -> AnyView
    where
        T: Clone + PartialEq,
    {
        let back: String = back.into();
        let state = Memo::new(move |_| (self.error.get(), self.value.read().is_some()));
        live(move || match state.get() {
            (Some(error), _) => {
                let link = view! { <UpLink to=back.clone() class="button primary">{text::button_back()}</UpLink> };
                render_message_page(title, get_error_message(error), link.into_any())
            }
            (None, false) => render_loading_page(title, &back),
            (None, true) => untrack(|| {
                screen(Memo::new(move |_| {
                    self.value.get().expect("a loaded value is never cleared")
                }))
            }),
        })
    }
}
