//! The consumer's side of [notices](super::notices): claiming, settling and cancelling them.

use std::time::Duration;

use crowncap_protocol::Code;
use sqlx::{AssertSqlSafe, FromRow, Row, any::AnyRow};

use super::{
    Notice, OutboxId, Result, Store, WithTimeout,
    bulk::{BulkStatement, select_input, to_json},
    parse_name,
    subscriptions::{Subscription, to_subscription},
};
use crate::ids::{AccountId, unix_ms};

pub struct ClaimedNotice {
    pub id: OutboxId,
    pub notice: Notice,
    /// `None` if the subscription has ended.
    pub context: Option<NoticeContext>,
}

/// The present state of what a notice refers to.
pub struct NoticeContext {
    pub subscription: Subscription,
    pub opponent_name: Option<String>,
    pub open_table_code: Option<Code>,
    pub is_recipient_to_move: bool,
    pub is_challenge_pending: bool,
    /// The recipient's latest finished game at the table.
    pub last_game_id: Option<String>,
    /// The number of games in which it is the recipient's turn.
    pub turn_count: i64,
}

#[derive(Clone, Copy, Debug)]
pub enum NoticeDisposition {
    Delete,
    /// Deletes the notice too.
    DeleteSubscription,
    Retry(Duration),
}

fn parse_subscription_id(id: &OutboxId) -> Option<i64> {
    id.id.split(':').nth(1)?.parse().ok()
}

fn to_context(row: &AnyRow) -> Result<NoticeContext> {
    let is_present = |column| row.try_get::<Option<i64>, _>(column).map(|it| it.is_some());
    Ok(NoticeContext {
        subscription: to_subscription(FromRow::from_row(row)?)?,
        opponent_name: row.try_get("opponent_name")?,
        open_table_code: row.try_get::<Option<_>, _>("code")?.map(parse_name).transpose()?,
        is_recipient_to_move: is_present("turn_table")?,
        is_challenge_pending: is_present("pending_challenge")?,
        last_game_id: row.try_get("last_game_id")?,
        turn_count: row.try_get("turn_count")?,
    })
}

impl Store {
    /// Leases at most `limit` due notices.
    pub async fn claim_notices(&self, limit: usize) -> Result<Vec<ClaimedNotice>> {
        const SELECT_CONTEXTS: BulkStatement = BulkStatement {
            columns: "row_index BIGINT, subscription_id BIGINT, recipient BIGINT, table_id BIGINT, \
                      opponent BIGINT, game_pattern TEXT, since BIGINT, now BIGINT",
            sql: "SELECT endpoint, p256dh, auth, origin, disabled_kinds, language, row_index,
                    (SELECT name FROM accounts WHERE id = input.opponent) AS opponent_name,
                    (SELECT code FROM tables WHERE id = input.table_id AND phase <> 'closed') AS code,
                    (SELECT id FROM tables WHERE id = input.table_id AND turn_account = recipient)
                      AS turn_table,
                    (SELECT id FROM challenges WHERE id = input.table_id AND status = 'pending'
                      AND expires_at > now) AS pending_challenge,
                    (SELECT game_id FROM played WHERE account_id = recipient AND ended_at >= since
                      AND game_id LIKE game_pattern ORDER BY ended_at DESC LIMIT 1) AS last_game_id,
                    (SELECT COUNT(*) FROM tables WHERE turn_account = recipient) AS turn_count
                  FROM {input} CROSS JOIN push_subscriptions
                  WHERE push_subscriptions.id = subscription_id AND account_id = recipient",
        };
        /// A result is stored in the same transaction as its notice, and so at most this long before.
        const RESULT_WINDOW_MS: i64 = 60_000;

        let claimed = self.claim_outbox_batch::<Notice>(limit).await?.into_iter();
        let mut notices: Vec<_> =
            claimed.map(|(id, notice)| ClaimedNotice { id, notice, context: None }).collect();
        if notices.is_empty() {
            return Ok(notices);
        }
        let inputs = notices.iter().enumerate().map(|(index, ClaimedNotice { id, notice, .. })| {
            let Notice { account, table, opponent, .. } = notice;
            let (subscription, since) =
                (parse_subscription_id(id), id.created_at - RESULT_WINDOW_MS);
            let opponent = opponent.and_then(|it| it.get_account());
            let game_pattern = format!("{:x}-%", table.0);
            (index, subscription, *account, *table, opponent, game_pattern, since, unix_ms())
        });
        let inputs: Vec<_> = inputs.collect();
        let select_contexts = async {
            let mut db = self.readers.acquire().await?;
            SELECT_CONTEXTS.bind_rows(&db, &inputs).fetch_all(&mut *db).await
        };
        for row in select_contexts.with_query_timeout().await? {
            notices[row.try_get::<i64, _>("row_index")? as usize].context = Some(to_context(&row)?);
        }
        Ok(notices)
    }

