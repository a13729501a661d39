use std::{fmt, ops::Neg};

/// The value of having won. A win `n` plies away is worth `WIN - n`.
pub(crate) const WIN: i32 = 30_000;
/// Values from here up are wins that the search has followed to the end.
pub(crate) const SEEN: i32 = WIN - 1_000;
/// The value of reaching a position that the endgame tables say is won, less the plies to it.
pub(crate) const TABLE_WIN: i32 = 25_000;
/// Values from here up are proven wins.
pub(crate) const PROVEN: i32 = 20_000;
/// No estimate is larger.
pub(crate) const MAX_ESTIMATE: i32 = 10_000;

/// What a position is worth to the side to move: a proven result or an estimate.
///
/// Scores are ordered from the quickest loss to the quickest win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    pub const LEVEL: Self = Self(0);

    /// The side to move wins by force.
    pub const fn is_win(self) -> bool {
        self.0 >= PROVEN
    }

    /// The lead in hundredths of a man, unless the result is proven.
    pub const fn estimate(self) -> Option<i32> {
        if self.0.abs() < PROVEN { Some(self.0) } else { None }
    }

    /// Plies to the position that proves a win or a loss.
    pub(crate) const fn plies_to_proof(self) -> Option<i32> {
        match self.0.abs() {
            value @ SEEN.. => Some(WIN - value),
            value @ PROVEN.. => Some(TABLE_WIN - value),
            _ => None,
        }
    }

    /// Plies to the end of a proven win or loss, if the search saw that far.
    pub const fn plies_to_end(self) -> Option<u16> {
        if self.0.abs() >= SEEN { Some((WIN - self.0.abs()) as u16) } else { None }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// As UCI writes it: `cp 35`, or `mate -3` in moves.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies_to_end() {
            Some(plies) => write!(f, "mate {}", i32::from(plies.div_ceil(2)) * self.0.signum()),
            None => write!(f, "cp {}", self.0),
        }
    }
}
