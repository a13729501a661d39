//! The `blocks` table. A block keeps two accounts apart, whichever of them made it.

use crowncap_protocol::ApiError;
use sqlx::{Any, Executor};

use super::{Result, Store, WithTimeout, accounts::lock_account_pair};
use crate::ids::{AccountId, TableId, unix_ms};

const MAX_BLOCK_COUNT: i64 = 500;

/// Whether either of `accounts` has blocked the other.
pub(super) async fn is_pair_blocked(
    db: impl Executor<'_, Database = Any>,
    accounts: [AccountId; 2],
) -> Result<bool> {
    let query = sqlx::query(
        "SELECT account_id FROM blocks
         WHERE account_id = $1 AND blocked_id = $2 OR account_id = $2 AND blocked_id = $1",
    );
    Ok(query.bind(accounts[0].0).bind(accounts[1].0).fetch_optional(db).await?.is_some())
}

impl Store {
    pub async fn is_pair_blocked(&self, accounts: [AccountId; 2]) -> Result<bool> {
        is_pair_blocked(&self.readers, accounts).with_query_timeout().await
    }

    /// Whether a block keeps `account` from taking the free seat at `table`.
    pub async fn is_blocked_at_table(&self, table: TableId, account: AccountId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT host_id FROM tables WHERE id = $1 AND guest_id IS NULL");
        match query.bind(table.0).fetch_optional(&self.readers).with_query_timeout().await? {
            Some(host) => self.is_pair_blocked([AccountId(host), account]).await,
            None => Ok(false),
        }
    }

    /// The names of the accounts that `account` has blocked, in alphabetical order.
    pub async fn list_blocked_names(&self, account: AccountId) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT name FROM blocks JOIN accounts ON id = blocked_id WHERE account_id = $1
             ORDER BY LOWER(name)",
        );
        query.bind(account.0).fetch_all(&self.readers).with_query_timeout().await
    }

    /// Also ends the pending challenges between the two accounts.
    pub async fn insert_block(
        &self,
        account: AccountId,
        blocked: AccountId,
    ) -> Result<std::result::Result<(), ApiError>> {
        let count = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM blocks WHERE account_id = $1 AND blocked_id <> $2",
        );
        let insert = sqlx::query(
            "INSERT INTO blocks (account_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        let end_challenges = sqlx::query(
            "UPDATE challenges SET expires_at = $3 WHERE status = 'pending' AND
             (challenger_id = $1 AND recipient_id = $2 OR challenger_id = $2 AND recipient_id = $1)",
        );
        self.write(move |db| {
            Box::pin(async move {
                if !lock_account_pair(db, [account, blocked]).await? {
                    return Ok(Err(ApiError::NoPlayer));
                }
                if count.bind(account.0).bind(blocked.0).fetch_one(&mut *db).await?
                    >= MAX_BLOCK_COUNT
                {
                    return Ok(Err(ApiError::TooManyBlocks));
                }
                insert.bind(account.0).bind(blocked.0).execute(&mut *db).await?;
                end_challenges.bind(account.0).bind(blocked.0).bind(unix_ms()).execute(db).await?;
                Ok(Ok(()))
            })
        })
        .await
    }

    pub async fn delete_block(&self, account: AccountId, blocked: AccountId) -> Result<()> {
        let query = sqlx::query("DELETE FROM blocks WHERE account_id = $1 AND blocked_id = $2");
        self.execute_write(query.bind(account.0).bind(blocked.0)).await.map(drop)
    }
}
