use crowncap_protocol::*;
use serde_json::json;

use crate::{released_schemas::SCHEMA_1, stored::query, support::*};

/// Runs `test` with one node on SQLite, and then with two on PostgreSQL. It gets a way to run a
/// command, and two nodes, which on SQLite are the same.
fn on_each_database(test: impl Fn(&dyn Fn(&[&str]) -> String, [&Node; 2])) {
    let machine = &Machine::new();
    let on = |database: String| {
        move |words: &[&str]| machine.run(&[words, &["--database", &database]].concat())
    };
    let node = machine.serve("games.db", &[]);
    test(&on("games.db".into()), [&node, &node]);

    let (postgres, redis) = (Postgres::start().unwrap(), Redis::start().unwrap());
    let url = postgres.new_database().unwrap();
    let nodes = [(); 2].map(|()| machine.serve(&url, &["--redis", &redis.url()]));
    test(&on(url), nodes.each_ref());
}

#[test]
fn a_ban_closes_every_socket_gives_up_the_game_and_lasts_until_it_is_lifted() {
    on_each_database(|run, [here, there]| {
        let (mut cheat, bola) = (here.visitor("Mama Put"), there.user("Bola"));
        let code = cheat.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
        let recovery =
            json!({ "username": "Mama Put", "recovery_code": code, "password": PASSWORD });
        let mut sockets = begun(&cheat, &bola, Kind::Private);
        sockets.sort_by_key(|socket| socket.name.clone());
        let [mut opponent, mut playing] = sockets;
        let mut watching = there.signed_in("Mama Put").attend(playing.table().view().code);

        assert_eq!(run(&["ban", " mama", "PUT "]), "Mama Put is now banned\n");
        assert_eq!([playing.refusal(), watching.refusal()], [ApiError::Banned; 2]);
        opponent.until_phase(Phase::Closed);
        assert_eq!(scoreboard(&bola), ["1 Bola 1-0-0", "2 Mama Put 0-0-1"]);
        assert!(!cheat.is_signed_in());
        assert_eq!(cheat.enter("sign-in", PASSWORD), Err(ApiError::Banned));
        assert_eq!(cheat.post("recover", recovery.clone()), Err(ApiError::Banned));
        assert_eq!(cheat.enter("sign-up", PASSWORD), Err(ApiError::NameTaken));
        // A stranger is not told.
        assert_eq!(cheat.enter("sign-in", "a guess"), Err(ApiError::WrongSignIn));
        assert_eq!(run(&["ban", "Mama Put"]), "Mama Put was already banned\n");

        assert_eq!(run(&["unban", "mama put"]), "Mama Put is no longer banned\n");
        assert!(!cheat.is_signed_in());
        cheat.post("recover", recovery).unwrap();
        beat(&cheat, &bola, Kind::Private);
        assert_eq!(history(&cheat).len(), 2);
    });
}

#[test]
fn a_reset_puts_an_intruder_out_and_lets_the_owner_back_into_the_game() {
    on_each_database(|run, [here, there]| {
        let (mut ada, bola) = (here.visitor("Ada"), there.user("Bola"));
        let old_code = ada.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
        let table = begun(&ada, &bola, Kind::Private)[0].table().view().code;
        let intruder = there.signed_in("Ada");
        let mut sockets = [ada.attend(table), intruder.attend(table)];

        let report = run(&["reset-password", "ADA"]);
        let field = |name| report.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        assert_eq!(sockets.each_mut().map(Socket::refusal), [ApiError::SignedOut; 2]);
        assert!(!ada.is_signed_in() && !intruder.is_signed_in());
        assert_eq!(ada.enter("sign-in", PASSWORD), Err(ApiError::WrongSignIn));
        let form = |code| json!({ "username": "Ada", "recovery_code": code, "password": PASSWORD });
        assert_eq!(ada.post("recover", form(old_code)), Err(ApiError::WrongRecovery));
        ada.enter("sign-in", field("Password: ")).unwrap();
        assert_eq!(ada.attend(table).table().view().phase, Phase::Playing);
        ada.post("recover", form(field("Recovery code: ").into())).unwrap();
    });
}

#[test]
fn a_name_that_only_looks_right_touches_nobody() {
    let machine = Machine::new();
    let node = Node::start(&mut machine.command(&[]));
    let bola = node.user("Bola");
    for command in ["ban", "unban", "reset-password"] {
        machine.refuses(&[command, "B0la"], "\"B0la\", but there is one called \"Bola\"");
        machine.refuses(&[command, "Nobody"], "no account called \"Nobody\"");
        machine.refuses(&[command, "Bọlá"], "but there is one called \"Bola\"");
    }
    assert!(bola.is_signed_in());
}

#[test]
fn a_password_stored_unnormalised_signs_in_and_then_works_in_every_unicode_form() {
    // Argon2id of `MIXED`, whose tone mark precedes its dot, as schema 3 hashed it.
    const LEGACY_HASH: &str = "$argon2id$v=19$m=19456,t=2,p=1$pZy1t+oOcG4BvmaUmiNwvg$7xpe21Ko92/+VnUn+7MRqYFa6c5hkGBlCXuFpRpT99o";
    const MIXED: &str = "\u{f2}\u{323}g\u{e1} at the top";
    let machine = Machine::new();
    let file = SCHEMA_1.install(&machine);
    query(
        &file,
        &format!("UPDATE accounts SET password_hash = '{LEGACY_HASH}' WHERE name = 'Ada'"),
    );
    let node = machine.serve(&file, &[]);
    for form in [MIXED, "\u{1ecd}\u{300}g\u{e1} at the top", "o\u{323}\u{300}ga\u{301} at the top"]
    {
        node.visitor("Ada").enter("sign-in", form).unwrap();
    }
}
