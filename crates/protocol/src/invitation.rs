//! The requests that an invitation link authorises.

use serde::{Deserialize, Serialize};

use crate::{Code, GameSettings, Me, Player};

/// What an invitation link shows to its reader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub status: InvitationStatus,
    /// Names this table only until it closes.
    pub code: Code,
    pub terms: GameSettings,
    pub host: Player,
    pub guest: Option<Player>,
    pub has_game: bool,
    /// The name of the account that the reader is signed in to.
    pub account: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InvitationStatus {
    /// The reader can take the free seat.
    Vacant,
    /// The reader has a seat at the table, which is not closed.
    Seated,
    Full,
    Closed,
}

/// The body of a request for the seat that an invitation offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AcceptInvitation {
    /// The name of a new anonymous account. Ignored if the sender is signed in.
    #[serde(default)]
    pub name: String,
    /// The settings that the player has seen. Required at a table with house rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<GameSettings>,
}

/// The response to [`AcceptInvitation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AcceptedInvitation {
    pub code: Code,
    pub me: Me,
}

/// The secret with which an anonymous account signs in from another browser.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handover {
    pub secret: String,
}
