use serde::{Deserialize, Serialize};

use crate::{ApiError, Code, GameSettings, Level, Listing, Role, TableChange, TableView, Timing};

/// From a client, about the one table that its socket was opened for. No message names a seat:
/// the server knows whose socket it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClientMessage {
    /// Shows that the client is still there.
    Here,
    /// Asks for a [`ServerMessage::Beat`] at once.
    Ping,
    /// Asks for the whole table.
    Sync,
    /// Asks for [`ServerMessage::Turns`], at a fraction of the cost of an HTTP request.
    ListTurns,
    /// A visible page shows that table's latest change, so its queued notices can be cancelled.
    Seen(Code),
    Say(Banter),
    Do(Command),
}

/// A change to a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    SetTerms(GameSettings),
    AddComputer(Level),
    RemoveGuest,
    Start,
    Leave,
    /// Names the game by its number, so that a late message cannot touch the rematch.
    Game(u32, Play),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Play {
    /// `ply` counts the moves before this one, which makes sending it twice harmless.
    Move {
        ply: u32,
        route: String,
        /// The time that the player took, by the client's own watch.
        #[serde(default)]
        think_ms: u64,
    },
    GiveUp,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ClaimWin,
    ClaimDraw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Banter {
    NoWahala,
    IDonChopYou,
    WellPlayed,
    OyaPlay,
    EChoke,
    GoodGame,
}

impl Banter {
    pub const ALL: [Self; 6] = [
        Self::NoWahala,
        Self::IDonChopYou,
        Self::WellPlayed,
        Self::OyaPlay,
        Self::EChoke,
        Self::GoodGame,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ServerMessage {
    /// Sent first, and on request. A protocol 1 client is also
    /// sent it in place of [`Self::Changed`].
    Table(Box<TableView>),
    /// Any change but a plain move.
    Changed {
        revision: u32,
        changes: Vec<TableChange>,
    },
    /// The service clock has stopped, and every countdown with it, until the next [`Self::Table`].
    Paused,
    /// The service clock runs again. Asks for a [`ClientMessage::Sync`].
    Resumed,
    /// A move is stored. This is the mover's acknowledgement too.
    Moved {
        revision: u32,
        route: String,
        #[serde(default, skip_serializing_if = "is_untimed")]
        timing: Timing,
    },
    /// Breaks a silence, with the revision that the client should have.
    Beat(u32),
    /// Asks for a [`ClientMessage::Here`] at once.
    RollCall,
    Said(Role, Banter),
    /// The open tables, longest waiting first.
    Lobby(Vec<Listing>),
    /// The reader's scoreboard, games or tables are worth fetching again.
    News,
    /// The slow games in which the reader is to move, the most urgent first.
    Turns(Vec<Code>),
    Refused(ApiError),
}

fn is_untimed(timing: &Timing) -> bool {
    *timing == Timing::default()
}
