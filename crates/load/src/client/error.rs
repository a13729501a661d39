//! What can go wrong for a client.

use std::{fmt, io};

use crowncap_protocol::ApiError;
use serde_json::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClientError {
    Refused(ApiError),
    Unreachable,
    Timeout,
    Dropped,
    /// The server's beat was late enough for a browser to start on another socket.
    Late,
    Unreadable,
    /// What a client did on purpose.
    Misbehavior(&'static str),
}

impl fmt::Display for ClientError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Refused(refusal) => return write!(f, "refused as {}", json!(refusal)),
            Self::Unreachable => "failed connections",
            Self::Timeout => "unanswered requests",
            Self::Dropped => "closed sockets",
            Self::Late => "late beats",
            Self::Unreadable => "unreadable answers",
            Self::Misbehavior(description) => description,
        })
    }
}

impl std::error::Error for ClientError {}

impl From<io::Error> for ClientError {
    fn from(_: io::Error) -> Self {
        Self::Unreachable
    }
}
