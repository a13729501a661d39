//! How the five levels play. Their relative strength is measured by `cargo lab ladder`.

use std::collections::HashSet;

use crowncap_engine::{Engine, Level, Limits, MAX_TABLE_PIECES, Tables};
use crowncap_rules::{Board, DrawRule, Game, GameRecord, Outcome, Position, RuleSet, Side};

fn game(rule_set: RuleSet, fen: &str) -> Game {
    Game::from_position(rule_set, DrawRule::Forty, Position::from_fen(fen, Board::Eight).unwrap())
}

/// Each level from Normal up plays Cream, and must beat a searching defender.
fn assert_converts(rule_set: RuleSet, fen: &str) {
    let (mut engine, mut defender) = (Engine::new(), Engine::new());
    while !engine.prepare(&game(rule_set, fen)) {}
    for level in [Level::Normal, Level::Hard, Level::Expert, Level::Master] {
        let mut game = game(rule_set, fen);
        while game.outcome().is_none() {
            let route = match game.turn() {
                Side::Cream => engine.play(&game, level, 3, &|| 0),
                Side::Red => defender
                    .search(&game, &Limits::nodes(5_000), &|| 0, &mut |_| {})
                    .map(|it| it.best()),
            };
            game.play(route.unwrap()).unwrap();
        }
        let winner = game.outcome().and_then(Outcome::winner);
        assert_eq!(winner, Some(Side::Cream), "{level}: {:?}", GameRecord::from(&game));
    }
}

#[test]
fn two_short_kings_dig_one_out_of_the_double_corner() {
    assert_converts(RuleSet::ENGLISH, "W:WKa1,Kc1:BKb8");
    assert_converts(RuleSet::CLASSIC, "W:WKa1,Kc1:BKb8");
}

#[test]
fn three_short_kings_beat_two() {
    assert_converts(RuleSet::ENGLISH, "W:WKa1,Kc1,Ke1:BKb8,Kd8");
}

#[test]
fn four_short_kings_beat_two_that_may_decline_every_trade() {
    assert_converts(RuleSet::CLASSIC, "W:WKa1,Kc1,Ke1,Kg1:BKb8,Kd8");
}

#[test]
fn three_flying_kings_on_the_long_diagonal_catch_one() {
    assert_converts(RuleSet::FLYING, "W:WKa1,Kc1,Ke1:BKb8");
    assert_converts(RuleSet::FLYING_MOST, "W:WKa1,Kc1,Ke1:BKb8");
}

#[test]
fn a_flying_king_and_men_round_up_the_last_men() {
    for rule_set in [RuleSet::NAIJA, RuleSet::FLYING] {
        assert_converts(rule_set, "W:WKa1,c1,e1,g1:Bb8,d8,h6");
    }
}

#[test]
fn games_vary_with_the_seed_and_only_with_the_seed() {
    for level in Level::ALL {
        let opening = |seed| {
            let (mut game, mut engine) =
                (Game::new(RuleSet::NAIJA, DrawRule::Forty), Engine::new());
            for _ in 0..6 {
                game.play(engine.play(&game, level, seed, &|| 0).unwrap()).unwrap();
            }
            game.position()
        };
        assert!((0..8).map(opening).collect::<HashSet<_>>().len() >= 4, "{level}");
        assert_eq!(opening(1), opening(1));
    }
}

#[test]
fn easy_often_leaves_a_piece_hanging_normal_seldom_and_hard_hardly_ever() {
    let mut hung = [0; 3];
    let mut judge = Engine::new();
    for seed in 0..30 {
        let mut game = Game::new(RuleSet::NAIJA, DrawRule::Forty);
        for _ in 0..20 {
            let every_move = Limits { lines: usize::MAX, ..Limits::depth(1) };
            let report = judge.search(&game, &every_move, &|| 0, &mut |_| {}).unwrap();
            let worth =
                |route| report.lines.iter().find(|line| line.routes[0] == route)?.score.estimate();
            let routes = [Level::Easy, Level::Normal, Level::Hard]
                .map(|level| judge.play(&game, level, seed, &|| 0).unwrap());
            for (count, route) in hung.iter_mut().zip(routes) {
                *count += u32::from(worth(route) < report.score().estimate().map(|best| best - 80));
            }
            game.play(routes[2]).unwrap();
        }
    }
    let [easy, normal, hard] = hung;
    assert!(easy > 60 && normal < easy * 2 / 3 && hard < easy / 4, "{hung:?} of 600");
}

#[test]
fn even_easy_takes_two_pieces_that_are_offered() {
    let game = game(RuleSet::CLASSIC, "W:Wa1,c1,g1,c3:Bb8,d8,d4,f6");
    for seed in 0..50 {
        let route = Engine::new().play(&game, Level::Easy, seed, &|| 0).unwrap();
        assert_eq!(route.text(game.notation()), "c3xe5xg7");
    }
}

#[test]
fn a_hint_does_not_change_how_a_weak_level_plays() {
    let (game, mut engine) =
        (game(RuleSet::ENGLISH, "W:Wa1,c1,g1,h2,e3:Bb8,d8,f8,d6,c5"), Engine::new());
    engine.search(&game, &Limits::nodes(50_000), &|| 0, &mut |_| {});
    for seed in 0..20 {
        let fresh = Engine::new().play(&game, Level::Normal, seed, &|| 0);
        assert_eq!(engine.play(&game, Level::Normal, seed, &|| 0), fresh);
    }
}

#[test]
fn a_level_is_read_back_from_its_name() {
    for level in Level::ALL {
        assert_eq!(format!(" {}\n", level.id().to_uppercase()).parse(), Ok(level));
    }
}

#[test]
fn master_wins_three_kings_against_two_against_its_own_defence() {
    let (mut attacker, mut defender) = (Engine::new(), Engine::new());
    let tables = Tables::new(&Game::new(RuleSet::ENGLISH, DrawRule::Forty), MAX_TABLE_PIECES);
    let mut failures = Vec::new();
    // The defenders hold one double corner, both of them, or the centre.
    for fen in [
        "W:WK29,K30,K31:BK1,K5",
        "W:WK29,K30,K4:BK1,K32",
        "B:WK21,K3,K12:BK5,K28",
        "W:WK29,K32,K4:BK14,K15",
        "B:WK2,K3,K4:BK27,K28",
        "W:WK13,K20,K29:BK6,K27",
    ] {
        let mut game = game(RuleSet::ENGLISH, fen);
        while game.outcome().is_none() {
            let engine = if game.turn() == Side::Cream { &mut attacker } else { &mut defender };
            engine.adopt(&tables);
            game.play(engine.play(&game, Level::Master, 3, &|| 0).unwrap()).unwrap();
        }
        if game.outcome().and_then(Outcome::winner) != Some(Side::Cream) {
            failures.push(fen);
        }
    }
    assert_eq!(failures, [""; 0]);
}
