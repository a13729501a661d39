use thiserror::Error;

use crate::{MAX_PIECES, Move, Notation, Position, Rules, Square, SquareError, movegen::Walk};

const MAX_SQUARES: usize = MAX_PIECES as usize + 1;
/// The longest move text that is read.
const MAX_TEXT_BYTES: usize = 100;

/// A legal move together with every square that the piece stands on along the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    played: Move,
    squares: [Square; MAX_SQUARES],
    len: u8,
}

impl Route {
    #[inline]
    fn new(played: Move, landings: &[Square]) -> Self {
        let mut squares = [played.from; MAX_SQUARES];
        squares[1..=landings.len()].copy_from_slice(landings);
        Self { played, squares, len: landings.len() as u8 + 1 }
    }

    pub const fn as_move(&self) -> Move {
        self.played
    }

    /// The starting square, then each landing square.
    #[inline]
    pub fn squares(&self) -> &[Square] {
        &self.squares[..usize::from(self.len)]
    }

    /// The captured pieces' squares, in the order that they are jumped.
    pub fn victims(&self) -> impl Iterator<Item = Square> {
        self.squares().windows(2).filter_map(|hop| {
            (crate::Bitboard::between(hop[0], hop[1]) & self.played.captured).next()
        })
    }

    /// `c3-d4` or `3x10x19`.
    pub fn text(&self, notation: Notation) -> String {
        let mut text = String::new();
        self.write(notation, &mut text);
        text
    }

    /// Appends the route's [`text`](Self::text).
    pub fn write(&self, notation: Notation, text: &mut String) {
        notation.write(self.played.from, text);
        for &square in &self.squares()[1..] {
            text.push(if self.played.is_capture() { 'x' } else { '-' });
            notation.write(square, text);
        }
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RouteError {
    #[error("a move has at most {MAX_TEXT_BYTES} bytes")]
    TooLong,
    #[error("{0:?} is not a move: write one as c3-d4, 11-15 or c1xa3xc5")]
    Unreadable(String),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error("{0} is not a legal move here")]
    Illegal(String),
    #[error("{0} fits more than one capture: list every landing square")]
    Ambiguous(String),
}

impl Position {
    /// Every legal route.
    pub fn routes(&self, rules: Rules) -> Vec<Route> {
        // A flying king can have thousands of routes, and its moves are listed together, so one
        // walk serves them all.
        let (mut routes, mut walked) = (Vec::new(), Vec::<Route>::new());
        for played in self.moves(rules) {
            if played.captured.len() <= 1 {
                routes.push(Route::new(played, &[played.to]));
                continue;
            }
            if walked.first().is_none_or(|route| route.played.from != played.from) {
                walked.clear();
                Walk::run(self, rules, played.from, |found, landings| {
                    walked.push(Route::new(found, landings))
                });
            }
            routes.extend(walked.iter().filter(|route| route.played == played));
        }
        routes
    }

    /// A route that makes `played`, which must be one of this position's moves.
    pub fn route_of(&self, rules: Rules, played: Move) -> Route {
        let mut first = None;
        self.each_route(rules, played, |route| first = first.or(Some(route)));
        first.expect("a legal move has a route")
    }

    /// Calls `found` with each route that makes `played`, one of this position's moves.
    #[inline]
    pub fn each_route(&self, rules: Rules, played: Move, mut found: impl FnMut(Route)) {
        if played.captured.len() <= 1 {
            return found(Route::new(played, &[played.to]));
        }
        Walk::run(self, rules, played.from, |walked, landings| {
            if walked == played {
                found(Route::new(played, landings));
            }
        });
    }

    /// The legal route that `text` names: in full, or a capture by its two ends if only one fits.
    pub fn read_route(&self, rules: Rules, text: &str) -> Result<Route, RouteError> {
        let text = text.trim();
        if text.len() > MAX_TEXT_BYTES {
            return Err(RouteError::TooLong);
        }
        if !text.contains(['-', 'x', 'X', ':']) {
            return Err(RouteError::Unreadable(text.to_owned()));
        }
        let squares = text.split(['-', 'x', 'X', ':']).map(|name| self.board().parse_square(name));
        let squares: Vec<Square> = squares.collect::<Result<_, _>>()?;
        let ends = (squares[0], squares[squares.len() - 1]);
        let is_capture = !text.contains('-');

        let mut routes = Vec::new();
        for played in self.moves(rules) {
            if (played.from, played.to) == ends && played.is_capture() == is_capture {
                self.each_route(rules, played, |route| routes.push(route));
            }
        }
        if let Some(&exact) = routes.iter().find(|route| route.squares() == squares) {
            return Ok(exact);
        }
        match routes.first() {
            Some(&first) if squares.len() == 2 => {
                let alone = routes.iter().all(|route| route.played == first.played);
                alone.then_some(first).ok_or_else(|| RouteError::Ambiguous(text.to_owned()))
            }
            _ => Err(RouteError::Illegal(text.to_owned())),
        }
    }
}
