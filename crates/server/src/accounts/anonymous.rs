//! Anonymous accounts: creating one, moving it to another browser, and merging it into another.

use crowncap_protocol::{ApiError, MAX_USERNAME_CHARS};

use super::{Accounts, ClientInfo, NewSession, generate_token, hash_token};
use crate::{
    Username,
    ids::{AccountId, TableId, new_id},
    store::Identity,
};

/// A name that is taken gets a random suffix, of each of these digit counts in turn.
const SUFFIX_DIGIT_COUNTS: [u32; 7] = [1, 2, 2, 3, 4, 6, 8];

fn append_random_suffix(name: &Username, digit_count: u32) -> Result<Username, ApiError> {
    let suffix = fastrand::u32(2 * 10_u32.pow(digit_count - 1)..10_u32.pow(digit_count));
    let max_stem_length = MAX_USERNAME_CHARS - 1 - digit_count as usize;
    format!("{:.max_stem_length$} {suffix}", name.as_str()).parse()
}

impl ClientInfo {
    /// The same in every retry of one request, if `client` sent an idempotency key.
    pub fn derive_token(&self, context: &str) -> String {
        self.idempotency_key.as_ref().map_or_else(generate_token, |key| key.derive_token(context))
    }
}

impl Accounts {
    /// The session token for an anonymous account at `table`. A retry after a lost response
    /// derives the same one, and so finds the account that holds the seat.
    pub fn derive_anonymous_token(client: &ClientInfo, table: TableId) -> String {
        client.derive_token(&format!("anonymous-session:{}", table.0))
    }

    /// Creates an account that is invited to `table`, with the session `token`. The caller applies
    /// the rate limits. A concurrent duplicate returns the same account.
    pub async fn create_anonymous_account(
        &self,
        typed_name: &Username,
        token: &str,
        table: TableId,
    ) -> Result<Identity, ApiError> {
        let suffixed = SUFFIX_DIGIT_COUNTS.map(|count| append_random_suffix(typed_name, count));
        for name in [Ok(typed_name.clone())].into_iter().chain(suffixed) {
            let name = name?.into_anonymous();
            let identity = Identity {
                account: AccountId(new_id()),
                name: name.as_str().to_owned(),
                token_hash: hash_token(token),
            };
            if self.store.insert_anonymous_account(&identity, &name, table).await? {
                return Ok(identity);
            }
            if let Some(existing) = self.store.find_session(identity.token_hash).await? {
                return Ok(existing);
            }
        }
        Err(ApiError::NameTaken)
    }

    /// Replaces the session of `anonymous` with `session`, which its browser has just been granted.
    /// Its seats and games follow. After an error the browser still has the old session, and a
    /// retry completes the work.
    pub async fn replace_anonymous_session(
        &self,
        anonymous: &Identity,
        session: &NewSession,
    ) -> Result<(), ApiError> {
        let new_token_hash = hash_token(&session.token);
        (self.store.move_push_subscription(
            &anonymous.token_hash,
            &new_token_hash,
            session.account,
        ))
        .await?;
        if anonymous.account == session.account {
            self.store.delete_session(anonymous).await?;
            self.peers.sign_out(anonymous.account, |_| true);
            return Ok(());
        }
        self.merge_account(anonymous.account, session.account).await
    }

    /// Seats move first, so that a game which ends meanwhile is stored for one account or the other.
    async fn merge_account(&self, anonymous: AccountId, target: AccountId) -> Result<(), ApiError> {
        // Otherwise its sockets would be told that they have lost their seats.
        self.peers.sign_out(anonymous, |_| true);
        self.rooms.transfer_seats(anonymous, target).await?;
        Ok(self.store.merge_accounts(anonymous, target).await?)
    }

    /// Returns a secret with which one other browser can act as the anonymous `identity`.
    pub async fn create_handover(&self, identity: &Identity) -> Result<String, ApiError> {
        if !identity.is_anonymous() {
            return Err(ApiError::AccountChanged);
        }
        let secret = generate_token();
        self.store.set_handover(identity.account, hash_token(&secret)).await?;
        Ok(secret)
    }

    /// The name of the account that `secret` hands over. It does not use the secret up.
    pub async fn get_handover_name(
        &self,
        secret: &str,
        client: &ClientInfo,
    ) -> Result<String, ApiError> {
        let claim = client.derive_token("handover");
        self.store.find_handover(&hash_token(secret), &claim).await?.ok_or(ApiError::BadLink)
    }

    /// Signs the browser in to the account that `secret` hands over. If it is already signed in as
    /// `current`, that account takes the games instead, and there is no new session.
    pub async fn redeem_handover(
        &self,
        secret: &str,
        client: &ClientInfo,
        current: Option<&Identity>,
    ) -> Result<Option<NewSession>, ApiError> {
        let name = self.get_handover_name(secret, client).await?;
        let account = self.find_account(&name).await?.ok_or(ApiError::BadLink)?;
        if current.is_some_and(|identity| identity.account == account.id) {
            return Ok(None);
        }
        let claim = client.derive_token("handover");
        if !self.store.claim_handover(&hash_token(secret), &claim).await? {
            return Err(ApiError::BadLink);
        }
        match current {
            Some(identity) => self.merge_account(account.id, identity.account).await.map(|()| None),
            None => self.create_session(account, None).await.map(Some),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_anonymous_name_is_found_by_its_text_and_cannot_be_registered(
            typed in "[._-]{0,12}[a-z][a-z0-9 ._-]{0,18}[a-z]",
            digit_count in proptest::sample::select(&SUFFIX_DIGIT_COUNTS[..]),
        ) {
            let Ok(name) = Username::parse_lenient(&typed) else { return Ok(()) };
            let name = append_random_suffix(&name, digit_count).unwrap().into_anonymous();
            prop_assert_eq!(name.as_str().parse::<Username>(), Err(ApiError::NameLetters));
            prop_assert_eq!(Username::parse_existing(name.as_str()), Ok(name));
        }
    }
}
