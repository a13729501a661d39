//! The limits on each account's tables and storage, which are checked in the append transaction.

use std::collections::HashMap;

use crowncap_protocol::{ApiError, Code, Kind, Phase};
use sqlx::AnyConnection;

use super::{
    Result,
    append::{Append, AppendOutcome},
    bulk::BulkStatement,
    charge::Charge,
    parse_name,
};
use crate::ids::{AccountId, TableId, unix_ms};

const LIVE_TABLES: TableLimit =
    TableLimit { active_count: 6, open_count: 12, error: ApiError::TooManyTables };
const SLOW_TABLES: TableLimit =
    TableLimit { active_count: 50, open_count: 60, error: ApiError::TooManySlowGames };

/// The most tables of one speed at which an account has a seat.
struct TableLimit {
    /// Tables at which it waits or plays.
    active_count: usize,
    /// The same, including those whose game is over.
    open_count: usize,
    error: ApiError,
}

/// One unit is about 70 stored bytes.
const STORAGE: Quota = Quota { capacity: 20_000, refill_ms: 1_000 };
const WALKOUTS: Quota = Quota { capacity: 4, refill_ms: 60_000 };

/// A token bucket, whose state is the Unix time at which it is full again.
struct Quota {
    capacity: i64,
    refill_ms: i64,
}

impl Quota {
    const fn has_token(&self, full_at: i64, now: i64) -> bool {
        full_at - now <= (self.capacity - 1) * self.refill_ms
    }

    fn charge(&self, full_at: &mut i64, cost: i64, now: i64) {
        if cost > 0 {
            *full_at = now.max(*full_at) + cost * self.refill_ms;
        }
    }
}

#[derive(Clone, Copy)]
struct OpenTable {
    id: TableId,
    is_over: bool,
    is_slow: bool,
    /// The table's kind and code, if the account is its host and can reuse it.
    reusable_as: Option<(Kind, Code)>,
    /// An earlier group of the same batch may add this seat.
    is_tentative: bool,
}

#[derive(Clone, Default)]
struct Usage {
    storage_full_at: i64,
    walkouts_full_at: i64,
    /// The least recently changed first. Loaded only if a charge needs a seat.
    tables: Vec<OpenTable>,
}

impl Usage {
    fn check_seat(&self, append: &Append) -> std::result::Result<(), AppendOutcome> {
        let kind = append.get_vacant_opening().map(|opening| opening.kind);
        let limit = if append.is_slow { SLOW_TABLES } else { LIVE_TABLES };
        let others = || {
            self.tables.iter().filter(|it| it.id != append.table && it.is_slow == append.is_slow)
        };
        let reusable = others().find_map(|table| {
            table.reusable_as.filter(|it| Some(it.0) == kind).map(|it| (table, it.1))
        });
        match (reusable, others().find(|table| table.is_over)) {
            (Some((table, _)), _) if table.is_tentative => Err(AppendOutcome::Conflict),
            (Some((table, code)), _) => Err(AppendOutcome::AlreadyOpen(table.id, code)),
            _ if others().filter(|table| !table.is_over).count() >= limit.active_count => {
                Err(AppendOutcome::Rejected(limit.error))
            }
            // A rematch adds no table.
            _ if self.tables.iter().any(|table| table.id == append.table) => Ok(()),
            (_, Some(oldest)) if others().count() >= limit.open_count => {
                Err(AppendOutcome::MustLeave(oldest.id))
            }
            _ => Ok(()),
        }
    }

    fn charge(&mut self, charge: &Charge, now: i64) {
        STORAGE.charge(&mut self.storage_full_at, charge.storage_cost, now);
        WALKOUTS.charge(&mut self.walkouts_full_at, charge.walkout_cost, now);
    }
}

/// The usage of the accounts in one batch, locked until the transaction ends.
#[derive(Clone)]
pub(super) struct QuotaLedger {
    usage: HashMap<AccountId, Usage>,
    now: i64,
}

