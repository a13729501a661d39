//! Resolves the moves of a syntax tree to legal routes, under one rule set.

use crowncap_rules::{
    Board, FenError, Move, Notation, Position, Route, RuleSet, Setup, SetupError, Side, Square,
};

use crate::{
    ErrorKind,
    ast::{GameNode, Item, MAX_SQUARES, MoveNode, SquareName, iter_moves},
    error::Located,
    game_type::FirstPlayer,
};

/// How many interpretations of ambiguous captures are followed at once.
const MAX_INTERPRETATIONS: usize = 32;

#[derive(Debug)]
pub(crate) struct ReplayError {
    /// How many plies replayed before the error.
    pub ply_count: usize,
    pub error: Located<ErrorKind>,
}

/// One way to resolve the moves so far.
struct Interpretation {
    position: Position,
    routes: Vec<Route>,
    /// How often it took the two squares of a single jump for the ends of a longer capture.
    inexact_count: u32,
}

/// A single jump has no fuller form, so it is preferred unless later moves rule it out.
fn retain_most_exact(interpretations: &mut Vec<Interpretation>) {
    let minimum = interpretations.iter().map(|it| it.inexact_count).min();
    interpretations.retain(|it| Some(it.inexact_count) == minimum);
}

/// A [`MoveNode`] on a board.
struct ResolvedMove {
    /// If `from_file` is set, the first square is a placeholder.
    squares: [Square; MAX_SQUARES],
    square_count: usize,
    from_file: Option<u8>,
    is_capture: bool,
}

/// A game's start position, and how its file's squares and colours map to the rule set's.
pub(crate) struct Replay {
    pub rule_set: RuleSet,
    pub start: Position,
    /// The file names squares from the other side of the board.
    is_rotated: bool,
    /// The file's White is the rule set's Black.
    pub swaps_colours: bool,
    /// The FEN has a man on its crowning row, which was read as a king.
    pub has_uncrowned_man: bool,
}

impl Replay {
    pub fn new(
        game: &GameNode,
        rule_set: RuleSet,
        first_player: Option<FirstPlayer>,
    ) -> Result<Self, ReplayError> {
        let (board, first) = (rule_set.board(), rule_set.first_to_move());
        let mut replay = Self {
            rule_set,
            start: Position::start(rule_set),
            is_rotated: false,
            swaps_colours: first_player.is_some_and(|player| player.colour != first),
            has_uncrowned_man: false,
        };
        if let Some(fen) = game.get_folded_tag("FEN") {
            replay.is_rotated =
                replay.swaps_colours && first_player.is_some_and(|player| player.home != first);
            replay.set_start(&fen).map_err(|error| ReplayError {
                ply_count: 0,
                error: (game.get_tag_offset("FEN"), ErrorKind::InvalidFen(error)),
            })?;
        } else if let Some(opening) = game.iter_moves().next() {
            // Some sites put whoever begins on a1, and others on 1 to 12, whatever the rules.
            // Files also misstate their notation, so the first move decides.
            let is_other_notation = opening.is_numeric() != has_numeric_notation(rule_set);
            let is_in_second_half =
                |square| (board.rank(square) < board.size() / 2) != (first == Side::Cream);
            replay.is_rotated = (replay.swaps_colours || is_other_notation)
                && opening.squares()[1].resolve(board).is_some_and(is_in_second_half);
            replay.swaps_colours |= replay.is_rotated && first_player.is_none();
        }
        Ok(replay)
    }

    fn set_start(&mut self, fen: &str) -> Result<(), FenError> {
        let board = self.rule_set.board();
        let (mut setup, notation) = Setup::from_fen(fen, board)?;
        if self.swaps_colours {
            setup = Setup { cream: setup.red, red: setup.cream, turn: !setup.turn, ..setup };
        }
        if self.is_rotated {
            // Reported before the rotation, so that the message names a square of the file.
            if let Some(square) = (setup.cream & setup.red).next() {
                return Err(SetupError::SharedSquare(notation.name(square)).into());
            }
            let [cream, red, kings] = [setup.cream, setup.red, setup.kings].map(|it| it.turned());
            setup = Setup { cream, red, kings, ..setup };
        }
        let on_far_row =
            (setup.cream & board.far_row(Side::Cream)) | (setup.red & board.far_row(Side::Red));
        self.has_uncrowned_man = (on_far_row & !setup.kings).has_any();
        self.start = Setup { kings: setup.kings | on_far_row, ..setup }.validate(notation)?;
        Ok(())
    }

