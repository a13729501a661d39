//! The synchronous copy of each entry: in `localStorage` or, if that refuses it, in memory.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::entry::Entry;

/// A stamp has its own key. A build that knows no stamps then leaves it in place when it
/// overwrites the value, and its write is not mistaken for an old one.
const STAMP_PREFIX: &str = "stamp:";

thread_local! {
    /// The entries that `localStorage` refused.
    static OVERFLOW: RefCell<Vec<(String, Entry)>> = RefCell::default();
}

fn get_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn get_item(key: &str) -> Option<String> {
    get_storage()?.get_item(key).ok()?
}

fn set_item(key: &str, text: Option<&str>) -> Option<()> {
    let storage = get_storage()?;
    // Rewriting an equal value could undo a write that another tab's process has just made.
    if get_item(key).as_deref() == text {
        return Some(());
    }
    text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).ok()
}

pub fn is_blocked() -> bool {
    get_storage().is_none()
}

/// Whether `localStorage` refused the last write to `key`.
pub fn has_overflowed(key: &str) -> bool {
    OVERFLOW.with_borrow(|overflow| overflow.iter().any(|(other, _)| other == key))
}

pub fn get_entry(key: &str) -> Entry {
    let stamp = get_item(&format!("{STAMP_PREFIX}{key}")).and_then(|text| text.parse().ok());
    let stamp = stamp.unwrap_or(0);
    let overflowed = OVERFLOW.with_borrow(|overflow| {
        overflow.iter().find(|(other, entry)| other == key && entry.stamp >= stamp).cloned()
    });
    overflowed.map_or_else(|| Entry { stamp, text: get_item(key) }, |(_, entry)| entry)
}

/// Returns whether `localStorage` accepted `entry`.
pub fn put_entry(key: &str, entry: &Entry) -> bool {
    let stamp = (entry.stamp > 0).then(|| entry.stamp.to_string());
    // The value goes first, so that a new stamp is never stored beside an old value.
    let is_stored = set_item(key, entry.text.as_deref())
        .and_then(|()| set_item(&format!("{STAMP_PREFIX}{key}"), stamp.as_deref()))
        .is_some();
    OVERFLOW.with_borrow_mut(|overflow| {
        overflow.retain(|(other, _)| other != key);
        overflow.extend((!is_stored).then(|| (key.to_owned(), entry.clone())));
    });
    is_stored
}

/// Every key that starts with `prefix` and has a value or a stamp.
pub fn list_keys(prefix: &str) -> Vec<String> {
    let stored_names = get_storage().into_iter().flat_map(|storage| {
        (0..storage.length().unwrap_or(0)).filter_map(move |index| storage.key(index).ok()?)
    });
    let get_key = |name: String| match name.strip_prefix(STAMP_PREFIX) {
        // A key that has a value is listed under its own name.
        Some(key) => get_item(key).is_none().then(|| key.to_owned()),
        None => Some(name),
    };
    let is_relevant = |name: &String| name.trim_start_matches(STAMP_PREFIX).starts_with(prefix);
    let mut keys: Vec<_> = stored_names.filter(is_relevant).filter_map(get_key).collect();
    OVERFLOW.with_borrow(|overflow| {
        for (key, _) in overflow {
            if key.starts_with(prefix) && !keys.contains(key) {
                keys.push(key.clone());
            }
        }
    });
    keys
}
