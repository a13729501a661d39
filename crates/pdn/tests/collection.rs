use crowncap_pdn::Collection;
use crowncap_rules::RuleSet;

#[test]
fn a_collection_counts_every_diagnostic_and_finds_games_by_name_and_number() {
    let illegal = "[GameType \"21\"] 11-19 *\n";
    let with_warning =
        "[White \"Ada\"][Black \"Bayo\"][Event \"?\"][GameType \"21\"] 11-15 oops *\n";
    let file =
        format!("{}[White \"Игрок\"] 32-28 1-1", [illegal, with_warning].concat().repeat(150));
    let (collection, summary) = Collection::read(file.as_bytes(), None).unwrap();
    assert_eq!((summary.game_count, summary.error_count, summary.warning_count), (151, 150, 150));
    assert_eq!((summary.errors.len(), summary.warnings.len()), (100, 100));
    assert_eq!(summary.inferred_rules, [RuleSet::INTERNATIONAL]);
    assert!(!summary.has_ambiguous_rules);

    let first = collection.search_games("BAYO ad").next().unwrap();
    assert_eq!((first.number, first.players.join(" "), &*first.event), (2, "Bayo Ada".into(), ""));
    let found: Vec<_> =
        collection.search_games("игрок").map(|it| (it.number, &*it.result)).collect();
    assert_eq!(found, [(301, "1-1")]);
    assert_eq!(collection.parse_game(301).unwrap().rule_set, RuleSet::INTERNATIONAL);
    assert_eq!(collection.parse_game(1), None);
}