    /// Follows every interpretation of the moves in `items`, and requires exactly one to remain.
    pub fn resolve_routes(
        &self,
        start: Position,
        items: &[Item],
    ) -> Result<Vec<Route>, ReplayError> {
        let routes = Vec::with_capacity(items.len());
        let mut current = vec![Interpretation { position: start, routes, inexact_count: 0 }];
        let (mut next, mut matches, mut move_buffer) = (Vec::new(), Vec::new(), Vec::new());
        let create_error = |ply_count: usize, create_kind: &dyn Fn(String) -> ErrorKind| {
            let (node, offset) = iter_moves(items).nth(ply_count).expect("the ply was just read");
            let half_moves = ply_count + self.rule_set.half_moves_before(start.turn());
            let dots = if half_moves.is_multiple_of(2) { "." } else { "..." };
            let text = format!("{}{dots} {}", half_moves / 2 + 1, node.to_text());
            ReplayError { ply_count, error: (offset, create_kind(text)) }
        };
        let report_illegal =
            |index| create_error(index, &|text| ErrorKind::IllegalMove(text, self.rule_set));
        let report_ambiguous = |current: &[Interpretation]| {
            let mut plies = current[0].routes.iter().zip(&current[1].routes);
            let index = plies.position(|(one, other)| one != other).unwrap_or_default();
            create_error(index, &ErrorKind::AmbiguousMove)
        };
        for (index, (node, _)) in iter_moves(items).enumerate() {
            let resolved = self.resolve_squares(node).ok_or_else(|| report_illegal(index))?;
            // Nearly every move has one meaning, which needs no copy of the interpretation.
            if let [only] = &mut current[..] {
                self.find_matches(&only.position, &resolved, &mut move_buffer, &mut matches);
                if let [route] = matches[..] {
                    only.position = only.position.after(route.as_move());
                    only.routes.append(&mut matches);
                    continue;
                }
                matches.clear();
            }
            for mut parent in current.drain(..) {
                self.find_matches(&parent.position, &resolved, &mut move_buffer, &mut matches);
                let has_exact = matches.len() > 1 && matches.iter().any(|it| resolved.is_exact(it));
                while let Some(route) = matches.pop() {
                    let mut routes = if matches.is_empty() {
                        std::mem::take(&mut parent.routes)
                    } else {
                        parent.routes.clone()
                    };
                    routes.push(route);
                    let is_inexact = has_exact && !resolved.is_exact(&route);
                    next.push(Interpretation {
                        position: parent.position.after(route.as_move()),
                        routes,
                        inexact_count: parent.inexact_count + u32::from(is_inexact),
                    });
                }
            }
            std::mem::swap(&mut current, &mut next);
            if current.len() > MAX_INTERPRETATIONS {
                retain_most_exact(&mut current);
            }
            match current.len() {
                0 => return Err(report_illegal(index)),
                1..=MAX_INTERPRETATIONS => {}
                _ => return Err(report_ambiguous(&current)),
            }
        }
        retain_most_exact(&mut current);
        if current.len() > 1 {
            Err(report_ambiguous(&current))
        } else {
            Ok(current.swap_remove(0).routes)
        }
    }

    /// `None` if `node` names a square that the board does not have.
    fn resolve_squares(&self, node: &MoveNode) -> Option<ResolvedMove> {
        let (board, names) = (self.rule_set.board(), node.squares());
        let resolve = |name: SquareName| {
            name.resolve(board).map(|square| if self.is_rotated { square.turned() } else { square })
        };
        let mut squares = [resolve(names[1])?; MAX_SQUARES];
        for (square, &name) in squares.iter_mut().zip(names).skip(2) {
            *square = resolve(name)?;
        }
        let mut from_file = None;
        match names[0] {
            SquareName::File(file) => {
                from_file =
                    Some(if self.is_rotated { Board::Eight.size() - 1 - file } else { file });
            }
            name => squares[0] = resolve(name)?,
        }
        let is_capture = node.is_capture || names.len() > 2;
        Some(ResolvedMove { squares, square_count: names.len(), from_file, is_capture })
    }

    /// Appends to `matches` one route of each legal move that `resolved` may mean.
    fn find_matches(
        &self,
        position: &Position,
        resolved: &ResolvedMove,
        moves: &mut Vec<Move>,
        matches: &mut Vec<Route>,
    ) {
        let (rules, squares) = (self.rule_set.rules(), resolved.squares());
        moves.clear();
        // A set-up in which the opponent has no pieces is won already.
        if position.theirs().has_any() {
            position.push_moves(rules, moves);
        }
        let ends = (squares[0], squares[squares.len() - 1]);
        match resolved.from_file {
            Some(file) => {
                moves.retain(|it| it.to == ends.1 && position.board().file(it.from) == file)
            }
            None => moves.retain(|played| (played.from, played.to) == ends),
        }
        // The separator decides only between a step and a capture that share both ends.
        if moves.len() > 1 && moves.iter().any(|played| played.is_capture() == resolved.is_capture)
        {
            moves.retain(|played| played.is_capture() == resolved.is_capture);
        }
        for &played in &*moves {
            if played.captured.len() <= 1 && squares.len() == 2 {
                position.each_route(rules, played, |route| matches.push(route));
                continue;
            }
            let mut best = None;
            position.each_route(rules, played, |route| {
                if resolved.is_exact(&route) || (best.is_none() && passes_through(&route, squares))
                {
                    best = Some(route);
                }
            });
            matches.extend(best);
        }
        if squares.len() > 2 && matches.iter().any(|route| resolved.is_exact(route)) {
            matches.retain(|route| resolved.is_exact(route));
        }
    }
}

impl ResolvedMove {
    fn squares(&self) -> &[Square] {
        &self.squares[..self.square_count]
    }

    /// Whether this lists every landing square of `route`, which starts on a matching square.
    fn is_exact(&self, route: &Route) -> bool {
        route.squares()[1..] == self.squares()[1..]
    }
}

pub(crate) fn has_numeric_notation(rule_set: RuleSet) -> bool {
    rule_set.notation() != Notation::Algebraic
}

fn passes_through(route: &Route, squares: &[Square]) -> bool {
    let mut landings = route.squares()[1..].iter();
    squares[1..].iter().all(|square| landings.any(|landing| landing == square))
}

/// A game whose main line is legal under `replay`'s rule set.
pub(crate) struct ReplayedGame {
    pub replay: Replay,
    pub routes: Vec<Route>,
}

impl ReplayedGame {
    pub fn new(
        game: &GameNode,
        rule_set: RuleSet,
        first_player: Option<FirstPlayer>,
    ) -> Result<Self, ReplayError> {
        let replay = Replay::new(game, rule_set, first_player)?;
        Ok(Self { routes: replay.resolve_routes(replay.start, &game.items)?, replay })
    }

    pub fn compute_final_position(&self) -> Position {
        let routes = self.routes.iter();
        routes.fold(self.replay.start, |position, route| position.after(route.as_move()))
    }
}
