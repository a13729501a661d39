//! Points, tie-breaks and ranks. A win is 2 points and a draw 1.

use std::cmp::Reverse;

use crowncap_protocol::tournament::{Format, WIN_POINTS};

use crate::state::Tournament;

/// One player's side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub round_index: usize,
    /// `None` for a bye.
    pub opponent: Option<usize>,
    pub points: u32,
    pub is_running: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    /// From 1. Only a knockout has shared ranks.
    pub rank: usize,
    pub points: u32,
    /// Points against players on the same points.
    pub head_to_head: u32,
    /// The sum of the opponents' points. A Swiss bye counts as an opponent on the player's own.
    pub buchholz: u32,
    /// The sum of each opponent's points times the points scored against them.
    pub sonneborn_berger: u32,
    pub win_count: u32,
    pub draw_count: u32,
    pub loss_count: u32,
    /// The number of knockout rounds from which the player has advanced.
    pub advance_count: usize,
    pub encounters: Vec<Encounter>,
}

/// Returns every entrant, best first.
///
/// | Format | Order |
/// |---|---|
/// | Knockout | Rounds survived |
/// | League | Points, head-to-head, Sonneborn-Berger, wins, seed |
/// | Swiss | Points, Buchholz, Sonneborn-Berger, wins, seed |
///
/// In a league or a Swiss, withdrawn players follow all the others.
pub fn compute_standings(tournament: &Tournament) -> Vec<Standing> {
    let format = tournament.header.schedule.format;
    let mut standings = sum_results(tournament);
    let points: Vec<_> = standings.iter().map(|it| it.points).collect();
    for standing in &mut standings {
        for encounter in &standing.encounters {
            let opponent_points = points[encounter.opponent.unwrap_or(standing.player)];
            if encounter.opponent.is_some() || format == Format::Swiss {
                standing.buchholz += opponent_points;
                standing.sonneborn_berger += opponent_points * encounter.points;
            }
            if opponent_points == standing.points {
                standing.head_to_head += encounter.points;
            }
        }
    }
    standings.sort_by_key(|it| {
        let is_active = !tournament.header.entrants[it.player].is_withdrawn;
        Reverse(match format {
            Format::Knockout => (true, it.advance_count as u32, 0, 0, 0),
            Format::League => {
                (is_active, it.points, it.head_to_head, it.sonneborn_berger, it.win_count)
            }
            Format::Swiss => (is_active, it.points, it.buchholz, it.sonneborn_berger, it.win_count),
        })
    });
    for index in 0..standings.len() {
        let is_shared = format == Format::Knockout
            && index > 0
            && standings[index - 1].advance_count == standings[index].advance_count;
        standings[index].rank = if is_shared { standings[index - 1].rank } else { index + 1 };
    }
    standings
}

/// Returns the standings in seed order, without tie-breaks and ranks.
fn sum_results(tournament: &Tournament) -> Vec<Standing> {
    let schedule = tournament.header.schedule;
    let players = 0..tournament.header.entrants.len();
    let mut standings: Vec<_> =
        players.map(|player| Standing { player, ..Standing::default() }).collect();
    let bye_points =
        u32::from(schedule.format == Format::Swiss) * WIN_POINTS * schedule.count_games() as u32;
    for (round_index, round) in tournament.rounds.iter().enumerate() {
        for it in round.iter().filter(|it| it.is_bye || !it.games.is_empty()) {
            let points = if it.is_bye { [bye_points, 0] } else { it.sum_points(it.games.len()) };
            let is_running = it.get_running_game().is_some();
            for index in 0..2 {
                let Some(player) = it.players[index] else { continue };
                let (opponent, points) = (it.players[1 - index], points[index]);
                standings[player].points += points;
                standings[player].encounters.push(Encounter {
                    round_index,
                    opponent,
                    points,
                    is_running,
                });
            }
            if let Some(winner) = it.get_winner().filter(|_| schedule.format == Format::Knockout) {
                standings[winner].advance_count += 1;
            }
            let results =
                it.games.iter().filter_map(|it| Some((it.players, it.result?.get_points())));
            for (player, points) in results.flat_map(|(players, it)| players.into_iter().zip(it)) {
                match points {
                    0 => standings[player].loss_count += 1,
                    WIN_POINTS => standings[player].win_count += 1,
                    _ => standings[player].draw_count += 1,
                }
            }
        }
    }
    standings
}
