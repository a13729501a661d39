//! The `sessions` table.

use super::{
    Account, DAY_MS, Result, Store, WithTimeout, accounts::lock_account,
    revocations::record_revocation,
};
use crate::ids::{AccountId, unix_ms};

/// A session's lifetime, which is the longest that browsers keep a cookie.
pub const SESSION_DAYS: i64 = 400;
/// A further sign-in revokes the oldest session.
const SESSIONS_PER_ACCOUNT: i64 = 20;

/// An authenticated session and its account.
#[derive(Clone)]
pub struct Identity {
    pub account: AccountId,
    pub name: String,
    pub token_hash: String,
}

impl Identity {
    pub fn is_anonymous(&self) -> bool {
        crowncap_protocol::is_anonymous_name(&self.name)
    }
}

impl Store {
    /// Returns false if `account` has since been banned, or has changed its password or the
    /// recovery code that `encrypted_recovery_code` holds.
    pub async fn insert_session(
        &self,
        account: &Account,
        token_hash: String,
        encrypted_recovery_code: Option<String>,
    ) -> Result<bool> {
        let id = account.id;
        let insert = sqlx::query(
            "INSERT INTO sessions (token_hash, account_id, created_at, encrypted_recovery_code)
             SELECT $1, id, $2, $3 FROM accounts
             WHERE id = $4 AND device_key = $5 AND banned_at IS NULL
               AND ($3 IS NULL OR recovery_hash = $6)",
        )
        .bind(token_hash)
        .bind(unix_ms())
        .bind(encrypted_recovery_code)
        .bind(id.0)
        .bind(&account.device_key)
        .bind(&account.recovery.hash);
        let delete_oldest = sqlx::query(
            "DELETE FROM sessions WHERE account_id = $1 AND token_hash NOT IN
             (SELECT token_hash FROM sessions WHERE account_id = $1
              ORDER BY created_at DESC LIMIT $2)",
        );
        let delete_oldest = delete_oldest.bind(id.0).bind(SESSIONS_PER_ACCOUNT);
        self.write(move |db| {
            Box::pin(async move {
                lock_account(db, id).await?;
                let is_inserted = insert.execute(&mut *db).await?.rows_affected() == 1;
                if delete_oldest.execute(&mut *db).await?.rows_affected() > 0 {
                    record_revocation(db, id).await?;
                }
                Ok(is_inserted)
            })
        })
        .await
    }

    pub async fn find_session(&self, token_hash: String) -> Result<Option<Identity>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM sessions JOIN accounts ON id = account_id
             WHERE token_hash = $1 AND sessions.created_at >= $2",
        );
        let query = query.bind(&token_hash).bind(unix_ms() - SESSION_DAYS * DAY_MS);
        let row = query.fetch_optional(&self.readers).with_query_timeout().await?;
        Ok(row.map(|(id, name)| Identity { account: AccountId(id), name, token_hash }))
    }

    pub async fn delete_session(&self, identity: &Identity) -> Result<()> {
        let query = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        let (query, account) = (query.bind(&identity.token_hash), identity.account);
        self.write(move |db| {
            Box::pin(async move {
                query.execute(&mut *db).await?;
                record_revocation(db, account).await
            })
        })
        .await
    }

    /// Returns the session's unconfirmed recovery code as a ciphertext, and that code's hash.
    pub async fn get_encrypted_recovery_code(
        &self,
        identity: &Identity,
    ) -> Result<Option<(String, String)>> {
        let query = sqlx::query_as(
            "SELECT encrypted_recovery_code, recovery_hash FROM sessions JOIN accounts ON id = account_id
             WHERE token_hash = $1 AND encrypted_recovery_code IS NOT NULL",
        );
        query.bind(&identity.token_hash).fetch_optional(&self.readers).with_query_timeout().await
    }

    /// A new code clears every other ciphertext, so a session that has one has the current code.
    pub async fn confirm_recovery_code(&self, identity: &Identity) -> Result<()> {
        let account = identity.account;
        let confirm = sqlx::query(
            "UPDATE accounts SET recovery_unconfirmed = 0, previous_recovery_hash = NULL
             WHERE id IN (SELECT account_id FROM sessions
                          WHERE token_hash = $1 AND encrypted_recovery_code IS NOT NULL)",
        );
        let confirm = confirm.bind(&identity.token_hash);
        let clear =
            sqlx::query("UPDATE sessions SET encrypted_recovery_code = NULL WHERE account_id = $1");
        self.write(move |db| {
            Box::pin(async move {
                lock_account(db, account).await?;
                if confirm.execute(&mut *db).await?.rows_affected() > 0 {
                    clear.bind(account.0).execute(db).await?;
                }
                Ok(())
            })
        })
        .await
    }
}
