use crowncap_protocol::{client::Replica, *};
use crowncap_rules::{DrawReason, Outcome, Side};

use super::support::*;

#[test]
fn a_whole_game_reaches_both_players_a_watcher_and_the_history() {
    let site = Site::start(&[]);
    let (ada, bola, chi) = (site.user("Ada"), site.user("Bola"), site.user("Chi"));
    let mut players = game(&ada, &bola, Kind::Private);
    let mut watcher = chi.attend(players[0].table().view().code);
    let mut random = fastrand::Rng::with_seed(4);
    for ply in 0.. {
        players[ply % 2].step(random.usize(..));
        watcher.until(|it| it.game().unwrap().history().len() > ply);
        if watcher.table().view().phase == Phase::Over {
            break;
        }
    }
    let record = watcher.table().view().game.clone().unwrap().record;
    assert!(record.outcome.is_some());
    for player in &mut players {
        assert_eq!(player.until_phase(Phase::Over).game.unwrap().record, record);
    }
    let path = format!("games/{}", history(&ada)[0].id);
    assert_eq!(bola.get::<FinishedGame>(&path).unwrap().record, record);
    assert_eq!(chi.get::<FinishedGame>(&path), Err(ApiError::NoGame));
    assert_eq!(ada.get::<FinishedGame>("games/%00"), Err(ApiError::NoGame));
}

#[test]
fn pages_of_past_games_skip_none_that_ended_at_the_same_time() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    beat(&ada, &bola, Kind::Private);
    assert_eq!(history(&ada).len(), 1);
    let numbers = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 29)";
    site.query(&format!(
        "{numbers} INSERT INTO games (id, record) SELECT 'copy' || i, record FROM n, games"
    ));
    site.query(&format!(
        "{numbers} INSERT INTO played (account_id, game_id, ended_at, side)
         SELECT account_id, 'copy' || i, 1000 + i / 4, side FROM n, played"
    ));
    let (mut before, mut game_count) = (i64::MAX, 0);
    loop {
        let page: GameList = ada.get(&format!("games?before={before}")).unwrap();
        assert!(page.games.len() < 14);
        game_count += page.games.len();
        match page.games.last() {
            Some(last) if page.more => before = last.ended_at,
            _ => break,
        }
    }
    assert_eq!(game_count, 30);
}

#[test]
fn first_sides_are_drawn_at_random() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let host_side = |_| {
        let [mut socket, _] = game(&ada, &bola, Kind::Private);
        socket.play(Play::GiveUp);
        socket.until_phase(Phase::Over).game.unwrap().host_side
    };
    let mut sides = (0..30).map(host_side);
    let first: Side = sides.next().unwrap();
    assert!(sides.any(|side| side != first));
    assert_eq!((history(&ada), scoreboard(&ada)), (vec![], vec![]));
}

