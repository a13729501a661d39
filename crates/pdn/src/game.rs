use crowncap_rules::{DrawRule, Game, Position, Route, RuleSet, Side};

/// A game whose every move is legal. Its `Display` is clean PDN 3.0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PdnGame {
    /// Names and values, without the tags that the other fields stand for. `Result` is here only
    /// if its text was not understood, and is written only while `result` is `None`.
    pub tags: Vec<(String, String)>,
    pub rule_set: RuleSet,
    pub start: Position,
    pub line: Line,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Side),
    Draw,
    /// Both players forfeited.
    Void,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// What stands before the first move.
    pub notes: Vec<Note>,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub route: Route,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// `!`, `?!` and the like.
    Strength(String),
    /// A numeric annotation glyph.
    Glyph(u8),
    Comment(String),
    /// Moves in place of the one that the note follows.
    Variation(Line),
}

impl PdnGame {
    /// `names` are Cream's and Red's.
    pub fn new(game: &Game, names: [&str; 2]) -> Self {
        let players =
            ["White", "Black"].into_iter().zip(names).filter(|(_, name)| !name.is_empty());
        let plies = game.history().iter().map(|&route| Ply { route, notes: Vec::new() });
        Self {
            tags: players.map(|(tag, name)| (tag.to_owned(), name.to_owned())).collect(),
            rule_set: game.rule_set(),
            start: game.start(),
            line: Line { notes: Vec::new(), plies: plies.collect() },
            result: game.outcome().map(|outcome| outcome.winner().into()),
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag == name).map(|(_, value)| value.as_str())
    }

    /// The main line, played on through any draw that our rules would have called.
    pub fn game(&self) -> Game {
        let routes: Vec<_> = self.line.plies.iter().map(|ply| ply.route).collect();
        Game::from_position(self.rule_set, DrawRule::default(), self.start).extended(&routes)
    }
}

impl From<Option<Side>> for GameResult {
    fn from(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, Self::Win)
    }
}
