//! A solo game's flow, and the records worked out from such games.

use crowncap_play::{
    backup::{self, Backup},
    format::{self, FormatError},
    merge::{MergeCounts, Merger},
    puzzles::Progress,
    records::{Records, Tally},
    saved::{Computer, Games, Level, Saved, Score},
    settings::{Settings, Theme},
    solo::{Command, Solo},
};
use crowncap_rules::{DrawRule, Game, RuleSet, Side};

fn against_red(id: u64, practice: bool) -> Solo {
    let computer = Some(Computer { level: Level::Hard, side: Side::Red });
    Solo::new(id, id, Game::new(RuleSet::NAIJA, DrawRule::Forty), computer, practice)
}

/// Plays the first legal route for whoever is to move, `plies` times.
fn advance(solo: &mut Solo, plies: usize) {
    for _ in 0..plies {
        let command = if solo.is_players_turn() { Command::Move } else { Command::Reply };
        assert!(solo.apply(command(solo.game().routes()[0]), 0));
    }
}

fn plies(solo: &Solo) -> usize {
    solo.game().history().len()
}

/// A game that ends at the time `id`.
fn ended(id: u64, ending: Command) -> Solo {
    let mut solo = against_red(id, false);
    advance(&mut solo, 2);
    assert!(solo.apply(ending, id));
    solo
}

const WIN: Command = Command::GiveUp(Side::Red);
const LOSS: Command = Command::GiveUp(Side::Cream);

#[test]
fn a_take_back_undoes_the_move_and_any_reply_three_times() {
    let mut solo = against_red(1, false);
    assert!(!solo.apply(Command::TakeBack, 0));
    advance(&mut solo, 8);
    let before = solo.game().clone();
    for since in [1, 2, 2] {
        advance(&mut solo, since);
        assert!(solo.apply(Command::TakeBack, 0));
        assert_eq!(solo.game(), &before);
    }
    assert_eq!(solo.take_backs_left(), Some(0));
    assert!(!solo.apply(Command::TakeBack, 0));
}

#[test]
fn the_computers_opening_move_is_not_the_players_to_take_back() {
    let computer = Some(Computer { level: Level::Easy, side: Side::Cream });
    let mut solo = Solo::new(1, 0, Game::new(RuleSet::NAIJA, DrawRule::Forty), computer, false);
    assert!(!solo.apply(Command::Move(solo.game().routes()[0]), 0));
    advance(&mut solo, 1);
    assert!(!solo.can_take_back() && !solo.saved().is_begun());
}

#[test]
fn there_is_one_hint_which_a_take_back_does_not_refund_unless_in_practice() {
    for practice in [false, true] {
        let mut solo = against_red(1, practice);
        let route = solo.game().routes()[3];
        assert!(solo.apply(Command::ShowHint(route), 0));
        assert_eq!(Solo::resume(solo.saved().clone()).unwrap().hint(), Some(route));
        advance(&mut solo, 2);
        assert!(solo.apply(Command::TakeBack, 0));
        assert_eq!(solo.hint(), None);
        assert_eq!(solo.apply(Command::ShowHint(route), 0), practice);
    }
}

#[test]
fn only_a_loss_can_be_rescued_and_it_costs_no_take_back() {
    let mut solo = against_red(1, false);
    advance(&mut solo, 10);
    assert!(solo.apply(LOSS, 5) && solo.apply(Command::Rescue, 6));
    assert_eq!((plies(&solo), solo.take_backs_left(), solo.is_players_turn()), (4, Some(3), true));
    assert!(!ended(1, WIN).can_rescue() && !ended(1, Command::AgreeDraw).can_rescue());
}

#[test]
fn a_rescued_game_counts_once_by_its_final_result_and_still_ends_the_streak() {
    let lost = ended(3, LOSS);
    let mut rescued = lost.clone();
    assert!(rescued.apply(Command::Rescue, 3) && rescued.apply(WIN, 4));
    let mut practice = against_red(9, true);
    practice.apply(WIN, 9);
    let games =
        [ended(1, WIN), rescued, ended(2, WIN), lost, ended(5, WIN), ended(5, WIN), practice];
    let records =
        Records::of(&Games::from_iter(games.map(|solo| solo.saved().clone())).latest_first());
    assert_eq!(records.tallies[0].1[Level::Hard as usize], Tally { wins: 4, draws: 0, losses: 0 });
    assert_eq!((records.best_streak, records.streak), (2, 1));
}

#[test]
fn a_later_copy_of_a_game_always_supersedes_an_earlier_one() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let mut solo = against_red(1, true);
        let mut copies = vec![solo.saved().clone()];
        for _ in 0..60 {
            let route = random.choice(solo.game().routes());
            let moves =
                route.into_iter().flat_map(|it| [Command::Move(it), Command::Reply(it)].repeat(4));
            let commands: Vec<_> =
                moves.chain([Command::TakeBack, Command::Rescue, LOSS]).collect();
            let before = solo.clone();
            if solo.apply(random.choice(commands).unwrap(), 1) {
                let saved = solo.saved();
                assert!(copies.iter().all(|old| saved.supersedes(old) && !old.supersedes(saved)));
                assert_eq!(
                    Solo::resume(format::read(&format::write(saved)).unwrap()).as_ref(),
                    Ok(&solo)
                );
                copies.push(saved.clone());
            } else {
                assert_eq!(solo, before);
            }
        }
    }
}

