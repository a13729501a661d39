//! The position of a slow game, which the `tables` row holds so that a list reads no log.

use crowncap_protocol::{Code, Role, SlowGame};
use crowncap_rules::{RuleSet, Side};
use serde::{Deserialize, Serialize};

use super::{Result, Store, WithTimeout, parse_name};
use crate::{
    ids::AccountId,
    table::{Table, Time},
};

/// The JSON of `tables.slow_game`. It is derived from the log, and each entry writes it again.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSlowGame {
    rules: RuleSet,
    fen: String,
    number: u32,
    ply: u32,
    host_side: Side,
    turn: Side,
    /// On the service clock, if the game has a clock.
    move_deadline: Option<Time>,
}

impl StoredSlowGame {
    pub fn from_table(table: &Table) -> Option<Self> {
        let running = table.get_running_game().filter(|_| table.is_slow())?;
        let game = &running.game;
        Some(Self {
            rules: game.rule_set(),
            fen: game.position().fen(game.notation()),
            number: running.number,
            ply: game.history().len() as u32,
            host_side: running.host_side,
            turn: game.turn(),
            move_deadline: table.get_move_deadline(),
        })
    }

    /// The game as the player in `role` sees it at `now`.
    pub fn into_view(self, role: Role, now: Time) -> SlowGame {
        let Self { rules, fen, number, ply, .. } = self;
        let side = role.side(self.host_side);
        let left_ms = self.move_deadline.map(|deadline| deadline.saturating_sub(now));
        SlowGame { rules, fen, number, ply, side, is_own_turn: side == self.turn, left_ms }
    }
}

impl Store {
    /// The slow games in which `account` is to move, the most urgent first.
    pub async fn list_turns(&self, account: AccountId) -> Result<Vec<Code>> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT code, slow_game FROM tables WHERE turn_account = $1 AND slow_game IS NOT NULL
             ORDER BY changed_at",
        );
        let rows = query.bind(account.0).fetch_all(&self.readers).with_query_timeout().await?;
        let mut turns = Vec::with_capacity(rows.len());
        for (code, json) in rows {
            let game: StoredSlowGame = serde_json::from_str(&json)?;
            turns.push((game.move_deadline.unwrap_or(Time::MAX), parse_name(code)?));
        }
        turns.sort_by_key(|&(deadline, _)| deadline);
        Ok(turns.into_iter().map(|(_, code)| code).collect())
    }
}