impl QuotaLedger {
    /// Locks the accounts of `charges`, in the order of their ids so that nodes cannot deadlock.
    pub async fn lock(db: &mut AnyConnection, charges: &[Charge]) -> Result<Self> {
        const LOCK: BulkStatement = BulkStatement {
            columns: "id BIGINT",
            sql: "INSERT INTO account_quotas (account_id, storage_full_at, walkouts_full_at)
                  SELECT DISTINCT id, 0, 0 FROM {input} WHERE true ORDER BY id
                  ON CONFLICT (account_id)
                  DO UPDATE SET storage_full_at = account_quotas.storage_full_at
                  RETURNING account_id, storage_full_at, walkouts_full_at",
        };
        const LIST_TABLES: BulkStatement = BulkStatement {
            columns: "account BIGINT",
            sql: "SELECT account, id, code, kind, phase, fresh, is_slow, changed_at
                  FROM {input} CROSS JOIN tables WHERE host_id = account AND phase <> 'closed'
                  UNION ALL SELECT account, id, code, kind, phase, fresh, is_slow, changed_at
                  FROM {input} CROSS JOIN tables WHERE guest_id = account AND phase <> 'closed'
                  ORDER BY changed_at",
        };
        let list_accounts = |filter: fn(&&Charge) -> bool| {
            let mut ids: Vec<_> = charges.iter().filter(filter).map(|it| [it.account.0]).collect();
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        let mut usage = HashMap::<AccountId, Usage>::new();
        for (id, storage_full_at, walkouts_full_at) in
            LOCK.fetch_all(db, &list_accounts(|_| true)).await?
        {
            let tables = Vec::new();
            usage.insert(AccountId(id), Usage { storage_full_at, walkouts_full_at, tables });
        }
        let rows: Vec<(i64, i64, String, String, String, i64, i64)> =
            LIST_TABLES.fetch_all(db, &list_accounts(|charge| charge.needs_seat)).await?;
        for (account, id, code, kind, phase, is_reusable, is_slow) in rows {
            let alias = (parse_name(kind)?, parse_name(code)?);
            usage.entry(AccountId(account)).or_default().tables.push(OpenTable {
                id: TableId(id),
                is_over: phase == Phase::Over.id(),
                is_slow: is_slow == 1,
                reusable_as: (is_reusable == 1).then_some(alias),
                is_tentative: false,
            });
        }
        Ok(Self { usage, now: unix_ms() })
    }

    /// Counts `append` against its accounts, or returns the outcome that rejects it.
    pub fn reserve(&mut self, append: &Append) -> std::result::Result<(), AppendOutcome> {
        for charge in &append.charges {
            let usage = &self.usage[&charge.account];
            if charge.needs_seat {
                usage.check_seat(append)?;
            }
            if (charge.needs_storage && !STORAGE.has_token(usage.storage_full_at, self.now))
                || (charge.needs_walkout_token
                    && !WALKOUTS.has_token(usage.walkouts_full_at, self.now))
            {
                return Err(AppendOutcome::Rejected(ApiError::SlowDown));
            }
        }
        for charge in &append.charges {
            let usage = self.usage.entry(charge.account).or_default();
            usage.charge(charge, self.now);
            if charge.needs_seat {
                usage.tables.retain(|table| table.id != append.table);
                usage.tables.push(OpenTable {
                    id: append.table,
                    is_over: false,
                    is_slow: append.is_slow,
                    reusable_as: (append.get_vacant_opening().filter(|_| !append.is_slow))
                        .map(|it| (it.kind, it.code)),
                    is_tentative: true,
                });
            }
        }
        Ok(())
    }

    /// Stores the costs of the appends that were `stored`.
    pub async fn store_charges(mut self, db: &mut AnyConnection, stored: &[&Append]) -> Result<()> {
        const UPDATE: BulkStatement = BulkStatement {
            columns: "id BIGINT, storage BIGINT, walkouts BIGINT",
            sql: "UPDATE account_quotas SET storage_full_at = storage, walkouts_full_at = walkouts
                  FROM {input} WHERE account_id = id",
        };
        let mut rows = HashMap::new();
        for charge in stored.iter().flat_map(|append| &append.charges) {
            let usage = self.usage.entry(charge.account).or_default();
            usage.charge(charge, self.now);
            let row = [charge.account.0, usage.storage_full_at, usage.walkouts_full_at];
            rows.insert(charge.account, row);
        }
        Ok(UPDATE.execute(db, &rows.into_values().collect::<Vec<_>>()).await?)
    }
}
