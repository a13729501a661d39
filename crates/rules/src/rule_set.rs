use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use crate::{Board, DrawRule, HouseRule, Notation, Preset, Rules, Side, Switch};

/// A [`Preset`] with any house rules. `Display`, `FromStr` and serde use its canonical id.
///
/// ```
/// use crowncap_rules::{HouseRule, RuleSet};
///
/// let rule_set: RuleSet = "Naija.land-on.FORCED.fly".parse()?;
/// assert_eq!(rule_set, RuleSet::NAIJA.with(HouseRule::Forced).with(HouseRule::LandOn));
/// assert_eq!(rule_set.to_string(), "naija.forced.land-on");
/// # Ok::<(), crowncap_rules::RuleSetError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleSet {
    preset: Preset,
    rules: Rules,
}

impl RuleSet {
    pub const NAIJA: Self = Self::new(Preset::Naija);
    pub const CLASSIC: Self = Self::new(Preset::Classic);
    pub const ENGLISH: Self = Self::new(Preset::English);
    pub const FLYING: Self = Self::new(Preset::Flying);
    pub const FLYING_MOST: Self = Self::new(Preset::FlyingMost);
    pub const STREET: Self = Self::new(Preset::Street);
    pub const POOL: Self = Self::new(Preset::Pool);
    pub const BRAZILIAN: Self = Self::new(Preset::Brazilian);
    pub const RUSSIAN: Self = Self::new(Preset::Russian);
    pub const INTERNATIONAL: Self = Self::new(Preset::International);

    /// Every preset, without house rules, in the order of [`Preset::ALL`].
    pub const ALL: [Self; Preset::ALL.len()] = {
        let (mut all, mut index) = ([Self::NAIJA; _], 0);
        while index < Preset::ALL.len() {
            all[index] = Self::new(Preset::ALL[index]);
            index += 1;
        }
        all
    };
    /// The rule sets that are offered first, with which [`ALL`](Self::ALL) begins.
    pub const CORE: [Self; 6] = *Self::ALL.first_chunk().unwrap();

    /// `preset` without house rules.
    pub const fn new(preset: Preset) -> Self {
        Self { preset, rules: preset.rules() }
    }

    pub const fn preset(self) -> Preset {
        self.preset
    }

    #[inline(always)]
    pub const fn rules(self) -> Rules {
        self.rules
    }

    #[inline(always)]
    pub const fn board(self) -> Board {
        self.preset.board()
    }

    /// This rule set with the switch of `setting` set to it.
    #[must_use]
    pub const fn with(self, setting: HouseRule) -> Self {
        Self { rules: self.rules.with(setting), ..self }
    }

    #[must_use]
    pub const fn without_house_rules(self) -> Self {
        Self::new(self.preset)
    }

    /// The setting of `switch` that is in force, whether from the preset or from a house rule.
    pub fn get_setting(self, switch: Switch) -> HouseRule {
        let setting = switch.settings().find(|&setting| self.with(setting) == self);
        setting.expect("the settings of a switch cover all its states")
    }

    /// The settings that differ from the preset's, in canonical order.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        let plain = self.without_house_rules();
        let differs = move |&setting: &HouseRule| plain.with(setting) != plain;
        HouseRule::ALL.into_iter().filter(differs).filter(move |&it| self.with(it) == self)
    }

    pub fn has_house_rules(self) -> bool {
        self != self.without_house_rules()
    }

    /// This preset with every combination of settings.
    #[cfg(feature = "test-support")]
    pub fn list_variants(self) -> Vec<Self> {
        Switch::ALL.into_iter().fold(vec![self], |variants, switch| {
            let vary = |variant: Self| switch.settings().map(move |setting| variant.with(setting));
            variants.into_iter().flat_map(vary).collect()
        })
    }

    pub const fn first_to_move(self) -> Side {
        self.preset.first_to_move()
    }

    /// A game set up with the second player to move begins halfway through move 1.
    pub fn half_moves_before(self, first_turn: Side) -> usize {
        usize::from(first_turn != self.first_to_move())
    }

    pub const fn notation(self) -> Notation {
        match (self.board(), self.first_to_move()) {
            (Board::Eight, Side::Cream) => Notation::Algebraic,
            (board, _) => Notation::Numeric(board),
        }
    }

    /// Moves by each side, with no capture and no man moved, that draw the game.
    pub const fn draw_moves(self, chosen: DrawRule) -> u16 {
        match self.preset {
            Preset::Brazilian | Preset::Russian => 15,
            Preset::Street | Preset::International => 25,
            _ => chosen as u16,
        }
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::NAIJA
    }
}

impl From<Preset> for RuleSet {
    fn from(preset: Preset) -> Self {
        Self::new(preset)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset.id())?;
        self.house_rules().try_for_each(|setting| write!(f, ".{}", setting.id()))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum RuleSetError {
    #[error("there is no rule set {0:?}: choose from {ids}", ids = Preset::ALL.map(Preset::id).join(", "))]
    UnknownPreset(String),
    #[error("there is no house rule {0:?}: choose from {ids}", ids = HouseRule::ALL.map(HouseRule::id).join(", "))]
    UnknownHouseRule(String),
    #[error("the house rules {:?} and {:?} set the same switch: keep one", .0.id(), .1.id())]
    Conflict(HouseRule, HouseRule),
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    fn from_str(text: &str) -> Result<Self, RuleSetError> {
        let mut words = text.split('.').map(str::trim);
        let name = words.next().unwrap_or_default();
        let preset = Preset::ALL.into_iter().find(|preset| preset.id().eq_ignore_ascii_case(name));
        let mut rule_set =
            Self::new(preset.ok_or_else(|| RuleSetError::UnknownPreset(name.to_owned()))?);
        let mut settings = [None; Switch::ALL.len()];
        for word in words {
            let setting = HouseRule::ALL.into_iter().find(|it| it.id().eq_ignore_ascii_case(word));
            let setting = setting.ok_or_else(|| RuleSetError::UnknownHouseRule(word.to_owned()))?;
            if let Some(earlier) = settings[setting.switch() as usize].replace(setting) {
                return Err(RuleSetError::Conflict(earlier, setting));
            }
            rule_set = rule_set.with(setting);
        }
        Ok(rule_set)
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
