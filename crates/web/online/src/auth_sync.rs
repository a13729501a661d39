//! Asks the server who is signed in: at start-up, and after another tab has changed the account.

use crowncap_protocol::Me;
use crowncap_ui::{local, time::sleep};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    api,
    auth::{Auth, AuthStatus, read_stored_account_name},
};

pub fn start_auth_sync() {
    let auth = Auth::get();
    let is_unresolved = Memo::new(move |_| {
        matches!(*auth.status.read(), AuthStatus::Unknown | AuthStatus::Unreachable)
    });
    // Each change starts a generation, so a response to an earlier one is discarded.
    let generation = StoredValue::new(0_u32);
    let last_stored_name = StoredValue::new(None);
    Effect::new(move || {
        auth.status.track();
        last_stored_name.set_value(read_stored_account_name());
    });
    Effect::new(move || {
        let current = generation.get_value() + 1;
        generation.set_value(current);
        if is_unresolved.get() {
            let is_current = move || generation.get_value() == current;
            spawn_local(poll_identity(auth, move || is_current() && is_unresolved.get_untracked()));
        }
    });
    local::watch(move || {
        let name = read_stored_account_name();
        if name != last_stored_name.get_value() && name != auth.get_signed_in_name() {
            auth.status.set(AuthStatus::Unknown);
        }
    });
}

async fn poll_identity(auth: Auth, is_needed: impl Fn() -> bool + Copy + 'static) {
    while is_needed() && auth.fatal_error.read_untracked().is_none() {
        // Requests overlap, so that one that hangs does not delay the next.
        spawn_local(async move {
            match api::get::<Option<Me>>("me").await {
                _ if !is_needed() => {}
                Ok(identity) => auth.apply_identity(identity),
                Err(_) => auth.status.set(AuthStatus::Unreachable),
            }
        });
        sleep(api::RETRY_INTERVAL_MS).await;
    }
}
