//! A whole file's games in memory, to be listed, searched and opened one at a time.

use std::io;

use crowncap_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::{Entry, ErrorKind, ParseError, PdnGame, Reader, Warning, names::get_colour_tag};

/// How many errors, and how many warnings, a [`Summary`] lists. The rest are only counted.
const MAX_LISTED_DIAGNOSTICS: usize = 100;

#[derive(Default)]
pub struct Collection {
    /// Each game as clean PDN, which takes a fraction of the memory of a [`PdnGame`].
    games: Vec<(Listing, String)>,
}

/// What reading a file found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game_count: usize,
    /// The rule set of the first game that was read.
    pub first_rules: Option<RuleSet>,
    pub error_count: usize,
    pub errors: Vec<ParseError>,
    pub warning_count: usize,
    pub warnings: Vec<Warning>,
    /// The rule sets that games with no `GameType` were read under, or fit equally well.
    pub inferred_rules: Vec<RuleSet>,
    /// Some game fits more than one of them.
    pub has_ambiguous_rules: bool,
}

/// One game's row in a list. A tag that the game lacks is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The game's index in its file, counted from 1.
    pub number: usize,
    /// The player who begins in the rule set, then the other.
    pub players: [String; 2],
    pub event: String,
    pub date: String,
    pub rule_set: RuleSet,
    /// The value of the Result tag.
    pub result: String,
}

impl Collection {
    /// `default_rules` are as for [`Reader::new`].
    pub fn read(file: &[u8], default_rules: Option<RuleSet>) -> io::Result<(Self, Summary)> {
        let (mut games, mut summary) = (Vec::new(), Summary::default());
        for entry in Reader::new(file, default_rules)? {
            match entry? {
                Ok(Entry { number, game, also_fits, warnings }) => {
                    games.push((Listing::new(number, &game), game.to_string()));
                    summary.warning_count += warnings.len();
                    summary.warnings.extend(warnings);
                    summary.warnings.truncate(MAX_LISTED_DIAGNOSTICS);
                    if let Some(others) = also_fits {
                        summary.add_inferred_rules(game.rule_set, &others);
                    }
                }
                Err(error) => {
                    if let ErrorKind::AmbiguousRules(one, other) = error.kind {
                        summary.add_inferred_rules(one, &[other]);
                    }
                    summary.error_count += 1;
                    summary.errors.push(error);
                    summary.errors.truncate(MAX_LISTED_DIAGNOSTICS);
                }
            }
        }
        summary.game_count = games.len();
        summary.first_rules = games.first().map(|(listing, _)| listing.rule_set);
        Ok((Self { games }, summary))
    }

    /// The games whose players, event or date contain each word of `query`, in any case.
    pub fn search_games(&self, query: &str) -> impl Iterator<Item = &Listing> {
        let query = query.to_lowercase();
        self.games.iter().map(|(listing, _)| listing).filter(move |listing| {
            let Listing { players: [first, second], event, date, .. } = listing;
            let text = format!("{first} {second} {event} {date}").to_lowercase();
            query.split_whitespace().all(|word| text.contains(word))
        })
    }

    /// The game whose [`Listing::number`] is `number`.
    pub fn parse_game(&self, number: usize) -> Option<PdnGame> {
        let index = self.games.binary_search_by_key(&number, |(listing, _)| listing.number).ok()?;
        self.parse_game_at(index)
    }

    /// The game at `index` among those that were read.
    pub fn parse_game_at(&self, index: usize) -> Option<PdnGame> {
        let (listing, text) = self.games.get(index)?;
        let mut reader = Reader::new(text.as_bytes(), Some(listing.rule_set)).ok()?;
        Some(reader.next()?.ok()?.ok()?.game)
    }

    pub fn get_listing(&self, index: usize) -> Option<&Listing> {
        self.games.get(index).map(|(listing, _)| listing)
    }
}

impl Summary {
    fn add_inferred_rules(&mut self, likeliest: RuleSet, others: &[RuleSet]) {
        self.has_ambiguous_rules |= !others.is_empty();
        for rule_set in [likeliest].iter().chain(others) {
            if !self.inferred_rules.contains(rule_set) {
                self.inferred_rules.push(*rule_set);
            }
        }
    }
}

impl Listing {
    fn new(number: usize, game: &PdnGame) -> Self {
        // PDN writes an unknown value as "?", and an unknown date as "????.??.??".
        let is_known = |value: &&str| value.contains(|c| !matches!(c, '?' | '.' | ' '));
        let get_tag = |name| game.tag(name).filter(is_known).unwrap_or_default().to_owned();
        let first = game.rule_set.first_to_move();
        Self {
            number,
            players: [first, !first].map(|side| get_tag(get_colour_tag(side))),
            event: get_tag("Event"),
            date: get_tag("Date"),
            rule_set: game.rule_set,
            result: game.format_result_tag().to_owned(),
        }
    }
}
