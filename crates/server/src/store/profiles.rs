//! Reading ratings: profiles, leaderboards, and the change that one game made.

use std::cmp::Reverse;

use crowncap_protocol::{
    LEADERBOARD_ACTIVE_DAYS, LeaderboardRow, Player, Profile, ProfileGame, ProfileRating, Rating,
    RatingChange, Score, Tally,
};
use crowncap_rules::{GameRecord, RuleSet};
use sqlx::AssertSqlSafe;

use super::{DAY_MS, Result, Store, WithTimeout, parse_name};
use crate::{
    ids::{AccountId, unix_ms},
    ranking::{MAX_ESTABLISHED_DEVIATION, Skill, assign_ranks},
};

const LEADERBOARD_SIZE: i64 = 100;
/// The games in a rating's graph.
const HISTORY_SIZE: i64 = 100;
const PROFILE_GAME_COUNT: usize = 10;
/// A head-to-head counts this many of the latest games.
const HEAD_TO_HEAD_SIZE: i64 = 1_000;

impl Store {
    /// The profile of `player`, who is called `name`, as `reader` may see it.
    pub async fn get_profile(
        &self,
        (player, name): (AccountId, String),
        reader: AccountId,
    ) -> Result<Profile> {
        let query = sqlx::query_as::<_, (String, i64, i64, i64, i64, i64)>(
            "SELECT pool, rating, deviation, volatility, played_at, wins + draws + losses
             FROM ratings WHERE account_id = $1 AND group_id IS NULL ORDER BY 6 DESC, pool",
        );
        let rows = query.bind(player.0).fetch_all(&self.readers).with_query_timeout().await?;
        let (mut ratings, mut games) = (Vec::new(), Vec::new());
        for (pool, rating, deviation, volatility, played_at, game_count) in rows {
            let rules = parse_name(pool)?;
            let skill = Skill { rating, deviation, volatility };
            let rating = skill.apply_idle_time(unix_ms() - played_at).to_rating();
            let history = self.read_history(player, rules, game_count, &mut games).await?;
            ratings.push(ProfileRating { rules, rating, game_count: game_count as u32, history });
        }
        games.sort_by_key(|game| Reverse(game.ended_at));
        games.truncate(PROFILE_GAME_COUNT);
        let head_to_head = match player == reader {
            true => None,
            false => Some(self.get_head_to_head(reader, player).await?),
        };
        let titles = self.list_titles(player, reader).await?;
        Ok(Profile { name, ratings, head_to_head, games, titles })
    }

    /// Returns the graph of the latest of `game_count` games, and adds the public ones to `games`.
    async fn read_history(
        &self,
        player: AccountId,
        rules: RuleSet,
        game_count: i64,
        games: &mut Vec<ProfileGame>,
    ) -> Result<Vec<i32>> {
        let query = sqlx::query_as::<_, (i64, i64, i64, i64, String, Option<String>)>(
            "SELECT rating_before, rating_after, is_public, ended_at, score, name
             FROM rating_changes LEFT JOIN accounts ON accounts.id = opponent_id
             WHERE account_id = $1 AND pool = $2 AND game_number > $3 ORDER BY game_number",
        );
        let query = query.bind(player.0).bind(rules.to_string()).bind(game_count - HISTORY_SIZE);
        let rows = query.fetch_all(&self.readers).with_query_timeout().await?;
        let mut history = Vec::from_iter(rows.first().map(|row| row.0 as i32));
        for (before, after, is_public, ended_at, score, name) in rows {
            history.push(after as i32);
            if is_public == 1 {
                let (opponent, score) =
                    (name.map_or(Player::Former, Player::Person), parse_name(score)?);
                let difference = (after - before) as i32;
                games.push(ProfileGame { opponent, rules, score, difference, ended_at });
            }
        }
        Ok(history)
    }

    /// `account`'s results against `opponent`, in games of every kind.
    async fn get_head_to_head(&self, account: AccountId, opponent: AccountId) -> Result<Tally> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT side, record FROM played JOIN games ON games.id = game_id
             WHERE account_id = $1 AND opponent_id = $2 ORDER BY ended_at DESC LIMIT $3",
        );
        let query = query.bind(account.0).bind(opponent.0).bind(HEAD_TO_HEAD_SIZE);
        let mut tally = Tally::default();
        for (side, record) in query.fetch_all(&self.readers).with_query_timeout().await? {
            if let Some(outcome) = serde_json::from_str::<GameRecord>(&record)?.outcome {
                tally.add_score(Score::from_winner(outcome.winner(), parse_name(side)?));
            }
        }
        Ok(tally)
    }

    /// The highest established ratings in `rules`, of players who have played it lately.
    pub async fn get_leaderboard(&self, rules: RuleSet) -> Result<Vec<LeaderboardRow>> {
        // The limit on `deviation` is a literal, so that the partial index applies.
        let query = sqlx::query_as::<_, (String, i64, i64)>(AssertSqlSafe(format!(
            "SELECT name, rating, wins + draws + losses
             FROM ratings CROSS JOIN accounts
             WHERE pool = $1 AND deviation <= {MAX_ESTABLISHED_DEVIATION} AND played_at >= $2
               AND accounts.id = account_id AND banned_at IS NULL
             ORDER BY rating DESC LIMIT $3"
        )));
        let active_since = unix_ms() - i64::from(LEADERBOARD_ACTIVE_DAYS) * DAY_MS;
        let query = query.bind(rules.to_string()).bind(active_since).bind(LEADERBOARD_SIZE);
        let rows = query.fetch_all(&self.readers).with_query_timeout().await?;
        let ratings: Vec<_> = rows.iter().map(|row| Skill::to_points(row.1)).collect();
        let to_row = |((name, rating, game_count), rank)| {
            let rating = Skill::to_points(rating);
            LeaderboardRow { rank, name, rating, game_count: game_count as u32 }
        };
        Ok(rows.into_iter().zip(assign_ranks(&ratings)).map(to_row).collect())
    }

    /// What the game with `game_id` did to `account`'s ratings: the rule set's first.
    pub async fn list_rating_changes(
        &self,
        account: AccountId,
        game_id: String,
    ) -> Result<Vec<RatingChange>> {
        let query = sqlx::query_as::<_, (Option<String>, i64, i64, i64)>(
            "SELECT name, rating_before, rating_after, is_provisional
             FROM rating_changes LEFT JOIN player_groups ON player_groups.id = group_id
             WHERE account_id = $1 AND game_id = $2 ORDER BY group_id NULLS FIRST",
        );
        let query = query.bind(account.0).bind(game_id).fetch_all(&self.readers);
        let to_change = |(group, before, after, is_provisional): (_, i64, i64, i64)| RatingChange {
            group,
            rating: Rating { value: after as i32, provisional: is_provisional == 1 },
            difference: (after - before) as i32,
        };
        Ok(query.with_query_timeout().await?.into_iter().map(to_change).collect())
    }
}
