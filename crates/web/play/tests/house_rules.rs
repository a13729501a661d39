//! The choices at set-up: house rules, their examples and what is remembered.

use crowncap_play::{
    house_rules::{EXAMPLE_SIZE, apply_setting, build_example},
    settings::Settings,
};
use crowncap_rules::{Board, HouseRule, Preset, RuleSet, Side};

#[test]
fn each_example_fits_its_diagram_and_has_other_moves_under_another_setting() {
    for setting in HouseRule::ALL {
        let game = build_example(setting);
        let (position, routes) = (game.position(), game.routes());
        let visited = routes.iter().flat_map(|route| route.squares().iter().copied());
        for square in position.occupied().chain(visited) {
            let (column, row) = Board::Eight.get_cell(square, Side::Cream);
            assert!(column.max(row) < EXAMPLE_SIZE, "{setting:?}");
        }
        for other in setting.switch().settings().filter(|&other| other != setting) {
            let other_routes = position.routes(game.rule_set().with(other).rules());
            // Both forward squares of the man in the example of `Forced` hold a piece to capture.
            let is_same_by_design = (setting, other) == (HouseRule::Forced, HouseRule::Optional);
            assert_eq!(other_routes == routes, is_same_by_design, "{setting:?} and {other:?}");
        }
    }
}

#[test]
fn flying_kings_with_the_most_captures_takes_its_own_name() {
    let most = apply_setting(RuleSet::FLYING.with(HouseRule::NoBack), HouseRule::Most);
    assert_eq!(most.to_string(), "flying-most.no-back");
    assert_eq!(apply_setting(most, HouseRule::Optional).to_string(), "flying.optional.no-back");
    assert_eq!(apply_setting(RuleSet::STREET, HouseRule::Most).to_string(), "street.most");
}

#[test]
fn each_rule_set_keeps_its_own_house_rules_in_storage() {
    let mut settings = Settings::default();
    for id in ["street.crown-stops", "naija.forced", "naija", "flying-most.no-back"] {
        settings.house_rules.remember(id.parse().unwrap());
    }
    let stored = serde_json::to_string(&settings).unwrap();
    let settings: Settings = serde_json::from_str(&stored).unwrap();
    let recalled = [Preset::Street, Preset::Naija, Preset::Flying]
        .map(|preset| settings.recall_rule_set(preset).to_string());
    assert_eq!(recalled, ["street.crown-stops", "naija", "flying.no-back"]);
    assert_eq!(settings.rule_set(), RuleSet::NAIJA);
}

#[test]
fn every_rule_id_is_chosen_unchanged() {
    let mut settings = Settings::default();
    for rule_set in RuleSet::ALL.into_iter().flat_map(RuleSet::list_variants) {
        settings.choose(rule_set);
        assert_eq!(settings.rule_set(), rule_set);
    }
}
