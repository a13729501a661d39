//! The tournaments service: creation, access, commands and views. `crowncap_tournament` holds the
//! rules, and `runner` the background work.

mod cache;
mod games;
mod runner;
mod transition;

use std::{collections::HashMap, sync::Arc, time::Duration};

use crowncap_protocol::{
    ApiError, GroupRole,
    tournament::{
        MAX_SWISS_ROUNDS, NewTournament, PageQuery, TournamentCommand, TournamentPhase,
        TournamentView, get_tournament_path,
    },
};
use crowncap_rules::RuleSet;
use crowncap_tournament::Tournament;
use tokio::time::sleep;

use self::{
    cache::TournamentCache,
    transition::{
        Change, MAX_OPEN_MS, TransitionInputs, accepts_corrections, decide_update, get_due_time,
    },
};
use crate::{
    config::Origin,
    groups,
    ids::{AccountId, GroupId, random_bytes, unix_ms},
    live::Rooms,
    store::{RatingPool, SaveOutcome, Store, TournamentDetails, TournamentId, TournamentSnapshot},
};

/// How often a waiting reader looks for a new revision, whichever node has written it.
const POLL_INTERVAL: Duration = Duration::from_millis(300);
/// Each attempt can lose to a writer on another node.
const MAX_ATTEMPTS: u64 = 32;

pub struct Tournaments {
    store: Arc<Store>,
    rooms: Arc<Rooms>,
    cache: TournamentCache,
}

/// A tournament, as opened by an account that may see it.
pub struct TournamentAccess {
    pub snapshot: Arc<TournamentSnapshot>,
    account: AccountId,
    /// The organiser, or an admin of its group.
    is_manager: bool,
}

impl Tournaments {
    pub fn new(store: Arc<Store>, rooms: Arc<Rooms>) -> Self {
        Self { store, rooms, cache: TournamentCache::default() }
    }

    /// Succeeds too if a tournament already has `token`, which makes a retry harmless.
    pub async fn create_tournament(
        &self,
        organiser: AccountId,
        token: &str,
        request: NewTournament,
    ) -> Result<(), ApiError> {
        if self.store.find_tournament_id(token).await?.is_some() {
            return Ok(());
        }
        let NewTournament { name, schedule, terms, starts_at, group } = request;
        let name = groups::parse_name(&name).or(Err(ApiError::TournamentName))?.as_str().to_owned();
        if terms.clock.is_none()
            || schedule.has_ballots && terms.rules != RuleSet::ENGLISH
            || schedule.round_count.is_some_and(|it| !(2..=MAX_SWISS_ROUNDS).contains(&it))
        {
            return Err(ApiError::BadSchedule);
        }
        let created_at = unix_ms();
        if starts_at.is_some_and(|it| !(created_at..=created_at + MAX_OPEN_MS).contains(&it)) {
            return Err(ApiError::BadStartTime);
        }
        let group = match group {
            Some(group) => Some(self.check_membership(&group, organiser).await?),
            None => None,
        };
        let (id, settings) = (TournamentId::generate(), terms.into());
        let details = TournamentDetails {
            id,
            token: token.to_owned(),
            name,
            organiser,
            group,
            settings,
            created_at,
            starts_at,
        };
        let header = Tournament::new(schedule, u64::from_le_bytes(random_bytes())).header;
        let due_at = get_due_time(&details, &header, None);
        match self.store.insert_tournament(details, &header, due_at).await? {
            SaveOutcome::Stored => Ok(()),
            SaveOutcome::OverLimit => Err(ApiError::TooManyTournaments),
            SaveOutcome::Conflict => {
                self.store.find_tournament_id(token).await?.map(drop).ok_or(ApiError::Busy)
            }
        }
    }

    /// Parses the id of a group of which `account` is a member.
    pub async fn check_membership(
        &self,
        group: &str,
        account: AccountId,
    ) -> Result<GroupId, ApiError> {
        let group = group.parse()?;
        self.store.get_group_role(group, account).await?.map(|_| group).ok_or(ApiError::NoGroup)
    }

    /// A tournament in a group is open to its members, and any other to whoever has its token.
    pub async fn open_tournament(
        &self,
        token: &str,
        account: AccountId,
    ) -> Result<TournamentAccess, ApiError> {
        let id = self.store.find_tournament_id(token).await?.ok_or(ApiError::NoTournament)?;
        let snapshot = self.get_snapshot(id).await?;
        let role = match snapshot.details.group {
            Some(group) => Some(
                self.store.get_group_role(group, account).await?.ok_or(ApiError::NoTournament)?,
            ),
            None => None,
        };
        let is_manager = snapshot.details.organiser == account || role >= Some(GroupRole::Admin);
        Ok(TournamentAccess { snapshot, account, is_manager })
    }

