//! The bodies of the Web Push requests.

use serde::{Deserialize, Serialize};

/// What a player can switch off, for each device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NotificationKind {
    YourMove,
    Challenge,
    SatDown,
    TimeRunningOut,
    Result,
    Tournament,
}

impl NotificationKind {
    pub const ALL: [Self; 6] = [
        Self::YourMove,
        Self::Challenge,
        Self::SatDown,
        Self::TimeRunningOut,
        Self::Result,
        Self::Tournament,
    ];
}

/// A browser's `PushSubscription`, as its `toJSON` gives it.
#[derive(Clone, Serialize, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

/// Both are base64url.
#[derive(Clone, Serialize, Deserialize)]
pub struct PushKeys {
    /// An uncompressed P-256 point.
    pub p256dh: String,
    /// 16 bytes.
    pub auth: String,
}

/// The push state of the caller's session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PushStatus {
    /// The `applicationServerKey` to subscribe with, in base64url.
    pub public_key: String,
    /// Absent if the session has no subscription.
    pub endpoint: Option<String>,
    /// The tag of the language of the subscription's notifications.
    pub language: Option<String>,
    pub disabled_kinds: Vec<NotificationKind>,
}

/// Switches one kind of notification on or off.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct NotificationSwitch {
    pub kind: NotificationKind,
    pub enabled: bool,
}
