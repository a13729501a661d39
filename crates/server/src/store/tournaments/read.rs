//! Reading one tournament.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use crowncap_rules::GameRecord;
use crowncap_tournament::{Header, Match, Report, Tournament};

use super::{TournamentDetails, TournamentId, TournamentSnapshot};
use crate::{
    ids::{AccountId, GroupId, TableId},
    store::{Result, Store, WithTimeout, bulk::BulkStatement},
};

type DetailsRow =
    (String, String, i64, Option<i64>, Option<String>, String, i64, Option<i64>, Option<i64>, i64);

impl Store {
    pub async fn find_tournament_id(&self, token: &str) -> Result<Option<TournamentId>> {
        // PostgreSQL rejects a NUL in text, instead of matching nothing.
        if token.contains('\0') {
            return Ok(None);
        }
        let query = sqlx::query_scalar("SELECT id FROM tournaments WHERE token = $1").bind(token);
        Ok(query.fetch_optional(&self.readers).with_query_timeout().await?.map(TournamentId))
    }

    /// Returns the latest revision. Of the matches, it reads only those changed since `known`.
    pub async fn read_tournament(
        &self,
        id: TournamentId,
        known: Option<Arc<TournamentSnapshot>>,
    ) -> Result<Option<Arc<TournamentSnapshot>>> {
        let query = sqlx::query_as::<_, DetailsRow>(
            "SELECT token, own.name, organiser_id, group_id, player_groups.name, own.settings,
               own.created_at, starts_at, ended_at, revision
             FROM tournaments AS own LEFT JOIN player_groups ON player_groups.id = group_id
             WHERE own.id = $1",
        );
        let row = query.bind(id.0).fetch_optional(&self.readers).with_query_timeout().await?;
        let Some((
            token,
            name,
            organiser,
            group,
            group_name,
            settings,
            created_at,
            starts_at,
            ended_at,
            revision,
        )) = row
        else {
            return Ok(None);
        };
        if known.as_ref().is_some_and(|it| it.revision == revision && it.group_name == group_name) {
            return Ok(known);
        }
        let Some((revision, tournament)) = self.read_state(id, known.as_deref()).await? else {
            return Ok(None);
        };
        let names = self.read_names(&tournament.header, organiser).await?;
        let details = TournamentDetails {
            id,
            token,
            name,
            organiser: AccountId(organiser),
            group: group.map(GroupId),
            settings: serde_json::from_str(&settings)?,
            created_at,
            starts_at,
        };
        let report = Report::new(tournament, names);
        Ok(Some(Arc::new(TournamentSnapshot { details, group_name, revision, ended_at, report })))
    }

    /// One statement, so that the header and the matches are of the same revision.
    async fn read_state(
        &self,
        id: TournamentId,
        known: Option<&TournamentSnapshot>,
    ) -> Result<Option<(i64, Tournament)>> {
        let query = sqlx::query_as::<_, (i64, i64, String)>(
            "SELECT CAST(-1 AS BIGINT), revision, header FROM tournaments WHERE id = $1 UNION ALL
             SELECT round_index, board_index, state FROM tournament_matches
             WHERE tournament_id = $1 AND revision > $2",
        );
        let query = query.bind(id.0).bind(known.map_or(0, |it| it.revision));
        let mut rows = query.fetch_all(&self.readers).with_query_timeout().await?;
        rows.sort_unstable();
        let Some(((_, revision, header), matches)) = rows.split_first() else { return Ok(None) };
        let mut rounds = known.map(|it| it.report.tournament.rounds.clone()).unwrap_or_default();
        for (round_index, board_index, state) in matches {
            let (round_index, board_index) = (*round_index as usize, *board_index as usize);
            rounds.resize_with(rounds.len().max(round_index + 1), Arc::default);
            let round = Arc::make_mut(&mut rounds[round_index]);
            round.resize_with(round.len().max(board_index + 1), Match::default);
            round[board_index] = serde_json::from_str(state)?;
        }
        Ok(Some((*revision, Tournament { header: serde_json::from_str(header)?, rounds })))
    }

    async fn read_names(&self, header: &Header, organiser: i64) -> Result<HashMap<i64, String>> {
        const SELECT: BulkStatement = BulkStatement {
            columns: "account BIGINT",
            sql: "SELECT id, name FROM accounts WHERE id IN (SELECT account FROM {input})",
        };
        let entrants = header.entrants.iter().map(|it| it.account);
        let accounts = entrants.chain(header.corrections.iter().map(|it| it.author));
        let rows: Vec<_> = accounts.chain([organiser]).map(|it| [it]).collect();
        Ok(self.fetch_bulk(SELECT, &rows).await?.into_iter().collect())
    }

    /// The entrants who still play, but have been deleted or banned or have left the group.
    pub async fn list_ineligible_entrants(
        &self,
        snapshot: &TournamentSnapshot,
    ) -> Result<Vec<i64>> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT own.account_id FROM tournament_entrants AS own
             JOIN accounts ON accounts.id = own.account_id
             JOIN tournaments ON tournaments.id = tournament_id
             WHERE tournament_id = $1 AND banned_at IS NULL AND (group_id IS NULL OR EXISTS (
               SELECT 1 FROM group_members
               WHERE group_id = tournaments.group_id AND account_id = own.account_id))",
        );
        let query = query.bind(snapshot.details.id.0).fetch_all(&self.readers);
        let eligible: HashSet<_> = query.with_query_timeout().await?.into_iter().collect();
        let entrants = snapshot.report.tournament.header.entrants.iter();
        let active = entrants.filter(|it| !it.is_withdrawn).map(|it| it.account);
        Ok(active.filter(|it| !eligible.contains(it)).collect())
    }

    /// The moves played at each of `tables`. A forfeited game has no record.
    pub async fn read_table_records(
        &self,
        tables: &[TableId],
    ) -> Result<HashMap<TableId, GameRecord>> {
        const SELECT: BulkStatement = BulkStatement {
            columns: "table_id BIGINT, game_id TEXT",
            sql: "SELECT table_id, record FROM {input} CROSS JOIN games WHERE games.id = game_id",
        };
        let rows: Vec<_> = tables.iter().map(|it| (it.0, it.format_game_id(1))).collect();
        let records = self.fetch_bulk::<(i64, String)>(SELECT, &rows).await?.into_iter();
        records.map(|(table, json)| Ok((TableId(table), serde_json::from_str(&json)?))).collect()
    }
}
