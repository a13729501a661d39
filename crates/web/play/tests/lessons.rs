//! What the lessons say is true of their positions, under every rule id.

use std::collections::HashSet;

use crowncap_engine::EndingSolver;
use crowncap_play::lessons::{Chapter, Lesson, Topic, find_lesson, list_lessons};
use crowncap_rules::{DrawReason, Game, Move, Outcome, RuleSet, Side, WinReason};

/// The game at the end of each way through the lesson.
fn list_endings(lesson: Lesson, game: &Game) -> Vec<Game> {
    let expected = lesson.list_expected_routes(game);
    if expected.is_empty() {
        return vec![game.clone()];
    }
    expected.into_iter().flat_map(|it| list_endings(lesson, &game.extended(&[it]))).collect()
}

fn count_caps(game: &Game) -> [u32; 2] {
    Side::BOTH.map(|side| game.position().pieces(side).len())
}

/// The distinct numbers of pieces that the legal moves of `game` capture.
fn list_capture_counts(game: &Game) -> Vec<u32> {
    let mut counts: Vec<_> = game.routes().iter().map(|it| it.as_move().captured.len()).collect();
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// Whether the statements of `topic` hold for a way through its lesson from `start` to `end`.
fn is_true(topic: Topic, start: &Game, end: &Game) -> bool {
    let (board, rules) = (start.board(), start.rules());
    let played: Move = end.history()[0].as_move();
    let (taken, options) = (played.captured.len(), list_capture_counts(start));
    let rank_gain = i16::from(board.rank(played.to)) - i16::from(board.rank(played.from));
    let longest_hop =
        start.routes().iter().map(|it| it.squares()[0].distance_to(it.squares()[1])).max();
    let is_safe = !end.position().can_capture(rules);
    let is_on_far_row = board.far_row(Side::Cream).contains(played.to);
    let is_threatened = start.position().passed().can_capture(rules);
    let is_reply_forced = || end.history().len() == 3 && end.rewound(1).routes().len() == 1;
    let get_centre_distance = |square| (2 * board.file(square)).abs_diff(board.size() - 1);
    match topic {
        Topic::Step => rank_gain == 1 && start.routes().len() == 2,
        Topic::Jump => taken == 1,
        Topic::Chain => taken == 3 && !options.contains(&1) && !options.contains(&2),
        Topic::Backwards => taken == 1 && rank_gain == -2,
        Topic::ForwardsOnly => taken == 1 && rank_gain == 2,
        Topic::MayJump => taken == 0 && options == [0, 1, 2],
        Topic::MustJump => options == [1, 2],
        Topic::MustTakeMost => options == [2],
        Topic::Crown => played.crowns && is_on_far_row,
        Topic::CrownStops => taken == 1 && played.crowns && is_on_far_row,
        Topic::CrownPasses => taken == 2 && !played.crowns,
        Topic::CrownJumps => taken == 2 && played.crowns && !is_on_far_row,
        Topic::ShortKing => taken == 1 && rank_gain == -2 && longest_hop == Some(2),
        Topic::FlyingKing => taken == 1 && rank_gain > 2,
        Topic::LandAnywhere => taken == 1 && options.contains(&2),
        Topic::LandOn => taken == 2 && !options.contains(&1),
        Topic::LastCap => end.outcome() == Some(Outcome::Win(Side::Cream, WinReason::NoPieces)),
        Topic::Blocked => end.outcome() == Some(Outcome::Win(Side::Cream, WinReason::NoMove)),
        Topic::Draw => end.outcome() == Some(Outcome::Draw(DrawReason::Repetition)),
        Topic::BackRow => {
            let gaps = board.far_row(Side::Red) & !start.position().ours();
            gaps.is_empty() && end.history().len() == 3 && count_caps(end)[1] == 2
        }
        Topic::Centre => get_centre_distance(played.to) < get_centre_distance(played.from),
        Topic::Pairs => is_threatened && is_safe && board.rank(played.from) < 3,
        Topic::Diagonals => is_threatened && is_safe && !board.long_diagonal().contains(played.to),
        Topic::BadTrade => {
            let bait = start.routes().into_iter().find(|route| route.as_move().is_capture());
            let baited = start.extended(bait.as_slice());
            let is_bait = count_caps(&baited) == [4, 3] && list_capture_counts(&baited) == [0, 2];
            is_bait && is_safe && count_caps(end) == [4, 4]
        }
        Topic::TwoForOne => is_reply_forced() && count_caps(end) == [3, 2],
        Topic::TradeAhead => is_reply_forced() && count_caps(end) == [2, 1],
        _ => unreachable!("{topic:?} has no set moves"),
    }
}

#[test]
fn every_lesson_is_playable_and_true_under_every_rule_id() {
    let mut covered = Vec::new();
    for rule_set in RuleSet::ALL.into_iter().flat_map(RuleSet::list_variants) {
        for lesson in list_lessons(rule_set) {
            let start = lesson.create_game();
            assert_eq!((start.turn(), start.rule_set()), (Side::Cream, rule_set));
            let has_set_moves = lesson.topic.get_chapter() != Chapter::Endgames;
            for end in list_endings(lesson, &start).into_iter().filter(|_| has_set_moves) {
                let moves: Vec<_> =
                    end.history().iter().map(|it| it.text(end.notation())).collect();
                assert!(!moves.is_empty(), "{lesson:?} accepts no move");
                assert!(is_true(lesson.topic, &start, &end), "{lesson:?} is false after {moves:?}");
            }
            assert_eq!(find_lesson(lesson.topic.get_slug(), rule_set), Some(lesson));
            covered.push(lesson.topic);
        }
    }
    assert!(Topic::ALL.iter().all(|topic| covered.contains(topic)));
}

#[test]
fn every_rule_id_has_a_lesson_on_each_of_its_switches() {
    for rule_set in RuleSet::ALL.into_iter().flat_map(RuleSet::list_variants) {
        let slugs: Vec<_> = list_lessons(rule_set).map(|it| it.topic.get_slug()).collect();
        let kings: &[_] =
            if rule_set.rules().flying { &["flying-king", "landing"] } else { &["short-king"] };
        for slug in ["must-jump", "backwards", "far-row"].iter().chain(kings) {
            assert!(slugs.contains(slug), "{rule_set} has no lesson {slug}");
        }
    }
}

#[test]
fn a_lesson_that_the_rules_lack_opens_under_rules_that_have_it() {
    let find = |slug| find_lesson(slug, RuleSet::NAIJA).map(|lesson| lesson.rule_set);
    let expected = [Some(RuleSet::CLASSIC), Some(RuleSet::ENGLISH), None];
    assert_eq!(["short-king", "two-for-one", "huffing"].map(find), expected);
}

#[test]
fn a_lesson_accepts_every_move_that_fits_its_words() {
    let list_accepted = |slug, rule_set| {
        let lesson = find_lesson(slug, rule_set).unwrap();
        let routes = lesson.list_expected_routes(&lesson.create_game());
        let mut texts: Vec<_> = routes.iter().map(|it| it.text(rule_set.notation())).collect();
        texts.sort();
        texts.join(" ")
    };
    assert_eq!(list_accepted("centre", RuleSet::NAIJA), "c3-d4 f2-e3 g3-f4");
    assert_eq!(list_accepted("centre", RuleSet::STREET).split(' ').count(), 3);
    assert_eq!(list_accepted("two-for-one", RuleSet::RUSSIAN), "e3-d4");
}

#[test]
fn every_endgame_lesson_is_won_against_the_longest_defence_within_every_draw_count() {
    let mut solved_cases = HashSet::new();
    for rule_set in RuleSet::ALL.into_iter().flat_map(RuleSet::list_variants) {
        let lessons: Vec<_> = list_lessons(rule_set)
            .filter(|it| it.topic.get_chapter() == Chapter::Endgames)
            .collect();
        assert!(
            lessons.len() >= if rule_set.has_house_rules() { 1 } else { 3 },
            "{rule_set} has only {lessons:?}"
        );
        for lesson in lessons {
            let (mut game, rules) = (lesson.create_game(), rule_set.rules());
            // The larger tables are built once for each set of the rules that apply to kings.
            let count_kinds =
                if rules.flying { rule_set.preset().endgame_counts().len() } else { 0 };
            let kings_rules = (rules.compulsory, rules.flying && rules.lands_to_go_on);
            let case = (lesson.topic as usize, game.board().size(), kings_rules, count_kinds);
            if game.position().occupied().len() > 3 && !solved_cases.insert(case) {
                continue;
            }
            let solver = EndingSolver::new(&game).unwrap();
            let (winner, ply_count) =
                solver.solve(&game).unwrap().win.unwrap_or_else(|| panic!("{lesson:?} is drawn"));
            while let Some(solution) = solver.solve(&game) {
                game.play(solution.route).unwrap();
            }
            assert_eq!(
                (winner, game.outcome().unwrap().winner()),
                (Side::Cream, Some(Side::Cream)),
                "{lesson:?}"
            );
            assert!(ply_count >= 5 && game.history().len() == usize::from(ply_count), "{lesson:?}");
        }
    }
}

#[test]
fn each_lesson_has_a_storage_key_of_its_own() {
    assert_eq!(HashSet::from(Topic::ALL.map(Topic::format_storage_key)).len(), Topic::ALL.len());
    assert_eq!(Topic::MustTakeMost.format_storage_key(), "must-jump.2");
}

#[test]
fn a_win_that_no_longer_fits_its_count_plays_out_as_a_draw() {
    let mut game = find_lesson("two-kings", RuleSet::CLASSIC).unwrap().create_game();
    let solver = EndingSolver::new(&game).unwrap();
    // Cream wastes moves, by the longest win that repeats no position.
    while solver.play_to_end(game.clone()).unwrap().winner().is_some() {
        let candidates = game.routes().into_iter().map(|route| game.extended(&[route]));
        let unrepeated = candidates.filter(|it| !game.reversible().contains(&it.position()));
        let next = unrepeated
            .max_by_key(|it| solver.solve(it).and_then(|it| it.win).map(|it| it.1))
            .unwrap();
        game = next.extended(&[solver.solve(&next).unwrap().route]);
    }
    assert_eq!((game.outcome(), solver.solve(&game).unwrap().win.unwrap().0), (None, Side::Cream));
}
