//! The `tables` row, which indexes a table so that it can be found without reading its log.

use std::collections::HashSet;

use crowncap_protocol::{Code, OwnTable, Phase, Player, Role};
use sqlx::AnyConnection;

use super::{
    Result, Store, WithTimeout,
    bulk::{BulkStatement, to_json},
    parse_name,
    slow_games::StoredSlowGame,
};
use crate::{
    ids::{AccountId, TableId, unix_ms},
    table::{Occupant, Opening, Table, Time},
};

/// How long a closed table's code cannot be given to a new table.
const CODE_RETENTION_MS: i64 = 3_600_000;

pub(super) struct TableSummary {
    id: TableId,
    entry_count: u32,
    phase: Phase,
    is_reusable: bool,
    host: Option<AccountId>,
    guest: Option<Occupant>,
    deadline: Option<Time>,
    turn_account: Option<AccountId>,
    is_slow: bool,
    slow_game: Option<StoredSlowGame>,
}

impl TableSummary {
    pub fn new(table: &Table, now: Time) -> Self {
        Self {
            id: table.id,
            entry_count: table.entry_count,
            phase: table.get_phase(),
            is_reusable: table.is_reusable(),
            host: table.get_account(Role::Host),
            guest: table.get_occupant(Role::Guest),
            deadline: table.get_wake_time(now),
            turn_account: table.get_turn_account(),
            is_slow: table.is_slow(),
            slow_game: StoredSlowGame::from_table(table),
        }
    }
}

/// An occupant as two columns: an account, and a computer's level.
pub(super) fn to_columns(occupant: Option<Occupant>) -> (Option<i64>, Option<&'static str>) {
    match occupant {
        Some(Occupant::Person(account)) => (Some(account.0), None),
        Some(Occupant::Computer(level)) => (None, Some(level.id())),
        None => (None, None),
    }
}

/// The inverse of [`to_columns`], once the account has been joined to its name.
pub(super) fn to_player(name: Option<String>, computer: Option<String>) -> Result<Option<Player>> {
    Ok(name.map(Player::Person).or(computer.map(parse_name).transpose()?.map(Player::Computer)))
}

/// Inserts a row for each of `openings` whose code is free, and returns those tables.
pub(super) async fn insert_tables(
    db: &mut AnyConnection,
    openings: &[(TableId, &Opening)],
) -> Result<HashSet<TableId>> {
    const RELEASE_CODES: BulkStatement = BulkStatement {
        columns: "alias TEXT, closed_before BIGINT",
        sql: "UPDATE tables SET code = NULL WHERE id IN (
                SELECT id FROM {input} CROSS JOIN tables
                WHERE code = alias AND phase = 'closed' AND changed_at < closed_before)",
    };
    const INSERT: BulkStatement = BulkStatement {
        columns: "id BIGINT, code TEXT, kind TEXT, host_id BIGINT, group_id BIGINT",
        sql: "INSERT INTO tables (id, code, kind, host_id, group_id, phase, fresh, changed_at)
              SELECT id, code, kind, host_id, group_id, 'waiting', 1, 0 FROM {input} WHERE true
              ON CONFLICT DO NOTHING RETURNING id",
    };
    let closed_before = unix_ms() - CODE_RETENTION_MS;
    let codes: Vec<_> = openings.iter().map(|(_, it)| (it.code, closed_before)).collect();
    RELEASE_CODES.execute(db, &codes).await?;
    let rows =
        openings.iter().map(|(id, it)| (id, it.code, it.kind.id(), it.host, it.context.group));
    let inserted = INSERT.fetch_all(db, &rows.collect::<Vec<_>>()).await?;
    Ok(inserted.into_iter().map(|(id,)| TableId(id)).collect())
}

