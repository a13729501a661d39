use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use crowncap_protocol::{client::Replica, *};

use super::support::*;

const OUTAGE: Duration = Duration::from_secs(4);

/// The time that has gone from the clock of the side to move, in a game of five minutes.
fn spent(user: &User, code: Code) -> Duration {
    let socket = user.attend(code);
    let turn = socket.table().game().unwrap().turn();
    Duration::from_millis(300_000 - socket.table().left_ms(turn, 0).unwrap())
}

/// Plays a move during the outage that `begin` and `end` bound.
fn a_move_waits_and_costs_no_time(site: &Site, begin: impl FnOnce(), end: impl FnOnce()) {
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let [mut first, mut second] = begun(&ada, &bola, Kind::Open);
    let clock = || site.query("SELECT now FROM service_clock").trim().parse::<u64>().unwrap();
    let (started, before) = (Instant::now(), clock());
    begin();
    std::thread::scope(|scope| {
        let acknowledged = scope.spawn(|| first.step(0));
        sleep(OUTAGE);
        assert!(!acknowledged.is_finished());
        end();
    });
    second.until(Replica::is_my_turn);
    let counted = Duration::from_millis(clock().saturating_sub(before));
    // The first reading may be half a second old, and a stall takes a second to notice.
    assert!(counted + OUTAGE < started.elapsed() + Duration::from_secs(2), "{counted:?}");
    let shown = spent(&bola, first.table().view().code);
    assert!(shown + OUTAGE < started.elapsed() + Duration::from_secs(1), "{shown:?}");
    second.step(0);
    first.until(Replica::is_my_turn);
}

#[test]
fn a_move_waits_while_postgres_is_down_and_costs_no_time() {
    let site = Site::with(Services::start(), &[]);
    let postgres = || site.services.postgres.lock();
    a_move_waits_and_costs_no_time(
        &site,
        || postgres().crash().unwrap(),
        || postgres().resume().unwrap(),
    );
}

