//! Every reason is checked by replaying the lines that come with it.

use std::{collections::HashSet, mem::discriminant};

use crowncap_engine::{Engine, Level};
use crowncap_review::{
    Effect, Explanation, Grade, Judgement, Motif, Reason, Tactic, compute_accuracy, explain,
    explain_gain, judge, judge_last, list_key_moments,
};
use crowncap_rules::{
    Board, DrawReason, DrawRule, Game, GameRecord, Outcome, Position, Route, RuleSet, Side,
    WinReason,
};

fn create_game(rule_set: RuleSet, fen: &str, moves: &str) -> Game {
    let start = Position::from_fen(fen, rule_set.board()).unwrap();
    let mut game = Game::from_position(rule_set, DrawRule::Forty, start);
    moves.split_whitespace().for_each(|text| _ = game.play_text(text).unwrap());
    game
}

fn play_line(game: &Game, line: &[Route]) -> Game {
    let mut game = game.clone();
    line.iter().for_each(|&route| game.play(route).unwrap());
    game
}

/// The most pieces that the side to move in `game` gains by captures alone, by plain minimax.
fn count_capture_gain(game: &Game) -> i32 {
    let get_gain = |route: Route| match route.as_move().captured.len() as i32 {
        0 => 0,
        count => count - count_capture_gain(&play_line(game, &[route])),
    };
    game.routes().into_iter().map(get_gain).max().unwrap_or(0)
}

fn count_safe_moves(game: &Game) -> usize {
    let is_safe = |route: &Route| {
        route.as_move().captured.len() as i32 >= count_capture_gain(&play_line(game, &[*route]))
    };
    game.routes().into_iter().filter(is_safe).count()
}

/// Whether the statement of `motif` is true at some ply of `line`, in which `side` wins material.
fn is_motif_shown(game: &Game, line: &[Route], side: Side, motif: Motif) -> bool {
    (0..line.len()).any(|index| {
        let before = play_line(game, &line[..index]);
        let (position, rules, played) = (before.position(), game.rules(), line[index].as_move());
        let threats = position.passed().moves(rules).into_iter().filter(|it| it.is_capture());
        let mut threats = threats.collect::<Vec<_>>().into_iter();
        let is_loss_forced = || before.turn() != side && count_safe_moves(&before) == 0;
        match motif {
            Motif::Capture | Motif::Manoeuvre => true,
            Motif::Shot => rules.compulsory && before.turn() != side && played.is_capture(),
            Motif::InAndOut => before.turn() != side && played.is_capture() && played.crowns,
            Motif::Fork(square) | Motif::Breeches(square) => {
                threats.filter(|it| it.from == square).count() >= 2 && is_loss_forced()
            }
            Motif::Attack(square) | Motif::Trap { square, .. } => {
                threats.any(|it| it.captured.contains(square)) && is_loss_forced()
            }
            Motif::Zugzwang => is_loss_forced(),
        }
    })
}

fn assert_reason_holds(game: &Game, explanation: &Explanation) {
    let Explanation { reason, played_line, better_line } = explanation;
    assert_ne!(played_line[0].as_move(), better_line[0].as_move());
    let (side, effect) = match *reason {
        Reason::Allows(effect) => (!game.turn(), effect),
        Reason::Misses(effect) => (game.turn(), effect),
        Reason::Positional => return,
    };
    let line = explanation.get_reason_line();
    let end = play_line(game, line);
    let count_pieces = |game: &Game, side: Side| game.position().pieces(side).len();
    let count_exchange = |start: &Game| {
        [side, !side].map(|side| count_pieces(start, side) - count_pieces(&end, side))
    };
    let [lost, captured] = count_exchange(game);
    let holds = match effect {
        Effect::Win(how) => end.outcome() == Some(Outcome::Win(side, how)),
        Effect::Draw(how) => end.outcome() == Some(Outcome::Draw(how)),
        Effect::Material(Tactic { motif, given, taken }) => {
            let mut starts = (0..line.len()).map(|length| play_line(game, &line[..length]));
            taken > given
                && captured + given >= lost + taken
                && starts.any(|start| count_exchange(&start) == [given, taken])
                && is_motif_shown(game, line, side, motif)
        }
        Effect::Crowning { given } => {
            let own_routes = line.iter().skip(usize::from(side != game.turn())).step_by(2);
            given == lost.saturating_sub(captured)
                && own_routes.into_iter().any(|it| it.as_move().crowns)
        }
        Effect::Ending { own_count, opponent_count } => {
            [own_count, opponent_count] == [side, !side].map(|side| count_pieces(&end, side))
        }
        Effect::Cramp { safe_move_count } => {
            end.turn() != side && count_safe_moves(&end) == safe_move_count
        }
    };
    assert!(holds, "{reason:?} in {} {}", game.rule_set(), game.position().fen(game.notation()));
}

