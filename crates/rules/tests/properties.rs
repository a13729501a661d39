//! The generator against the plain one, on random positions.

#[path = "support/plain.rs"]
mod plain;

use std::collections::BTreeSet;

use crowncap_rules::{
    Bitboard, Board, DrawRule, Game, GameRecord, Notation, Position, RuleSet, Setup, Side, Square,
    perft,
};
use plain::PlainRoute;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// Half are presets, on either board size, and half have random house rules.
fn rule_sets() -> impl Strategy<Value = RuleSet> {
    let presets =
        prop_oneof![select(&RuleSet::ALL), select(&[RuleSet::STREET, RuleSet::INTERNATIONAL])];
    presets.prop_flat_map(|preset| prop_oneof![Just(preset), select(preset.list_variants())])
}

/// A rule set, and a position on its board with at most `max_pieces` a side.
fn positions(max_pieces: usize) -> impl Strategy<Value = (RuleSet, Position)> {
    rule_sets().prop_flat_map(move |rule_set| {
        let board = rule_set.board();
        let most = max_pieces.min(board.pieces_per_side() as usize);
        let squares: Vec<_> = board.squares().collect();
        let parts = (Just(squares).prop_shuffle(), 1..=most, 1..=most, any::<u64>(), any::<bool>());
        parts.prop_map(move |(squares, cream, red, kings, cream_moves)| {
            let set = |squares: &[Square]| squares.iter().copied().collect::<Bitboard>();
            let (cream, red) = (set(&squares[..cream]), set(&squares[most..][..red]));
            let crowned = (cream & board.far_row(Side::Cream)) | (red & board.far_row(Side::Red));
            let turn = if cream_moves { Side::Cream } else { Side::Red };
            let setup = Setup { cream, red, kings: Bitboard(kings) | crowned, turn };
            (rule_set, setup.validate(rule_set.notation()).unwrap())
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn routes_and_moves_match_the_plain_generator((rule_set, position) in positions(20)) {
        let rules = rule_set.rules();
        let expected = plain::routes(&position, &rule_set.to_string());
        let mut found: Vec<_> = position.routes(rules).iter().map(|route| PlainRoute {
            squares: route.squares().to_vec(),
            victims: route.victims().collect(),
            ends_as_king: position.after(route.as_move()).kings().contains(route.as_move().to),
        }).collect();
        found.sort();
        prop_assert_eq!(&found, &expected);

        let moves: BTreeSet<_> = expected.iter().map(|route| {
            let victims: BTreeSet<_> = route.victims.iter().collect();
            (route.squares[0], route.squares.last(), victims, route.ends_as_king)
        }).collect();
        prop_assert_eq!(position.moves(rules).len(), moves.len());
        prop_assert_eq!(position.count_moves(rules, &mut Vec::new()) as usize, moves.len());
        prop_assert_eq!(position.can_capture(rules), expected.iter().any(|route| !route.victims.is_empty()));
    }

    /// Positions without kings are counted another way, so half of these lose theirs.
    #[test]
    fn perft_agrees_with_playing_every_line(
        (rule_set, position) in positions(20), keep_kings: bool, depth in 0..=3u8,
    ) {
        let mut setup = Setup::from(position);
        if !keep_kings {
            setup.cream &= !(setup.kings & position.board().far_row(Side::Cream));
            setup.red &= !(setup.kings & position.board().far_row(Side::Red));
            setup.kings = Bitboard::EMPTY;
        }
        let position = setup.validate(rule_set.notation()).unwrap();
        let mut reached = vec![position];
        for _ in 0..depth {
            reached = reached.iter().flat_map(|from| {
                from.moves(rule_set.rules()).into_iter().map(|played| from.after(played))
            }).collect();
        }
        prop_assert_eq!(perft(&position, rule_set, depth), reached.len() as u64);
    }

    #[test]
    fn a_move_changes_only_its_own_squares((rule_set, position) in positions(20)) {
        for played in position.moves(rule_set.rules()) {
            let after = position.after(played);
            prop_assert_eq!(Setup::from(after).validate(rule_set.notation()), Ok(after));
            prop_assert_eq!(after.piece_at(played.to).map(|piece| piece.side), Some(position.turn()));
            for square in position.board().squares().filter(|&square| square != played.to) {
                let stays = square != played.from && !played.captured.contains(square);
                prop_assert_eq!(after.piece_at(square), position.piece_at(square).filter(|_| stays));
            }
        }
    }

    #[test]
    fn positions_and_routes_read_back_from_their_text((rule_set, position) in positions(20)) {
        let (rules, notation) = (rule_set.rules(), rule_set.notation());
        prop_assert_eq!(Position::from_fen(&position.fen(notation), rule_set.board()), Ok(position));
        for route in position.routes(rules) {
            prop_assert_eq!(position.read_route(rules, &route.text(notation)), Ok(route));
        }
    }

    #[test]
    fn any_fen_that_is_read_is_a_valid_position(fen in "[WBé]:[WB][Ka-i0-9, é-]{0,8}:[WB][Ka-i0-9,.-]{0,8}", board in select(&Board::ALL)) {
        if let Ok(position) = Position::from_fen(&fen, board) {
            prop_assert_eq!(Setup::from(position).validate(Notation::Numeric(board)), Ok(position));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Steps come last in a list of routes, so these games shuffle through many of our draws.
    #[test]
    fn a_game_rewinds_to_each_earlier_self_and_its_tail_has_the_same_future(
        (rule_set, position) in prop_oneof![positions(4), positions(20)], picks in prop::collection::vec(0..3usize, 200),
    ) {
        let mut games = vec![Game::from_position(rule_set, DrawRule::Forty, position)];
        for pick in picks {
            let game = games[games.len() - 1].resumed_at(usize::MAX);
            let routes = game.routes();
            let Some(&route) = routes.iter().rev().cycle().nth(pick) else { break };
            let (whole, tail) = (game.extended(&[route]), game.tail().extended(&[route]));
            prop_assert_eq!((tail.reversible(), tail.outcome()), (whole.reversible(), whole.outcome()));
            prop_assert_eq!(GameRecord::from(&tail).replay_recorded(), Ok(tail));
            games.push(whole);
        }
        let last = &games[games.len() - 1];
        let mut played = games[0].clone();
        for (plies, &route) in (1..).zip(last.history()) {
            prop_assert_eq!(last.mover(plies - 1), played.turn());
            played.reopen();
            played.play(route).unwrap();
            prop_assert_eq!(&last.rewound(plies), &played);
        }
    }
}

#[test]
fn the_most_crowded_positions_of_the_large_board_overflow_nothing() {
    let list_routes = |id: &str, fen: &str| {
        let rule_set: RuleSet = id.parse().unwrap();
        let position = Position::from_fen(fen, rule_set.board()).unwrap();
        let routes = position.routes(rule_set.rules());
        assert_eq!(routes.len(), plain::routes(&position, id).len(), "{fen}");
        let longest = *routes.iter().max_by_key(|route| route.squares().len()).unwrap();
        assert_eq!(
            position.read_route(rule_set.rules(), &longest.text(rule_set.notation())),
            Ok(longest)
        );
        (routes.len(), longest.victims().count())
    };
    let lattice = "W:WK1,K2,K5,K31,K40,K41,K50:B6,7,10,13,15,16,18,19,24,28,29,33,35,37,42,44,45";
    assert_eq!(list_routes("street.land-any", lattice).0, 2585);
    assert_eq!(list_routes("international", "W:WK2:B5,8-12,19-23,30-34,41-44").1, 19);
    assert_eq!(list_routes("international", "W:WK6-10,K16-20,K26-30,K36-40:BK46").1, 0);
}