#[test]
fn a_player_who_falls_silent_while_postgres_is_down_is_not_absent_for_that_time() {
    let site = Site::with(Services::start(), &[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let silent = begun(&ada, &bola, Kind::Private);
    site.services.postgres.lock().crash().unwrap();
    sleep(Duration::from_secs(20));
    let resumed = Instant::now();
    site.services.postgres.lock().resume().unwrap();

    let mut host = ada.attend(silent[0].table().view().code);
    host.until(|it| it.away_ms(Role::Guest, 0).is_some());
    let away = Duration::from_millis(host.table().away_ms(Role::Guest, 0).unwrap());
    assert!(away < resumed.elapsed() + OUTAGE, "{away:?}");
}

/// As on a disk with room to change a row, but none to add one.
#[test]
fn a_move_waits_while_only_moves_cannot_be_stored_and_costs_no_time() {
    let site = Site::start(&[]);
    let alter = |how| drop(site.query(&format!("ALTER TABLE table_log {how}")));
    a_move_waits_and_costs_no_time(
        &site,
        || alter("ADD CONSTRAINT no_room CHECK (false) NOT VALID"),
        || alter("DROP CONSTRAINT no_room"),
    );
}

#[test]
fn a_move_waits_while_commits_hang_and_costs_no_time() {
    let site = Site::start(&[]);
    site.query(
        "CREATE TABLE jam (); CREATE FUNCTION hang() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
           WHILE EXISTS (SELECT FROM jam) LOOP PERFORM pg_sleep(0.1); END LOOP; RETURN NEW;
         END $$;
         CREATE TRIGGER hang BEFORE INSERT ON table_log FOR EACH ROW EXECUTE FUNCTION hang()",
    );
    a_move_waits_and_costs_no_time(
        &site,
        || drop(site.query("INSERT INTO jam DEFAULT VALUES")),
        || drop(site.query("DELETE FROM jam")),
    );
}

#[test]
fn games_go_on_without_redis_and_nobody_can_be_claimed_against_meanwhile() {
    let site = Site::with(Services::start(), &["--absence-seconds=1"]);
    let (ada, mut bola) = (site.user("Ada"), site.user("Bola"));
    ada.open_with_clock(Clock::STEADY).unwrap();
    let code = begun(&ada, &bola, Kind::Private)[0].table().view().code;
    let mut host = ada.attend(code);
    host.until(|it| it.away_ms(Role::Guest, 0).is_some());
    site.services.redis.lock().crash().unwrap();

    let mut players = [bola.attend(code), host];
    while ada.attend(code).table().away_ms(Role::Guest, 0).unwrap() < 1_000 {
        sleep(Duration::from_millis(500));
    }
    players[1].play(Play::ClaimWin);
    assert_eq!(players[1].refusal(), ApiError::OpponentHere);
    players.sort_by_key(|socket| !socket.table().is_my_turn());
    (0..3).for_each(|ply| players[ply % 2].step(0));

    site.services.redis.lock().resume().unwrap();
    players.sort_by_key(|socket| socket.name != "Ada");
    players[0].until(|it| it.away_ms(Role::Guest, 0).is_none());
    players[1].send(&ClientMessage::Say(Banter::NoWahala));
    players[0].find(|it| matches!(it, ServerMessage::Said(..)).then_some(()));
    site.services.redis.lock().crash().unwrap();
    bola.address = ada.address;
    bola.post("sign-out", serde_json::Value::Null).unwrap();
    assert_eq!(players[1].refusal(), ApiError::SignedOut);
}

#[test]
fn the_clock_stands_still_when_a_node_dies_and_its_players_carry_on_at_another() {
    let mut site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let sockets = begun(&ada, &bola, Kind::Open);
    let code = sockets[0].table().view().code;
    let mark = || site.query("SELECT ticked_at FROM service_clock").trim().parse::<u128>().unwrap();
    let wall = || std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    // A node is missed only if the other has had a look at it.
    sleep(Duration::from_secs(1));
    while mark() > wall() {
        sleep(Duration::from_millis(100));
    }
    site.nodes.pop();
    let (died, before) = (Instant::now(), spent(&ada, code));
    sleep(OUTAGE);
    let charged = spent(&ada, code).saturating_sub(before);
    assert!(charged + Duration::from_secs(2) < died.elapsed(), "{charged:?}");

    let mut players = [&ada, &bola.at(ada.address)].map(|user| user.attend(code));
    assert_eq!(players[1].table().game(), sockets[0].table().game());
    players.sort_by_key(|socket| !socket.table().is_my_turn());
    players.iter_mut().for_each(|socket| socket.step(0));
}

#[test]
fn another_node_plays_the_computers_move_if_the_first_dies_thinking() {
    let mut site = Site::start(&[]);
    let ada = site.user("Ada");
    let code = ada.open(Kind::Private).unwrap();
    let mut socket = ada.attend(code);
    socket.command(Command::AddComputer(Level::Easy));
    socket.command(Command::Start);
    socket.step(0);
    site.nodes.remove(0);
    let mut socket = ada.at(site.nodes[0].address).attend(code);
    socket.step(0);
    socket.until(Replica::is_my_turn);
}

#[test]
fn clients_are_told_when_the_clock_stops_and_when_it_runs_again() {
    let site = Site::with(Services::start(), &[]);
    let [mut socket, _opponent] = begun(&site.user("Ada"), &site.user("Bola"), Kind::Open);
    socket.until(|it| !it.view().paused);
    site.services.postgres.lock().crash().unwrap();
    socket.until(|it| it.view().paused);
    let side = socket.table().side().unwrap();
    assert_eq!(socket.table().left_ms(side, 600_000), socket.table().left_ms(side, 0));
    site.services.postgres.lock().resume().unwrap();
    socket.until(|it| !it.view().paused);
    assert!(socket.table().left_ms(side, 1_000) < socket.table().left_ms(side, 0));
}

#[test]
fn a_node_that_stops_gracefully_does_not_pause_the_clock() {
    let site = Site::start(&[]);
    let redis = format!("--redis={}", site.services.redis.lock().url());
    let is_paused = || {
        let sql = "SELECT ticked_at > extract(epoch FROM now()) * 1000 FROM service_clock";
        site.query(sql).trim() == "t"
    };
    // A stall on a busy machine also pauses the clock, so one clean attempt is enough.
    let stops_without_pause = |_| {
        let node = crate::node::Node::start(&site.url.parse().unwrap(), &[&redis]).unwrap();
        sleep(Duration::from_secs(1));
        while is_paused() {
            sleep(Duration::from_millis(100));
        }
        node.stop_gracefully();
        sleep(Duration::from_secs(1));
        !is_paused()
    };
    assert!((0..3).any(stops_without_pause));
}
