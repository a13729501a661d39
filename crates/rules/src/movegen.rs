//! The one move generator, for every rule set.
//!
//! Steps and captures of one or two pieces are found for all pieces at once, a direction at a time,
//! and handed to a [`Sink`] as sets of squares. Longer chains and flying kings' captures are walked
//! piece by piece. Everything inlines, so a caller whose [`Rules`] are constant gets code for them
//! alone.

#[cfg(feature = "perft")]
mod bulk;
mod chain;
mod jumps;
mod sink;

pub(crate) use chain::Walk;
use jumps::Jumps;
use sink::{Count, List, Sink};

use crate::{Bitboard, Direction, Move, Position, Rules, Side};

/// Runs `$body` once for each direction, unrolled so that every shift is by a constant.
macro_rules! each_direction {
    ($direction:ident => $body:block) => {
        each_direction!($direction => $body; UpLeft UpRight DownRight DownLeft)
    };
    ($direction:ident => $body:block; $($name:ident)*) => {{
        $({
            let $direction = Direction::$name;
            $body
        })*
    }};
}
use each_direction;

impl Position {
    /// The legal moves.
    pub fn moves(&self, rules: Rules) -> Vec<Move> {
        let mut moves = Vec::new();
        self.push_moves(rules, &mut moves);
        moves
    }

    /// Appends the legal moves, captures first.
    #[inline(always)]
    pub fn push_moves(&self, rules: Rules, moves: &mut Vec<Move>) {
        self.generate(rules, &mut List::new(self, moves));
    }

    /// Appends the legal captures.
    #[inline(always)]
    pub fn push_captures(&self, rules: Rules, moves: &mut Vec<Move>) {
        self.captures(rules, &mut List::new(self, moves));
    }

    /// Appends the moves that capture nothing, whether or not a capture forbids them.
    #[inline(always)]
    pub fn push_steps(&self, rules: Rules, moves: &mut Vec<Move>) {
        self.steps(rules, &mut List::new(self, moves));
    }

    /// How many legal moves there are. `scratch` is left as it was found.
    #[inline(always)]
    pub fn count_moves(&self, rules: Rules, scratch: &mut Vec<Move>) -> u32 {
        let mut count = Count::new(scratch);
        self.generate(rules, &mut count);
        count.finish() as u32
    }

    /// Whether the side to move has a piece with an empty square to step to.
    #[inline(always)]
    pub fn can_step(&self) -> bool {
        let up =
            |pieces: Bitboard| pieces.step(Direction::UpLeft) | pieces.step(Direction::UpRight);
        let down =
            |pieces: Bitboard| pieces.step(Direction::DownLeft) | pieces.step(Direction::DownRight);
        let (all, kings) = (self.ours(), self.ours() & self.kings());
        let (rising, falling) =
            if self.turn() == Side::Cream { (all, kings) } else { (kings, all) };
        ((up(rising) | down(falling)) & self.empty()).has_any()
    }

    /// Whether the side to move can capture.
    #[inline(always)]
    pub fn can_capture(&self, rules: Rules) -> bool {
        let empty = self.empty();
        let fliers = self.fliers(rules);
        let mut landings = Jumps::new(self, rules).landings();
        if fliers.has_any() {
            each_direction!(direction => {
                let reach = fliers | fliers.slide(direction, empty);
                landings |= (reach.step(direction) & self.theirs()).step(direction);
            });
        }
        (landings & empty).has_any()
    }

    #[inline(always)]
    fn generate(&self, rules: Rules, sink: &mut impl Sink) {
        let can_capture = self.can_capture(rules);
        if can_capture {
            self.captures(rules, sink);
        }
        if !(can_capture && rules.compulsory) {
            self.steps(rules, sink);
        }
    }

    #[inline(always)]
    fn steps(&self, rules: Rules, sink: &mut impl Sink) {
        let empty = self.empty();
        men_steps(self.ours() & !self.kings(), self.turn(), empty, sink);

        let kings = self.ours() & self.kings();
        if kings.has_any() {
            each_direction!(direction => {
                let mut front = kings.step(direction) & empty;
                let mut offset = direction.offset();
                sink.king_steps(front, offset);
                while rules.flying && front.has_any() {
                    front = front.step(direction) & empty;
                    offset += direction.offset();
                    sink.king_steps(front, offset);
                }
            });
        }
    }

    #[inline(always)]
    fn captures(&self, rules: Rules, sink: &mut impl Sink) {
        let (jumps, fliers) = (Jumps::new(self, rules), self.fliers(rules));
        if (jumps.unusual() | fliers).is_empty() {
            return jumps.singles(sink);
        }
        let (mut walkers, mut longest) = jumps.walkers();
        if fliers.has_any() {
            walkers |= fliers & self.find_flier_origins();
        }
        if walkers.has_any() {
            longest = chain::push_captures(self, rules, walkers, longest, sink.list());
        }
        jumps.short_chains(walkers, longest, sink);
    }

    /// The squares from which a flying king of the side to move has a capture.
    fn find_flier_origins(&self) -> Bitboard {
        let (empty, mut origins) = (self.empty(), Bitboard::EMPTY);
        each_direction!(back => {
            let mut front = (self.theirs() & empty.step(back)).step(back);
            while front.has_any() {
                origins |= front;
                front = (front & empty).step(back);
            }
        });
        origins
    }

    #[inline(always)]
    fn fliers(&self, rules: Rules) -> Bitboard {
        if rules.flying { self.ours() & self.kings() } else { Bitboard::EMPTY }
    }
}

#[inline(always)]
fn men_steps(men: Bitboard, side: Side, empty: Bitboard, sink: &mut impl Sink) {
    let [left, right] = match side {
        Side::Cream => [Direction::UpLeft, Direction::UpRight],
        Side::Red => [Direction::DownRight, Direction::DownLeft],
    };
    sink.men_steps([(men.step(left) & empty, left), (men.step(right) & empty, right)]);
}
