use thiserror::Error;

use crate::{
    Board, Countdown, DrawCount, DrawReason, DrawRule, EndgameCounts, Notation, Outcome, Position,
    Route, RouteError, RuleSet, Rules, Side, WinReason, draw_count::MAX_COUNTED_PIECES,
};

/// How many moves ahead a move-count draw is announced. A lone king's is announced at its start.
const WARNING_MOVES: u8 = 10;

/// A game from its first position to its present one, and how it ended if it has.
///
/// Earlier positions are replayed on demand, so that a live game stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule_set: RuleSet,
    draw_rule: DrawRule,
    start: Position,
    history: Vec<Route>,
    /// The positions since the last capture or man's move, the present one last.
    reversible: Vec<Position>,
    endgame_counts: EndgameCounts,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PlayError {
    #[error("the game is over")]
    Over,
    #[error(transparent)]
    Route(#[from] RouteError),
}

/// The draws that are close enough to tell the players about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawWarning {
    /// Moves by each side until the [nearest count](Game::get_nearest_count) draws the game.
    pub moves_left: Option<u16>,
    /// A position that can still recur has come up twice.
    pub repeated: bool,
}

impl Game {
    pub fn new(rule_set: RuleSet, draw_rule: DrawRule) -> Self {
        Self::from_position(rule_set, draw_rule, Position::start(rule_set))
    }

    /// `start` must be on the board of `rule_set`.
    pub fn from_position(rule_set: RuleSet, draw_rule: DrawRule, start: Position) -> Self {
        assert_eq!(start.board(), rule_set.board(), "the position is not of rule set {rule_set}");
        let mut game = Self {
            rule_set,
            draw_rule,
            start,
            history: Vec::new(),
            reversible: vec![start],
            endgame_counts: EndgameCounts::new(rule_set.preset(), &start),
            outcome: None,
        };
        game.outcome = game.judge();
        game
    }

    pub const fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    pub const fn rules(&self) -> Rules {
        self.rule_set.rules()
    }

    pub const fn board(&self) -> Board {
        self.rule_set.board()
    }

    pub const fn notation(&self) -> Notation {
        self.rule_set.notation()
    }

    pub const fn draw_rule(&self) -> DrawRule {
        self.draw_rule
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub fn position(&self) -> Position {
        self.reversible[self.reversible.len() - 1]
    }

    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    /// The routes played so far.
    pub fn history(&self) -> &[Route] {
        &self.history
    }

    /// The side that plays the ply at `index`.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() }
    }

    /// The number of the move that the ply at `index` is in, and whether it is the second half.
    pub fn move_number(&self, index: usize) -> (usize, bool) {
        let half_moves = index + self.rule_set.half_moves_before(self.start.turn());
        (half_moves / 2 + 1, half_moves % 2 == 1)
    }

    /// Every position of the game, from the first to the present one.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.history.iter().scan(self.start, |position, route| {
            *position = position.after(route.as_move());
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The positions since the last capture or man's move, the present one last.
    pub fn reversible(&self) -> &[Position] {
        &self.reversible
    }

    /// Plies played since the last capture or man's move.
    pub fn quiet_plies(&self) -> u16 {
        self.reversible.len() as u16 - 1
    }

    /// The number of [`quiet_plies`](Self::quiet_plies) that draws the game.
    pub const fn draw_plies(&self) -> u16 {
        2 * self.rule_set.draw_moves(self.draw_rule)
    }

    pub const fn endgame_counts(&self) -> EndgameCounts {
        self.endgame_counts
    }

