//! Entering moves, and the caps that show them.

use crowncap_play::{
    move_input::{MoveInput, PickResult},
    stage::Stage,
};
use crowncap_rules::{Bitboard, Board, DrawRule, Game, Notation, Position, RuleSet};

const ROUTE_TABLES: [&str; 2] = [
    include_str!("../../../rules/tests/data/routes.tsv"),
    include_str!("../../../rules/tests/data/routes-10x10.tsv"),
];

fn game(rule_set: RuleSet, fen: &str) -> Game {
    Game::from_position(
        rule_set,
        DrawRule::Forty,
        Position::from_fen(fen, rule_set.board()).unwrap(),
    )
}

/// What the last of the `taps` does.
fn tap(rule_set: RuleSet, fen: &str, taps: &str) -> String {
    let mut input = MoveInput::new(&game(rule_set, fen), true);
    let picked = taps
        .split(' ')
        .map(|name| input.pick_square(Board::Eight.parse_square(name).unwrap()))
        .collect::<Vec<_>>();
    let notation = Notation::Algebraic;
    match picked.last().unwrap() {
        PickResult::Played(route) => route.text(notation),
        PickResult::Ambiguous(routes) => {
            routes.iter().map(|route| route.text(notation)).collect::<Vec<_>>().join(" or ")
        }
        PickResult::Rejected(why, culprits) => {
            format!(
                "{why:?} ({})",
                culprits.map(|at| notation.name(at)).collect::<Vec<_>>().join(" ")
            )
        }
        other => format!("{other:?}"),
    }
}

#[test]
fn every_listed_route_can_be_entered_hop_by_hop_and_nothing_else_is_ever_played() {
    for row in ROUTE_TABLES.iter().flat_map(|table| table.lines().skip(2)) {
        let row: Vec<_> = row.split('\t').collect();
        let game = game(row[1].parse().unwrap(), row[2]);
        let fresh = MoveInput::new(&game, true);
        for route in game.routes() {
            let mut input = fresh.clone();
            let (&last, hops) = route.squares().split_last().unwrap();
            for &square in hops {
                assert!(
                    matches!(input.pick_square(square), PickResult::Selected | PickResult::Hopped),
                    "{row:?}"
                );
            }
            match input.pick_square(last) {
                PickResult::Played(played) => assert_eq!(played, route),
                PickResult::Ambiguous(routes) => assert!(routes.contains(&route), "{row:?}"),
                other => panic!("{row:?} gave {other:?}"),
            }

            let mut input = fresh.clone();
            input.pick_square(route.squares()[0]);
            if let PickResult::Played(played) = input.pick_square(last) {
                assert_eq!(played.as_move(), route.as_move(), "the board guessed in {row:?}");
            }
        }
    }
}

#[test]
fn a_chain_is_entered_by_its_last_square_when_one_move_ends_there() {
    assert_eq!(tap(RuleSet::NAIJA, "W:Wa3,g3:Bb4,f4,f6", "g3 g7"), "g3xe5xg7");
}

#[test]
fn tapping_the_held_cap_plays_a_circular_capture_only_if_no_other_move_is_legal() {
    let fen = "W:We3,a1:Bd4,d6,f6,f4,h8";
    assert_eq!(tap(RuleSet::NAIJA, fen, "e3 e3"), "Deselected");
    assert_eq!(tap(RuleSet::NAIJA, fen, "e3 c5 e3"), "e3xc5xe7xg5xe3");
    assert_eq!(tap(RuleSet::NAIJA, fen, "e3 g5 e7 c5 e3"), "e3xg5xe7xc5xe3");
    assert_eq!(tap(RuleSet::POOL, "W:We3,a1:Bd4,d6,f6,f4,b2", "e3 e3"), "Deselected");
    assert_eq!(tap(RuleSet::POOL, fen, "e3 e3"), "e3xc5xe7xg5xe3");
}

#[test]
fn the_player_picks_when_moves_share_both_ends() {
    assert_eq!(tap(RuleSet::NAIJA, "W:WKg3:BKc3,Kc5,Kf4", "g3 e1"), "g3xd6xb4xe1 or g3-e1");
    assert_eq!(
        tap(RuleSet::NAIJA, "W:WKh8:Ba3,Kb4,d2,Kf2,g5,g7", "h8 a5"),
        "h8xf6xh4xe1xc3xa5 or h8xc3xa5"
    );
}

#[test]
fn a_refusal_says_why_and_points_at_the_piece_that_has_to_move() {
    let fen = "W:Wa1,a3,b2,c1,g3:Bb4,f4,f6";
    for (rule_set, fen, taps, rejection) in [
        (RuleSet::ENGLISH, fen, "b2", "MustCapture (a3 g3)"),
        (RuleSet::ENGLISH, fen, "g3 h4", "MustCapture (g3)"),
        (RuleSet::ENGLISH, fen, "g3 e5 e5", "UnfinishedCapture (e5)"),
        (RuleSet::NAIJA, fen, "g3 e5 b2", "UnfinishedCapture (e5)"),
        (RuleSet::BRAZILIAN, fen, "a3", "MustCaptureMost(2) (g3)"),
        (RuleSet::BRAZILIAN, "W:WKa1:Bc3,f4", "a1 d4", "MustCaptureMost(2) (a1)"),
        (RuleSet::RUSSIAN, "W:WKa1:Bc3,f4", "a1 d4", "MustLandToContinue (a1)"),
        (RuleSet::NAIJA, "W:Wa1,b2:Bh8", "a1", "Blocked (b2)"),
        (RuleSet::NAIJA, "W:Wc3:Bh8", "c3 b2", "Unreachable (c3)"),
        (RuleSet::NAIJA, "W:Wc3:Bh8", "h8", "TurnOf(Cream) (c3)"),
    ] {
        assert_eq!(tap(rule_set, fen, taps), rejection, "{taps} in {rule_set}");
    }
}

#[test]
fn tapping_where_a_half_entered_chain_began_cancels_it() {
    assert_eq!(tap(RuleSet::NAIJA, "W:Wa3,g3:Bb4,f4,f6", "g3 e5 g3"), "Deselected");
    assert_eq!(tap(RuleSet::NAIJA, "W:Wa3,g3:Bb4,f4,f6", "g3 e5 g3 g3 h4"), "g3-h4");
}

#[test]
fn the_caps_always_spell_the_position_through_moves_and_jumps_in_time() {
    let mut random = fastrand::Rng::with_seed(1);
    for rule_set in RuleSet::ALL {
        let mut game = Game::new(rule_set, DrawRule::Forty);
        let mut stage = Stage::new(game.position());
        for _ in 0..600 {
            match random.choice(game.routes()).filter(|_| random.u8(..40) > 0) {
                Some(route) => {
                    game.play(route).unwrap();
                    stage.play(route.as_move());
                }
                None => {
                    game = game.rewound(random.usize(..=game.history().len()));
                    stage.show(game.position());
                }
            }
            let caps: Vec<_> = stage.caps().iter().filter(|cap| cap.on_board).collect();
            assert_eq!(caps.len() as u32, game.position().occupied().len());
            assert_eq!(
                caps.iter().map(|cap| cap.square).collect::<Bitboard>(),
                game.position().occupied()
            );
            assert!(caps.iter().all(|cap| game.position().piece_at(cap.square) == Some(cap.piece)));
        }
    }
}
