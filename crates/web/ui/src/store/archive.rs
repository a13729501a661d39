//! Older games, in IndexedDB.
//!
//! A copy's key is its id and revision, so a later copy never overwrites an earlier one.

use crowncap_play::{
    format::{self, FormatError},
    saved::Saved,
};
use idb::KeyRange;
use wasm_bindgen::JsValue;

use crate::database::{Database, DatabaseError, await_commit};

/// Games handled between waits for the database, in which the page can draw.
const BATCH_SIZE: usize = 200;

/// Stores all of `games`, or none.
pub async fn add_games(games: &[Saved]) -> Result<(), DatabaseError> {
    let (transaction, store) = Database::Archive.begin_write().await?;
    for (count, saved) in (1..).zip(games) {
        let key = JsValue::from(format!("{}.{}", saved.id, saved.revision));
        let request = store.put(&format::write(saved).into(), Some(&key));
        let request = request.map_err(|_| DatabaseError::Aborted)?;
        if count % BATCH_SIZE == 0 {
            request.await.map_err(|_| DatabaseError::Aborted)?;
        }
    }
    await_commit(transaction).await
}

/// Calls `on_copy` with each copy of the game `id`, or of every game.
pub async fn read_games(
    id: Option<u64>,
    on_copy: &mut dyn FnMut(Result<Saved, FormatError>),
) -> Result<(), DatabaseError> {
    let (_transaction, store) = Database::Archive.begin_read().await?;
    // These sort on either side of every key, or of every key of the one game.
    let (lower, upper) =
        id.map_or(("".into(), "~".into()), |id| (format!("{id}."), format!("{id}/")));
    let (mut lower, upper) = (JsValue::from(lower), JsValue::from(upper));
    loop {
        let range = || KeyRange::bound(&lower, &upper, Some(true), None).map(|it| Some(it.into()));
        let keys = store.get_all_keys(range()?, Some(BATCH_SIZE as u32))?.into_future();
        let texts = store.get_all(range()?, Some(BATCH_SIZE as u32))?.await?;
        texts.iter().for_each(|text| on_copy(format::read(&text.as_string().unwrap_or_default())));
        match keys.await?.pop().filter(|_| texts.len() == BATCH_SIZE) {
            Some(last_key) => lower = last_key,
            None => return Ok(()),
        }
    }
}
