//! Selects the catalogue's message for each state of a file, and for each error and warning.

use crowncap_pdn::{
    ErrorKind, MAX_GAME_BYTES, MAX_NESTING, MAX_TAG_BYTES, MAX_TAGS, ParseError, Summary, Warning,
    WarningKind,
};
use crowncap_play::library::MAX_MEGABYTES;
use crowncap_text::{
    self as text,
    game::{format_fen_error, format_rule_set_name},
};

use super::state::{LoadError, LoadState};

pub fn format_status(state: &LoadState) -> String {
    match *state {
        LoadState::Unknown | LoadState::Empty => String::new(),
        LoadState::Reading => text::pdn_reading().into(),
        LoadState::Failed(LoadError::TooLarge) => text::pdn_file_too_large(MAX_MEGABYTES),
        LoadState::Failed(LoadError::Unreadable) => text::pdn_file_unreadable().into(),
        LoadState::Failed(LoadError::WorkerUnavailable) => text::pdn_reader_unavailable().into(),
        LoadState::Failed(LoadError::NoGames) => text::pdn_no_games().into(),
        LoadState::Loaded(Summary { game_count, error_count: 0, .. }) => {
            text::pdn_games_read(game_count)
        }
        LoadState::Loaded(Summary { game_count, error_count, .. }) => {
            text::pdn_games_partly_read(game_count, error_count)
        }
    }
}

pub fn format_error(error: &ParseError) -> String {
    let message = match &error.kind {
        ErrorKind::IllegalMove(written, rule_set) => {
            text::pdn_error_illegal_move(format_rule_set_name(*rule_set), written)
        }
        ErrorKind::AmbiguousMove(written) => text::pdn_error_ambiguous_move(written),
        ErrorKind::InvalidMove(written) => text::pdn_error_invalid_move(written),
        ErrorKind::InvalidFen(cause) => text::pdn_error_invalid_fen(format_fen_error(cause)),
        ErrorKind::UnsupportedVariant(name) => text::pdn_error_unsupported_variant(name),
        ErrorKind::UnsupportedGameType(value) => text::pdn_error_unsupported_game_type(value),
        ErrorKind::SetupAfterMoves => text::pdn_error_setup_after_moves().into(),
        ErrorKind::AmbiguousRules(one, other) => text::pdn_error_ambiguous_rules(
            format_rule_set_name(*one),
            format_rule_set_name(*other),
        ),
        ErrorKind::UnclosedComment => text::pdn_error_unclosed_comment().into(),
        ErrorKind::UnclosedVariation => text::pdn_error_unclosed_variation().into(),
        ErrorKind::TagTooLong => text::pdn_error_tag_too_long(MAX_TAG_BYTES),
        ErrorKind::NestingTooDeep => text::pdn_error_nesting_too_deep(MAX_NESTING),
        ErrorKind::GameTooLong => text::pdn_error_game_too_long(MAX_GAME_BYTES),
        ErrorKind::TooManyTags => text::pdn_error_too_many_tags(MAX_TAGS),
    };
    text::pdn_diagnostic(error.game, error.line, message)
}

pub fn format_warning(warning: &Warning) -> String {
    let message = match &warning.kind {
        WarningKind::MalformedTag { name, value } => text::pdn_warning_malformed_tag(name, value),
        WarningKind::RepeatedTag { name, value } => text::pdn_warning_repeated_tag(name, value),
        WarningKind::UnknownVariant(name) => text::pdn_warning_unknown_variant(name),
        WarningKind::UnknownResult(result) => text::pdn_warning_unknown_result(result),
        WarningKind::ConflictingResults { tag, terminator } => {
            text::pdn_warning_conflicting_results(tag, terminator)
        }
        WarningKind::ResultContradictsPosition { result, name: Some(name), .. } => {
            text::pdn_warning_wrong_result_named(name, result)
        }
        WarningKind::ResultContradictsPosition { result, winner, name: None } => {
            text::pdn_warning_wrong_result(result, winner.id())
        }
        WarningKind::WrongMoveNumber { expected, actual } => {
            text::pdn_warning_wrong_move_number(actual, expected)
        }
        WarningKind::TextKeptAsComment(excerpt) => text::pdn_warning_text_kept(excerpt),
        WarningKind::TextIgnored(excerpt) => text::pdn_warning_text_ignored(excerpt),
        WarningKind::UnplayableVariation(excerpt) => {
            text::pdn_warning_unplayable_variation(excerpt)
        }
        WarningKind::UncrownedMan => text::pdn_warning_uncrowned_man().into(),
        WarningKind::MoreWarnings(count) => text::pdn_warning_more(*count),
    };
    text::pdn_diagnostic(warning.game, warning.line, message)
}
