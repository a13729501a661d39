//! The limits on each account's tables and storage, with many requests at once.

use crowncap_protocol::*;
use crowncap_rules::RuleSet;
use serde_json::json;

use super::{rate_limits::spread_over_nodes, support::*};

fn count_tables(user: &User, filter: impl Fn(Phase) -> bool) -> usize {
    user.get::<Vec<OwnTable>>("tables").unwrap().iter().filter(|it| filter(it.phase)).count()
}

/// A private table at which `host` has given up a game against the computer.
fn finish_computer_game(host: &User) -> Socket {
    let mut socket = host.attend(host.open(Kind::Private).unwrap());
    socket.command(Command::AddComputer(Level::Easy));
    socket.command(Command::Start);
    socket.until_phase(Phase::Playing);
    socket.play(Play::GiveUp);
    socket.until_phase(Phase::Over);
    socket
}

/// Waits until the table is as `is_expected` requires, or the server sends an error.
fn wait_for_result(
    socket: &mut Socket,
    is_expected: impl Fn(&TableView) -> bool,
) -> Option<ApiError> {
    while !is_expected(socket.table().view()) {
        if let ServerMessage::Refused(error) = socket.find(|message| Some(message.clone())) {
            return Some(error);
        }
    }
    None
}

/// Leaves `user` that many of the 20,000 units of storage, which refill at one a second.
fn set_remaining_storage(site: &Site, user: &User, unit_count: u128) {
    let full_at =
        std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() + (20_000 - unit_count) * 1_000;
    site.query(&format!(
        "UPDATE account_quotas SET storage_full_at = {full_at}
         WHERE account_id = (SELECT id FROM accounts WHERE name = '{}')",
        user.name
    ));
}

#[test]
fn concurrent_joins_take_six_seats() {
    let site = Site::start(&[]);
    let guest = site.user("Guest");
    let hosts = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let open = |host: &User| [Kind::Private, Kind::Open].map(|kind| host.open(kind).unwrap());
    let codes: Vec<_> = hosts.iter().flat_map(open).collect();
    let joins = spread_over_nodes(&site, &guest, codes.len()).into_iter().zip(codes);
    let results = run_concurrently(joins, |(browser, code)| browser.join(code).err());
    assert_eq!(results.into_iter().flatten().collect::<Vec<_>>(), [ApiError::TooManyTables; 2]);
    assert_eq!(count_tables(&guest, |_| true), 6);
}

#[test]
fn concurrent_rematches_start_six_games() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let sockets: Vec<_> =
        spread_over_nodes(&site, &ada, 8).iter().map(finish_computer_game).collect();
    let results = run_concurrently(sockets, |mut socket| {
        socket.play(Play::Rematch);
        wait_for_result(&mut socket, |table| table.phase == Phase::Playing)
    });
    assert_eq!(results.into_iter().flatten().collect::<Vec<_>>(), [ApiError::TooManyTables; 2]);
    assert_eq!(count_tables(&ada, |phase| phase == Phase::Playing), 6);
}

#[test]
fn the_oldest_finished_tables_close_when_an_account_has_twelve() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let finish = |browser| finish_computer_game(browser).table().view().code;
    let codes: Vec<_> = spread_over_nodes(&site, &ada, 12).iter().map(finish).collect();
    let kinds = [Kind::Private, Kind::Open, Kind::Quick];
    let requests = spread_over_nodes(&site, &ada, 3).into_iter().zip(kinds);
    run_concurrently(requests, |(browser, kind)| browser.open(kind).unwrap());
    assert_eq!([count_tables(&ada, |_| true), count_tables(&ada, |it| it == Phase::Over)], [12, 9]);
    assert_eq!(ada.attend(codes[0]).table().view().closed, Some(Closing::Left(Role::Host)));
}

