use std::{
    fs,
    os::unix::fs::PermissionsExt,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crowncap_protocol::*;

use crate::{
    released_schemas::SCHEMA_1,
    stored::{contents, query},
    support::*,
};

/// A stopped installation of this release, with a ban and more rows than one statement takes.
fn used(machine: &Machine) -> String {
    let file = SCHEMA_1.install(machine);
    let node = machine.serve(&file, &[]);
    let host = node.user("Wahala");
    let token = host.attend(host.open(Kind::Private).unwrap()).table().view().token;
    node.visitor("Guest").accept_invitation(token).unwrap();
    machine.run(&["ban", "Wahala", "--database", &file]);
    node.stop();
    let many = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1234)
                INSERT INTO games (id, record) SELECT i, 'Ọ̀gá''s \"$1\" \\' || i FROM n";
    query(&file, many);
    file
}

#[test]
fn every_row_survives_each_kind_of_copy_except_the_sessions_of_accounts_with_a_password() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (file, moved) = (used(&machine), postgres.new_database().unwrap());
    let mut original = contents(&file);
    machine.run(&["move-database", "--database", &file, "--to", &moved]);
    assert_eq!(contents(&moved), original);
    let guest_id = query(&file, "SELECT CAST(id AS TEXT) FROM accounts WHERE name = '~Guest'");
    let sessions = original.get_mut("sessions").unwrap();
    assert!(sessions.len() > 1);
    sessions.retain(|row| row.contains(guest_id[0].trim()));
    assert_eq!(sessions.len(), 1);

    for (nth, source) in [&file, &moved].into_iter().enumerate() {
        let backup = machine.path(&format!("backup {nth}.db"));
        machine.run(&["backup", &backup, "--database", source]);
        assert_eq!(fs::metadata(&backup).unwrap().permissions().mode() & 0o777, 0o600);
        for target in [machine.path(&format!("{nth}.db")), postgres.new_database().unwrap()] {
            machine.run(&["restore", &backup, "--database", &target]);
            assert_eq!(contents(&target), original);
        }
    }
}

/// Even an empty table could not be copied otherwise.
#[test]
fn both_databases_have_the_same_columns_and_each_is_a_number_or_text() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (file, url) = (machine.path("games.db"), postgres.new_database().unwrap());
    let in_sqlite = "SELECT t.name || ' ' || c.name || ' ' || lower(c.type)
                     FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
                     WHERE t.type = 'table' AND t.name NOT GLOB '*sql*_*'";
    let in_postgres = "SELECT concat_ws(' ', table_name, column_name, data_type)
                       FROM information_schema.columns
                       WHERE table_schema = 'public' AND table_name <> '_sqlx_migrations'";
    let [sqlite, postgres] = [(file, in_sqlite), (url, in_postgres)].map(|(database, sql)| {
        machine.serve(&database, &[]).stop();
        let mut columns = query(&database, sql);
        columns.sort();
        columns
    });
    assert_eq!(sqlite, postgres);
    assert!(sqlite.contains(&"games record text".to_owned()));
    assert!(sqlite.iter().all(|it| it.ends_with(" bigint") || it.ends_with(" text")), "{sqlite:?}");
}

/// Backs `database` up while games are being finished on it, and plays on from the restored copy.
fn back_up_live(machine: &Machine, database: &str, restored: &str) {
    let node = machine.serve(database, &[]);
    let [ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| node.user(name));
    let [paused, _] = begun(&chi, &dayo, Kind::Private);
    let finished = AtomicUsize::new(0);
    let finished_before = thread::scope(|scope| {
        let backup = scope.spawn(|| {
            assert!(soon(|| finished.load(Ordering::SeqCst) > 0));
            let before = finished.load(Ordering::SeqCst);
            machine.run(&["backup", "live.db", "--database", database]);
            before
        });
        // Fewer than one account may open at once.
        while !backup.is_finished() && finished.load(Ordering::SeqCst) < 25 {
            beat(&ada, &bola, Kind::Private);
            finished.fetch_add(1, Ordering::SeqCst);
        }
        backup.join().unwrap()
    });
    beat(&bola, &ada, Kind::Private);
    drop(node);

    machine.run(&["restore", "live.db", "--database", restored]);
    // Each of these is written with each result, so they agree only in a copy of one instant.
    let (stored, ended) = (contents(restored), |row: &&String| row.contains("gave-up"));
    let games = stored["games"].len();
    assert!(games >= finished_before);
    assert_eq!(stored["table_log"].iter().filter(ended).count(), games);
    assert_eq!(stored["played"].len(), 2 * games);
    let node = machine.serve(restored, &[]);
    assert!(!ada.at(node.address).is_signed_in());
    let board = scoreboard(&node.signed_in("Ada"));
    assert_eq!(board, [format!("1 Ada {games}-0-0"), format!("2 Bola 0-0-{games}")]);
    let mut socket = node.signed_in(&paused.name).attend(paused.table().view().code);
    assert_eq!(socket.table().game(), paused.table().game());
    socket.step(0);
}

#[test]
fn a_backup_of_a_live_sqlite_file_is_one_instant_and_plays_on() {
    let machine = Machine::new();
    back_up_live(&machine, &machine.path("games.db"), &machine.path("restored.db"));
}

#[test]
fn a_backup_of_a_live_postgres_database_is_one_instant_and_plays_on() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    back_up_live(&machine, &postgres.new_database().unwrap(), &postgres.new_database().unwrap());
}

#[test]
fn a_move_waits_for_the_server_to_end_and_then_takes_even_a_killed_ones_last_move() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (node, url) = (machine.serve("games.db", &[]), postgres.new_database().unwrap());
    let (ada, bola) = (node.user("Ada"), node.user("Bola"));
    std::os::unix::fs::symlink("games.db", machine.path("alias.db")).unwrap();
    for name in ["games.db", "alias.db"] {
        machine.refuses(&["move-database", "--database", name, "--to", &url], "server is running");
    }
    assert!(contents(&url).is_empty());
    let [before, _] = begun(&ada, &bola, Kind::Private);
    drop(node);

    machine.run(&["move-database", "--database", "games.db", "--to", &url]);
    let node = machine.serve(&url, &[]);
    let after = ada.at(node.address).attend(before.table().view().code);
    assert_eq!(after.table().game(), before.table().game());
}

#[test]
fn a_copy_that_fails_leaves_nothing_behind() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (file, url) = (SCHEMA_1.install(&machine), postgres.new_database().unwrap());
    let whole = fs::read(&file).unwrap();
    // PostgreSQL refuses this, late in the copy.
    query(&file, "INSERT INTO games (id, record) VALUES ('bad', char(0))");
    machine.refuses(&["restore", &file, "--database", &url], "0x00");
    let mut torn = whole.clone();
    torn[whole.len() / 2..].fill(0);
    for damaged in [&torn, &whole[..whole.len() / 2]] {
        fs::write(&file, damaged).unwrap();
        for target in ["new.db", &url] {
            machine.refuses(&["restore", &file, "--database", target], "first.db");
        }
    }
    assert!(contents(&url).is_empty());
    assert_eq!(machine.files(), ["first.db"]);
}
