//! Reading groups: an account's list, an invitation, and a group's page.

use std::{cmp::Reverse, collections::HashSet};

use crowncap_protocol::{
    GroupGame, GroupInvitation, GroupResult, GroupSummary, GroupView, LadderPosition, LadderRow,
    Player,
};
use sqlx::AnyConnection;

use super::{
    Result, Store, StoreError, WithTimeout,
    group_members::{count_members, find_group_role},
    parse_name,
    ratings::{RatingPool, to_tally},
};
use crate::{
    ids::{AccountId, GroupId, unix_ms},
    ranking::{Skill, assign_ranks},
    table::Settings,
};

/// Enough for one round of the largest tournament.
const MAX_GAME_COUNT: i64 = 128;
const RESULT_COUNT: usize = 10;

/// The highest rating first, and then the members who have had no game.
async fn read_ladder(
    db: &mut AnyConnection,
    group: GroupId,
    is_online: impl Fn(AccountId) -> bool,
) -> Result<Vec<LadderRow>> {
    let query = sqlx::query_as::<_, (i64, String, String, Option<i64>, _, _, Option<i64>, _, _, _)>(
        "SELECT id, name, role, rating, deviation, volatility, played_at, wins, draws, losses
         FROM group_members AS members JOIN accounts ON id = members.account_id
         LEFT JOIN ratings ON ratings.account_id = id AND pool = $2
         WHERE members.group_id = $1 AND banned_at IS NULL",
    );
    let rows = query.bind(group.0).bind(RatingPool::Group(group).to_string()).fetch_all(db).await?;
    let (now, mut ladder) = (unix_ms(), Vec::with_capacity(rows.len()));
    for (id, name, role, rating, deviation, volatility, played_at, wins, draws, losses) in rows {
        let position = rating.zip(played_at).map(|(rating, played_at)| {
            let [deviation, volatility, wins, draws, losses] =
                [deviation, volatility, wins, draws, losses].map(Option::unwrap_or_default);
            let skill = Skill { rating, deviation, volatility }.apply_idle_time(now - played_at);
            LadderPosition {
                rank: 0,
                rating: skill.to_rating(),
                tally: to_tally([wins, draws, losses]),
            }
        });
        let (role, online) = (parse_name(role)?, is_online(AccountId(id)));
        ladder.push(LadderRow { name, role, online, position });
    }
    let get_rating = |row: &LadderRow| row.position.map(|it| it.rating.value);
    ladder.sort_by_cached_key(|row| (Reverse(get_rating(row)), row.name.to_lowercase()));
    let ranks = assign_ranks(&ladder.iter().map(get_rating).collect::<Vec<_>>());
    for (position, rank) in ladder.iter_mut().filter_map(|row| row.position.as_mut()).zip(ranks) {
        position.rank = rank;
    }
    Ok(ladder)
}

async fn read_games(db: &mut AnyConnection, group: GroupId) -> Result<Vec<GroupGame>> {
    let query = sqlx::query_as(
        "SELECT code, hosts.name, guests.name FROM tables
         JOIN accounts AS hosts ON hosts.id = host_id JOIN accounts AS guests ON guests.id = guest_id
         WHERE group_id = $1 AND phase = 'playing' ORDER BY tables.id DESC LIMIT $2",
    );
    let to_game =
        |(code, host, guest)| Ok(GroupGame { code: parse_name(code)?, players: [host, guest] });
    query.bind(group.0).bind(MAX_GAME_COUNT).fetch_all(db).await?.into_iter().map(to_game).collect()
}

