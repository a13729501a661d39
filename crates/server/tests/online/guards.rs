use std::net::TcpStream;

use crowncap_protocol::*;
use serde_json::json;
use tungstenite::Message;

use super::support::*;

/// Well formed, but never drawn, because it has vowels.
const NO_SUCH_CODE: &str = "AAAA";

#[test]
fn bad_messages_are_refused_by_name_and_change_nothing() {
    let site = Site::start(&[]);
    let (ada, chi) = (site.user("Ada"), site.user("Chi"));
    let [mut mover, mut waiter] = game(&ada, &site.user("Bola"), Kind::Private);
    let before = mover.table().view().clone();
    let (mut watcher, mut lobby) = (chi.attend(before.code), chi.dial("").unwrap());
    let step = |ply, route: &str| {
        json!({ "do": { "game": [1, { "move": { "ply": ply, "route": route } }] } }).to_string()
    };
    let refusal = |socket: &mut Socket, message: Message| {
        socket.socket.send(message).unwrap();
        socket.refusal()
    };
    assert_eq!(refusal(&mut mover, step(0, "c3-c5").into()), ApiError::IllegalMove);
    assert_eq!(refusal(&mut mover, step(7, "c3-d4").into()), ApiError::Stale);
    assert_eq!(refusal(&mut waiter, step(0, "c3-d4").into()), ApiError::NotYourTurn);
    assert_eq!(refusal(&mut watcher, step(0, "c3-d4").into()), ApiError::NotSeated);
    assert_eq!(refusal(&mut lobby, step(0, "c3-d4").into()), ApiError::NotSeated);
    for text in ["", "{", "[]", "\"dance\"", &step(-1, "c3-d4"), &"[".repeat(900)] {
        assert_eq!(refusal(&mut mover, text.into()), ApiError::Malformed, "{text}");
    }
    assert_eq!(refusal(&mut mover, vec![0; 8].into()), ApiError::Malformed);
    assert_eq!(refusal(&mut mover, "x".repeat(MAX_MESSAGE_BYTES + 1).into()), ApiError::TooLong);

    let after = ada.attend(before.code).table().view().game.clone().unwrap();
    assert_eq!(after.record, before.game.unwrap().record);
}

#[test]
fn a_flood_closes_its_own_socket_and_the_game_goes_on() {
    let site = Site::start(&[]);
    let [mut mover, mut flooder] = game(&site.user("Ada"), &site.user("Bola"), Kind::Private);
    (0..1_000).for_each(|_| flooder.send(&ClientMessage::Here));
    assert_eq!(flooder.refusal(), ApiError::SlowDown);
    mover.step(0);
    assert_eq!(mover.plies(), 1);
}

#[test]
fn a_socket_says_why_it_is_turned_away() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let refusal = |user: &User, query| user.dial(query).unwrap().refusal();
    assert_eq!(refusal(&site.visitor("Nobody"), ""), ApiError::SignedOut);
    assert_eq!(refusal(&ada, "v=0"), ApiError::Outdated);
    assert_eq!(refusal(&ada, "table=AAAA"), ApiError::NoTable);
    assert_eq!(ada.get::<GameList>("games?v=0"), Err(ApiError::Outdated));
}

#[test]
fn other_sites_cannot_use_a_players_cookie() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    for origin in ["https://elsewhere.example", "http://127.0.0.1:1", "null"] {
        let page = ada.with("origin", origin);
        assert_eq!(page.open(Kind::Private), Err(ApiError::WrongOrigin));
        assert!(page.dial("").is_none());
    }
    assert!(ada.with("origin", &format!("http://{}", site.address)).dial("").is_some());
}

#[test]
fn cookies_and_pages_are_locked_down() {
    let site = Site::start(&["--public-url=https://draughts.example/"]);
    let mut ada = site.visitor("Ada").with("origin", "https://draughts.example");
    assert_eq!(ada.enter("sign-up", PASSWORD).unwrap()["me"]["site"], "https://draughts.example");
    for flag in ["HttpOnly", "SameSite=Strict", "Secure"] {
        assert!(ada.cookies.iter().all(|cookie| cookie.contains(flag)), "{:?}", ada.cookies);
    }
    let page = ada.fetch("/", None);
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe-inline"));
}

