//! What people get wrong. Each is refused by its cause, and nothing is made, changed or let out.

use std::fs;

use crate::{
    released_schemas::SCHEMA_1,
    stored::{contents, query},
    support::*,
};

/// Each command that needs `database` to be there already.
fn readers<'a>(database: &'a str, empty: &'a str) -> Vec<Vec<&'a str>> {
    let on = |words: &[&'a str]| [words, &["--database", database]].concat();
    let mut commands = ["ban", "unban", "reset-password"].map(|it| on(&[it, "Ada"])).to_vec();
    commands.push(on(&["backup", "copy.db"]));
    if !database.starts_with("postgres:") {
        commands.push(on(&["move-database", "--to", empty]));
        commands.extend(["copy.db", empty].map(|to| vec!["restore", database, "--database", to]));
    }
    commands
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched_by_every_command() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let [url, empty] = [(); 2].map(|()| postgres.new_database().unwrap());
    // It lacks this release's later migrations too, and none of them may be applied.
    let file = SCHEMA_1.install(&machine);
    machine.run(&["restore", &file, "--database", &url]);
    let later = "INSERT INTO _sqlx_migrations
                 (version, description, success, checksum, execution_time)
                 SELECT 999, 'later', success, checksum, 0 FROM _sqlx_migrations";
    for database in [&file, &url] {
        query(database, later);
        let state = || (contents(database), fs::read(&file).unwrap());
        let before = state();
        machine.refuses(&["serve", "--database", database], "newer release");
        for command in readers(database, &empty) {
            machine.refuses(&command, "newer release");
        }
        assert!(state() == before);
    }
    assert!(contents(&empty).is_empty() && !machine.files().contains(&"copy.db".into()));
}

#[test]
fn a_source_that_is_missing_or_not_crowncaps_is_refused_and_nothing_is_made() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let empty = postgres.new_database().unwrap();
    fs::write(machine.path("blank.db"), "").unwrap();
    fs::write(machine.path("list.txt"), "A shopping list: yam, pepper, oil.").unwrap();
    query(&machine.path("other.db"), "CREATE TABLE recipes (name TEXT)");
    let other = fs::read(machine.path("other.db")).unwrap();
    for (database, cause) in [
        ("typo.db", "typo.db: there is no such file"),
        ("no/such/folder.db", "there is no such file"),
        (".", "there is no such file"),
        ("blank.db", "no Crowncap data"),
        ("list.txt", "not a database"),
        ("other.db", "another program"),
        (&empty, "no Crowncap data"),
        (&format!("{empty}_typo"), "does not exist"),
    ] {
        for command in readers(database, &empty) {
            machine.refuses(&command, cause);
        }
    }
    machine.refuses(&["ban", "Ada"], "crowncap.db: there is no such file");
    assert_eq!(machine.files(), ["blank.db", "list.txt", "other.db"]);
    machine.refuses(&["serve", "--database", "other.db"], "another program");
    assert!(fs::read(machine.path("other.db")).unwrap() == other);
    assert!(contents(&empty).is_empty());
}

#[test]
fn no_copy_writes_over_anything() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let (file, url) = (SCHEMA_1.install(&machine), postgres.new_database().unwrap());
    machine.serve(&url, &[]).user("Newcomer");
    for name in ["kept.db", "gone.db-wal"] {
        fs::write(machine.path(name), "precious").unwrap();
    }
    let before = (contents(&url), machine.files());
    for (target, cause) in [
        ("kept.db", "already exists"),
        (&file, "already exists"),
        (".", "already exists"),
        ("gone.db", "gone.db-wal"),
        ("no/such/folder.db", "no such directory"),
    ] {
        machine.refuses(&["backup", target, "--database", &file], cause);
        machine.refuses(&["restore", &file, "--database", target], cause);
    }
    machine.refuses(&["restore", &file, "--database", &url], "already has tables");
    machine.refuses(&["ban", "Ada", "--database", &file], "older release");
    assert_eq!(machine.files(), before.1);
    machine.refuses(&["move-database", "--database", &file, "--to", &url], "already has tables");
    machine.refuses(&["move-database", "--database", &url, "--to", &file], "must be SQLite");
    assert_eq!(contents(&url), before.0);
    assert_eq!(fs::read(machine.path("kept.db")).unwrap(), b"precious");
}

