//! A game as a link.

use crowncap_play::link::{GameLink, LinkError, Query};
use crowncap_rules::{
    DrawReason, DrawRule, Game, Outcome, Position, RecordError, RuleSet, Side, WinReason,
};

fn read_link(query: &str) -> Result<GameLink, LinkError> {
    GameLink::try_from(&Query::parse(query)?)
}

#[test]
fn a_version_1_link_still_opens_whole() {
    let address = include_str!("data/link-1.txt").trim();
    let (path, query) = address.split_once('?').unwrap();
    let link = read_link(query).unwrap();
    assert_eq!((link.game.history().len(), link.names[1].as_str()), (2, "Mama Put"));
    assert_eq!(link.format_address(path), address);
}

#[test]
fn a_link_carries_the_whole_game_under_any_rules() {
    let mut random = fastrand::Rng::with_seed(3);
    let endings =
        [Outcome::Win(Side::Red, WinReason::OutOfTime), Outcome::Draw(DrawReason::Agreement)];
    for (round, preset) in (0..200).zip(RuleSet::ALL.into_iter().cycle()) {
        let rule_set = random.choice(preset.list_variants()).unwrap();
        let start =
            random.choice([Position::start(rule_set), Position::start(rule_set).passed()]).unwrap();
        let mut game = Game::from_position(rule_set, DrawRule::ALL[round % 3], start);
        while let Some(route) = random.choice(game.routes()).filter(|_| random.u8(..60) > 0) {
            game.play(route).unwrap();
        }
        let _ = game.end(endings[round % 2]);
        let names = ["A&b=c #1".into(), "Ọlá".into()];
        let link = GameLink { game, names, player: random.choice(Side::BOTH) };
        assert_eq!(read_link(&link.format_address("")).unwrap(), link);
    }
}

#[test]
fn a_faulty_link_names_its_fault() {
    for (query, expected) in [
        ("rules=chess", LinkError::invalid_field("rules", "chess")),
        ("rules=street.huff", LinkError::invalid_field("rules", "street.huff")),
        ("draw=7", LinkError::invalid_field("draw", "7")),
        ("end=never", LinkError::invalid_field("end", "never")),
        ("v=3&rules=chess", LinkError::NewerVersion),
        (&"x".repeat(64_001), LinkError::TooLong),
    ] {
        assert_eq!(read_link(query), Err(expected));
    }
    for query in ["fen=W:Wa2:Bh6", "rules=naija&fen=W:W45:B1", "rules=street&fen=W:Wa1:Bh8"] {
        assert!(matches!(read_link(query), Err(LinkError::InvalidGame(RecordError::Fen(_)))));
    }
}