#[test]
fn version_one_of_each_stored_format_opens_whole() {
    let Backup { puzzles, games, .. } = backup::read(include_str!("data/backup-1.json")).unwrap();
    assert_eq!((puzzles, games.len()), (None, 2));
    assert_eq!(Records::of(&games).total, Tally { wins: 0, draws: 0, losses: 1 });

    let saved: Saved = format::read(include_str!("data/game-1.json")).unwrap();
    let solo = Solo::resume(saved).unwrap();
    assert_eq!((plies(&solo), solo.take_backs_left(), solo.hint().is_some()), (2, Some(2), true));

    let settings: Settings = format::read(include_str!("data/settings-1.json")).unwrap();
    assert_eq!((settings.rule_set(), settings.theme), (RuleSet::FLYING_MOST, Theme::Dark));
    assert_eq!(format::read(&format::write(&settings)), Ok(settings));
}

#[test]
fn foreign_newer_and_damaged_data_are_told_apart() {
    let read = format::read::<Saved>;
    assert_eq!(read("[Event \"x\"]"), Err(FormatError::Foreign));
    assert_eq!(read(r#"{"crowncap":3,"data":7}"#), Err(FormatError::Newer));
    assert!(matches!(read(r#"{"crowncap":1,"data":{}}"#), Err(FormatError::Damaged(_))));
}

fn compute_records(games: &[&Solo]) -> Records {
    Records::of(&games.iter().map(|solo| solo.saved().clone()).collect::<Vec<_>>())
}

#[test]
fn every_loss_or_draw_of_a_rescued_game_ends_the_streak() {
    let (first_win, second_win) = (ended(2, WIN), ended(3, WIN));
    for ending in [LOSS, Command::AgreeDraw] {
        let mut rescued = ended(1, LOSS);
        assert!(rescued.apply(Command::Rescue, 4) && rescued.apply(ending, 5));
        let records = compute_records(&[&first_win, &second_win, &rescued]);
        assert_eq!((records.best_streak, records.streak), (2, 0));
    }

    let mut rescued = ended(1, LOSS);
    advance_after_rescue(&mut rescued);
    assert!(rescued.apply(LOSS, 5) && rescued.apply(Command::Rescue, 6) && rescued.apply(WIN, 7));
    let records = compute_records(&[&first_win, &second_win, &rescued]);
    assert_eq!((records.total.wins, records.streak), (3, 0));
}

fn advance_after_rescue(solo: &mut Solo) {
    assert!(solo.apply(Command::Rescue, 4));
    advance(solo, 2);
}

#[test]
fn giving_up_before_the_players_first_move_is_not_recorded() {
    for (computer_side, ply_count, loss_count) in
        [(Side::Red, 0, 0), (Side::Red, 1, 1), (Side::Cream, 1, 0), (Side::Cream, 2, 1)]
    {
        let computer = Some(Computer { level: Level::Easy, side: computer_side });
        let mut solo = Solo::new(2, 0, Game::new(RuleSet::NAIJA, DrawRule::Forty), computer, false);
        advance(&mut solo, ply_count);
        assert!(solo.apply(Command::GiveUp(!computer_side), 2));
        let records = compute_records(&[&ended(1, WIN), &solo]);
        assert_eq!((records.total.losses, records.streak), (loss_count, 1 - loss_count));
    }
}

/// The games on a device that holds `stored`, after it imports `copies`.
fn import_games(stored: &[Saved], copies: &[Saved]) -> (Vec<Saved>, MergeCounts) {
    let mut merger = Merger::new(stored.iter().cloned().collect());
    copies.iter().for_each(|copy| merger.add_copy(copy.clone()));
    let (changed_games, counts) = merger.finish();
    (Games::from_iter(stored.iter().cloned().chain(changed_games)).latest_first(), counts)
}

#[test]
fn a_win_and_a_loss_of_one_game_are_both_kept_on_both_devices() {
    let mut lost = against_red(1, false);
    advance(&mut lost, 6);
    assert!(lost.apply(LOSS, 9));
    let (first, second) = ([ended(1, WIN).saved().clone()], [lost.saved().clone()]);
    let diverged = MergeCounts { diverged: 1, ..MergeCounts::default() };

    let (first, counts) = import_games(&first, &second);
    assert_eq!(counts, diverged);
    let (second, counts) = import_games(&second, &first);
    assert_eq!(counts, diverged);
    for games in [&first, &second] {
        assert_eq!(Records::of(games).total, Tally { wins: 1, draws: 0, losses: 1 });
    }
    assert_eq!(import_games(&first, &second), (first, MergeCounts::default()));
}

/// Applies up to `count` random commands, each at a time of its own.
fn play_randomly(solo: &mut Solo, count: usize, random: &mut fastrand::Rng) {
    for _ in 0..count {
        let route = random.choice(solo.game().routes());
        let moves =
            route.into_iter().flat_map(|it| [Command::Move(it), Command::Reply(it)].repeat(4));
        let commands: Vec<_> = moves.chain([Command::TakeBack, Command::Rescue, LOSS]).collect();
        solo.apply(random.choice(commands).unwrap(), random.u64(..));
    }
}

#[test]
fn an_import_never_drops_a_result_and_never_doubles_one_history() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let mut shared = against_red(1, true);
        play_randomly(&mut shared, random.usize(..20), &mut random);
        let [earlier, first, second] = [0, 25, 25].map(|count| {
            let mut solo = shared.clone();
            play_randomly(&mut solo, count, &mut random);
            [solo.saved().clone()]
        });

        assert_eq!(import_games(&first, &earlier), (first.to_vec(), MergeCounts::default()));
        let updated = usize::from(earlier != first);
        let expected = (first.to_vec(), MergeCounts { updated, ..MergeCounts::default() });
        assert_eq!(import_games(&earlier, &first), expected);

        let (merged, _) = import_games(&first, &second);
        for result in first.iter().chain(&second).filter(|saved| saved.is_finished()) {
            assert!(merged.iter().any(|kept| {
                kept.game == result.game
                    || kept.iter_undone_losses().any(|lost_at| lost_at == result.played_at)
            }));
        }
        for file in [&first[..], &second, &merged] {
            assert_eq!(import_games(&merged, file).1, MergeCounts::default());
        }
    }
}

#[test]
fn two_unfinished_lines_of_one_game_are_both_kept() {
    let [first, second] = [(0, 1), (1, 3)].map(|(route_index, ply_count)| {
        let mut solo = against_red(1, false);
        assert!(solo.apply(Command::Move(solo.game().routes()[route_index]), 0));
        advance(&mut solo, ply_count);
        [solo.saved().clone()]
    });
    assert_eq!(import_games(&first, &second).0.len(), 2);
}

#[test]
fn version_two_of_the_export_opens_whole_and_is_written_back_unchanged() {
    let text = include_str!("data/backup-2.json").trim();
    let backup = backup::read(text).unwrap();
    assert_eq!(backup::write(backup.clone()).collect::<String>(), text);
    assert_eq!(backup.games[0].undone_lines, [backup.games[1].hash_line(3)]);

    let mut progress = Progress::default();
    let puzzles = backup.puzzles.unwrap();
    let reports = [0, 1].map(|_| progress.merge(puzzles.clone()));
    assert_eq!(reports.map(|it| (it.solved_count, it.missed_count)), [(1, 1), (0, 0)]);
}

#[test]
fn version_one_games_that_ran_past_a_draw_count_open_whole_with_their_results() {
    let games = backup::read(include_str!("data/backup-1-past-draw-count.json")).unwrap().games;
    let resumed = games.into_iter().map(|saved| Solo::resume(saved).unwrap());
    assert_eq!(
        resumed.map(|solo| (plies(&solo), solo.saved().score())).collect::<Vec<_>>(),
        [(10, Some(Score::Loss)), (13, Some(Score::Win)), (12, None)]
    );
}

#[test]
fn a_game_of_any_rule_id_is_stored_exported_and_tallied_under_that_id() {
    let mut random = fastrand::Rng::with_seed(4);
    let ids = ["street", "street.crown-stops", "international", "naija", "naija.forced.land-on"];
    let rule_sets = ids.map(|id| id.parse::<RuleSet>().unwrap());
    let games = (0..).zip(rule_sets).map(|(id, rule_set)| {
        let computer = Some(Computer { level: Level::Easy, side: Side::Red });
        let mut solo = Solo::new(id, id, Game::new(rule_set, DrawRule::Forty), computer, false);
        advance(&mut solo, 4);
        assert!(solo.apply(Command::ShowHint(solo.game().routes()[0]), 0));
        assert_eq!(solo.hint(), Some(solo.game().routes()[0]));
        play_randomly(&mut solo, 100, &mut random);
        solo.apply(LOSS, id);
        solo.saved().clone()
    });
    let backup = Backup { puzzles: None, studies: None, games: games.collect() };
    assert_eq!(
        backup::read(&backup::write(backup.clone()).collect::<String>()).as_ref(),
        Ok(&backup)
    );
    let tallies = Records::of(&backup.games).tallies.into_iter();
    assert_eq!(
        tallies.map(|(rule_set, levels)| (rule_set, levels[0].games())).collect::<Vec<_>>(),
        rule_sets.map(|rule_set| (rule_set, 1))
    );
}
