//! Finished games, and each player's history of them.

use crowncap_protocol::{FinishedGame, GameList, GameSettings, Kind, Player, Role, legacy};
use crowncap_rules::{GameRecord, Side};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{
    Result, Store, WithTimeout,
    bulk::BulkStatement,
    outbox::{OutboxMessage, insert_outbox_messages},
    parse_name,
    ratings::{RatedGame, RatingPool},
    scoreboard::add_scores,
    tables::{to_columns, to_player},
};
use crate::{
    ids::{AccountId, GroupId, unix_ms},
    table::{GameContext, Occupant, Table},
};

const PAGE_SIZE: usize = 10;
/// How many games are searched for a page that a protocol 1 client can read.
const LEGACY_SCAN_SIZE: usize = 200;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScoreMessage {
    /// A game between these accounts has changed the friends scoreboard.
    ScoreChanged(AccountId, AccountId),
}

impl OutboxMessage for ScoreMessage {
    const TOPIC: &'static str = "scores";
}

/// A game that has just ended with an outcome. It is committed with the entry that ended it, whose
/// key is unique, and so it counts exactly once.
pub(super) struct GameResult {
    id: String,
    record: GameRecord,
    time_control: String,
    winner: Option<Side>,
    /// Cream, then Red.
    players: [Option<Occupant>; 2],
    is_among_friends: bool,
    is_rated: bool,
    context: GameContext,
}

impl GameResult {
    pub fn from_table(table: &Table) -> Option<Self> {
        let game = table.get_game().filter(|game| game.no_show.is_none())?;
        Some(Self {
            winner: game.game.outcome()?.winner(),
            id: table.id.format_game_id(game.number),
            record: (&game.game).into(),
            time_control: table.settings.time_control.to_string(),
            players: Side::BOTH.map(|side| table.get_occupant(Role::playing(side, game.host_side))),
            is_among_friends: table.kind == Kind::Private,
            is_rated: GameSettings::from(table.settings).is_rated_at(table.kind),
            context: table.context,
        })
    }

    /// Cream's account and Red's, unless the computer played.
    fn get_accounts(&self) -> Option<[AccountId; 2]> {
        let [cream, red] = self.players.map(|player| player?.get_account());
        Some([cream?, red?])
    }

    /// A message for each pool of ratings that the game counts in, with its key in the outbox.
    fn list_rated_games(&self, ended_at: i64) -> impl Iterator<Item = (String, RatedGame)> {
        let pools = [
            self.is_rated.then_some(RatingPool::Rules(self.record.rules)),
            self.context.group.map(|id| RatingPool::Group(GroupId(id))),
        ];
        pools.into_iter().filter_map(move |pool| {
            let (pool, players, is_public) = (pool?, self.get_accounts()?, !self.is_among_friends);
            let (id, winner) = (self.id.clone(), self.winner);
            Some((
                format!("{id}:{pool}"),
                RatedGame { id, pool, players, winner, is_public, ended_at },
            ))
        })
    }
}

pub(super) async fn insert_results(db: &mut AnyConnection, results: &[&GameResult]) -> Result<()> {
    const INSERT_GAMES: BulkStatement = BulkStatement {
        columns: "id TEXT, record TEXT, time_control TEXT, context TEXT",
        sql: "INSERT INTO games (id, record, time_control, context) SELECT * FROM {input}",
    };
    const INSERT_PLAYERS: BulkStatement = BulkStatement {
        columns: "account_id BIGINT, game_id TEXT, ended_at BIGINT, side TEXT, \
                  opponent_id BIGINT, computer TEXT",
        sql: "INSERT INTO played (account_id, game_id, ended_at, side, opponent_id, computer)
              SELECT * FROM {input}",
    };
    let (now, mut games, mut players) = (unix_ms(), Vec::new(), Vec::new());
    let (mut scores, mut messages) = (Vec::new(), Vec::new());
    for result in results {
        let context = Some(result.context).filter(|context| !context.is_empty());
        games.push((&result.id, &result.record, &result.time_control, context));
        for side in Side::BOTH {
            let (Some(account), _) = to_columns(result.players[side as usize]) else { continue };
            let (opponent, computer) = to_columns(result.players[!side as usize]);
            players.push((account, &result.id, now, side.id(), opponent, computer));
        }
        if let Some(friends @ [cream, red]) = result.get_accounts()
            && result.is_among_friends
        {
            scores.push((friends, result.winner));
            messages.push((result.id.as_str(), ScoreMessage::ScoreChanged(cream, red)));
        }
    }
    INSERT_GAMES.execute(db, &games).await?;
    INSERT_PLAYERS.execute(db, &players).await?;
    add_scores(db, &scores).await?;
    let rated_games: Vec<_> = results.iter().flat_map(|it| it.list_rated_games(now)).collect();
    insert_outbox_messages(db, &rated_games).await?;
    insert_outbox_messages(db, &messages).await
}

