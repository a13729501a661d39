//! What load and fault tests need from inside the server: accounts and open games in bulk.

use std::sync::Arc;

use crowncap_protocol::Clock;
use tokio::task::JoinSet;

pub use crate::store::seed::SEEDED_MOVES;
use crate::{
    Database, StoreError, Username,
    accounts::{Password, generate_token, hash_token},
    ids::{AccountId, new_id},
    store::{Account, RecoveryState, Store},
};

/// Accounts that are written at once, so that a database with several writers can share flushes.
const AT_ONCE: usize = 64;

/// Adds an account for each of `names`, signs each in, and returns their session tokens in order.
///
/// The accounts share one hash of `password`, because each hash takes tens of milliseconds.
pub async fn accounts(
    database: &Database,
    names: &[Username],
    password: &str,
) -> Result<Vec<String>, StoreError> {
    let store = Arc::new(Store::open(database).await?);
    let password_hash = Password::parse(password).and_then(|it| it.compute_hash());
    let password_hash = password_hash.expect("the password is not too long");
    let tokens: Vec<_> = names.iter().map(|_| generate_token()).collect();
    let mut writing = JoinSet::new();
    for (id, (name, token)) in (new_id()..).zip(names.iter().zip(&tokens)) {
        let account = Account {
            id: AccountId(id),
            name: name.as_str().to_owned(),
            password_hash: password_hash.clone(),
            recovery: RecoveryState::new(hash_token(&generate_token()), false),
            device_key: generate_token(),
            is_banned: false,
        };
        let (store, name, token_hash) = (store.clone(), name.clone(), hash_token(token));
        writing.spawn(async move {
            let added = store.insert_account(&account, &name).await?
                && store.insert_session(&account, token_hash, None).await?;
            added.then_some(()).ok_or(StoreError::NotCommitted)
        });
        if writing.len() == AT_ONCE
            && let Some(written) = writing.join_next().await
        {
            written.map_err(|_| StoreError::NotCommitted)??;
        }
    }
    writing.join_all().await.into_iter().collect::<Result<(), _>>()?;
    store.close().await;
    Ok(tokens)
}

/// Adds a game with the slow `clock` for each of `delays_ms`, between the existing accounts in order
/// and in pairs. The host is to move, and times out once the service clock has run for that delay.
/// Call it once.
pub async fn insert_open_games(
    database: &Database,
    clock: Option<Clock>,
    delays_ms: &[u64],
) -> Result<(), StoreError> {
    let store = Store::open(database).await?;
    store.insert_open_games(clock, delays_ms).await?;
    store.close().await;
    Ok(())
}
