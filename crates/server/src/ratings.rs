//! The `Ratings` service: it rates finished games from the outbox, and serves profiles.

use std::sync::Arc;

use crowncap_protocol::{ApiError, Profile};

use crate::{
    Username,
    ids::AccountId,
    live::Notifier,
    store::{Account, Store, StoreError},
};

pub struct Ratings {
    pub store: Arc<Store>,
    pub notifier: Arc<Notifier>,
}

impl Ratings {
    /// Handles one batch of outbox messages, and returns their number.
    pub async fn consume_rated_games(&self) -> Result<usize, StoreError> {
        let messages = self.store.claim_outbox_messages().await?;
        self.notifier.send_news(self.store.apply_rated_games(&messages).await?);
        Ok(messages.len())
    }

    pub async fn get_profile(&self, name: &str, reader: AccountId) -> Result<Profile, ApiError> {
        let player = find_player(&self.store, name).await?;
        Ok(self.store.get_profile((player.id, player.name), reader).await?)
    }
}

/// The registered account called `name`, in any case and spacing, unless it is banned.
pub async fn find_player(store: &Store, name: &str) -> Result<Account, ApiError> {
    let name: Username = name.parse().or(Err(ApiError::NoPlayer))?;
    let account = store.find_similar_account(&name).await?;
    account.filter(|it| it.has_name(&name) && !it.is_banned).ok_or(ApiError::NoPlayer)
}
