//! The perft counts, route lists and draws in `data/`.

use crowncap_rules::{
    DrawCount, DrawReason, DrawRule, Game, GameRecord, Outcome, Position, RuleSet, Side, WinReason,
    perft,
};

/// Deeper counts take seconds each; `cargo test --release -- --ignored` checks them too.
const QUICK_LEAVES: u64 = 25_000_000;

fn rows(table: &str) -> Vec<Vec<&str>> {
    let lines = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    lines.map(|line| line.split('\t').collect()).collect()
}

fn check_perft(is_selected: impl Fn(u64) -> bool) {
    let mut checked = 0;
    for row in [include_str!("data/perft.tsv"), include_str!("data/perft-10x10.tsv")]
        .into_iter()
        .flat_map(rows)
    {
        let rule_set: RuleSet = row[0].parse().unwrap();
        let position = Position::from_fen(row[2], rule_set.board()).unwrap();
        for (depth, count) in (1..).zip(row[3].split(' ').map(|count| count.parse().unwrap())) {
            if is_selected(count) {
                assert_eq!(perft(&position, rule_set, depth), count, "{row:?} at depth {depth}");
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn shallow_perft_counts_hold() {
    check_perft(|count| count <= QUICK_LEAVES);
}

#[test]
#[ignore = "counts twenty billion leaves"]
fn deep_perft_counts_hold() {
    check_perft(|count| count > QUICK_LEAVES);
}

#[test]
fn every_route_list_holds_and_every_fen_is_written_back_the_same() {
    let rows =
        [include_str!("data/routes.tsv"), include_str!("data/routes-10x10.tsv")].map(rows).concat();
    assert_eq!(rows.len(), 136 + 24);
    for row in rows {
        let rule_set: RuleSet = row[1].parse().unwrap();
        let position = Position::from_fen(row[2], rule_set.board()).unwrap();
        let routes = position.routes(rule_set.rules());
        let mut texts: Vec<_> =
            routes.iter().map(|route| route.text(rule_set.notation())).collect();
        texts.sort();
        assert_eq!(texts.join(" "), row[3], "{} in {rule_set}", row[0]);
        assert_eq!(position.fen(rule_set.notation()), row[2]);
    }
}

/// Each game of `draws.tsv` up to its last move, with that move and the row's reason.
fn list_games_before_draws() -> Vec<(Game, &'static str, &'static str)> {
    let replay = |row: Vec<&'static str>| {
        let rule_set: RuleSet = row[0].parse().unwrap();
        let start = Position::from_fen(row[2], rule_set.board()).unwrap();
        let mut game = Game::from_position(rule_set, DrawRule::Forty, start);
        let (moves, last_move) = row[3].rsplit_once(' ').unwrap();
        for text in moves.split(' ') {
            game.play_text(text).unwrap_or_else(|error| panic!("{row:?} at {text}: {error}"));
        }
        (game, last_move, row[1])
    };
    let games: Vec<_> = rows(include_str!("data/draws.tsv")).into_iter().map(replay).collect();
    assert_eq!(games.len(), 12);
    games
}

#[test]
fn every_count_draws_at_its_last_move_and_not_before() {
    for (mut game, last_move, reason) in list_games_before_draws() {
        assert_eq!(game.draw_warning().moves_left, Some(1), "{reason}");
        game.play_text(last_move).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::MoveCount)), "{reason}");
        let found = match game.get_nearest_count().count {
            DrawCount::NoProgress => "only kings moved",
            DrawCount::LoneKingAgainstTwo => "lone king against one or two",
            DrawCount::LoneKingAgainstThree => "lone king against three",
            DrawCount::LongDiagonal => "lone king on the long diagonal",
            DrawCount::FourOrFivePieces | DrawCount::SixOrSevenPieces => "no capture or crowning",
            DrawCount::ThreeKings => "three kings against one",
        };
        assert_eq!(found, reason);
        assert_eq!(GameRecord::from(&game).replay().as_ref(), Ok(&game));
        assert_eq!(GameRecord::from(&game.tail()).replay().unwrap().outcome(), game.outcome());
    }
}

#[test]
fn a_stored_game_that_ran_past_an_endgame_count_opens_whole_with_its_result() {
    let gave_up = Some(Outcome::Win(Side::Red, WinReason::GaveUp));
    for (mut game, last_move, reason) in list_games_before_draws() {
        game.play_text(last_move).unwrap();
        let at_count = GameRecord { outcome: gave_up, ..GameRecord::from(&game) };
        let next = game.position().routes(game.rules())[0].text(game.notation());
        let past_count = GameRecord {
            moves: format!("{} {next}", at_count.moves),
            outcome: None,
            ..at_count.clone()
        };
        for record in [at_count, past_count] {
            match record.replay() {
                Ok(opened) => {
                    assert_eq!(GameRecord::from(&opened).moves, record.moves);
                    assert!(record.outcome.is_none() || opened.outcome() == gave_up);
                    assert_ne!(reason, "only kings moved");
                }
                Err(_) => assert_eq!(reason, "only kings moved"),
            }
        }
    }
}
