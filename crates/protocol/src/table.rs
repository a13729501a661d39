use std::ops::Not;

use crowncap_rules::{GameRecord, Level, RuleSet, Side};
use serde::{Deserialize, Serialize};

use crate::{Clock, Code, InvitationToken};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Reached by its code alone. Only these count on the friends scoreboard.
    Private,
    /// Listed in the lobby.
    Open,
    /// Waits for the server to find an opponent.
    Quick,
}

impl Kind {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Open => "open",
            Self::Quick => "quick",
        }
    }
}

/// What the host picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSettings {
    pub rules: RuleSet,
    pub clock: Option<Clock>,
    /// The host of a private table asks for its games to be rated.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub rated: bool,
}

impl GameSettings {
    pub fn default_for(kind: Kind) -> Self {
        let clock = (kind != Kind::Private).then_some(Clock::STEADY);
        Self { rules: RuleSet::default(), clock, rated: false }
    }

    /// Whether the players need not be online together: the clock is in days, or there is none.
    pub fn is_slow(self) -> bool {
        !self.clock.is_some_and(Clock::is_live)
    }

    /// Whether a game between two registered accounts, at a table of `kind`, changes their ratings
    /// in its rule set.
    pub fn is_rated_at(self, kind: Kind) -> bool {
        (self.rated || kind != Kind::Private) && !self.rules.has_house_rules()
    }

    /// Whether a guest must have seen these settings before sitting down.
    pub fn needs_consent(self) -> bool {
        self.rated || self.rules.has_house_rules()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    /// The side that this seat plays when the host plays `host_side`.
    pub fn side(self, host_side: Side) -> Side {
        if self == Self::Host { host_side } else { !host_side }
    }

    /// The seat that plays `side` when the host plays `host_side`.
    pub fn playing(side: Side, host_side: Side) -> Self {
        if side == host_side { Self::Host } else { Self::Guest }
    }
}

impl Not for Role {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Person(String),
    Computer(Level),
    /// Someone who has since deleted their account.
    Former,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Waiting,
    Playing,
    /// A game has ended, and a rematch can follow.
    Over,
    Closed,
}

impl Phase {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Over => "over",
            Self::Closed => "closed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Closing {
    Expired,
    Left(Role),
    /// Quick match seated this table's host at that one.
    Matched(Code),
}

/// Everything about a table. Only `own_seat` depends on the recipient.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableView {
    /// Goes up by one with each change, so that a client notices a gap.
    pub revision: u32,
    pub code: Code,
    /// For the table's links.
    pub token: InvitationToken,
    pub kind: Kind,
    pub phase: Phase,
    pub terms: GameSettings,
    pub host: SeatView,
    pub guest: Option<SeatView>,
    /// The game being played, or else the last one.
    pub game: Option<GameView>,
    /// Drawn games at this table.
    pub draws: u32,
    pub closed: Option<Closing>,
    /// How long a player must have been away before the other can claim the game. With no clock,
    /// it is how long the player to move must have been silent.
    pub claim_after_ms: u64,
    /// The table holds one game of a tournament, and has no rematch.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_tournament: bool,
    /// The recipient's seat. A watcher has none.
    #[serde(default)]
    pub own_seat: Option<Role>,
    /// The service clock is stopped, so no countdown runs.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub paused: bool,
}

impl TableView {
    pub fn seat(&self, role: Role) -> Option<&SeatView> {
        match role {
            Role::Host => Some(&self.host),
            Role::Guest => self.guest.as_ref(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub player: Player,
    /// Games won at this table.
    pub wins: u32,
    /// How long the player has had no connection to this table.
    pub away_ms: Option<u64>,
    pub wants_rematch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    /// From 1, and one more with each rematch.
    pub number: u32,
    pub host_side: Side,
    pub record: GameRecord,
    /// The game was called off, and is not counted.
    pub aborted: bool,
    pub draw_offer: Option<Side>,
    pub timing: Timing,
}

/// The game's deadlines as the message left the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// Cream's milliseconds, then Red's. Clocks run once both sides have moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<[u64; 2]>,
    /// The time left to begin the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abort_in_ms: Option<u64>,
    /// In a game with no clock, the time since the last move, once it is a minute or more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub silent_ms: Option<u64>,
}

/// A table in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub code: Code,
    pub host: String,
    pub terms: GameSettings,
    pub waited_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTable {
    pub kind: Kind,
    /// Defaults to [`GameSettings::default_for`]. A quick match is paired on the board of these rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<GameSettings>,
}

/// The optional body of a request for a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinTable {
    /// The settings that the player has seen. Required at a table with house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<GameSettings>,
}

/// A table at which the reader has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnTable {
    pub code: Code,
    pub kind: Kind,
    pub phase: Phase,
    pub opponent: Option<Player>,
    /// Present while a slow game is being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<SlowGame>,
}

impl OwnTable {
    /// Whether a game that is not a slow game is under way.
    pub fn has_live_game(&self) -> bool {
        self.phase == Phase::Playing && self.game.is_none()
    }
}

/// The state of a slow game, which is enough to draw it and to make its next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlowGame {
    pub rules: RuleSet,
    pub fen: String,
    /// The game's number at its table.
    pub number: u32,
    /// The number of moves that have been played.
    pub ply: u32,
    /// The reader's side.
    pub side: Side,
    pub is_own_turn: bool,
    /// The time left for the next move, if there is a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<u64>,
}

/// The body of a request that plays a move without a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlowMove {
    /// The game's number at its table.
    pub game: u32,
    pub ply: u32,
    pub route: String,
}
