//! One rule set's puzzles, as `cargo lab puzzles` writes them.

use crowncap_review::puzzle::{Puzzle, Theme};
use crowncap_rules::RuleSet;

use super::Day;

/// A prime above any collection's size, so that stepping by it visits every puzzle once.
const DAILY_STRIDE: u64 = 7919;

/// A puzzle of a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub rule_set: RuleSet,
    /// Counted from 1 within its rule set.
    pub number: usize,
    pub theme: Theme,
    pub rating: u16,
    line: &'static str,
}

impl Card {
    pub fn read_puzzle(self) -> Puzzle {
        Puzzle::read(self.rule_set, self.line).expect("the collection is valid")
    }

    pub fn format_path(self) -> String {
        format!("/puzzles/{}/{}", self.rule_set, self.number)
    }

    pub(super) fn format_storage_key(self) -> String {
        format_storage_key(self.rule_set, self.line)
    }
}

/// The rule set and the position of the puzzle in `line`, which outlast a change of its number.
pub(super) fn format_storage_key(rule_set: RuleSet, line: &str) -> String {
    format!("{rule_set} {}", line.split(' ').next().unwrap_or_default())
}

/// Reads a named rule set and a puzzle's number, as in `naija/12`.
pub fn parse_card_id(id: &str) -> Option<(RuleSet, usize)> {
    let (rules, number) = id.split_once('/')?;
    Some((rules.parse().ok().filter(|it: &RuleSet| !it.has_house_rules())?, number.parse().ok()?))
}

#[derive(Debug)]
pub struct Collection {
    pub rule_set: RuleSet,
    cards: Vec<Card>,
}

impl Collection {
    /// Returns `None` if `text` is empty, or a line lacks its theme or rating.
    pub fn parse(rule_set: RuleSet, text: &'static str) -> Option<Self> {
        let parse_entry = |(number, entry): (usize, &'static str)| {
            let mut fields = entry.split('\t');
            let (line, theme) = (fields.next()?, Theme::from_id(fields.next()?)?);
            Some(Card { rule_set, number, theme, rating: fields.next()?.parse().ok()?, line })
        };
        let cards: Vec<_> = (1..).zip(text.lines()).map(parse_entry).collect::<Option<_>>()?;
        (!cards.is_empty()).then_some(Self { rule_set, cards })
    }

    /// The puzzles of the preset of `rule_set`. A browser fetches the same file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn get_built_in(rule_set: RuleSet) -> &'static Self {
        use std::sync::OnceLock;

        macro_rules! include_files {
            ($($id:literal),*) => { [$(($id, include_str!(concat!("../../puzzles/", $id, ".txt")))),*] };
        }
        static FILES: [(&str, &str); RuleSet::ALL.len()] = include_files!(
            "naija",
            "classic",
            "english",
            "flying",
            "flying-most",
            "street",
            "pool",
            "brazilian",
            "russian",
            "international"
        );
        static COLLECTIONS: [OnceLock<Collection>; FILES.len()] = [const { OnceLock::new() }; _];

        let preset = rule_set.preset();
        let index =
            FILES.iter().position(|file| file.0 == preset.id()).expect("a preset has a file");
        COLLECTIONS[index]
            .get_or_init(|| Self::parse(preset.into(), FILES[index].1).expect("the file is valid"))
    }

    /// Never empty.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn get_card(&self, number: usize) -> Option<Card> {
        self.cards.get(number.checked_sub(1)?).copied()
    }

    /// The same for everyone who plays this rule set. It has two moves or more.
    pub fn get_daily(&self, day: Day) -> Card {
        let is_long = |card: &&Card| card.line.split(' ').count() > 2;
        let count = self.cards.iter().filter(is_long).count().max(1) as u64;
        let index = (u64::from(day) * DAILY_STRIDE % count) as usize;
        *self.cards.iter().filter(is_long).nth(index).unwrap_or(&self.cards[0])
    }
}
