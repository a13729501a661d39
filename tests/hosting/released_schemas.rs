//! `data/server-N.db` was written by a released server at schema N, and `data/server-N.json` is what
//! that server sent its players. Neither is ever regenerated: a new schema gets a new pair.

use std::fs;

use crowncap_protocol::{client::Replica, *};
use serde_json::{Value, json};
use sqlx::{Connection, Executor, PgConnection};

use crate::{stored::contents, support::*};

pub struct Fixture {
    schema: u32,
    database: &'static [u8],
    responses: &'static str,
    /// What `move-database` reports.
    summary: &'static str,
}

pub const SCHEMA_1: Fixture = Fixture {
    schema: 1,
    database: include_bytes!("../data/server-1.db"),
    responses: include_str!("../data/server-1.json"),
    summary: "Accounts: 4. Finished games: 5. Open tables: 5.",
};

const SCHEMA_3: Fixture = Fixture {
    schema: 3,
    database: include_bytes!("../data/server-3.db"),
    responses: include_str!("../data/server-3.json"),
    summary: "Accounts: 5. Finished games: 5. Open tables: 7.",
};

const FIXTURES: [Fixture; 2] = [SCHEMA_1, SCHEMA_3];

impl Fixture {
    /// Puts a copy of the database on `machine`, and returns its path.
    pub fn install(&self, machine: &Machine) -> String {
        let path = machine.path("first.db");
        fs::write(&path, self.database).unwrap();
        path
    }
}

/// Checks that `node` has all that `fixture` held, and plays on in each of its games.
fn check_and_play_on(node: &Node, fixture: &Fixture) {
    let expected: Value = fixture.responses.parse().unwrap();
    let players = expected["players"].as_object().unwrap();
    let sign_in = |(name, player): (&String, &Value)| {
        let mut user = node.visitor(name);
        user.enter("sign-in", player["password"].as_str().unwrap_or(PASSWORD)).unwrap();
        user
    };
    let users: Vec<_> = players.iter().map(sign_in).collect();
    let user = |name: &str| users.iter().find(|user| user.name == name).unwrap();
    for (user, then) in users.iter().zip(players.values()) {
        let whole = |game: &FinishedGame| user.get(&format!("games/{}", game.id)).unwrap();
        let games: Vec<FinishedGame> = history(user).iter().map(whole).collect();
        assert_eq!(games, read::<Vec<_>>(&then["games"]));
        assert_eq!(user.get::<Vec<Standing>>("scoreboard"), Ok(read(&then["scoreboard"])));
        let mut tables: Vec<OwnTable> = user.get("tables").unwrap();
        // The released responses have no summary of a slow game.
        tables.iter_mut().for_each(|table| table.game = None);
        assert_eq!(tables, read::<Vec<_>>(&then["tables"]));
    }

    if let Some(cookie) = expected["ada_cookie"].as_str() {
        assert!(User { cookies: vec![cookie.into()], ..node.visitor("Ada") }.is_signed_in());
    }
    if let Some(name) = expected["banned"].as_str() {
        assert_eq!(node.visitor(name).enter("sign-in", PASSWORD), Err(ApiError::Banned));
    }
    if let Some(code) = expected.get("rematch") {
        // Ada's request is withdrawn if she is away for a second, so she repeats it.
        let mut sockets = ["Ada", "Chi"].map(|name| user(name).attend(read(code)));
        sockets.iter_mut().for_each(|socket| socket.play(Play::Rematch));
        let table = sockets[0].until_phase(Phase::Playing);
        assert_eq!((table.game.unwrap().number, table.guest.unwrap().wins), (2, 1));
    }
    if let Some(code) = expected.get("listed") {
        let _host = user("Mama Put").attend(read(code));
        user("Ada").dial("").unwrap().find(|message| match message {
            ServerMessage::Lobby(tables) => {
                tables.iter().any(|it| it.code == read::<Code>(code)).then_some(())
            }
            _ => None,
        });
    }

    for then in expected["running"].as_array().unwrap() {
        let names = ["host", "guest"].into_iter().filter_map(|seat| then[seat]["person"].as_str());
        let mut sockets: Vec<_> = names.map(|it| user(it).attend(read(&then["code"]))).collect();
        sockets.sort_by_key(|socket| !socket.table().is_my_turn());
        let game = sockets[0].table().view().game.clone().unwrap();
        assert_eq!(game.record, read(&then["record"]));
        // The clock of the side to move is running again.
        let waiting = !sockets[0].table().game().unwrap().turn() as usize;
        let left_ms = game.timing.left_ms.map(|left| left[waiting]);
        assert_eq!(left_ms, then["left_ms"][waiting].as_u64());

        let plies = sockets[0].plies();
        sockets.iter_mut().for_each(|socket| socket.step(0));
        sockets[0].until(Replica::is_my_turn);
        assert_eq!(sockets[0].plies(), plies + 2);
        sockets[0].play(Play::GiveUp);
        let record = sockets[0].until_phase(Phase::Over).game.unwrap().record;
        let loser = user(&sockets[0].name);
        let latest = format!("games/{}", history(loser)[0].id);
        assert_eq!(loser.get::<FinishedGame>(&latest).unwrap().record, record);
    }

    let waiting: Code = read(&expected["waiting"]);
    assert_eq!(user("Mama Put").join(waiting), Err(ApiError::Removed));
    assert_eq!(user("Ada").join(waiting), Ok(waiting));
    let code = &expected["ada_recovery_code"];
    let form = json!({ "username": "Ada", "recovery_code": code, "password": "zobo at noon" });
    node.visitor("Ada").post("recover", form).unwrap();
}

