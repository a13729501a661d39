//! Tournaments: a row with a revision, and a row for each match.

mod lists;
mod read;
mod write;

use crowncap_tournament::Report;
use serde::{Deserialize, Serialize};

pub(super) use self::write::recheck_entries;
pub use self::write::{SaveOutcome, TournamentUpdate};
use super::outbox::OutboxMessage;
use crate::{
    ids::{AccountId, GroupId, TableId, random_bytes},
    table::Settings,
};

/// The low bits of a table's id that hold its game's number. A tournament has under 70,000 games.
const GAME_NUMBER_MASK: i64 = (1 << 20) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

impl TournamentId {
    /// Below 2^60, and so below every id from `new_id`: no other table can have a game's id.
    pub fn generate() -> Self {
        Self((u64::from_le_bytes(random_bytes()) >> 4) as i64 & !GAME_NUMBER_MASK)
    }

    pub fn get_table_id(self, game_number: u32) -> TableId {
        TableId(self.0 + i64::from(game_number))
    }

    /// The inverse of [`Self::get_table_id`].
    pub const fn from_table_id(table: TableId) -> (Self, u32) {
        (Self(table.0 & !GAME_NUMBER_MASK), (table.0 & GAME_NUMBER_MASK) as u32)
    }
}

/// What is fixed when a tournament is created.
#[derive(Clone, Debug)]
pub struct TournamentDetails {
    pub id: TournamentId,
    pub token: String,
    pub name: String,
    pub organiser: AccountId,
    pub group: Option<GroupId>,
    pub settings: Settings,
    pub created_at: i64,
    pub starts_at: Option<i64>,
}

/// A tournament at one revision.
#[derive(Debug)]
pub struct TournamentSnapshot {
    pub details: TournamentDetails,
    pub group_name: Option<String>,
    pub revision: i64,
    pub ended_at: Option<i64>,
    pub report: Report,
}

/// Opens the table of a game, or calls that game off.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableOrder {
    pub table: TableId,
    pub tournament_name: String,
    pub group: Option<i64>,
    pub settings: Settings,
    /// The first mover, then the opponent.
    pub players: [AccountId; 2],
    pub ballot: Option<u8>,
    pub is_cancelled: bool,
}

impl OutboxMessage for TableOrder {
    const TOPIC: &'static str = "pairings";
}
