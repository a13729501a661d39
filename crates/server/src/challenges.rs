//! The service for challenges, which offer a game to one named player, and for blocks.

use std::sync::Arc;

use crowncap_protocol::{ApiError, Challenge, ChallengeState, Code};

use crate::{
    ids::{AccountId, GroupId, TableId},
    live::{Notifier, PairedTable, Rooms},
    store::{ChallengeOffer, Store},
    table::GameContext,
};

/// A real-time game needs its challenger to be there still.
const REALTIME_LIFETIME_MS: i64 = 15 * 60_000;
const LIFETIME_MS: i64 = 7 * 24 * 3_600_000;

pub struct Challenges {
    pub store: Arc<Store>,
    pub rooms: Arc<Rooms>,
    pub notifier: Arc<Notifier>,
}

impl Challenges {
    /// Repeating an offer returns the same challenge.
    pub async fn create_challenge(&self, offer: ChallengeOffer) -> Result<Challenge, ApiError> {
        if offer.challenger == offer.recipient {
            return Err(ApiError::OwnAccount);
        }
        if let Some(group) = offer.group.map(GroupId) {
            self.store.get_group_role(group, offer.challenger).await?.ok_or(ApiError::NoGroup)?;
            self.store.get_group_role(group, offer.recipient).await?.ok_or(ApiError::NoPlayer)?;
        }
        let is_realtime = offer.settings.time_control.is_realtime();
        let lifetime_ms = if is_realtime { REALTIME_LIFETIME_MS } else { LIFETIME_MS };
        let id = self.store.insert_challenge(offer, lifetime_ms).await??;
        self.notifier.send_news(vec![offer.challenger, offer.recipient]);
        self.get_challenge(offer.challenger, id).await
    }

    pub async fn get_challenge(
        &self,
        account: AccountId,
        id: TableId,
    ) -> Result<Challenge, ApiError> {
        self.store.find_challenge(account, id).await?.ok_or(ApiError::NoChallenge)
    }

    /// Starts the game if `account` is the recipient, and returns the challenge as it then is.
    pub async fn accept_challenge(
        &self,
        account: AccountId,
        id: TableId,
    ) -> Result<Challenge, ApiError> {
        if self.get_challenge(account, id).await?.state == ChallengeState::Pending
            && let Some(offer) = self.store.lock_challenge(account, id).await?
        {
            match self.open_table(id, offer).await {
                Ok(_) => self.store.complete_challenge(id, offer).await?,
                // The table may have been stored, so the lock is left to expire.
                Err(ApiError::Busy) => return Err(ApiError::Busy),
                Err(error) => {
                    self.store.unlock_challenge(id).await?;
                    let is_table_limit =
                        matches!(error, ApiError::TooManyTables | ApiError::TooManySlowGames);
                    return Err(if is_table_limit { ApiError::PairAtTableLimit } else { error });
                }
            }
        }
        self.get_challenge(account, id).await
    }

    async fn open_table(&self, id: TableId, offer: ChallengeOffer) -> Result<Code, ApiError> {
        let mut players = [offer.challenger, offer.recipient];
        fastrand::shuffle(&mut players);
        let context = GameContext { group: offer.group, ..GameContext::default() };
        let settings = offer.settings.into();
        let table = PairedTable { id, players, settings, opening_moves: Vec::new(), context };
        self.rooms.open_paired_table(table).await
    }

    /// Declines, withdraws or dismisses the challenge, and returns it as it then is.
    pub async fn close_challenge(
        &self,
        account: AccountId,
        id: TableId,
    ) -> Result<Challenge, ApiError> {
        self.notifier.send_news(self.store.close_challenge(account, id).await?);
        let challenge = self.get_challenge(account, id).await?;
        // It is still pending only while it is being accepted.
        if challenge.state == ChallengeState::Pending { Err(ApiError::Busy) } else { Ok(challenge) }
    }

    pub async fn set_blocked(
        &self,
        account: AccountId,
        other: AccountId,
        is_blocked: bool,
    ) -> Result<(), ApiError> {
        if account == other {
            return Err(ApiError::OwnAccount);
        }
        match is_blocked {
            true => self.store.insert_block(account, other).await??,
            false => self.store.delete_block(account, other).await?,
        }
        self.notifier.send_news(vec![account, other]);
        Ok(())
    }
}
