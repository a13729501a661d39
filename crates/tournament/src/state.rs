//! The state of a tournament, and the commands that change it. A rejected command changes nothing.

use std::sync::Arc;

use crowncap_protocol::{
    ApiError,
    tournament::{
        Cancellation, Format, GameResult, MAX_CORRECTIONS, MAX_ENTRANTS, MIN_ENTRANTS, Schedule,
        TournamentPhase,
    },
};
use serde::{Deserialize, Serialize};

use crate::{
    matches::{Game, GameEntry, Match},
    pairing::{count_league_rounds, seed_bracket},
};

/// This many consecutive no-shows withdraw a player.
const MAX_NO_SHOWS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub account: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_withdrawn: bool,
    /// Consecutive games forfeited by not moving.
    pub no_show_count: u8,
}

/// A result that the organiser has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub round_index: usize,
    /// The game as it was before.
    pub game: Game,
    pub result: GameResult,
    /// The account that made it.
    pub author: i64,
}

/// Everything but the matches. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub schedule: Schedule,
    pub phase: TournamentPhase,
    /// In order of entry before the start, and of seed after it.
    pub entrants: Vec<Entrant>,
    /// 0 before the start.
    pub round_count: usize,
    /// The highest [`Game::number`] so far.
    pub game_count: u32,
    pub corrections: Vec<Correction>,
    /// Determines the ballots, and the order of equally rated entrants.
    pub random_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub header: Header,
    /// Each round's matches by board. A clone shares the rounds that it does not change.
    pub rounds: Vec<Arc<Vec<Match>>>,
}

impl Tournament {
    pub const fn new(schedule: Schedule, random_seed: u64) -> Self {
        let header = Header {
            schedule,
            phase: TournamentPhase::Open,
            entrants: Vec::new(),
            round_count: 0,
            game_count: 0,
            corrections: Vec::new(),
            random_seed,
        };
        Self { header, rounds: Vec::new() }
    }

    pub fn find_player(&self, account: i64) -> Option<usize> {
        self.header.entrants.iter().position(|entrant| entrant.account == account)
    }

    pub fn list_games(&self) -> impl DoubleEndedIterator<Item = GameEntry> {
        self.rounds.iter().enumerate().flat_map(|(round_index, round)| {
            round.iter().enumerate().flat_map(move |(board_index, it)| {
                let games = it.games.iter().enumerate();
                games.map(move |(game_index, &game)| GameEntry {
                    round_index,
                    board_index,
                    game_index,
                    game,
                })
            })
        })
    }

    pub fn find_game(&self, number: u32) -> Option<GameEntry> {
        self.list_games().rfind(|entry| entry.game.number == number)
    }

    /// The games that need a table. A cancelled tournament has none.
    pub fn list_running_games(&self) -> Vec<Game> {
        if self.header.phase != TournamentPhase::Running {
            return Vec::new();
        }
        let matches = self.rounds.iter().flat_map(|round| round.iter());
        matches.filter_map(Match::get_running_game).copied().collect()
    }

    fn check_not_ended(&self) -> Result<(), ApiError> {
        if self.header.phase.has_ended() { Err(ApiError::TournamentOver) } else { Ok(()) }
    }

    /// Checks that a new player can enter. A Swiss takes late entries while at least half of its
    /// rounds have yet to be paired.
    pub fn check_entry(&self) -> Result<(), ApiError> {
        self.check_not_ended()?;
        let Header { schedule, phase, entrants, round_count, .. } = &self.header;
        let takes_late_entry =
            schedule.format == Format::Swiss && 2 * self.rounds.len() <= *round_count;
        if *phase == TournamentPhase::Running && !takes_late_entry {
            return Err(ApiError::EntriesClosed);
        }
        if entrants.len() < MAX_ENTRANTS { Ok(()) } else { Err(ApiError::TournamentFull) }
    }

    /// Succeeds too if `account` is already entered. A withdrawal after the start is final.
    pub fn add_entrant(&mut self, account: i64) -> Result<(), ApiError> {
        match self.find_player(account).map(|player| self.header.entrants[player]) {
            Some(entrant) if entrant.is_withdrawn => Err(ApiError::EntriesClosed),
            Some(_) => Ok(()),
            None => {
                self.check_entry()?;
                self.header.entrants.push(Entrant {
                    account,
                    is_withdrawn: false,
                    no_show_count: 0,
                });
                Ok(())
            }
        }
    }

