//! The `challenges` table.
//!
//! A challenge has the id of the table that accepting it opens, and is accepted exactly if that
//! table exists. So neither a repeated request nor a crash can open two tables.

use crowncap_protocol::{ApiError, Challenge, ChallengeState};
use sqlx::AnyConnection;

use super::{
    DAY_MS, Notice, NoticeKind, Result, Store, WithTimeout, accounts::lock_account_pair,
    blocks::is_pair_blocked, bulk::to_json, notices::insert_notices, parse_name,
};
use crate::{
    ids::{AccountId, TableId, new_id, unix_ms},
    table::{Occupant, Settings},
};

/// These two count the challenges that were not accepted: pending ones, and those that were
/// declined or withdrawn within [`RETENTION_MS`].
const MAX_CHALLENGE_COUNT: i64 = 100;
const MAX_CHALLENGE_COUNT_PER_RECIPIENT: i64 = 5;
const RETENTION_MS: i64 = DAY_MS;
/// Longer than opening a table can take.
const ACCEPT_LOCK_MS: i64 = 30_000;

#[derive(Clone, Copy)]
pub struct ChallengeOffer {
    pub challenger: AccountId,
    pub recipient: AccountId,
    pub settings: Settings,
    pub group: Option<i64>,
}

/// `$1` is the reader, and `$2` the Unix time. A challenge with a banned player is omitted.
macro_rules! select_challenges {
    ($rest:literal) => {
        sqlx::query_as::<_, ChallengeRow>(concat!(
            "SELECT challenges.id, recipient_id, name, settings,
               CASE WHEN tables.id IS NOT NULL THEN 'accepted'
                    WHEN expires_at > $2 THEN status ELSE 'expired' END,
               CASE WHEN phase <> 'closed' THEN code END
             FROM challenges JOIN accounts ON accounts.id =
               CASE WHEN challenger_id = $1 THEN recipient_id ELSE challenger_id END
             LEFT JOIN tables ON tables.id = challenges.id WHERE banned_at IS NULL AND ",
            $rest
        ))
    };
}

type ChallengeRow = (i64, i64, String, String, String, Option<String>);

fn to_challenge(reader: AccountId, row: ChallengeRow) -> Result<Challenge> {
    let (id, recipient, opponent, settings, status, code) = row;
    let state = match (status.as_str(), code) {
        (_, Some(code)) => ChallengeState::Accepted(parse_name(code)?),
        ("pending", _) => ChallengeState::Pending,
        ("declined", _) => ChallengeState::Declined,
        _ => ChallengeState::Ended,
    };
    let terms = serde_json::from_str::<Settings>(&settings)?.into();
    Ok(Challenge { id: format!("{id:x}"), opponent, incoming: recipient == reader.0, terms, state })
}

async fn insert_challenge(
    db: &mut AnyConnection,
    ChallengeOffer { challenger, recipient, settings, group }: ChallengeOffer,
    lifetime_ms: i64,
) -> Result<std::result::Result<TableId, ApiError>> {
    if !lock_account_pair(db, [challenger, recipient]).await? {
        return Ok(Err(ApiError::NoPlayer));
    }
    if is_pair_blocked(&mut *db, [challenger, recipient]).await? {
        return Ok(Err(ApiError::Blocked));
    }
    let (now, settings) = (unix_ms(), to_json(&settings));
    let earlier = sqlx::query_as::<_, (i64, i64, String, String, Option<i64>)>(
        "SELECT id, recipient_id, status, settings, group_id FROM challenges
         WHERE challenger_id = $1 AND expires_at > $2
           AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = challenges.id)",
    );
    let mut earlier = earlier.bind(challenger.0).bind(now).fetch_all(&mut *db).await?;
    let total_count = earlier.len() as i64;
    earlier.retain(|row| row.1 == recipient.0);
    let pending = earlier.iter().find(|row| row.2 == "pending");
    if let Some(row) = pending.filter(|row| row.3 == settings && row.4 == group) {
        return Ok(Ok(TableId(row.0)));
    }
    if total_count >= MAX_CHALLENGE_COUNT
        || earlier.len() as i64 >= MAX_CHALLENGE_COUNT_PER_RECIPIENT
    {
        return Ok(Err(ApiError::TooManyChallenges));
    }
    // New settings get a new id, so the recipient cannot accept any that they have not seen.
    if let Some(row) = pending
        && !close_challenge(db, challenger, TableId(row.0)).await?
    {
        return Ok(Err(ApiError::Busy));
    }
    let id = TableId(new_id());
    let insert = sqlx::query(
        "INSERT INTO challenges (id, challenger_id, recipient_id, settings, group_id, status, expires_at)
         VALUES ($1, $2, $3, $4, $5, 'pending', $6)",
    );
    let insert = insert.bind(id.0).bind(challenger.0).bind(recipient.0).bind(settings).bind(group);
    insert.bind(now + lifetime_ms).execute(&mut *db).await?;
    let opponent = Some(Occupant::Person(challenger));
    let notice = Notice { account: recipient, table: id, opponent, kind: NoticeKind::Challenged };
    insert_notices(db, &[notice]).await?;
    Ok(Ok(id))
}

