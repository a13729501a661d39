//! The puzzle rating, retries, the daily streak and the run.

use crowncap_play::{
    format,
    lessons::Topic,
    puzzles::{Card, Collection, MISS_PENALTY_MS, Progress, RUN_DURATION_MS, Run},
};
use crowncap_review::puzzle::Theme;
use crowncap_rules::RuleSet;

const DAY_MS: u64 = 86_400_000;

fn get_collection() -> &'static Collection {
    Collection::get_built_in(RuleSet::ENGLISH)
}

fn select_next(progress: &Progress, day: u64) -> Card {
    progress.select_next(get_collection(), None, None, day * DAY_MS).unwrap()
}

#[test]
fn version_one_of_puzzle_progress_opens_whole() {
    let mut progress: Progress = format::read(include_str!("data/puzzles-1.json").trim()).unwrap();
    assert_eq!(format::read(&format::write(&progress)).as_ref(), Ok(&progress));
    assert_eq!(RuleSet::ALL.map(|it| progress.count_solved(it)).iter().sum::<usize>(), 1);

    let win = progress.missed_wins()[0].clone();
    assert_eq!(win.read_puzzle().unwrap().solution.history().len(), 1);
    progress.solve_missed_win(&win);
    progress.add_missed_win(win);
    assert!(progress.missed_wins().is_empty() && progress.has_searched(7));
}

#[test]
fn a_puzzle_solved_under_version_one_is_still_solved() {
    let stored = r#"{"crowncap":1,"data":{"solved":["naija W:Wa1,e1,e3,f4:Bc7,d2,g5,h6","naija W:Wa1:Bh8"],"missed":[],"searched":[]}}"#;
    let progress: Progress = format::read(stored).unwrap();
    assert!(progress.has_solved(Collection::get_built_in(RuleSet::NAIJA).get_card(2).unwrap()));
    assert_eq!(progress.count_solved(RuleSet::NAIJA), 2);
}

#[test]
fn the_rating_settles_where_the_player_solves_half_and_picks_new_puzzles_near_it() {
    for skill in [800, 1400] {
        let (mut progress, mut numbers) = (Progress::default(), Vec::new());
        for _ in 0..80 {
            let card = select_next(&progress, 1);
            assert!(!numbers.contains(&card.number));
            numbers.push(card.number);
            match card.rating <= skill {
                true => progress.record_success(card, DAY_MS),
                false => progress.record_failure(card, DAY_MS),
            }
        }
        assert!(progress.rating.value.abs_diff(skill) < 150, "{:?}", progress.rating);
        assert!(select_next(&progress, 1).rating.abs_diff(skill) < 250);
    }
}

#[test]
fn a_failed_puzzle_is_rated_once_and_returns_at_growing_intervals() {
    let mut progress = Progress::default();
    let card = select_next(&progress, 0);
    progress.record_failure(card, 0);
    let rating = progress.rating;
    assert!(rating.value < Progress::default().rating.value);
    progress.record_success(card, 1);

    let mut due_days = Vec::new();
    for day in 0..100 {
        if select_next(&progress, day) == card {
            due_days.push(day);
            match day {
                4 => progress.record_failure(card, day * DAY_MS),
                _ => progress.record_success(card, day * DAY_MS),
            }
        }
    }
    assert_eq!((due_days, progress.rating), (vec![1, 4, 5, 8, 15, 36], rating));
}

#[test]
fn the_next_puzzle_keeps_to_its_theme_and_is_never_the_same_one() {
    let (progress, mut previous) = (Progress::default(), None);
    for _ in 0..50 {
        let next = progress.select_next(get_collection(), Some(Theme::Shot), previous, 0);
        assert!(next != previous && next.unwrap().theme == Theme::Shot);
        previous = next;
    }
}

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    [7, 9, 10, 10, 11].into_iter().for_each(|day| progress.record_daily(day));
    assert_eq!([10, 11, 12, 13].map(|today| progress.count_streak(today)), [2, 3, 3, 0]);
}

#[test]
fn a_run_gets_harder_charges_for_a_miss_and_counts_nothing_after_its_end() {
    let start = 1_800_000_000_123;
    let (mut run, mut cards) = (Run::new(RuleSet::ENGLISH, start), Vec::<Card>::new());
    for index in 0..60 {
        let card = run.get_current_card(get_collection());
        assert!(!cards.contains(&card));
        cards.push(card);
        run.add_result(card, index != 3, start);
    }
    assert!(cards[..50].is_sorted_by_key(|card| card.rating));
    assert_eq!(run.get_remaining_ms(start + 1), RUN_DURATION_MS - MISS_PENALTY_MS - 1);
    run.add_result(cards[0], true, start + RUN_DURATION_MS - MISS_PENALTY_MS);
    assert_eq!((run.solved_count, run.missed_numbers), (59, vec![cards[3].number]));
}

#[test]
fn a_merge_joins_streaks_lessons_and_runs_and_a_second_one_changes_nothing() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    here.record_daily(5);
    there.record_daily(4);
    there.record_lesson(Topic::Jump);
    there.record_run(&Run { solved_count: 9, ..Run::new(RuleSet::ENGLISH, 0) });
    let failed = select_next(&there, 0);
    there.record_failure(failed, 0);

    assert!(here.merge(there.clone()).has_changed);
    assert_eq!((here.count_streak(5), here.get_best_run(RuleSet::ENGLISH)), (2, 9));
    assert!(here.has_finished_lesson(Topic::Jump) && here.is_due(failed, DAY_MS));
    assert_eq!(here.rating, there.rating);
    assert!(!here.merge(there).has_changed);
}
