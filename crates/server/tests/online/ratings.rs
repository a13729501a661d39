use crowncap_protocol::*;
use serde_json::{Value, json};

use super::support::*;

fn get_profile(reader: &User, name: &str) -> Result<Profile, ApiError> {
    reader.get(&format!("player?name={name}"))
}

/// Waits until every finished game has been rated.
pub fn wait_for_ratings(site: &Site) {
    let query = "SELECT CAST(COUNT(*) AS TEXT) FROM outbox WHERE topic = 'ratings'";
    for _ in 0..300 {
        if site.query(query).trim() == "0" {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    panic!("the outbox still holds rated games after 30 s");
}

/// Plays a move for each side at the table with `code`, where `loser` then resigns.
pub fn finish_game(code: Code, winner: &User, loser: &User) {
    let mut sockets = [loser.attend(code), winner.attend(code)];
    sockets[0].until_phase(Phase::Playing);
    sockets[1].until_phase(Phase::Playing);
    let first = usize::from(sockets[1].table().is_my_turn());
    sockets[first].step(0);
    sockets[1 - first].step(0);
    sockets[0].play(Play::GiveUp);
    sockets[0].until_phase(Phase::Over);
}

/// A game at a new table with `terms`, which its host wins.
fn play_game(host: &User, guest: &User, kind: Kind, terms: &Value) -> Code {
    let code = host.clone().post("tables?v=2", json!({ "kind": kind, "terms": terms })).unwrap();
    let code: Code = serde_json::from_value(code).unwrap();
    let mut socket = host.attend(code);
    guest.clone().post(&format!("tables/{code}/join?v=2"), json!({ "terms": terms })).unwrap();
    socket.command(Command::Start);
    finish_game(code, host, guest);
    code
}

fn list_changes(user: &User, code: Code) -> Vec<(i32, i32, bool)> {
    let changes: Vec<RatingChange> = user.get(&format!("tables/{code}/ratings/1")).unwrap();
    changes.iter().map(|it| (it.rating.value, it.difference, it.rating.provisional)).collect()
}

#[test]
fn games_between_strangers_and_agreed_private_ones_are_rated_and_no_others() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let create_terms = |rules, rated| json!({ "rules": rules, "clock": "5+5", "rated": rated });
    let public = play_game(&ada, &bola, Kind::Open, &create_terms("naija", false));
    let private = play_game(&ada, &bola, Kind::Private, &create_terms("pool", true));
    let unrated = [
        play_game(&ada, &bola, Kind::Private, &create_terms("naija", false)),
        play_game(&ada, &bola, Kind::Open, &create_terms("naija.forced", false)),
        play_game(&ada, &bola, Kind::Private, &create_terms("naija.forced", true)),
    ];

    let body = json!({ "kind": "private", "terms": create_terms("naija", true) });
    let code: Code = serde_json::from_value(ada.clone().post("tables?v=2", body).unwrap()).unwrap();
    let legacy = chi.clone().post(&format!("tables/{code}/join?v=1"), Value::Null);
    assert_eq!(legacy, Err(ApiError::Outdated));
    let unseen = chi.clone().post(&format!("tables/{code}/join?v=2"), Value::Null);
    assert_eq!(unseen, Err(ApiError::TermsChanged));
    let (mut socket, mut guest) = (ada.attend(code), site.visitor("Dayo"));
    let token = socket.table().view().token;
    let body = json!({ "name": "Dayo", "terms": create_terms("naija", true) });
    guest.post(&format!("invitations/{token}/join?v=2"), body).unwrap();
    socket.command(Command::Start);
    finish_game(code, &ada, &guest);

    wait_for_ratings(&site);
    for code in [public, private] {
        assert_eq!(list_changes(&ada, code), [(1662, 162, true)]);
        assert_eq!(list_changes(&bola, code), [(1338, -162, true)]);
        assert_eq!(list_changes(&chi, code), []);
    }
    for code in unrated.into_iter().chain([code]) {
        assert_eq!(list_changes(&ada, code), []);
    }

    let profile = get_profile(&chi, "%20aDA").unwrap();
    let graphs: Vec<_> =
        profile.ratings.iter().map(|it| (it.rules.to_string(), &it.history[..])).collect();
    assert_eq!(graphs, [("naija".into(), &[1500, 1662][..]), ("pool".into(), &[1500, 1662][..])]);
    let games: Vec<_> = profile.games.iter().map(|it| (it.rules.to_string(), it.score)).collect();
    assert_eq!(games, [("naija".into(), Score::Win)]);
    assert_eq!(profile.head_to_head, Some(Tally::default()));
    let expected = Tally { wins: 0, draws: 0, losses: 5 };
    assert_eq!(get_profile(&bola, "Ada").unwrap().head_to_head, Some(expected));
    assert_eq!(get_profile(&ada, "Ada").unwrap().head_to_head, None);
    for name in ["Nobody", "%00", "B0la"] {
        assert_eq!(get_profile(&ada, name), Err(ApiError::NoPlayer));
    }
}

#[test]
fn a_backlog_of_results_for_the_same_players_loses_no_update() {
    let site = Site::start(&[]);
    let [ada, _] = ["Ada", "Bola"].map(|name| site.user(name));
    site.query(
        r#"WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 600)
           INSERT INTO outbox (id, topic, due_at, message)
           SELECT 'ratings:' || n, 'ratings', 0, '{"id":"' || n || '","pool":{"rules":"naija"},"players":['
             || a.id || ',' || b.id || '],"winner":null,"is_public":true,"ended_at":' || a.created_at || '}'
           FROM numbers, accounts AS a, accounts AS b WHERE a.name = 'Ada' AND b.name = 'Bola'"#,
    );
    wait_for_ratings(&site);
    let rating = get_profile(&ada, "Bola").unwrap().ratings.remove(0);
    assert_eq!((rating.game_count, rating.history.len()), (600, 101));
    assert_eq!(site.query("SELECT CAST(COUNT(*) AS TEXT) FROM rating_changes").trim(), "1200");
}

#[test]
fn deleting_an_account_in_mid_game_denies_the_opponent_no_rating() {
    let site = Site::start(&[]);
    let [ada, mut bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let _sockets = begun(&ada, &bola, Kind::Open);
    bola.post("delete-account", json!({ "password": PASSWORD })).unwrap();
    let profile = get_profile(&ada, "Ada").unwrap();
    assert_eq!(profile.ratings[0].history, [1500, 1662]);
    assert_eq!(profile.games[0].opponent, Player::Former);
    assert_eq!(site.query("SELECT CAST(COUNT(*) AS TEXT) FROM ratings").trim(), "1");
}

#[test]
fn a_leaderboard_lists_only_established_active_players_of_its_rule_set() {
    let site = Site::start(&[]);
    let reader = site.user("Reader");
    for (id, (name, pool, rating, deviation, idle_days, banned_at)) in (1..).zip([
        ("Second", "naija", 1600, 60, 29, "NULL"),
        ("First", "naija", 1700, 110, 0, "NULL"),
        ("Provisional", "naija", 1900, 111, 0, "NULL"),
        ("Idle", "naija", 1900, 60, 31, "NULL"),
        ("Banned", "naija", 1900, 60, 0, "1"),
        ("Elsewhere", "street", 1900, 60, 0, "NULL"),
    ]) {
        site.query(&format!(
            "INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash, device_key,
               created_at, banned_at) VALUES ({id}, '{name}', '{name}', '', '', '', 0, {banned_at});
             INSERT INTO ratings SELECT {id}, '{pool}', NULL, {rating}000000, {deviation}000000, 60000,
               20, 1, 9, created_at - {} FROM accounts WHERE name = 'Reader'",
            idle_days * 86_400_000_i64
        ));
    }
    let rows: Vec<LeaderboardRow> = reader.get("leaderboards/naija").unwrap();
    let rows: Vec<_> =
        rows.iter().map(|it| (it.rank, it.name.as_str(), it.rating, it.game_count)).collect();
    assert_eq!(rows, [(1, "First", 1700, 30), (2, "Second", 1600, 30)]);
    assert_eq!(reader.get::<Value>("leaderboards/naija.forced"), Err(ApiError::Malformed));
}

#[test]
fn the_unbeaten_champion_is_above_the_finalist_on_the_finalists_scoreboard() {
    let site = Site::start(&[]);
    let [champion, finalist, losers @ ..] =
        ["Champion", "Finalist", "Ada", "Bola", "Chi"].map(|name| site.user(name));
    losers.iter().for_each(|loser| beat(&finalist, loser, Kind::Private));
    beat(&champion, &finalist, Kind::Private);
    assert_eq!(scoreboard(&finalist)[..3], ["1 Champion 1-0-0", "2 Finalist 3-0-1", "3 Ada 0-0-1"]);
}
