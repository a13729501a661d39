//! Positions with a winning line to find.

mod theme;

use std::fmt;

use crowncap_engine::Engine;
use crowncap_rules::{DrawRule, Game, GameRecord, Position, Route, RuleSet};

pub use theme::Theme;

use crate::{
    best_lines,
    exchange::is_safe_move,
    judgement::{NOT_WINNING, WINNING},
};

/// The size of the search that verifies every step of the collection.
pub const VERIFY_NODES: u64 = 400_000;
/// The most moves that the solver has to make.
const MAX_MOVES: usize = 6;
/// A position with more winning first moves than this is no puzzle.
const MAX_FIRST_MOVES: usize = 3;
/// Separates a route of the solution from its alternatives.
const ALTERNATIVE_SEPARATOR: char = '/';

/// A position and its solution: the solver's moves and the replies in turn, the solver's last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub solution: Game,
    /// The solver's other moves that also win, each with the index of the ply that it replaces.
    alternatives: Vec<(usize, Route)>,
}

impl Puzzle {
    /// Reads what `Display` writes: a FEN, then routes, each followed by any alternatives.
    pub fn read(rule_set: RuleSet, line: &str) -> Option<Self> {
        let (fen, moves) = line.split_once(' ')?;
        let mut plies: Vec<_> =
            moves.split(' ').map(|ply| ply.split(ALTERNATIVE_SEPARATOR)).collect();
        let moves = plies.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>().join(" ");
        let fen = Some(fen.to_owned());
        let record = GameRecord {
            rules: rule_set,
            draw_rule: DrawRule::default(),
            fen,
            moves,
            outcome: None,
        };
        let (solution, mut alternatives) = (record.replay().ok()?, Vec::new());
        for ((index, position), texts) in solution.positions().enumerate().zip(plies) {
            for text in texts {
                alternatives.push((index, position.read_route(rule_set.rules(), text).ok()?));
            }
        }
        Some(Self { solution, alternatives })
    }

    /// The routes that are accepted next in `game`, the solution's first. There are none once the
    /// puzzle is solved, which an alternative does at once.
    pub fn list_accepted_routes(&self, game: &Game) -> Vec<Route> {
        let index = game.history().len();
        let is_on_solution = self.solution.positions().nth(index) == Some(game.position());
        let next = self.solution.history().get(index).filter(|_| is_on_solution);
        next.map_or_else(Vec::new, |&next| {
            [next].into_iter().chain(self.list_alternatives(index)).collect()
        })
    }

    fn list_alternatives(&self, index: usize) -> impl Iterator<Item = Route> {
        self.alternatives.iter().filter(move |(ply, _)| *ply == index).map(|&(_, route)| route)
    }

    /// The number of moves that the solver makes.
    pub fn count_moves(&self) -> usize {
        self.solution.history().len().div_ceil(2)
    }

    /// The difficulty on the scale of Elo, estimated from the solution's length, its quiet moves,
    /// its sacrifices and the number of moves to choose from.
    pub fn estimate_rating(&self) -> u16 {
        let turns = self.solution.positions().zip(self.solution.history()).step_by(2);
        let get_difficulty = |(position, route): (Position, &Route)| {
            let (played, rules) = (route.as_move(), self.solution.rules());
            let choice_count = position.moves(rules).len().min(12) as u16;
            let is_sacrifice = !is_safe_move(&position, rules, played)
                || position.after(played).can_capture(rules);
            match (choice_count, played.is_capture()) {
                (1, _) => 40,
                (_, true) => 80 + 12 * choice_count,
                (_, false) => 200 + 20 * choice_count + 60 * u16::from(is_sacrifice),
            }
        };
        let piece_count = self.solution.start().occupied().len() as u16;
        400 + 6 * piece_count + turns.map(get_difficulty).sum::<u16>()
    }

    /// The line of a collection's file: the puzzle, its theme and its rating, separated by tabs.
    pub fn format_entry(&self) -> String {
        format!("{self}\t{}\t{}", self.get_theme().id(), self.estimate_rating())
    }

    /// This puzzle with the alternatives that searches of `nodes` find, if it is sound by them.
    ///
    /// At each of the solver's turns the solution's move must win, and every other move must either
    /// win too or clearly not.
    pub fn verify(&self, engine: &mut Engine, nodes: u64) -> Option<Self> {
        let mut alternatives = Vec::new();
        for (index, expected) in self.solution.history().iter().enumerate().step_by(2) {
            let game = self.solution.rewound(index);
            let move_count = game.position().moves(game.rules()).len();
            // The search of the turn before has covered a forced move.
            if index > 0 && move_count == 1 {
                continue;
            }
            // More lines make the search shallower, so only as many are asked for as may win.
            let mut search = |line_count| best_lines(engine, &game, line_count, nodes);
            let mut lines = search(2);
            while lines.len() < move_count && lines.last()?.chance > NOT_WINNING {
                lines = search(2 * lines.len());
            }
            lines.retain(|line| line.chance > NOT_WINNING);
            if lines.iter().any(|line| line.chance < WINNING)
                || (index == 0 && lines.len() > MAX_FIRST_MOVES)
            {
                return None;
            }
            let mut winning: Vec<_> = lines.iter().map(|line| line.routes(&game)[0]).collect();
            winning.remove(winning.iter().position(|it| it.as_move() == expected.as_move())?);
            alternatives.extend(winning.into_iter().map(|route| (index, route)));
        }
        Some(Self { solution: self.solution.clone(), alternatives })
    }

