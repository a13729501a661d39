//! The background work that runs tournaments: due times, table orders and results. Each step is
//! idempotent, and stays queued until it has succeeded.

use std::collections::HashMap;

use crowncap_protocol::{ApiError, Code, tournament::GameResult};
use crowncap_rules::Side;
use crowncap_tournament::get_ballot_moves;
use futures_util::future::join_all;

use super::{
    Tournaments,
    transition::{Change, get_due_time},
};
use crate::{
    ids::unix_ms,
    live::PairedTable,
    store::{
        GameEnd, Notice, NoticeKind, StoreError, TableOrder, TournamentGameEnded, TournamentId,
    },
    table::{GameContext, Occupant},
};

impl Tournaments {
    /// Handles one batch of tournaments whose due time has come, and returns their number.
    pub async fn wake_due_tournaments(&self) -> Result<usize, StoreError> {
        let due = self.store.claim_due_tournaments().await?;
        Ok(join_all(due.into_iter().map(|id| self.wake_tournament(id))).await.len())
    }

    async fn wake_tournament(&self, id: TournamentId) -> Result<(), ApiError> {
        let snapshot = self.get_snapshot(id).await?;
        let due_at =
            get_due_time(&snapshot.details, &snapshot.report.tournament.header, snapshot.ended_at);
        if snapshot.ended_at.is_some() && due_at.is_some_and(|it| it <= unix_ms()) {
            return Ok(self.store.delete_tournament(id).await?);
        }
        self.apply_change(id, Change::Due).await
    }

    /// Records one batch of finished games, and returns their number.
    pub async fn consume_results(&self) -> Result<usize, StoreError> {
        let messages = self.store.claim_outbox_messages::<TournamentGameEnded>().await?;
        let message_count = messages.len();
        let mut by_tournament: HashMap<_, Vec<_>> = HashMap::new();
        for (id, message) in messages {
            by_tournament.entry(TournamentId(message.tournament)).or_default().push((id, message));
        }
        let batches = by_tournament.into_iter().map(|(id, messages)| async move {
            let (ids, messages): (Vec<_>, Vec<_>) = messages.into_iter().unzip();
            match self.record_results(id, messages).await {
                Ok(()) | Err(ApiError::NoTournament) => {
                    self.store.delete_outbox_messages(ids).await
                }
                Err(_) => Ok(()),
            }
        });
        join_all(batches).await.into_iter().collect::<Result<(), _>>()?;
        Ok(message_count)
    }

    async fn record_results(
        &self,
        id: TournamentId,
        messages: Vec<TournamentGameEnded>,
    ) -> Result<(), ApiError> {
        let first_side = self.get_snapshot(id).await?.details.settings.rules.first_to_move();
        let results = messages.into_iter().filter_map(|it| {
            Some((TournamentId::from_table_id(it.table).1, convert_game_end(it.end, first_side)?))
        });
        self.apply_change(id, Change::Results(results.collect())).await
    }

    /// Carries out one batch of table orders, and returns their number.
    pub async fn consume_table_orders(&self) -> Result<usize, StoreError> {
        let orders = self.store.claim_outbox_messages::<TableOrder>().await?;
        let results = join_all(orders.iter().map(|(_, order)| self.execute_order(order))).await;
        let (mut ids, mut notices) = (Vec::new(), Vec::new());
        for ((id, order), _) in orders.iter().zip(results).filter(|(_, result)| result.is_ok()) {
            ids.push(id.clone());
            let [first, second] = order.players;
            let pairs =
                [(first, second), (second, first)].into_iter().filter(|_| !order.is_cancelled);
            notices.extend(pairs.map(|(account, opponent)| Notice {
                account,
                table: order.table,
                opponent: Some(Occupant::Person(opponent)),
                kind: NoticeKind::Paired { tournament: order.tournament_name.clone() },
            }));
        }
        if !ids.is_empty() {
            self.store.queue_notices(notices).await?;
            self.store.delete_outbox_messages(ids).await?;
        }
        Ok(orders.len())
    }

    /// A cancellation opens the table too, so the two orders can arrive in either order.
    async fn execute_order(&self, order: &TableOrder) -> Result<(), ApiError> {
        self.open_table(order).await?;
        if order.is_cancelled {
            self.rooms.cancel_paired_table(order.table).await?;
        }
        Ok(())
    }

    /// Returns the same code every time.
    pub(super) async fn open_table(&self, order: &TableOrder) -> Result<Code, ApiError> {
        let tournament = Some(TournamentId::from_table_id(order.table).0.0);
        let moves = order.ballot.and_then(get_ballot_moves).into_iter().flatten();
        self.rooms
            .open_paired_table(PairedTable {
                id: order.table,
                players: order.players,
                settings: order.settings.into(),
                opening_moves: moves.map(str::to_owned).collect(),
                context: GameContext { group: order.group, tournament },
            })
            .await
    }
}

/// `None` for a game that the tournament has itself called off.
fn convert_game_end(end: GameEnd, first_side: Side) -> Option<GameResult> {
    match end {
        GameEnd::Played(None) => Some(GameResult::Draw),
        GameEnd::Played(Some(winner)) if winner == first_side => Some(GameResult::FirstWins),
        GameEnd::Played(Some(_)) => Some(GameResult::SecondWins),
        GameEnd::NoShow(side) => {
            GameResult::from_forfeits([side == first_side, side != first_side])
        }
        GameEnd::Cancelled => None,
    }
}
