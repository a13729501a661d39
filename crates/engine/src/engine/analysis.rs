//! Ranked lines for an analysis board, in which a known win is followed to the end of the game.

use std::cmp::Reverse;

use crowncap_rules::{Game, Route};

use super::{Engine, Knowledge, POSITIONS_PER_STEP};
use crate::{
    Limits, Line, Score,
    endgames::{Endgames, Verdict},
    get_table_pieces,
};

/// Enough to find the captures between the end of a line and the tables.
const CAPTURE_SEARCH_NODES: u64 = 2_000;

pub struct AnalysisLine {
    pub line: Line,
    /// The plies to the end of a proven win or loss, if they are known.
    pub plies_to_end: Option<u16>,
    /// The last iteration that the search completed.
    pub depth: u8,
}

impl Engine {
    /// Like [`prepare`](Self::prepare), for the tables that give the length of a known win.
    pub fn prepare_distances(&mut self, game: &Game) -> bool {
        let create = || Endgames::new_to_game_end(game.rule_set(), get_table_pieces(game.board()));
        let distances = &mut Knowledge::of(game, &mut self.knowledge).distances;
        distances.get_or_insert_with(create).grow(POSITIONS_PER_STEP)
    }

    /// The best `line_count` lines by a search of `nodes`. There are none if the game is over.
    pub fn analyse(&mut self, game: &Game, line_count: usize, nodes: u64) -> Vec<AnalysisLine> {
        // The search scores all of the tables' wins alike, so all are measured and then ranked.
        let is_in_tables = game.position().occupied().len() <= get_table_pieces(game.board());
        let lines = if is_in_tables { usize::MAX } else { line_count };
        let report =
            self.search(game, &Limits { lines, ..Limits::nodes(nodes) }, &|| 0, &mut |_| {});
        let depth = report.as_ref().map_or(0, |report| report.depth);
        let lines = report.into_iter().flat_map(|report| report.lines);
        let mut lines: Vec<_> = lines.map(|line| self.measure_line(game, line, depth)).collect();
        lines.sort_by_key(|AnalysisLine { line, plies_to_end, .. }| {
            Reverse(plies_to_end.map_or(line.score, |plies| line.score.with_plies_to_end(plies)))
        });
        lines.truncate(line_count);
        lines
    }

    fn measure_line(&mut self, game: &Game, mut line: Line, depth: u8) -> AnalysisLine {
        let mut plies_to_end = line.score.plies_to_end();
        if line.score.estimate().is_none()
            && let Some(finished) = self.play_to_end(enter_tables(game, &line.routes))
            && let Some(winner) = finished.outcome().and_then(|outcome| outcome.winner())
            && (winner == game.turn()) == line.score.is_win()
        {
            line.routes = finished.history()[game.history().len()..].to_vec();
            plies_to_end = Some(line.routes.len() as u16);
        }
        AnalysisLine { line, plies_to_end, depth }
    }

    /// Plays `game` out by the shortest win and the longest defence that the counts allow.
    fn play_to_end(&mut self, mut game: Game) -> Option<Game> {
        while game.outcome().is_none() {
            let Knowledge { endgames, distances, .. } = Knowledge::of(&game, &mut self.knowledge);
            let distances = distances.as_ref()?;
            let route = if game.position().occupied().len() > endgames.max_pieces() {
                let limits = Limits::nodes(CAPTURE_SEARCH_NODES);
                let report = self.search(&game, &limits, &|| 0, &mut |_| {})?;
                Some(report.best()).filter(|it| it.as_move().is_capture())?
            } else {
                let mut ranked_routes = Vec::new();
                for route in game.routes() {
                    let (result, count_key) =
                        endgames.get_move_verdict(&game, route.as_move())?.get_sort_key();
                    let length_key = match distances.get_move_verdict(&game, route.as_move())? {
                        // Too long for the tables of distances.
                        Verdict::Draw => -result * i32::from(u8::MAX),
                        verdict => verdict.get_sort_key().1,
                    };
                    ranked_routes.push(((result, length_key, count_key), route));
                }
                ranked_routes.into_iter().max_by_key(|&(key, _)| key)?.1
            };
            game.play(route).ok()?;
        }
        Some(game)
    }
}

/// `game` after the first of `routes`, and as many more as it takes to reach the tables.
fn enter_tables(game: &Game, routes: &[Route]) -> Game {
    let (mut position, table_pieces) = (game.position(), get_table_pieces(game.board()));
    let last_index = routes.iter().position(|route| {
        position = position.after(route.as_move());
        position.occupied().len() <= table_pieces
    });
    game.extended(last_index.map_or(routes, |index| &routes[..=index]))
}

impl Score {
    /// This proven result, with the game ending after `plies`.
    fn with_plies_to_end(self, plies: u16) -> Self {
        Self(self.0.signum() * (crate::score::WIN - i32::from(plies)))
    }
}
