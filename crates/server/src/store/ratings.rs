//! Applying results to ratings. A result reaches the outbox with the entry that ends its game, and
//! leaves it in the transaction that changes the ratings, so it counts exactly once.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use crowncap_protocol::{Score, Tally};
use crowncap_rules::{RuleSet, Side};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{
    Result, Store,
    bulk::BulkStatement,
    outbox::{OutboxId, OutboxMessage, take_outbox_message},
};
use crate::{
    ids::{AccountId, GroupId},
    ranking::Skill,
};

/// Keeps each transaction short, since on SQLite it delays moves.
const GAMES_PER_TRANSACTION: usize = 32;

/// The games from which one set of ratings is computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RatingPool {
    /// A rule set without house rules.
    Rules(RuleSet),
    Group(GroupId),
}

impl RatingPool {
    const fn get_group(self) -> Option<GroupId> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }
}

/// The value of the `pool` columns.
impl fmt::Display for RatingPool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => rules.fmt(f),
            Self::Group(group) => write!(f, "group:{}", group.0),
        }
    }
}

/// A finished game that has yet to change the ratings of one pool.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RatedGame {
    pub id: String,
    pub pool: RatingPool,
    /// Cream, then Red.
    pub players: [AccountId; 2],
    pub winner: Option<Side>,
    /// It was played in the lobby or by quick match.
    pub is_public: bool,
    /// In Unix milliseconds.
    pub ended_at: i64,
}

impl OutboxMessage for RatedGame {
    const TOPIC: &'static str = "ratings";
}

#[derive(Clone, Copy)]
struct RatingRow {
    skill: Skill,
    tally: Tally,
    played_at: i64,
}

type RatingRows = HashMap<(AccountId, String), RatingRow>;

/// Drops each game of an anonymous or deleted account, or of a deleted group.
async fn retain_ratable_games(db: &mut AnyConnection, games: &mut Vec<RatedGame>) -> Result<()> {
    const FIND_ACCOUNTS: BulkStatement = BulkStatement {
        columns: "account BIGINT",
        sql: "SELECT id FROM {input} CROSS JOIN accounts WHERE id = account AND name NOT LIKE '~%'",
    };
    const FIND_GROUPS: BulkStatement = BulkStatement {
        columns: "group_id BIGINT",
        sql: "SELECT id FROM {input} CROSS JOIN player_groups WHERE id = group_id",
    };
    let accounts: Vec<_> = games.iter().flat_map(|it| it.players).map(|it| [it]).collect();
    let accounts: HashSet<(i64,)> =
        FIND_ACCOUNTS.fetch_all(db, &accounts).await?.into_iter().collect();
    let groups: Vec<_> = games.iter().filter_map(|it| Some([it.pool.get_group()?])).collect();
    let groups: Vec<(i64,)> = FIND_GROUPS.fetch_all(db, &groups).await?;
    games.retain(|game| {
        game.players.iter().all(|it| accounts.contains(&(it.0,)))
            && game.pool.get_group().is_none_or(|it| groups.contains(&(it.0,)))
    });
    Ok(())
}

/// Creates and locks the ratings of `games`, in the order of their keys so that nodes cannot deadlock.
async fn lock_ratings(db: &mut AnyConnection, games: &[RatedGame]) -> Result<RatingRows> {
    const LOCK: BulkStatement = BulkStatement {
        columns: "account_id BIGINT, pool TEXT, group_id BIGINT, rating BIGINT, deviation BIGINT, \
                  volatility BIGINT, played_at BIGINT",
        sql: "INSERT INTO ratings (account_id, pool, group_id, rating, deviation, volatility,
                played_at, wins, draws, losses)
              SELECT *, 0, 0, 0 FROM {input} WHERE true ORDER BY account_id, pool
              ON CONFLICT (account_id, pool) DO UPDATE SET wins = ratings.wins
              RETURNING account_id, pool, rating, deviation, volatility, played_at, wins, draws,
                losses",
    };
    let (Skill { rating, deviation, volatility }, mut rows) = (Skill::default(), HashMap::new());
    for game in games {
        for account in game.players {
            let (pool, group) = (game.pool.to_string(), game.pool.get_group());
            let row = (account, pool.clone(), group, rating, deviation, volatility, game.ended_at);
            rows.insert((account, pool), row);
        }
    }
    let rows = LOCK.fetch_all(db, &rows.into_values().collect::<Vec<_>>()).await?;
    let to_entry = |(account, pool, rating, deviation, volatility, played_at, won, drawn, lost)| {
        let (skill, tally) =
            (Skill { rating, deviation, volatility }, to_tally([won, drawn, lost]));
        ((AccountId(account), pool), RatingRow { skill, tally, played_at })
    };
    Ok(rows.into_iter().map(to_entry).collect())
}

