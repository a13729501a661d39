//! Games whose players are not online together.

use crowncap_protocol::*;
use crowncap_rig::PushService;
use crowncap_rules::{Position, RuleSet};
use serde_json::json;

use super::{rate_limits::spread_over_nodes, support::*};

const DAY_MS: u64 = 24 * 3_600_000;

fn get_slow_game(user: &User, code: Code) -> SlowGame {
    let tables = user.get::<Vec<OwnTable>>("tables").unwrap();
    tables.into_iter().find(|table| table.code == code).unwrap().game.unwrap()
}

/// `User::join` speaks protocol 1, which cannot read a clock in days.
fn join_table(user: &User, code: Code) -> Result<Code, ApiError> {
    user.clone().post(&format!("tables/{code}/join?v={VERSION}"), json!(null)).map(|_| code)
}

fn post_move(user: &User, code: Code, ply: u32, route: &str) -> Result<(), ApiError> {
    let body = json!(SlowMove { game: 1, ply, route: route.into() });
    user.clone().post(&format!("tables/{code}/move"), body).map(drop)
}

/// A game at a new table, at which `host` is to move.
fn start_with_host_to_move(host: &User, guest: &User, days: u8) -> Code {
    let code = join_table(guest, host.open_with_clock(Clock::Days(days)).unwrap()).unwrap();
    if !get_slow_game(host, code).is_own_turn {
        post_move(guest, code, 0, "c3-d4").unwrap();
    }
    code
}

#[test]
fn a_slow_game_starts_is_listed_and_is_played_without_a_socket() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let code = join_table(&bola, ada.open_with_clock(Clock::Days(3)).unwrap()).unwrap();
    let mut players = [ada, bola];
    players.sort_by_key(|user| !get_slow_game(user, code).is_own_turn);
    let [first, second] = &players;
    let mut lobby = second.dial("").unwrap();
    lobby.find(|it| matches!(it, ServerMessage::Lobby(_)).then_some(()));

    assert_eq!(post_move(&chi, code, 0, "c3-d4"), Err(ApiError::NotSeated));
    assert_eq!(post_move(second, code, 0, "c3-d4"), Err(ApiError::NotYourTurn));
    assert_eq!(post_move(first, code, 0, "c3-c4"), Err(ApiError::IllegalMove));
    let browsers = spread_over_nodes(&site, first, 4);
    run_concurrently(browsers, |browser| post_move(&browser, code, 0, "c3-d4").unwrap());
    lobby.find(|it| (*it == ServerMessage::News).then_some(()));

    let game = get_slow_game(second, code);
    let expected = second.attend(code).table().game().unwrap().position();
    assert_eq!(Position::from_fen(&game.fen, RuleSet::NAIJA.board()), Ok(expected));
    assert_eq!((game.ply, game.is_own_turn), (1, true));
    assert!((3 * DAY_MS - 60_000..=3 * DAY_MS).contains(&game.left_ms.unwrap()), "{game:?}");
    assert!(!get_slow_game(first, code).is_own_turn);
}

#[test]
fn turns_are_listed_with_the_most_urgent_first() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let [week, day, three_days] = [7, 1, 3].map(|days| start_with_host_to_move(&ada, &bola, days));
    start_with_host_to_move(&bola, &ada, 1);
    let mut socket = ada.attend(week);
    socket.send(&ClientMessage::ListTurns);
    let expected = ServerMessage::Turns(vec![day, three_days, week]);
    let turns = socket.find(|it| matches!(it, ServerMessage::Turns(_)).then(|| it.clone()));
    assert_eq!(turns, expected);
}

#[test]
fn concurrent_joins_take_fifty_slow_seats_and_leave_the_live_ones_free() {
    let site = Site::start(&[]);
    let guest = site.user("Guest");
    let hosts = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let invite = |host: &User| [(); 13].map(|()| host.open_with_clock(Clock::Days(1)).unwrap());
    let codes: Vec<_> = hosts.iter().flat_map(invite).collect();
    codes[..46].iter().for_each(|&code| assert_eq!(join_table(&guest, code), Ok(code)));
    let joins = spread_over_nodes(&site, &guest, 6).into_iter().zip(&codes[46..]);
    let errors = run_concurrently(joins, |(browser, code)| join_table(&browser, *code).err());
    assert_eq!(errors.into_iter().flatten().collect::<Vec<_>>(), [ApiError::TooManySlowGames; 2]);

    // A live table cannot become a fifty-first slow one either.
    let mut socket = guest.attend(guest.open(Kind::Private).unwrap());
    let terms = GameSettings { clock: Some(Clock::Days(1)), ..socket.table().view().terms };
    socket.command(Command::SetTerms(terms));
    assert_eq!(socket.refusal(), ApiError::TooManySlowGames);
}

#[test]
fn a_clock_outside_its_range_is_rejected_and_protocol_1_is_kept_from_custom_ones() {
    let site = Site::start(&[]);
    let (mut ada, bola) = (site.user("Ada"), site.user("Bola"));
    for (kind, clock, expected) in [
        ("private", "61+0", Some(ApiError::Malformed)),
        ("private", "2d", Some(ApiError::Malformed)),
        ("open", "1d", Some(ApiError::NeedsClock)),
        ("open", "60+30", None),
    ] {
        let body = json!({ "kind": kind, "terms": { "rules": "naija", "clock": clock } });
        assert_eq!(ada.post("tables", body).err(), expected, "{kind} {clock}");
    }
    let code = ada.open(Kind::Open).unwrap();
    let mut legacy_socket = bola.dial(&format!("v=1&table={code}")).unwrap();
    assert_eq!(legacy_socket.refusal(), ApiError::Outdated);
}

#[test]
fn an_absent_host_is_notified_of_the_guest_the_turn_and_the_result() {
    let service = PushService::start().unwrap();
    let site = Site::start(&[&format!("--push-service={}", service.get_origin())]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let device = service.subscribe_user(&ada);
    let code = join_table(&bola, ada.open_with_clock(Clock::Days(1)).unwrap()).unwrap();
    device.wait_for_messages(1);
    if get_slow_game(&ada, code).is_own_turn {
        ada.attend(code).step(0);
    }
    let mut socket = bola.attend(code);
    socket.step(0);
    device.wait_for_messages(2);
    socket.play(Play::GiveUp);
    let messages = device.wait_for_messages(3);
    let texts = messages.iter().map(|it| format!("{} {}", it.payload["title"], it.payload["body"]));
    for (text, expected) in texts.zip(["sat down", "your move", "won"]) {
        assert!(text.to_lowercase().contains(expected), "expected {expected:?} in {text}");
    }
}
