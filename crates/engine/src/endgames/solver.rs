//! Perfect play in one ending, from tables of only the material that it can lead to.

use crowncap_rules::{Game, Outcome, Position, Route, RuleSet, Side};

use super::{
    Endgames, MAX_TABLE_PIECES, Verdict,
    formation::Formation,
    index::{Force, Indexer, Material},
};

/// The most positions of a starting material, with one side to move. It admits three kings against
/// two on 8×8, and three against one on 10×10.
const MAX_INDEX_COUNT: usize = 2_500_000;

/// A best move, with every draw count ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The shortest win, the longest defence, or a move that holds the draw.
    pub route: Route,
    /// The winner and the number of plies to the end of the game, or `None` for a draw.
    pub win: Option<(Side, u16)>,
}

pub struct EndingSolver {
    rule_set: RuleSet,
    /// The forces that the ending starts with, Cream's first.
    forces: [Force; 2],
    tables: Endgames,
}

fn count_forces(position: &Position) -> [Force; 2] {
    Side::BOTH.map(|side| Force {
        men: (position.pieces(side) & !position.kings()).len() as usize,
        kings: (position.pieces(side) & position.kings()).len() as usize,
    })
}

/// Whether captures and crownings can turn the `start` forces into `forces`.
fn is_reachable(start: [Force; 2], forces: [Force; 2]) -> bool {
    start.into_iter().zip(forces).all(|(start, force)| {
        force.men <= start.men && force.men + force.kings <= start.men + start.kings
    })
}

impl EndingSolver {
    /// Builds the tables for the position of `game`, or returns `None` if they would be too large.
    pub fn new(game: &Game) -> Option<Self> {
        let (rule_set, position) = (game.rule_set(), game.position());
        let (board, forces) = (rule_set.board(), count_forces(&position));
        let piece_count = position.occupied().len();
        if Side::BOTH.iter().any(|&side| position.pieces(side).len() >= MAX_TABLE_PIECES)
            || Indexer::of(board).count_indices(Material(forces)) > MAX_INDEX_COUNT
        {
            return None;
        }
        let formations = Formation::list_all(board, piece_count, &|it| is_reachable(forces, it));
        let mut tables = Endgames {
            unsolved: Box::new(formations),
            max_pieces: piece_count,
            ..Endgames::new_to_game_end(rule_set, 0)
        };
        tables.grow(usize::MAX);
        Some(Self { rule_set, forces, tables })
    }

    /// Whether the tables hold the position of `game`.
    pub fn covers(&self, game: &Game) -> bool {
        game.rule_set() == self.rule_set
            && is_reachable(self.forces, count_forces(&game.position()))
    }

    /// The result of `game` when both sides play by [`solve`](Self::solve), under its draw counts.
    pub fn play_to_end(&self, mut game: Game) -> Option<Outcome> {
        while let Some(solution) = self.solve(&game) {
            game.play(solution.route).ok()?;
        }
        game.outcome()
    }

    /// Returns `None` if `game` is over or is not [covered](Self::covers).
    pub fn solve(&self, game: &Game) -> Option<Solution> {
        let routes = if self.covers(game) { game.routes() } else { Vec::new() };
        let get_verdict =
            |route: Route| Some((route, self.tables.get_move_verdict(game, route.as_move())?));
        let (route, verdict) =
            routes.into_iter().filter_map(get_verdict).max_by_key(|it| it.1.get_sort_key())?;
        let win = match verdict {
            Verdict::Win(plies) => Some((game.turn(), plies as u16)),
            Verdict::Loss(plies) => Some((!game.turn(), plies as u16)),
            Verdict::Draw => None,
        };
        Some(Solution { route, win })
    }
}
