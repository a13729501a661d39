//! Challenges, which offer a game to one named player, and blocks.

use serde::{Deserialize, Serialize};

use crate::{Code, GameSettings};

/// The group in which a challenge is made, and that group's default settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeGroup {
    pub id: i64,
    pub terms: GameSettings,
}

/// The path of the screen that challenges or blocks the player called `name`.
pub fn get_challenge_path(name: &str, group: Option<ChallengeGroup>) -> String {
    let mut path = format!("/online/challenge?name={}", encode_query_value(name));
    if let Some(ChallengeGroup { id, terms }) = group {
        path += &format!("&group={id}&rules={}", terms.rules);
        if let Some(clock) = terms.clock {
            path += &format!("&clock={}", encode_query_value(&clock.to_string()));
        }
        if terms.rated {
            path += "&rated";
        }
    }
    path
}

pub(crate) fn encode_query_value(text: &str) -> String {
    let encode_byte = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    text.bytes().map(encode_byte).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewChallenge {
    pub opponent: String,
    pub terms: GameSettings,
    /// The id of a group that both players are in, on whose ladder the game counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

/// A challenge that the reader has sent or received.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub id: String,
    pub opponent: String,
    /// Whether the reader is the one who accepts or declines.
    pub incoming: bool,
    pub terms: GameSettings,
    pub state: ChallengeState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChallengeState {
    Pending,
    /// Holds the code of the game's table.
    Accepted(Code),
    Declined,
    /// Withdrawn, replaced or expired, or accepted at a table that has since closed.
    Ended,
}

/// Blocks or unblocks the account called `name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BlockChange {
    pub name: String,
    pub blocked: bool,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;

    #[test]
    fn a_challenge_path_encodes_the_name_and_the_groups_settings() {
        let group = ChallengeGroup { id: 7, terms: GameSettings::default_for(Kind::Open) };
        let expected = "/online/challenge?name=Ada%20%26%C3%A9&group=7&rules=naija&clock=5%2B5";
        assert_eq!(get_challenge_path("Ada &é", Some(group)), expected);
    }
}