/// The recipient declines a pending challenge. The challenger withdraws it, or dismisses a declined
/// one. Returns whether it changed.
async fn close_challenge(db: &mut AnyConnection, account: AccountId, id: TableId) -> Result<bool> {
    let query = sqlx::query(
        "UPDATE challenges SET expires_at = $4,
           status = CASE WHEN challenger_id = $2 THEN 'withdrawn' ELSE 'declined' END
         WHERE id = $1 AND locked_until <= $3 AND expires_at > $3
           AND (recipient_id = $2 AND status = 'pending'
                OR challenger_id = $2 AND status IN ('pending', 'declined'))
           AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.id = $1)",
    );
    let query = query.bind(id.0).bind(account.0).bind(unix_ms()).bind(unix_ms() + RETENTION_MS);
    Ok(query.execute(db).await?.rows_affected() == 1)
}

impl Store {
    /// Returns the id of the pending challenge that holds `offer`. It replaces any other from the
    /// same challenger to the same recipient.
    pub async fn insert_challenge(
        &self,
        offer: ChallengeOffer,
        lifetime_ms: i64,
    ) -> Result<std::result::Result<TableId, ApiError>> {
        self.write(move |db| Box::pin(insert_challenge(db, offer, lifetime_ms))).await
    }

    /// The pending challenges of `account`, and those of its own that were declined, newest first.
    pub async fn list_challenges(&self, account: AccountId) -> Result<Vec<Challenge>> {
        let query = select_challenges!(
            "tables.id IS NULL AND expires_at > $2
             AND (recipient_id = $1 AND status = 'pending'
                  OR challenger_id = $1 AND status IN ('pending', 'declined'))
             ORDER BY challenges.id DESC LIMIT 200"
        );
        let rows = query.bind(account.0).bind(unix_ms()).fetch_all(&self.readers);
        rows.with_query_timeout().await?.into_iter().map(|row| to_challenge(account, row)).collect()
    }

    pub async fn find_challenge(
        &self,
        account: AccountId,
        id: TableId,
    ) -> Result<Option<Challenge>> {
        let query =
            select_challenges!("challenges.id = $3 AND $1 IN (challenger_id, recipient_id)");
        let row = query.bind(account.0).bind(unix_ms()).bind(id.0).fetch_optional(&self.readers);
        row.with_query_timeout().await?.map(|row| to_challenge(account, row)).transpose()
    }

    /// Closes the challenge on behalf of `account`, and returns its two players if that changed it.
    pub async fn close_challenge(&self, account: AccountId, id: TableId) -> Result<Vec<AccountId>> {
        let players =
            sqlx::query_as("SELECT challenger_id, recipient_id FROM challenges WHERE id = $1");
        self.write(move |db| {
            Box::pin(async move {
                if !close_challenge(db, account, id).await? {
                    return Ok(Vec::new());
                }
                let (challenger, recipient) = players.bind(id.0).fetch_one(db).await?;
                Ok(vec![AccountId(challenger), AccountId(recipient)])
            })
        })
        .await
    }

    /// Keeps a pending challenge from being closed while `recipient` accepts it, and returns it.
    pub async fn lock_challenge(
        &self,
        recipient: AccountId,
        id: TableId,
    ) -> Result<Option<ChallengeOffer>> {
        let query = sqlx::query_as::<_, (i64, String, Option<i64>)>(
            "UPDATE challenges SET locked_until = $4
             WHERE id = $1 AND recipient_id = $2 AND status = 'pending' AND expires_at > $3
             RETURNING challenger_id, settings, group_id",
        );
        let query =
            query.bind(id.0).bind(recipient.0).bind(unix_ms()).bind(unix_ms() + ACCEPT_LOCK_MS);
        let row = self.write(|db| Box::pin(async { Ok(query.fetch_optional(db).await?) })).await?;
        let Some((challenger, settings, group)) = row else { return Ok(None) };
        let (challenger, settings) = (AccountId(challenger), serde_json::from_str(&settings)?);
        Ok(Some(ChallengeOffer { challenger, recipient, settings, group }))
    }

    pub async fn unlock_challenge(&self, id: TableId) -> Result<()> {
        let query = sqlx::query("UPDATE challenges SET locked_until = 0 WHERE id = $1");
        self.execute_write(query.bind(id.0)).await.map(drop)
    }

    /// Records that the challenge's table has been opened, and notifies the challenger once.
    pub async fn complete_challenge(&self, id: TableId, offer: ChallengeOffer) -> Result<()> {
        let query = sqlx::query(
            "UPDATE challenges SET status = 'accepted', expires_at = $2
             WHERE id = $1 AND status = 'pending'",
        );
        let query = query.bind(id.0).bind(unix_ms() + RETENTION_MS);
        let (opponent, kind) =
            (Some(Occupant::Person(offer.recipient)), NoticeKind::ChallengeAccepted);
        let notice = Notice { account: offer.challenger, table: id, opponent, kind };
        self.write(move |db| {
            Box::pin(async move {
                match query.execute(&mut *db).await?.rows_affected() {
                    0 => Ok(()),
                    _ => insert_notices(db, &[notice]).await,
                }
            })
        })
        .await
    }
}
