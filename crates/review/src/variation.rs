//! A line of play and what it is worth, in a form that crosses from the worker to the page.

use crowncap_engine::{AnalysisLine, Engine, Limits, Line, Score};
use crowncap_rules::{Game, Route};
use serde::{Deserialize, Serialize};

/// A lead of this many hundredths of a man multiplies the odds of winning by e.
///
/// In the engine's own games 50 does. People convert a lead less surely.
const ODDS_SCALE: f32 = 80.0;

/// The share of the point that a side can expect, in percent.
pub type Chance = u8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrincipalVariation {
    /// For the side that plays the first move.
    pub chance: Chance,
    /// That side's lead in hundredths of a man, or `None` if the result is proven.
    pub lead: Option<i32>,
    /// The plies to the end of a proven result. Only [`analyse_position`] gives them.
    pub plies_to_end: Option<u16>,
    /// The depth of the search. Only [`analyse_position`] gives it.
    pub depth: Option<u8>,
    /// Routes, separated by spaces.
    pub moves: String,
}

pub(crate) fn chance(score: Score) -> Chance {
    match score.estimate() {
        // Only a proven result is certain.
        Some(lead) => {
            ((100.0 / (1.0 + (-lead as f32 / ODDS_SCALE).exp())).round() as u8).clamp(1, 99)
        }
        None if score.is_win() => 100,
        None => 0,
    }
}

impl PrincipalVariation {
    pub(crate) fn new(game: &Game, line: &Line) -> Self {
        let moves: Vec<_> = line.routes.iter().map(|route| route.text(game.notation())).collect();
        let (chance, lead) = (chance(line.score), line.score.estimate());
        Self { chance, lead, plies_to_end: None, depth: None, moves: moves.join(" ") }
    }

    /// The line as played from `game`, as far as the game lasts.
    pub fn routes(&self, game: &Game) -> Vec<Route> {
        let mut game = game.clone();
        self.moves.split(' ').map_while(|text| game.play_text(text).ok()).collect()
    }
}

/// The best `lines` moves, best first, after a search of `nodes`. None if the game is over.
pub fn best_lines(
    engine: &mut Engine,
    game: &Game,
    lines: usize,
    nodes: u64,
) -> Vec<PrincipalVariation> {
    let report = engine.search(game, &Limits { lines, ..Limits::nodes(nodes) }, &|| 0, &mut |_| {});
    report
        .iter()
        .flat_map(|report| &report.lines)
        .map(|line| PrincipalVariation::new(game, line))
        .collect()
}

/// Like [`best_lines`], but proven lines go on to the end of the game and are ranked by length.
pub fn analyse_position(
    engine: &mut Engine,
    game: &Game,
    line_count: usize,
    nodes: u64,
) -> Vec<PrincipalVariation> {
    let convert = |AnalysisLine { line, plies_to_end, depth }| PrincipalVariation {
        plies_to_end,
        depth: Some(depth),
        ..PrincipalVariation::new(game, &line)
    };
    engine.analyse(game, line_count, nodes).into_iter().map(convert).collect()
}
