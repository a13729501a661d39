//! Every way that a game ends.

use crowncap_rules::{
    Board, DrawReason, DrawRule, Game, GameRecord, Outcome, PlayError, Position, RecordError,
    Route, RouteError, RuleSet, Side, WinReason,
};

fn game(rule_set: RuleSet, fen: &str, moves: &str) -> Game {
    let position = Position::from_fen(fen, rule_set.board()).unwrap();
    let mut game = Game::from_position(rule_set, DrawRule::Forty, position);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// Moves kings about, never to a position seen before, until `done` likes the game.
fn wander(game: &Game, done: &impl Fn(&Game) -> bool) -> Option<Game> {
    if done(game) {
        return Some(game.clone());
    }
    game.routes().into_iter().find_map(|route| {
        let after = game.position().after(route.as_move());
        if game.position().is_progress(route.as_move()) || game.reversible().contains(&after) {
            return None;
        }
        let mut next = game.clone();
        next.play(route).unwrap();
        wander(&next, done)
    })
}

#[test]
fn a_side_with_no_piece_or_no_move_loses() {
    let taken = game(RuleSet::NAIJA, "W:Wc3:Bd4", "c3xe5");
    assert_eq!(taken.outcome(), Some(Outcome::Win(Side::Cream, WinReason::NoPieces)));
    let blocked = game(RuleSet::NAIJA, "W:Wf2,h2:Bh4", "h2-g3");
    assert_eq!(blocked.outcome(), Some(Outcome::Win(Side::Cream, WinReason::NoMove)));
}

#[test]
fn the_third_time_draws_and_the_second_warns() {
    let lap = "g1-h2 b8-a7 h2-g1 a7-b8 ";
    let twice = game(RuleSet::CLASSIC, "W:WKg1:BKb8", lap);
    assert_eq!((twice.outcome(), twice.draw_warning().repeated), (None, true));
    let thrice = game(RuleSet::CLASSIC, "W:WKg1:BKb8", &lap.repeat(2));
    assert_eq!(thrice.outcome(), Some(Outcome::Draw(DrawReason::Repetition)));
    assert_eq!(thrice.rewound(7).outcome(), None);
    assert!(!thrice.rewound(3).draw_warning().repeated);
}

#[test]
fn the_move_count_draws_on_the_very_ply_with_ten_moves_of_warning() {
    let position = Position::from_fen("W:WKa1,Kc1:BKf8,Kh8", Board::Eight).unwrap();
    for (rule_set, rule, plies) in [
        (RuleSet::NAIJA, DrawRule::Forty, 80),
        (RuleSet::CLASSIC, DrawRule::Sixty, 120),
        (RuleSet::NAIJA, DrawRule::Eighty, 160),
        (RuleSet::RUSSIAN, DrawRule::Eighty, 30),
        (RuleSet::BRAZILIAN, DrawRule::Forty, 30),
    ] {
        let start = Game::from_position(rule_set, rule, position);
        let game = wander(&start, &|game| game.outcome().is_some()).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::MoveCount)));
        assert_eq!(game.history().len(), plies);
        let warning = |before: usize| game.rewound(plies - before).draw_warning().moves_left;
        assert_eq!([warning(21), warning(20), warning(1)], [None, Some(10), Some(1)]);
    }
}

#[test]
fn a_capture_or_a_mans_move_restarts_the_count() {
    let quiet = |moves| game(RuleSet::NAIJA, "W:WKa1,h2:Bh6,Kh8", moves).quiet_plies();
    assert_eq!(quiet("a1-b2 h8-g7"), 2);
    assert_eq!(quiet("a1-b2 h8-g7 h2-g3"), 0);
    assert_eq!(quiet("a1-b2 h8-g7 b2xh8"), 0);
}

#[test]
fn a_move_that_wins_is_a_win_even_as_it_reaches_the_draw_count() {
    // Steps can be undone, so a wander away from the winning position, played backwards, leads to it.
    let away = game(RuleSet::CLASSIC, "W:WKf6,Kg7:BKh8", "");
    let away = wander(&away, &|game| game.outcome().is_some() && game.quiet_plies() == 80).unwrap();
    let mut game = Game::from_position(RuleSet::CLASSIC, DrawRule::Forty, away.position().passed());
    for step in away.history().iter().rev().map(Route::as_move) {
        let [from, to] = [step.to, step.from].map(|square| Board::Eight.get_number(square));
        game.play_text(&format!("{from}-{to}")).unwrap();
    }
    assert_eq!(game.quiet_plies(), game.draw_plies());
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Cream, WinReason::NoMove)));
}

#[test]
fn giving_up_and_agreement_end_a_game_once_and_survive_its_record() {
    for outcome in
        [Outcome::Win(Side::Red, WinReason::GaveUp), Outcome::Draw(DrawReason::Agreement)]
    {
        let mut game = game(RuleSet::NAIJA, "W:Wc3:Bh8", "c3-d4");
        game.end(outcome).unwrap();
        assert_eq!(game.end(outcome), Err(PlayError::Over));
        assert_eq!(game.play_text("h8-g7"), Err(PlayError::Over));
        let json = serde_json::to_string(&GameRecord::from(&game)).unwrap();
        assert_eq!(serde_json::from_str::<GameRecord>(&json).unwrap().replay(), Ok(game));
    }
}

#[test]
fn a_record_with_a_wrong_move_or_result_is_refused() {
    let record = GameRecord::from(&game(RuleSet::NAIJA, "W:Wc3:Bd4", "c3xe5"));
    let wrong_result =
        GameRecord { outcome: Some(Outcome::Draw(DrawReason::Agreement)), ..record.clone() };
    assert_eq!(wrong_result.replay(), Err(RecordError::Outcome));
    let wrong_move = GameRecord { moves: "c3-b4 d4-e5".into(), ..record };
    assert_eq!(
        wrong_move.replay().unwrap_err().to_string(),
        "turn 2 is faulty: d4-e5 is not a legal move here"
    );
}

#[test]
fn a_short_capture_that_fits_two_moves_is_never_guessed() {
    let mut game = game(RuleSet::NAIJA, "W:WKh8:Ba3,Kb4,d2,Kf2,g5,g7", "");
    assert_eq!(game.play_text("h8xa5"), Err(RouteError::Ambiguous("h8xa5".into()).into()));
    assert_eq!(game.play_text("H8xG3").unwrap().text(game.notation()), "h8xc3xe1xg3");
}
