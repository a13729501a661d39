//! Sharing hashed assets between the nodes of a cluster.
//!
//! During a rolling upgrade, a page from one node requests its scripts from another node with a
//! different build. Each node therefore publishes its assets to the database before it serves, and
//! looks there for any that it lacks.

use std::{
    collections::HashMap,
    io::{self, Read},
    sync::Arc,
};

use axum::body::Bytes;
use flate2::{
    Compression,
    read::{GzDecoder, GzEncoder},
};
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::{
    ids::unix_ms,
    store::{Store, StoreError, StoredAsset},
};

/// The cache is cleared when it reaches this many files, which is several builds' worth.
const MAX_CACHED_ASSETS: usize = 256;

/// A file whose path contains a hash of its content.
#[derive(Clone, Copy)]
pub struct HashedAsset {
    pub path: &'static str,
    pub content_type: &'static str,
    pub content: &'static [u8],
}

#[derive(Clone)]
pub(crate) struct CachedAsset {
    pub content_type: String,
    pub gzip: Bytes,
    pub plain: Bytes,
}

pub(crate) struct SharedAssets {
    store: Arc<Store>,
    /// Locked during a lookup, so requests for unknown paths use one database connection at most.
    cache: Mutex<HashMap<String, CachedAsset>>,
}

impl SharedAssets {
    pub(crate) fn new(store: Arc<Store>) -> Self {
        Self { store, cache: Mutex::default() }
    }

    /// Stores this build's `assets`, and deletes those of all but the most recent builds.
    pub async fn publish_assets(&self, assets: &[HashedAsset]) -> Result<(), StoreError> {
        let published_at = unix_ms();
        for &HashedAsset { path, content_type, content } in assets {
            if !self.store.touch_asset(path, published_at).await? {
                let gzip = spawn_blocking(move || {
                    read_all(GzEncoder::new(content, Compression::default()))
                });
                let gzip = gzip.await.map_err(io::Error::from)??;
                let asset = StoredAsset { content_type: content_type.to_owned(), gzip };
                self.store.insert_asset(path, asset, published_at).await?;
            }
        }
        self.store.prune_assets().await
    }

    pub async fn find_asset(&self, path: &str) -> Result<Option<CachedAsset>, StoreError> {
        let mut cache = self.cache.lock().await;
        if let Some(asset) = cache.get(path) {
            return Ok(Some(asset.clone()));
        }
        let Some(StoredAsset { content_type, gzip }) = self.store.find_asset(path).await? else {
            return Ok(None);
        };
        let gzip = Bytes::from(gzip);
        let compressed = gzip.clone();
        let plain = spawn_blocking(move || read_all(GzDecoder::new(&compressed[..])));
        let asset = CachedAsset {
            content_type,
            gzip,
            plain: plain.await.map_err(io::Error::from)??.into(),
        };
        if cache.len() >= MAX_CACHED_ASSETS {
            cache.clear();
        }
        cache.insert(path.to_owned(), asset.clone());
        Ok(Some(asset))
    }
}

fn read_all(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes)
}
