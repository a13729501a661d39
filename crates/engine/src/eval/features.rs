//! What the network is told about a position, with the board turned so that the mover goes up it.

use std::hint::select_unpredictable;

use crowncap_rules::{Bitboard, Direction, Position, Rules, Side};

/// Our men, our kings, their men, their kings, our pieces that have a safe step, theirs that do,
/// and our pieces that they threaten. A network this small is slow to work out the last three.
pub const KINDS: usize = 7;
/// A feature's index is its kind times this, plus its square's index.
pub const SLOTS_PER_KIND: usize = u64::BITS as usize;
/// The feature that every position has.
pub const BIAS_FEATURE: usize = KINDS * SLOTS_PER_KIND;
/// Every feature's index is below this.
pub const FEATURES: usize = (BIAS_FEATURE + 1).next_power_of_two();

/// A set of features but for the bias: the squares of each kind.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Features(pub [u64; KINDS]);

impl Features {
    #[inline(always)]
    pub fn of(position: &Position, rules: Rules) -> Self {
        let red = position.turn() == Side::Red;
        let (ours, theirs) = (upright(position.ours(), red), upright(position.theirs(), red));
        let kings = upright(position.kings(), red);
        let empty = position.board().squares() ^ ours ^ theirs;
        let us = Reach::new(ours, ours & kings, ours & kings, empty, rules);
        let them = Reach::new(theirs & kings, theirs, theirs & kings, empty, rules);
        Self([
            (ours & !kings).0,
            (ours & kings).0,
            (theirs & !kings).0,
            (theirs & kings).0,
            us.safe_from(&them, empty).0,
            them.safe_from(&us, empty).0,
            (ours & them.takes).0,
        ])
    }

    /// Calls `visit` with each feature gained since `previous` and 1, or lost and -1.
    #[inline(always)]
    pub fn visit_changes(&self, previous: &Self, mut visit: impl FnMut(usize, i16)) {
        for (kind, (current, previous)) in self.0.iter().zip(previous.0).enumerate() {
            let mut bits = current ^ previous;
            while bits != 0 {
                let bit = bits.trailing_zeros();
                visit(kind * SLOTS_PER_KIND + bit as usize, 2 * (current >> bit & 1) as i16 - 1);
                bits &= bits - 1;
            }
        }
    }
}

#[inline(always)]
fn upright(squares: Bitboard, red: bool) -> Bitboard {
    select_unpredictable(red, squares.turned(), squares)
}

/// What one side's pieces can do, by direction.
struct Reach {
    movers: [Bitboard; 4],
    /// The squares that a jump would pass over, were there room behind.
    faces: [Bitboard; 4],
    /// The squares on which an enemy can be taken.
    takes: Bitboard,
}

impl Reach {
    #[inline(always)]
    fn new(up: Bitboard, down: Bitboard, kings: Bitboard, empty: Bitboard, rules: Rules) -> Self {
        let movers = [up, up, down, down];
        let (mut faces, mut takes) = (movers, Bitboard::EMPTY);
        if rules.men_capture_backwards {
            faces = [up | down; 4];
        }
        if rules.flying && kings.has_any() {
            for (jumpers, direction) in faces.iter_mut().zip(Direction::ALL) {
                *jumpers |= kings.slide(direction, empty);
            }
        }
        for (faces, direction) in faces.iter_mut().zip(Direction::ALL) {
            *faces = faces.step(direction);
            takes |= *faces & empty.step(direction.reversed());
        }
        Self { movers, faces, takes }
    }

    /// The pieces that can go one square without being open to capture there.
    #[inline(always)]
    fn safe_from(&self, enemy: &Self, empty: Bitboard) -> Bitboard {
        let mut pieces = Bitboard::EMPTY;
        for (nth, direction) in Direction::ALL.into_iter().enumerate() {
            // An enemy met head on lands on the square just left.
            let safe = empty & !enemy.takes & !enemy.faces[(nth + 2) % 4];
            pieces |= self.movers[nth] & safe.step(direction.reversed());
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use crowncap_rules::{DrawRule, Game, RuleSet};

    use super::*;
    use crate::hash::scramble;

    fn kinds(position: &Position, rules: Rules) -> [Bitboard; KINDS] {
        let Features(kinds) = Features::of(position, rules);
        kinds.map(|squares| upright(Bitboard(squares), position.turn() == Side::Red))
    }

    /// The pieces that the side to move could take with its first jump.
    fn first_victims(position: &Position, rules: Rules) -> Bitboard {
        let routes = position.routes(Rules { most: false, ..rules });
        routes.iter().filter_map(|route| route.victims().next()).collect()
    }

    #[test]
    fn safe_steps_and_threats_are_those_that_the_move_generator_finds() {
        let rule_sets = [RuleSet::NAIJA, RuleSet::STREET].map(|it| it.list_variants());
        for (rule_set, seed) in rule_sets.into_iter().flatten().zip(0..) {
            let (mut game, rules) = (Game::new(rule_set, DrawRule::Forty), rule_set.rules());
            while let routes @ [_, ..] = &game.routes()[..] {
                let position = game.position();
                let safe = |position: Position| -> Bitboard {
                    let mut steps = Vec::new();
                    position.push_steps(rules, &mut steps);
                    steps.retain(|step| step.from.distance_to(step.to) == 1);
                    steps.retain(|&step| {
                        !first_victims(&position.after(step), rules).contains(step.to)
                    });
                    steps.iter().map(|step| step.from).collect()
                };
                let [.., ours, theirs, threatened] = kinds(&position, rules);
                assert_eq!(threatened, first_victims(&position.passed(), rules));
                // A step can also uncover a flying king's line, which the features leave out.
                if !rules.flying || position.kings().is_empty() {
                    assert_eq!([ours, theirs], [position, position.passed()].map(safe));
                }
                let dice = scramble(seed << 32 | game.history().len() as u64);
                game.play(routes[dice as usize % routes.len()]).unwrap();
            }
        }
    }
}
