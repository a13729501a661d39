//! Logs that take too long to play, written into a SQLite file as schema 3 left them.

use crowncap_protocol::*;
use crowncap_rules::{
    DrawCount, DrawReason, DrawRule, Game, GameRecord, Outcome, Route, RuleSet, Side,
};
use serde_json::json;

use crate::{lobby::open_with, support::*, table_updates::wait_until};

const DRAW_BY_COUNT: Outcome = Outcome::Draw(DrawReason::MoveCount);

/// Stores a running game with no clock in which Ada, the host, plays Cream against Bola.
fn insert_game(site: &Site, id: usize, game: &Game) -> Code {
    let code = (0..).filter_map(Code::generate_short).nth(id).unwrap();
    let [host, guest] = ["Ada", "Bola"].map(|name| {
        site.query(&format!("SELECT id FROM accounts WHERE name = '{name}'"))
            .trim()
            .parse::<i64>()
            .unwrap()
    });
    let terms = GameSettings { rules: game.rule_set(), clock: None, rated: false };
    let opening = [
        json!([{ "opened": { "code": code, "kind": "private", "host": host, "terms": terms } }]),
        json!([{ "sat": { "person": guest } }, { "started": { "host_side": "cream" } }]),
    ];
    let moves = game.history().iter().map(|it| json!([{ "moved": [it.text(game.notation()), 0] }]));
    let entries = (1..).zip(opening.into_iter().chain(moves));
    let rows: Vec<_> =
        entries.map(|(entry, events)| format!("({id}, {entry}, 0, '{events}')")).collect();
    site.query(&format!(
        "INSERT INTO table_log VALUES {};
         INSERT INTO tables (id, code, kind, phase, fresh, host_id, guest_id, changed_at, deadline)
         VALUES ({id}, '{code}', 'private', 'playing', 0, {host}, {guest}, 0, 0)",
        rows.join(", ")
    ));
    code
}

fn get_outcome_after(game: &Game, route: Route) -> Option<Outcome> {
    let mut game = game.clone();
    game.play(route).unwrap();
    game.outcome()
}

/// A Russian game whose last move completes one of the endgame counts.
fn generate_game_drawn_by_count() -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    loop {
        let mut game = Game::new(RuleSet::RUSSIAN, DrawRule::default());
        while let Some(route) = random.choice(game.routes()) {
            game.play(route).unwrap();
        }
        let is_endgame_count = game.get_nearest_count().count != DrawCount::NoProgress;
        if game.outcome() == Some(DRAW_BY_COUNT) && is_endgame_count {
            return game;
        }
    }
}

#[test]
fn an_endgame_count_draws_a_game_but_not_one_that_was_stored_past_it() {
    let site = Site::start(&[]);
    let players = [site.user("Ada"), site.user("Bola")];
    let attend_as_mover = |code, side: Side| players[side as usize].attend(code);
    let drawn = generate_game_drawn_by_count();
    let (last, earlier) = drawn.history().split_last().unwrap();

    let before = drawn.rewound(earlier.len());
    let mut socket = attend_as_mover(insert_game(&site, 1, &before), before.turn());
    socket.step(before.routes().iter().position(|route| route == last).unwrap());
    assert_eq!(socket.until_phase(Phase::Over).game.unwrap().record.outcome, Some(DRAW_BY_COUNT));

    let mut continued = drawn.clone();
    continued.reopen();
    for id in [2, 3] {
        let mut socket = attend_as_mover(insert_game(&site, id, &continued), continued.turn());
        assert_eq!((socket.table().view().phase, socket.table().view().draws), (Phase::Playing, 0));
        let routes = continued.routes();
        let index =
            routes.iter().position(|&it| get_outcome_after(&continued, it).is_none()).unwrap();
        continued.play(routes[index]).unwrap();
        socket.step(index);
        socket.play(Play::GiveUp);
        let record = socket.until_phase(Phase::Over).game.unwrap().record;
        assert_eq!(record.replay().unwrap().history(), continued.history());
    }
    assert_eq!(history(&players[0]).len(), 3);
}