/// Judges `played` as the worker does: from the record of the game's tail and that move.
fn judge_as_job(game: &Game, played: &str) -> Judgement {
    let route = game.position().read_route(game.rules(), played).unwrap();
    let job = GameRecord::from(&game.tail().extended(&[route]));
    judge_last(&mut Engine::new(), &job.replay_recorded().unwrap()).unwrap()
}

#[test]
fn no_reason_is_untrue_and_nine_in_ten_are_concrete() {
    let (mut engine, mut kinds, mut reasons) = (Engine::new(), HashSet::new(), Vec::new());
    let with_house_rules = ["street.crown-stops.most", "naija.forced.no-fly", "english.back"];
    let rule_sets = RuleSet::ALL.into_iter().chain(with_house_rules.map(|id| id.parse().unwrap()));
    for (seed, rule_set) in (0..).zip(rule_sets) {
        for level in [Level::Easy, Level::Normal] {
            let mut game = Game::new(rule_set, DrawRule::Forty);
            while let Some(route) =
                engine.play(&game, level, seed, &|| 0).filter(|_| game.history().len() < 70)
            {
                let judgement = judge(&mut engine, &game, route).unwrap();
                if judgement.grade() > Grade::Sound {
                    let explanation = explain(&game, &judgement);
                    assert_eq!(explanation.played_line[0].as_move(), route.as_move());
                    assert_reason_holds(&game, &explanation);
                    reasons.push(explanation.reason);
                }
                game.play(route).unwrap();
            }
        }
    }
    for reason in &reasons {
        if let Reason::Allows(Effect::Material(tactic)) | Reason::Misses(Effect::Material(tactic)) =
            reason
        {
            kinds.insert(discriminant(&tactic.motif));
        }
    }
    assert!(kinds.len() >= 6, "only {kinds:?} came up");
    let vague_count = reasons.iter().filter(|&&reason| reason == Reason::Positional).count();
    assert!(10 * vague_count <= reasons.len(), "{vague_count} of {} are vague", reasons.len());
}

#[test]
fn each_kind_of_error_gets_its_own_reason() {
    let material = |motif, given, taken| Effect::Material(Tactic { motif, given, taken });
    let loses = |given, taken| Reason::Allows(material(Motif::Capture, given, taken));
    for (rule_set, fen, played, expected) in [
        (RuleSet::NAIJA, "W:Wc3:Be5", "c3-d4", Reason::Allows(Effect::Win(WinReason::NoPieces))),
        (RuleSet::CLASSIC, "W:Wa1,c3,e1,g1:Bb8,d8,e5,f6", "c3-d4", loses(0, 1)),
        (RuleSet::CLASSIC, "W:Wa1,b2,c3,e1,g3:Bb8,c7,d4,d6,h8", "c3xe5", loses(1, 2)),
        (
            RuleSet::ENGLISH,
            "W:Wa1,c1,c3,e3,f2,g1:Ba7,b8,c5,d8,e5,h6",
            "f2-g3",
            Reason::Misses(material(Motif::Shot, 1, 2)),
        ),
        (RuleSet::STREET, "W:W33,46,48,50:B1,3,19,23", "33-28", loses(0, 1)),
    ] {
        let game = create_game(rule_set, fen, "");
        let judgement = judge_as_job(&game, played);
        let explanation = explain(&game, &judgement);
        assert_eq!(explanation.reason, expected, "{fen}");
        assert_reason_holds(&game, &explanation);
        assert!(compute_accuracy(game.board(), [judgement].iter()).unwrap() < 70);
    }
}

/// Judges each of `moves` in turn with one engine, as a review does, and explains the one at `index`.
fn explain_in_review(
    rule_set: RuleSet,
    moves: &str,
    index: usize,
) -> (Vec<Judgement>, Explanation) {
    let (mut engine, mut game, mut judgements) =
        (Engine::new(), Game::new(rule_set, DrawRule::Forty), Vec::new());
    for text in moves.split(' ') {
        game.play_text(text).unwrap();
        judgements.push(judge_last(&mut engine, &game).unwrap());
    }
    assert!(judgements[index].grade() > Grade::Sound, "{:?}", judgements[index]);
    let explanation = explain(&game.rewound(index), &judgements[index]);
    assert_reason_holds(&game.rewound(index), &explanation);
    (judgements, explanation)
}