fn read<T: serde::de::DeserializeOwned>(json: &Value) -> T {
    serde_json::from_value(json.clone()).unwrap()
}

#[test]
fn a_database_of_each_released_schema_opens_whole_and_its_games_go_on() {
    for fixture in &FIXTURES {
        let machine = Machine::new();
        check_and_play_on(&machine.serve(&fixture.install(&machine), &[]), fixture);
    }
}

#[test]
fn a_database_of_each_released_schema_moves_to_postgres_whole() {
    let postgres = Postgres::start().unwrap();
    for fixture in &FIXTURES {
        let machine = Machine::new();
        let (file, url) = (fixture.install(&machine), postgres.new_database().unwrap());
        let report = machine.run(&["move-database", "--database", &file, "--to", &url]);
        assert!(report.contains(fixture.summary), "{report}");
        assert!(fs::read(&file).unwrap() == fixture.database);
        check_and_play_on(&machine.serve(&url, &[]), fixture);
    }
}

#[test]
fn postgres_is_not_migrated_under_a_running_node() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (file, url) = (SCHEMA_1.install(&machine), postgres.new_database().unwrap());
    machine.run(&["move-database", "--database", &file, "--to", &url]);
    let original = contents(&url);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut old_node = runtime.block_on(PgConnection::connect(&url)).unwrap();
    // The lock that a node of every release holds.
    runtime.block_on(old_node.execute("SELECT pg_advisory_lock_shared(1667330163)")).unwrap();
    machine
        .refuses(&["serve", "--listen=127.0.0.1:0", "--database", &url], "Stop every node first");
    assert_eq!(contents(&url), original);
    runtime.block_on(old_node.execute("SELECT pg_advisory_unlock_all()")).unwrap();
    machine.serve(&url, &[]).stop();
}

#[test]
fn a_migration_first_writes_one_complete_backup() {
    for fixture in &FIXTURES {
        let machine = Machine::new();
        let file = fixture.install(&machine);
        let original = contents(&file);
        for _ in 0..2 {
            machine.serve(&file, &[]).stop();
        }
        let mut backups = machine.files();
        backups.retain(|name| name.starts_with(&format!("first-schema-{}-", fixture.schema)));
        assert_eq!(backups.len(), 1, "{backups:?}");
        assert_eq!(contents(&machine.path(&backups[0])), original);
    }
}