#[test]
fn a_mistyped_or_misplaced_url_becomes_no_file_and_its_password_is_not_repeated() {
    let (machine, closed) = (Machine::new(), free_port());
    let url = format!("postgres://ada:hunter2@127.0.0.1:{closed}/games");
    let slip = |from, to| url.replacen(from, to, 1);
    let mut errors = Vec::new();
    for (database, cause) in [
        (url.clone(), "Connection refused"),
        (slip("postgres", " PostgreSQL"), "Connection refused"),
        (slip("://", ":/"), "postgres://user"),
        (slip("://", "//"), "postgres://user"),
        (slip("postgres://", ""), "postgres://user"),
        (slip("postgres", "mysql"), "postgres://user"),
        (format!("'{url}'"), "postgres://user"),
        (slip("ada:", "127.0.0.1:1/"), "%2F"),
        (slip("hunter2", "hunter2#"), "%23"),
        (slip("/games", "x/games"), "port"),
        (format!("127.0.0.1:{closed}/games"), "postgres://user"),
        ("host=127.0.0.1 password=hunter2".into(), "postgres://user"),
        ("~/games.db".into(), "in full"),
        (" ".into(), "SQLite file"),
    ] {
        errors.push(machine.refuses(&["serve", "--database", &database], cause));
        errors.push(machine.refuses(&["backup", "copy.db", "--database", &database], cause));
    }
    errors.push(machine.refuses(&[&url], "unrecognized subcommand"));
    errors.push(machine.refuses(&["serve", &url], "unexpected argument"));
    errors.push(machine.refuses(&["serve", "--listen", &url], "--listen"));
    errors.push(machine.refuses(&["serve", "--redis", &url], "--redis"));
    errors.push(machine.refuses(&["backup", &url], "after --database"));
    for command in ["serve", "backup", "move-database"] {
        let variables = ["DATABASE", "REDIS", "TO"].map(|it| (format!("CROWNCAP_{it}"), &url));
        let help = machine.command(&[command, "--help"]).envs(variables).output().unwrap();
        errors.push(String::from_utf8(help.stdout).unwrap());
    }
    assert_eq!(errors.iter().find(|error| error.contains("hunter2")), None);
    assert_eq!(machine.files(), [""; 0]);
}

#[test]
fn a_wrong_database_or_redis_is_blamed_alone() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let url = postgres.new_database().unwrap();
    let error = machine.refuses(&["serve", "--database", &url, "--redis", "localhost"], "redis://");
    assert!(!error.contains("postgres"), "{error}");
    let error = machine.refuses(&["serve", "--database", &format!("{url}x")], "does not exist");
    assert!(!error.contains("line"), "{error}");
}

#[test]
fn an_unverifiable_postgres_is_refused_with_the_remedy_and_its_own_certificate_is_accepted() {
    let (machine, postgres) = (Machine::new(), Postgres::start().unwrap());
    let url = postgres.new_database().unwrap();
    let verified_url = format!("{url}?sslmode=verify-full");
    machine.refuses(&["serve", "--database", &verified_url], "sslrootcert=FILE");

    // The manual's command, run by PostgreSQL so that it owns the key.
    let openssl = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=crowncap \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
                   -keyout server.key -out server.crt";
    let run_sql = |sql: &str| postgres.query(&url, sql).unwrap();
    run_sql(&format!("COPY (SELECT WHERE false) TO PROGRAM '{openssl}'"));
    run_sql("ALTER SYSTEM SET ssl = on");
    run_sql("SELECT pg_reload_conf()");
    assert!(soon(|| run_sql("SHOW ssl").trim() == "on"));
    machine.refuses(&["serve", "--database", &verified_url], "certificate: add");
    fs::write(machine.path("postgres.crt"), run_sql("SELECT pg_read_file('server.crt')")).unwrap();
    machine.serve(&format!("{verified_url}&sslrootcert=postgres.crt"), &[]).user("Ada");
}
