//! Entering a move before the opponent has made theirs.

use crowncap_play::{
    move_input::{MoveInput, PickResult},
    premove::{list_premoves, resolve_premove},
};
use crowncap_rules::{DrawRule, Game, Position, Route, RuleSet};

fn set_up_game(fen: &str) -> Game {
    let start = Position::from_fen(fen, RuleSet::NAIJA.board()).unwrap();
    Game::from_position(RuleSet::NAIJA, DrawRule::default(), start)
}

fn pick_square(input: &mut MoveInput, game: &Game, name: &str) -> PickResult {
    let mut squares = game.board().squares().into_iter();
    input.pick_square(squares.find(|&square| game.notation().name(square) == name).unwrap())
}

fn enter_premove(game: &Game, from: &str, to: &str) -> Option<Route> {
    let mut input = MoveInput::for_premoves(game, list_premoves(game));
    assert_eq!(pick_square(&mut input, game, from), PickResult::Selected);
    match pick_square(&mut input, game, to) {
        PickResult::Played(route) => Some(route),
        _ => None,
    }
}

fn resolve_after(game: &Game, reply: &str, premove: Route) -> Option<String> {
    let mut game = game.clone();
    game.play_text(reply).unwrap();
    resolve_premove(&game, premove).map(|route| route.text(game.notation()))
}

#[test]
fn a_recapture_is_played_only_after_the_reply_that_allows_it() {
    let game = set_up_game("B:Wb2,d4,a1:Be5,h8");
    let premove = enter_premove(&game, "b2", "d4").unwrap();
    assert_eq!(resolve_after(&game, "e5xc3", premove).as_deref(), Some("b2xd4"));
    assert_eq!(resolve_after(&game, "h8-g7", premove), None);
    assert_eq!(enter_premove(&game, "b2", "b8"), None);
}

#[test]
fn a_capture_is_entered_by_its_ends_and_dropped_if_it_has_two_meanings() {
    let game = set_up_game("B:We1:Bd2,f2,d4,g5,h8");
    let premove = enter_premove(&game, "e1", "e5").unwrap();
    assert_eq!(resolve_after(&game, "h8-g7", premove).as_deref(), Some("e1xc3xe5"));
    let game = set_up_game("B:WKe1:Bd2,f2,d4,g5,f6,h8");
    for premove in list_premoves(&game) {
        let mut after = game.clone();
        after.play_text("g5-f4").unwrap();
        let get_ends = |route: Route| (route.as_move().from, route.as_move().to);
        let moves = after.position().moves(after.rules());
        let meaning_count = moves.iter().filter(|it| (it.from, it.to) == get_ends(premove)).count();
        assert_eq!(resolve_premove(&after, premove).is_some(), meaning_count == 1);
    }
}

#[test]
fn every_legal_move_could_have_been_a_premove() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rule_set in RuleSet::ALL {
        let mut game = Game::new(rule_set, DrawRule::default());
        while game.outcome().is_none() && game.history().len() < 80 {
            let premoves = list_premoves(&game);
            game.play(rng.choice(game.routes()).unwrap()).unwrap();
            for played in game.routes().iter().map(Route::as_move).filter(|it| it.from != it.to) {
                let has_ends =
                    |it: &Route| (it.as_move().from, it.as_move().to) == (played.from, played.to);
                assert!(premoves.iter().any(has_ends), "{rule_set}: {played:?}");
            }
        }
    }
}

#[test]
fn a_piece_that_is_selected_stays_selected_when_the_turn_arrives() {
    let mut game = set_up_game("B:Wb2,g1:Bh8");
    let mut waiting = MoveInput::for_premoves(&game, list_premoves(&game));
    pick_square(&mut waiting, &game, "b2");
    game.play_text("h8-g7").unwrap();
    let mut input = MoveInput::new(&game, true);
    assert!(input.inherit_selection(&waiting));
    assert!(!MoveInput::new(&game, true).inherit_selection(&input));
    assert!(matches!(pick_square(&mut input, &game, "c3"), PickResult::Played(_)));
}