#[test]
fn a_quiet_error_is_followed_until_its_line_shows_a_reason() {
    let moves = "e3-d4 h6-g5 d2-e3 d6-c5 c3-b4 b6-a5 d4xb6 a7xc5 b2-c3 e7-d6 c1-d2 g7-h6 g3-f4";
    let (_, explanation) = explain_in_review(RuleSet::CLASSIC, moves, 12);
    assert!(matches!(explanation.reason, Reason::Allows(Effect::Material(_))), "{explanation:?}");
}

#[test]
fn a_move_that_walks_into_a_deep_shot_is_blamed_and_the_shot_is_one_moment() {
    let moves = "32-28 18-23 37-32 23-29 34x23 17-22 28x17";
    let (judgements, explanation) = explain_in_review(RuleSet::INTERNATIONAL, moves, 2);
    let is_shot = matches!(
        explanation.reason,
        Reason::Allows(Effect::Material(Tactic { motif: Motif::Shot, .. }))
    );
    assert!(is_shot, "{explanation:?}");
    assert_eq!(list_key_moments(&judgements), [2, 3]);
}

#[test]
fn giving_a_piece_away_in_a_lost_position_is_an_error() {
    let game = create_game(RuleSet::CLASSIC, "W:Wa1,c3,e1,g1:Ba7,b8,c7,d8,e5,e7,f6,f8,g7,h8", "");
    let judgement = judge_as_job(&game, "c3-d4");
    assert!(judgement.best.chance < 5 && judgement.grade() == Grade::Slip, "{judgement:?}");
    assert!(compute_accuracy(Board::Eight, [judgement].iter()).unwrap() < 50);
}

#[test]
fn the_only_winning_move_is_praised_unless_it_is_a_capture() {
    let game = create_game(RuleSet::ENGLISH, "W:Wa1,c1,c3,e3,f2,g1:Ba7,b8,c5,d8,e5,h6", "");
    let shot = judge_as_job(&game, "e3-d4");
    assert!(shot.is_find);
    let (effect, line) = explain_gain(&game, &shot.played).unwrap();
    assert_eq!(
        (effect, line.len()),
        (Effect::Material(Tactic { motif: Motif::Shot, given: 1, taken: 2 }), 3)
    );
    let capture = judge_as_job(&create_game(RuleSet::NAIJA, "W:Wa1,c3:Bd4,h8", ""), "c3xe5");
    assert!(!capture.is_find && capture.grade() == Grade::Sound);
    assert_eq!(list_key_moments(&[capture, shot, judge_as_job(&game, "f2-g3")]), [1, 2]);
}

#[test]
fn accuracy_rises_with_the_level_on_both_boards() {
    for rule_set in [RuleSet::NAIJA, RuleSet::STREET] {
        let get_accuracy = |level: Option<Level>| {
            let (mut player, mut reviewer, mut judgements) =
                (Engine::new(), Engine::new(), Vec::new());
            for seed in 0..if level == Some(Level::Master) { 1 } else { 4 } {
                let mut random = fastrand::Rng::with_seed(seed);
                let mut game = Game::new(rule_set, DrawRule::Forty);
                while game.outcome().is_none() && game.history().len() < 100 {
                    let is_judged = game.turn() == Side::Cream;
                    let route = match if is_judged { level } else { Some(Level::Hard) } {
                        Some(level) => player.play(&game, level, seed, &|| 0).unwrap(),
                        None => random.choice(game.routes()).unwrap(),
                    };
                    judgements
                        .extend(is_judged.then(|| judge(&mut reviewer, &game, route).unwrap()));
                    game.play(route).unwrap();
                }
            }
            compute_accuracy(rule_set.board(), judgements.iter()).unwrap()
        };
        let accuracies =
            [None, Some(Level::Normal), Some(Level::Expert), Some(Level::Master)].map(get_accuracy);
        assert!(
            accuracies.is_sorted() && accuracies[0] <= 50 && accuracies[3] > 95,
            "{rule_set}: {accuracies:?}"
        );
    }
}

/// Plays seeded random moves from `fen`, and returns each game along the way.
fn play_randomly(rule_set: RuleSet, fen: &str, seed: u64, ply_count: usize) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let next = |game: &Game| {
        let mut next = game.extended(&[random.choice(game.routes())?]);
        next.reopen();
        Some(next)
    };
    std::iter::successors(Some(create_game(rule_set, fen, "")), next).take(ply_count).collect()
}

