//! The player's preferences, and their last choices at set-up.

use crowncap_engine::Level;
use crowncap_rules::{DrawRule, HouseRule, Preset, RuleSet, Side};
use serde::{Deserialize, Serialize};

use crate::house_rules::{HouseRuleMemory, apply_setting, is_flying_kings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Light or dark, as the device is set.
    Auto,
    Light,
    Dark,
}

/// The emblems on the caps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CapDesign {
    #[default]
    Star,
    Sun,
    Bolt,
}

impl CapDesign {
    /// The value of `data-caps` in the style sheets.
    pub const fn id(self) -> &'static str {
        ["star", "sun", "bolt"][self as usize]
    }
}

/// The colours of the squares and the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardDesign {
    #[default]
    Palm,
    Danfo,
    Adire,
    Iroko,
}

impl BoardDesign {
    /// The value of `data-board` in the style sheets.
    pub const fn id(self) -> &'static str {
        ["palm", "danfo", "adire", "iroko"][self as usize]
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub draw_rule: DrawRule,
    pub take_the_most: bool,
    pub sound: bool,
    pub vibration: bool,
    pub coordinates: bool,
    pub theme: Theme,
    pub flat_board: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub caps: CapDesign,
    #[serde(skip_serializing_if = "is_default")]
    pub board: BoardDesign,
    /// The computer's characters make no remarks.
    #[serde(skip_serializing_if = "is_default")]
    pub mutes_banter: bool,
    /// In pass and play, the side to move is shown at the bottom.
    pub turn_board: bool,
    /// Read through [`rule_set`](Self::rule_set).
    pub rules: RuleSet,
    pub level: Level,
    pub move_first: bool,
    /// Practice against the computer. Read through [`is_practice`](Self::is_practice).
    pub practice: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub pass_and_play_practice: bool,
    #[serde(skip_serializing_if = "HouseRuleMemory::is_empty")]
    pub house_rules: HouseRuleMemory,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            draw_rule: DrawRule::default(),
            take_the_most: false,
            sound: true,
            vibration: true,
            coordinates: false,
            theme: Theme::Auto,
            flat_board: false,
            caps: CapDesign::default(),
            board: BoardDesign::default(),
            mutes_banter: false,
            turn_board: false,
            rules: RuleSet::default(),
            level: Level::Normal,
            move_first: true,
            practice: false,
            pass_and_play_practice: false,
            house_rules: HouseRuleMemory::default(),
        }
    }
}

impl Settings {
    /// The rule set of the next game: "Take the most" decides between the two Flying Kings.
    pub fn rule_set(&self) -> RuleSet {
        self.apply_take_the_most(self.rules)
    }

    /// `preset` with the house rules that it last had.
    pub fn recall_rule_set(&self, preset: Preset) -> RuleSet {
        self.apply_take_the_most(self.house_rules.recall(preset))
    }

    fn apply_take_the_most(&self, rule_set: RuleSet) -> RuleSet {
        if !is_flying_kings(rule_set) || rule_set.rules().most == self.take_the_most {
            return rule_set;
        }
        apply_setting(
            rule_set,
            if self.take_the_most { HouseRule::Most } else { HouseRule::Forced },
        )
    }

    pub fn choose(&mut self, rule_set: RuleSet) {
        self.rules = rule_set;
        if is_flying_kings(rule_set) {
            self.take_the_most = rule_set.rules().most;
        }
    }

    /// Whether the next game is practice, against the computer or else in pass and play.
    pub fn is_practice(&self, has_computer: bool) -> bool {
        if has_computer { self.practice } else { self.pass_and_play_practice }
    }

    /// Copies the choices of the set-up screen from `draft`, and nothing else.
    pub fn copy_set_up(&mut self, draft: &Self) {
        self.choose(draft.rule_set());
        (self.level, self.move_first) = (draft.level, draft.move_first);
        self.practice = draft.practice;
        self.pass_and_play_practice = draft.pass_and_play_practice;
    }

    /// The player's side in a game that `first` begins.
    pub fn side(&self, first: Side) -> Side {
        if self.move_first { first } else { !first }
    }
}
