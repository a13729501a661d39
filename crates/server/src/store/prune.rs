//! Deleting rows that are no longer needed, in small batches so that no move waits long.

use std::time::Duration;

use super::{DAY_MS, Result, SESSION_DAYS, Store};
use crate::ids::unix_ms;

const CLOSED_TABLE_DAYS: i64 = 7;
const BATCH_INTERVAL: Duration = Duration::from_millis(20);

impl Store {
    /// Deletes expired sessions and challenges, idle anonymous accounts, and tables that closed over a week ago.
    /// Their games stay.
    pub async fn prune(&self) -> Result<()> {
        const SESSIONS: &str = "DELETE FROM sessions WHERE token_hash IN
            (SELECT token_hash FROM sessions WHERE created_at < $1 LIMIT 256)";
        const SIGN_OUTS: &str = "DELETE FROM sign_outs WHERE account_id IN
            (SELECT account_id FROM sign_outs WHERE at < $1 LIMIT 256)";
        const CHALLENGES: &str = "DELETE FROM challenges WHERE id IN
            (SELECT id FROM challenges WHERE expires_at < $1 LIMIT 256)";

        let (now, service_now) = (unix_ms(), self.read_clock_checkpoint().await?.now as i64);
        for (sql, before) in [
            (SESSIONS, now - SESSION_DAYS * DAY_MS),
            (SIGN_OUTS, service_now - DAY_MS),
            (CHALLENGES, now - DAY_MS),
        ] {
            while self.execute_write(sqlx::query(sql).bind(before)).await? > 0 {
                tokio::time::sleep(BATCH_INTERVAL).await;
            }
        }
        while self.delete_closed_tables(now - CLOSED_TABLE_DAYS * DAY_MS).await? > 0 {
            tokio::time::sleep(BATCH_INTERVAL).await;
        }
        while self.delete_idle_anonymous_accounts().await? > 0 {
            tokio::time::sleep(BATCH_INTERVAL).await;
        }
        Ok(())
    }

    /// Deletes a few tables that closed `before` that Unix time, and returns their number.
    async fn delete_closed_tables(&self, before: i64) -> Result<usize> {
        let query = sqlx::query_scalar::<_, i64>(
            "DELETE FROM tables WHERE id IN
             (SELECT id FROM tables WHERE phase = 'closed' AND changed_at < $1 LIMIT 16)
             RETURNING id",
        );
        self.write(move |db| {
            Box::pin(async move {
                let ids = query.bind(before).fetch_all(&mut *db).await?;
                for id in &ids {
                    let log = sqlx::query("DELETE FROM table_log WHERE table_id = $1");
                    log.bind(id).execute(&mut *db).await?;
                }
                Ok(ids.len())
            })
        })
        .await
    }
}
