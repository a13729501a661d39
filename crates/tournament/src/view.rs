//! The parts of a tournament that a screen shows, a page at a time.

use std::collections::HashMap;

use crowncap_protocol::tournament::{
    CorrectionView, Crosstable, CrosstableCell, CrosstableRow, Format, GameSummary, MatchPage,
    MatchPlayer, MatchView, OwnEntry, PageQuery, Section, SectionKind, TournamentPhase,
};

use crate::{
    ballots::get_ballot_moves,
    matches::Match,
    standings::{Encounter, Standing, compute_standings},
    state::Tournament,
};

const ROWS_PER_PAGE: usize = 20;
const COLUMNS_PER_PAGE: usize = 20;
const MATCHES_PER_PAGE: usize = 16;
/// A page of a bracket narrows from eight matches to one.
const BRACKET_PAGE_DEPTH: usize = 4;

/// A tournament with its standings and names, computed once for all readers.
#[derive(Debug)]
pub struct Report {
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    /// By account. A deleted account has none.
    pub names: HashMap<i64, String>,
}

impl Report {
    pub fn new(tournament: Tournament, names: HashMap<i64, String>) -> Self {
        Self { standings: compute_standings(&tournament), tournament, names }
    }

    pub fn get_name(&self, player: usize) -> Option<&str> {
        self.names.get(&self.tournament.header.entrants[player].account).map(String::as_str)
    }

    /// The account that has won a finished tournament. A withdrawn player wins none.
    pub fn get_winner(&self) -> Option<i64> {
        let header = &self.tournament.header;
        let leader = header.entrants[self.standings.first()?.player];
        (header.phase == TournamentPhase::Finished && !leader.is_withdrawn)
            .then_some(leader.account)
    }

    /// The first three, once there is a winner.
    pub fn build_podium(&self) -> Vec<CrosstableRow> {
        let count = if self.get_winner().is_some() { 3 } else { 0 };
        self.standings.iter().take(count).map(|it| self.build_row(it, None)).collect()
    }

    pub fn build_own_entry(&self, player: usize) -> OwnEntry {
        let tournament = &self.tournament;
        let standing = self.standings.iter().find(|it| it.player == player);
        let mut matches = tournament.rounds.iter().rev().flat_map(|round| round.iter());
        let latest = matches.find(|it| it.players.contains(&Some(player)));
        let is_knockout = tournament.header.schedule.format == Format::Knockout;
        let is_running = tournament.header.phase == TournamentPhase::Running;
        OwnEntry {
            is_withdrawn: tournament.header.entrants[player].is_withdrawn,
            is_eliminated: is_knockout
                && latest.and_then(Match::get_winner).is_some_and(|it| it != player),
            has_bye: latest.is_some_and(|it| it.is_bye),
            rank: standing.map_or(0, |it| it.rank),
            game: latest.and_then(Match::get_running_game).filter(|_| is_running).map(|game| {
                let opponent = game.players[usize::from(game.players[0] == player)];
                (game.number, self.get_name(opponent).map(str::to_owned))
            }),
        }
    }

    /// The latest first.
    pub fn list_corrections(&self) -> Vec<CorrectionView> {
        let corrections = self.tournament.header.corrections.iter().rev();
        let views = corrections.map(|it| CorrectionView {
            author: self.names.get(&it.author).cloned(),
            round_index: it.round_index,
            players: it.game.players.map(|player| self.get_name(player).map(str::to_owned)),
            previous: it.game.result,
            result: it.result,
        });
        views.collect()
    }

    /// The first round with a running game, or else the last.
    pub fn get_current_round(&self) -> usize {
        let rounds = &self.tournament.rounds;
        let running =
            rounds.iter().position(|it| it.iter().any(|it| it.get_running_game().is_some()));
        running.unwrap_or(rounds.len().saturating_sub(1))
    }

    /// What `query` leaves out defaults to the current round, and to the page that shows `viewer`.
    /// An index past the end is read as the last.
    pub fn build_section(&self, query: PageQuery, viewer: Option<usize>) -> Section {
        let is_knockout = self.tournament.header.schedule.format == Format::Knockout;
        let default = if is_knockout { SectionKind::Matches } else { SectionKind::Standings };
        match query.section.unwrap_or(default) {
            SectionKind::Matches if !self.tournament.rounds.is_empty() => {
                Section::Matches(self.build_match_page(query, viewer, is_knockout))
            }
            _ => Section::Standings(self.build_crosstable(query, viewer)),
        }
    }