    /// Applies each disposition to its notice, unless a newer notice has replaced that since the
    /// claim, or a batch is replacing it now.
    pub async fn settle_notices(&self, notices: Vec<(OutboxId, NoticeDisposition)>) -> Result<()> {
        const DELETE_SUBSCRIPTIONS: BulkStatement = BulkStatement {
            columns: "id BIGINT",
            sql: "DELETE FROM push_subscriptions WHERE id IN (SELECT id FROM {input})",
        };
        if notices.is_empty() {
            return Ok(());
        }
        let (mut rows, mut ended_subscriptions) = (Vec::new(), Vec::new());
        for (id, disposition) in notices {
            let mut retry_at = None;
            match disposition {
                NoticeDisposition::Delete => {}
                NoticeDisposition::DeleteSubscription => {
                    ended_subscriptions.push([parse_subscription_id(&id)]);
                }
                NoticeDisposition::Retry(delay) => {
                    retry_at = Some(unix_ms() + delay.as_millis() as i64);
                }
            }
            rows.push((id.id, id.created_at, retry_at));
        }
        let locking = self.get_skip_locked_clause();
        self.write(move |db| {
            Box::pin(async move {
                let input = select_input(db, "claimed_id TEXT, version BIGINT, retry_at BIGINT");
                let select_ids = |retry_test: &str| {
                    format!(
                        "SELECT id FROM outbox WHERE (id, created_at) IN
                         (SELECT claimed_id, version FROM {input} WHERE retry_at {retry_test}) {locking}"
                    )
                };
                let statements = [
                    format!("DELETE FROM outbox WHERE id IN ({})", select_ids("IS NULL")),
                    format!(
                        "UPDATE outbox SET due_at = retry_at FROM {input}
                         WHERE id = claimed_id AND id IN ({})",
                        select_ids("IS NOT NULL")
                    ),
                ];
                for statement in statements {
                    sqlx::query(AssertSqlSafe(statement)).bind(to_json(&rows)).execute(&mut *db).await?;
                }
                Ok(DELETE_SUBSCRIPTIONS.execute(db, &ended_subscriptions).await?)
            })
        })
        .await
    }

    /// Deletes `account`'s undelivered notices for the table with `code`, on all of its devices.
    pub async fn cancel_notices(&self, account: AccountId, code: Code) -> Result<()> {
        let query = sqlx::query_as(
            "SELECT id, created_at, attempt_count FROM outbox WHERE id IN (
               SELECT 'push:' || push_subscriptions.id || ':' || tables.id
               FROM push_subscriptions CROSS JOIN tables WHERE account_id = $1 AND code = $2)",
        );
        let rows = query.bind(account.0).bind(code.as_str()).fetch_all(&self.readers);
        let notices =
            rows.with_query_timeout().await?.into_iter().map(|(id, created_at, attempt_count)| {
                (OutboxId { id, created_at, attempt_count }, NoticeDisposition::Delete)
            });
        self.settle_notices(notices.collect()).await
    }
}
