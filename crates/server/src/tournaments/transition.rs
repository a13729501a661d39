//! Decides a tournament's next revision, with the tables to open and to call off. It has no I/O.

use std::collections::HashMap;

use crowncap_protocol::{
    ApiError,
    tournament::{Cancellation, GameResult, MAX_OPEN_DAYS, TournamentCommand, TournamentPhase},
};
use crowncap_tournament::{Game, Header, Report, Tournament};

use crate::{
    ids::AccountId,
    store::{TableOrder, TournamentDetails, TournamentSnapshot, TournamentUpdate},
};

const DAY_MS: i64 = 24 * 3_600_000;
pub(super) const MAX_OPEN_MS: i64 = MAX_OPEN_DAYS * DAY_MS;
/// How long after the end a result can be corrected.
const CORRECTION_PERIOD_MS: i64 = 7 * DAY_MS;

#[derive(Clone, Debug)]
pub(super) enum Change {
    Command(AccountId, TournamentCommand),
    /// From the tables, by game number.
    Results(Vec<(u32, GameResult)>),
    /// The stored due time has come.
    Due,
}

/// What a transition needs from outside the tournament.
pub(super) struct TransitionInputs {
    pub now: i64,
    pub ineligible_accounts: Vec<i64>,
    /// For seeding. An account that is missing is seeded as a new player.
    pub ratings: HashMap<AccountId, i32>,
}

const NEW_PLAYER_RATING: i32 = 1_500;

pub(super) fn accepts_corrections(snapshot: &TournamentSnapshot, now: i64) -> bool {
    snapshot.ended_at.is_none_or(|ended_at| now < ended_at + CORRECTION_PERIOD_MS)
}

/// When an open tournament starts or expires, and when one that never started is deleted.
pub(super) fn get_due_time(
    details: &TournamentDetails,
    header: &Header,
    ended_at: Option<i64>,
) -> Option<i64> {
    match header.phase {
        TournamentPhase::Open => {
            Some(details.starts_at.unwrap_or(details.created_at + MAX_OPEN_MS))
        }
        TournamentPhase::Cancelled(_) if header.game_count == 0 => {
            ended_at.map(|it| it + MAX_OPEN_MS)
        }
        _ => None,
    }
}

/// Returns `None` if there is nothing to store.
pub(super) fn decide_update(
    snapshot: &TournamentSnapshot,
    change: &Change,
    inputs: &TransitionInputs,
) -> Result<Option<TournamentUpdate>, ApiError> {
    let previous = &snapshot.report.tournament;
    let mut tournament = previous.clone();
    apply_change(&mut tournament, snapshot, change, inputs)?;
    // A claim has moved the due time, which is therefore stored again.
    if tournament == *previous && !matches!(change, Change::Due) {
        return Ok(None);
    }
    let (before, after) = (previous.list_running_games(), tournament.list_running_games());
    let is_reported = |game: &Game| matches!(change, Change::Results(it) if it.iter().any(|it| it.0 == game.number));
    let opened = after.iter().filter(|game| !before.contains(game)).map(|game| (game, false));
    let cancelled = before.iter().filter(|game| !after.contains(game) && !is_reported(game));
    let orders = opened.chain(cancelled.map(|game| (game, true)));
    let orders = orders.map(|(game, is_cancelled)| TableOrder {
        is_cancelled,
        ..create_table_order(&snapshot.details, &tournament.header, game)
    });
    let orders = orders.collect();
    let ended_at =
        tournament.header.phase.has_ended().then(|| snapshot.ended_at.unwrap_or(inputs.now));
    let due_at = get_due_time(&snapshot.details, &tournament.header, ended_at);
    let winner =
        ended_at.and_then(|_| Report::new(tournament.clone(), HashMap::new()).get_winner());
    Ok(Some(TournamentUpdate { tournament, winner, due_at, ended_at, orders }))
}

pub(super) fn create_table_order(
    details: &TournamentDetails,
    header: &Header,
    game: &Game,
) -> TableOrder {
    TableOrder {
        table: details.id.get_table_id(game.number),
        tournament_name: details.name.clone(),
        group: details.group.map(|it| it.0),
        settings: details.settings,
        players: game.players.map(|player| AccountId(header.entrants[player].account)),
        ballot: game.ballot,
        is_cancelled: false,
    }
}

fn apply_change(
    tournament: &mut Tournament,
    snapshot: &TournamentSnapshot,
    change: &Change,
    inputs: &TransitionInputs,
) -> Result<(), ApiError> {
    let get_rating = |account| {
        inputs.ratings.get(&AccountId(account)).copied().unwrap_or(NEW_PLAYER_RATING).into()
    };
    let withdraw_ineligible =
        |tournament: &mut Tournament| match tournament.header.phase.has_ended() {
            true => Ok(()),
            false => tournament.withdraw_entrants(&inputs.ineligible_accounts),
        };
    if tournament.header.phase == TournamentPhase::Open {
        withdraw_ineligible(tournament)?;
    }
    match *change {
        Change::Results(ref results) => {
            results.iter().for_each(|&(number, it)| tournament.record_result(number, it))
        }
        Change::Command(AccountId(account), command) => match command {
            TournamentCommand::Enter => tournament.add_entrant(account)?,
            TournamentCommand::Withdraw => tournament.withdraw_entrants(&[account])?,
            TournamentCommand::Start => tournament.start_play(get_rating)?,
            TournamentCommand::Cancel => tournament.cancel_play(Cancellation::Organiser)?,
            TournamentCommand::Correct(..) if !accepts_corrections(snapshot, inputs.now) => {
                return Err(ApiError::TournamentOver);
            }
            TournamentCommand::Correct(number, result) => {
                tournament.correct_result(number, result, account)?
            }
        },
        Change::Due => {
            let details = &snapshot.details;
            let is_due =
                get_due_time(details, &tournament.header, None).is_some_and(|it| it <= inputs.now);
            if is_due && details.starts_at.is_none() {
                tournament.cancel_play(Cancellation::Expired)?;
            } else if is_due && tournament.start_play(get_rating).is_err() {
                tournament.cancel_play(Cancellation::TooFewEntrants)?;
            }
        }
    }
    withdraw_ineligible(tournament)
}
