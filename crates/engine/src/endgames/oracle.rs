//! Memoised forward minimax over a position and its counts, which shares no code with the tables.

use std::collections::HashMap;

use crowncap_rules::{EndgameCounts, Move, Position, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    /// Plies since the last capture or man's move.
    pub quiet: i32,
    pub counts: EndgameCounts,
}

/// The result of the state that a move leads to, where the search is to stop.
pub type Horizon<'a> = &'a dyn Fn(Move, &State) -> Option<i32>;

pub struct Oracle<'a> {
    rule_set: RuleSet,
    draw_plies: i32,
    horizon: Horizon<'a>,
    cache: HashMap<(State, i32), bool>,
}

impl<'a> Oracle<'a> {
    pub fn new(rule_set: RuleSet, draw_plies: i32, horizon: Horizon<'a>) -> Self {
        Self { rule_set, draw_plies, horizon, cache: HashMap::new() }
    }

    /// 1, 0 or -1 for the side to move.
    pub fn get_result(&mut self, state: State) -> i32 {
        if self.is_at_least(state, 1) { 1 } else { i32::from(self.is_at_least(state, 0)) - 1 }
    }

    fn is_at_least(&mut self, state: State, bound: i32) -> bool {
        if let Some(&cached) = self.cache.get(&(state, bound)) {
            return cached;
        }
        let State { position, quiet, counts } = state;
        let moves = position.moves(self.rule_set.rules());
        if !moves.is_empty() && (quiet >= self.draw_plies || counts.is_finished()) {
            return bound <= 0;
        }
        let is_reached = moves.into_iter().any(|played| {
            let next = position.after(played);
            let child = State {
                position: next,
                quiet: if position.is_progress(played) { 0 } else { quiet + 1 },
                counts: counts.after(self.rule_set.preset(), played, &next),
            };
            match (self.horizon)(played, &child) {
                Some(result) => -result >= bound,
                None => !self.is_at_least(child, 1 - bound),
            }
        });
        self.cache.insert((state, bound), is_reached);
        is_reached
    }
}
