//! A game or a position as a link's query, which needs no account and no server.

use std::borrow::Cow;

use crowncap_rules::{
    DrawReason, DrawRule, Game, GameRecord, Outcome, RecordError, Side, WinReason,
};

use crate::series::normalize_name;

/// The newest link format. A query with no `v` field is of version 1.
pub const VERSION: u32 = 2;
/// Room for some 10,000 plies.
pub const MAX_QUERY_BYTES: usize = 64_000;
const MAX_NAME_CHARS: usize = 40;
/// An error quotes at most this much of a field's value.
const MAX_QUOTED_CHARS: usize = 60;

/// The endings that the moves alone do not show.
const ENDINGS: [(&str, Outcome); 8] = [
    ("agreed", Outcome::Draw(DrawReason::Agreement)),
    ("left", Outcome::Draw(DrawReason::Left)),
    ("cream-gave-up", Outcome::Win(Side::Red, WinReason::GaveUp)),
    ("red-gave-up", Outcome::Win(Side::Cream, WinReason::GaveUp)),
    ("cream-time", Outcome::Win(Side::Red, WinReason::OutOfTime)),
    ("red-time", Outcome::Win(Side::Cream, WinReason::OutOfTime)),
    ("cream-left", Outcome::Win(Side::Red, WinReason::Left)),
    ("red-left", Outcome::Win(Side::Cream, WinReason::Left)),
];

/// Why a link cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The query has more than [`MAX_QUERY_BYTES`].
    TooLong,
    /// Its `v` field is above [`VERSION`].
    NewerVersion,
    /// The field called `name` cannot be read. `value` is the start of what it holds.
    InvalidField { name: String, value: String },
    /// Its position or moves break the rules.
    InvalidGame(RecordError),
}

impl LinkError {
    pub fn invalid_field(name: &str, value: &str) -> Self {
        let value = value.chars().take(MAX_QUOTED_CHARS).collect();
        Self::InvalidField { name: name.to_owned(), value }
    }
}

/// The decoded fields of a query, in order.
#[derive(Clone, Debug)]
pub struct Query<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Query<'a> {
    /// Decodes a link's query, with or without its `?`.
    pub fn parse(text: &'a str) -> Result<Self, LinkError> {
        match text.trim_start_matches('?') {
            text if text.len() > MAX_QUERY_BYTES => Err(LinkError::TooLong),
            text => Self::parse_unbounded(text),
        }
    }

    /// Decodes a query that this app wrote for itself, which may be too long for a link.
    pub fn parse_unbounded(text: &'a str) -> Result<Self, LinkError> {
        let query = Self(form_urlencoded::parse(text.as_bytes()).collect());
        match query.read_field("v", |value| value.parse::<u32>().ok())? {
            Some(version) if version > VERSION => Err(LinkError::NewerVersion),
            _ => Ok(query),
        }
    }

    /// Every name and value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// The trimmed value of the first field called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields().find(|field| field.0 == name).map(|field| field.1.trim())
    }

    /// The number of the position to show.
    pub fn get_ply(&self) -> Option<usize> {
        self.get("ply")?.parse().ok()
    }

    fn read_field<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        let read = |value| read(value).ok_or_else(|| LinkError::invalid_field(name, value));
        self.get(name).map(read).transpose()
    }
}

/// A game and its players: the fields of version 1.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub game: Game,
    /// Cream's and Red's, each empty if unknown.
    pub names: [String; 2],
    /// The side that the person who made the link played.
    pub player: Option<Side>,
}

impl GameLink {
    pub fn anonymous(game: Game) -> Self {
        Self { game, names: Default::default(), player: None }
    }

    /// The side to show at the bottom of the board.
    pub fn get_bottom_side(&self) -> Side {
        self.player.unwrap_or(self.game.start().turn())
    }

    /// The same game with the names that its link will be read back with.
    #[must_use]
    pub fn with_truncated_names(self) -> Self {
        Self { names: self.names.each_ref().map(|name| truncate_name(name)), ..self }
    }

    /// The address of this game on the screen at `path`.
    pub fn format_address(&self, path: &str) -> String {
        format!("{path}?{}", self.to_query())
    }

    pub fn to_query(&self) -> String {
        self.format_query(None)
    }

    /// The query, with `packed_moves` as its `m` field in place of `moves` if there are any.
    pub(crate) fn format_query(&self, packed_moves: Option<&str>) -> String {
        let record = GameRecord::from(&self.game);
        let (rules, draw) = (record.rules.to_string(), u16::from(record.draw_rule).to_string());
        let ending = ENDINGS.iter().find(|(_, outcome)| Some(*outcome) == record.outcome);
        let fields = [
            ("rules", rules.as_str()),
            ("draw", if record.draw_rule == DrawRule::default() { "" } else { &draw }),
            ("fen", record.fen.as_deref().unwrap_or_default()),
            ("cream", &self.names[0]),
            ("red", &self.names[1]),
            ("side", self.player.map_or("", Side::id)),
            ("end", ending.map_or("", |(name, _)| name)),
            packed_moves.map_or(("moves", &record.moves), |packed| ("m", packed)),
        ];
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(fields.into_iter().filter(|(_, value)| !value.is_empty()));
        query.finish()
    }

    /// Reads `query`, whose moves are `moves`.
    pub(crate) fn read_with_moves(query: &Query, moves: String) -> Result<Self, LinkError> {
        let read_draw_rule = |value: &str| value.parse::<u16>().ok()?.try_into().ok();
        let read_ending = |value: &str| Some(ENDINGS.iter().find(|ending| ending.0 == value)?.1);
        let record = GameRecord {
            rules: query.read_field("rules", |value| value.parse().ok())?.unwrap_or_default(),
            draw_rule: query.read_field("draw", read_draw_rule)?.unwrap_or_default(),
            fen: query.get("fen").map(str::to_owned),
            moves,
            outcome: query.read_field("end", read_ending)?,
        };
        Ok(Self {
            game: record.replay_recorded().map_err(LinkError::InvalidGame)?,
            names: Side::BOTH.map(|side| truncate_name(query.get(side.id()).unwrap_or_default())),
            player: Side::BOTH.into_iter().find(|side| query.get("side") == Some(side.id())),
        })
    }
}

impl TryFrom<&Query<'_>> for GameLink {
    type Error = LinkError;

    fn try_from(query: &Query) -> Result<Self, LinkError> {
        Self::read_with_moves(query, query.get("moves").unwrap_or_default().to_owned())
    }
}

fn truncate_name(name: &str) -> String {
    normalize_name(name, MAX_NAME_CHARS)
}
