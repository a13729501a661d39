//! The names that files use for sides and rule sets. They are identifiers, and never translated.

use crowncap_rules::{Preset, RuleSet, Side};

pub(crate) fn get_colour_tag(side: Side) -> &'static str {
    match side {
        Side::Cream => "White",
        Side::Red => "Black",
    }
}

/// The name of a preset, or the id of a rule set with house rules.
pub(crate) fn get_english_name(rule_set: RuleSet) -> String {
    if rule_set.has_house_rules() {
        return rule_set.to_string();
    }
    match rule_set.preset() {
        Preset::Naija => "Naija Draughts",
        Preset::Classic => "Classic Checkers",
        Preset::English => "Classic, forced jumps",
        Preset::Flying => "Flying Kings",
        Preset::FlyingMost => "Flying Kings, take the most",
        Preset::Pool => "Pool",
        Preset::Brazilian => "Brazilian",
        Preset::Russian => "Russian",
        Preset::Street => "Naija Street",
        Preset::International => "International",
    }
    .to_owned()
}
