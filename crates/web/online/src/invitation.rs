//! Loading the invitation of a link, for the invitation page and for a spectator's.

use crowncap_protocol::{ApiError, Invitation, InvitationToken};
use crowncap_text as text;
use crowncap_ui::{
    live,
    page::{Missing, Page, loading},
    time::sleep,
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    api,
    error::{RequestError, get_error_message},
    gate::render_fatal_notice,
};

/// Renders a loaded invitation, which the trigger fetches again.
type InvitationScreen = fn(InvitationToken, Signal<Invitation>, Trigger) -> AnyView;

/// Shows `screen` once the invitation of `token` has loaded. It is rendered again only when the
/// status changes, so that typed text survives a change of settings.
pub fn render_with_invitation(token: InvitationToken, screen: InvitationScreen) -> AnyView {
    let (response, refresh) = (RwSignal::new(None), Trigger::new());
    Effect::new(move || {
        refresh.track();
        spawn_local(fetch_invitation(token, response));
    });
    let status = Memo::new(move |_| {
        response.get().map(|result| result.map(|invitation: Invitation| invitation.status))
    });
    let content = live(move || {
        // A memo is lazy, so tracking it without reading it would subscribe to nothing.
        status.with(|_| ());
        untrack(|| match response.get() {
            None => render_loading(text::online_connecting()),
            Some(Err(RequestError::Network)) => render_loading(text::invite_unreachable()),
            Some(Err(RequestError::Api(error))) => render_link_error(error),
            Some(Ok(first)) => {
                let latest = move || response.get().and_then(Result::ok).unwrap_or(first.clone());
                screen(token, Signal::derive(latest), refresh)
            }
        })
    });
    (content, render_fatal_notice()).into_any()
}

/// Retries until the server gives a definite answer. A transient failure never replaces a
/// loaded invitation.
async fn fetch_invitation(
    token: InvitationToken,
    response: RwSignal<Option<Result<Invitation, RequestError>>>,
) {
    while !response.is_disposed() {
        match api::get(&format!("invitations/{token}")).await {
            Err(error) if error.is_transient() => {
                response.try_update(|it| _ = it.get_or_insert(Err(RequestError::Network)));
                sleep(api::RETRY_INTERVAL_MS).await;
            }
            result => return drop(response.try_set(Some(result))),
        }
    }
}

fn render_loading(message: &'static str) -> AnyView {
    view! { <Page title=text::invite_title()>{loading(message)}</Page> }.into_any()
}

/// The page of a link that leads to no table.
pub fn render_link_error(error: ApiError) -> AnyView {
    let message = match error {
        ApiError::BadLink => text::invite_bad_link(),
        ApiError::TableExpired => text::invite_expired(),
        error => get_error_message(error),
    };
    view! { <Missing title=text::invite_title() text=message /> }.into_any()
}