/// `counts` are the columns `wins`, `draws` and `losses`.
pub(super) fn to_tally(counts: [i64; 3]) -> Tally {
    let [wins, draws, losses] = counts.map(|count| count as u32);
    Tally { wins, draws, losses }
}

/// Applies `games` in order, and returns the accounts whose ratings have changed.
async fn apply_games(db: &mut AnyConnection, mut games: Vec<RatedGame>) -> Result<Vec<AccountId>> {
    const UPDATE: BulkStatement = BulkStatement {
        columns: "account_id BIGINT, pool TEXT, rating BIGINT, deviation BIGINT, \
                  volatility BIGINT, played_at BIGINT, wins BIGINT, draws BIGINT, losses BIGINT",
        sql: "UPDATE ratings SET rating = input.rating, deviation = input.deviation,
                volatility = input.volatility, played_at = input.played_at, wins = input.wins,
                draws = input.draws, losses = input.losses
              FROM {input} WHERE ratings.account_id = input.account_id AND ratings.pool = input.pool",
    };
    const INSERT_CHANGES: BulkStatement = BulkStatement {
        columns: "account_id BIGINT, game_id TEXT, pool TEXT, group_id BIGINT, \
                  game_number BIGINT, ended_at BIGINT, opponent_id BIGINT, score TEXT, \
                  is_public BIGINT, rating_before BIGINT, rating_after BIGINT, \
                  is_provisional BIGINT",
        sql:
            "INSERT INTO rating_changes (account_id, game_id, pool, group_id, game_number, ended_at,
                opponent_id, score, is_public, rating_before, rating_after, is_provisional)
              SELECT * FROM {input}",
    };
    retain_ratable_games(db, &mut games).await?;
    let (mut ratings, mut changes) = (lock_ratings(db, &games).await?, Vec::new());
    for game in &games {
        let keys = game.players.map(|account| (account, game.pool.to_string()));
        let before = keys.each_ref().map(|key| ratings[key]);
        let skills = before.map(|it| it.skill.apply_idle_time(game.ended_at - it.played_at));
        for (side, key) in Side::BOTH.into_iter().zip(keys) {
            let (own, other) = (side as usize, !side as usize);
            let (score, mut row) = (Score::from_winner(game.winner, side), before[own]);
            row.skill = skills[own].apply_results(&[(skills[other], score)]);
            row.tally.add_score(score);
            row.played_at = row.played_at.max(game.ended_at);
            let after = row.skill.to_rating();
            changes.push((
                key.0,
                &game.id,
                key.1.clone(),
                game.pool.get_group(),
                row.tally.count_games(),
                game.ended_at,
                game.players[other],
                score.id(),
                i64::from(game.is_public),
                skills[own].to_rating().value,
                after.value,
                i64::from(after.provisional),
            ));
            ratings.insert(key, row);
        }
    }
    let rows = ratings.iter().map(|((account, pool), row)| {
        let Skill { rating, deviation, volatility } = row.skill;
        let Tally { wins, draws, losses } = row.tally;
        (account, pool, rating, deviation, volatility, row.played_at, wins, draws, losses)
    });
    UPDATE.execute(db, &rows.collect::<Vec<_>>()).await?;
    INSERT_CHANGES.execute(db, &changes).await?;
    Ok(ratings.into_keys().map(|(account, _)| account).collect())
}