    /// The puzzle that `position` holds, if searches of `nodes` find one.
    ///
    /// At each of the solver's turns exactly one move wins. The line ends with the game, or once
    /// the solver has won material or broken through to a king, and the reply captures nothing.
    pub fn find(
        engine: &mut Engine,
        rule_set: RuleSet,
        position: Position,
        nodes: u64,
    ) -> Option<Self> {
        let mut game = Game::from_position(rule_set, DrawRule::default(), position);
        let solver = position.turn();
        let lead = |game: &Game| {
            let count = |side| game.position().pieces(side).len() as i32;
            count(solver) - count(!solver)
        };
        let first_lead = lead(&game);
        for nth in 0..MAX_MOVES {
            let line = match &best_lines(engine, &game, 2, nodes)[..] {
                [only] if nth > 0 && only.chance >= WINNING => only.routes(&game),
                [best, next] if best.chance >= WINNING && next.chance <= NOT_WINNING => {
                    best.routes(&game)
                }
                _ => return None,
            };
            game.play(*line.first()?).ok()?;
            let Some(reply) = best_lines(engine, &game, 1, nodes / 4).pop() else {
                return (game.outcome()?.winner() == Some(solver))
                    .then_some(Self { solution: game, alternatives: Vec::new() });
            };
            let reply: Route = *reply.routes(&game).first()?;
            let is_decided = lead(&game) > first_lead.max(0) || is_breakthrough(&game);
            if is_decided && !reply.as_move().is_capture() {
                return Some(Self { solution: game, alternatives: Vec::new() });
            }
            game.play(reply).ok()?;
        }
        None
    }
}

/// Whether the last move of `game` crowns its only king, after captures have opened the way.
fn is_breakthrough(game: &Game) -> bool {
    let Some((last, earlier)) = game.history().split_last() else { return false };
    last.as_move().crowns
        && game.start().kings().is_empty()
        && game.position().kings().len() == 1
        && earlier.iter().any(|route| route.as_move().is_capture())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = self.solution.notation();
        f.write_str(&self.solution.start().fen(notation))?;
        for (index, route) in self.solution.history().iter().enumerate() {
            write!(f, " {}", route.text(notation))?;
            for alternative in self.list_alternatives(index) {
                write!(f, "{ALTERNATIVE_SEPARATOR}{}", alternative.text(notation))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_english(line: &str) -> Puzzle {
        Puzzle::read(RuleSet::ENGLISH, line).unwrap()
    }

    #[test]
    fn an_alternative_is_accepted_at_its_own_ply_and_solves_the_puzzle() {
        let line = "B:W30:BK9,K10 10-14 30-26 14-18/9-13/14-17";
        let puzzle = read_english(line);
        assert_eq!(puzzle.to_string(), line);
        let mut game = puzzle.solution.rewound(0);
        let mut play = |text| {
            game.play_text(text).unwrap();
            let routes = puzzle.list_accepted_routes(&game);
            routes.iter().map(|route| route.text(game.notation())).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(play("10-14"), "30-26");
        assert_eq!(play("30-26"), "14-18 9-13 14-17");
        assert_eq!(play("9-13"), "");
    }

    #[test]
    fn a_theme_names_the_way_that_the_solution_wins() {
        for (line, expected) in [
            ("B:W14,19,24,25,29,31:B2,3,9,10,12,16 9x18", Theme::Capture),
            ("B:W13,15,23,29,32:B1,4,5,12,20 5-9 13x6 1x10x19x26", Theme::Shot),
            ("B:WK3,14,15,17,30:B1,4,6,K23,K29 23-18 15-11 18x9", Theme::Fork),
            ("B:W6,17,29,30:B2,3,5,9 9-13 6-1 13x22", Theme::Attack),
            ("W:W13,14,15,27:B6,7,19,20 14-9 7-10 9x2", Theme::Trap),
            ("W:W19,20,21,22,23,27:B10,12,13,14,15 27-24 13-17 22x13", Theme::Zugzwang),
        ] {
            assert_eq!(read_english(line).get_theme(), expected, "{line}");
        }
    }

    #[test]
    fn captures_with_quiet_moves_between_them_are_not_one_shot() {
        let line = "W:W13,25,27,28,30:B5,12,16,18,20 25-22 18x25 30x21 16-19 21-17 12-16 17-14 19-23 27x18";
        assert_ne!(read_english(line).get_theme(), Theme::Shot);
        let double_sacrifice =
            "B:W14,15,23,25,27,30:B1,2,5,7,12,20 20-24 27x20 7-10 14x7 2x11x18x27";
        assert_eq!(read_english(double_sacrifice).get_theme(), Theme::Shot);
    }

    #[test]
    fn verification_lists_a_second_win_and_refuses_a_move_that_does_not_win() {
        let verify = |line| read_english(line).verify(&mut Engine::new(), 20_000);
        let verified = verify("B:W14:B9,10 9x18").map(|puzzle| puzzle.to_string());
        assert_eq!(verified.as_deref(), Some("B:W14:B9,10 9x18/10x17"));
        assert_eq!(verify("B:W21-32:B1-12 11-15"), None);
    }
}
