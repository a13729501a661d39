//! Durable storage for data too large for [`local`](crate::local), such as an opened file.

use js_sys::Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{
    database::{Database, DatabaseError, await_commit},
    local::Fault,
};

/// Stores a copy of the bytes of `blob`: a `File` itself becomes unreadable when it changes on
/// disk, and Safari's private windows cannot store a `Blob`.
pub async fn put(key: &str, blob: &Blob) -> Result<(), Fault> {
    let bytes = JsFuture::from(blob.array_buffer()).await.map_err(|_| Fault::Blocked)?;
    let (transaction, store) = Database::Blobs.begin_write().await?;
    store.put(&bytes, Some(&key.into())).map_err(|_| DatabaseError::Aborted)?;
    Ok(await_commit(transaction).await?)
}

pub async fn get(key: &str) -> Option<Blob> {
    let (_transaction, store) = Database::Blobs.begin_read().await.ok()?;
    let bytes = store.get(wasm_bindgen::JsValue::from(key)).ok()?.await.ok()??;
    Blob::new_with_buffer_source_sequence(&Array::of1(&bytes)).ok()
}

pub async fn remove(key: &str) {
    if let Ok((transaction, store)) = Database::Blobs.begin_write().await
        && store.delete(wasm_bindgen::JsValue::from(key)).is_ok()
    {
        let _ = await_commit(transaction).await;
    }
}
