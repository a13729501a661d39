//! Why a request failed, and the message for each cause.

use crowncap_protocol::ApiError;
use crowncap_text as text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestError {
    /// No response arrived, or it was not the server's. The request may have been applied.
    Network,
    Api(ApiError),
}

impl RequestError {
    /// Whether the same request may succeed later, or may have been applied already.
    pub fn is_transient(self) -> bool {
        matches!(self, Self::Network | Self::Api(ApiError::Busy | ApiError::SlowDown))
    }

    pub fn get_message(self) -> &'static str {
        match self {
            Self::Network => text::api_error_network(),
            Self::Api(error) => get_error_message(error),
        }
    }
}

pub fn get_error_message(error: ApiError) -> &'static str {
    match error {
        ApiError::NameLength => text::api_error_name_length(),
        ApiError::NameLetters => text::api_error_name_letters(),
        ApiError::NameTaken => text::api_error_name_taken(),
        ApiError::PasswordShort => text::api_error_password_short(),
        ApiError::PasswordLong => text::api_error_password_long(),
        ApiError::PasswordCommon => text::api_error_password_common(),
        ApiError::WrongSignIn => text::api_error_wrong_sign_in(),
        ApiError::WrongPassword => text::api_error_wrong_password(),
        ApiError::WrongRecovery => text::api_error_wrong_recovery(),
        ApiError::SignedOut => text::api_error_signed_out(),
        ApiError::AccountChanged => text::api_error_account_changed(),
        ApiError::Banned => text::api_error_banned(),
        ApiError::NeedsAccount => text::api_error_needs_account(),
        ApiError::BadLink => text::api_error_bad_link(),
        ApiError::BadCode => text::api_error_bad_code(),
        ApiError::NoTable => text::api_error_no_table(),
        ApiError::TableFull => text::api_error_table_full(),
        ApiError::TableStarted => text::api_error_table_started(),
        ApiError::TableExpired => text::api_error_table_expired(),
        ApiError::TableClosed => text::api_error_table_closed(),
        ApiError::Removed => text::api_error_removed(),
        ApiError::TermsChanged => text::api_error_terms_changed(),
        ApiError::TableWorn => text::api_error_table_worn(),
        ApiError::NotSeated => text::api_error_not_seated(),
        ApiError::NotHost => text::api_error_not_host(),
        ApiError::NoOpponent => text::api_error_no_opponent(),
        ApiError::NeedsClock => text::api_error_needs_clock(),
        ApiError::NoGame => text::api_error_no_game(),
        ApiError::NoChallenge => text::api_error_no_challenge(),
        ApiError::OwnAccount => text::api_error_own_account(),
        ApiError::Blocked => text::api_error_blocked(),
        ApiError::TooManyChallenges => text::api_error_too_many_challenges(),
        ApiError::TooManyBlocks => text::api_error_too_many_blocks(),
        ApiError::PairAtTableLimit => text::api_error_pair_at_table_limit(),
        ApiError::UnknownPushService => text::api_error_unknown_push_service(),
        ApiError::BadPushKeys => text::api_error_bad_push_keys(),
        ApiError::NotYourTurn => text::api_error_not_your_turn(),
        ApiError::IllegalMove => text::api_error_illegal_move(),
        ApiError::NoTournament => text::api_error_no_tournament(),
        ApiError::TournamentName => text::api_error_tournament_name(),
        ApiError::BadStartTime => text::api_error_bad_start_time(),
        ApiError::BadSchedule => text::api_error_bad_schedule(),
        ApiError::TooFewEntrants => text::api_error_too_few_entrants(),
        ApiError::TournamentFull => text::api_error_tournament_full(),
        ApiError::EntriesClosed => text::api_error_entries_closed(),
        ApiError::TournamentOver => text::api_error_tournament_over(),
        ApiError::NotOrganiser => text::api_error_not_organiser(),
        ApiError::TooManyTournaments => text::api_error_too_many_tournaments(),
        ApiError::TooManyCorrections => text::api_error_too_many_corrections(),
        ApiError::NoGameRecord => text::api_error_no_game_record(),
        ApiError::Stale => text::api_error_stale(),
        ApiError::StillPlaying => text::api_error_still_playing(),
        ApiError::OfferedAlready => text::api_error_offered_already(),
        ApiError::OpponentHere => text::api_error_opponent_here(),
        ApiError::GroupName => text::api_error_group_name(),
        ApiError::NoGroup => text::api_error_no_group(),
        ApiError::NoGroupLink => text::api_error_no_group_link(),
        ApiError::GroupFull => text::api_error_group_full(),
        ApiError::TooManyGroups => text::api_error_too_many_groups(),
        ApiError::RemovedFromGroup => text::api_error_removed_from_group(),
        ApiError::NotGroupAdmin => text::api_error_not_group_admin(),
        ApiError::NoPlayer => text::api_error_no_player(),
        ApiError::Malformed => text::api_error_malformed(),
        ApiError::TooLong => text::api_error_too_long(),
        ApiError::WrongOrigin => text::api_error_wrong_origin(),
        ApiError::Outdated => text::api_error_outdated(),
        ApiError::SlowDown => text::api_error_slow_down(),
        ApiError::TooManyCodes => text::api_error_too_many_codes(),
        ApiError::TooManySlowGames => text::api_error_too_many_slow_games(),
        ApiError::TooManyTables => text::api_error_too_many_tables(),
        ApiError::TooManySockets => text::api_error_too_many_sockets(),
        ApiError::Busy => text::api_error_busy(),
    }
}
