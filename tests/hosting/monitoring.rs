use std::net::SocketAddr;

use crowncap_protocol::*;
use serde_json::{Value, json};

use crate::support::*;

fn figure(metrics: SocketAddr, name: &str) -> Option<f64> {
    let (_, text) = get(metrics, "/metrics");
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}

#[test]
fn metrics_count_what_happens_and_are_served_only_on_their_own_address() {
    let (machine, metrics) = (Machine::new(), SocketAddr::from(([127, 0, 0, 1], free_port())));
    let node = machine.serve("games.db", &["--metrics-listen", &metrics.to_string()]);
    let (ada, bola) = (node.user("Ada"), node.user("Bola"));
    let [mut first, mut second] = begun(&ada, &bola, Kind::Private);
    second.play(Play::Move { ply: 2, route: "a1-h8".into(), think_ms: 0 });
    assert_eq!(second.refusal(), ApiError::NotYourTurn);
    assert_eq!(ada.join("1234567"), Err(ApiError::BadCode));
    first.play(Play::GiveUp);
    let code = first.until_phase(Phase::Over).code;

    for (name, expected) in [
        ("crowncap_ready", 1),
        ("crowncap_sockets", 2),
        ("crowncap_tables", 1),
        ("crowncap_moves_total", 2),
        ("crowncap_games_total", 1),
        ("crowncap_database_failures_total", 0),
        ("crowncap_refusals_total{reason=\"not-your-turn\"}", 1),
        ("crowncap_refusals_total{reason=\"bad-code\"}", 1),
        ("crowncap_request_seconds_count{route=\"/api/sign-up\",status=\"200\"}", 2),
    ] {
        assert_eq!(figure(metrics, name), Some(expected.into()), "{name}");
    }
    assert!(figure(metrics, "crowncap_commit_seconds_count") >= Some(3.0));
    assert!(!get(metrics, "/metrics").1.contains(&format!("/{code}")));
    assert!(!get(node.address, "/metrics").1.contains("crowncap_moves_total"));
    drop((first, second));
    assert!(soon(|| figure(metrics, "crowncap_sockets") == Some(0.0)));
}

#[test]
fn readiness_fails_first_and_games_go_on_until_the_node_stops() {
    let machine = Machine::new();
    let node = machine.serve("games.db", &["--drain-seconds", "600"]);
    let (ada, bola) = (node.user("Ada"), node.user("Bola"));
    let [mut first, _second] = begun(&ada, &bola, Kind::Private);
    assert_eq!(get(node.address, "/readyz"), (200, "ready\n".into()));
    node.terminate();
    assert!(soon(|| get(node.address, "/readyz") == (503, "shutting down\n".into())));
    assert_eq!(get(node.address, "/healthz"), (200, "alive\n".into()));
    first.step(0);

    // A second signal cuts the wait short.
    node.stop();
    while !first.socket.read().unwrap().is_close() {}
    assert!(!machine.files().contains(&"games.db-wal".into()));
    let node = machine.serve("games.db", &["--drain-seconds", "1"]);
    assert_eq!(ada.at(node.address).attend(first.table().view().code).plies(), 3);
    node.stop();
}

#[test]
fn readiness_follows_the_database_and_the_log_is_json_with_no_secret_in_it() {
    let (machine, mut postgres) = (Machine::new(), Postgres::start().unwrap());
    let url = postgres.new_database().unwrap().replace('@', ":hunter2@") + "?passwd=hunter2";
    let settings = [("DATABASE", url.as_str()), ("LOG_FORMAT", "JSON"), ("LOG_LEVEL", "trace")];
    let settings = settings.map(|(name, value)| (format!("CROWNCAP_{name}"), value));
    let node = Node::start(machine.command(&[]).envs(settings));
    let (mut ada, bola) = (node.visitor("Ada"), node.user("Bola"));
    let code = ada.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
    let table = begun(&ada, &bola, Kind::Private)[0].table().view().code;
    ada.enter("sign-in", "a wild guess").unwrap_err();
    ada.post("sign-in", json!({ "username": 7, "password": PASSWORD })).unwrap_err();

    postgres.stop().unwrap();
    let silent = (503, "the database is failing\n".into());
    assert!(soon(|| get(node.address, "/readyz") == silent));
    assert_eq!(get(node.address, "/healthz").0, 200);
    postgres.resume().unwrap();
    assert!(soon(|| get(node.address, "/readyz").0 == 200));
    let form = json!({ "username": "Ada", "recovery_code": code, "password": "zobo at noon" });
    ada.post("recover", form).unwrap();

    let (greeting, log) = (node.greeting.clone(), node.stop());
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert!(lines.iter().all(|it| it["timestamp"].is_string() && it["level"].is_string()));
    assert!(lines.iter().any(|it| it["route"] == "/api/sign-in" && it["status"] == 401));
    assert_eq!(lines.last().unwrap()["message"], "stopped");
    let tokens = ada.cookies.iter().map(|cookie| cookie.split(['=', ';']).nth(1).unwrap());
    let (code, table) = (code.as_str().unwrap(), format!("/{table}"));
    let secrets = ["hunter2", PASSWORD, "a wild guess", "zobo at noon", "$argon2", code, &table];
    for secret in tokens.chain(secrets) {
        assert!(!log.contains(secret) && !greeting.contains(secret), "{secret}");
    }
}

#[test]
fn readiness_fails_while_the_database_is_readable_but_not_writable() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let url = postgres.new_database().unwrap();
    let node = machine.serve(&url, &[]);
    for (is_read_only, expected_status) in [(true, 503), (false, 200)] {
        let setting = format!("ALTER SYSTEM SET default_transaction_read_only = {is_read_only}");
        for sql in [&setting, "SELECT pg_reload_conf()"] {
            postgres.query(&url, sql).unwrap();
        }
        assert!(soon(|| get(node.address, "/readyz").0 == expected_status));
    }
}
