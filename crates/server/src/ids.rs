//! Ids are made here and not by the database, so that every database and node makes them alike.

use std::{
    str::FromStr,
    time::{SystemTime, UNIX_EPOCH},
};

use crowncap_protocol::ApiError;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccountId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId(pub i64);

impl TableId {
    /// The key of the table's game with `number`, once that game has ended.
    pub fn format_game_id(self, number: u32) -> String {
        format!("{:x}-{number}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroupId(pub i64);

impl FromStr for GroupId {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        text.parse().map(Self).or(Err(ApiError::NoGroup))
    }
}

/// The time followed by 20 random bits, which keeps new rows together in an index.
pub fn new_id() -> i64 {
    (unix_ms() << 20) | fastrand::i64(0..1 << 20)
}

pub fn unix_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// Bytes that nobody can guess.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
