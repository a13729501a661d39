//! The `sign_outs` table, through which a revoked session reaches sockets in other processes.
//! Unlike a Redis message, a row cannot be lost.

use sqlx::AnyConnection;

use super::{Result, Store, WithTimeout};
use crate::{ids::AccountId, table::Time};

/// Longer than any transaction stays open, so that a poll cannot miss a late commit.
const POLL_OVERLAP_MS: Time = 15_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AccountStatus {
    Active,
    Banned,
    Deleted,
}

/// Call this in every transaction that deletes one of `account`'s sessions.
pub(super) async fn record_revocation(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO sign_outs (account_id, at) VALUES ($1, (SELECT now FROM service_clock))
         ON CONFLICT (account_id) DO UPDATE SET at = excluded.at",
    );
    Ok(query.bind(account.0).execute(db).await.map(drop)?)
}

impl Store {
    /// Returns the accounts with a session revoked at or after `since`, and the next `since`.
    pub async fn list_revocations(
        &self,
        since: Time,
    ) -> Result<(Vec<(AccountId, AccountStatus)>, Time)> {
        let now = sqlx::query_scalar::<_, i64>("SELECT now FROM service_clock");
        let now = now.fetch_one(&self.readers).with_query_timeout().await? as Time;
        let query = sqlx::query_as::<_, (i64, Option<i64>, Option<i64>)>(
            "SELECT account_id, id, banned_at FROM sign_outs LEFT JOIN accounts ON id = account_id
             WHERE at >= $1",
        );
        let rows = query.bind(since as i64).fetch_all(&self.readers).with_query_timeout().await?;
        let revocations = rows.into_iter().map(|(account, existing_id, banned_at)| {
            let status = match (existing_id, banned_at) {
                (None, _) => AccountStatus::Deleted,
                (_, Some(_)) => AccountStatus::Banned,
                (_, None) => AccountStatus::Active,
            };
            (AccountId(account), status)
        });
        Ok((revocations.collect(), now.saturating_sub(POLL_OVERLAP_MS)))
    }
}
