//! Limits under concurrent requests, and between accounts that share an address.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Instant,
};

use crowncap_protocol::*;

use super::support::*;

/// Returns `count` copies of `user`'s browser, spread over the nodes.
pub fn spread_over_nodes(site: &Site, user: &User, count: usize) -> Vec<User> {
    (0..count).map(|_| user.at(site.visitor("").address)).collect()
}

/// Returns whether the server responded.
fn send_ping(stream: &mut TcpStream) -> bool {
    stream.write_all(b"GET /api/ping HTTP/1.1\r\nHost: a\r\n\r\n").is_ok()
        && stream.read(&mut [0; 1_024]).is_ok_and(|length| length > 0)
}

fn open_idle_connections(site: &Site, count: usize) -> Vec<TcpStream> {
    let open_connection = |_| {
        let mut stream = TcpStream::connect(site.address).unwrap();
        assert!(send_ping(&mut stream));
        stream
    };
    (0..count).map(open_connection).collect()
}

fn count_errors(errors: &[ApiError], expected: ApiError) -> usize {
    errors.iter().filter(|&&error| error == expected).count()
}

#[test]
fn concurrent_wrong_codes_over_http_and_sockets_are_looked_up_eight_times() {
    let site = Site::start(&[]);
    let (guesser, code) = (site.user("Guesser"), site.user("Ada").open(Kind::Private).unwrap());
    // Codes that exist are refunded.
    for browser in spread_over_nodes(&site, &guesser, 12) {
        browser.attend(code);
    }
    let browsers = spread_over_nodes(&site, &guesser, 40).into_iter().enumerate();
    let errors = run_concurrently(browsers, |(index, browser)| match index % 4 < 2 {
        true => browser.join("AAAA").unwrap_err(),
        false => browser.dial("table=AAAA").unwrap().refusal(),
    });
    assert_eq!(
        [ApiError::NoTable, ApiError::TooManyCodes].map(|it| count_errors(&errors, it)),
        [8, 32]
    );
}

#[test]
fn concurrent_wrong_passwords_are_checked_ten_times() {
    let site = Site::start(&[]);
    site.user("Ada");
    let guessers = (0..30).map(|_| site.visitor("Ada"));
    let errors = run_concurrently(guessers, |mut it| it.enter("sign-in", "a guess").unwrap_err());
    assert_eq!(
        [ApiError::WrongSignIn, ApiError::SlowDown].map(|it| count_errors(&errors, it)),
        [10, 20]
    );
}

#[test]
fn reconnecting_does_not_reset_the_limit_on_banter() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let (code, start) = (ada.open(Kind::Private).unwrap(), Instant::now());
    let is_delivered = |browser: &User| {
        let mut socket = browser.attend(code);
        socket.send(&ClientMessage::Say(Banter::NoWahala));
        socket.find(|message| match message {
            ServerMessage::Said(..) => Some(true),
            ServerMessage::Refused(ApiError::SlowDown) => Some(false),
            _ => None,
        })
    };
    let delivered_count =
        spread_over_nodes(&site, &ada, 20).into_iter().filter(is_delivered).count();
    let refill_count = start.elapsed().as_secs() as usize / 5;
    assert!((4..=4 + refill_count).contains(&delivered_count), "{delivered_count}");
}

#[test]
fn failed_sign_ins_from_the_same_address_do_not_lock_out_the_right_password() {
    let site = Site::start(&[]);
    site.user("Ada");
    let body =
        serde_json::json!({ "username": "Nobody", "recovery_code": "0", "password": PASSWORD });
    let exhaust_address = || {
        let mut errors = (0..2_000).map(|_| site.visitor("").post("recover", body.clone()));
        assert!(errors.any(|error| error == Err(ApiError::SlowDown)));
    };
    exhaust_address();
    assert_eq!(site.visitor("Ada").enter("sign-in", "a typo"), Err(ApiError::WrongSignIn));
    exhaust_address();
    site.visitor("Ada").enter("sign-in", PASSWORD).unwrap();
}

#[test]
fn idle_connections_from_the_same_address_are_evicted_and_seated_players_are_not() {
    let site = Site::start(&["--max-connections=40"]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name).at(site.address));
    let [mut first, second] = begun(&ada, &bola, Kind::Private);
    let returning = if second.name == ada.name { &ada } else { &bola };
    drop(second);
    let mut idle = open_idle_connections(&site, 12);

    let mut second = returning.attend(first.table().view().code);
    first.step(0);
    second.step(0);
    // The address's share is 4, and the returning player has evicted one more.
    assert_eq!(idle.iter_mut().map(send_ping).filter(|&is_open| is_open).count(), 3);
}

#[test]
fn a_trusted_proxy_has_no_limit_on_its_connections() {
    let site = Site::start(&["--max-connections=40", "--trusted-proxy=127.0.0.1"]);
    assert!(open_idle_connections(&site, 12).iter_mut().all(send_ping));
}

#[test]
fn an_https_public_url_trusts_a_proxy_on_the_same_machine() {
    let site = Site::start(&["--public-url=https://draughts.example"]);
    site.user("Ada");
    for index in 0..12 {
        let mut guesser = site.visitor("Ada").with("x-forwarded-for", &format!("192.0.2.{index}"));
        assert_eq!(guesser.enter("sign-in", "a guess"), Err(ApiError::WrongSignIn));
    }
}
