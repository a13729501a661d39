//! Why a FEN, a square or a set-up is refused, as a whole sentence.

use crowncap_rules::{FenError, MAX_FEN_BYTES, SetupError, SquareError};

use crate::messages as text;

pub fn format_fen_error(error: &FenError) -> String {
    match error {
        FenError::TooLong => text::fen_too_long(MAX_FEN_BYTES),
        FenError::Turn(written) => text::fen_turn(written),
        FenError::List(written) => text::fen_list(written),
        FenError::ListedTwice(side) => text::fen_listed_twice(side.id()),
        FenError::NotListed(side) => text::fen_not_listed(side.id()),
        FenError::Range(range) => text::fen_range(range),
        FenError::Empty => text::fen_empty().to_owned(),
        FenError::Square(error) => format_square_error(error),
        FenError::Setup(error) => format_setup_error(error),
    }
}

pub fn format_square_error(error: &SquareError) -> String {
    match error {
        SquareError::Light(square) => text::square_error_light(square),
        SquareError::OffBoard(square) => text::square_error_off_board(square),
        SquareError::Lettered(square) => text::square_error_lettered(square),
        SquareError::Unreadable(written) => text::square_error_unreadable(written),
    }
}

pub fn format_setup_error(error: &SetupError) -> String {
    match error {
        SetupError::SharedSquare(square) => text::position_error_shared_square(square),
        SetupError::Uncrowned(side, square) => text::position_error_uncrowned(side.id(), square),
        SetupError::TooMany(side, count, limit) => {
            text::position_error_too_many(count, limit, side.id())
        }
    }
}
