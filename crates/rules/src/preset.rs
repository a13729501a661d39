//! The named rule sets.

use crate::{Board, FarRow, Rules, Side};

/// A named rule set, without house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Preset {
    Naija,
    Classic,
    English,
    Flying,
    FlyingMost,
    Street,
    Pool,
    Brazilian,
    Russian,
    International,
}

impl Preset {
    /// In the order of the discriminants.
    pub const ALL: [Self; 10] = [
        Self::Naija,
        Self::Classic,
        Self::English,
        Self::Flying,
        Self::FlyingMost,
        Self::Street,
        Self::Pool,
        Self::Brazilian,
        Self::Russian,
        Self::International,
    ];

    #[inline(always)]
    pub const fn rules(self) -> Rules {
        let flying = !matches!(self, Self::Classic | Self::English);
        Rules {
            compulsory: !matches!(self, Self::Naija | Self::Classic),
            most: matches!(self, Self::FlyingMost | Self::Brazilian | Self::International),
            men_capture_backwards: flying,
            flying,
            far_row: match self {
                Self::Naija | Self::Classic | Self::English => FarRow::CrownsAndStops,
                Self::Russian => FarRow::JumpsOnAsKing,
                _ => FarRow::JumpsOnAsMan,
            },
            lands_to_go_on: matches!(self, Self::Pool | Self::Russian | Self::Street),
        }
    }

    #[inline(always)]
    pub const fn board(self) -> Board {
        match self {
            Self::Street => Board::TenMirrored,
            Self::International => Board::Ten,
            _ => Board::Eight,
        }
    }

    pub const fn first_to_move(self) -> Side {
        match self {
            Self::English | Self::Flying | Self::FlyingMost | Self::Pool => Side::Red,
            _ => Side::Cream,
        }
    }

    /// The name on the command line, on the wire and in storage.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Naija => "naija",
            Self::Classic => "classic",
            Self::English => "english",
            Self::Flying => "flying",
            Self::FlyingMost => "flying-most",
            Self::Street => "street",
            Self::Pool => "pool",
            Self::Brazilian => "brazilian",
            Self::Russian => "russian",
            Self::International => "international",
        }
    }

    /// The untranslated name, for PDN tags and the command line. The app uses its catalogue.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Naija => "Naija Draughts",
            Self::Classic => "Classic Checkers",
            Self::English => "Classic, forced jumps",
            Self::Flying => "Flying Kings",
            Self::FlyingMost => "Flying Kings, take the most",
            Self::Street => "Naija Street 10x10",
            Self::Pool => "Pool",
            Self::Brazilian => "Brazilian",
            Self::Russian => "Russian",
            Self::International => "International 10x10",
        }
    }
}
