//! The `anonymous_accounts` table: accounts that an invitation created, and that have no password.

use crowncap_protocol::Code;

use super::{
    Account, DAY_MS, Identity, Result, Store, WithTimeout, account_lifecycle::delete_account_rows,
    accounts::revoke_sessions,
};
use crate::{
    Username,
    ids::{AccountId, TableId, unix_ms},
};

/// An anonymous account with no open table is deleted after this long without a visit.
const MAX_IDLE_DAYS: i64 = 90;
const HANDOVER_LIFETIME_MS: i64 = 15 * 60_000;

impl Store {
    /// Inserts the account and the session of `identity`, who is invited to `table`. Returns false
    /// if an account's name looks like `name`, or if that session exists.
    pub async fn insert_anonymous_account(
        &self,
        identity: &Identity,
        name: &Username,
        table: TableId,
    ) -> Result<bool> {
        let (id, now) = (identity.account.0, unix_ms());
        let insert_account = sqlx::query(
            "INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash, device_key,
               created_at)
             VALUES ($1, $2, $3, '', '', '', $4) ON CONFLICT DO NOTHING",
        );
        let insert_account =
            insert_account.bind(id).bind(name.as_str()).bind(name.compute_likeness()).bind(now);
        let insert_session = sqlx::query(
            "INSERT INTO sessions (token_hash, account_id, created_at) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING",
        );
        let insert_session = insert_session.bind(&identity.token_hash).bind(id).bind(now);
        let insert_marker = sqlx::query(
            "INSERT INTO anonymous_accounts (account_id, active_at, invited_table_id)
             VALUES ($1, $2, $3)",
        );
        let insert_marker = insert_marker.bind(id).bind(now).bind(table.0);
        self.write(move |db| {
            Box::pin(async move {
                if insert_account.execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(false);
                }
                let is_new = insert_session.execute(&mut *db).await?.rows_affected() == 1;
                let undo = sqlx::query("DELETE FROM accounts WHERE id = $1").bind(id);
                (if is_new { insert_marker } else { undo }).execute(db).await?;
                Ok(is_new)
            })
        })
        .await
    }

    /// Gives the anonymous account of `caller` the name and secrets of `account`, and revokes its
    /// other sessions. Returns false if `name` is taken, or if it is no longer anonymous.
    pub async fn register_anonymous_account(
        &self,
        caller: &Identity,
        account: &Account,
        name: &Username,
    ) -> Result<bool> {
        let (id, kept_token_hash) = (caller.account, caller.token_hash.clone());
        let update = sqlx::query(
            "UPDATE accounts SET name = $2, likeness = $3, password_hash = $4, recovery_hash = $5,
               recovery_unconfirmed = $6, device_key = $7
             WHERE id = $1 AND password_hash = ''
               AND NOT EXISTS (SELECT 1 FROM accounts WHERE likeness = $3)",
        )
        .bind(id.0)
        .bind(&account.name)
        .bind(name.compute_likeness())
        .bind(&account.password_hash)
        .bind(&account.recovery.hash)
        .bind(i64::from(account.recovery.is_unconfirmed))
        .bind(&account.device_key);
        self.write(move |db| {
            Box::pin(async move {
                if update.execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(false);
                }
                let delete = sqlx::query("DELETE FROM anonymous_accounts WHERE account_id = $1");
                delete.bind(id.0).execute(&mut *db).await?;
                revoke_sessions(db, id, &kept_token_hash).await.map(|()| true)
            })
        })
        .await
    }

    /// Postpones the pruning of `account`. It changes the row at most once a day.
    pub async fn record_anonymous_activity(&self, account: AccountId) -> Result<()> {
        let select = sqlx::query_scalar::<_, i64>(
            "SELECT active_at FROM anonymous_accounts WHERE account_id = $1",
        );
        let select = select.bind(account.0).fetch_optional(&self.readers);
        if select.with_query_timeout().await?.is_some_and(|at| at < unix_ms() - DAY_MS) {
            let update =
                sqlx::query("UPDATE anonymous_accounts SET active_at = $1 WHERE account_id = $2");
            self.execute_write(update.bind(unix_ms()).bind(account.0)).await?;
        }
        Ok(())
    }

    pub async fn set_invited_table(&self, account: AccountId, table: TableId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE anonymous_accounts SET invited_table_id = $1, active_at = $2
             WHERE account_id = $3",
        );
        self.execute_write(query.bind(table.0).bind(unix_ms()).bind(account.0)).await.map(drop)
    }

    /// Whether the anonymous `account` is seated at the table with `code`, or was last invited to it.
    pub async fn is_invited(&self, account: AccountId, code: Code) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM tables, anonymous_accounts WHERE code = $1 AND account_id = $2
               AND (host_id = $2 OR guest_id = $2 OR id = invited_table_id)",
        );
        let row = query.bind(code.as_str()).bind(account.0).fetch_optional(&self.readers);
        Ok(row.with_query_timeout().await?.is_some())
    }

    /// Replaces the handover secret of `account`.
    pub async fn set_handover(&self, account: AccountId, secret_hash: String) -> Result<()> {
        let query = sqlx::query(
            "UPDATE anonymous_accounts
             SET handover_hash = $1, handover_expires_at = $2, handover_claim = NULL
             WHERE account_id = $3",
        );
        let query = query.bind(secret_hash).bind(unix_ms() + HANDOVER_LIFETIME_MS).bind(account.0);
        self.execute_write(query).await.map(drop)
    }

    /// The name of the account with that handover secret, unless the secret has expired or was
    /// used with another `claim`.
    pub async fn find_handover(&self, secret_hash: &str, claim: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT name FROM anonymous_accounts JOIN accounts ON id = account_id
             WHERE handover_hash = $1 AND handover_expires_at > $2 AND banned_at IS NULL
               AND (handover_claim IS NULL OR handover_claim = $3)",
        );
        let query = query.bind(secret_hash).bind(unix_ms()).bind(claim);
        query.fetch_optional(&self.readers).with_query_timeout().await
    }

    /// Binds a handover secret to `claim`. Returns false if it is bound to another.
    pub async fn claim_handover(&self, secret_hash: &str, claim: &str) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE anonymous_accounts SET handover_claim = $2
             WHERE handover_hash = $1 AND (handover_claim IS NULL OR handover_claim = $2)",
        );
        Ok(self.execute_write(query.bind(secret_hash).bind(claim)).await? == 1)
    }

    /// Deletes a few idle anonymous accounts that have no open table, and returns their number.
    pub(super) async fn delete_idle_anonymous_accounts(&self) -> Result<usize> {
        // The outer condition is checked again against a visit that commits meanwhile.
        let query = sqlx::query_scalar::<_, i64>(
            "DELETE FROM anonymous_accounts WHERE active_at < $1 AND account_id IN (
               SELECT account_id FROM anonymous_accounts WHERE active_at < $1
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE host_id = account_id AND phase <> 'closed')
                 AND NOT EXISTS (SELECT 1 FROM tables WHERE guest_id = account_id AND phase <> 'closed')
               LIMIT 8)
             RETURNING account_id",
        );
        let query = query.bind(unix_ms() - MAX_IDLE_DAYS * DAY_MS);
        self.write(move |db| {
            Box::pin(async move {
                let ids = query.fetch_all(&mut *db).await?;
                for &id in &ids {
                    delete_account_rows(db, AccountId(id)).await?;
                }
                Ok(ids.len())
            })
        })
        .await
    }
}