/// How many wrong passwords are heard out before the limit, each claiming a new address.
fn guesses(site: &Site) -> usize {
    let guess = |nth| {
        let claim = format!("192.0.2.99, 198.51.100.{nth}");
        site.visitor("Ada").with("x-forwarded-for", &claim).enter("sign-in", "a guess")
    };
    (0..15).map(guess).take_while(|result| *result == Err(ApiError::WrongSignIn)).count()
}

#[test]
fn a_stranger_who_guesses_passwords_is_stopped_and_locks_nobody_out() {
    let site = Site::start(&[]);
    let mut ada = site.user("Ada");
    ada.post("sign-out", json!(null)).unwrap();
    assert_eq!(guesses(&site), 10);
    assert_eq!(site.visitor("Ada").enter("sign-in", PASSWORD), Err(ApiError::SlowDown));
    ada.enter("sign-in", PASSWORD).unwrap();
}

#[test]
fn a_forwarded_address_is_believed_from_a_configured_proxy() {
    let site = Site::start(&["--trusted-proxy=127.0.0.0/8"]);
    site.user("Ada");
    assert_eq!(guesses(&site), 15);
}

#[test]
fn sign_ups_from_one_address_run_out() {
    let site = Site::start(&[]);
    let sign_up = |nth| site.visitor(&format!("Crowd {nth}")).enter("sign-up", PASSWORD).err();
    assert_eq!((0..100).find_map(sign_up), Some(ApiError::SlowDown));
}

#[test]
fn guessing_codes_bars_the_guesser_from_all_but_their_own_tables() {
    let site = Site::start(&[]);
    let [ada, bola, guesser] = ["Ada", "Bola", "Guesser"].map(|name| site.user(name));
    let (code, own) = (ada.open(Kind::Private).unwrap(), guesser.open(Kind::Private).unwrap());
    (0..8).for_each(|_| assert_eq!(guesser.join(NO_SUCH_CODE), Err(ApiError::NoTable)));
    assert_eq!(guesser.join(code), Err(ApiError::TooManyCodes));
    assert_eq!(guesser.dial(&format!("table={code}")).unwrap().refusal(), ApiError::TooManyCodes);
    assert_eq!(guesser.attend(own).table().role(), Some(Role::Host));
    assert_eq!(bola.join(code.as_str().to_lowercase()), Ok(code));
}

#[test]
fn an_account_has_only_so_many_tables_and_sockets() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let code = ada.open(Kind::Private).unwrap();
    assert_eq!(ada.open(Kind::Private), Ok(code));
    for _ in 0..6 {
        bola.join(ada.open(Kind::Private).unwrap()).unwrap();
    }
    assert_eq!(ada.open(Kind::Private), Err(ApiError::TooManyTables));
    assert_eq!(bola.join(chi.open(Kind::Private).unwrap()), Err(ApiError::TooManyTables));

    let mut sockets: Vec<_> = (0..9).map(|_| ada.attend(code)).collect();
    assert_eq!(sockets[0].refusal(), ApiError::TooManySockets);
    sockets[8].command(Command::Start);
    sockets[1].until_phase(Phase::Playing);
}

#[test]
fn a_crowded_server_turns_newcomers_away_and_lets_its_players_back_in() {
    let site = Site::start(&["--max-connections=100", "--address-allowance=10"]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name).at(site.address));
    let code = begun(&ada, &bola, Kind::Private)[0].table().view().code;
    let vacant = ada.open(Kind::Open).unwrap();
    let crowd: Vec<_> = (0..91).map(|_| TcpStream::connect(site.address).unwrap()).collect();

    assert_eq!(chi.open(Kind::Quick), Err(ApiError::Busy));
    assert_eq!(chi.join(vacant), Err(ApiError::Busy));
    for query in [String::new(), format!("table={code}")] {
        assert_eq!(chi.dial(&query).unwrap().refusal(), ApiError::Busy);
    }
    assert_eq!(bola.join(code), Ok(code));
    let mut players = [ada.attend(code), bola.attend(code)];
    players.sort_by_key(|socket| !socket.table().is_my_turn());
    players.iter_mut().for_each(|socket| socket.step(0));

    drop(crowd);
    let mut tries = (0..100).map(|_| chi.join(vacant));
    assert_eq!(tries.find(|it| *it != Err(ApiError::Busy)), Some(Ok(vacant)));
}
