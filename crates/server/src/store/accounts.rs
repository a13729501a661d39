//! The `accounts` table.

use crowncap_protocol::is_anonymous_name;
use sqlx::AnyConnection;

use super::{Result, Store, WithTimeout, revocations::record_revocation};
use crate::{
    Username,
    ids::{AccountId, unix_ms},
};

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
    /// Changes with the password, so it also serves as the password's version.
    pub device_key: String,
    pub recovery: RecoveryState,
    pub is_banned: bool,
}

impl Account {
    pub fn is_anonymous(&self) -> bool {
        is_anonymous_name(&self.name)
    }

    /// Ignores case and accents, but is false for a look-alike.
    pub fn has_name(&self, name: &Username) -> bool {
        name.matches_name(&self.name)
    }
}

#[derive(Clone)]
pub struct RecoveryState {
    pub hash: String,
    /// Whether the player may not have seen the code.
    pub is_unconfirmed: bool,
    /// A replaced code that stays valid while `is_unconfirmed`.
    pub previous_hash: Option<String>,
}

impl RecoveryState {
    pub const fn new(hash: String, is_unconfirmed: bool) -> Self {
        Self { hash, is_unconfirmed, previous_hash: None }
    }
}

pub struct SecretsUpdate {
    /// A new password hash and device key. They revoke every session but the caller's.
    pub password: Option<(String, String)>,
    pub recovery: RecoveryState,
    pub caller_token_hash: Option<String>,
    /// The new recovery code, for the caller's session to read again.
    pub encrypted_recovery_code: Option<String>,
}

/// Serialises transactions on `account`. SQLite does so anyway, but on PostgreSQL two concurrent
/// transactions could each miss the rows that the other inserts.
pub(super) async fn lock_account(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let query = sqlx::query("UPDATE accounts SET created_at = created_at WHERE id = $1");
    Ok(query.bind(account.0).execute(db).await.map(drop)?)
}

/// Locks two different accounts, always in the same order. Returns false if either does not exist.
pub(super) async fn lock_account_pair(
    db: &mut AnyConnection,
    mut accounts: [AccountId; 2],
) -> Result<bool> {
    accounts.sort_by_key(|account| account.0);
    for account in accounts {
        lock_account(db, account).await?;
    }
    let query = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM accounts WHERE id IN ($1, $2)");
    Ok(query.bind(accounts[0].0).bind(accounts[1].0).fetch_one(db).await? == 2)
}

pub(super) async fn revoke_sessions(
    db: &mut AnyConnection,
    account: AccountId,
    kept_token_hash: &str,
) -> Result<()> {
    let query = sqlx::query("DELETE FROM sessions WHERE account_id = $1 AND token_hash <> $2");
    query.bind(account.0).bind(kept_token_hash).execute(&mut *db).await?;
    record_revocation(db, account).await
}

impl Store {
    /// Returns false if an account exists whose name looks like `name`.
    pub async fn insert_account(&self, account: &Account, name: &Username) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash,
               recovery_unconfirmed, device_key, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (likeness) DO NOTHING",
        )
        .bind(account.id.0)
        .bind(&account.name)
        .bind(name.compute_likeness())
        .bind(&account.password_hash)
        .bind(&account.recovery.hash)
        .bind(i64::from(account.recovery.is_unconfirmed))
        .bind(&account.device_key)
        .bind(unix_ms());
        Ok(self.execute_write(query).await? == 1)
    }

    /// Returns the account whose name is `name` or looks like it.
    pub async fn find_similar_account(&self, name: &Username) -> Result<Option<Account>> {
        let query = sqlx::query_as::<_, (_, _, _, _, _, i64, _, Option<i64>)>(
            "SELECT id, name, password_hash, device_key, recovery_hash, recovery_unconfirmed,
               previous_recovery_hash, banned_at
             FROM accounts WHERE likeness = $1",
        );
        let row = query
            .bind(name.compute_likeness())
            .fetch_optional(&self.readers)
            .with_query_timeout()
            .await?;
        Ok(row.map(
            |(id, name, password_hash, device_key, hash, unconfirmed, previous_hash, banned_at)| {
                Account {
                    id: AccountId(id),
                    name,
                    password_hash,
                    device_key,
                    recovery: RecoveryState {
                        hash,
                        is_unconfirmed: unconfirmed != 0,
                        previous_hash,
                    },
                    is_banned: banned_at.is_some(),
                }
            },
        ))
    }

    pub async fn get_account_name(&self, account: AccountId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT name FROM accounts WHERE id = $1");
        query.bind(account.0).fetch_optional(&self.readers).with_query_timeout().await
    }

    /// A compare-and-swap. Returns the updated account, or `None` if its secrets are not `old`'s.
    pub async fn update_secrets(
        &self,
        old: &Account,
        update: SecretsUpdate,
    ) -> Result<Option<Account>> {
        let SecretsUpdate { password, recovery, caller_token_hash, encrypted_recovery_code } =
            update;
        let (is_new_password, is_new_code) =
            (password.is_some(), recovery.hash != old.recovery.hash);
        let mut new = Account { recovery, ..old.clone() };
        if let Some(password) = password {
            (new.password_hash, new.device_key) = password;
        }
        let swap = sqlx::query(
            "UPDATE accounts SET password_hash = COALESCE($1, password_hash), device_key = $2,
               recovery_hash = $3, recovery_unconfirmed = $4, previous_recovery_hash = $5
             WHERE id = $6 AND device_key = $7 AND recovery_hash = $8",
        )
        .bind(is_new_password.then(|| new.password_hash.clone()))
        .bind(&new.device_key)
        .bind(&new.recovery.hash)
        .bind(i64::from(new.recovery.is_unconfirmed))
        .bind(new.recovery.previous_hash.clone())
        .bind(old.id.0)
        .bind(&old.device_key)
        .bind(&old.recovery.hash);
        let caller_token_hash = caller_token_hash.unwrap_or_default();
        self.write(move |db| {
            Box::pin(async move {
                if swap.execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(None);
                }
                if is_new_password {
                    revoke_sessions(db, new.id, &caller_token_hash).await?;
                }
                if is_new_code {
                    let query = sqlx::query(
                        "UPDATE sessions SET encrypted_recovery_code = CASE WHEN token_hash = $1 THEN $2 END
                         WHERE account_id = $3",
                    );
                    let query = query.bind(caller_token_hash).bind(encrypted_recovery_code);
                    query.bind(new.id.0).execute(db).await?;
                }
                Ok(Some(new))
            })
        })
        .await
    }

    /// Stores another hash of the same password, unless the password has changed since.
    pub async fn upgrade_password_hash(
        &self,
        account: &Account,
        password_hash: String,
    ) -> Result<()> {
        let query =
            sqlx::query("UPDATE accounts SET password_hash = $1 WHERE id = $2 AND device_key = $3");
        let query = query.bind(password_hash).bind(account.id.0).bind(&account.device_key);
        self.execute_write(query).await.map(drop)
    }
}
