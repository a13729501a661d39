//! Whole tournaments, played through the state machine.

use std::collections::{HashMap, HashSet};

use crowncap_protocol::{
    ApiError,
    tournament::{
        Cancellation, Format, GameResult, GameResult::*, PageQuery, Schedule, Section, SectionKind,
        TournamentPhase,
    },
};
use crowncap_rules::{DrawRule, RuleSet};
use crowncap_tournament::{
    BALLOT_COUNT, Game, Report, Tournament, compute_standings, format_csv, get_ballot_moves,
};
use fastrand::Rng;

const RESULTS: [GameResult; 6] =
    [FirstWins, SecondWins, Draw, FirstForfeits, SecondForfeits, BothForfeit];

const fn create_schedule(format: Format) -> Schedule {
    Schedule { format, is_double: false, has_ballots: false, round_count: None }
}

/// Account `n` is seed `n`.
fn start_tournament(schedule: Schedule, player_count: i64) -> Tournament {
    let mut tournament = Tournament::new(schedule, 7);
    (0..player_count).for_each(|account| tournament.add_entrant(account).unwrap());
    tournament.start_play(|account| -account).unwrap();
    tournament
}

/// Plays to the end, and returns the games as they were paired.
fn play_games(tournament: &mut Tournament, get_result: impl Fn(&Game) -> GameResult) -> Vec<Game> {
    let mut games = Vec::new();
    while let Some(&game) = tournament.list_running_games().first() {
        tournament.record_result(game.number, get_result(&game));
        games.push(game);
    }
    assert_eq!(tournament.header.phase, TournamentPhase::Finished);
    games
}

fn favour_better_seed(game: &Game) -> GameResult {
    if game.players[0] < game.players[1] { FirstWins } else { SecondWins }
}

fn list_ranking(tournament: &Tournament) -> Vec<usize> {
    compute_standings(tournament).iter().map(|it| it.player).collect()
}

#[test]
fn a_knockout_of_any_size_plays_one_game_for_each_loser() {
    for player_count in (3..=70).chain([127, 128, 129, 255, 256]) {
        let mut tournament = start_tournament(create_schedule(Format::Knockout), player_count);
        assert_eq!(play_games(&mut tournament, favour_better_seed).len() as i64, player_count - 1);
        assert_eq!(list_ranking(&tournament)[..3], [0, 1, 2]);
    }
}

#[test]
fn a_drawn_knockout_match_has_one_tie_break_which_the_better_seed_wins_by_drawing() {
    let schedule =
        Schedule { is_double: true, has_ballots: true, ..create_schedule(Format::Knockout) };
    let mut tournament = start_tournament(schedule, 3);
    let games = play_games(&mut tournament, |_| Draw);
    assert_eq!(games.len(), 6);
    for [first, second, tie_break] in games.as_chunks().0 {
        assert_eq!(second.players, [first.players[1], first.players[0]]);
        assert!(first.ballot.is_some() && first.ballot == second.ballot);
        assert!(tie_break.players[0] > tie_break.players[1] && tie_break.ballot.is_none());
    }
    assert_eq!(list_ranking(&tournament), [0, 1, 2]);
}

#[test]
fn a_correction_replays_the_knockout_matches_that_it_invalidates() {
    let mut tournament = start_tournament(create_schedule(Format::Knockout), 4);
    let games = play_games(&mut tournament, favour_better_seed);
    assert_eq!((games[0].players, games[2].players.contains(&0)), ([0, 3], true));
    tournament.correct_result(games[0].number, Draw, 9).unwrap();
    assert_eq!(tournament.list_running_games()[0].players, [3, 0]);
    tournament.correct_result(games[0].number, SecondWins, 9).unwrap();
    assert_eq!(tournament.correct_result(games[2].number, Draw, 9), Err(ApiError::Stale));
    assert_eq!(play_games(&mut tournament, favour_better_seed).len(), 1);
    assert_eq!(list_ranking(&tournament), [1, 3, 0, 2]);
    assert_eq!(tournament.header.corrections.len(), 2);
}