pub(super) async fn update_summaries(
    db: &mut AnyConnection,
    summaries: &[&TableSummary],
) -> Result<()> {
    const UPDATE: BulkStatement = BulkStatement {
        columns: "id BIGINT, entry_count BIGINT, phase TEXT, fresh BIGINT, guest_id BIGINT, \
                  computer TEXT, deadline BIGINT, turn_account BIGINT, changed_at BIGINT, \
                  is_slow BIGINT, slow_game TEXT, host_id BIGINT",
        sql: "UPDATE tables SET entry_count = input.entry_count, phase = input.phase,
                fresh = input.fresh, guest_id = input.guest_id, computer = input.computer,
                deadline = input.deadline, turn_account = input.turn_account,
                changed_at = input.changed_at, is_slow = input.is_slow, slow_game = input.slow_game,
                host_id = input.host_id
              FROM {input} WHERE tables.id = input.id",
    };
    let now = unix_ms();
    let rows = summaries.iter().map(|it| {
        let ((guest, computer), fresh) = (to_columns(it.guest), i64::from(it.is_reusable));
        let TableSummary { id, entry_count, deadline, turn_account, slow_game, .. } = it;
        let (phase, is_slow) = (it.phase.id(), i64::from(it.is_slow));
        (
            id,
            entry_count,
            phase,
            fresh,
            guest,
            computer,
            deadline,
            turn_account,
            now,
            is_slow,
            slow_game,
            it.host,
        )
    });
    Ok(UPDATE.execute(db, &rows.collect::<Vec<_>>()).await?)
}

type OwnTableRow =
    (i64, i64, String, String, String, Option<String>, Option<String>, Option<String>);

impl Store {
    /// The table that has `code` now, and whether `account` is seated at it.
    pub async fn find_table(
        &self,
        code: Code,
        account: AccountId,
    ) -> Result<Option<(TableId, bool)>> {
        let query = sqlx::query_as::<_, (i64, i64, Option<i64>)>(
            "SELECT id, host_id, guest_id FROM tables WHERE code = $1",
        );
        let row = query.bind(code.as_str()).fetch_optional(&self.readers);
        Ok(row
            .with_query_timeout()
            .await?
            .map(|(id, host, guest)| (TableId(id), host == account.0 || guest == Some(account.0))))
    }

    /// The code of the table `id`, if that table exists. It has none once a newer table has it.
    pub async fn find_code(&self, id: TableId) -> Result<Option<Option<Code>>> {
        let query =
            sqlx::query_scalar::<_, Option<String>>("SELECT code FROM tables WHERE id = $1");
        let row = query.bind(id.0).fetch_optional(&self.readers).with_query_timeout().await?;
        row.map(|code| code.map(parse_name).transpose()).transpose()
    }

    /// The open tables at which `account` is seated, the most recently changed first. `now` is the
    /// time on the service clock.
    pub async fn list_own_tables(
        &self,
        account: AccountId,
        now: Time,
    ) -> Result<Vec<(TableId, OwnTable)>> {
        let query = sqlx::query_as(
            "SELECT own.id, host_id, code, kind, phase, name, computer, slow_game FROM (
               SELECT id, host_id, code, kind, phase, guest_id AS opponent, computer, slow_game,
                 changed_at FROM tables WHERE host_id = $1 AND phase <> 'closed'
               UNION ALL
               SELECT id, host_id, code, kind, phase, host_id, computer, slow_game,
                 changed_at FROM tables WHERE guest_id = $1 AND phase <> 'closed'
             ) AS own LEFT JOIN accounts ON accounts.id = opponent ORDER BY changed_at DESC",
        );
        let to_table = |(id, host, code, kind, phase, name, computer, json): OwnTableRow| {
            let (code, kind, phase) = (parse_name(code)?, parse_name(kind)?, parse_name(phase)?);
            let role = if host == account.0 { Role::Host } else { Role::Guest };
            let game: Option<StoredSlowGame> =
                json.as_deref().map(serde_json::from_str).transpose()?;
            let (opponent, game) =
                (to_player(name, computer)?, game.map(|it| it.into_view(role, now)));
            Ok((TableId(id), OwnTable { code, kind, phase, opponent, game }))
        };
        let rows = query.bind(account.0).fetch_all(&self.readers).with_query_timeout().await?;
        rows.into_iter().map(to_table).collect()
    }

    /// Stores the wake time of `table` as seen at `now`, unless a later entry has stored its own.
    pub async fn update_deadline(&self, table: &Table, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE tables SET deadline = $1, turn_account = $2, is_slow = $3, slow_game = $4
             WHERE id = $5 AND entry_count <= $6",
        );
        let query = (query.bind(table.get_wake_time(now).map(|deadline| deadline as i64)))
            .bind(table.get_turn_account().map(|account| account.0))
            .bind(i64::from(table.is_slow()))
            .bind(StoredSlowGame::from_table(table).as_ref().map(to_json))
            .bind(table.id.0)
            .bind(i64::from(table.entry_count));
        self.execute_write(query).await.map(drop)
    }
}
