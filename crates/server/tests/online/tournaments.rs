//! Tournaments, from their creation to their exports.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crowncap_protocol::{
    ApiError, Code, Phase, Play, Profile, Snapshot,
    tournament::{
        Cancellation, GameLocation, GameResult, Section, TableTournament, TournamentCommand,
        TournamentCommand::*, TournamentPhase, TournamentSummary, TournamentView,
    },
};
use serde_json::{Value, json};

use super::support::*;

const TIMEOUT: Duration = Duration::from_secs(30);

/// A knockout, with `overrides` in place of its top-level fields.
fn create_tournament(organiser: &User, overrides: Value) -> Result<String, ApiError> {
    let mut request = json!({
        "name": " Sunday  \"Cup\" ",
        "schedule": { "format": "knockout" },
        "terms": { "rules": "naija", "clock": "5+5" },
    });
    request.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
    let token = organiser.clone().post("tournaments", request)?;
    Ok(format!("tournaments/{}", token.as_str().unwrap()))
}

fn send_command(user: &User, path: &str, command: TournamentCommand) -> Result<(), ApiError> {
    user.clone().post(path, json!(command)).map(drop)
}

fn create_users(site: &Site, count: usize) -> Vec<User> {
    ["Ada", "Bola", "Chidi", "Dayo", "Efe"][..count].iter().map(|name| site.user(name)).collect()
}

/// The first of `users` organises it.
fn start_tournament(users: &[User], overrides: Value) -> String {
    let path = create_tournament(&users[0], overrides).unwrap();
    let entries =
        run_concurrently(users.iter().chain(users), |user| send_command(user, &path, Enter));
    assert!(entries.iter().all(Result::is_ok), "{entries:?}");
    let starts = run_concurrently(0..3, |_| send_command(&users[0], &path, Start));
    assert_eq!(starts, [Ok(()); 3]);
    path
}

/// Follows the long poll until `condition` holds.
fn wait_for_view(
    user: &User,
    path: &str,
    condition: impl Fn(&TournamentView) -> bool,
) -> TournamentView {
    let (started, mut view) = (Instant::now(), user.get::<TournamentView>(path).unwrap());
    while !condition(&view) {
        assert!(started.elapsed() < TIMEOUT, "{view:?}");
        view = user
            .get::<Option<_>>(&format!("{path}?after={}", view.revision))
            .unwrap()
            .unwrap_or(view);
    }
    view
}

fn get_own_game(view: &TournamentView) -> Option<(u32, String)> {
    let (number, opponent) = view.own_entry.as_ref()?.game.clone()?;
    Some((number, opponent?))
}

fn find_table(user: &User, path: &str, number: u32) -> Code {
    match user.get(&format!("{path}/games/{number}")).unwrap() {
        GameLocation::Table(path) => path.strip_prefix("/t/").unwrap().parse().unwrap(),
        location => panic!("game {number} is over: {location:?}"),
    }
}

/// Plays every game to the end of the tournament. The player who is earlier in `users` wins.
fn play_games(users: &[User], path: &str) -> TournamentView {
    let started = Instant::now();
    loop {
        for (index, winner) in users.iter().enumerate() {
            let view: TournamentView = winner.get(path).unwrap();
            if view.phase.has_ended() {
                return view;
            }
            assert!(started.elapsed() < 3 * TIMEOUT, "{view:?}");
            let Some((number, opponent)) = get_own_game(&view) else { continue };
            let Some(loser) = users[index..].iter().find(|it| it.name == opponent) else {
                continue;
            };
            let code = find_table(winner, path, number);
            let mut sockets = [winner.attend(code), loser.attend(code)];
            sockets.sort_by_key(|socket| !socket.table().is_my_turn());
            sockets.iter_mut().for_each(|socket| socket.step(0));
            sockets.iter_mut().find(|it| it.name == opponent).unwrap().play(Play::GiveUp);
            wait_for_view(winner, path, |it| get_own_game(it).is_none_or(|it| it.0 != number));
        }
    }
}

