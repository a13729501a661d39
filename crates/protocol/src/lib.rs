//! The messages between browser and server, and the client's half of keeping them in step.
//!
//! `docs/protocol.md` shows them as JSON. There is no I/O here.

mod account;
mod challenge;
mod change;
pub mod client;
mod clock;
mod code;
mod error;
mod group;
mod invitation;
mod invitation_token;
pub mod legacy;
mod message;
mod notifications;
mod rating;
mod results;
mod table;
pub mod tournament;
mod username;

pub use account::{
    ACCOUNT_PARAMETER, Credentials, IDEMPOTENCY_KEY_HEADER, Me, NewPassword, PasswordOnly,
    Recovery, Welcome,
};
pub use challenge::{
    BlockChange, Challenge, ChallengeGroup, ChallengeState, NewChallenge, get_challenge_path,
};
pub use change::TableChange;
pub use clock::{Clock, ParseClockError};
pub use code::Code;
pub use crowncap_rules::Level;
pub use error::ApiError;
pub use group::{
    GroupChange, GroupDetails, GroupGame, GroupInvitation, GroupName, GroupResult, GroupRole,
    GroupSummary, GroupView, LadderPosition, LadderRow, MAX_GROUP_MEMBERS, MAX_GROUP_NAME_CHARS,
    MAX_GROUPS_PER_ACCOUNT, Snapshot, format_group_path,
};
pub use invitation::{
    AcceptInvitation, AcceptedInvitation, Handover, Invitation, InvitationStatus,
};
pub use invitation_token::InvitationToken;
pub use message::{Banter, ClientMessage, Command, Play, ServerMessage};
pub use notifications::{
    NotificationKind, NotificationSwitch, PushKeys, PushStatus, PushSubscription,
};
pub use rating::{
    LEADERBOARD_ACTIVE_DAYS, LeaderboardRow, Profile, ProfileGame, ProfileRating, Rating,
    RatingChange, Score, format_profile_path,
};
pub use results::{FinishedGame, GameList, Standing, Tally};
pub use table::{
    Closing, GameSettings, GameView, JoinTable, Kind, Listing, NewTable, OwnTable, Phase, Player,
    Role, SeatView, SlowGame, SlowMove, TableView, Timing,
};
pub use username::{ANONYMOUS_PREFIX, MAX_USERNAME_CHARS, is_anonymous_name};

/// Goes up whenever a client of the previous release would misread the server.
pub const VERSION: u32 = 2;
/// The oldest version that the server still serves.
pub const MIN_VERSION: u32 = 1;

/// The longest message that a client may send over a socket.
pub const MAX_MESSAGE_BYTES: usize = 1024;

/// The longest that the server stays silent on a table's socket.
pub const TABLE_BEAT_MS: u64 = 2_000;
/// The longest that the server stays silent on the lobby's socket.
pub const LOBBY_BEAT_MS: u64 = 10_000;
/// A client that hears from the server answers if it has itself been silent this long.
pub const ANSWER_AFTER_MS: u64 = 5_000;

pub const MIN_PASSWORD_CHARS: usize = 8;
pub const MAX_PASSWORD_CHARS: usize = 256;
