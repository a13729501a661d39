//! A log entry together with every row that must be committed with it.

use std::sync::Arc;

use crowncap_protocol::{ApiError, Code, Phase};

use super::{
    charge::Charge, results::GameResult, table_effects::TableEffects, tables::TableSummary,
};
use crate::{
    ids::TableId,
    table::{Event, LogEntry, Opening, Table},
};

pub struct Append {
    pub(super) table: TableId,
    pub(super) entry: Arc<LogEntry>,
    /// The new contents of the `tables` row. A plain real-time move leaves that row as it is.
    pub(super) summary: Option<Box<TableSummary>>,
    pub(super) result: Option<Box<GameResult>>,
    pub(super) effects: Option<Box<TableEffects>>,
    pub(super) charges: Vec<Charge>,
    /// Whether the table counts among its players' slow games.
    pub(super) is_slow: bool,
    /// Whether the table's next entry may be a plain real-time move.
    pub(super) is_realtime_game: bool,
}

impl Append {
    /// `entry` has turned `before` into `after`.
    pub fn new(before: &Table, entry: Arc<LogEntry>, after: &Table) -> Self {
        let is_realtime_game = after.get_phase() == Phase::Playing
            && after.settings.time_control.is_realtime()
            && !after.has_computer();
        let is_plain_move = is_realtime_game && matches!(entry.events[..], [Event::Moved(..)]);
        let was_playing = before.get_phase() == Phase::Playing;
        Self {
            table: after.id,
            summary: (!is_plain_move).then(|| TableSummary::new(after, entry.at).into()),
            result: was_playing.then(|| GameResult::from_table(after)).flatten().map(Box::new),
            effects: (!is_plain_move).then(|| TableEffects::new(before, &entry, after).into()),
            is_slow: after.is_slow(),
            charges: Charge::list(before, &entry.events, after),
            entry,
            is_realtime_game,
        }
    }

    pub(super) fn get_opening(&self) -> Option<&Opening> {
        if let [Event::Opened(opening), ..] = &self.entry.events[..] { Some(opening) } else { None }
    }

    /// The opening, unless the same entry seats a guest.
    pub(super) fn get_vacant_opening(&self) -> Option<&Opening> {
        self.get_opening().filter(|_| self.entry.events.len() == 1)
    }
}

/// What became of a group of appends, which is stored whole or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppendOutcome {
    Stored,
    /// Another writer took the sequence number, or another table has the code. Decide again.
    Conflict,
    /// The entry's time is long past, because this node stalled while others ran on. Storing it
    /// would charge the next player for the stall.
    Late,
    /// It would exceed a limit on an account.
    Rejected(ApiError),
    /// The host already has an empty table of that kind, whose code may have been shared.
    AlreadyOpen(TableId, Code),
    /// The account must first leave that finished table, to stay within its limit.
    MustLeave(TableId),
}