#[test]
fn someone_who_keeps_walking_out_on_strangers_is_slowed() {
    let site = Site::start(&[]);
    let (host, guest) = (site.user("Ada"), site.user("Guest"));
    let code = host.open(Kind::Open).unwrap();
    let mut walkout_count = 0;
    for mut browser in spread_over_nodes(&site, &guest, 8) {
        match browser.join(code) {
            Ok(_) => walkout_count += 1,
            Err(error) => assert_eq!(error, ApiError::SlowDown),
        }
        // Leaving without a seat changes nothing.
        for _ in 0..2 {
            browser.post(&format!("tables/{code}/leave"), json!(null)).unwrap();
        }
    }
    assert_eq!((walkout_count, guest.open(Kind::Quick)), (4, Err(ApiError::SlowDown)));
    guest.join(host.open(Kind::Private).unwrap()).unwrap();
    site.user("Bola").join(code).unwrap();
}

#[test]
fn a_host_who_keeps_dismissing_matched_guests_is_slowed() {
    let site = Site::start(&[]);
    let (host, seeker) = (site.user("Host"), site.user("Ada"));
    let other_size =
        GameSettings { rules: RuleSet::STREET, ..GameSettings::default_for(Kind::Open) };
    for commands in [
        vec![],
        vec![Command::RemoveGuest],
        vec![Command::SetTerms(other_size)],
        vec![Command::Start, Command::Game(1, Play::GiveUp)],
    ] {
        let mut socket = host.attend(host.open(Kind::Open).unwrap());
        let mut seeker_socket = seeker.attend(seeker.open(Kind::Quick).unwrap());
        // Each socket answers its roll call only while it is being read.
        std::thread::scope(|scope| {
            scope.spawn(|| seeker_socket.until_phase(Phase::Closed));
            socket.until(|it| it.view().guest.is_some());
        });
        commands.into_iter().chain([Command::Leave]).for_each(|command| socket.command(command));
        socket.until_phase(Phase::Closed);
    }
    assert_eq!([Kind::Open, Kind::Quick].map(|kind| host.open(kind)), [Err(ApiError::SlowDown); 2]);
    host.open(Kind::Private).unwrap();
    seeker.open(Kind::Open).unwrap();
}

#[test]
fn concurrent_changes_of_settings_stop_at_the_storage_quota() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let tables = spread_over_nodes(&site, &ada, 2).into_iter().zip([Kind::Private, Kind::Open]);
    let sockets: Vec<_> = tables.map(|(it, kind)| it.attend(it.open(kind).unwrap())).collect();
    let started_at = std::time::Instant::now();
    set_remaining_storage(&site, &ada, 200);
    let change_counts = run_concurrently(sockets, |mut socket| {
        let toggles = [RuleSet::POOL, RuleSet::NAIJA].into_iter().cycle().take(50);
        let is_accepted = |&rules: &RuleSet| {
            socket.command(Command::SetTerms(GameSettings {
                rules,
                clock: Some(Clock::FAST),
                rated: false,
            }));
            let error = wait_for_result(&mut socket, |table| table.terms.rules == rules);
            error.inspect(|error| assert_eq!(*error, ApiError::SlowDown)).is_none()
        };
        toggles.take_while(is_accepted).count() as u64
    });
    // Each change costs 20 units, and needs one.
    let max_count = 10 + started_at.elapsed().as_secs().div_ceil(20);
    assert!((10..=max_count).contains(&change_counts.iter().sum()), "{change_counts:?}");
}

#[test]
fn games_count_against_the_storage_quota_and_can_always_be_finished() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let mut socket = finish_computer_game(&ada);
    set_remaining_storage(&site, &ada, 60);
    for expected in [None, None, Some(ApiError::SlowDown)] {
        socket.play(Play::Rematch);
        assert_eq!(wait_for_result(&mut socket, |table| table.phase == Phase::Playing), expected);
        socket.play(Play::GiveUp);
        socket.until_phase(Phase::Over);
    }
}

#[test]
fn a_game_is_deleted_with_the_last_account_that_played_it() {
    let site = Site::start(&[]);
    let (mut ada, mut bola) = (site.user("Ada"), site.user("Bola"));
    beat(&ada, &bola, Kind::Private);
    let mut socket = finish_computer_game(&ada);
    socket.play(Play::Rematch);
    socket.step(0);
    for (user, game_count) in [(&mut ada, "1"), (&mut bola, "0")] {
        user.post("delete-account", json!({ "password": PASSWORD })).unwrap();
        assert_eq!(site.query("SELECT COUNT(*) FROM games").trim(), game_count);
    }
}
