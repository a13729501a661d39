//! The `shared_assets` table.

use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Result, Store, WithTimeout};

/// A node that starts stamps all its assets with one time, so each distinct time is one build.
const KEPT_BUILD_COUNT: i64 = 4;

pub struct StoredAsset {
    pub content_type: String,
    pub gzip: Vec<u8>,
}

impl Store {
    /// Updates `published_at`. Returns false if no asset is stored at `path`.
    pub async fn touch_asset(&self, path: &str, published_at: i64) -> Result<bool> {
        let query = sqlx::query("UPDATE shared_assets SET published_at = $1 WHERE path = $2");
        Ok(self.execute_write(query.bind(published_at).bind(path)).await? == 1)
    }

    pub async fn insert_asset(
        &self,
        path: &str,
        asset: StoredAsset,
        published_at: i64,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO shared_assets (path, content_type, gzip_base64, published_at)
             VALUES ($1, $2, $3, $4) ON CONFLICT (path) DO NOTHING",
        );
        let query =
            query.bind(path).bind(asset.content_type).bind(BASE64_STANDARD.encode(asset.gzip));
        self.execute_write(query.bind(published_at)).await.map(drop)
    }

    pub async fn prune_assets(&self) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM shared_assets WHERE published_at NOT IN
             (SELECT DISTINCT published_at FROM shared_assets ORDER BY published_at DESC LIMIT $1)",
        );
        self.execute_write(query.bind(KEPT_BUILD_COUNT)).await.map(drop)
    }

    pub async fn find_asset(&self, path: &str) -> Result<Option<StoredAsset>> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT content_type, gzip_base64 FROM shared_assets WHERE path = $1",
        );
        let row = query.bind(path).fetch_optional(&self.readers).with_query_timeout().await?;
        let Some((content_type, encoded)) = row else { return Ok(None) };
        let gzip = BASE64_STANDARD.decode(encoded);
        let gzip =
            gzip.map_err(|error| io::Error::other(format!("shared asset {path}: {error}")))?;
        Ok(Some(StoredAsset { content_type, gzip }))
    }
}
