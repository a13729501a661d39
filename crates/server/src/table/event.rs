//! The stored form of a table: a log of events.
//!
//! Every name in the JSON is defined in this file, so renaming anything in the protocol leaves the
//! logs as they are. Changing the shape of an event needs a migration.

use crowncap_protocol::{Closing, Code, GameSettings, Kind, Level, Role};
use crowncap_rules::{Outcome, RuleSet, Side};
use serde::{Deserialize, Serialize};

use super::time_control::TimeControl;
use crate::ids::AccountId;

/// Milliseconds on the service clock, which stops while the service is down.
pub type Time = u64;

/// Events that were committed together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// The position in the table's log, from 1.
    pub sequence: u32,
    pub at: Time,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Opened(Opening),
    #[serde(rename = "terms-set")]
    SettingsChanged(Settings),
    #[serde(rename = "sat")]
    GuestSeated(Occupant),
    /// Follows [`Self::GuestSeated`] if the matchmaker chose the guest.
    GuestMatched,
    GuestLeft,
    GuestRemoved,
    /// The anonymous account in that seat has been merged into this account.
    SeatTransferred(#[serde(with = "StoredRole")] Role, AccountId),
    /// That player abandoned a stranger before both had moved.
    WalkedOut(#[serde(with = "StoredRole")] Role),
    Started {
        host_side: Side,
    },
    /// A move that was prescribed for the game, and that neither player chose.
    OpeningPlayed(String),
    /// The route, and the milliseconds charged to the mover's clock.
    Moved(String, u64),
    DrawOffered(Side),
    DrawDeclined,
    /// An outcome that does not follow from the position.
    Ended(Outcome),
    Aborted,
    /// That side did not make its first move in a tournament game, and forfeits it.
    NoShow(Side),
    /// The side to move has been told that its time is running out.
    Reminded,
    #[serde(rename = "rematch-wanted")]
    RematchRequested(#[serde(with = "StoredRole")] Role),
    RematchCancelled(#[serde(with = "StoredRole")] Role),
    Closed(#[serde(with = "StoredClosing")] Closing),
}

/// The first event of every log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub code: Code,
    #[serde(with = "StoredKind")]
    pub kind: Kind,
    pub host: AccountId,
    #[serde(rename = "terms")]
    pub settings: Settings,
    /// The host has yet to choose the settings, so a matched guest does not start the game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub manual_start: bool,
    #[serde(default, skip_serializing_if = "GameContext::is_empty")]
    pub context: GameContext,
}

impl Opening {
    /// The opening of a table that `host` asks for, with settings that are final.
    pub fn new(code: Code, kind: Kind, host: AccountId, settings: Settings) -> Self {
        Self { code, kind, host, settings, manual_start: false, context: GameContext::default() }
    }
}

/// What the games at a table are played for. It is stored with each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameContext {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<i64>,
}

impl GameContext {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub rules: RuleSet,
    #[serde(rename = "clock")]
    pub time_control: TimeControl,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
}

impl From<GameSettings> for Settings {
    fn from(settings: GameSettings) -> Self {
        Self { rules: settings.rules, time_control: settings.clock.into(), rated: settings.rated }
    }
}

impl From<Settings> for GameSettings {
    fn from(settings: Settings) -> Self {
        Self {
            rules: settings.rules,
            clock: settings.time_control.to_clock(),
            rated: settings.rated,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occupant {
    Person(AccountId),
    Computer(#[serde(with = "StoredLevel")] Level),
}

impl Occupant {
    pub const fn get_account(self) -> Option<AccountId> {
        match self {
            Self::Person(account) => Some(account),
            Self::Computer(_) => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role", rename_all = "kebab-case")]
enum StoredRole {
    Host,
    Guest,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kind", rename_all = "kebab-case")]
enum StoredKind {
    Private,
    Open,
    Quick,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "kebab-case")]
enum StoredLevel {
    Easy,
    Normal,
    Hard,
    Expert,
    Master,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Closing", rename_all = "kebab-case")]
enum StoredClosing {
    Expired,
    Left(#[serde(with = "StoredRole")] Role),
    Matched(Code),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stored_event_round_trips_unchanged() {
        let log = r#"[
            {"opened":{"code":"KJDW","kind":"open","host":7,"terms":{"rules":"naija","clock":"5+5"}}},
            {"opened":{"code":"KJDWKJ","kind":"quick","host":7,
              "terms":{"rules":"pool","clock":"3d"},"manual_start":true}},
            {"opened":{"code":"KJDW","kind":"private","host":7,
              "terms":{"rules":"english","clock":"60+0","rated":true},
              "context":{"group":3,"tournament":4}}},
            {"opening-played":"11-15"},{"no-show":"red"},"reminded",
            {"terms-set":{"rules":"russian","clock":null}},
            {"sat":{"person":8}},{"sat":{"computer":"master"}},"guest-matched","guest-left",
            "guest-removed",{"walked-out":"guest"},{"started":{"host_side":"red"}},
            {"seat-transferred":["guest",9]},
            {"moved":["c3-d4",2100]},{"draw-offered":"cream"},"draw-declined","aborted",
            {"rematch-wanted":"host"},{"rematch-cancelled":"host"},{"closed":"expired"},
            {"closed":{"left":"guest"}},{"closed":{"matched":"KJDW"}}
        ]"#;
        let log: String = log.split_whitespace().collect();
        let events: Vec<Event> = serde_json::from_str(&log).unwrap();
        assert_eq!(serde_json::to_string(&events).unwrap(), log);
    }
}
