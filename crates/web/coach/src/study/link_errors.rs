//! Selects the message for an error in a link.

use crowncap_play::link::{LinkError, MAX_QUERY_BYTES};
use crowncap_rules::{PlayError, RecordError, RouteError};
use crowncap_text::{
    self as text,
    game::{format_fen_error, format_square_error},
};

pub fn format_link_error(error: &LinkError) -> String {
    text::link_error(match error {
        LinkError::TooLong => text::link_error_too_long(MAX_QUERY_BYTES),
        LinkError::NewerVersion => text::link_error_newer().to_owned(),
        LinkError::InvalidField { name, value } => match name.as_str() {
            "rules" => text::link_error_rules(value),
            "draw" => text::link_error_draw(value),
            _ => text::link_error_field(name, value),
        },
        LinkError::InvalidGame(RecordError::Fen(error)) => format_fen_error(error),
        LinkError::InvalidGame(RecordError::Ply(ply, error)) => {
            text::link_error_ply(format_play_error(error), ply)
        }
        LinkError::InvalidGame(RecordError::Outcome) => text::link_error_outcome().to_owned(),
    })
}

fn format_play_error(error: &PlayError) -> String {
    let PlayError::Route(error) = error else { return text::link_error_game_over().to_owned() };
    match error {
        RouteError::TooLong => text::link_error_move_too_long().to_owned(),
        RouteError::Unreadable(written) => text::link_error_move_unreadable(written),
        RouteError::Square(error) => format_square_error(error),
        RouteError::Illegal(written) => text::link_error_move_illegal(written),
        RouteError::Ambiguous(written) => text::link_error_move_ambiguous(written),
    }
}
