//! Who won, and why.

use crowncap_rules::{DrawReason, Game, Outcome, Side, WinReason};

use super::{draw::format_draw_condition, terms::get_side_name};
use crate::messages as text;

/// How a result refers to the two sides. The default calls them Cream and Red.
#[derive(Clone, Copy, Debug, Default)]
pub struct Players<'a> {
    /// The side that is addressed as "you".
    pub viewer: Option<Side>,
    /// Cream's name, then Red's. A side with an empty name is called by its colour.
    pub names: Option<&'a [String; 2]>,
}

impl<'a> Players<'a> {
    /// What Cream and Red are called.
    pub fn list_names(self) -> [String; 2] {
        Side::BOTH.map(|side| self.get_name(side).to_owned())
    }

    fn get_name(self, side: Side) -> &'a str {
        let name = self.names.map(|names| names[side as usize].as_str());
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| get_side_name(side))
    }
}

/// "You win", "Ada wins", "Red wins" or "Draw".
pub fn format_verdict(outcome: Outcome, players: Players) -> String {
    match outcome.winner() {
        None => text::result_draw().to_owned(),
        winner if winner == players.viewer => text::result_you_win().to_owned(),
        Some(winner) => text::result_named_wins(players.get_name(winner)),
    }
}

/// Why `game` ended in `outcome`, as a sentence.
pub fn format_reason(game: &Game, outcome: Outcome, players: Players) -> String {
    match outcome {
        Outcome::Win(winner, reason) if players.viewer == Some(!winner) => match reason {
            WinReason::NoPieces => text::result_you_no_pieces(),
            WinReason::NoMove => text::result_you_no_move(),
            WinReason::GaveUp => text::result_you_gave_up(),
            WinReason::OutOfTime => text::result_you_out_of_time(),
            WinReason::Left => text::result_you_left(),
        }
        .to_owned(),
        Outcome::Win(winner, reason) => {
            let loser = players.get_name(!winner);
            match reason {
                WinReason::NoPieces => text::result_named_no_pieces(loser),
                WinReason::NoMove => text::result_named_no_move(loser),
                WinReason::GaveUp => text::result_named_gave_up(loser),
                WinReason::OutOfTime => text::result_named_out_of_time(loser),
                WinReason::Left => text::result_named_left(loser),
            }
        }
        Outcome::Draw(DrawReason::Repetition) => text::result_draw_repetition().to_owned(),
        Outcome::Draw(DrawReason::MoveCount) => {
            let count = game.get_nearest_count().count;
            format_draw_condition(count, count.get_move_limit(game.rule_set(), game.draw_rule()))
        }
        Outcome::Draw(DrawReason::Agreement) => text::result_draw_agreement().to_owned(),
        Outcome::Draw(DrawReason::Left) => text::result_draw_left().to_owned(),
    }
}

/// The verdict and then the reason: "Ada wins. Tunde gave up."
pub fn format_result(game: &Game, outcome: Outcome, players: Players) -> String {
    text::result_with_reason(
        format_reason(game, outcome, players),
        format_verdict(outcome, players),
    )
}