#[test]
fn only_a_swiss_takes_late_entries_and_only_in_its_first_half() {
    for format in [Format::Knockout, Format::League] {
        assert_eq!(
            start_tournament(create_schedule(format), 8).add_entrant(8),
            Err(ApiError::EntriesClosed)
        );
    }
    let mut tournament = start_tournament(create_schedule(Format::Swiss), 8);
    tournament.add_entrant(8).unwrap();
    while tournament.rounds.len() < 3 {
        tournament.record_result(tournament.list_running_games()[0].number, Draw);
    }
    assert_eq!(tournament.add_entrant(9), Err(ApiError::EntriesClosed));
    let standings = compute_standings(&tournament);
    let late = standings.iter().find(|it| it.player == 8).unwrap();
    assert_eq!(late.encounters.iter().map(|it| it.round_index).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn entries_are_limited_and_a_cancelled_tournament_takes_no_command() {
    let mut tournament = Tournament::new(create_schedule(Format::Swiss), 1);
    [1, 2, 2, 3].into_iter().for_each(|account| tournament.add_entrant(account).unwrap());
    tournament.withdraw_entrants(&[3]).unwrap();
    assert_eq!(tournament.start_play(|_| 0), Err(ApiError::TooFewEntrants));
    (3..=256).for_each(|account| tournament.add_entrant(account).unwrap());
    assert_eq!(tournament.add_entrant(257), Err(ApiError::TournamentFull));
    tournament.start_play(|_| 0).unwrap();
    tournament.cancel_play(Cancellation::Organiser).unwrap();
    let cancelled = tournament.clone();
    tournament.record_result(1, Draw);
    assert_eq!(tournament.correct_result(1, Draw, 1), Err(ApiError::TournamentOver));
    assert_eq!(tournament.withdraw_entrants(&[1]), Err(ApiError::TournamentOver));
    assert_eq!((&tournament, tournament.list_running_games()), (&cancelled, vec![]));
}

#[test]
fn two_consecutive_no_shows_withdraw_a_player_who_forfeits_the_rest() {
    let mut tournament = start_tournament(create_schedule(Format::League), 6);
    let games = play_games(&mut tournament, |game| {
        GameResult::from_forfeits(game.players.map(|it| it == 0)).unwrap_or(Draw)
    });
    assert_eq!(games.iter().filter(|game| game.players.contains(&0)).count(), 2);
    let standings = compute_standings(&tournament);
    assert_eq!(standings.iter().map(|it| it.points).collect::<Vec<_>>(), [6, 6, 6, 6, 6, 0]);
}

#[test]
fn a_league_breaks_a_tie_by_the_game_between_the_tied_players() {
    let wins = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
    let mut tournament = start_tournament(create_schedule(Format::League), 4);
    play_games(
        &mut tournament,
        |it| if wins.contains(&it.players) { FirstWins } else { SecondWins },
    );
    let rows = compute_standings(&tournament).into_iter();
    let rows =
        rows.map(|it| (it.player, it.points, it.head_to_head, it.buchholz, it.sonneborn_berger));
    let expected = [(1, 4, 2, 8, 12), (0, 4, 0, 8, 8), (2, 2, 2, 10, 4), (3, 2, 0, 10, 8)];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}

#[test]
fn any_sequence_of_commands_ends_with_nobody_in_two_games_at_once() {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let format = [Format::Knockout, Format::League, Format::Swiss][rng.usize(..3)];
        let schedule = Schedule { is_double: rng.bool(), ..create_schedule(format) };
        let mut tournament = start_tournament(schedule, rng.i64(3..14));
        for step in 0.. {
            assert!(step < 1_000, "seed {seed} does not end");
            let running = tournament.list_running_games();
            let players: HashSet<_> = running.iter().flat_map(|game| game.players).collect();
            assert_eq!(players.len(), 2 * running.len(), "seed {seed}");
            assert!(players.iter().all(|&it| !tournament.header.entrants[it].is_withdrawn));
            assert_eq!(running.is_empty(), tournament.header.phase == TournamentPhase::Finished);
            let Some(game) = rng.choice(&running) else { break };
            match rng.u8(..20) {
                0 => tournament.withdraw_entrants(&[rng.i64(0..14)]).unwrap(),
                1 => _ = tournament.add_entrant(rng.i64(0..20)),
                2 => {
                    _ = tournament.correct_result(
                        rng.u32(1..=game.number),
                        RESULTS[rng.usize(..6)],
                        0,
                    )
                }
                _ => {
                    tournament.record_result(game.number, RESULTS[rng.usize(..4)]);
                    let recorded = tournament.clone();
                    tournament.record_result(game.number, BothForfeit);
                    assert_eq!(tournament, recorded, "seed {seed}: a repeated report counted");
                }
            }
        }
        let numbers: HashSet<_> = tournament.list_games().map(|it| it.game.number).collect();
        assert_eq!(numbers.len(), tournament.list_games().count());
    }
}

#[test]
fn the_pages_show_every_game_and_every_cell() {
    for format in [Format::Knockout, Format::League, Format::Swiss] {
        let mut tournament = start_tournament(create_schedule(format), 45);
        let game_count = play_games(&mut tournament, favour_better_seed).len();
        let report = Report::new(tournament, HashMap::new());
        let (mut numbers, mut cells) = (HashSet::new(), HashSet::new());
        let rounds = (0..50).chain([usize::MAX]);
        for (round, page) in rounds.flat_map(|round| [0, 1, 2, usize::MAX].map(|it| (round, it))) {
            for section in [SectionKind::Matches, SectionKind::Standings] {
                let query =
                    PageQuery { section: Some(section), round: Some(round), page: Some(page) };
                match report.build_section(query, None) {
                    Section::Matches(page) => numbers.extend(
                        page.columns[0].iter().flat_map(|it| &it.games).map(|it| it.number),
                    ),
                    Section::Standings(page) => cells.extend(page.rows.iter().flat_map(|row| {
                        row.cells.iter().flatten().filter_map(|cell| Some((row.rank, cell.0?)))
                    })),
                }
            }
        }
        assert_eq!(numbers.len(), game_count);
        assert_eq!(cells.len(), if format == Format::Knockout { 0 } else { 2 * game_count });
    }
}

#[test]
fn a_name_is_never_a_spreadsheet_formula() {
    let mut tournament = start_tournament(create_schedule(Format::League), 5);
    play_games(&mut tournament, favour_better_seed);
    let names = ["Ada", "-2-3", "=SUM(A1),\"x\"", " @A1"].map(str::to_owned);
    let csv = format_csv(&Report::new(tournament, (0..).zip(names).collect()));
    let lines: Vec<_> = csv.split("\r\n").collect();
    assert_eq!(lines[1], "1,\"Ada\",1,8,4,0,0,0,12,24,false,bye,0,2,2,3,2,4,2,5,2");
    let prefixes = ["2,\"'-2-3\",", "3,\"'=SUM(A1),\"\"x\"\"\",", "4,\"' @A1\",", "5,\"\","];
    for (line, expected) in lines[2..6].iter().zip(prefixes) {
        assert!(line.starts_with(expected), "{line}");
    }
}

#[test]
fn every_ballot_is_legal_and_reaches_a_position_of_its_own() {
    let positions = (0..BALLOT_COUNT).map(|index| {
        let mut game = crowncap_rules::Game::new(RuleSet::ENGLISH, DrawRule::default());
        get_ballot_moves(index).unwrap().iter().for_each(|it| _ = game.play_text(it).unwrap());
        game.position().fen(game.notation())
    });
    assert_eq!(positions.collect::<HashSet<_>>().len(), usize::from(BALLOT_COUNT));
    assert_eq!(get_ballot_moves(BALLOT_COUNT), None);
}

#[test]
fn the_stored_form_round_trips_unchanged() {
    let json = r#"{"header":{
        "schedule":{"format":"swiss","is_double":true,"has_ballots":true,"round_count":5},
        "phase":{"cancelled":"organiser"},
        "entrants":[{"account":7,"is_withdrawn":true,"no_show_count":2}],
        "round_count":5,"game_count":1,
        "corrections":[{"round_index":0,"game":{"number":1,"players":[0,1],"result":null},
          "result":"draw","author":7}],
        "random_seed":9},
      "rounds":[[{"players":[0,1],"games":[
        {"number":1,"players":[0,1],"ballot":3,"result":"first-forfeits","is_corrected":true}]},
        {"players":[2,null],"is_bye":true,"games":[]}]]}"#;
    let json: String = json.split_whitespace().collect();
    let tournament: Tournament = serde_json::from_str(&json).unwrap();
    assert_eq!(serde_json::to_string(&tournament).unwrap(), json);
}
