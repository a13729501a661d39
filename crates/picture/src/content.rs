//! What a picture shows.

use crowncap_rules::{Bitboard, Game, Position, RuleSet, Side, Square};
use crowncap_text::{
    self as text,
    game::{Players, format_reason, format_rule_set_name, format_verdict},
};

/// Any text that is too long for its box is shrunk and then truncated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub title: String,
    pub subtitle: String,
    /// The line at the bottom, such as the rules.
    pub caption: String,
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Board(BoardFigure),
    /// A table of the first eight rows.
    Ranking(Vec<Row>),
    /// The first row as a crowned winner, above the next two.
    Podium(Vec<Row>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// From 1. Players who are level share a rank.
    pub rank: u32,
    pub name: String,
    pub score: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardFigure {
    pub position: Position,
    pub bottom: Side,
    /// The highlighted squares.
    pub trail: Bitboard,
    /// Cream's name, then Red's.
    pub names: Option<[String; 2]>,
    /// The side whose name has a crowned cap.
    pub winner: Option<Side>,
    pub motion: Option<Motion>,
}

/// The piece on `origin`, drawn `percent` of the way along `hop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion {
    pub origin: Square,
    pub hop: [Square; 2],
    pub percent: u8,
}

impl BoardFigure {
    /// `position` alone, seen from `bottom`.
    pub const fn new(position: Position, bottom: Side) -> Self {
        Self { position, bottom, trail: Bitboard::EMPTY, names: None, winner: None, motion: None }
    }
}

impl Picture {
    /// The last position of `game`, with its result if it has one. `names` are Cream's and Red's,
    /// and a side with an empty name is called by its colour.
    pub fn from_game(game: &Game, names: &[String; 2], bottom: Side) -> Self {
        let players = Players { viewer: None, names: Some(names) };
        let names = players.list_names();
        let (title, subtitle) = match game.outcome() {
            Some(outcome) => {
                (format_verdict(outcome, players), format_reason(game, outcome, players))
            }
            None => (
                text::picture_players(&names[bottom as usize], &names[!bottom as usize]),
                text::side_to_move(game.turn().id()),
            ),
        };
        let rules = format_rule_set_name(game.rule_set());
        let caption = match game.history().len() {
            0 => rules,
            ply_count => text::picture_game_caption(game.move_number(ply_count - 1).0, rules),
        };
        let last_squares = game.history().last().map_or(&[][..], |route| route.squares());
        let figure = BoardFigure {
            trail: last_squares.iter().fold(Bitboard::EMPTY, |trail, &it| trail | it.into()),
            winner: game.outcome().and_then(|outcome| outcome.winner()),
            names: Some(names),
            ..BoardFigure::new(game.position(), bottom)
        };
        Self { title, subtitle, caption, figure: Figure::Board(figure) }
    }

    /// A puzzle's first position. It takes no solution, so it cannot reveal one.
    pub fn from_puzzle(title: String, rules: RuleSet, position: Position) -> Self {
        Self {
            title,
            subtitle: text::picture_puzzle_task(position.turn().id()),
            caption: format_rule_set_name(rules),
            figure: Figure::Board(BoardFigure::new(position, position.turn())),
        }
    }
}