fn list_standings(user: &User, path: &str) -> Vec<(Option<String>, u32, bool)> {
    let view: TournamentView = user.get(&format!("{path}?section=standings")).unwrap();
    let Section::Standings(table) = view.section else { panic!("{view:?}") };
    table.rows.into_iter().map(|row| (row.name, row.points, row.is_withdrawn)).collect()
}

fn list_tournaments(user: &User) -> Vec<TournamentSummary> {
    user.get::<Snapshot<_>>("tournaments").unwrap().value.unwrap()
}

fn download_file(user: &User, path: &str) -> String {
    user.fetch(&format!("/api/{path}"), None).body_mut().read_to_string().unwrap()
}

#[test]
fn a_knockout_with_ballots_runs_to_a_title_and_exports_its_games() {
    let site = Site::start(&[]);
    let (users, watcher) = (create_users(&site, 3), site.user("Watcher"));
    let schedule = json!({ "format": "knockout", "is_double": true, "has_ballots": true });
    let path = start_tournament(
        &users,
        json!({ "schedule": schedule, "terms": { "rules": "english", "clock": "3d" } }),
    );
    assert_eq!(send_command(&watcher, &path, Enter), Err(ApiError::EntriesClosed));
    let location = watcher.get(&format!("{path}/games/1")).unwrap();
    assert!(
        matches!(&location, GameLocation::Table(it) if it.starts_with("/watch/")),
        "{location:?}"
    );

    let view = play_games(&users, &path);
    assert_eq!(view.podium[0].name.as_deref(), Some("Ada"));
    let titles = watcher.get::<Profile>("player?name=Ada").unwrap().titles;
    assert_eq!(
        titles.iter().map(|it| (&*it.name, it.entrant_count)).collect::<Vec<_>>(),
        [("Sunday \"Cup\"", 3)]
    );
    assert_eq!(list_tournaments(&users[2])[0].winner.as_deref(), Some("Ada"));
    assert!(matches!(watcher.get(&format!("{path}/games/1")), Ok(GameLocation::Record(..))));

    let pdn = download_file(&watcher, &format!("{path}/games.pdn"));
    let games = crowncap_pdn::Reader::new(pdn.as_bytes(), None).unwrap();
    let games: Vec<_> = games.map(|entry| entry.unwrap().unwrap().game).collect();
    assert_eq!(games.iter().map(|it| it.line.plies.len()).collect::<Vec<_>>(), [5; 4]);
    assert_eq!(games[0].line.plies[..3], games[1].line.plies[..3]);
    assert_eq!(
        (games[0].tag("White"), games[0].tag("Event")),
        (games[1].tag("Black"), Some("Sunday \"Cup\""))
    );
    let winner = if games[3].tag("White") == Some("Ada") {
        crowncap_rules::Side::Cream
    } else {
        crowncap_rules::Side::Red
    };
    assert_eq!(games[3].result, Some(crowncap_pdn::GameResult::Win(winner)));
    assert!(download_file(&watcher, &format!("{path}/standings.csv")).contains("\r\n1,\"Ada\","));
}

#[test]
fn a_deleted_and_a_withdrawn_player_forfeit_the_rest_of_a_league() {
    let site = Site::start(&[]);
    let mut users = create_users(&site, 4);
    let path = start_tournament(&users, json!({ "schedule": { "format": "league" } }));
    send_command(&users[2], &path, Withdraw).unwrap();
    assert_eq!(send_command(&users[2], &path, Enter), Err(ApiError::EntriesClosed));
    users[3].post("delete-account", json!({ "password": PASSWORD })).unwrap();
    play_games(&users[..2], &path);
    let rows = list_standings(&users[0], &path);
    assert_eq!(rows[..2], [(Some("Ada".into()), 6, false), (Some("Bola".into()), 4, false)]);
    assert!(rows[2].2 && rows[3].2 && rows.iter().any(|row| row.0.is_none()), "{rows:?}");
}