const COUNTED_ENDINGS: [(RuleSet, &str); 5] = [
    (RuleSet::RUSSIAN, "W:WKa1,c1,e1:BKh6"),
    (RuleSet::BRAZILIAN, "W:WKa1,c1,e1,g1:BKh6,b8,d8,f8"),
    (RuleSet::POOL, "W:WKa1,Kc1,g5:BKa7"),
    (RuleSet::INTERNATIONAL, "W:WK46,48,49:BK1"),
    (RuleSet::STREET, "W:WK47,48:BK2"),
];

#[test]
fn a_job_carries_the_running_counts_even_across_a_mans_move() {
    let mut carried_count = 0;
    for (seed, (rule_set, fen)) in (0..300).zip(COUNTED_ENDINGS.into_iter().cycle()) {
        let games = play_randomly(rule_set, fen, seed, 80);
        // As a review does, each job is made from the tail of the one before.
        let mut before = games[0].clone();
        for game in &games[1..] {
            let job = before.tail().extended(&[*game.history().last().unwrap()]);
            before = GameRecord::from(&job).replay_recorded().unwrap();
            before.reopen();
            assert_eq!(before.endgame_counts(), game.endgame_counts(), "{rule_set}, seed {seed}");
            assert_eq!(before.reversible(), game.reversible(), "{rule_set}, seed {seed}");
            carried_count +=
                usize::from(game.endgame_counts().is_running() && game.quiet_plies() == 0);
        }
    }
    assert!(carried_count > 100, "only {carried_count} counts ran across a man's move");
}

#[test]
fn a_move_that_runs_out_a_count_is_scored_as_a_draw() {
    let mut draw_count = 0;
    for (seed, (rule_set, fen)) in (0..100).zip(COUNTED_ENDINGS.into_iter().cycle()) {
        for game in play_randomly(rule_set, fen, seed, 60) {
            let is_last = game.endgame_counts().iter().any(|count| count.plies_left == 1);
            let routes = game.routes();
            let get_outcome = |route: &Route| game.extended(&[*route]).outcome();
            let wins = routes.iter().any(|it| get_outcome(it).and_then(Outcome::winner).is_some());
            let count_draw = Some(Outcome::Draw(DrawReason::MoveCount));
            let Some(route) = routes.iter().find(|it| is_last && get_outcome(it) == count_draw)
            else {
                continue;
            };
            let judgement = judge_as_job(&game, &route.text(game.notation()));
            assert_eq!(judgement.played.chance, 50, "{rule_set}, seed {seed}");
            assert!(!wins || judgement.grade() == Grade::Blunder);
            draw_count += 1;
        }
    }
    assert!(draw_count >= 10, "only {draw_count} counts ran out");
}

#[test]
fn a_win_thrown_away_by_running_out_a_count_is_explained_by_that_draw() {
    let mut reasons = Vec::new();
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = create_game(RuleSet::BRAZILIAN, "W:WKa1,Kc1,e1,g1:BKh6", "");
        // Quiet moves that keep the 30-move count running, up to its last move.
        while let Some(count) = game.endgame_counts().material.filter(|it| it.plies_left > 2) {
            let continues = |next: &Game| {
                next.outcome().is_none()
                    && !next.position().can_capture(next.rules())
                    && next
                        .endgame_counts()
                        .material
                        .is_some_and(|it| it.plies_left < count.plies_left)
            };
            let candidates = game.routes().into_iter().map(|route| game.extended(&[route]));
            let Some(next) = random.choice(candidates.filter(continues).collect::<Vec<_>>()) else {
                break;
            };
            game = next;
        }
        for route in game.routes().into_iter().filter(|_| game.history().len() == 58) {
            let judgement = judge_as_job(&game, &route.text(game.notation()));
            if judgement.grade() > Grade::Sound {
                let explanation = explain(&game, &judgement);
                assert_reason_holds(&game, &explanation);
                reasons.push(explanation.reason);
            }
        }
    }
    assert!(reasons.contains(&Reason::Allows(Effect::Draw(DrawReason::MoveCount))), "{reasons:?}");
}

#[test]
fn the_best_move_is_fully_accurate_and_a_forced_one_does_not_count() {
    let judge_first = |rule_set| {
        let game = create_game(rule_set, "W:Wc3:Bd4", "");
        judge(&mut Engine::new(), &game, game.routes()[0]).unwrap()
    };
    assert_eq!(compute_accuracy(Board::Eight, [judge_first(RuleSet::NAIJA)].iter()), Some(100));
    assert_eq!(compute_accuracy(Board::Eight, [judge_first(RuleSet::ENGLISH)].iter()), None);
}