/// Deletes `account`'s history and scores, and every game that is in nobody else's history.
pub(super) async fn delete_results(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    const STATEMENTS: [&str; 5] = [
        // Takes the lock that a batch holds while it stores a result of this account.
        "DELETE FROM account_quotas WHERE account_id = $1",
        "DELETE FROM scores WHERE rival_id = $1
         AND account_id IN (SELECT rival_id FROM scores WHERE account_id = $1)",
        "DELETE FROM scores WHERE account_id = $1",
        "DELETE FROM games WHERE id IN (
           SELECT game_id FROM played AS own WHERE account_id = $1 AND NOT EXISTS (
             SELECT 1 FROM played WHERE account_id = own.opponent_id AND game_id = own.game_id))",
        "DELETE FROM played WHERE account_id = $1",
    ];
    for statement in STATEMENTS {
        sqlx::query(statement).bind(account.0).execute(&mut *db).await?;
    }
    Ok(())
}

macro_rules! select_games {
    ($rest:literal) => {
        sqlx::query_as(concat!(
            "SELECT game_id, ended_at, side, name, computer, record FROM played
             JOIN games ON games.id = game_id LEFT JOIN accounts ON accounts.id = opponent_id
             WHERE account_id = $1 ",
            $rest
        ))
    };
}

type GameRow = (String, i64, String, Option<String>, Option<String>, String);

fn to_finished_game((id, ended_at, side, name, computer, record): GameRow) -> Result<FinishedGame> {
    let opponent = to_player(name, computer)?.unwrap_or(Player::Former);
    let record = serde_json::from_str(&record)?;
    Ok(FinishedGame { id, ended_at, side: parse_name(side)?, opponent, record })
}

impl Store {
    /// A page of `account`'s games that ended `before` that Unix time, without their moves. If
    /// `is_legacy`, it omits those that a protocol 1 client cannot read.
    pub async fn list_games(
        &self,
        account: AccountId,
        before: i64,
        is_legacy: bool,
    ) -> Result<GameList> {
        let scan_size = if is_legacy { LEGACY_SCAN_SIZE } else { PAGE_SIZE };
        let query = select_games!(
            "AND ended_at < $2 AND ended_at >= COALESCE((
               SELECT ended_at FROM played WHERE account_id = $1 AND ended_at < $2
               ORDER BY ended_at DESC LIMIT 1 OFFSET $3), 0)
             ORDER BY ended_at DESC"
        );
        let query = query.bind(account.0).bind(before).bind(scan_size as i64);
        let rows: Vec<GameRow> = query.fetch_all(&self.readers).with_query_timeout().await?;
        let mut list = GameList { more: rows.len() > scan_size, games: Vec::new() };
        for row in rows {
            // The next page begins before this one's last time, so equal times must share a page.
            if list.games.len() >= PAGE_SIZE
                && list.games.last().is_some_and(|it| it.ended_at > row.1)
            {
                list.more = true;
                break;
            }
            let mut game = to_finished_game(row)?;
            game.record.moves.clear();
            if !is_legacy || legacy::can_read_rules(game.record.rules) {
                list.games.push(game);
            }
        }
        Ok(list)
    }

    pub async fn find_game(&self, account: AccountId, id: &str) -> Result<Option<FinishedGame>> {
        // PostgreSQL rejects a NUL in text, instead of matching nothing.
        if id.contains('\0') {
            return Ok(None);
        }
        let query = select_games!("AND game_id = $2").bind(account.0).bind(id);
        let row = query.fetch_optional(&self.readers).with_query_timeout().await?;
        row.map(to_finished_game).transpose()
    }
}
