//! Tables that another service opens for two players: challenges and tournament games.

use crowncap_protocol::{ApiError, Code, GameSettings, Kind};

use super::{MAX_ATTEMPTS, Rooms, SHORT_CODE_ATTEMPTS, generate_code};
use crate::{
    ids::{AccountId, TableId},
    live::writer::WriteError,
    table::{GameContext, Opening, Pairing, Request, Table},
};

/// A private table whose game starts as it opens.
#[derive(Clone, Debug)]
pub struct PairedTable {
    /// Chosen by the caller, which makes the request idempotent.
    pub id: TableId,
    /// The side that moves first from the start position, then the other.
    pub players: [AccountId; 2],
    pub settings: GameSettings,
    /// Routes that are played before either player moves.
    pub opening_moves: Vec<String>,
    pub context: GameContext,
}

impl Rooms {
    /// Opens `paired`, unless a table with its id exists, and returns the code. The players' limits
    /// apply, except in a tournament.
    pub async fn open_paired_table(&self, paired: PairedTable) -> Result<Code, ApiError> {
        let PairedTable { id, players: [host, guest], settings, opening_moves, context } = paired;
        for attempt in 0..MAX_ATTEMPTS {
            if let Some(code) = self.context.store.find_code(id).await? {
                return code.ok_or(ApiError::TableClosed);
            }
            let code = generate_code(attempt < SHORT_CODE_ATTEMPTS);
            let opening = Opening::new(code, Kind::Private, host, settings.into());
            let opening = Opening { context, ..opening };
            let pairing = Pairing { opening, guest, opening_moves: opening_moves.clone() };
            let mut table = Table::new(id, opening, self.context.timeouts);
            match self.context.writer.write([(&mut table, &Request::Pair(pairing.into()))]).await {
                Ok(_) => return Ok(code),
                Err(WriteError::Conflict) => {}
                Err(WriteError::MustLeave(finished)) => {
                    self.leave_finished_table(finished, host).await;
                    self.leave_finished_table(finished, guest).await;
                }
                Err(error) => return Err(error.into()),
            }
        }
        Err(ApiError::Busy)
    }

    /// Aborts the game at table `id` and closes the table. It does nothing if the game is over, or
    /// if there is no such table.
    pub async fn cancel_paired_table(&self, id: TableId) -> Result<(), ApiError> {
        if self.context.store.find_code(id).await?.is_some() {
            self.get_room(id).request(Request::Cancel).await?;
        }
        Ok(())
    }
}
