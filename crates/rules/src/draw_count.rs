//! The federations' move counts for endings with few pieces.
//!
//! A count starts after the move that brings its condition about, or at a set-up, and ends when
//! the condition stops holding. Sources: FMJD Annex 1 §6, FMJD-64 §7.2, and American Pool's
//! 13-count.

use crate::{Bitboard, DrawRule, Move, Position, Preset, RuleSet};

/// No endgame count runs with more pieces than this on the board.
pub(crate) const MAX_COUNTED_PIECES: u32 = 7;

/// A condition that draws the game once it has held for a number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawCount {
    /// No capture, and no man moved.
    NoProgress,
    /// A lone king against one or two pieces that include a king.
    LoneKingAgainstTwo,
    /// A lone king against three pieces that include a king.
    LoneKingAgainstThree,
    /// The same, with the lone king on the long diagonal and no other piece on it.
    LongDiagonal,
    /// Both sides have a king, there are four or five pieces, and none is captured or crowned.
    FourOrFivePieces,
    /// The same with six or seven pieces.
    SixOrSevenPieces,
    /// Three kings against a lone king. Only the stronger side's moves are counted.
    ThreeKings,
}

impl DrawCount {
    /// The moves by each side that this count allows.
    pub const fn get_move_limit(self, rule_set: RuleSet, draw_rule: DrawRule) -> u16 {
        match self.get_fixed_limit() {
            Some(moves) => moves as u16,
            None => rule_set.draw_moves(draw_rule),
        }
    }

    const fn get_fixed_limit(self) -> Option<u8> {
        match self {
            Self::NoProgress => None,
            Self::LoneKingAgainstTwo | Self::LongDiagonal => Some(5),
            Self::ThreeKings => Some(13),
            Self::LoneKingAgainstThree => Some(16),
            Self::FourOrFivePieces => Some(30),
            Self::SixOrSevenPieces => Some(60),
        }
    }

    /// Whether this is a count of a lone king, which a man's move or a crowning does not restart.
    pub const fn is_lone_king(self) -> bool {
        !matches!(self, Self::NoProgress | Self::FourOrFivePieces | Self::SixOrSevenPieces)
    }

    /// Whether the pieces of `position` meet this count's condition.
    fn applies_to(self, position: &Position) -> bool {
        let (kings, piece_count) = (position.kings(), position.occupied().len());
        let (ours, theirs) = (position.ours(), position.theirs());
        if (ours & kings).is_empty() || (theirs & kings).is_empty() {
            return false;
        }
        let weaker: Bitboard = if ours.len() == 1 { ours } else { theirs };
        let is_three_against_one = weaker.len() == 1 && piece_count == 4;
        match self {
            Self::NoProgress => true,
            Self::LoneKingAgainstTwo => piece_count <= 3,
            Self::LoneKingAgainstThree => is_three_against_one,
            Self::LongDiagonal => {
                is_three_against_one
                    && position.occupied() & position.board().long_diagonal() == weaker
            }
            Self::FourOrFivePieces => matches!(piece_count, 4 | 5),
            Self::SixOrSevenPieces => matches!(piece_count, 6 | 7),
            Self::ThreeKings => is_three_against_one && kings.len() == 4,
        }
    }
}

impl Preset {
    /// The counts that run beside [`DrawCount::NoProgress`].
    #[inline(always)]
    pub const fn endgame_counts(self) -> &'static [DrawCount] {
        use DrawCount::*;
        match self {
            Self::Russian | Self::Brazilian => {
                &[LoneKingAgainstTwo, LongDiagonal, FourOrFivePieces, SixOrSevenPieces]
            }
            Self::Street | Self::International => &[LoneKingAgainstTwo, LoneKingAgainstThree],
            Self::Pool => &[ThreeKings],
            Self::Naija | Self::Classic | Self::English | Self::Flying | Self::FlyingMost => &[],
        }
    }
}

/// A running count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Countdown {
    pub count: DrawCount,
    /// The game is drawn when this reaches zero.
    pub plies_left: u8,
}

impl Countdown {
    fn start(count: DrawCount, position: &Position) -> Option<Self> {
        let stronger_moves_first = count == DrawCount::ThreeKings && position.ours().len() > 1;
        let plies_left = 2 * count.get_fixed_limit()? - u8::from(stronger_moves_first);
        Some(Self { count, plies_left })
    }

    pub const fn moves_left(self) -> u8 {
        self.plies_left.div_ceil(2)
    }
}

/// The endgame counts that are running in a position: at most one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct EndgameCounts {
    /// A count for which [`DrawCount::is_lone_king`] holds.
    pub lone_king: Option<Countdown>,
    /// A count of moves without a capture or a crowning.
    pub material: Option<Countdown>,
}

impl EndgameCounts {
    pub const NONE: Self = Self { lone_king: None, material: None };

    /// The counts of a game that is set up at `position`.
    pub fn new(preset: Preset, position: &Position) -> Self {
        let start = |is_lone_king: bool| {
            let count =
                preset.endgame_counts().iter().copied().find(|count| {
                    count.is_lone_king() == is_lone_king && count.applies_to(position)
                })?;
            Countdown::start(count, position)
        };
        Self { lone_king: start(true), material: start(false) }
    }

    /// The counts after `played`, which has led to `position`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, preset: Preset, played: Move, position: &Position) -> Self {
        if position.kings().is_empty() || position.occupied().len() > MAX_COUNTED_PIECES {
            return Self::NONE;
        }
        self.advance(preset, played.is_capture() || played.crowns, position)
    }

    fn advance(self, preset: Preset, material_changed: bool, position: &Position) -> Self {
        let advance = |earlier: Option<Countdown>, fresh: Option<Countdown>| match (earlier, fresh)
        {
            (Some(earlier), Some(fresh)) if earlier.count == fresh.count => {
                Some(Countdown { plies_left: earlier.plies_left.saturating_sub(1), ..earlier })
            }
            _ => fresh,
        };
        let fresh = Self::new(preset, position);
        Self {
            lone_king: advance(self.lone_king, fresh.lone_king),
            material: advance(self.material.filter(|_| !material_changed), fresh.material),
        }
    }

    /// The running counts.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Countdown> {
        self.lone_king.into_iter().chain(self.material)
    }

    #[inline(always)]
    pub const fn is_running(self) -> bool {
        self.lone_king.is_some() || self.material.is_some()
    }

    /// Whether a count has run out.
    #[inline(always)]
    pub fn is_finished(self) -> bool {
        self.is_running() && self.iter().any(|countdown| countdown.plies_left == 0)
    }

    /// These counts, with any that has run out started again at `position`.
    #[must_use]
    pub(crate) fn restart_finished(self, position: &Position) -> Self {
        let restart = |countdown: Countdown| match countdown.plies_left {
            0 => Countdown::start(countdown.count, position),
            _ => Some(countdown),
        };
        Self {
            lone_king: self.lone_king.and_then(restart),
            material: self.material.and_then(restart),
        }
    }
}
