//! The envelope round everything that is stored: JSON with a format version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version that is written. Version 2 only adds optional fields and rule ids to version 1,
/// so both are read by the same types.
pub const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    crowncap: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    crowncap: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormatError {
    /// The text has no envelope, or is truncated.
    Foreign,
    /// Its version is above [`VERSION`].
    Newer,
    /// The envelope is valid and its data is not, for this reason.
    Damaged(String),
}

pub fn write<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Envelope { crowncap: VERSION, data }).expect("stored types are JSON")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    let fault = match serde_json::from_str::<Envelope<T>>(text) {
        Ok(Envelope { crowncap: 1..=VERSION, data }) => return Ok(data),
        Ok(_) => "its version is unknown".to_owned(),
        Err(error) => error.to_string(),
    };
    Err(match serde_json::from_str::<Header>(text) {
        Ok(header) if header.crowncap > VERSION => FormatError::Newer,
        Ok(_) => FormatError::Damaged(fault),
        Err(_) => FormatError::Foreign,
    })
}
