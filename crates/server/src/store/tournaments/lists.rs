//! Lists of tournaments, and of titles won.

use crowncap_protocol::tournament::{Format, Title, TournamentPhase, TournamentSummary};

use crate::{
    ids::{AccountId, GroupId},
    store::{Result, Store, WithTimeout},
};

type SummaryRow = (String, String, String, Option<i64>, Option<String>);

/// The unfinished ones first, and then the latest.
macro_rules! select_summaries {
    ($condition:literal) => {
        select_summaries!(
            $condition,
            "ended_at IS NULL DESC, ended_at DESC, own.created_at DESC LIMIT 50"
        )
    };
    ($condition:literal, $order:literal) => {
        concat!(
            "SELECT token, own.name, summary, starts_at, accounts.name
             FROM tournaments AS own LEFT JOIN accounts ON accounts.id = winner_id WHERE ",
            $condition,
            " ORDER BY ",
            $order
        )
    };
}

fn parse_summary(json: &str) -> Result<(Format, TournamentPhase, usize)> {
    Ok(serde_json::from_str(json)?)
}

impl Store {
    /// Those that `account` has entered or organised, except in groups that it has left.
    pub async fn list_own_tournaments(&self, account: AccountId) -> Result<Vec<TournamentSummary>> {
        let sql = select_summaries!(
            "own.id IN (SELECT tournament_id FROM tournament_entrants WHERE account_id = $1
                        UNION SELECT id FROM tournaments WHERE organiser_id = $1)
             AND (group_id IS NULL OR group_id IN (SELECT group_id FROM group_members WHERE account_id = $1))"
        );
        self.list_summaries(sql, account.0).await
    }

    /// The first to start by `latest_ms`, of those that `account` has entered or its groups hold.
    pub async fn find_next_tournament(
        &self,
        account: AccountId,
        latest_ms: i64,
    ) -> Result<Option<TournamentSummary>> {
        let sql = select_summaries!(
            "ended_at IS NULL AND starts_at IS NOT NULL AND own.id IN (
               SELECT id FROM tournament_entrants JOIN tournaments ON id = tournament_id
               WHERE account_id = $1 AND is_withdrawn = 0 AND group_id IS NULL
               UNION SELECT id FROM group_members JOIN tournaments USING (group_id)
               WHERE account_id = $1)",
            "starts_at"
        );
        let summaries = self.list_summaries(sql, account.0).await?;
        let next = summaries.into_iter().find(|it| it.phase == TournamentPhase::Open);
        Ok(next.filter(|it| it.starts_at <= Some(latest_ms)))
    }

    pub async fn list_group_tournaments(&self, group: GroupId) -> Result<Vec<TournamentSummary>> {
        self.list_summaries(select_summaries!("group_id = $1"), group.0).await
    }

    async fn list_summaries(&self, sql: &'static str, id: i64) -> Result<Vec<TournamentSummary>> {
        let query = sqlx::query_as::<_, SummaryRow>(sql).bind(id).fetch_all(&self.readers);
        let rows = query.with_query_timeout().await?.into_iter();
        rows.map(|(token, name, summary, starts_at, winner)| {
            let (format, phase, entrant_count) = parse_summary(&summary)?;
            Ok(TournamentSummary { token, name, format, phase, starts_at, entrant_count, winner })
        })
        .collect()
    }

    /// The latest titles of `account`. One that was won in a group is shown only to its members.
    pub async fn list_titles(&self, account: AccountId, viewer: AccountId) -> Result<Vec<Title>> {
        let query = sqlx::query_as::<_, (String, String, i64)>(
            "SELECT name, summary, ended_at FROM tournaments WHERE winner_id = $1
             AND (group_id IS NULL OR $1 = $2
                  OR group_id IN (SELECT group_id FROM group_members WHERE account_id = $2))
             ORDER BY ended_at DESC LIMIT 50",
        );
        let query = query.bind(account.0).bind(viewer.0).fetch_all(&self.readers);
        let rows = query.with_query_timeout().await?.into_iter();
        rows.map(|(name, summary, won_at)| {
            Ok(Title { name, entrant_count: parse_summary(&summary)?.2, won_at })
        })
        .collect()
    }
}
