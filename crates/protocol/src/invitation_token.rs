//! The token in a table's links.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::ApiError;

const TOKEN_LENGTH: usize = 32;
const INVITATION_PREFIX: &str = "/i/";
const WATCH_PREFIX: &str = "/watch/";

/// The unguessable part of a table's link: 32 characters of lower-case base 32.
///
/// ```
/// # use crowncap_protocol::InvitationToken;
/// let pasted = "Play me: https://example.com/i/ABCDEFGHIJKLMNOPQRSTUVWXYZ234567.";
/// let token: InvitationToken = pasted.parse()?;
/// assert_eq!(token.to_watch_path(), "/watch/abcdefghijklmnopqrstuvwxyz234567");
/// # Ok::<(), crowncap_protocol::ApiError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct InvitationToken([u8; TOKEN_LENGTH]);

impl InvitationToken {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a token is ASCII")
    }

    /// The path of the page that offers the free seat.
    pub fn to_invitation_path(self) -> String {
        [INVITATION_PREFIX, self.as_str()].concat()
    }

    /// The path of the page that shows the table to a spectator.
    pub fn to_watch_path(self) -> String {
        [WATCH_PREFIX, self.as_str()].concat()
    }
}

impl FromStr for InvitationToken {
    type Err = ApiError;

    /// Reads a token in any case, alone or from a pasted link, and ignores what follows it.
    fn from_str(text: &str) -> Result<Self, ApiError> {
        let link = text.rsplit_once(INVITATION_PREFIX).or_else(|| text.rsplit_once(WATCH_PREFIX));
        let symbols = link.map_or(text.trim(), |(_, rest)| rest).bytes();
        let symbols = symbols.take_while(u8::is_ascii_alphanumeric);
        let symbols: Vec<u8> = symbols.map(|symbol| symbol.to_ascii_lowercase()).collect();
        symbols.try_into().map(Self).or(Err(ApiError::BadLink))
    }
}

impl TryFrom<String> for InvitationToken {
    type Error = ApiError;

    fn try_from(text: String) -> Result<Self, ApiError> {
        text.parse()
    }
}

impl From<InvitationToken> for String {
    fn from(token: InvitationToken) -> Self {
        token.as_str().to_owned()
    }
}

impl fmt::Display for InvitationToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for InvitationToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InvitationToken").finish_non_exhaustive()
    }
}
