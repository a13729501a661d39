//! The outbox: side effects that are committed with their cause, and run afterwards.
//!
//! Each consumer has a topic and a task of its own, so none delays another. A message is delivered
//! at least once. A consumer whose effect is in the database makes that exactly once with
//! [`take_outbox_message`].

use std::fmt::Display;

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{AnyConnection, FromRow};

use super::{
    MAX_CLAIM_COUNT, Result, Store,
    bulk::BulkStatement,
    queue::{DEFAULT_LEASE_MS, Queue},
};
use crate::ids::unix_ms;

/// The messages of one consumer. Their JSON is a stored format.
pub trait OutboxMessage: Serialize + DeserializeOwned + Sync {
    /// Lower-case letters, unique to the type.
    const TOPIC: &'static str;
    /// How long after a claim a message that is still in the outbox is delivered again.
    const LEASE_MS: i64 = DEFAULT_LEASE_MS;
}

/// A claimed row.
#[derive(Clone, Debug)]
pub struct OutboxId {
    pub(super) id: String,
    /// In Unix milliseconds.
    pub created_at: i64,
    /// From 1, for the first claim.
    pub attempt_count: i64,
}

/// Adds `messages` to the outbox, each under a key. A key that its topic already holds is skipped.
pub(super) async fn insert_outbox_messages<M: OutboxMessage>(
    db: &mut AnyConnection,
    messages: &[(impl Display + Sync, M)],
) -> Result<()> {
    const INSERT: BulkStatement = BulkStatement {
        columns: "id TEXT, topic TEXT, message TEXT, created_at BIGINT",
        sql: "INSERT INTO outbox (id, topic, message, created_at, due_at)
              SELECT id, topic, message, created_at, created_at FROM {input} WHERE true
              ON CONFLICT DO NOTHING",
    };
    let (now, mut rows) = (unix_ms(), Vec::with_capacity(messages.len()));
    for (key, message) in messages {
        rows.push((format!("{}:{key}", M::TOPIC), M::TOPIC, serde_json::to_string(message)?, now));
    }
    Ok(INSERT.execute(db, &rows).await?)
}

/// Deletes a message in the transaction that applies it. Returns false if another transaction has
/// already done so, and the message must then be skipped.
pub(super) async fn take_outbox_message(db: &mut AnyConnection, id: &OutboxId) -> Result<bool> {
    let query = sqlx::query("DELETE FROM outbox WHERE id = $1").bind(id.id.clone());
    Ok(query.execute(db).await?.rows_affected() == 1)
}

impl Store {
    /// Leases at most [`MAX_CLAIM_COUNT`] due messages of `M`'s topic, the oldest first.
    pub async fn claim_outbox_messages<M: OutboxMessage>(&self) -> Result<Vec<(OutboxId, M)>> {
        self.claim_outbox_batch(MAX_CLAIM_COUNT).await
    }

    /// Skips a message that this release cannot read, which stays for a node that can.
    pub(super) async fn claim_outbox_batch<M: OutboxMessage>(
        &self,
        limit: usize,
    ) -> Result<Vec<(OutboxId, M)>> {
        let queue = Queue {
            table: "outbox",
            due_column: "due_at",
            condition: &format!("topic = '{}'", M::TOPIC),
            assignments: ", attempt_count = attempt_count + 1",
            returned_columns: "id, created_at, attempt_count, message",
            lease_ms: M::LEASE_MS,
        };
        let mut messages = Vec::new();
        for row in self.claim_rows(queue, unix_ms(), limit).await? {
            let (id, created_at, attempt_count, json): (_, _, _, String) = FromRow::from_row(&row)?;
            let id = OutboxId { id, created_at, attempt_count };
            match serde_json::from_str(&json) {
                Ok(message) => messages.push((id, message)),
                // A node of a later release may be able to read it, so it stays in the outbox.
                Err(error) if attempt_count <= 1 => {
                    tracing::error!(%error, id = id.id, "an outbox message cannot be read");
                }
                Err(_) => {}
            }
        }
        messages.sort_by_key(|(id, _)| id.created_at);
        Ok(messages)
    }

    pub async fn delete_outbox_messages(&self, ids: Vec<OutboxId>) -> Result<()> {
        const DELETE: BulkStatement = BulkStatement {
            columns: "id TEXT",
            sql: "DELETE FROM outbox WHERE id IN (SELECT id FROM {input})",
        };
        let rows: Vec<_> = ids.into_iter().map(|it| [it.id]).collect();
        self.write(|db| Box::pin(async move { Ok(DELETE.execute(db, &rows).await?) })).await
    }
}
