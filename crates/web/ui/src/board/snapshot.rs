use crowncap_rules::{Game, Notation, Position, Route};

/// The part of a game that the board draws.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Snapshot {
    pub position: Position,
    pub last_route: Option<Route>,
    pub notation: Notation,
}

impl From<&Game> for Snapshot {
    fn from(game: &Game) -> Self {
        let last_route = game.history().last().copied();
        Self { position: game.position(), last_route, notation: game.notation() }
    }
}
