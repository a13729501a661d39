//! Invitation tokens: a table's id followed by an HMAC of it, so that no token is stored.

use crowncap_protocol::InvitationToken;
use data_encoding::BASE32_NOPAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{Result, Store, WithTimeout};
use crate::ids::{TableId, random_bytes};

const TAG_BYTES: usize = 12;

pub struct InvitationKey(Hmac<Sha256>);

impl InvitationKey {
    fn new(secret: &str) -> Self {
        Self(Hmac::new_from_slice(secret.as_bytes()).expect("HMAC accepts a key of any length"))
    }

    pub fn create_token(&self, table: TableId) -> InvitationToken {
        let id = table.0.to_be_bytes();
        let tag = self.0.clone().chain_update(id).finalize().into_bytes();
        let text = BASE32_NOPAD.encode(&[&id, &tag[..TAG_BYTES]].concat());
        text.parse().expect("20 bytes are 32 characters of base 32")
    }

    /// Returns the table of `token`, or `None` if this key did not create it.
    pub fn verify_token(&self, token: InvitationToken) -> Option<TableId> {
        let bytes = BASE32_NOPAD.decode(token.as_str().to_ascii_uppercase().as_bytes()).ok()?;
        let (id, tag) = bytes.split_first_chunk()?;
        self.0.clone().chain_update(id).verify_truncated_left(tag).ok()?;
        Some(TableId(i64::from_be_bytes(*id)))
    }
}

impl Store {
    /// The installation's key. The first call reads it, or creates it if there is none.
    pub async fn get_invitation_key(&self) -> Result<&InvitationKey> {
        self.invitation_key.get_or_try_init(|| self.load_invitation_key()).await
    }

    async fn load_invitation_key(&self) -> Result<InvitationKey> {
        let insert = sqlx::query(
            "INSERT INTO invitation_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING",
        );
        self.execute_write(insert.bind(hex::encode(random_bytes::<32>()))).await?;
        let select = sqlx::query_scalar::<_, String>("SELECT secret FROM invitation_key");
        Ok(InvitationKey::new(&select.fetch_one(&self.readers).with_query_timeout().await?))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_token_verifies_only_unchanged_and_with_its_own_key(
            id: i64,
            index in 0..32_usize,
            symbol in "[a-z0-9]",
        ) {
            let key = InvitationKey::new("first");
            let token = key.create_token(TableId(id));
            prop_assert_eq!(key.verify_token(token), Some(TableId(id)));
            prop_assert_eq!(InvitationKey::new("second").verify_token(token), None);
            let mut altered = token.to_string();
            altered.replace_range(index..=index, &symbol);
            let expected = (altered == token.as_str()).then_some(TableId(id));
            prop_assert_eq!(key.verify_token(altered.parse().unwrap()), expected);
        }
    }
}
