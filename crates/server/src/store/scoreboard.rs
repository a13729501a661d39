//! The friends scoreboard: the results of games at private tables.

use std::cmp::Reverse;

use crowncap_protocol::{Standing, Tally};
use crowncap_rules::Side;
use sqlx::AnyConnection;

use super::{Result, Store, WithTimeout, bulk::BulkStatement};
use crate::{
    ids::{AccountId, unix_ms},
    ranking::{Pairing, assign_ranks, estimate_strengths},
};

/// The scoreboard holds the friends who were played most recently.
const MAX_FRIEND_COUNT: i64 = 100;

/// Counts `games`, each given as Cream's and Red's accounts and the winning side.
pub(super) async fn add_scores(
    db: &mut AnyConnection,
    games: &[([AccountId; 2], Option<Side>)],
) -> Result<()> {
    const UPSERT: BulkStatement = BulkStatement {
        columns: "account BIGINT, rival BIGINT, at BIGINT, won BIGINT, drawn BIGINT, lost BIGINT",
        sql: "INSERT INTO scores (account_id, rival_id, played_at, wins, draws, losses)
              SELECT account, rival, MAX(at), SUM(won), SUM(drawn), SUM(lost)
              FROM {input} GROUP BY account, rival
              ON CONFLICT (account_id, rival_id) DO UPDATE SET played_at = excluded.played_at,
                wins = scores.wins + excluded.wins, draws = scores.draws + excluded.draws,
                losses = scores.losses + excluded.losses",
    };
    let now = unix_ms();
    let rows = games.iter().flat_map(|&(accounts, winner)| {
        Side::BOTH.map(|side| {
            let [won, drawn, lost] =
                [Some(side), None, Some(!side)].map(|it| (winner == it).into());
            [accounts[side as usize].0, accounts[!side as usize].0, now, won, drawn, lost]
        })
    });
    Ok(UPSERT.execute(db, &rows.collect::<Vec<_>>()).await?)
}

impl Store {
    /// `account` and its friends, ranked by the strength that their games among themselves show.
    pub async fn get_scoreboard(&self, account: AccountId) -> Result<Vec<Standing>> {
        // One row for each player, since a full board has 10,100 pairings.
        let query = sqlx::query_as::<_, (i64, String, String)>(
            "WITH friends AS (
               SELECT rival_id AS id FROM scores WHERE account_id = $1
               ORDER BY played_at DESC LIMIT $2
             ), circle AS (SELECT id FROM friends UNION ALL SELECT $1)
             SELECT circle.id, name, '[' || string_agg(
               '[' || rival_id || ',' || wins || ',' || draws || ',' || losses || ']', ',') || ']'
             FROM circle JOIN accounts ON accounts.id = circle.id
             JOIN scores ON account_id = circle.id AND rival_id IN (SELECT id FROM circle)
             GROUP BY circle.id, name ORDER BY circle.id",
        );
        let query = query.bind(account.0).bind(MAX_FRIEND_COUNT);
        let rows = query.fetch_all(&self.readers).with_query_timeout().await?;
        let find_index = |id: i64| rows.binary_search_by_key(&id, |row| row.0).ok();
        let mut players = Vec::with_capacity(rows.len());
        for (_, _, json) in &rows {
            let scores: Vec<(i64, u32, u32, u32)> = serde_json::from_str(json)?;
            let pairings = scores.into_iter().filter_map(|(rival, wins, draws, losses)| {
                Some(Pairing { opponent: find_index(rival)?, tally: Tally { wins, draws, losses } })
            });
            players.push(pairings.collect());
        }
        let Some(reader) = find_index(account.0) else { return Ok(Vec::new()) };
        Ok(rank_standings(rows.into_iter().map(|row| row.1), &players, reader))
    }

    /// The accounts whose scoreboards show both members of any of `pairs`, except the pair itself.
    pub async fn find_common_friends(&self, pairs: &[[AccountId; 2]]) -> Result<Vec<AccountId>> {
        const FIND: BulkStatement = BulkStatement {
            columns: "first_id BIGINT, second_id BIGINT",
            sql: "SELECT DISTINCT a.rival_id FROM {input} CROSS JOIN scores a CROSS JOIN scores b
                  WHERE a.account_id = first_id AND b.account_id = second_id
                    AND b.rival_id = a.rival_id",
        };
        let rows = self.fetch_bulk(FIND, pairs).await?;
        Ok(rows.into_iter().map(|(id,)| AccountId(id)).collect())
    }
}

/// `names` and `players` are in the same order, in which `reader` is an index.
fn rank_standings(
    names: impl Iterator<Item = String>,
    players: &[Vec<Pairing>],
    reader: usize,
) -> Vec<Standing> {
    let strengths = estimate_strengths(players);
    let mut names: Vec<_> = names.enumerate().collect();
    names.sort_by_cached_key(|(index, name)| (Reverse(strengths[*index]), name.to_lowercase()));
    let ranks = assign_ranks(&names.iter().map(|it| strengths[it.0]).collect::<Vec<_>>());
    let to_standing = |((index, name), rank): ((usize, String), u32)| {
        let sum = |count: fn(Tally) -> u32| players[index].iter().map(|it| count(it.tally)).sum();
        let tally = Tally {
            wins: sum(|it| it.wins),
            draws: sum(|it| it.draws),
            losses: sum(|it| it.losses),
        };
        let head_to_head = players[reader].iter().find(|it| it.opponent == index);
        Standing { rank, name, tally, head_to_head: head_to_head.map(|it| it.tally) }
    };
    names.into_iter().zip(ranks).map(to_standing).collect()
}
