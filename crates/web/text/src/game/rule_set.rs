//! The names of rule sets and of their settings.

use crowncap_rules::{HouseRule, Preset, RuleSet, Switch};

use crate::messages as text;

/// The rule set's name, with a note if it has house rules.
pub fn format_rule_set_name(rule_set: RuleSet) -> String {
    let name = match rule_set.preset() {
        Preset::Naija => text::rule_set_naija(),
        Preset::Classic => text::rule_set_classic(),
        Preset::English => text::rule_set_english(),
        Preset::Flying => text::rule_set_flying(),
        Preset::FlyingMost => text::rule_set_flying_most(),
        Preset::Street => text::rule_set_street(),
        Preset::Pool => text::rule_set_pool(),
        Preset::Brazilian => text::rule_set_brazilian(),
        Preset::Russian => text::rule_set_russian(),
        Preset::International => text::rule_set_international(),
    };
    if rule_set.has_house_rules() { text::rule_set_with_house_rules(name) } else { name.to_owned() }
}

/// The named rules in one line, without regard to house rules.
pub fn get_rule_set_summary(rule_set: RuleSet) -> &'static str {
    match rule_set.preset() {
        Preset::Naija => text::rule_set_naija_summary(),
        Preset::Classic => text::rule_set_classic_summary(),
        Preset::English => text::rule_set_english_summary(),
        Preset::Flying => text::rule_set_flying_summary(),
        Preset::FlyingMost => text::rule_set_flying_most_summary(),
        Preset::Street => text::rule_set_street_summary(),
        Preset::Pool => text::rule_set_pool_summary(),
        Preset::Brazilian => text::rule_set_brazilian_summary(),
        Preset::Russian => text::rule_set_russian_summary(),
        Preset::International => text::rule_set_international_summary(),
    }
}

/// The house rules of `rule_set` in one line, which is empty if it has none.
pub fn format_house_rules(rule_set: RuleSet) -> String {
    let names = rule_set.house_rules().map(|setting| get_setting_name(setting).to_owned());
    names.reduce(text::setting_list).unwrap_or_default()
}

pub fn get_switch_name(switch: Switch) -> &'static str {
    match switch {
        Switch::Capturing => text::switch_capturing(),
        Switch::MenCaptureBackwards => text::switch_men(),
        Switch::KingsFly => text::switch_kings(),
        Switch::FarRow => text::switch_far_row(),
        Switch::KingLanding => text::switch_landing(),
    }
}

/// A short phrase that makes sense without the name of its switch.
pub fn get_setting_name(setting: HouseRule) -> &'static str {
    match setting {
        HouseRule::Optional => text::setting_optional(),
        HouseRule::Forced => text::setting_forced(),
        HouseRule::Most => text::setting_most(),
        HouseRule::Back => text::setting_back(),
        HouseRule::NoBack => text::setting_no_back(),
        HouseRule::Fly => text::setting_fly(),
        HouseRule::NoFly => text::setting_no_fly(),
        HouseRule::CrownStops => text::setting_crown_stops(),
        HouseRule::CrownPasses => text::setting_crown_passes(),
        HouseRule::CrownJumps => text::setting_crown_jumps(),
        HouseRule::LandAny => text::setting_land_any(),
        HouseRule::LandOn => text::setting_land_on(),
    }
}

pub fn get_setting_detail(setting: HouseRule) -> &'static str {
    match setting {
        HouseRule::Optional => text::setting_optional_detail(),
        HouseRule::Forced => text::setting_forced_detail(),
        HouseRule::Most => text::setting_most_detail(),
        HouseRule::Back => text::setting_back_detail(),
        HouseRule::NoBack => text::setting_no_back_detail(),
        HouseRule::Fly => text::setting_fly_detail(),
        HouseRule::NoFly => text::setting_no_fly_detail(),
        HouseRule::CrownStops => text::setting_crown_stops_detail(),
        HouseRule::CrownPasses => text::setting_crown_passes_detail(),
        HouseRule::CrownJumps => text::setting_crown_jumps_detail(),
        HouseRule::LandAny => text::setting_land_any_detail(),
        HouseRule::LandOn => text::setting_land_on_detail(),
    }
}