    /// Before the start this removes the entries. After it, their results stand and they forfeit
    /// every game that is running or still scheduled.
    pub fn withdraw_entrants(&mut self, accounts: &[i64]) -> Result<(), ApiError> {
        self.check_not_ended()?;
        let entrants = &mut self.header.entrants;
        if self.header.phase == TournamentPhase::Open {
            entrants.retain(|entrant| !accounts.contains(&entrant.account));
        } else {
            entrants.iter_mut().for_each(|it| it.is_withdrawn |= accounts.contains(&it.account));
            self.advance_rounds();
        }
        Ok(())
    }

    /// Seeds the entrants by `get_rating` of their accounts, and pairs the first round. Succeeds
    /// too if the tournament is already running.
    pub fn start_play(&mut self, get_rating: impl Fn(i64) -> i64) -> Result<(), ApiError> {
        self.check_not_ended()?;
        let header = &mut self.header;
        let player_count = header.entrants.len();
        if header.phase == TournamentPhase::Running {
            return Ok(());
        }
        if player_count < MIN_ENTRANTS {
            return Err(ApiError::TooFewEntrants);
        }
        fastrand::Rng::with_seed(header.random_seed).shuffle(&mut header.entrants);
        header.entrants.sort_by_key(|entrant| std::cmp::Reverse(get_rating(entrant.account)));
        header.phase = TournamentPhase::Running;
        let bracket_depth = player_count.next_power_of_two().ilog2() as usize;
        header.round_count = match header.schedule.format {
            Format::Knockout => bracket_depth,
            Format::League => count_league_rounds(player_count),
            Format::Swiss => (header.schedule.round_count.map_or(bracket_depth + 1, usize::from))
                .min(count_league_rounds(player_count)),
        };
        if header.schedule.format == Format::Knockout {
            let first = seed_bracket(player_count).into_iter().map(|(a, b)| Match::new(a, b));
            let later = (0..bracket_depth - 1).rev().map(|it| vec![Match::default(); 1 << it]);
            self.rounds = [first.collect()].into_iter().chain(later).map(Arc::new).collect();
        }
        self.advance_rounds();
        Ok(())
    }

    /// Records the result of a table. It is ignored unless game `number` is running, so a repeated
    /// or late report is harmless.
    pub fn record_result(&mut self, number: u32, result: GameResult) {
        let entry = self.find_game(number).filter(|entry| entry.game.result.is_none());
        let Some(entry) = entry.filter(|_| !self.header.phase.has_ended()) else { return };
        self.get_game_mut(entry).result = Some(result);
        for (player, is_no_show) in entry.game.players.into_iter().zip(result.get_forfeits()) {
            let entrant = &mut self.header.entrants[player];
            entrant.no_show_count = if is_no_show { entrant.no_show_count + 1 } else { 0 };
            entrant.is_withdrawn |= entrant.no_show_count >= MAX_NO_SHOWS;
        }
        self.advance_rounds();
    }

    /// Sets the result of game `number`, running or not. League and Swiss pairings stand. In a
    /// knockout, the later matches of a player who no longer advances are played again.
    pub fn correct_result(
        &mut self,
        number: u32,
        result: GameResult,
        author: i64,
    ) -> Result<(), ApiError> {
        if let TournamentPhase::Cancelled(_) = self.header.phase {
            return Err(ApiError::TournamentOver);
        }
        let entry @ GameEntry { round_index, game, .. } =
            self.find_game(number).ok_or(ApiError::Stale)?;
        if game.result == Some(result) {
            return Ok(());
        }
        if self.header.corrections.len() >= MAX_CORRECTIONS {
            return Err(ApiError::TooManyCorrections);
        }
        *self.get_game_mut(entry) = Game { result: Some(result), is_corrected: true, ..game };
        self.header.corrections.push(Correction { round_index, game, result, author });
        self.header.phase = TournamentPhase::Running;
        self.advance_rounds();
        Ok(())
    }

    /// Succeeds too if the tournament is already cancelled.
    pub fn cancel_play(&mut self, cause: Cancellation) -> Result<(), ApiError> {
        match self.header.phase {
            TournamentPhase::Finished => return Err(ApiError::TournamentOver),
            TournamentPhase::Cancelled(_) => {}
            _ => self.header.phase = TournamentPhase::Cancelled(cause),
        }
        Ok(())
    }

    fn get_game_mut(&mut self, entry: GameEntry) -> &mut Game {
        let round = Arc::make_mut(&mut self.rounds[entry.round_index]);
        &mut round[entry.board_index].games[entry.game_index]
    }
}
