//! Moving an anonymous account's rows to the account that its owner has signed in to.

use super::{Result, Store, account_lifecycle::delete_account_rows};
use crate::ids::AccountId;

/// `$1` is the anonymous account and `$2` the target. Every table in which an anonymous account can
/// have rows needs a statement here, or else those rows are deleted with the account. Rows that
/// relate the two accounts to each other are not moved.
const STATEMENTS: &[&str] = &[
    "UPDATE played SET opponent_id = $2 WHERE (account_id, game_id) IN (
       SELECT opponent_id, game_id FROM played WHERE account_id = $1 AND opponent_id <> $2)",
    "UPDATE played SET account_id = $2
     WHERE account_id = $1 AND (opponent_id IS NULL OR opponent_id <> $2)",
    "INSERT INTO scores (account_id, rival_id, played_at, wins, draws, losses)
     SELECT $2, rival_id, played_at, wins, draws, losses FROM scores
     WHERE account_id = $1 AND rival_id <> $2
     UNION ALL SELECT rival_id, $2, played_at, losses, draws, wins FROM scores
     WHERE account_id = $1 AND rival_id <> $2
     ON CONFLICT (account_id, rival_id) DO UPDATE SET wins = scores.wins + excluded.wins,
       draws = scores.draws + excluded.draws, losses = scores.losses + excluded.losses,
       played_at = CASE WHEN excluded.played_at > scores.played_at
         THEN excluded.played_at ELSE scores.played_at END",
    "INSERT INTO blocks (account_id, blocked_id)
     SELECT $2, blocked_id FROM blocks WHERE account_id = $1 AND blocked_id <> $2
     UNION ALL SELECT account_id, $2 FROM blocks WHERE blocked_id = $1 AND account_id <> $2
     ON CONFLICT DO NOTHING",
    "UPDATE challenges SET recipient_id = $2 WHERE recipient_id = $1 AND challenger_id <> $2",
    "UPDATE challenges SET challenger_id = $2 WHERE challenger_id = $1 AND recipient_id <> $2",
];

impl Store {
    /// Moves the rows of `anonymous` to `target`, and deletes `anonymous`. It does nothing unless
    /// that account is still anonymous, so concurrent duplicates count each result once.
    pub async fn merge_accounts(&self, anonymous: AccountId, target: AccountId) -> Result<()> {
        self.write(move |db| {
            Box::pin(async move {
                let claim = sqlx::query("DELETE FROM anonymous_accounts WHERE account_id = $1");
                if claim.bind(anonymous.0).execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(());
                }
                for &statement in STATEMENTS {
                    let query = sqlx::query(statement).bind(anonymous.0).bind(target.0);
                    query.execute(&mut *db).await?;
                }
                delete_account_rows(db, anonymous).await
            })
        })
        .await
    }

    /// Keeps a browser's notifications when the session with `new_token_hash` replaces its old one.
    pub async fn move_push_subscription(
        &self,
        old_token_hash: &str,
        new_token_hash: &str,
        account: AccountId,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE push_subscriptions SET token_hash = $1, account_id = $2 WHERE token_hash = $3",
        );
        let query = query.bind(new_token_hash).bind(account.0).bind(old_token_hash);
        self.execute_write(query).await.map(drop)
    }
}
