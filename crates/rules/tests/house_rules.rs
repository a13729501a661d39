//! Rule set ids.

use std::collections::BTreeSet;

use crowncap_rules::{Board, DrawRule, HouseRule, RuleSet, Side, Switch};

#[test]
fn every_variant_has_its_own_id_which_reads_back() {
    let variants: Vec<_> = RuleSet::ALL.into_iter().flat_map(RuleSet::list_variants).collect();
    let ids: BTreeSet<_> = variants.iter().map(RuleSet::to_string).collect();
    assert_eq!(ids.len(), 10 * 3 * 2 * 2 * 3 * 2);
    for rule_set in variants {
        assert_eq!(rule_set.to_string().parse(), Ok(rule_set));
        let json = serde_json::to_string(&rule_set).unwrap();
        assert_eq!(json, format!("\"{rule_set}\""));
        assert_eq!(serde_json::from_str::<RuleSet>(&json).unwrap(), rule_set);
    }
}

#[test]
fn an_id_in_any_order_and_case_has_one_canonical_form() {
    for (typed, canonical) in [
        (" Street.Crown-Stops\n", "street.crown-stops"),
        ("naija.land-on.forced", "naija.forced.land-on"),
        ("street.forced.back.fly.crown-passes.land-on", "street"),
        ("international . forced", "international.forced"),
        ("flying.most", "flying.most"),
    ] {
        assert_eq!(typed.parse::<RuleSet>().unwrap().to_string(), canonical);
    }
}

#[test]
fn an_unknown_word_or_two_for_one_switch_is_named() {
    for (id, expected) in [
        ("italian.most", "no rule set \"italian\""),
        ("street.huffing", "no house rule \"huffing\""),
        ("street.", "no house rule \"\""),
        ("naija.forced.fly.most", "\"forced\" and \"most\" set the same switch"),
    ] {
        let error = id.parse::<RuleSet>().unwrap_err().to_string();
        assert!(error.contains(expected), "{id} gave: {error}");
    }
}

#[test]
fn house_rules_keep_the_board_the_first_move_and_the_draws() {
    let rule_set = RuleSet::STREET.with(HouseRule::NoFly).with(HouseRule::Most);
    assert_eq!(rule_set.house_rules().collect::<Vec<_>>(), [HouseRule::Most, HouseRule::NoFly]);
    assert_eq!(rule_set.get_setting(Switch::FarRow), HouseRule::CrownPasses);
    assert_eq!((rule_set.board(), rule_set.first_to_move()), (Board::TenMirrored, Side::Cream));
    assert_eq!(rule_set.draw_moves(DrawRule::Eighty), 25);
}
