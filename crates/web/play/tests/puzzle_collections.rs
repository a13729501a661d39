//! The puzzle collections.

use std::collections::HashSet;

use crowncap_engine::Engine;
use crowncap_play::puzzles::Collection;
use crowncap_review::{
    best_lines,
    puzzle::{Puzzle, Theme, VERIFY_NODES},
};
use crowncap_rules::{Outcome, RuleSet};

#[test]
fn each_rule_set_has_its_puzzles_and_a_fifth_of_them_take_three_moves() {
    for rule_set in RuleSet::ALL {
        let (cards, mut starts, mut long_count) =
            (Collection::get_built_in(rule_set).cards(), HashSet::new(), 0);
        for card in cards {
            let puzzle = card.read_puzzle();
            let (start, end) = (puzzle.solution.start(), puzzle.solution.position());
            let solver = start.turn();
            let is_won = puzzle.solution.outcome().and_then(Outcome::winner) == Some(solver);
            let is_ahead = end.pieces(solver).len() > end.pieces(!solver).len();
            assert!(is_won || is_ahead || (end.kings() & end.pieces(solver)).has_any(), "{puzzle}");
            assert!(end.turn() != solver && starts.insert(start), "{puzzle}");
            assert_eq!((card.theme, card.rating), (puzzle.get_theme(), puzzle.estimate_rating()));
            long_count += usize::from(puzzle.count_moves() >= 3);
        }
        assert!(
            cards.len() >= if RuleSet::CORE.contains(&rule_set) { 1000 } else { 500 },
            "{rule_set}"
        );
        assert!(5 * long_count >= cards.len(), "{rule_set} has only {long_count} long puzzles");
        let has_theme = |theme: &Theme| cards.iter().any(|card| card.theme == *theme);
        assert!(Theme::ALL.into_iter().filter(has_theme).count() >= 6, "{rule_set}");
    }
}

#[test]
fn verification_refuses_level_positions_and_accepts_a_second_win() {
    let verify = |id: &str, line| {
        let puzzle = Puzzle::read(id.parse().unwrap(), line).unwrap();
        puzzle.verify(&mut Engine::new(), VERIFY_NODES).map(|puzzle| puzzle.to_string())
    };
    for (id, line) in [
        (
            "classic",
            "W:Wa3,a5,b2,b4,c1,d2,e3,f2,f6,h2,h4:Ba7,b6,c5,c7,d4,d6,d8,e7,f4,f8,g5 d2-c3 f4xd2 c1xe3 g5-f4 e3xg5",
        ),
        (
            "classic",
            "B:Wa1,a7,b6,c1,d4,e5,f2,g1,g3,h2:Bb8,c7,d6,Ke1,e7,f6,g5,g7,h6,h8 c7xa5 e5xc7 b8xd6",
        ),
        ("flying", "W:W12,20,K24,28,29:B3,15,K18,K21 24x1"),
        ("classic", "B:Wa3,b2,e7,f6,g1,h4:Ba7,b8,Kd4,d8,h6,h8 d4-e5 e7-f8 e5xg7"),
        ("english", "W:W10,19,21,23,24,29,30,31:B1,3,6,8,9,11,12,22 30-25 6x15 19x10 22-26 31x22"),
    ] {
        assert_eq!(verify(id, line), None, "{line}");
    }
    let line = "W:W13,20,21,22,23,26,28,32:B1,3,5,11,12,14,15,16 22-17 14-18 23x14";
    assert_eq!(verify("english", line), Some(line.replace("22-17", "22-17/32-27/28-24")));
}

#[test]
fn a_fresh_search_agrees_with_a_sample_of_the_solutions() {
    let mut engine = Engine::new();
    for card in RuleSet::ALL
        .into_iter()
        .flat_map(|it| Collection::get_built_in(it).cards().iter().step_by(100))
    {
        let puzzle = card.read_puzzle();
        for index in (0..puzzle.solution.history().len()).step_by(2) {
            let game = puzzle.solution.rewound(index);
            let best = best_lines(&mut engine, &game, 1, VERIFY_NODES / 2).remove(0);
            let is_accepted = (puzzle.list_accepted_routes(&game).iter())
                .any(|route| route.as_move() == best.routes(&game)[0].as_move());
            assert!(is_accepted && best.chance >= 65, "{best:?} at ply {index} of {puzzle}");
        }
    }
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year_and_each_takes_two_moves() {
    for collection in RuleSet::ALL.map(Collection::get_built_in) {
        let cards: Vec<_> = (20_820..20_820 + 366).map(|day| collection.get_daily(day)).collect();
        assert_eq!(cards.iter().map(|card| card.number).collect::<HashSet<_>>().len(), 366);
        assert!(cards.iter().all(|card| card.read_puzzle().count_moves() >= 2));
    }
}
