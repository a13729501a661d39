use crowncap_play::{
    link::{GameLink, LinkError, Query},
    shared_game::{format_shared_query, read_shared_game},
};
use crowncap_rules::{DrawRule, Game, GameRecord, Outcome, Side, WinReason};

fn read_query(query: &str) -> Result<GameLink, LinkError> {
    read_shared_game(&Query::parse(query)?)
}

#[test]
fn a_shared_link_round_trips_on_every_board() {
    let mut rng = fastrand::Rng::with_seed(3);
    for rules in ["naija", "english", "russian", "street.crown-stops", "international"].repeat(20) {
        let mut game = Game::new(rules.parse().unwrap(), DrawRule::default());
        for _ in 0..rng.usize(0..150) {
            rng.choice(game.routes()).into_iter().for_each(|route| game.play(route).unwrap());
        }
        game.end(Outcome::Win(Side::Red, WinReason::OutOfTime)).ok();
        let names = ["Ọlá & <b>".to_owned(), String::new()];
        let link = GameLink { game, names, player: Some(Side::Red) };
        let query = format_shared_query(&link);
        assert_eq!(read_query(&query), Ok(link), "{query}");
    }
}

#[test]
fn a_posted_link_keeps_its_meaning() {
    let link = read_query("rules=english&cream=Ada&end=red-gave-up&m=kovr1ov").unwrap();
    let record = GameRecord::from(&link.game);
    assert_eq!(record.moves, "11-15 22-18 15x22");
    assert_eq!(record.outcome, Some(Outcome::Win(Side::Cream, WinReason::GaveUp)));
}

#[test]
fn malformed_moves_are_an_error_that_names_the_field() {
    for packed in ["k", "1", "2ko", "999ko", "kZ", "ké", "ko!!"] {
        let error = read_query(&format!("rules=english&m={packed}")).unwrap_err();
        assert_eq!(error, LinkError::invalid_field("m", packed));
    }
    assert!(matches!(read_query("m=aX"), Err(LinkError::InvalidGame(_))));
}
