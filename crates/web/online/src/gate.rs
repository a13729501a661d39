//! Withholds an online screen until an account is signed in.

use crowncap_protocol::{ApiError, Me};
use crowncap_text as text;
use crowncap_ui::{
    live, offline,
    page::{Page, UpLink, rolling_caps},
    router, when,
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    auth::{Auth, AuthStatus},
    error::get_error_message,
    paths::HOME,
    recovery_code, sign_in,
    widgets::render_loading_page,
};

/// Shows `screen` once an account is signed in. The address is kept, so an invitation survives.
pub fn require_sign_in(screen: impl Fn(Me) -> AnyView + Send + Sync + 'static) -> AnyView {
    render_gate(Box::new(screen))
}

/// Like [`require_sign_in`], but an anonymous account must first add a password or sign in.
pub fn require_account(screen: impl Fn(Me) -> AnyView + Send + Sync + 'static) -> AnyView {
    require_sign_in(move |me| match me.is_anonymous() {
        true => sign_in::render_registration_screen(().into_any()),
        false => screen(me),
    })
}

fn render_gate(screen: Box<dyn Fn(Me) -> AnyView + Send + Sync>) -> AnyView {
    let status = Auth::get().status;
    let status = Memo::new(move |_| status.get());
    let content = live(move || {
        let status = status.get();
        untrack(|| match status {
            AuthStatus::Unknown => render_loading_page(text::online_title(), "/"),
            AuthStatus::Unreachable => render_unreachable(),
            AuthStatus::SignedOut => sign_in::render_screen(None),
            AuthStatus::Revoked(name) => sign_in::render_screen(Some(name)),
            AuthStatus::Banned => render_banned(),
            AuthStatus::Switched(name) => render_switched(&name),
            AuthStatus::SignedIn(mut me) => match me.recovery_code.take() {
                Some(code) => recovery_code::render_screen(me, code),
                None => screen(me),
            },
        })
    });
    (content, render_fatal_notice()).into_any()
}

/// Shows the error after which the page must be reloaded, once there is one.
pub(crate) fn render_fatal_notice() -> AnyView {
    let fatal_error = Auth::get().fatal_error;
    let notice = move || fatal_error.get().map(render_fatal_error);
    when(move || fatal_error.read().is_some(), notice)
}

fn render_unreachable() -> AnyView {
    view! {
        <Page title=text::online_title()>
            <div class="empty">
                {rolling_caps()}
                <p role="status"><b>{text::online_unreachable()}</b>" "{text::online_unreachable_detail()}</p>
                <UpLink to="/" class="button">{text::online_play_offline_meanwhile()}</UpLink>
            </div>
        </Page>
    }
    .into_any()
}

fn render_banned() -> AnyView {
    view! {
        <Page title=text::online_title()>
            <div class="empty">
                <p role="alert">{get_error_message(ApiError::Banned)}</p>
                <UpLink to="/" class="button">{text::online_play_offline()}</UpLink>
            </div>
        </Page>
    }
    .into_any()
}

fn render_switched(name: &str) -> AnyView {
    let name = text::format_account_name(name);
    let (message, label) = (text::online_switched(&name), text::online_continue_as(name));
    // The address may be a table's, which would seat the new account unasked.
    let accept = move |_| {
        Auth::get().accept_switch();
        router::go_instead(HOME);
    };
    view! {
        <Page title=text::online_title()>
            <div class="empty">
                <span class="token king cream"></span>
                <p role="alert">{message}</p>
                <button class="button primary" on:click=accept>{label}</button>
            </div>
        </Page>
    }
    .into_any()
}

fn render_fatal_error(error: ApiError) -> impl IntoView {
    let is_outdated = error == ApiError::Outdated;
    view! {
        <aside class="notice halt" aria-label=text::online_notice()>
            <p role="alert">{get_error_message(error)}</p>
            <button class="button small primary" on:click=|_| spawn_local(offline::update())>
                {if is_outdated { text::online_update() } else { text::online_play_here() }}
            </button>
        </aside>
    }
}