#[test]
fn the_scoreboard_ranks_friends_by_their_private_games_each_counted_once() {
    let site = Site::start(&[]);
    let [ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    beat(&bola, &ada, Kind::Private);
    beat(&ada, &dayo, Kind::Open);
    beat(&chi, &dayo, Kind::Private);
    let [mut first, mut second] = begun(&ada, &chi, Kind::Private);
    first.play(Play::OfferDraw);
    second.until(|it| it.view().game.as_ref().unwrap().draw_offer.is_some());
    second.play(Play::AcceptDraw);
    first.until_phase(Phase::Over);

    let mut lobby = ada.dial("").unwrap();
    lobby.find(|it| matches!(it, ServerMessage::Lobby(_)).then_some(()));
    beat(&bola, &chi, Kind::Private);
    lobby.find(|it| (*it == ServerMessage::News).then_some(()));

    assert_eq!(scoreboard(&ada), ["1 Bola 2-0-0", "2 Ada 0-1-1", "2 Chi 0-1-1"]);
    assert_eq!(scoreboard(&dayo), ["1 Chi 1-0-0", "2 Dayo 0-0-1"]);
    let against_bola = ada.get::<Vec<Standing>>("scoreboard").unwrap()[0].head_to_head;
    assert_eq!(against_bola, Some(Tally { wins: 0, draws: 0, losses: 1 }));
    assert_eq!(history(&ada).len(), 3);
}

#[test]
fn the_computer_plays_takes_a_rematch_and_stays_off_the_scoreboard() {
    let site = Site::start(&[]);
    let ada = site.user("Ada");
    let mut socket = ada.attend(ada.open(Kind::Private).unwrap());
    socket.command(Command::AddComputer(Level::Master));
    socket.command(Command::Start);
    (0..2).for_each(|nth| socket.step(nth));
    socket.play(Play::GiveUp);
    let first = socket.until_phase(Phase::Over).game.unwrap();
    socket.play(Play::Rematch);
    assert_eq!(socket.until_phase(Phase::Playing).game.unwrap().host_side, !first.host_side);
    assert_eq!(history(&ada)[0].opponent, Player::Computer(Level::Master));
    assert_eq!(scoreboard(&ada), [""; 0]);
}

#[test]
fn a_player_is_gone_only_when_their_last_tab_is() {
    let site = Site::start(&["--absence-seconds=1"]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    ada.open_with_clock(Clock::STEADY).unwrap();
    let code = begun(&ada, &bola, Kind::Private)[0].table().view().code;
    let (mut stays, second_tab) = (ada.attend(code), bola.attend(code));
    std::thread::sleep(std::time::Duration::from_millis(1_100));
    stays.play(Play::ClaimDraw);
    assert_eq!(stays.refusal(), ApiError::OpponentHere);

    drop(second_tab);
    // The service's clock may be held on a busy machine, so ask the server how long it has been.
    while stays.table().away_ms(Role::Guest, 0).is_none_or(|ms| ms < 1_000) {
        std::thread::sleep(std::time::Duration::from_millis(200));
        stays.send(&ClientMessage::Sync);
        stays.find(|it| matches!(it, ServerMessage::Table(_)).then_some(()));
    }
    while stays.table().view().phase != Phase::Over {
        stays.play(Play::ClaimDraw);
        stays.find(|_| Some(()));
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    let told = bola.attend(code).table().game().unwrap().outcome();
    assert_eq!(told, Some(Outcome::Draw(DrawReason::Left)));
}

#[test]
fn deadlines_pass_by_themselves() {
    let site = Site::start(&["--first-move-seconds=1", "--idle-seconds=3"]);
    let (ada, bola, chi) = (site.user("Ada"), site.user("Bola"), site.user("Chi"));
    ada.open_with_clock(Clock::STEADY).unwrap();
    let [mut socket, _] = game(&ada, &bola, Kind::Private);
    assert!(socket.until_phase(Phase::Over).game.unwrap().aborted);
    let code = socket.until_phase(Phase::Closed).code;
    assert_eq!(chi.join(code), Err(ApiError::TableExpired));
    assert_eq!(history(&ada), []);
}

#[test]
fn banter_reaches_the_table_from_its_players_only_and_not_in_floods() {
    let site = Site::start(&[]);
    let [mut first, mut second] = game(&site.user("Ada"), &site.user("Bola"), Kind::Private);
    let mut watcher = site.user("Chi").attend(first.table().view().code);
    let say = ClientMessage::Say(Banter::NoWahala);
    watcher.send(&say);
    assert_eq!(watcher.refusal(), ApiError::NotSeated);
    (0..10).for_each(|_| first.send(&say));
    assert_eq!(first.refusal(), ApiError::SlowDown);
    let said = ServerMessage::Said(first.table().role().unwrap(), Banter::NoWahala);
    second.find(|it| (*it == said).then_some(()));
    first.step(0);
    second.until(Replica::is_my_turn);
}