#[test]
fn only_the_organiser_corrects_and_cancels_and_everyone_sees_it() {
    let site = Site::start(&[]);
    let users = create_users(&site, 4);
    let path = start_tournament(&users, json!({ "schedule": { "format": "swiss" } }));
    let (number, _) = get_own_game(&users[1].get(&path).unwrap()).unwrap();
    let code = find_table(&users[1], &path, number);
    let mut socket = users[1].attend(code);
    for command in [Correct(number, GameResult::Draw), Cancel, Start] {
        assert_eq!(send_command(&users[1], &path, command), Err(ApiError::NotOrganiser));
    }
    for number in [1, 2, 2] {
        send_command(&users[0], &path, Correct(number, GameResult::Draw)).unwrap();
    }
    socket.until_phase(Phase::Closed);
    let view: TournamentView = users[1].get(&path).unwrap();
    assert_eq!((view.round_index, view.corrections.len()), (1, 2));
    assert_eq!(view.corrections[0].author.as_deref(), Some("Ada"));

    let next: TableTournament = users[1].get(&format!("tables/{code}/tournament")).unwrap();
    let mut socket = users[1].attend(find_table(&users[1], &path, next.next_game.unwrap()));
    send_command(&users[0], &path, Cancel).unwrap();
    socket.until_phase(Phase::Closed);
    let view: TournamentView = users[1].get(&path).unwrap();
    assert_eq!(
        (view.phase, view.podium),
        (TournamentPhase::Cancelled(Cancellation::Organiser), vec![])
    );
}

#[test]
fn a_set_time_starts_a_tournament_or_cancels_one_with_too_few_players() {
    let site = Site::start(&[]);
    let users = create_users(&site, 3);
    let starts_at =
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64 + 4_000;
    let [full, short] = [3, 2].map(|count| {
        let path = create_tournament(&users[0], json!({ "starts_at": starts_at })).unwrap();
        users[..count].iter().for_each(|user| send_command(user, &path, Enter).unwrap());
        path
    });
    let get_next_phase =
        |path| wait_for_view(&users[1], path, |it| it.phase != TournamentPhase::Open).phase;
    assert_eq!(get_next_phase(&full), TournamentPhase::Running);
    assert_eq!(get_next_phase(&short), TournamentPhase::Cancelled(Cancellation::TooFewEntrants));
}

#[test]
fn a_group_tournament_is_for_members_and_withdraws_one_who_is_removed() {
    let site = Site::start(&[]);
    let (mut users, outsider) = (create_users(&site, 3), site.user("Outsider"));
    let group = create_group(&users);
    assert_eq!(create_tournament(&outsider, json!({ "group": group })), Err(ApiError::NoGroup));
    let path =
        start_tournament(&users, json!({ "group": group, "schedule": { "format": "league" } }));
    for suffix in ["", "/games/1", "/games.pdn", "/standings.csv"] {
        assert_eq!(outsider.get::<Value>(&format!("{path}{suffix}")), Err(ApiError::NoTournament));
    }
    assert_eq!(
        outsider.get::<Value>(&format!("groups/{group}/tournaments")),
        Err(ApiError::NoGroup)
    );
    users[0].post(&format!("groups/{group}"), json!({ "remove": "Chidi" })).unwrap();
    play_games(&users[..2], &path);
    assert_eq!(list_standings(&users[0], &path)[2], (Some("Chidi".into()), 0, true));
    let count_titles =
        |reader: &User| reader.get::<Profile>("player?name=Ada").unwrap().titles.len();
    assert_eq!((count_titles(&users[1]), count_titles(&outsider)), (1, 0));
}

