//! Groups: their members, ladders and the changes that members can ask for.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{ApiError, Code, GameSettings, Player, Rating, Score, Tally};

pub const MAX_GROUP_MEMBERS: u32 = 500;
pub const MAX_GROUPS_PER_ACCOUNT: u32 = 20;
pub const MAX_GROUP_NAME_CHARS: usize = 40;

/// One line of text in any script, without stray spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupName(String);

impl GroupName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for GroupName {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        // Chat apps put direction marks around copied text, and they would reorder what follows it.
        let is_format_mark = |character| {
            matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
                | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        };
        let name = text.replace(is_format_mark, "");
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_valid = (1..=MAX_GROUP_NAME_CHARS).contains(&name.chars().count())
            && !name.contains(char::is_control);
        is_valid.then_some(Self(name)).ok_or(ApiError::GroupName)
    }
}

/// In the order of their permissions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GroupRole {
    Member,
    Admin,
    Owner,
}

impl GroupRole {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Member => "member",
            Self::Admin => "admin",
            Self::Owner => "owner",
        }
    }
}

/// The body that creates a group, and the part of one that its admins can edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupDetails {
    pub name: String,
    /// The default rules and clock of the group's games.
    pub terms: GameSettings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GroupChange {
    SetDetails(GroupDetails),
    ReplaceLink,
    /// Gives the named member a role. [`GroupRole::Owner`] hands the group over.
    SetRole(String, GroupRole),
    /// Removes the named member, who cannot rejoin until the link is replaced.
    Remove(String),
    Leave,
    Delete,
}

/// One of the reader's groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupSummary {
    /// A decimal number, too large for JavaScript.
    pub id: String,
    pub name: String,
    pub member_count: u32,
    pub role: GroupRole,
}

/// What the holder of a group's link is shown before joining.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupInvitation {
    pub name: String,
    pub member_count: u32,
    pub terms: GameSettings,
    /// Present only if the reader is already a member.
    pub id: Option<String>,
}

/// A group as its members see it. Only `role` depends on the reader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupView {
    pub id: String,
    pub name: String,
    /// The path that lets anyone with an account join.
    pub link: String,
    pub terms: GameSettings,
    pub role: GroupRole,
    /// Every member: the highest rated first, and those with no game last.
    pub ladder: Vec<LadderRow>,
    pub games: Vec<GroupGame>,
    /// The latest first.
    pub results: Vec<GroupResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderRow {
    pub name: String,
    pub role: GroupRole,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub online: bool,
    /// Absent until the member has finished a game in the group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<LadderPosition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderPosition {
    /// From 1. Equal ratings share a rank.
    pub rank: u32,
    pub rating: Rating,
    pub tally: Tally,
}

/// A game that is being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupGame {
    pub code: Code,
    pub players: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupResult {
    pub player: String,
    pub opponent: Player,
    /// The result for `player`, who is the winner if the winner still has an account.
    pub score: Score,
    /// Milliseconds since 1970.
    pub ended_at: i64,
}

/// The response to a request that names, as `known`, the digest of the value that it already has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot<T> {
    pub digest: String,
    /// Absent if it is unchanged.
    pub value: Option<T>,
}

pub fn format_group_path(id: &str) -> String {
    format!("/groups/{id}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_normalised_to_one_line_of_at_most_forty_characters() {
        let parse = |text: &str| text.parse().map(|GroupName(name)| name);
        assert_eq!(parse(" \u{202e}Ọjà  <b>\n👑 "), Ok("Ọjà <b> 👑".into()));
        assert_eq!(parse(&"ọ".repeat(40)), Ok("ọ".repeat(40)));
        for text in ["", " \u{200b} ", "a\0b", &"a".repeat(41)] {
            assert_eq!(parse(text), Err(ApiError::GroupName), "{text:?}");
        }
    }
}
