//! Creating and changing tournaments. A change commits only on the revision that it was decided on.

use std::sync::Arc;

use crowncap_tournament::{Header, Match, Tournament};
use sqlx::AnyConnection;

use super::{TableOrder, TournamentDetails, TournamentId, TournamentSnapshot};
use crate::{
    ids::{AccountId, unix_ms},
    store::{
        MAX_CLAIM_COUNT, Result, Store,
        accounts::lock_account,
        bulk::{BulkStatement, to_json},
        outbox::insert_outbox_messages,
        queue::{DEFAULT_LEASE_MS, Queue},
    },
};

/// For an account's entries, and separately for those that it organises.
const MAX_UNFINISHED_TOURNAMENTS: i64 = 20;

/// The next revision of a tournament.
pub struct TournamentUpdate {
    pub tournament: Tournament,
    pub winner: Option<i64>,
    pub due_at: Option<i64>,
    pub ended_at: Option<i64>,
    pub orders: Vec<TableOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Stored,
    /// Another writer was first. Read and decide again.
    Conflict,
    /// An account would exceed [`MAX_UNFINISHED_TOURNAMENTS`].
    OverLimit,
}

fn format_summary(header: &Header) -> String {
    to_json(&(header.schedule.format, header.phase, header.entrants.len()))
}

/// Whether `count_sql` is below the limit for `account`. The lock on the account's row makes
/// concurrent requests count each other.
async fn is_within_limit(
    db: &mut AnyConnection,
    count_sql: &'static str,
    account: i64,
) -> Result<bool> {
    lock_account(db, AccountId(account)).await?;
    let count: i64 = sqlx::query_scalar(count_sql).bind(account).fetch_one(db).await?;
    Ok(count < MAX_UNFINISHED_TOURNAMENTS)
}

/// Makes every node read `account`'s tournaments again, and the scheduler withdraw it from those
/// that it may no longer play in. Call it in the transaction that bans, deletes or removes it.
pub(in crate::store) async fn recheck_entries(
    db: &mut AnyConnection,
    account: AccountId,
) -> Result<()> {
    let query = sqlx::query(
        "UPDATE tournaments SET revision = revision + 1,
           due_at = CASE WHEN ended_at IS NULL THEN 0 ELSE due_at END
         WHERE id IN (SELECT tournament_id FROM tournament_entrants WHERE account_id = $1
                      UNION SELECT id FROM tournaments WHERE organiser_id = $1)",
    );
    query.bind(account.0).execute(db).await?;
    Ok(())
}