/// Applies `account`'s games that are still in the outbox. Called before the account is deleted,
/// so that deleting it denies no opponent a win.
pub(super) async fn apply_pending_games(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let query = sqlx::query_scalar::<_, String>(
        "DELETE FROM outbox WHERE topic = $1 AND (message LIKE $2 OR message LIKE $3)
         RETURNING message",
    );
    let query = query.bind(RatedGame::TOPIC);
    let query = query.bind(format!("%[{},%", account.0)).bind(format!("%,{}]%", account.0));
    let messages = query.fetch_all(&mut *db).await?;
    let games = messages.iter().map(|json| serde_json::from_str(json));
    apply_games(db, games.collect::<serde_json::Result<_>>()?).await.map(drop)
}

impl Store {
    /// Applies the claimed `messages` that no other transaction has applied, and returns the
    /// accounts whose ratings have changed.
    pub async fn apply_rated_games(
        &self,
        messages: &[(OutboxId, RatedGame)],
    ) -> Result<Vec<AccountId>> {
        let mut accounts = Vec::new();
        for chunk in messages.chunks(GAMES_PER_TRANSACTION).map(<[_]>::to_vec) {
            let transaction = self.write(|db| {
                Box::pin(async move {
                    let mut games = Vec::with_capacity(chunk.len());
                    for (id, game) in chunk {
                        games.extend(take_outbox_message(db, &id).await?.then_some(game));
                    }
                    apply_games(db, games).await
                })
            });
            accounts.extend(transaction.await?);
        }
        Ok(accounts)
    }

    /// The ratings in `pool` of those `accounts` that have one.
    pub async fn list_ratings(
        &self,
        pool: RatingPool,
        accounts: &[AccountId],
    ) -> Result<HashMap<AccountId, i32>> {
        const FIND: BulkStatement = BulkStatement {
            columns: "account BIGINT, pool_key TEXT",
            sql: "SELECT account_id, rating FROM {input} CROSS JOIN ratings
                  WHERE account_id = account AND pool = pool_key",
        };
        let keys: Vec<_> = accounts.iter().map(|account| (account, pool.to_string())).collect();
        let rows = self.fetch_bulk(FIND, &keys).await?;
        let to_entry = |(account, rating)| (AccountId(account), Skill::to_points(rating));
        Ok(rows.into_iter().map(to_entry).collect())
    }
}

#[cfg(test)]
mod tests {
    use crowncap_rig::Postgres;

    use super::*;
    use crate::store::{Database, outbox::insert_outbox_messages};

    #[tokio::test]
    async fn a_result_that_several_consumers_have_claimed_counts_once() {
        let (postgres, directory) = (Postgres::start().unwrap(), tempfile::tempdir().unwrap());
        let databases: [Database; 2] =
            [postgres.new_database().unwrap().parse().unwrap(), directory.path().join("db").into()];
        for database in databases {
            let store = Store::open(&database).await.unwrap();
            let accounts = sqlx::query(
                "INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash, device_key,
                   created_at) VALUES (1, 'Ada', 'a', '', '', '', 0), (2, 'Bola', 'b', '', '', '', 0)",
            );
            store.execute_write(accounts).await.unwrap();
            let (pool, players) = (RatingPool::Rules(RuleSet::NAIJA), [1, 2].map(AccountId));
            let (id, winner) = ("a-1".to_owned(), Some(Side::Cream));
            let game = RatedGame { id, pool, players, winner, is_public: true, ended_at: 0 };
            let insert = store
                .write(|db| Box::pin(async { insert_outbox_messages(db, &[(1, game)]).await }));
            insert.await.unwrap();

            let claimed = store.claim_outbox_messages().await.unwrap();
            let apply = || store.apply_rated_games(&claimed);
            let (first, second) = tokio::try_join!(apply(), apply()).unwrap();
            assert_eq!(first.len() + second.len() + apply().await.unwrap().len(), 2);
            let ratings = store.list_ratings(pool, &players).await.unwrap();
            assert_eq!(players.map(|account| ratings[&account]), [1662, 1338]);
        }
    }
}
