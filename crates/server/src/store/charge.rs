//! What each kind of log entry costs the accounts at the table.

use crowncap_protocol::{Kind, Phase, Role};

use crate::{
    ids::AccountId,
    table::{Event, Occupant, Table},
};

/// In units of storage quota, in addition to one for each ply.
const GAME_COST: i64 = 50;
/// For opening or joining a table, changing its settings, or asking for a rematch.
const TABLE_CHANGE_COST: i64 = 20;

/// What an entry requires of one account, and what it costs that account.
#[derive(Clone, Copy, Debug)]
pub(super) struct Charge {
    pub account: AccountId,
    /// The table will count among the account's active tables.
    pub needs_seat: bool,
    pub needs_storage: bool,
    /// The account is about to meet a stranger, and must not have walked out too often.
    pub needs_walkout_token: bool,
    pub storage_cost: i64,
    pub walkout_cost: i64,
}

impl Charge {
    const fn new(account: AccountId) -> Self {
        Self {
            account,
            needs_seat: false,
            needs_storage: false,
            needs_walkout_token: false,
            storage_cost: 0,
            walkout_cost: 0,
        }
    }

    const fn for_table_change(account: AccountId) -> Self {
        Self { needs_storage: true, storage_cost: TABLE_CHANGE_COST, ..Self::new(account) }
    }

    const fn for_seat(account: AccountId, needs_walkout_token: bool) -> Self {
        Self { needs_seat: true, needs_walkout_token, ..Self::for_table_change(account) }
    }

    /// The charges for `events`, which have turned `before` into `after`. Nothing that ends a game
    /// or frees a seat can be rejected.
    pub fn list(before: &Table, events: &[Event], after: &Table) -> Vec<Self> {
        let mut charges = Vec::new();
        for event in events {
            match *event {
                // A tournament bounds its own entries, and its games must always open.
                _ if after.is_tournament() => {}
                Event::Opened(it) => {
                    charges.push(Self::for_seat(it.host, it.kind != Kind::Private))
                }
                // A matched guest gives up a table in the same transaction.
                Event::GuestSeated(_) if events.contains(&Event::GuestMatched) => {}
                Event::GuestSeated(Occupant::Person(account)) => {
                    charges.push(Self::for_seat(account, before.kind != Kind::Private));
                }
                Event::GuestSeated(Occupant::Computer(_)) | Event::SettingsChanged(_) => {
                    charges.extend(before.get_account(Role::Host).map(Self::for_table_change));
                }
                Event::RematchRequested(role) => {
                    charges.extend(before.get_account(role).map(|it| Self::for_seat(it, false)));
                }
                Event::Started { .. } if before.get_phase() == Phase::Over => {
                    charges.extend(
                        before.get_accounts().map(|account| Self {
                            storage_cost: 0,
                            ..Self::for_seat(account, false)
                        }),
                    );
                }
                Event::WalkedOut(role) => {
                    let walker = before.get_account(role);
                    charges.extend(walker.map(|it| Self { walkout_cost: 1, ..Self::new(it) }));
                }
                _ => {}
            }
        }
        let is_reclassified = before.is_slow() != after.is_slow()
            && matches!(events.last(), Some(Event::SettingsChanged(_) | Event::Started { .. }));
        let is_computer_seated = before.is_slow() && after.has_computer();
        if (is_reclassified || is_computer_seated) && !after.is_tournament() {
            charges
                .extend(after.get_accounts().map(|it| Self { needs_seat: true, ..Self::new(it) }));
        }
        if before.get_phase() == Phase::Playing
            && let Some(game) = after.get_game().filter(|game| game.is_over())
        {
            let storage_cost = GAME_COST + game.game.history().len() as i64;
            charges.extend(after.get_accounts().map(|it| Self { storage_cost, ..Self::new(it) }));
        }
        charges
    }
}
