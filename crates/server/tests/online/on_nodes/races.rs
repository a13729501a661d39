use std::thread;

use crowncap_protocol::{client::Replica, *};
use crowncap_server::StoreError;

use super::support::*;
use crate::node::Node;

#[test]
fn a_player_who_moves_on_two_nodes_at_once_cannot_fork_the_game() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let code = game(&ada, &bola, Kind::Private)[0].table().view().code;
    let mut tabs =
        [ada, bola].map(|user| [0, 1].map(|n| user.at(site.nodes[n].address).attend(code)));
    tabs.sort_by_key(|tabs| !tabs[0].table().is_my_turn());
    for ply in 0..12 {
        for (nth, tab) in tabs[ply % 2].iter_mut().enumerate() {
            let game = tab.table().game().unwrap();
            let route = game.routes()[nth % game.routes().len()].text(game.notation());
            tab.play(Play::Move { ply: ply as u32, route, think_ms: 0 });
        }
        let games = tabs.iter_mut().flatten().map(|tab| {
            tab.until(|it| it.game().unwrap().history().len() > ply);
            tab.table().game()
        });
        let games: Vec<_> = games.collect();
        assert!(games.iter().all(|game| *game == games[0]));
    }
}

#[test]
fn requests_on_two_nodes_at_once_open_one_table() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let codes: Vec<_> = thread::scope(|scope| {
        let tabs = (0..8).map(|nth| ada.at(site.nodes[nth % 2].address));
        let opens: Vec<_> = tabs.map(|tab| scope.spawn(move || tab.open(Kind::Open))).collect();
        opens.into_iter().map(|open| open.join().unwrap().unwrap()).collect()
    });
    assert_eq!(codes, [codes[0]; 8]);
}

#[test]
fn a_room_that_has_missed_an_entry_catches_up_before_it_refuses() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let [mut first, mut second] = game(&ada, &bola, Kind::Private);
    // As a node leaves things if it dies between storing a move and telling of it.
    site.query(
        r#"INSERT INTO table_log SELECT table_id, entry + 1, at, '[{"moved":["c3-d4",0]}]'
           FROM table_log ORDER BY entry DESC LIMIT 1"#,
    );
    second.play(Play::Move { ply: 1, route: "b6-a5".into(), think_ms: 0 });
    first.until(|it| it.game().unwrap().history().len() == 2);
}

#[test]
fn a_code_that_another_node_has_reused_leads_to_the_new_table() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let old = ada.open(Kind::Private).unwrap();
    let mut host = ada.attend(old);
    host.command(Command::Leave);
    host.until_phase(Phase::Closed);
    let new = bola.open(Kind::Private).unwrap();
    site.query(&format!(
        "UPDATE tables SET code = NULL WHERE code = '{old}';
         UPDATE tables SET code = '{old}' WHERE code = '{new}';
         UPDATE table_log SET events = replace(events, '{new}', '{old}')"
    ));
    assert_eq!(ada.join(old), Ok(old));
}

#[test]
fn a_limit_spent_on_one_node_is_spent_on_the_other() {
    let site = Site::start(&[]);
    let (ada, guesser) = (site.user("Ada"), site.user("Guesser"));
    let code = ada.open(Kind::Private).unwrap();
    for nth in 0..8 {
        assert_eq!(guesser.at(site.nodes[nth % 2].address).join("AAAA"), Err(ApiError::NoTable));
    }
    for node in &site.nodes {
        assert_eq!(guesser.at(node.address).join(code), Err(ApiError::TooManyCodes));
    }
}

#[test]
fn without_redis_postgres_serves_one_node_and_refuses_a_second() {
    let services = Services::shared();
    let database = services.postgres.lock().new_database().unwrap().parse().unwrap();
    let redis = format!("--redis={}", services.redis.lock().url());
    let node = Node::start(&database, &[]).unwrap();
    for flags in [&[][..], &[redis.as_str()]] {
        assert!(matches!(Node::start(&database, flags), Err(StoreError::InUse)));
    }
    let [ada, bola] = ["Ada", "Bola"].map(|name| User::signed_up(node.address, name));
    let [mut first, _second] = begun(&ada, &bola, Kind::Open);
    first.until(Replica::is_my_turn);
}

#[test]
fn a_redis_that_cannot_be_used_is_refused_without_its_password() {
    let services = Services::shared();
    let database = services.postgres.lock().new_database().unwrap().parse().unwrap();
    let real = services.redis.lock().address();
    for url in [format!("redis://ada:hunter2@{real}"), format!("reddis://:hunter2@{real}")] {
        let error = Node::start(&database, &["--redis", &url]).err().unwrap().to_string();
        assert!(error.contains("--redis") && !error.contains("hunter2"), "{error}");
    }
}