    /// The count that is nearest to drawing the game, or that has drawn it.
    pub fn get_nearest_count(&self) -> Countdown {
        let plies_left = (self.draw_plies() - self.quiet_plies()) as u8;
        let no_progress = Countdown { count: DrawCount::NoProgress, plies_left };
        self.endgame_counts.iter().fold(no_progress, |nearest, other| {
            if other.plies_left < nearest.plies_left { other } else { nearest }
        })
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The routes that can be played now: none once the game is over.
    pub fn routes(&self) -> Vec<Route> {
        match self.outcome {
            Some(_) => Vec::new(),
            None => self.position().routes(self.rules()),
        }
    }

    pub fn play(&mut self, route: Route) -> Result<(), PlayError> {
        self.play_text(&route.text(self.notation())).map(drop)
    }

    /// Plays the route that `text` names, and returns it.
    pub fn play_text(&mut self, text: &str) -> Result<Route, PlayError> {
        if self.outcome.is_some() {
            return Err(PlayError::Over);
        }
        let route = self.position().read_route(self.rules(), text)?;
        self.push(route);
        Ok(route)
    }

    /// Ends the game for a reason that is not on the board: giving up, agreement or the clock.
    pub fn end(&mut self, outcome: Outcome) -> Result<(), PlayError> {
        if self.outcome.is_some() {
            return Err(PlayError::Over);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Like [`play_text`](Self::play_text), for a stored move. Games stored in format version 1
    /// may run past an endgame count, so a count that has run out starts again.
    pub fn play_recorded(&mut self, text: &str) -> Result<Route, PlayError> {
        self.lift_endgame_count();
        self.play_text(text)
    }

    /// Like [`end`](Self::end), for a stored result. It may be the result that the game already
    /// has, and it outranks an endgame count, as in [`play_recorded`](Self::play_recorded).
    pub fn end_recorded(&mut self, outcome: Outcome) -> Result<(), PlayError> {
        if self.outcome == Some(outcome) {
            return Ok(());
        }
        self.lift_endgame_count();
        self.end(outcome)
    }

    /// The game as it stood after `plies` plies, without any ending given to [`end`](Self::end).
    #[must_use]
    pub fn rewound(&self, plies: usize) -> Self {
        let routes = &self.history[..plies.min(self.history.len())];
        // Only the endgame counts look back past a capture or a man's move, so only later plies
        // need judging.
        let preset = self.rule_set.preset();
        let (mut position, mut counts) = (self.start, EndgameCounts::new(preset, &self.start));
        let mut last_progress = (0, position, counts);
        for (ply_count, played) in (1..).zip(routes.iter().map(Route::as_move)) {
            let (is_progress, next) = (position.is_progress(played), position.after(played));
            counts = counts.restart_finished(&position).after(preset, played, &next);
            position = next;
            if is_progress {
                last_progress = (ply_count, position, counts);
            }
        }
        let (ply_count, position, endgame_counts) = last_progress;
        let (earlier, later) = routes.split_at(ply_count);
        let (history, reversible) = (earlier.to_vec(), vec![position]);
        let mut game = Self { history, reversible, endgame_counts, ..*self };
        game.outcome = game.judge();
        for &route in later {
            game.reopen();
            game.push(route);
        }
        game
    }

    /// The same as [`rewound`](Self::rewound), but [reopened](Self::reopen) to be played on.
    #[must_use]
    pub fn resumed_at(&self, plies: usize) -> Self {
        let mut game = self.rewound(plies);
        game.reopen();
        game
    }

    /// The game with `routes` played, past any [draw of ours](Self::reopen), as far as they are legal.
    #[must_use]
    pub fn extended(&self, routes: &[Route]) -> Self {
        let mut game = self.clone();
        for &route in routes {
            game.reopen();
            if game.play(route).is_err() {
                break;
            }
        }
        game
    }

    /// The end of the game that its future depends on: the plies since the last capture or man's
    /// move or, while an endgame count runs, since the first position in which one could.
    #[must_use]
    pub fn tail(&self) -> Self {
        let mut first = (self.history.len() - usize::from(self.quiet_plies()), self.reversible[0]);
        if self.endgame_counts.is_running() {
            let mut earlier = self.positions().enumerate().take(first.0);
            first =
                earlier.find(|(_, it)| it.occupied().len() <= MAX_COUNTED_PIECES).unwrap_or(first);
        }
        let (history, start) = (self.history[first.0..].to_vec(), first.1);
        Self { start, history, reversible: self.reversible.clone(), ..*self }
    }

    /// Lifts a draw by repetition or move count, and starts the counts that ran out again.
    ///
    /// A recorded game goes on for as long as its players went on, whatever our rules would say.
    pub fn reopen(&mut self) {
        self.lift_endgame_count();
        if let Some(Outcome::Draw(DrawReason::Repetition | DrawReason::MoveCount)) = self.outcome {
            self.outcome = None;
            self.reversible = vec![self.position()];
            self.endgame_counts = self.endgame_counts.restart_finished(&self.position());
        }
    }

    fn lift_endgame_count(&mut self) {
        if self.outcome == Some(Outcome::Draw(DrawReason::MoveCount))
            && self.endgame_counts.is_finished()
        {
            self.endgame_counts = self.endgame_counts.restart_finished(&self.position());
            self.outcome = self.judge();
        }
    }

    pub fn draw_warning(&self) -> DrawWarning {
        if self.outcome.is_some() {
            return DrawWarning::default();
        }
        let nearest = self.get_nearest_count();
        let is_near = nearest.moves_left() <= WARNING_MOVES || nearest.count.is_lone_king();
        DrawWarning {
            moves_left: is_near.then_some(nearest.moves_left().into()),
            repeated: self.reversible.iter().any(|position| self.occurrences(position) > 1),
        }
    }

    fn push(&mut self, route: Route) {
        let (position, played) = (self.position(), route.as_move());
        if position.is_progress(played) {
            self.reversible.clear();
        }
        let next = position.after(played);
        self.reversible.push(next);
        self.endgame_counts = self.endgame_counts.after(self.rule_set.preset(), played, &next);
        self.history.push(route);
        self.outcome = self.judge();
    }

    fn occurrences(&self, position: &Position) -> usize {
        self.reversible.iter().filter(|&other| other == position).count()
    }

    /// Wins come first: a move that wins is a win even if it also reaches a draw count.
    fn judge(&self) -> Option<Outcome> {
        let position = self.position();
        let turn = position.turn();
        if position.ours().is_empty() {
            Some(Outcome::Win(!turn, WinReason::NoPieces))
        } else if position.theirs().is_empty() {
            Some(Outcome::Win(turn, WinReason::NoPieces))
        } else if position.moves(self.rules()).is_empty() {
            Some(Outcome::Win(!turn, WinReason::NoMove))
        } else if self.occurrences(&position) >= 3 {
            Some(Outcome::Draw(DrawReason::Repetition))
        } else if self.get_nearest_count().plies_left == 0 {
            Some(Outcome::Draw(DrawReason::MoveCount))
        } else {
            None
        }
    }
}
