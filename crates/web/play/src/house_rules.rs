//! Choosing house rules: applying one, remembering them, and the example that shows each.

use crowncap_rules::{Board, DrawRule, Game, HouseRule, Position, Preset, RuleSet, Switch};
use serde::{Deserialize, Serialize};

/// An example's pieces and moves lie in this many columns and rows from Cream's top left.
pub const EXAMPLE_SIZE: u8 = 6;

pub(crate) fn is_flying_kings(rule_set: RuleSet) -> bool {
    matches!(rule_set.preset(), Preset::Flying | Preset::FlyingMost)
}

/// `rule_set` with `setting`. Flying Kings with the most captures is a named rule set of its own.
pub fn apply_setting(rule_set: RuleSet, setting: HouseRule) -> RuleSet {
    let changed = rule_set.with(setting);
    if !is_flying_kings(changed) {
        return changed;
    }
    let named = if changed.rules().most { RuleSet::FLYING_MOST } else { RuleSet::FLYING };
    Switch::ALL.into_iter().fold(named, |named, switch| named.with(changed.get_setting(switch)))
}

/// A position whose legal moves show what `setting` means.
pub fn build_example(setting: HouseRule) -> Game {
    let fen = match setting {
        HouseRule::Optional => "W:Wc3:Bd4",
        HouseRule::Forced | HouseRule::Most => "W:Wc3:Bb4,d4,d6",
        HouseRule::Back | HouseRule::NoBack => "W:Wc5:Bd4",
        HouseRule::Fly => "W:WKa3:Bd6",
        HouseRule::NoFly => "W:WKc5:Bf8",
        HouseRule::CrownStops | HouseRule::CrownPasses | HouseRule::CrownJumps => "W:Wf6:Bc7,e7",
        HouseRule::LandAny | HouseRule::LandOn => "W:WKa3:Bb4,c7",
    };
    let position = Position::from_fen(fen, Board::Eight).expect("an example's FEN is valid");
    let rule_set = RuleSet::NAIJA.with(HouseRule::Forced).with(setting);
    Game::from_position(rule_set, DrawRule::default(), position)
}

/// The house rules that each named rule set last had. It is stored as a list of rule set ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<RuleSet>", into = "Vec<RuleSet>")]
pub struct HouseRuleMemory([Option<RuleSet>; Preset::ALL.len()]);

impl HouseRuleMemory {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn remember(&mut self, rule_set: RuleSet) {
        self.0[Self::get_index(rule_set.preset())] = rule_set.has_house_rules().then_some(rule_set);
    }

    pub(crate) fn recall(&self, preset: Preset) -> RuleSet {
        self.0[Self::get_index(preset)].unwrap_or(preset.into())
    }

    /// The two Flying Kings are one choice on screen, so they share an index.
    fn get_index(preset: Preset) -> usize {
        (if preset == Preset::FlyingMost { Preset::Flying } else { preset }) as usize
    }
}

impl From<Vec<RuleSet>> for HouseRuleMemory {
    fn from(rule_sets: Vec<RuleSet>) -> Self {
        let mut memory = Self::default();
        rule_sets.into_iter().for_each(|rule_set| memory.remember(rule_set));
        memory
    }
}

impl From<HouseRuleMemory> for Vec<RuleSet> {
    fn from(memory: HouseRuleMemory) -> Self {
        memory.0.into_iter().flatten().collect()
    }
}
