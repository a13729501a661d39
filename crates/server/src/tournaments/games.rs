//! A tournament's games: where to watch one, and all of them as PDN.

use std::sync::Arc;

use crowncap_pdn::PdnGame;
use crowncap_protocol::{
    ApiError,
    tournament::{GameLocation, GameResult, TableTournament},
};
use crowncap_rules::{DrawRule, GameRecord, Side};
use crowncap_tournament::{Game, GameEntry};
use futures_util::{Stream, StreamExt, stream};

use super::{Tournaments, transition::create_table_order};
use crate::{
    ids::{AccountId, TableId},
    store::{Store, TournamentId, TournamentSnapshot},
};

/// A league can have 65,280 games, so an export reads and sends this many at a time.
const GAMES_PER_CHUNK: usize = 128;

impl Tournaments {
    pub async fn locate_game(
        &self,
        snapshot: &TournamentSnapshot,
        number: u32,
        viewer: AccountId,
    ) -> Result<GameLocation, ApiError> {
        let tournament = &snapshot.report.tournament;
        let game = tournament.find_game(number).ok_or(ApiError::NoGameRecord)?.game;
        let order = create_table_order(&snapshot.details, &tournament.header, &game);
        if let Some(record) =
            self.store.read_table_records(&[order.table]).await?.remove(&order.table)
        {
            let names = sort_by_side(snapshot, game.players).map(|it| snapshot.report.get_name(it));
            return Ok(GameLocation::Record(record, names.map(|it| it.map(str::to_owned))));
        }
        if !tournament.list_running_games().contains(&game) {
            return Err(ApiError::NoGameRecord);
        }
        // The table's order may still be in the outbox.
        let code = self.open_table(&order).await?;
        Ok(GameLocation::Table(match order.players.contains(&viewer) {
            true => format!("/t/{code}"),
            false => {
                self.store.get_invitation_key().await?.create_token(order.table).to_watch_path()
            }
        }))
    }

    /// What follows for `account` after its game at `table`.
    pub async fn find_next_game(
        &self,
        table: TableId,
        account: AccountId,
    ) -> Result<TableTournament, ApiError> {
        let (id, finished_number) = TournamentId::from_table_id(table);
        let snapshot = self.get_snapshot(id).await?;
        let tournament = &snapshot.report.tournament;
        let player = tournament.find_player(account.0).ok_or(ApiError::NoTournament)?;
        let entry = snapshot.report.build_own_entry(player);
        Ok(TableTournament {
            token: snapshot.details.token.clone(),
            next_game: entry.game.map(|(number, _)| number).filter(|&it| it != finished_number),
            is_active: !(tournament.header.phase.has_ended()
                || entry.is_withdrawn
                || entry.is_eliminated),
        })
    }

    /// Every game that has a result, by round and board.
    pub fn export_pdn(
        &self,
        snapshot: Arc<TournamentSnapshot>,
    ) -> impl Stream<Item = Result<String, ApiError>> + use<> {
        let games = snapshot.report.tournament.list_games();
        let games: Vec<_> = games.filter(|it| it.game.result.is_some()).collect();
        let store = self.store.clone();
        stream::iter(games)
            .chunks(GAMES_PER_CHUNK)
            .then(move |games| format_games(store.clone(), snapshot.clone(), games))
    }
}

/// Reorders the values of the first and second mover to those of Cream and Red.
fn sort_by_side<T>(snapshot: &TournamentSnapshot, [first, second]: [T; 2]) -> [T; 2] {
    match snapshot.details.settings.rules.first_to_move() {
        Side::Cream => [first, second],
        Side::Red => [second, first],
    }
}

async fn format_games(
    store: Arc<Store>,
    snapshot: Arc<TournamentSnapshot>,
    games: Vec<GameEntry>,
) -> Result<String, ApiError> {
    let tables: Vec<_> =
        games.iter().map(|it| snapshot.details.id.get_table_id(it.game.number)).collect();
    let records = store.read_table_records(&tables).await?;
    let format_all = move || {
        let games = games.iter().zip(tables);
        games
            .map(|(entry, table)| {
                format!("{}\n", create_pdn_game(&snapshot, entry, records.get(&table)))
            })
            .collect()
    };
    tokio::task::spawn_blocking(format_all).await.or(Err(ApiError::Busy))
}

/// The result is the tournament's, which after a correction may differ from the board's.
fn create_pdn_game(
    snapshot: &TournamentSnapshot,
    entry: &GameEntry,
    record: Option<&GameRecord>,
) -> PdnGame {
    let Game { players, result, is_corrected, .. } = entry.game;
    let played = record.and_then(|it| it.replay().ok());
    let played = played.unwrap_or_else(|| {
        crowncap_rules::Game::new(snapshot.details.settings.rules, DrawRule::default())
    });
    let names =
        sort_by_side(snapshot, players).map(|it| snapshot.report.get_name(it).unwrap_or("?"));
    let mut pdn = PdnGame::new(&played, names);
    pdn.result = result.map(|it| match sort_by_side(snapshot, it.get_points()) {
        [0, 0] => crowncap_pdn::GameResult::Void,
        [_, 0] => crowncap_pdn::GameResult::Win(Side::Cream),
        [0, _] => crowncap_pdn::GameResult::Win(Side::Red),
        _ => crowncap_pdn::GameResult::Draw,
    });
    let round =
        format!("{}.{}.{}", entry.round_index + 1, entry.board_index + 1, entry.game_index + 1);
    let tags = [("Event", snapshot.details.name.clone()), ("Round", round)];
    pdn.tags.splice(..0, tags.map(|(name, value)| (name.to_owned(), value)));
    let is_forfeit = result.map(GameResult::get_forfeits).is_some_and(|it| it.contains(&true));
    if is_forfeit || is_corrected {
        let termination = if is_corrected { "adjudication" } else { "forfeit" };
        pdn.tags.push(("Termination".to_owned(), termination.to_owned()));
    }
    pdn
}
