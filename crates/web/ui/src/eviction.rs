//! WebKit deletes a site's storage after seven days without a visit, unless the app is installed.

use crowncap_play::saved::Time;
use crowncap_text as text;
use leptos::prelude::*;

use crate::{local, time::now};

/// Holds the time of the last export, or of the last dismissal of the reminder.
const KEY: &str = "crowncap.eviction";
const REMINDER_INTERVAL_MS: Time = 7 * 24 * 60 * 60 * 1000;

/// Whether this is Safari, or any browser on iOS, outside an installed app.
pub fn is_storage_evictable() -> bool {
    let get_property =
        |name: &str| js_sys::Reflect::get(&window().navigator(), &name.into()).unwrap_or_default();
    get_property("vendor") == "Apple Computer, Inc." && get_property("standalone").is_falsy()
}

pub fn is_reminder_due() -> bool {
    let postponed_at: Time = local::read(KEY).ok().flatten().unwrap_or(0);
    is_storage_evictable() && now().abs_diff(postponed_at) > REMINDER_INTERVAL_MS
}

pub fn postpone_reminder() {
    if is_storage_evictable() {
        let _ = local::write(KEY, &now());
    }
}

/// The risk, and how to install. An installed app starts with empty storage, hence the import.
pub fn render_advice() -> AnyView {
    view! {
        <p>{text::eviction_risk()}</p>
        <p>{text::eviction_install()}</p>
    }
    .into_any()
}
