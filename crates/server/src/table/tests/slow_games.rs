//! Correspondence games, games with no clock, and paired tables.

use crowncap_protocol::Closing;

use super::{super::time_control::WEEK_MS, *};

const DAY_MS: u64 = WEEK_MS / 7;
const TOURNAMENT: GameContext = GameContext { group: None, tournament: Some(4) };

fn to_settings(rules: RuleSet, clock: Clock) -> Settings {
    GameSettings { rules, clock: Some(clock), rated: false }.into()
}

/// An English game in which Ada has Red, which moves first.
fn pair_table(clock: Clock, context: GameContext, moves: &[&str]) -> Result<Fixture, ApiError> {
    let settings = to_settings(RuleSet::ENGLISH, clock);
    let opening = Opening::new("KJDW".parse().unwrap(), Kind::Private, ADA, settings);
    let opening = Opening { context, ..opening };
    let table = Table::new(TableId(812), opening, TIMEOUTS);
    let mut fixture = Fixture { table, log: Vec::new(), now: 0 };
    let opening_moves = moves.iter().map(|&route| route.to_owned()).collect();
    fixture.request(Request::Pair(Pairing { opening, guest: BOLA, opening_moves }.into()))?;
    Ok(fixture)
}

#[test]
fn a_correspondence_invitation_lasts_a_week_and_starts_without_its_host() {
    for (delay_ms, expected) in [(WEEK_MS - 1, Phase::Playing), (WEEK_MS, Phase::Closed)] {
        let settings = to_settings(RuleSet::NAIJA, Clock::Days(1));
        let mut fixture = Fixture::open_with(Kind::Private, settings, false);
        assert!(!fixture.table.is_reusable());
        fixture.disconnect(ADA);
        fixture.advance(delay_ms);
        fixture.request(to_join(BOLA)).ok();
        assert_eq!(fixture.table.get_phase(), expected);
    }
}

#[test]
fn a_clock_in_days_is_only_for_private_tables() {
    let settings = to_settings(RuleSet::NAIJA, Clock::Days(3)).into();
    let result = Fixture::open(Kind::Open).command(ADA, Command::SetTerms(settings));
    assert_eq!(result, Err(ApiError::NeedsClock));
}

#[test]
fn each_turn_has_one_reminder_and_absence_forfeits_nothing() {
    let mut fixture = Fixture::start(Some(Clock::Days(1)), &OPENING);
    let count_reminders =
        |fixture: &Fixture| fixture.log.iter().filter(|it| it.events == [Event::Reminded]).count();
    fixture.disconnect(ADA);
    for (delay_ms, expected) in [(DAY_MS * 3 / 4 - 1, 0), (1, 1), (DAY_MS / 4 - 1, 1)] {
        fixture.advance(delay_ms);
        assert_eq!(count_reminders(&fixture), expected);
    }
    assert_eq!(fixture.play(BOLA, Play::ClaimWin), Err(ApiError::OpponentHere));
    fixture.play(ADA, to_move(2, "e3-f4", 0)).unwrap();
    fixture.advance(DAY_MS * 3 / 4);
    assert_eq!((count_reminders(&fixture), fixture.get_outcome()), (2, None));
}

#[test]
fn a_game_with_no_clock_waits_and_is_claimed_only_after_a_week_without_a_move() {
    let mut fixture = Fixture::start(None, &[]);
    fixture.disconnect(ADA);
    fixture.advance(4 * WEEK_MS);
    fixture.play(ADA, to_move(0, "c3-d4", 0)).unwrap();
    fixture.disconnect(BOLA);
    fixture.advance(WEEK_MS - 1);
    assert_eq!(fixture.play(ADA, Play::ClaimWin), Err(ApiError::OpponentHere));
    fixture.advance(1);
    // The silence is in the log, so it survives the room.
    fixture.table = Table::replay(fixture.table.id, &fixture.log, TIMEOUTS).unwrap();
    assert_eq!(fixture.table.get_timing(fixture.now).silent_ms, Some(WEEK_MS));
    assert_eq!(fixture.play(BOLA, Play::ClaimWin), Err(ApiError::OpponentHere));
    fixture.play(ADA, Play::ClaimWin).unwrap();
    assert_eq!(fixture.get_outcome(), Some(Outcome::Win(Side::Cream, WinReason::Left)));
}

#[test]
fn a_correspondence_rematch_request_outlasts_its_sender() {
    let mut fixture = Fixture::start(Some(Clock::Days(3)), &OPENING);
    fixture.play(BOLA, Play::GiveUp).unwrap();
    fixture.play(BOLA, Play::Rematch).unwrap();
    fixture.disconnect(BOLA);
    fixture.advance(WEEK_MS - 1);
    fixture.play(ADA, Play::Rematch).unwrap();
    assert_eq!(fixture.table.get_phase(), Phase::Playing);
}

#[test]
fn a_paired_game_starts_after_its_opening_moves() {
    let fixture = pair_table(Clock::FAST, TOURNAMENT, &["11-15", "23-19", "8-11"]).unwrap();
    let table = Table::replay(fixture.table.id, &fixture.log, TIMEOUTS).unwrap();
    let game = table.get_running_game().unwrap();
    assert_eq!((game.host_side, game.game.turn()), (Side::Red, Side::Cream));
    assert_eq!((game.game.history().len(), table.context), (3, TOURNAMENT));
    let illegal = pair_table(Clock::FAST, TOURNAMENT, &["11-15", "11-16"]);
    assert_eq!(illegal.err(), Some(ApiError::IllegalMove));
}

#[test]
fn a_no_show_forfeits_a_tournament_game_and_aborts_any_other() {
    for (clock, timeout_ms) in [(Clock::FAST, 180_000), (Clock::Days(1), DAY_MS)] {
        let mut fixture = pair_table(clock, TOURNAMENT, &["11-15", "23-19", "8-11"]).unwrap();
        fixture.play(BOLA, to_move(3, "22-17", 0)).unwrap();
        fixture.disconnect(ADA);
        fixture.advance(timeout_ms - 1);
        assert_eq!(fixture.play(BOLA, Play::ClaimDraw), Err(ApiError::OpponentHere));
        fixture.advance(1);
        assert_eq!(fixture.table.get_game().unwrap().no_show, Some(Side::Red));
        assert_eq!(fixture.get_outcome(), Some(Outcome::Win(Side::Cream, WinReason::Left)));
        assert_eq!(fixture.play(BOLA, Play::Rematch), Err(ApiError::TableClosed));

        let mut fixture = pair_table(clock, GameContext::default(), &[]).unwrap();
        fixture.advance(timeout_ms);
        assert!(fixture.table.get_game().unwrap().aborted);
    }
}

#[test]
fn a_tournament_game_ends_without_a_result_only_by_cancellation() {
    let mut fixture = pair_table(Clock::FAST, TOURNAMENT, &[]).unwrap();
    fixture.play(ADA, Play::GiveUp).unwrap();
    fixture.request(Request::Cancel).unwrap();
    assert_eq!(fixture.get_outcome(), Some(Outcome::Win(Side::Cream, WinReason::GaveUp)));

    let mut fixture = pair_table(Clock::FAST, TOURNAMENT, &[]).unwrap();
    fixture.request(Request::Cancel).unwrap();
    assert_eq!((fixture.table.closed, fixture.get_outcome()), (Some(Closing::Expired), None));
}
