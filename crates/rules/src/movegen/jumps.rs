//! Captures of one or two adjacent pieces, found for all pieces at once and without a branch.

use super::{each_direction, sink::Sink};
use crate::{Bitboard, Board, Direction, FarRow, Position, Rules, Side};

#[derive(Clone, Copy)]
pub(super) struct Jumps {
    rules: Rules,
    board: Board,
    side: Side,
    /// The pieces that capture an adjacent piece forwards, flying kings aside.
    forwards: Bitboard,
    /// Those that do so backwards.
    backwards: Bitboard,
    enemies: Bitboard,
    empty: Bitboard,
    /// Whether to look if a man crowned in mid-capture can go on, rather than assume so.
    looks_past_crowning: bool,
}

/// The squares from which a jump in `direction` lands on `landings`.
#[inline(always)]
fn before(landings: Bitboard, direction: Direction) -> Bitboard {
    landings.step(direction.reversed()).step(direction.reversed())
}

impl Jumps {
    #[inline(always)]
    pub(super) fn new(position: &Position, rules: Rules) -> Self {
        let (ours, kings) = (position.ours(), position.kings());
        let forwards = if rules.flying { ours & !kings } else { ours };
        let backwards = if rules.men_capture_backwards { forwards } else { forwards & kings };
        let (side, enemies, empty) = (position.turn(), position.theirs(), position.empty());
        let board = position.board();
        Self { rules, board, side, forwards, backwards, enemies, empty, looks_past_crowning: false }
    }

    /// The same where the side to move has no king, which the compiler can then rely on.
    #[cfg(feature = "perft")]
    #[inline(always)]
    pub(super) fn of_men(position: &Position, rules: Rules, looks_past_crowning: bool) -> Self {
        let forwards = position.ours();
        let backwards = if rules.men_capture_backwards { forwards } else { Bitboard::EMPTY };
        Self { forwards, backwards, looks_past_crowning, ..Self::new(position, rules) }
    }

    /// The squares on which a first jump lands.
    #[inline(always)]
    pub(super) fn landings(self) -> Bitboard {
        let mut landings = Bitboard::EMPTY;
        each_direction!(direction => {
            landings |= (self.jumpers(direction).step(direction) & self.enemies).step(direction);
        });
        landings & self.empty
    }

    /// The pieces whose capture may not end with its first jump.
    #[inline(always)]
    pub(super) fn unusual(self) -> Bitboard {
        let mut pieces = Bitboard::EMPTY;
        each_direction!(first => {
            if self.rules.men_capture_backwards || self.rules.far_row == FarRow::JumpsOnAsKing {
                pieces |= self.once(first) & before(self.go_on(first), first);
            } else {
                each_direction!(second => { pieces |= self.twice(first, second); });
            }
        });
        pieces
    }

    /// Every capture, where no piece is [`unusual`](Self::unusual).
    #[inline(always)]
    pub(super) fn singles(self, sink: &mut impl Sink) {
        each_direction!(direction => { sink.jumps(self.once(direction), [direction]); });
    }

    /// The pieces whose captures must be walked, and the most that any other piece takes.
    #[inline(always)]
    pub(super) fn walkers(self) -> (Bitboard, usize) {
        let (unusual, far_row) = (self.unusual(), self.board.far_row(self.side));
        let (mut walkers, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        each_direction!(first => {
            if self.rules.far_row != FarRow::JumpsOnAsMan {
                walkers |= unusual & self.once(first) & before(far_row, first);
            }
            each_direction!(second => {
                let pieces = self.twice(first, second);
                twice |= pieces;
                walkers |= pieces & before(before(self.go_on(second), second), first);
            });
        });
        (walkers, 1 + usize::from((twice & !walkers).has_any()))
    }

    /// The captures of all but the `walkers`, where the `longest` of all takes so many.
    #[inline(always)]
    pub(super) fn short_chains(self, walkers: Bitboard, longest: usize, sink: &mut impl Sink) {
        each_direction!(first => {
            let mut once = self.once(first) & self.allowed(1, longest) & !walkers;
            each_direction!(second => {
                once &= !self.twice(first, second);
                sink.jumps(self.twice(first, second) & self.allowed(2, longest) & !walkers, [first, second]);
            });
            sink.jumps(once, [first]);
        });
    }

    /// Every square if a capture of `taken` pieces is long enough, and otherwise none.
    #[inline(always)]
    fn allowed(self, taken: usize, longest: usize) -> Bitboard {
        if self.rules.most && taken < longest { Bitboard::EMPTY } else { !Bitboard::EMPTY }
    }

    #[inline(always)]
    fn jumpers(self, direction: Direction) -> Bitboard {
        if direction.is_forward(self.side) { self.forwards } else { self.backwards }
    }

    /// The squares from which there is a jump in `direction`.
    #[inline(always)]
    fn launch(self, direction: Direction) -> Bitboard {
        before(self.empty, direction) & self.enemies.step(direction.reversed())
    }

    #[inline(always)]
    fn once(self, direction: Direction) -> Bitboard {
        self.jumpers(direction) & self.launch(direction)
    }

    #[inline(always)]
    fn twice(self, first: Direction, second: Direction) -> Bitboard {
        // The piece just jumped blocks the way back.
        match second == first.reversed() {
            true => Bitboard::EMPTY,
            false => self.once(first) & self.jumpers(second) & before(self.launch(second), first),
        }
    }

    /// The squares from which a capture may go on, after a jump in the direction `last`.
    #[inline(always)]
    fn go_on(self, last: Direction) -> Bitboard {
        let mut squares = Bitboard::EMPTY;
        each_direction!(next => {
            if next != last.reversed() {
                squares |= self.launch(next);
                if self.rules.far_row == FarRow::JumpsOnAsKing && !next.is_forward(self.side) {
                    squares |= self.launch_crowned(next);
                }
            }
        });
        squares
    }

    /// The squares of the far row from which a new king may have a capture in `direction`.
    #[inline(always)]
    fn launch_crowned(self, direction: Direction) -> Bitboard {
        let far_row = self.board.far_row(self.side);
        if !self.looks_past_crowning {
            return far_row;
        }
        // Neither the square that the man left nor a piece that it took lies on this line.
        let mut squares = self.launch(direction);
        for _ in 0..self.board.size() - 3 {
            squares |= (squares & self.empty).step(direction.reversed());
        }
        squares & far_row
    }
}
