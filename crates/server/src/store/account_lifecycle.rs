//! Banning and deleting an account, with what that changes in other tables.

use sqlx::AnyConnection;

use super::{Result, Store, accounts::revoke_sessions, revocations::record_revocation};
use crate::ids::{AccountId, unix_ms};

/// Deletes `account` and every row that belongs to it.
pub(super) async fn delete_account_rows(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    super::results::delete_results(db, account).await?;
    super::ratings::apply_pending_games(db, account).await?;
    super::group_members::leave_all_groups(db, account).await?;
    super::tournaments::recheck_entries(db, account).await?;
    let query = sqlx::query("DELETE FROM accounts WHERE id = $1");
    query.bind(account.0).execute(&mut *db).await?;
    record_revocation(db, account).await
}

impl Store {
    pub async fn set_banned(&self, account: AccountId, is_banned: bool) -> Result<()> {
        self.write(move |db| {
            Box::pin(async move {
                let query = sqlx::query("UPDATE accounts SET banned_at = $1 WHERE id = $2");
                query.bind(is_banned.then(unix_ms)).bind(account.0).execute(&mut *db).await?;
                if is_banned {
                    revoke_sessions(db, account, "").await?;
                    super::tournaments::recheck_entries(db, account).await?;
                }
                super::group_members::update_group_owners(db, account).await
            })
        })
        .await
    }

    /// Opponents keep their games, against a player with no name.
    pub async fn delete_account(&self, account: AccountId) -> Result<()> {
        self.write(move |db| Box::pin(delete_account_rows(db, account))).await?;
        self.erase_deleted_rows().await;
        Ok(())
    }
}