    /// Returns once the tournament has a revision other than `known_revision`, or cannot be read.
    pub async fn wait_for_change(&self, id: TournamentId, known_revision: i64) {
        let entry = self.cache.get_entry(id);
        while let Ok(Some(snapshot)) = entry.get_snapshot(&self.store, POLL_INTERVAL).await
            && snapshot.revision == known_revision
        {
            sleep(POLL_INTERVAL).await;
        }
    }

    pub async fn execute_command(
        &self,
        access: &TournamentAccess,
        command: TournamentCommand,
    ) -> Result<(), ApiError> {
        if !access.is_manager
            && !matches!(command, TournamentCommand::Enter | TournamentCommand::Withdraw)
        {
            return Err(ApiError::NotOrganiser);
        }
        self.apply_change(access.snapshot.details.id, Change::Command(access.account, command))
            .await
    }

    async fn get_snapshot(&self, id: TournamentId) -> Result<Arc<TournamentSnapshot>, ApiError> {
        self.cache
            .get_entry(id)
            .get_snapshot(&self.store, Duration::ZERO)
            .await?
            .ok_or(ApiError::NoTournament)
    }

    /// The one path by which a tournament changes: read, decide, and compare and swap.
    async fn apply_change(&self, id: TournamentId, change: Change) -> Result<(), ApiError> {
        let entry = self.cache.get_entry(id);
        let _guard = entry.write_lock.lock().await;
        for attempt in 0..MAX_ATTEMPTS {
            let snapshot = self.get_snapshot(id).await?;
            let inputs = self.read_inputs(&snapshot, &change).await?;
            // Pairing can take milliseconds, which the threads that carry moves cannot spare.
            let (previous, change) = (snapshot.clone(), change.clone());
            let decision =
                tokio::task::spawn_blocking(move || decide_update(&previous, &change, &inputs));
            let Some(update) = decision.await.or(Err(ApiError::Busy))?? else { return Ok(()) };
            match self.store.save_tournament(&snapshot, update).await? {
                SaveOutcome::Stored => return Ok(()),
                SaveOutcome::OverLimit => return Err(ApiError::TooManyTournaments),
                SaveOutcome::Conflict => {
                    sleep(Duration::from_millis(fastrand::u64(..=attempt))).await
                }
            }
        }
        Err(ApiError::Busy)
    }

    async fn read_inputs(
        &self,
        snapshot: &TournamentSnapshot,
        change: &Change,
    ) -> Result<TransitionInputs, ApiError> {
        let (details, header) = (&snapshot.details, &snapshot.report.tournament.header);
        let mut ratings = HashMap::new();
        if header.phase == TournamentPhase::Open
            && matches!(change, Change::Due | Change::Command(_, TournamentCommand::Start))
        {
            let rules = details.settings.rules.without_house_rules();
            let pool = details.group.map_or(RatingPool::Rules(rules), RatingPool::Group);
            let accounts: Vec<_> = header.entrants.iter().map(|it| AccountId(it.account)).collect();
            ratings = self.store.list_ratings(pool, &accounts).await?;
        }
        let ineligible_accounts = self.store.list_ineligible_entrants(snapshot).await?;
        Ok(TransitionInputs { now: unix_ms(), ineligible_accounts, ratings })
    }
}

impl TournamentAccess {
    pub fn build_view(&self, query: PageQuery, site: &Origin) -> TournamentView {
        let TournamentSnapshot { details, group_name, revision, report, .. } = &*self.snapshot;
        let header = &report.tournament.header;
        let player = report.tournament.find_player(self.account.0);
        TournamentView {
            revision: *revision,
            name: details.name.clone(),
            link: format!("{site}{}", get_tournament_path(&details.token)),
            organiser: report.names.get(&details.organiser.0).cloned(),
            group: details.group.map(|it| it.0.to_string()).zip(group_name.clone()),
            schedule: header.schedule,
            terms: details.settings.into(),
            phase: header.phase,
            starts_at: details.starts_at,
            entrant_count: header.entrants.len(),
            round_index: report.get_current_round(),
            round_count: header.round_count,
            accepts_entries: report.tournament.check_entry().is_ok(),
            can_manage: self.is_manager
                && accepts_corrections(&self.snapshot, unix_ms())
                && !matches!(header.phase, TournamentPhase::Cancelled(_)),
            own_entry: player.map(|it| report.build_own_entry(it)),
            podium: report.build_podium(),
            corrections: report.list_corrections(),
            section: report.build_section(query, player),
        }
    }
}
