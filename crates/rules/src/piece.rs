use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

/// One of the two players. Cream is PDN's White, and Red its Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Cream,
    Red,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Cream, Self::Red];

    /// The name in lower case, as it is stored.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Cream => "cream",
            Self::Red => "red",
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::Cream => Self::Red,
            Self::Red => Self::Cream,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cream => "Cream",
            Self::Red => "Red",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub king: bool,
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side.id(), if self.king { "king" } else { "man" })
    }
}
