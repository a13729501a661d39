//! A synchronous key-value store that survives both a closed tab and a killed browser.
//!
//! A `localStorage` write is visible to other tabs and outlives its tab as soon as it returns, but
//! Chromium commits it to disk up to minutes later. A strict IndexedDB write reaches the disk within
//! milliseconds, but is aborted if its tab closes first. So each write goes to both, with a stamp,
//! and [`restore`] keeps the later of the two.

mod entry;
mod mirror;
mod primary;

use std::cell::Cell;

use crowncap_play::format::{self, FormatError};
use crowncap_text as text;
use entry::Entry;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use crate::{
    database::DatabaseError,
    time::{now, sleep},
};

/// Every key of the app starts with this.
const KEY_PREFIX: &str = "crowncap.";
/// How long start-up waits for an IndexedDB that does not answer.
const RESTORE_TIMEOUT_MS: u64 = 5000;
/// How long a removal is recorded. It must outlast the delay of a `localStorage` commit.
const TOMBSTONE_LIFETIME_MS: u64 = 24 * 60 * 60 * 1000;
/// Fired on a page that was in the background, where it may have missed `storage` events.
const RESUME_EVENTS: [&str; 2] = ["pageshow", "visibilitychange"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Blocked,
    Full,
    Unreadable(FormatError),
}

impl From<DatabaseError> for Fault {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Unavailable => Self::Blocked,
            DatabaseError::Aborted => Self::Full,
        }
    }
}

impl Fault {
    /// What to tell the player.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::Blocked => text::storage_blocked(),
            Self::Full => text::storage_full(),
            Self::Unreadable(FormatError::Newer) => text::storage_newer(),
            Self::Unreadable(_) => text::storage_unreadable(),
        }
    }
}

thread_local! {
    static UNSAVED: ArcRwSignal<Vec<(String, Fault)>> = ArcRwSignal::default();
    /// The writes to IndexedDB that have neither committed nor failed.
    static PENDING_WRITE_COUNT: Cell<u32> = const { Cell::new(0) };
}

/// The keys whose latest value would be lost with the page, each with the cause. Reactive.
pub fn list_unsaved() -> Vec<(String, Fault)> {
    UNSAVED.with(|unsaved| unsaved.get())
}

/// Waits until [`list_unsaved`] reflects every write so far.
pub async fn flush() {
    while PENDING_WRITE_COUNT.get() > 0 {
        sleep(10).await;
    }
}

pub fn read<T: DeserializeOwned>(key: &str) -> Result<Option<T>, Fault> {
    let text = primary::get_entry(key).text;
    text.map(|text| format::read(&text).map_err(Fault::Unreadable)).transpose()
}

/// Stores `value`, unless that would overwrite something that cannot be read.
///
/// With storage full or blocked, [`read`] still returns it and [`list_unsaved`] reports the key.
pub fn write<T: Serialize + DeserializeOwned>(key: &str, value: &T) -> Result<(), Fault> {
    read::<T>(key)?;
    set_text(key, Some(format::write(value)));
    Ok(())
}

/// Fails unless `localStorage` itself holds the value of `key`, as the page's scripts need.
pub fn check_script_access(key: &str) -> Result<(), Fault> {
    match primary::has_overflowed(key) {
        false => Ok(()),
        true if primary::is_blocked() => Err(Fault::Blocked),
        true => Err(Fault::Full),
    }
}

pub fn remove(key: &str) {
    set_text(key, None);
}

/// The keys that start with `prefix` and have a value.
pub fn keys(prefix: &str) -> Result<Vec<String>, Fault> {
    let mut keys = primary::list_keys(prefix);
    keys.retain(|key| primary::get_entry(key).text.is_some());
    Ok(keys)
}

/// Calls `on_change` whenever another tab may have written, for as long as the view lasts.
pub fn watch(on_change: impl Fn() + Copy + 'static) {
    for event in RESUME_EVENTS.into_iter().chain(["storage"]) {
        let listener = window_event_listener_untyped(event, move |_| on_change());
        on_cleanup(move || listener.remove());
    }
}

/// Recovers the writes that either copy lost. It must complete before the first [`read`].
pub(crate) async fn restore() {
    let reconciled = future_to_promise(async {
        reconcile_copies().await;
        Ok(true.into())
    });
    let timeout = future_to_promise(async {
        sleep(RESTORE_TIMEOUT_MS).await;
        Ok(false.into())
    });
    let _ = JsFuture::from(js_sys::Promise::race(&js_sys::Array::of2(&reconciled, &timeout))).await;
    // While `localStorage` is full, the mirror is the only channel between tabs.
    for event in RESUME_EVENTS {
        window_event_listener_untyped(event, |_| spawn_local(reconcile_copies()));
    }
}

fn set_text(key: &str, text: Option<String>) {
    let previous = primary::get_entry(key);
    if previous.text != text {
        store_entry(key, Entry { stamp: now().max(previous.stamp.saturating_add(1)), text });
    }
}

fn store_entry(key: &str, entry: Entry) {
    let (is_in_primary, key) = (primary::put_entry(key, &entry), key.to_owned());
    PENDING_WRITE_COUNT.set(PENDING_WRITE_COUNT.get() + 1);
    spawn_local(async move {
        let fault = match mirror::replace_entry(&key, &entry, false).await {
            Ok(()) => None,
            Err(DatabaseError::Unavailable) if is_in_primary => None,
            Err(DatabaseError::Unavailable) if primary::is_blocked() => Some(Fault::Blocked),
            // On a full disk `localStorage` accepts a write, and then fails to commit it.
            Err(_) => Some(Fault::Full),
        };
        PENDING_WRITE_COUNT.set(PENDING_WRITE_COUNT.get() - 1);
        let fault = fault.filter(|_| entry.text.is_some());
        UNSAVED.with(|unsaved| {
            unsaved.maybe_update(|unsaved| {
                let was_unsaved = unsaved.iter().any(|(other, _)| *other == key);
                let has_changed = was_unsaved || fault.is_some();
                unsaved.retain(|(other, _)| *other != key);
                unsaved.extend(fault.map(|fault| (key, fault)));
                has_changed
            });
        });
    });
}

/// Makes both copies of every key equal to the one with the later stamp.
async fn reconcile_copies() {
    let Ok(mirrored) = mirror::read_entries().await else { return };
    let mut has_changed = false;
    for (key, entry) in &mirrored {
        if entry.stamp > primary::get_entry(key).stamp {
            primary::put_entry(key, entry);
            has_changed = true;
        }
    }
    for key in primary::list_keys(KEY_PREFIX) {
        let mut entry = primary::get_entry(&key);
        // An unstamped value gets the lowest stamp, so that any write of a stamping build wins.
        entry.stamp = entry.stamp.max(1);
        let first_index = mirrored.partition_point(|(other, _)| *other < key);
        let mut copies = mirrored[first_index..].iter().take_while(|(other, _)| *other == key);
        if !copies.any(|(_, copy)| *copy == entry) {
            store_entry(&key, entry);
        } else if entry.text.is_none() && now().saturating_sub(entry.stamp) > TOMBSTONE_LIFETIME_MS
        {
            primary::put_entry(&key, &Entry::default());
            spawn_local(async move { _ = mirror::replace_entry(&key, &entry, true).await });
        }
    }
    if has_changed && let Ok(event) = web_sys::Event::new("storage") {
        let _ = window().dispatch_event(&event);
    }
}
