//! Notices: the outbox messages that become push notifications.
//!
//! A notice is one row for each subscription of its account, so each device has its own retries.
//! The row's id is `push:SUBSCRIPTION:TABLE`, so a newer notice for a table replaces the older one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{Result, Store, bulk::BulkStatement, outbox::OutboxMessage};
use crate::{
    ids::{AccountId, TableId, unix_ms},
    table::Occupant,
};

/// How long a page that shows the table has to cancel a notice.
const DELIVERY_DELAY_MS: i64 = 3_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    /// The recipient.
    pub account: AccountId,
    /// For a challenge, the table that accepting it would open.
    pub table: TableId,
    pub opponent: Option<Occupant>,
    pub kind: NoticeKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoticeKind {
    YourMove,
    SatDown,
    TimeRunningOut { left_ms: u64 },
    Won,
    Lost,
    Drawn,
    CalledOff,
    Challenged,
    ChallengeAccepted,
    Paired { tournament: String },
}

impl OutboxMessage for Notice {
    const TOPIC: &'static str = "push";
    /// Longer than a request to a push service can take.
    const LEASE_MS: i64 = 15_000;
}

/// Queues `notices` for the subscriptions of their accounts. Of several with the same account and
/// table, only the last is kept.
pub(super) async fn insert_notices(db: &mut AnyConnection, notices: &[Notice]) -> Result<()> {
    const UPSERT: BulkStatement = BulkStatement {
        columns: "recipient BIGINT, subject TEXT, message TEXT, created_at BIGINT, due_at BIGINT",
        sql: "INSERT INTO outbox (id, topic, message, created_at, due_at)
              SELECT 'push:' || id || ':' || subject, 'push', message, created_at, due_at
              FROM {input} CROSS JOIN push_subscriptions WHERE account_id = recipient
              ON CONFLICT (id) DO UPDATE SET message = excluded.message, attempt_count = 0,
                created_at = excluded.created_at, due_at = excluded.due_at",
    };
    let latest: HashMap<_, _> = notices.iter().map(|it| ((it.account, it.table), it)).collect();
    let now = unix_ms();
    let rows =
        latest.into_values().map(|it| (it.account, it.table, it, now, now + DELIVERY_DELAY_MS));
    Ok(UPSERT.execute(db, &rows.collect::<Vec<_>>()).await?)
}

impl Store {
    /// [`insert_notices`] in a transaction of its own.
    pub async fn queue_notices(&self, notices: Vec<Notice>) -> Result<()> {
        self.write(|db| Box::pin(async move { insert_notices(db, &notices).await })).await
    }
}
