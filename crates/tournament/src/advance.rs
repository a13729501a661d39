//! What follows from the results so far: forfeits, further games, further rounds and the end.

use std::sync::Arc;

use crowncap_protocol::tournament::{Format, GameResult, TournamentPhase};

use crate::{
    ballots::BALLOT_COUNT,
    matches::{Game, Match},
    pairing::{
        ColourHistory, RoundPairing, SwissPlayer, has_first_move, pair_league_round,
        pair_swiss_round,
    },
    standings::compute_standings,
    state::{Header, Tournament},
};

impl Tournament {
    /// Afterwards a game is running, or the tournament has finished.
    pub(crate) fn advance_rounds(&mut self) {
        match self.header.schedule.format {
            Format::Knockout => self.advance_bracket(),
            Format::League | Format::Swiss => {
                while !self.advance_last_round() && self.add_round() {}
            }
        }
        let mut matches = self.rounds.iter().rev().flat_map(|round| round.iter());
        if !matches.any(|it| it.get_running_game().is_some()) {
            self.header.phase = TournamentPhase::Finished;
        }
    }

    /// A match starts as soon as both of its players are known.
    fn advance_bracket(&mut self) {
        let mut colours = vec![ColourHistory::default(); self.header.entrants.len()];
        let mut winners: Vec<Option<usize>> = Vec::new();
        for round in &mut self.rounds {
            for (board_index, it) in Arc::make_mut(round).iter_mut().enumerate() {
                if let Some(&players) = winners.as_chunks().0.get(board_index)
                    && it.players != players
                {
                    *it = Match { players, ..Match::default() };
                }
                let Some([upper, lower]) = it.get_opponents() else { continue };
                let is_upper_first = has_first_move(colours[upper], colours[lower])
                    .unwrap_or(board_index.is_multiple_of(2));
                let order = if is_upper_first { [upper, lower] } else { [lower, upper] };
                advance_match(&mut self.header, it, order);
                record_colours(&mut colours, it);
            }
            winners = round.iter().map(Match::get_winner).collect();
        }
    }

    /// Returns whether any game of the last round is running.
    fn advance_last_round(&mut self) -> bool {
        let Some(round) = self.rounds.last_mut() else { return false };
        for it in Arc::make_mut(round) {
            if let Some(players) = it.get_opponents() {
                advance_match(&mut self.header, it, players);
            }
        }
        round.iter().any(|it| it.get_running_game().is_some())
    }

    /// Pairs the next round, and returns whether there is one.
    fn add_round(&mut self) -> bool {
        let Header { entrants, schedule, round_count, .. } = &self.header;
        let is_active = |player: &usize| !entrants[*player].is_withdrawn;
        if self.rounds.len() >= *round_count || (0..entrants.len()).filter(is_active).count() < 2 {
            return false;
        }
        let pairing = match schedule.format {
            Format::Swiss => pair_swiss_round(&self.list_swiss_players()),
            _ => Some(pair_league_round(entrants.len(), self.rounds.len())),
        };
        let Some(RoundPairing { pairs, bye }) = pairing else { return false };
        let pairs = pairs.into_iter().filter(|pair| pair.iter().any(is_active));
        let matches = pairs.map(|[first, second]| Match::new(first, Some(second)));
        self.rounds.push(Arc::new(matches.chain(bye.map(|it| Match::new(it, None))).collect()));
        true
    }

    fn list_swiss_players(&self) -> Vec<SwissPlayer> {
        let mut colours = vec![ColourHistory::default(); self.header.entrants.len()];
        for it in self.rounds.iter().flat_map(|round| round.iter()) {
            record_colours(&mut colours, it);
        }
        let standings = compute_standings(self).into_iter();
        let active = standings.filter(|it| !self.header.entrants[it.player].is_withdrawn);
        let players = active.map(|it| SwissPlayer {
            seed: it.player,
            points: it.points,
            opponents: it.encounters.iter().filter_map(|it| it.opponent).collect(),
            colours: colours[it.player],
            has_had_bye: it.encounters.iter().any(|it| it.opponent.is_none()),
        });
        players.collect()
    }
}

/// A match of two games is balanced in itself, so only a single game counts.
fn record_colours(colours: &mut [ColourHistory], it: &Match) {
    if let [Game { players: [first, second], .. }] = it.games[..] {
        colours[first].record_game(true);
        colours[second].record_game(false);
    }
}

/// Forfeits the games of withdrawn players, and adds the next game when the last has a result.
/// `first_order` has the first mover of the first game first.
fn advance_match(header: &mut Header, it: &mut Match, first_order: [usize; 2]) {
    let scheduled_count = header.schedule.count_games();
    loop {
        if let Some(game) = it.games.last_mut().filter(|game| game.result.is_none()) {
            let withdrawn = game.players.map(|player| header.entrants[player].is_withdrawn);
            game.result = GameResult::from_forfeits(withdrawn);
            if game.result.is_none() && it.games.len() <= scheduled_count {
                return;
            }
        }
        let [upper_points, lower_points] = it.sum_points(scheduled_count);
        let has_tie_break =
            header.schedule.format == Format::Knockout && upper_points == lower_points;
        let [a, b] = first_order;
        let (players, ballot) = match it.games[..] {
            [] => (first_order, draw_ballot(header)),
            [Game { players: [first, second], ballot, .. }] if scheduled_count == 2 => {
                ([second, first], ballot)
            }
            // The better seed advances on a draw, so the other moves first.
            _ if has_tie_break && it.games.len() == scheduled_count => ([a.max(b), a.min(b)], None),
            // A correction may have made the tie-break needless.
            _ => return it.games.truncate(scheduled_count + usize::from(has_tie_break)),
        };
        header.game_count += 1;
        let number = header.game_count;
        it.games.push(Game { number, players, ballot, result: None, is_corrected: false });
    }
}

fn draw_ballot(header: &Header) -> Option<u8> {
    let mut rng = fastrand::Rng::with_seed(header.random_seed ^ u64::from(header.game_count));
    header.schedule.has_ballots.then(|| rng.u8(..BALLOT_COUNT))
}