impl Store {
    /// Reports a conflict if the token or id is taken, or the group is gone.
    pub async fn insert_tournament(
        &self,
        details: TournamentDetails,
        header: &Header,
        due_at: Option<i64>,
    ) -> Result<SaveOutcome> {
        const COUNT: &str =
            "SELECT COUNT(*) FROM tournaments WHERE organiser_id = $1 AND ended_at IS NULL";
        let insert = sqlx::query(
            "INSERT INTO tournaments (id, token, name, organiser_id, group_id, settings, created_at,
               starts_at, revision, header, due_at, summary)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8, 1, $9, $10, $11
             WHERE $5 IS NULL OR EXISTS (SELECT 1 FROM player_groups WHERE id = $5)
             ON CONFLICT DO NOTHING",
        );
        let insert = (insert.bind(details.id.0).bind(details.token).bind(details.name))
            .bind(details.organiser.0)
            .bind(details.group.map(|it| it.0))
            .bind(to_json(&details.settings))
            .bind(details.created_at)
            .bind(details.starts_at)
            .bind(to_json(header))
            .bind(due_at)
            .bind(format_summary(header));
        self.write(move |db| {
            Box::pin(async move {
                if !is_within_limit(db, COUNT, details.organiser.0).await? {
                    return Ok(SaveOutcome::OverLimit);
                }
                let is_stored = insert.execute(db).await?.rows_affected() == 1;
                Ok(if is_stored { SaveOutcome::Stored } else { SaveOutcome::Conflict })
            })
        })
        .await
    }

    /// Stores the rows in which `update` differs from `previous`, with its table orders.
    pub async fn save_tournament(
        &self,
        previous: &TournamentSnapshot,
        update: TournamentUpdate,
    ) -> Result<SaveOutcome> {
        const COUNT: &str =
            "SELECT COUNT(*) FROM tournament_entrants JOIN tournaments ON id = tournament_id
            WHERE account_id = $1 AND is_withdrawn = 0 AND ended_at IS NULL";
        const UPSERT_MATCHES: BulkStatement = BulkStatement {
            columns: "tournament BIGINT, round_index BIGINT, board_index BIGINT, revision BIGINT, state TEXT",
            sql: "INSERT INTO tournament_matches (tournament_id, round_index, board_index, revision, state)
                  SELECT * FROM {input} WHERE true ON CONFLICT (tournament_id, round_index, board_index)
                  DO UPDATE SET revision = excluded.revision, state = excluded.state",
        };
        const UPSERT_ENTRANTS: BulkStatement = BulkStatement {
            columns: "account BIGINT, tournament BIGINT, withdrawn BIGINT",
            sql: "INSERT INTO tournament_entrants (account_id, tournament_id, is_withdrawn)
                  SELECT account, tournament, withdrawn FROM {input} CROSS JOIN accounts WHERE id = account
                  ON CONFLICT (account_id, tournament_id) DO UPDATE SET is_withdrawn = excluded.is_withdrawn",
        };
        const DELETE_ENTRANTS: BulkStatement = BulkStatement {
            columns: "account BIGINT, tournament BIGINT",
            sql: "DELETE FROM tournament_entrants
                  WHERE (account_id, tournament_id) IN (SELECT account, tournament FROM {input})",
        };
        let (id, revision) = (previous.details.id.0, previous.revision + 1);
        let (old, new) = (&previous.report.tournament, &update.tournament);
        let matches = list_changed_matches(old, new);
        let matches: Vec<_> =
            matches.map(|(round, board, it)| (id, round, board, revision, to_json(it))).collect();
        let (mut added, mut changed) = (Vec::new(), Vec::new());
        for entrant in &new.header.entrants {
            let was_withdrawn =
                old.find_player(entrant.account).map(|it| old.header.entrants[it].is_withdrawn);
            added.extend(was_withdrawn.is_none().then_some(entrant.account));
            if was_withdrawn != Some(entrant.is_withdrawn) {
                changed.push((entrant.account, id, i64::from(entrant.is_withdrawn)));
            }
        }
        let removed = old.header.entrants.iter().filter(|it| new.find_player(it.account).is_none());
        let removed: Vec<_> = removed.map(|it| (it.account, id)).collect();
        let orders = update.orders.into_iter();
        let orders: Vec<_> =
            orders.map(|it| (format!("{}:{}", it.table.0, it.is_cancelled), it)).collect();
        let swap = sqlx::query(
            "UPDATE tournaments SET revision = $2, header = $3, summary = $4, due_at = $5,
               ended_at = $6, winner_id = $7
             WHERE id = $1 AND revision = $2 - 1",
        );
        let swap = (swap.bind(id).bind(revision).bind(to_json(&new.header)))
            .bind(format_summary(&new.header))
            .bind(update.due_at)
            .bind(update.ended_at)
            .bind(update.winner);
        self.write(move |db| {
            Box::pin(async move {
                for account in added {
                    if !is_within_limit(db, COUNT, account).await? {
                        return Ok(SaveOutcome::OverLimit);
                    }
                }
                if swap.execute(&mut *db).await?.rows_affected() == 0 {
                    return Ok(SaveOutcome::Conflict);
                }
                UPSERT_MATCHES.execute(db, &matches).await?;
                UPSERT_ENTRANTS.execute(db, &changed).await?;
                DELETE_ENTRANTS.execute(db, &removed).await?;
                insert_outbox_messages(db, &orders).await?;
                Ok(SaveOutcome::Stored)
            })
        })
        .await
    }

    pub async fn delete_tournament(&self, id: TournamentId) -> Result<()> {
        self.execute_write(sqlx::query("DELETE FROM tournaments WHERE id = $1").bind(id.0))
            .await
            .map(drop)
    }

    pub async fn claim_due_tournaments(&self) -> Result<Vec<TournamentId>> {
        const QUEUE: Queue = Queue {
            table: "tournaments",
            due_column: "due_at",
            condition: "true",
            assignments: "",
            returned_columns: "id",
            lease_ms: DEFAULT_LEASE_MS,
        };
        let rows = self.claim_rows(QUEUE, unix_ms(), MAX_CLAIM_COUNT).await?;
        rows.iter().map(|row| Ok(TournamentId(sqlx::Row::try_get(row, 0)?))).collect()
    }
}

/// With the index of each one's round and board.
fn list_changed_matches<'a>(
    old: &'a Tournament,
    new: &'a Tournament,
) -> impl Iterator<Item = (usize, usize, &'a Match)> {
    let rounds = new.rounds.iter().enumerate();
    let rounds =
        rounds.filter(|(index, it)| old.rounds.get(*index).is_none_or(|old| !Arc::ptr_eq(old, it)));
    rounds
        .flat_map(|(round, matches)| {
            matches.iter().enumerate().map(move |(board, it)| (round, board, it))
        })
        .filter(|&(round, board, it)| {
            old.rounds.get(round).and_then(|old| old.get(board)) != Some(it)
        })
}
