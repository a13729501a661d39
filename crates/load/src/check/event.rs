//! The stored events, declared again here so that the checker shares no code with the server's
//! log. An event that is not listed fails the run.

use crowncap_protocol::{Code, GameSettings, Kind, Level};
use crowncap_rules::{Outcome, Side};
use serde::{Deserialize, de::IgnoredAny};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    Person(i64),
    Computer(Level),
}

impl Occupant {
    pub const fn get_account(self) -> Option<i64> {
        match self {
            Self::Person(account) => Some(account),
            Self::Computer(_) => None,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Opened {
        code: Code,
        kind: Kind,
        host: i64,
        terms: GameSettings,
    },
    TermsSet(GameSettings),
    Sat(Occupant),
    /// Follows `Sat` if quick match chose the guest.
    GuestMatched,
    GuestLeft,
    GuestRemoved,
    WalkedOut(IgnoredAny),
    Started {
        host_side: Side,
    },
    /// The route, and the milliseconds that it cost on the clock.
    Moved(String, u64),
    DrawOffered(IgnoredAny),
    DrawDeclined,
    Ended(Outcome),
    Aborted,
    Reminded,
    RematchWanted(IgnoredAny),
    RematchCancelled(IgnoredAny),
    Closed(IgnoredAny),
}
