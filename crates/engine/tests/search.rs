//! The search, through `Engine`.

use std::cell::Cell;

use crowncap_engine::{
    Engine, Level, Limits, Report, STOP, Score,
    network::{Network, NetworkError, Shape},
};
use crowncap_rules::{Board, DrawRule, Game, Position, RuleSet, Side};

fn game(rule_set: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(
        rule_set,
        DrawRule::Forty,
        Position::from_fen(fen, Board::Eight).unwrap(),
    );
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn search(game: &Game, limits: Limits) -> Report {
    Engine::new().search(game, &limits, &|| 0, &mut |_| {}).unwrap()
}

fn best(game: &Game, limits: Limits) -> String {
    search(game, limits).best().text(game.notation())
}

/// Every position of a game of Easy against itself.
fn sloppy_game(rule_set: RuleSet, seed: u64) -> Vec<Game> {
    let mut game = Game::new(rule_set, DrawRule::Forty);
    let mut stages = Vec::new();
    while let Some(route) = Engine::new().play(&game, Level::Easy, seed, &|| 0) {
        stages.push(game.clone());
        game.play(route).unwrap();
    }
    stages
}

/// Whether the side to move wins within `plies`, by trying everything.
fn wins_within(position: &Position, rule_set: RuleSet, plies: u16) -> bool {
    let rules = rule_set.rules();
    position.moves(rules).into_iter().map(|played| position.after(played)).any(|next| {
        let mut replies = next.moves(rules).into_iter();
        replies.all(|reply| plies > 2 && wins_within(&next.after(reply), rule_set, plies - 2))
    })
}

#[test]
fn short_wins_are_exactly_those_that_trying_everything_finds() {
    let mut wins = 0;
    for rule_set in RuleSet::ALL {
        for game in (0..4).flat_map(|seed| sloppy_game(rule_set, seed).into_iter().rev().take(8)) {
            if game.quiet_plies() > 4 {
                continue;
            }
            let score = search(&game, Limits::nodes(20_000)).score();
            let found = score.is_win() && score.plies_to_end().is_some_and(|plies| plies <= 3);
            assert_eq!(found, wins_within(&game.position(), rule_set, 3), "{game:?}");
            wins += u32::from(found);
        }
    }
    assert!(wins > 20);
}

#[test]
fn lines_are_legal_distinct_and_ranked() {
    for rule_set in RuleSet::ALL {
        for game in sloppy_game(rule_set, 9).into_iter().step_by(7) {
            let report = search(&game, Limits { lines: 3, ..Limits::nodes(3_000) });
            assert_eq!(report.lines.len(), game.position().moves(game.rules()).len().min(3));
            for pair in report.lines.windows(2) {
                assert!(pair[0].score >= pair[1].score && pair[0].routes[0] != pair[1].routes[0]);
            }
            for line in report.lines {
                let mut game = game.clone();
                line.routes.into_iter().for_each(|route| game.play(route).unwrap());
            }
        }
    }
}

#[test]
fn an_excluded_move_is_never_chosen() {
    let game = game(RuleSet::NAIJA, "W:Wc3,a1:Bd4,h8", "");
    let capture = search(&game, Limits::depth(6)).best().as_move();
    assert!(capture.is_capture());
    let other = search(&game, Limits { exclude: vec![capture], ..Limits::depth(6) });
    assert_ne!(other.best().as_move(), capture);
    let none = Limits { exclude: game.position().moves(game.rules()), ..Limits::depth(6) };
    assert_eq!(Engine::new().search(&game, &none, &|| 0, &mut |_| {}), None);
}

#[test]
fn a_shot_works_only_where_the_jump_cannot_be_declined() {
    let fen = "W:Wa3,b2,c3,c1:Bc5,c7,e7,h8";
    let lines = |rule_set| {
        search(&game(rule_set, fen, "c3-d4"), Limits { lines: 99, ..Limits::depth(1) }).lines
    };
    assert_eq!(lines(RuleSet::ENGLISH).len(), 1);
    assert!(lines(RuleSet::CLASSIC).len() > 1);

    // At the horizon too: e3-d4 gives one man for two, unless Red may leave it alone.
    let fen = "W:We3,f2,g1,c3,b2:Bc5,c7,e5,h8,a7";
    let offer = |rule_set| {
        let game = game(rule_set, fen, "");
        let lines = search(&game, Limits { lines: 99, ..Limits::depth(1) }).lines;
        lines
            .into_iter()
            .find(|line| line.routes[0].text(RuleSet::NAIJA.notation()) == "e3-d4")
            .unwrap()
            .score
    };
    assert!(offer(RuleSet::ENGLISH) > offer(RuleSet::CLASSIC));
}

#[test]
fn the_losing_side_takes_a_threefold_repetition_and_the_winner_avoids_it() {
    let fen = "W:WKa1,Kc1,Ke1,a3:BKh6";
    let shuffle = "a1-b2 h6-g7 b2-a1 g7-h6 a1-b2 h6-g7 b2-a1";
    let losing = game(RuleSet::CLASSIC, fen, shuffle);
    assert_eq!(best(&losing, Limits::depth(6)), "g7-h6");
    assert_eq!(search(&losing, Limits::depth(6)).score(), Score::LEVEL);
    let winning = game(
        RuleSet::CLASSIC,
        "B:WKa1,Kc1,Ke1,a3:BKh6",
        "h6-g7 a1-b2 g7-h6 b2-a1 h6-g7 a1-b2 g7-h6",
    );
    assert_ne!(best(&winning, Limits::depth(6)), "b2-a1");
}

#[test]
fn the_leader_moves_a_man_rather_than_reach_the_move_count() {
    let mut game = game(RuleSet::RUSSIAN, "B:WKc1,Ke1,Kg1,Kf2,a3:BKh8", "");
    while game.quiet_plies() < game.draw_plies() - 1 {
        let harmless = game.routes().into_iter().find(|&route| {
            let mut next = game.clone();
            next.play(route).unwrap();
            let (position, fresh) =
                (next.position(), !game.reversible().contains(&next.position()));
            fresh
                && next.quiet_plies() > 0
                && !position.can_capture(game.rules())
                && !position.passed().can_capture(game.rules())
        });
        game.play(harmless.unwrap()).unwrap();
    }
    assert_eq!(best(&game, Limits::depth(6)), "a3-b4");
}

#[test]
fn a_search_repeats_itself_after_forgetting() {
    let game = Game::new(RuleSet::FLYING, DrawRule::Forty);
    let mut engine = Engine::new();
    let first = engine.search(&game, &Limits::nodes(30_000), &|| 0, &mut |_| {});
    engine.forget();
    assert_eq!(engine.search(&game, &Limits::nodes(30_000), &|| 0, &mut |_| {}), first);
}

#[test]
fn the_clock_ends_a_search_but_never_before_depth_one() {
    let game = Game::new(RuleSet::NAIJA, DrawRule::Forty);
    assert_eq!(
        Engine::new().search(&game, &Limits::default(), &|| STOP, &mut |_| {}).unwrap().depth,
        1
    );
    let now = Cell::new(1_000_000);
    let ticking = || now.replace(now.get() + 1);
    let report = Engine::new().search(&game, &Limits::time_ms(30), &ticking, &mut |_| {}).unwrap();
    assert!(report.depth > 1 && now.get() == 1_000_031);
}

#[test]
fn a_draw_is_taken_when_losing_or_when_settled_and_not_ahead() {
    let accepts = |game: &Game, side| Engine::new().accepts_draw(game, side, &|| 0);
    let opening = Game::new(RuleSet::ENGLISH, DrawRule::Forty);
    let level = game(RuleSet::ENGLISH, "W:WKc1,Ke1:BKd8,Kf8", "");
    let mid_trade = game(RuleSet::ENGLISH, "B:WKc3,Kb2,Kg1:BKe5,Kf6,Kg7", "e5-d4");
    let lopsided = game(RuleSet::ENGLISH, "W:WKc1,Ke1,Kg1,a3:BKd8", "");
    for side in Side::BOTH {
        assert!(!accepts(&opening, side) && accepts(&level, side) && !accepts(&mid_trade, side));
        assert_eq!(accepts(&lopsided, side), side == Side::Red);
    }
}

#[test]
fn a_network_that_is_not_one_is_refused_with_the_cause() {
    assert_eq!(Network::read(b"junk").err(), Some(NetworkError::Format));
    for shape in [Shape::EIGHT, Shape::TEN] {
        let whole = Network::write(&vec![-7; shape.count_weights()]);
        assert_eq!(Network::read(&whole).map(|network| network.shape()), Ok(shape));
        let short = Network::read(&whole[..whole.len() - 1]).err();
        assert_eq!(short, Some(NetworkError::Size(2 * shape.count_weights() - 1)));
        let too_large = Network::write(&vec![9_999; shape.count_weights()]);
        assert_eq!(Network::read(&too_large).err(), Some(NetworkError::Weight));
    }
}

#[test]
fn the_tables_prove_a_win_too_long_to_search_and_a_draw_that_looks_won() {
    for (rule_set, wins) in [(RuleSet::FLYING, true), (RuleSet::NAIJA, false)] {
        let (game, mut engine) = (game(rule_set, "W:WKa1,Kc1,Ke1:BKb8", ""), Engine::new());
        while !engine.prepare(&game) {}
        for lines in [1, 3] {
            let limits = Limits { lines, ..Limits::depth(2) };
            let score = engine.search(&game, &limits, &|| 0, &mut |_| {}).unwrap().score();
            assert!(
                if wins { score.is_win() } else { score == Score::LEVEL },
                "{rule_set} {score}"
            );
        }
    }
}

#[test]
fn analysis_gives_the_tables_draw_and_the_length_of_a_win() {
    let mut engine = Engine::new();
    let drawn = game(RuleSet::ENGLISH, "W:W30,K23:B12,K28", "");
    while !(engine.prepare(&drawn) && engine.prepare_distances(&drawn)) {}
    assert_eq!(engine.analyse(&drawn, 3, 1_000)[0].line.score, Score::LEVEL);

    // The last has five pieces, and reaches the tables by a capture.
    for fen in ["W:WK29,K30:BK1", "B:WK14,K15,K32:BK1", "W:WK22,K30,K31:BK18,K1"] {
        let mut game = game(RuleSet::ENGLISH, fen, "");
        let lines = engine.analyse(&game, 3, 1_000);
        let lengths: Vec<_> = lines.iter().map(|it| it.plies_to_end.unwrap()).collect();
        assert!(lengths.is_sorted_by(|a, b| a == b || (a < b) == (game.turn() == Side::Cream)));
        for (&route, expected) in lines[0].line.routes.iter().zip((1..=lengths[0]).rev()) {
            assert_eq!(engine.analyse(&game, 3, 1_000)[0].plies_to_end, Some(expected), "{fen}");
            game.play(route).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::Cream), "{fen}");
    }
}
