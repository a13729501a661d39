//! The commands and replies that every protocol is translated to and from.

use std::{fmt::Display, io, ops::RangeInclusive, str::FromStr, time::Duration};

use anyhow::{Result, anyhow};
use crowncap_engine::{Level, Limits, Line};
use crowncap_rules::{Game, RuleSet, Side};

use super::clock::Clocks;

pub trait Protocol {
    /// The first word of the command that sets the position.
    const POSITION_VERB: &str;
    /// Whether the end of input stops a search that has a limit, too.
    const STOPS_AT_END_OF_INPUT: bool;

    /// Returns `None` if `line` asks nothing of the session.
    fn parse_command(&mut self, line: &str, rule_set: RuleSet) -> Result<Option<Command>>;

    /// Writes whole lines to standard output.
    fn write_reply(reply: Reply) -> io::Result<()>;
}

/// A protocol's [`write_reply`](Protocol::write_reply).
pub type ReplyWriter = fn(Reply) -> io::Result<()>;

pub enum Command {
    Identify,
    /// Builds the endgame tables unless a search is running, and replies [`Reply::Ready`].
    Prepare,
    Ping,
    NewGame,
    Set(Setting),
    Position(Game),
    Go(GoParameters),
    PonderHit,
    Stop,
    Quit,
}

pub enum Setting {
    Level(Level),
    /// `None` is a random seed for each search.
    Seed(Option<u64>),
    TimeCap(bool),
    Lines(usize),
}

#[derive(Clone, Default)]
pub struct GoParameters {
    /// From a depth, a node count, a time for the move, or a request for no limit.
    pub limits: Option<Limits>,
    pub clocks: Clocks,
    /// The best move must wait for [`Command::Stop`], even if the search finishes first.
    pub is_infinite: bool,
    /// The search's clock starts at [`Command::PonderHit`].
    pub is_pondering: bool,
}

impl GoParameters {
    /// The search limits with `turn` to move, or `None` if the level's own budget applies.
    pub fn into_limits(self, turn: Side) -> Option<Limits> {
        let Some(allocated_ms) = self.clocks.allocate_time_ms(turn) else { return self.limits };
        let limits = self.limits.unwrap_or_default();
        Some(Limits { time_ms: limits.time_ms.min(allocated_ms), only_choose: true, ..limits })
    }
}

pub enum Reply<'a> {
    Identity,
    Ready,
    Pong,
    Progress(Progress<'a>),
    /// The result of a search, unless there was no move to play.
    BestLine(Option<(&'a Game, &'a Line)>),
    Error(&'a anyhow::Error),
}

/// The state of a search after an iteration.
pub struct Progress<'a> {
    pub game: &'a Game,
    pub depth: u8,
    pub nodes: u64,
    pub elapsed: Duration,
    /// Best first, and never empty.
    pub lines: &'a [Line],
}

impl Progress<'_> {
    pub fn get_nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64()) as u64
    }
}

/// As much of `word` as an error message quotes.
pub fn truncate_word(word: &str) -> &str {
    &word[..word.floor_char_boundary(40)]
}

pub fn parse_number<N: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<N>,
) -> Result<N> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (min, max) = range.into_inner();
        anyhow!("{name} takes a whole number from {min} to {max}, not {:?}", truncate_word(text))
    })
}

pub fn parse_boolean(name: &str, text: &str) -> Result<bool> {
    text.parse().map_err(|_| anyhow!("{name} takes true or false, not {:?}", truncate_word(text)))
}
