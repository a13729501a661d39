//! The account that this tab acts as. `auth_sync` keeps it in step with the server.

use std::cell::LazyCell;

use crowncap_protocol::{ApiError, Me, is_anonymous_name};
use crowncap_ui::{ACCOUNT_STORAGE_KEY, local};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
pub enum AuthStatus {
    /// `GET me` is in flight.
    Unknown,
    /// `GET me` has failed, and is being retried.
    Unreachable,
    SignedOut,
    /// The session of the account with this name was ended from outside this tab.
    Revoked(String),
    Banned,
    /// Another tab has signed in to the account with this name, in place of the one that this tab showed.
    Switched(String),
    SignedIn(Me),
}

#[derive(Clone, Copy)]
pub struct Auth {
    pub status: RwSignal<AuthStatus>,
    /// An error after which the page must be reloaded.
    pub fatal_error: RwSignal<Option<ApiError>>,
    /// The name of the account that this tab last showed.
    account_name: StoredValue<Option<String>>,
}

// Not a context, because requests outlive the screens that make them. The first use is in
// `start_auth_sync`, under the root owner, so the signals are never disposed.
thread_local!(static AUTH: LazyCell<Auth> = const {
    LazyCell::new(|| Auth {
        status: RwSignal::new(AuthStatus::Unknown),
        fatal_error: RwSignal::default(),
        account_name: StoredValue::default(),
    })
});

/// The name of the account that a tab of this browser last saw signed in.
pub fn read_stored_account_name() -> Option<String> {
    local::read(ACCOUNT_STORAGE_KEY).ok().flatten()
}

impl Auth {
    pub fn get() -> Self {
        AUTH.with(|auth| **auth)
    }

    pub fn get_signed_in_name(self) -> Option<String> {
        match &*self.status.read_untracked() {
            AuthStatus::SignedIn(me) => Some(me.name.clone()),
            _ => None,
        }
    }

    pub fn set_signed_in(self, me: Me) {
        self.account_name.set_value(Some(me.name.clone()));
        if read_stored_account_name().as_ref() != Some(&me.name) {
            local::write(ACCOUNT_STORAGE_KEY, &me.name).ok();
        }
        self.status.set(AuthStatus::SignedIn(me));
    }

    /// Records a sign-out that the player asked for in this tab.
    pub fn set_signed_out(self) {
        self.account_name.set_value(None);
        local::remove(ACCOUNT_STORAGE_KEY);
        self.status.set(AuthStatus::SignedOut);
    }

    /// Lets this tab act as whichever account the browser is now signed in to.
    pub fn accept_switch(self) {
        self.account_name.set_value(None);
        self.status.set(AuthStatus::Unknown);
    }

    /// Applies the server's statement of which account the session cookie belongs to, if any.
    pub fn apply_identity(self, identity: Option<Me>) {
        match (identity, self.account_name.get_value()) {
            (Some(me), Some(name)) if me.name != name => {
                self.status.set(AuthStatus::Switched(me.name))
            }
            (Some(me), _) => self.set_signed_in(me),
            (None, name) => {
                // Nothing can sign in to an anonymous account again.
                let name =
                    name.or_else(read_stored_account_name).filter(|it| !is_anonymous_name(it));
                local::remove(ACCOUNT_STORAGE_KEY);
                self.status.set(name.map_or(AuthStatus::SignedOut, AuthStatus::Revoked));
            }
        }
    }

    /// Handles the errors that concern the whole page, and ignores the rest.
    pub fn handle_error(self, error: ApiError) {
        match error {
            // The error may concern a session that a later sign-in has replaced.
            ApiError::SignedOut | ApiError::AccountChanged => self.status.set(AuthStatus::Unknown),
            ApiError::Banned => self.status.set(AuthStatus::Banned),
            ApiError::Outdated | ApiError::TooManySockets => self.fatal_error.set(Some(error)),
            _ => {}
        }
    }
}
