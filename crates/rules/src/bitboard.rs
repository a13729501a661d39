use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::{Direction, Square};

/// A set of squares, one bit each.
///
/// `!` and [`step`](Self::step) can set bits that are no square. Intersect their result with a
/// set of real squares before counting or iterating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn has_any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// Every square moved one step.
    #[inline(always)]
    pub const fn step(self, direction: Direction) -> Self {
        let offset = direction.offset();
        Self(if offset > 0 { self.0 << offset } else { self.0 >> -offset })
    }

    /// These squares after the board is rotated by 180°.
    #[inline]
    pub const fn turned(self) -> Self {
        Self(self.0.reverse_bits() >> (u64::BITS as usize - Square::INDICES))
    }

    /// The squares strictly between two different squares of one diagonal.
    pub fn between(from: Square, to: Square) -> Self {
        Self::from(from).slide(from.direction_to(to), !Self::from(to))
    }

    /// Every square reached from these by one or more steps over `open` squares.
    #[inline(always)]
    pub fn slide(self, direction: Direction, open: Self) -> Self {
        let mut reached = Self::EMPTY;
        let mut front = self.step(direction) & open;
        while front.has_any() {
            reached |= front;
            front = front.step(direction) & open;
        }
        reached
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let lowest = self.0.trailing_zeros() as u8;
        self.0 &= self.0 - 1;
        Some(Square::from_index(lowest))
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl $Op for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self(self.0.$op(other.0))
            }
        }

        impl $Assign for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);