#[test]
fn the_next_tournament_is_the_soonest_within_a_day_that_concerns_the_player() {
    let site = Site::start(&[]);
    let (users, outsider) = (create_users(&site, 2), site.user("Outsider"));
    let now_ms = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64;
    let schedule = |name: &str, hours: i64, group: Option<&str>| {
        let overrides =
            json!({ "name": name, "starts_at": now_ms + hours * 3_600_000, "group": group });
        create_tournament(&users[0], overrides).unwrap()
    };
    let find_next = |user: &User| {
        user.get::<Option<TournamentSummary>>("next-tournament").unwrap().map(|it| it.name)
    };
    let group = create_group(&users);
    schedule("Distant", 25, Some(&group));
    let open = schedule("Open", 1, None);
    assert_eq!(find_next(&users[1]), None);
    schedule("Club", 2, Some(&group));
    assert_eq!((find_next(&users[1]).as_deref(), find_next(&outsider)), (Some("Club"), None));
    send_command(&users[1], &open, Enter).unwrap();
    assert_eq!(find_next(&users[1]).as_deref(), Some("Open"));
    send_command(&users[0], &open, Cancel).unwrap();
    assert_eq!(find_next(&users[1]).as_deref(), Some("Club"));
}

/// A group of `users`, owned by the first. Returns its id.
fn create_group(users: &[User]) -> String {
    let details = json!({ "name": "Club", "terms": { "rules": "naija", "clock": "5+5" } });
    let id = users[0].clone().post("groups", details).unwrap().as_str().unwrap().to_owned();
    let group: Value = users[0].get(&format!("groups/{id}")).unwrap();
    let token = group["value"]["link"].as_str().unwrap().rsplit('/').next().unwrap();
    users
        .iter()
        .for_each(|it| _ = it.clone().post(&format!("group-links/{token}"), json!(null)).unwrap());
    id
}

#[test]
fn a_tournament_shows_the_current_name_of_its_group() {
    let site = Site::start(&[]);
    let mut users = create_users(&site, 1);
    let group = create_group(&users);
    let path = create_tournament(&users[0], json!({ "group": group })).unwrap();
    let get_page = |user: &User| user.get::<Value>(&path).unwrap().to_string();
    assert!(!get_page(&users[0]).contains("Renamed"));
    let details = json!({ "name": "Renamed", "terms": { "rules": "naija", "clock": "5+5" } });
    users[0].post(&format!("groups/{group}"), json!({ "set-details": details })).unwrap();
    let deadline = Instant::now() + Duration::from_secs(10);
    while !get_page(&users[0]).contains("Renamed") {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn creation_is_validated_idempotent_and_limited() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    for (overrides, expected) in [
        (json!({ "name": "a\0b" }), ApiError::TournamentName),
        (json!({ "name": "P\u{430}lace Cup" }), ApiError::TournamentName),
        (json!({ "starts_at": i64::MAX }), ApiError::BadStartTime),
        (json!({ "terms": { "rules": "naija", "clock": null } }), ApiError::BadSchedule),
        (json!({ "schedule": { "format": "swiss", "round_count": 16 } }), ApiError::BadSchedule),
        (json!({ "schedule": { "format": "league", "has_ballots": true } }), ApiError::BadSchedule),
    ] {
        assert_eq!(create_tournament(&ada, overrides), Err(expected));
    }
    assert_eq!(ada.get::<Value>("tournaments/%00"), Err(ApiError::NoTournament));
    let retrying = ada.with("idempotency-key", &"ab".repeat(16));
    let paths = run_concurrently(0..4, |_| create_tournament(&retrying, json!({})).unwrap());
    assert!(paths.iter().all(|path| *path == paths[0]));
    assert_eq!(list_tournaments(&ada).len(), 1);
    assert_eq!(send_command(&ada, &paths[0], Start), Err(ApiError::TooFewEntrants));

    let bola = site.user("Bola");
    let created = run_concurrently(0..22, |_| create_tournament(&bola, json!({})));
    let paths: Vec<_> = created.into_iter().flatten().chain([paths[0].clone()]).collect();
    assert_eq!(paths.len(), 21);
    let entries = run_concurrently(&paths, |path| send_command(&bola, path, Enter));
    assert_eq!(
        entries.into_iter().filter_map(Result::err).collect::<Vec<_>>(),
        [ApiError::TooManyTournaments]
    );
}
