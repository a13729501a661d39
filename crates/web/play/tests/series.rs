//! Names, the running score and the clock of pass and play, and the computer's banter.

use crowncap_play::{
    banter::{Cue, find_cue},
    format,
    saved::{Computer, Level, Saved, Time},
    series::Series,
    solo::{Command, Solo},
};
use crowncap_rules::{DrawReason, DrawRule, Game, Outcome, Position, RuleSet, Side, WinReason};

const THREE_MINUTES_MS: u64 = 180_000;

fn start_timed_game() -> Solo {
    let game = Game::new(RuleSet::NAIJA, DrawRule::default());
    Solo::new(1, 0, game, None, false).with_series(Series::new(["Ada", "Bola"], 3))
}

fn play_move(solo: &mut Solo, now: Time) {
    assert!(solo.apply(Command::Move(solo.game().routes()[0]), now));
}

fn read_clocks(solo: &Solo, now: Time) -> [u64; 2] {
    Side::BOTH.map(|side| solo.get_remaining_ms(side, now).unwrap())
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_an_increment_to_later_ones() {
    let mut solo = start_timed_game();
    assert_eq!(read_clocks(&solo, 999_000), [THREE_MINUTES_MS; 2]);
    play_move(&mut solo, 1_000_000);
    assert_eq!(read_clocks(&solo, 1_010_000), [180_000, 170_000]);
    play_move(&mut solo, 1_010_000);
    assert_eq!(read_clocks(&solo, 1_011_000), [179_000, 173_000]);
}

#[test]
fn a_stopped_clock_keeps_its_time_through_storage_until_it_is_started() {
    let mut solo = start_timed_game();
    play_move(&mut solo, 0);
    assert!(solo.apply(Command::StopClock, 5_000));
    assert!(!solo.apply(Command::StopClock, 6_000));
    let mut solo = Solo::resume(format::read(&format::write(solo.saved())).unwrap()).unwrap();
    assert!(solo.apply(Command::ShowHint(solo.game().routes()[0]), 7_000));
    assert_eq!(read_clocks(&solo, 9_000_000), [180_000, 175_000]);
    solo.start_clock(9_000_000);
    assert_eq!(read_clocks(&solo, 9_001_000), [180_000, 174_000]);
}

#[test]
fn a_pause_outlasts_storage_and_a_take_back_and_ends_with_a_move_or_its_button() {
    let mut solo = start_timed_game();
    assert!(!solo.apply(Command::TogglePause, 0));
    (0..3).for_each(|_| play_move(&mut solo, 0));
    assert!(solo.apply(Command::TogglePause, 5_000));
    let mut solo = Solo::resume(format::read(&format::write(solo.saved())).unwrap()).unwrap();
    solo.start_clock(6_000);
    assert!(solo.apply(Command::TakeBack, 7_000) && solo.is_clock_paused());
    assert_eq!(read_clocks(&solo, 60_000), [183_000, 178_000]);

    let mut resumed = solo.clone();
    assert!(resumed.apply(Command::TogglePause, 60_000));
    assert_eq!(read_clocks(&resumed, 61_000), [182_000, 178_000]);
    play_move(&mut solo, 60_000);
    assert_eq!(read_clocks(&solo, 61_000), [186_000, 177_000]);
}

#[test]
fn any_command_after_the_time_has_run_out_loses_on_time() {
    let mut running = start_timed_game();
    play_move(&mut running, 0);
    let late_move = Command::Move(running.game().routes()[0]);
    for command in [late_move, Command::TakeBack, Command::AgreeDraw, Command::StopClock] {
        let mut solo = running.clone();
        assert!(solo.apply(command, THREE_MINUTES_MS));
        assert_eq!(solo.game().outcome(), Some(Outcome::Win(Side::Cream, WinReason::OutOfTime)));
        assert_eq!((solo.game().history().len(), read_clocks(&solo, 999_000)), (1, [180_000, 0]));
        assert!(!solo.apply(Command::StopClock, 999_000));
    }
}

#[test]
fn named_players_change_colours_and_keep_their_wins_and_their_side_of_the_phone() {
    let cream_wins = Some(Outcome::Win(Side::Cream, WinReason::GaveUp));
    let second = Series::new(["Ada", "Bola"], 3).for_next_game(cream_wins);
    assert_eq!((second.names[1].as_str(), second.win_counts), ("Ada", [0, 1]));
    assert_eq!(second.get_bottom_side(Side::Cream), Side::Red);
    let third = second.for_next_game(Some(Outcome::Draw(DrawReason::Agreement)));
    assert_eq!((third.names[0].as_str(), third.win_counts, third.draw_count), ("Ada", [1, 0], 1));
    assert_eq!(third.get_bottom_side(Side::Cream), Side::Cream);

    let unnamed = Series::default().for_next_game(cream_wins);
    assert_eq!((unnamed.win_counts, unnamed.get_bottom_side(Side::Cream)), ([1, 0], Side::Cream));
}

#[test]
fn a_name_loses_stray_spaces_and_control_characters_and_is_cut_at_twenty() {
    let names = Series::new(["  Ọ̀ṣun \t\u{0}B. ", "Оченьоченьдлинноеим я"], 0).names;
    assert_eq!(names, ["Ọ̀ṣun B.", "Оченьоченьдлинноеим"]);
}

#[test]
fn a_stored_series_opens_and_a_game_without_one_stores_none() {
    let stored: Saved = format::read(include_str!("data/game-2-series.json")).unwrap();
    let solo = Solo::resume(stored).unwrap();
    assert_eq!(solo.saved().series.names, ["Bola", "Ada"]);
    assert_eq!((solo.home_side(), read_clocks(&solo, 0)), (Side::Red, [180_000, 171_500]));
    assert!(!format::write(solo.with_series(Series::default()).saved()).contains("series"));
}

#[test]
fn the_computer_remarks_on_the_start_a_double_capture_a_crowning_and_the_result() {
    let find_cue_after = |computer_side, fen: &str, route: &str| {
        let start = Position::from_fen(fen, RuleSet::NAIJA.board()).unwrap();
        let game = Game::from_position(RuleSet::NAIJA, DrawRule::default(), start);
        let route = start.read_route(game.rules(), route).unwrap();
        let computer = Some(Computer { level: Level::Easy, side: computer_side });
        let mut solo = Solo::new(1, 0, game, computer, false);
        assert_eq!(find_cue(&solo), Some(Cue::Start));
        assert!(solo.apply(Command::Move(route), 0) || solo.apply(Command::Reply(route), 0));
        find_cue(&solo)
    };
    for (fen, route, as_mover, as_opponent) in [
        ("W:Wa1:Bb2,d4,h8", "a1xc3xe5", Some(Cue::Capture), Some(Cue::Captured)),
        ("W:Wa1:Bb2,h8", "a1xc3", None, None),
        ("W:Wa7:Bh8", "a7-b8", Some(Cue::Crowned), None),
        ("W:Wa1:Bb2", "a1xc3", Some(Cue::Won), Some(Cue::Lost)),
    ] {
        assert_eq!(
            Side::BOTH.map(|side| find_cue_after(side, fen, route)),
            [as_mover, as_opponent]
        );
    }
    assert_eq!(find_cue(&start_timed_game()), None);
}
