//! The durable copy of each entry, in IndexedDB.
//!
//! A record's key is the entry's key and stamp, and a write deletes only lower stamps, so writes
//! from two tabs can commit in either order.

use idb::KeyRange;
use wasm_bindgen::JsValue;

use super::entry::Entry;
use crate::database::{Database, DatabaseError, await_commit};

/// Stores `entry`, or with `is_purge` deletes it, and deletes the key's earlier versions.
pub async fn replace_entry(key: &str, entry: &Entry, is_purge: bool) -> Result<(), DatabaseError> {
    let (transaction, store) = Database::Mirror.begin_write().await?;
    let format_key = |stamp: u64| JsValue::from(format!("{key} {stamp:016}"));
    let record_key = format_key(entry.stamp);
    store.delete(KeyRange::bound(&format_key(0), &record_key, None, None)?)?;
    if !is_purge {
        let text = entry.text.as_deref().map_or(JsValue::NULL, JsValue::from);
        store.put(&text, Some(&record_key)).map_err(|_| DatabaseError::Aborted)?;
    }
    await_commit(transaction).await
}

/// Every stored entry, ordered by key and then by stamp.
pub async fn read_entries() -> Result<Vec<(String, Entry)>, DatabaseError> {
    let (_transaction, store) = Database::Mirror.begin_read().await?;
    let record_keys = store.get_all_keys(None, None)?.into_future();
    let texts = store.get_all(None, None)?.await?;
    let parse_record = |(record_key, text): (JsValue, JsValue)| {
        let record_key = record_key.as_string()?;
        let (key, stamp) = record_key.rsplit_once(' ')?;
        Some((key.to_owned(), Entry { stamp: stamp.parse().ok()?, text: text.as_string() }))
    };
    Ok(record_keys.await?.into_iter().zip(texts).filter_map(parse_record).collect())
}
