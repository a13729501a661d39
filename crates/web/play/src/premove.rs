//! A move that is entered during the opponent's turn, by its first and last squares.

use std::collections::BTreeMap;

use crowncap_rules::{Game, Route};

/// A route for each pair of squares that is a legal move after some reply of the side to move.
pub fn list_premoves(game: &Game) -> Vec<Route> {
    let (position, rules) = (game.position(), game.rules());
    let mut premoves = BTreeMap::new();
    for reply in position.moves(rules) {
        for route in position.after(reply).routes(rules) {
            let (from, to) = (route.as_move().from, route.as_move().to);
            if from != to {
                premoves.entry((from, to)).or_insert(route);
            }
        }
    }
    premoves.into_values().collect()
}

/// The move of `game` between the ends of `premove`, if there is exactly one.
pub fn resolve_premove(game: &Game, premove: Route) -> Option<Route> {
    let get_ends = |route: &Route| (route.as_move().from, route.as_move().to);
    let mut routes = game.routes().into_iter().filter(|it| get_ends(it) == get_ends(&premove));
    let first = routes.next()?;
    routes.all(|other| other.as_move() == first.as_move()).then_some(first)
}
