//! The bodies of the account requests. No `Debug` output includes a secret.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The header that makes a request which issues a recovery code safe to retry. Its value is 32 to
/// 128 random hexadecimal digits, and is the same in every retry.
pub const IDEMPOTENCY_KEY_HEADER: &str = "idempotency-key";
/// The query parameter that names the account which the client believes is signed in.
pub const ACCOUNT_PARAMETER: &str = "account";

#[derive(Clone, Serialize, Deserialize)]
pub struct Credentials {
    pub username: String,
    pub password: String,
}

/// Sets a new `password` for someone who has lost theirs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recovery {
    pub username: String,
    pub recovery_code: String,
    pub password: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NewPassword {
    pub password: String,
    pub new_password: String,
}

/// Confirms a step that cannot be undone.
#[derive(Clone, Serialize, Deserialize)]
pub struct PasswordOnly {
    pub password: String,
}

/// Who is signed in.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Me {
    pub name: String,
    /// The address at which other people reach this server, for invitations.
    pub site: String,
    /// The code that was issued to this session, until `POST recovery-code/confirm`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery_code: Option<String>,
}

impl Me {
    pub fn is_anonymous(&self) -> bool {
        crate::is_anonymous_name(&self.name)
    }
}

impl fmt::Debug for Me {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Me")
            .field("name", &self.name)
            .field("site", &self.site)
            .finish_non_exhaustive()
    }
}

/// The response to a sign-up or a recovery.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub me: Me,
    pub recovery_code: String,
}
