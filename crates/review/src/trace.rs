//! A line of play replayed ply by ply, with its material balance.

use crowncap_rules::{Game, Move, Outcome, Position, Route, Rules, Side};

use crate::exchange::gains_more_than;

pub struct Trace {
    pub rules: Rules,
    pub routes: Vec<Route>,
    /// `positions[n]` is the position after `n` plies.
    pub positions: Vec<Position>,
    /// The result of the game after the last route.
    pub outcome: Option<Outcome>,
    /// No capture is due after the last route.
    ends_quietly: bool,
}

impl Trace {
    /// `routes` must be legal from the current position of `game`.
    pub fn new(game: &Game, routes: Vec<Route>) -> Self {
        let mut positions = vec![game.position()];
        for route in &routes {
            positions.push(positions[positions.len() - 1].after(route.as_move()));
        }
        let outcome = game.tail().extended(&routes).outcome();
        let (rules, end) = (game.rules(), &positions[routes.len()]);
        let is_capture_due =
            (rules.compulsory && end.can_capture(rules)) || gains_more_than(end, rules, 0);
        let ends_quietly = outcome.is_some() || !is_capture_due;
        Self { rules, routes, positions, outcome, ends_quietly }
    }

    pub fn get_move(&self, index: usize) -> Move {
        self.routes[index].as_move()
    }

    pub fn get_mover(&self, index: usize) -> Side {
        self.positions[index].turn()
    }

    /// The number of pieces that `side` captures from ply `start` up to ply `end`.
    pub fn count_captured(&self, side: Side, start: usize, end: usize) -> u32 {
        self.positions[start].pieces(!side).len() - self.positions[end].pieces(!side).len()
    }

    /// The net number of pieces that `side` has gained after `ply_count` plies.
    pub fn get_gain(&self, side: Side, ply_count: usize) -> i32 {
        self.count_captured(side, 0, ply_count) as i32
            - self.count_captured(!side, 0, ply_count) as i32
    }

    /// The ply counts after which no exchange is in progress, in ascending order.
    pub fn list_quiet_points(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (1..self.positions.len()).filter(|&ply_count| match self.routes.get(ply_count) {
            Some(next) => !next.as_move().is_capture(),
            None => self.ends_quietly,
        })
    }

    /// The gain of `side` at the first quiet point from `ply_count` on, or else at the last one.
    pub fn get_settled_gain(&self, side: Side, ply_count: usize) -> i32 {
        let mut points = self.list_quiet_points();
        let point = points.clone().find(|&it| it >= ply_count).or_else(|| points.next_back());
        point.map_or(0, |point| self.get_gain(side, point))
    }

    /// The first quiet point from which `side` stays ahead for the rest of the line.
    pub fn find_lasting_gain(&self, side: Side) -> Option<usize> {
        self.list_quiet_points().rev().take_while(|&it| self.get_gain(side, it) > 0).last()
    }

    /// The ply count after the first crowning by `side` whose king is not captured at once.
    pub fn find_crowning(&self, side: Side) -> Option<usize> {
        let is_lasting_crowning = |&index: &usize| {
            let played = self.get_move(index);
            let reply = self.routes.get(index + 1).map(Route::as_move);
            played.crowns
                && self.get_mover(index) == side
                && reply.is_none_or(|reply| !reply.captured.contains(played.to))
        };
        (0..self.routes.len()).find(is_lasting_crowning).map(|index| index + 1)
    }
}