#[test]
fn a_game_of_over_64_kib_can_be_rejoined() {
    let mut game = Game::new(RuleSet::NAIJA, DrawRule::default());
    let mut random = fastrand::Rng::with_seed(1);
    // The log runs past move counts, since a game that long is otherwise hard to generate.
    for _ in 0..11_500 {
        let mut routes = game.routes();
        random.shuffle(&mut routes);
        routes.sort_by_key(|route| route.as_move().is_capture());
        let tail = Game::from_position(game.rule_set(), game.draw_rule(), game.position());
        let is_new =
            |route: &Route| !game.reversible().contains(&game.position().after(route.as_move()));
        let continues = |&route: &Route| get_outcome_after(&tail, route).is_none();
        game.play(routes.into_iter().filter(is_new).find(continues).unwrap()).unwrap();
        game.reopen();
    }
    let site = Site::start(&[]);
    let (ada, _bola) = (site.user("Ada"), site.user("Bola"));
    let socket = ada.attend(insert_game(&site, 1, &game));
    let record = &socket.table().view().game.as_ref().unwrap().record;
    assert!(record.moves.len() > 64 * 1_024 && record.moves == GameRecord::from(&game).moves);
}

#[test]
fn a_table_with_no_socket_is_unloaded_after_its_deadline_is_stored() {
    let site = Site::start(&[]);
    let (ada, _bola) = (site.user("Ada"), site.user("Bola"));
    let mut game = Game::new(RuleSet::NAIJA, DrawRule::default());
    game.play_text("c3-d4").unwrap();
    let code = insert_game(&site, 1, &game);
    wait_until(|| site.query("SELECT deadline FROM tables").trim() == "7776000000");
    std::thread::sleep(std::time::Duration::from_secs(2));
    // A single node reads a log only to load it.
    site.query(r#"INSERT INTO table_log VALUES (1, 4, 0, '[{"moved":["b6-a5",0]}]')"#);
    assert_eq!(ada.attend(code).plies(), 2);
}

#[test]
fn buffered_moves_reach_the_log_in_time_and_when_the_game_ends() {
    let site = Site::start(&[]);
    let count_moves = || site.query("SELECT COUNT(*) FROM table_log WHERE events LIKE '%moved%'");
    let [mut first, _second] = begun(&site.user("Ada"), &site.user("Bola"), Kind::Open);
    wait_until(|| {
        first.send(&ClientMessage::Here);
        site.query("SELECT COUNT(*) FROM log_buffer").trim() == "0"
    });
    assert_eq!(count_moves().trim(), "2");
    first.step(0);
    assert_eq!(count_moves().trim(), "2");
    first.play(Play::GiveUp);
    first.until_phase(Phase::Over);
    assert_eq!(count_moves().trim(), "3");
}

#[test]
fn tables_get_six_letter_codes_when_every_short_code_is_taken() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let codes: Vec<_> = (0..17_u32.pow(4)).filter_map(Code::generate_short).collect();
    site.query(&format!(
        "INSERT INTO tables (id, code, kind, phase, fresh, host_id, changed_at)
         SELECT key, value, 'private', 'over', 0, 1, 0 FROM json_each('{}')",
        json!(codes)
    ));
    let legacy = ada.clone().post("tables?v=1", json!({ "kind": "private" }));
    assert_eq!(legacy, Err(ApiError::Busy));
    let code = open_with(&ada, Kind::Private, GameSettings::default_for(Kind::Private));
    assert_eq!(code.as_str().len(), 6);
    let path = format!("tables/{}/join?v={VERSION}", code.as_str().to_lowercase());
    assert_eq!(bola.clone().post(&path, json!(null)), Ok(json!(code)));
    assert_eq!(bola.attend(code).table().role(), Some(Role::Guest));

    site.query("UPDATE tables SET phase = 'closed' WHERE host_id = 1");
    assert!(ada.open(Kind::Private).unwrap().is_short());
}
