//! Applying revocations that another node, or an operator's command, has stored.

use crowncap_protocol::ApiError;

use super::Accounts;
use crate::{
    store::{AccountStatus, StoreError},
    table::Time,
};

impl Accounts {
    /// Closes the sockets of sessions revoked at or after `since`, and returns the next `since`.
    pub async fn sync_revocations(&self, since: Time) -> Result<Time, StoreError> {
        let (revocations, next_since) = self.store.list_revocations(since).await?;
        for (account, status) in revocations {
            for peer in self.peers.list_peers(account) {
                if status == AccountStatus::Banned {
                    peer.close(ApiError::Banned);
                } else if self.store.find_session(peer.token_hash.clone()).await?.is_none() {
                    peer.close(ApiError::SignedOut);
                }
            }
            // A request that raced with a deletion may have taken a seat. Successive results
            // overlap, so a failure here is retried.
            if status != AccountStatus::Active {
                self.rooms.quit_tables(account).await.ok();
            }
        }
        Ok(next_since)
    }
}
