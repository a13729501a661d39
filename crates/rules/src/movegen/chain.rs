//! Captures followed hop by hop, for one piece at a time.

use super::each_direction;
use crate::{Bitboard, Direction, FarRow, MAX_PIECES, Move, Position, Rules, Side, Square};

/// Appends the captures of the `pieces`, and returns how many the longest of all takes, given
/// the `longest` by any other piece.
///
/// This is the one place where routes merge into moves.
#[inline]
pub(super) fn push_captures(
    position: &Position,
    rules: Rules,
    pieces: Bitboard,
    mut longest: usize,
    moves: &mut Vec<Move>,
) -> usize {
    let start = moves.len();
    for from in pieces {
        Walk::run(position, rules, from, |found, landings| {
            let taken = landings.len();
            if rules.most && taken < longest {
                return;
            }
            if rules.most && taken > longest {
                moves.truncate(start);
            }
            longest = longest.max(taken);
            if taken == 1 || !moves[start..].contains(&found) {
                moves.push(found);
            }
        });
    }
    longest
}

/// A depth-first walk along every capture route of one piece.
pub(crate) struct Walk<F> {
    rules: Rules,
    side: Side,
    far_row: Bitboard,
    from: Square,
    began_as_man: bool,
    enemies: Bitboard,
    /// The piece's own square is open; captured pieces block until the move ends.
    open: Bitboard,
    landings: [Square; MAX_PIECES as usize],
    found: F,
}

impl<F: FnMut(Move, &[Square])> Walk<F> {
    /// Calls `found` with the move and the landing squares of each finished route.
    #[inline]
    pub(crate) fn run(position: &Position, rules: Rules, from: Square, found: F) {
        let king = position.kings().contains(from);
        let mut walk = Self {
            rules,
            side: position.turn(),
            far_row: position.board().far_row(position.turn()),
            from,
            began_as_man: !king,
            enemies: position.theirs(),
            open: position.empty() | from.into(),
            landings: [from; MAX_PIECES as usize],
            found,
        };
        walk.jump_from(from.into(), king, Bitboard::EMPTY, 0);
    }

    /// Follows every jump from `at`, and returns whether there was one.
    fn jump_from(&mut self, at: Bitboard, king: bool, captured: Bitboard, hops: usize) -> bool {
        let flies = king && self.rules.flying;
        let mut jumped = false;
        each_direction!(direction => {
            if king || self.rules.men_capture_backwards || direction.is_forward(self.side) {
                let reach = if flies { at | at.slide(direction, self.open) } else { at };
                let victim = reach.step(direction) & self.enemies & !captured;
                let behind = victim.step(direction) & self.open;
                if behind.has_any() {
                    jumped = true;
                    let landings = if flies { victim.slide(direction, self.open) } else { behind };
                    self.land(landings, king, captured | victim, hops);
                }
            }
        });
        jumped
    }

    #[inline(always)]
    fn land(&mut self, landings: Bitboard, king: bool, captured: Bitboard, hops: usize) {
        let on_far_row = !king && (landings & self.far_row).has_any();
        let stops = on_far_row && self.rules.far_row == FarRow::CrownsAndStops;
        let king = king || (on_far_row && self.rules.far_row == FarRow::JumpsOnAsKing);

        let mut ends = Bitboard::EMPTY;
        for to in landings {
            self.landings[hops] = to;
            if stops || !self.jump_from(to.into(), king, captured, hops + 1) {
                ends |= to.into();
            }
        }
        if self.rules.lands_to_go_on && ends != landings {
            return;
        }
        let crowns = self.began_as_man && (king || on_far_row);
        for to in ends {
            self.landings[hops] = to;
            (self.found)(Move { from: self.from, to, captured, crowns }, &self.landings[..=hops]);
        }
    }
}
