//! The explorer's index against a plain scan of the games, and the names of openings.

use std::collections::BTreeMap;

use crowncap_pdn::PdnGame;
use crowncap_rules::{DrawRule, Game, GameRecord, Outcome, Position, RuleSet, Side, WinReason};
use crowncap_study::{
    explorer::{MAX_PLY_COUNT, PositionIndex, Tally},
    openings::{Ballot, find_ballot, find_opening_name},
};

fn play_english(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::ENGLISH, DrawRule::Forty);
    moves.split_whitespace().for_each(|text| _ = game.play_text(text).unwrap());
    game
}

#[test]
fn the_index_agrees_with_a_scan_of_the_games() {
    let (mut random, mut index, mut games) =
        (fastrand::Rng::with_seed(1), PositionIndex::default(), Vec::new());
    for rule_set in [RuleSet::NAIJA, RuleSet::RUSSIAN, RuleSet::STREET].repeat(100) {
        let (mut game, ply_count) = (Game::new(rule_set, DrawRule::Forty), random.usize(..80));
        // Two choices a ply make the games transpose into each other.
        while game.history().len() < ply_count
            && let Some(route) = random.choice(game.routes().into_iter().take(2))
        {
            game.play(route).unwrap();
        }
        random
            .choice(Side::BOTH)
            .filter(|_| random.bool())
            .map(|it| game.end(Outcome::Win(it, WinReason::GaveUp)));
        match random.bool() {
            true => index.add_record(&GameRecord::from(&game)),
            false => index.add_pdn_game(&PdnGame::new(&game, ["", ""])),
        }
        games.push(game);
    }
    let samples =
        games.iter().take(12).flat_map(|game| game.positions().map(|it| (game.rule_set(), it)));
    for (rule_set, position) in samples {
        let (mut expected_games, mut expected_moves) =
            (Vec::new(), BTreeMap::<String, Tally>::new());
        for (game_index, game) in games.iter().enumerate().filter(|it| it.1.rule_set() == rule_set)
        {
            let Some(ply) = game.positions().take(MAX_PLY_COUNT).position(|it| it == position)
            else {
                continue;
            };
            expected_games.push((game_index, ply));
            let Some(route) = game.history().get(ply) else { continue };
            let text = position.route_of(game.rules(), route.as_move()).text(game.notation());
            let (tally, winner) =
                (expected_moves.entry(text).or_default(), game.outcome().map(Outcome::winner));
            tally.game_count += 1;
            tally.cream_win_count += usize::from(winner == Some(Some(Side::Cream)));
            tally.draw_count += usize::from(winner == Some(None));
            tally.red_win_count += usize::from(winner == Some(Some(Side::Red)));
        }
        let actual = index.explore_position(rule_set, position, 5);
        assert_eq!(actual.game_count, expected_games.len());
        expected_games.truncate(5);
        assert_eq!(
            actual.games.iter().map(|it| (it.index, it.ply)).collect::<Vec<_>>(),
            expected_games
        );
        assert!(actual.moves.iter().rev().is_sorted_by_key(|it| it.1.game_count));
        assert_eq!(BTreeMap::from_iter(actual.moves), expected_moves);
    }
}

#[test]
fn a_game_counts_once_in_a_position_that_it_repeats() {
    let start = Position::from_fen("W:WK29:BK4", RuleSet::ENGLISH.board()).unwrap();
    let mut game = Game::from_position(RuleSet::ENGLISH, DrawRule::Forty, start);
    "29-25 4-8 25-29 8-4 29-25".split(' ').for_each(|text| _ = game.play_text(text).unwrap());
    let mut index = PositionIndex::default();
    index.add_record(&GameRecord { moves: "1-32".to_owned(), ..GameRecord::from(&game) });
    index.add_record(&GameRecord::from(&game));
    let exploration = index.explore_position(RuleSet::ENGLISH, start, 5);
    assert_eq!((exploration.game_count, exploration.games[0].index), (1, 1));
}

#[test]
fn an_opening_is_named_by_its_position_and_keeps_its_name_afterwards() {
    for (moves, expected) in [
        ("", None),
        ("11-15", Some("Old Faithful")),
        ("11-15 23-19 8-11 22-17 4-8", Some("Old Fourteenth")),
        ("11-15 22-17 8-11 23-19 4-8 17-13", Some("Old Fourteenth")),
        ("10-14 22-18 12-16", Some("White Doctor")),
    ] {
        assert_eq!(find_opening_name(&play_english(moves)), expected, "{moves}");
    }
}

#[test]
fn there_are_174_ballots_and_18_of_them_are_barred() {
    let extend = |games: Vec<Game>, _| {
        games
            .iter()
            .flat_map(|game| game.routes().into_iter().map(|it| game.extended(&[it])))
            .collect()
    };
    let games: Vec<Game> = (0..3).fold(vec![play_english("")], extend);
    let mut ballots: Vec<_> = games.iter().filter_map(find_ballot).collect();
    ballots.sort_by_key(|ballot| ballot.number);
    assert!(ballots.iter().map(|ballot| ballot.number).eq(1..=174));
    assert_eq!(ballots.iter().filter(|ballot| ballot.is_barred).count(), 18);
    let expected = Ballot { number: 174, is_barred: false };
    assert_eq!(find_ballot(&play_english("12-16 24-20 10-15 22-17")), Some(expected));
}
