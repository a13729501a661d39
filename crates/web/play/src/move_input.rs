//! Turns the squares that a player picks into a legal route, or into the reason why not.

use crowncap_rules::{Bitboard, Game, Position, Route, Rules, Side, Square};

/// A move while it is being entered.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveInput {
    position: Position,
    rules: Rules,
    routes: Vec<Route>,
    /// The selected piece's square, then each hop entered so far.
    path: Vec<Square>,
    /// The routes are [premoves](crate::premove), of the side that is not to move.
    is_premove: bool,
}

/// What picking a square did.
#[derive(Clone, Debug, PartialEq)]
pub enum PickResult {
    Ignored,
    Selected,
    Deselected,
    /// One hop of a capture that must go on.
    Hopped,
    Played(Route),
    /// Several moves end on that square, one route of each, and the player must say which.
    Ambiguous(Vec<Route>),
    /// The reason, and the pieces that have to move.
    Rejected(Rejection, Bitboard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    MustCapture,
    UnfinishedCapture,
    MustCaptureMost(u32),
    MustLandToContinue,
    Blocked,
    Unreachable,
    TurnOf(Side),
}

impl MoveInput {
    /// Nothing can be entered unless `playable`.
    pub fn new(game: &Game, playable: bool) -> Self {
        let routes = if playable { game.routes() } else { Vec::new() };
        Self {
            position: game.position(),
            rules: game.rules(),
            routes,
            path: Vec::new(),
            is_premove: false,
        }
    }

    /// One of `premoves` is entered by its two ends, with no hops and no reasons for a refusal.
    pub fn for_premoves(game: &Game, premoves: Vec<Route>) -> Self {
        Self { routes: premoves, is_premove: true, ..Self::new(game, false) }
    }

    pub fn is_premove(&self) -> bool {
        self.is_premove
    }

    /// Selects the piece that was selected for a premove in `previous`, if it can move here, and
    /// returns whether it can.
    pub fn inherit_selection(&mut self, previous: &Self) -> bool {
        let held = previous.held().filter(|&it| previous.is_premove && self.movers().contains(it));
        self.path = Vec::from_iter(held);
        held.is_some()
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Where the selected piece stands now.
    pub fn held(&self) -> Option<Square> {
        self.path.last().copied()
    }

    pub fn is_mid_capture(&self) -> bool {
        self.path.len() > 1
    }

    /// The pieces that can be picked up.
    pub fn movers(&self) -> Bitboard {
        if self.is_mid_capture() {
            return Bitboard::EMPTY;
        }
        self.routes.iter().map(|route| route.as_move().from).collect()
    }

    /// The squares that the selected piece can land on next.
    pub fn next_squares(&self) -> Bitboard {
        if self.is_premove {
            return self.last_squares();
        }
        self.candidates().map(|route| route.squares()[self.path.len()]).collect()
    }

    /// The squares that the selected piece's move can end on.
    pub fn last_squares(&self) -> Bitboard {
        let ends = self.candidates().map(|route| route.as_move().to);
        // Tapping the held piece puts it down or, in mid-capture, is an attempt to stop there. A
        // circular capture is entered by its hops, unless it is the only legal move.
        let is_only_move = self.routes.windows(2).all(|it| it[0].as_move() == it[1].as_move());
        let allows_held = is_only_move && !self.is_mid_capture();
        ends.filter(|&end| allows_held || Some(end) != self.held()).collect()
    }

    /// The squares on which the selected piece can be put.
    pub fn drop_targets(&self) -> Bitboard {
        self.next_squares() | self.last_squares()
    }

    /// The squares that a tap can sensibly be aimed at.
    pub fn tap_targets(&self) -> Bitboard {
        self.movers() | self.drop_targets() | self.held().map(Bitboard::from).unwrap_or_default()
    }

    pub fn clear(&mut self) {
        self.path.clear();
    }

    pub fn pick_square(&mut self, square: Square) -> PickResult {
        if self.routes.is_empty() {
            return PickResult::Ignored;
        }
        let is_next = self.next_squares().contains(square);
        let hop = self.path.len();
        if !self.is_premove
            && self.candidates().any(|route| {
                route.squares()[hop..]
                    .split_first()
                    .is_some_and(|(&next, rest)| next == square && !rest.is_empty())
            })
        {
            self.path.push(square);
            return PickResult::Hopped;
        }
        if is_next || self.last_squares().contains(square) {
            return self.finish_move(square);
        }
        if self.path.first() == Some(&square) {
            self.clear();
            return PickResult::Deselected;
        }
        if self.movers().contains(square) {
            self.path = vec![square];
            return PickResult::Selected;
        }
        if self.is_premove {
            self.clear();
            return PickResult::Ignored;
        }
        self.reject_square(square)
    }

    fn candidates(&self) -> impl Iterator<Item = &Route> {
        let begun = !self.path.is_empty();
        self.routes.iter().filter(move |route| begun && extends_path(route, &self.path))
    }

    fn finish_move(&self, square: Square) -> PickResult {
        let mut moves: Vec<Route> = Vec::new();
        for route in self.candidates().filter(|route| route.as_move().to == square) {
            if moves.iter().all(|other| other.as_move() != route.as_move()) {
                let taken = |route: &Route| route.as_move().captured.len();
                moves.insert(moves.partition_point(|other| taken(other) >= taken(route)), *route);
            }
        }
        match moves[..] {
            [only] => PickResult::Played(only),
            _ => PickResult::Ambiguous(moves),
        }
    }

    fn reject_square(&mut self, square: Square) -> PickResult {
        let own = self.position.ours().contains(square) && !self.is_mid_capture();
        if own {
            self.clear();
        }
        // Which rule stands in the way shows when it is the one switched off.
        let allowed_by = |rules: Rules| {
            self.position.routes(rules).iter().any(|route| match &self.path[..] {
                [] => own && route.as_move().from == square,
                path => {
                    extends_path(route, path)
                        && (route.squares()[path.len()] == square || route.as_move().to == square)
                }
            })
        };
        let rejection = if allowed_by(Rules { most: false, ..self.rules }) {
            Rejection::MustCaptureMost(self.routes[0].as_move().captured.len())
        } else if allowed_by(Rules { lands_to_go_on: false, ..self.rules }) {
            Rejection::MustLandToContinue
        } else if self.is_mid_capture() {
            Rejection::UnfinishedCapture
        } else if allowed_by(Rules { compulsory: false, ..self.rules }) {
            Rejection::MustCapture
        } else if own {
            Rejection::Blocked
        } else if !self.path.is_empty() {
            Rejection::Unreachable
        } else if self.position.theirs().contains(square) {
            Rejection::TurnOf(self.position.turn())
        } else {
            return PickResult::Ignored;
        };
        let culprits = self.held().map_or_else(|| self.movers(), Bitboard::from);
        PickResult::Rejected(rejection, culprits)
    }
}

fn extends_path(route: &Route, path: &[Square]) -> bool {
    route.squares().len() > path.len() && route.squares().starts_with(path)
}