    fn build_crosstable(&self, query: PageQuery, viewer: Option<usize>) -> Crosstable {
        let mut ranks = vec![0; self.standings.len()];
        self.standings.iter().for_each(|it| ranks[it.player] = it.rank);
        let own_index = self.standings.iter().position(|it| Some(it.player) == viewer);
        let page_count = self.standings.len().div_ceil(ROWS_PER_PAGE).max(1);
        let page = query.page.unwrap_or(own_index.unwrap_or(0) / ROWS_PER_PAGE).min(page_count - 1);

        let format = self.tournament.header.schedule.format;
        let total_columns = match format {
            Format::League if !self.tournament.rounds.is_empty() => self.standings.len(),
            Format::Swiss => self.tournament.rounds.len(),
            _ => 0,
        };
        let column_page_count = total_columns.div_ceil(COLUMNS_PER_PAGE).max(1);
        let column_page = query.round.unwrap_or(page).min(column_page_count - 1);
        let first_column = column_page * COLUMNS_PER_PAGE;
        let column_count = (total_columns - first_column).min(COLUMNS_PER_PAGE);
        let get_column = |it: &Encounter| match format {
            Format::League => it.opponent.map(|opponent| ranks[opponent] - 1),
            _ => Some(it.round_index),
        };
        let standings = self.standings.iter().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
        let rows = standings.map(|standing| {
            let mut cells = vec![None; column_count];
            for it in &standing.encounters {
                let index = get_column(it).and_then(|column| column.checked_sub(first_column));
                if let Some(cell) = index.and_then(|index| cells.get_mut(index)) {
                    *cell = Some(CrosstableCell(
                        it.opponent.map(|it| ranks[it]),
                        it.points,
                        it.is_running,
                    ));
                }
            }
            CrosstableRow { cells, ..self.build_row(standing, viewer) }
        });
        Crosstable {
            page,
            page_count,
            column_page,
            column_page_count,
            first_column,
            rows: rows.collect(),
        }
    }

    fn build_row(&self, it: &Standing, viewer: Option<usize>) -> CrosstableRow {
        let header = &self.tournament.header;
        CrosstableRow {
            rank: it.rank,
            name: self.get_name(it.player).map(str::to_owned),
            is_viewer: viewer == Some(it.player),
            is_withdrawn: header.entrants[it.player].is_withdrawn,
            points: it.points,
            tie_breaks: match header.schedule.format {
                Format::Knockout => vec![it.win_count],
                Format::League => vec![it.head_to_head, it.sonneborn_berger, it.win_count],
                Format::Swiss => vec![it.buchholz, it.sonneborn_berger, it.win_count],
            },
            cells: Vec::new(),
        }
    }

    fn build_match_page(
        &self,
        query: PageQuery,
        viewer: Option<usize>,
        is_knockout: bool,
    ) -> MatchPage {
        let rounds = &self.tournament.rounds;
        let (depth, page_size, min_depth) = match is_knockout {
            true if self.tournament.header.phase.has_ended() => (BRACKET_PAGE_DEPTH, 8, 3),
            true => (BRACKET_PAGE_DEPTH, 8, 2),
            false => (1, MATCHES_PER_PAGE, 1),
        };
        let default_round = self.get_current_round().min(rounds.len().saturating_sub(min_depth));
        let round_index = query.round.unwrap_or(default_round).min(rounds.len() - 1);
        let first_round = &rounds[round_index];
        let own_board =
            first_round.iter().position(|it| viewer.is_some() && it.players.contains(&viewer));
        let page_count = first_round.len().div_ceil(page_size);
        let page = query.page.unwrap_or(own_board.unwrap_or(0) / page_size).min(page_count - 1);
        let columns =
            rounds[round_index..].iter().take(depth).enumerate().map(|(offset, round)| {
                let matches =
                    round.iter().skip(page * (page_size >> offset)).take(page_size >> offset);
                matches.map(|it| self.build_match(it, viewer)).collect()
            });
        MatchPage {
            round_index,
            paired_round_count: rounds.len(),
            page,
            page_count,
            columns: columns.collect(),
        }
    }

    fn build_match(&self, it: &Match, viewer: Option<usize>) -> MatchView {
        let schedule = self.tournament.header.schedule;
        let points = it.sum_points(it.games.len());
        let winner = it
            .get_winner()
            .filter(|_| schedule.format == Format::Knockout || points[0] != points[1]);
        let games = it.games.iter().enumerate().map(|(index, game)| GameSummary {
            number: game.number,
            first_mover: usize::from(it.players[0] != Some(game.players[0])),
            ballot: game.ballot.and_then(get_ballot_moves).map(|moves| moves.join(" ")),
            result: game.result,
            is_tie_break: index == schedule.count_games(),
            is_corrected: game.is_corrected,
        });
        let players = [0, 1].map(|index| {
            it.players[index].map(|player| MatchPlayer {
                name: self.get_name(player).map(str::to_owned),
                seed: player + 1,
                points: points[index],
                is_winner: winner == Some(player),
                is_viewer: viewer == Some(player),
            })
        });
        MatchView { players, is_bye: it.is_bye, games: games.collect() }
    }
}
