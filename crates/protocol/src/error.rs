use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Why the server rejected a request. Nothing has changed, except possibly after [`Self::Busy`].
///
/// The English text is the `message` of an HTTP error. The app has its own catalogue.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ApiError {
    #[error("A username has 2 to 20 characters.")]
    NameLength,
    #[error(
        "A username can have Latin or Cyrillic letters, but not both, with digits, spaces and . _ -"
    )]
    NameLetters,
    #[error("That username is taken, or looks too much like one that is.")]
    NameTaken,
    #[error("A password needs at least 8 characters.")]
    PasswordShort,
    #[error("A password can have at most 256 characters.")]
    PasswordLong,
    #[error("That password is too common or too easy to guess. Try a few words together.")]
    PasswordCommon,
    #[error("Wrong username or password.")]
    WrongSignIn,
    #[error("That is not your password.")]
    WrongPassword,
    #[error("Wrong username or recovery code.")]
    WrongRecovery,
    #[error("You are signed out. Sign in to carry on.")]
    SignedOut,
    #[error("Another tab has signed in to a different account.")]
    AccountChanged,
    #[error("This account has been banned from online play by the people who run this site.")]
    Banned,
    #[error("That needs an account with a password.")]
    NeedsAccount,

    #[error("A table code is four or six letters.")]
    BadCode,
    #[error("That link is incomplete or no longer valid.")]
    BadLink,
    #[error("No table has that code. Check the letters with your friend.")]
    NoTable,
    #[error("That table is full.")]
    TableFull,
    #[error("The game at that table has already started.")]
    TableStarted,
    #[error("That table has expired. Ask your friend for a new code.")]
    TableExpired,
    #[error("The host has closed that table.")]
    TableClosed,
    #[error("The host has removed you from this table.")]
    Removed,
    #[error("That table has other rules than you saw. Look at them before you sit down.")]
    TermsChanged,
    #[error("This table has had a long day. Open a new one.")]
    TableWorn,
    #[error("You have no seat at this table.")]
    NotSeated,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("Nobody is in the other seat yet.")]
    NoOpponent,
    #[error("Games with strangers always have a live clock.")]
    NeedsClock,
    #[error("There is no such game among yours.")]
    NoGame,

    #[error("There is no such challenge among yours.")]
    NoChallenge,
    #[error("That is your own name.")]
    OwnAccount,
    #[error("You cannot play that player, because one of you has blocked the other.")]
    Blocked,
    #[error("You have sent too many challenges that were not accepted. Try again tomorrow.")]
    TooManyChallenges,
    #[error("You can block at most 500 players. Unblock one first.")]
    TooManyBlocks,
    #[error("One of you is at too many tables. Try again when a game has finished.")]
    PairAtTableLimit,
    #[error("The endpoint is not an HTTPS URL at a known push service.")]
    UnknownPushService,
    #[error("p256dh must be an uncompressed P-256 point and auth 16 bytes, both in base64url.")]
    BadPushKeys,

    #[error("There is no such tournament, or it is in a group that you have not joined.")]
    NoTournament,
    #[error("A tournament's name has 1 to 40 characters.")]
    TournamentName,
    #[error("The start time must be in the next 30 days.")]
    BadStartTime,
    #[error(
        "A tournament needs a clock. A Swiss has 2 to 15 rounds, and ballots need English rules."
    )]
    BadSchedule,
    #[error("A tournament needs at least 3 players.")]
    TooFewEntrants,
    #[error("That tournament is full: it has 256 players.")]
    TournamentFull,
    #[error("That tournament takes no more entries.")]
    EntriesClosed,
    #[error("That tournament is over.")]
    TournamentOver,
    #[error("Only the organiser can do that.")]
    NotOrganiser,
    #[error("You can be in at most 20 unfinished tournaments, and organise at most 20.")]
    TooManyTournaments,
    #[error("A tournament can have at most 100 corrections.")]
    TooManyCorrections,
    #[error("That game has no moves to show.")]
    NoGameRecord,

    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("That move is not legal here.")]
    IllegalMove,
    #[error("The game has moved on since then.")]
    Stale,
    #[error("Finish the game or give up first.")]
    StillPlaying,
    #[error("Make a move before you offer a draw again.")]
    OfferedAlready,
    #[error("Your opponent has not been gone long enough.")]
    OpponentHere,

    #[error("A name has 1 to 40 characters. A word cannot mix alphabets.")]
    GroupName,
    #[error("You are not in that group, or it has been deleted.")]
    NoGroup,
    #[error("That link no longer opens a group. Ask a member for the new one.")]
    NoGroupLink,
    #[error("That group is full: it has 500 members.")]
    GroupFull,
    #[error("You are in 20 groups, which is the most. Leave one first.")]
    TooManyGroups,
    #[error("You were removed from that group, so this link does not work for you.")]
    RemovedFromGroup,
    #[error("Your role in this group does not allow that.")]
    NotGroupAdmin,
    #[error("No player has that name.")]
    NoPlayer,

    #[error("The server could not read that message.")]
    Malformed,
    #[error("That message is too long.")]
    TooLong,
    #[error("That request came from another site.")]
    WrongOrigin,
    #[error("Crowncap has been updated. Update to carry on: your game is safe.")]
    Outdated,
    #[error("Too many tries. Wait a minute, then try again.")]
    SlowDown,
    #[error("Too many wrong codes. Wait a minute, then try again.")]
    TooManyCodes,
    #[error("You are at too many tables. Finish or leave one first.")]
    TooManyTables,
    #[error("A player can have 50 slow games and invitations. Finish or close one first.")]
    TooManySlowGames,
    #[error("Crowncap is open in too many other tabs.")]
    TooManySockets,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
}

impl ApiError {
    /// Whether opening the same socket again would only be refused again.
    pub const fn ends_socket(self) -> bool {
        matches!(
            self,
            Self::SignedOut
                | Self::AccountChanged
                | Self::Banned
                | Self::NeedsAccount
                | Self::BadCode
                | Self::BadLink
                | Self::NoTable
                | Self::TableExpired
                | Self::Outdated
                | Self::TooManyCodes
                | Self::TooManySockets
        )
    }
}