async fn read_results(db: &mut AnyConnection, group: GroupId) -> Result<Vec<GroupResult>> {
    // A game has a row for each player who still has an account, and the winner's sorts first.
    let query = sqlx::query_as::<_, (String, String, Option<String>, String, i64)>(
        "SELECT game_id, players.name, opponents.name, score, ended_at FROM rating_changes
         JOIN accounts AS players ON players.id = account_id
         LEFT JOIN accounts AS opponents ON opponents.id = opponent_id
         WHERE group_id = $1 ORDER BY ended_at DESC, game_id, score DESC, account_id LIMIT $2",
    );
    let rows = query.bind(group.0).bind(2 * RESULT_COUNT as i64).fetch_all(db).await?;
    let mut seen_games = HashSet::new();
    let rows = rows.into_iter().filter(|row| seen_games.insert(row.0.clone()));
    let to_result = |(_, player, opponent, score, ended_at): (_, _, Option<_>, _, _)| {
        let opponent = opponent.map_or(Player::Former, Player::Person);
        Ok(GroupResult { player, opponent, score: parse_name(score)?, ended_at })
    };
    rows.take(RESULT_COUNT).map(to_result).collect()
}

impl Store {
    pub async fn list_groups(&self, account: AccountId) -> Result<Vec<GroupSummary>> {
        let query = sqlx::query_as::<_, (i64, String, String, i64)>(
            "SELECT own.group_id, name, role, (
               SELECT COUNT(*) FROM group_members AS others
               JOIN accounts ON accounts.id = others.account_id
               WHERE others.group_id = own.group_id AND banned_at IS NULL)
             FROM group_members AS own JOIN player_groups ON player_groups.id = own.group_id
             WHERE own.account_id = $1 ORDER BY joined_at DESC",
        );
        let to_summary = |(id, name, role, member_count): (i64, _, _, i64)| {
            let (id, member_count) = (id.to_string(), member_count as u32);
            Ok(GroupSummary { id, name, member_count, role: parse_name(role)? })
        };
        let rows = query.bind(account.0).fetch_all(&self.readers).with_query_timeout().await?;
        rows.into_iter().map(to_summary).collect()
    }

    /// What the link with `token` leads to. `reader` is absent for a visitor who is signed out.
    pub async fn find_group_invitation(
        &self,
        token: &str,
        reader: Option<AccountId>,
    ) -> Result<Option<GroupInvitation>> {
        let query = sqlx::query_as::<_, (i64, String, String)>(
            "SELECT id, name, settings FROM player_groups WHERE link_token = $1",
        );
        let read = async {
            let db = &mut *self.readers.acquire().await?;
            let Some((id, name, settings)) = query.bind(token).fetch_optional(&mut *db).await?
            else {
                return Ok::<_, StoreError>(None);
            };
            let role = match reader {
                Some(reader) => find_group_role(db, GroupId(id), reader).await?,
                None => None,
            };
            Ok(Some(GroupInvitation {
                name,
                member_count: count_members(db, GroupId(id)).await?,
                terms: serde_json::from_str::<Settings>(&settings)?.into(),
                id: role.map(|_| id.to_string()),
            }))
        };
        read.with_query_timeout().await
    }

    /// Returns `None` unless `reader` is a member of `group`.
    pub async fn find_group_view(
        &self,
        group: GroupId,
        reader: AccountId,
        is_online: impl Fn(AccountId) -> bool + Send,
    ) -> Result<Option<GroupView>> {
        let query = sqlx::query_as::<_, (String, String, String, String)>(
            "SELECT name, link_token, settings, role FROM player_groups
             JOIN group_members ON group_id = id WHERE id = $1 AND account_id = $2",
        );
        let read = async {
            let db = &mut *self.readers.acquire().await?;
            let row = query.bind(group.0).bind(reader.0).fetch_optional(&mut *db).await?;
            let Some((name, token, settings, role)) = row else { return Ok::<_, StoreError>(None) };
            Ok(Some(GroupView {
                id: group.0.to_string(),
                name,
                link: format!("/g/{token}"),
                terms: serde_json::from_str::<Settings>(&settings)?.into(),
                role: parse_name(role)?,
                ladder: read_ladder(db, group, is_online).await?,
                games: read_games(db, group).await?,
                results: read_results(db, group).await?,
            }))
        };
        read.with_query_timeout().await
    }
}
