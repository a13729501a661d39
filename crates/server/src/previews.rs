//! Renders link previews and GIFs: cached, rate-limited, and on low-priority threads of their own.

use std::sync::Arc;

use axum::body::Bytes;
use crowncap_picture::Picture;
use crowncap_play::link::GameLink;
use crowncap_protocol::ApiError;
use crowncap_raster::{render_gif, render_png};
use crowncap_text::Language;
use quick_cache::{Weighter, sync::Cache};

use crate::{
    limits::{Address, Limits},
    pool::Pool,
};

const CACHE_BYTES: u64 = 16 << 20;
/// The cache keeps at least 32 entries in a shard, so it has one shard, which fits the largest GIF.
const ESTIMATED_ENTRY_COUNT: usize = 32;
const PICTURE_QUEUE_PER_THREAD: usize = 32;
const ANIMATION_QUEUE_PER_THREAD: usize = 4;

/// Everything that an image depends on, so no entry is ever stale.
#[derive(Clone, PartialEq, Eq, Hash)]
enum CacheKey {
    Png(Box<Picture>),
    /// A shared game's query.
    Gif(String, Language),
}

#[derive(Clone)]
struct ByteWeighter;

impl Weighter<CacheKey, Bytes> for ByteWeighter {
    fn weight(&self, _: &CacheKey, image: &Bytes) -> u64 {
        image.len() as u64
    }
}

pub struct Previews {
    limits: Arc<Limits>,
    cache: Cache<CacheKey, Bytes, ByteWeighter>,
    picture_pool: Pool,
    /// Separate, so that no preview waits behind a GIF.
    animation_pool: Pool,
}

impl Previews {
    pub fn new(limits: Arc<Limits>) -> Self {
        Self {
            limits,
            cache: Cache::with_weighter(ESTIMATED_ENTRY_COUNT, CACHE_BYTES, ByteWeighter),
            picture_pool: Pool::new(PICTURE_QUEUE_PER_THREAD),
            animation_pool: Pool::new(ANIMATION_QUEUE_PER_THREAD),
        }
    }

    /// Runs CPU-heavy `work` for a preview that `address` requested.
    pub async fn run_work<T: Send + 'static>(
        &self,
        address: Address,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        self.limits.previews.acquire(address).await?;
        self.picture_pool.run(work).await
    }

    /// Concurrent requests for one picture share one rendering.
    pub async fn get_png(&self, picture: Picture, address: Address) -> Result<Bytes, ApiError> {
        let key = CacheKey::Png(Box::new(picture.clone()));
        let render = self.run_work(address, move || to_bytes(render_png(&picture)));
        self.cache.get_or_insert_async(&key, render).await
    }

    /// The GIF of the game that `read_game` finds in `query`, or `Malformed` if it finds none.
    pub async fn get_gif(
        &self,
        query: String,
        read_game: fn(&str) -> Option<GameLink>,
        language: Language,
        address: Address,
    ) -> Result<Bytes, ApiError> {
        let key = CacheKey::Gif(query.clone(), language);
        let render = move || {
            let link = read_game(&query).ok_or(ApiError::Malformed)?;
            let render_game = || render_gif(&link.game, &link.names, link.get_bottom_side());
            Ok(to_bytes(language.run_scoped(render_game)))
        };
        let render = async {
            self.limits.animations.acquire(address).await?;
            self.animation_pool.run(render).await?
        };
        self.cache.get_or_insert_async(&key, render).await
    }
}

/// Drops the spare capacity, which the cache would not count.
fn to_bytes(image: Vec<u8>) -> Bytes {
    image.into_boxed_slice().into()
}
