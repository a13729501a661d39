//! What is written reads back the same, and no input upsets the reader.

use crowncap_pdn::{PdnGame, Reader};
use crowncap_rules::{Board, DrawRule, Game, Position, RuleSet};
use fastrand::Rng;

fn read(bytes: &[u8]) -> Vec<PdnGame> {
    Reader::new(bytes, None).unwrap().filter_map(|entry| Some(entry.unwrap().ok()?.game)).collect()
}

fn random_game(random: &mut Rng, rule_set: RuleSet) -> Game {
    // Kings among scattered men make many captures that share both ends.
    let fen = match rule_set.board() {
        Board::Eight => "W:WKa7,Kb8,Kc1,Kf8,Kg1,Kh2,Kh4,Kh8:BKc3,Kc5,Kc7,Kf2,Kf4,Kf6",
        _ => "W:WK1,K5,K6,K45,K46,K47,K50:BK12,K14,K19,K22,K29,K31,K33,K42",
    };
    let crowded = Position::from_fen(fen, rule_set.board()).unwrap();
    let starts = [Position::start(rule_set), crowded, crowded.passed()];
    let mut game = Game::from_position(rule_set, DrawRule::Forty, random.choice(starts).unwrap());
    while let Some(route) = random.choice(game.routes()) {
        game.play(route).unwrap();
    }
    game
}

#[test]
fn an_export_reads_back_as_the_same_game_in_every_rule_set() {
    let mut random = Rng::with_seed(1);
    for preset in RuleSet::ALL {
        for rule_set in preset.list_variants().into_iter().chain([preset; 60]) {
            let game = random_game(&mut random, rule_set);
            let written = PdnGame::new(&game, ["Ada \"] 1. a1-b2 {", "Ọlá \\"]);
            let text = written.to_string();
            let [back] = &read(text.as_bytes())[..] else { panic!("{text}") };
            assert!(back.game().positions().eq(game.positions()), "{text}");
            assert_eq!(
                (&back.tags, back.rule_set, back.result),
                (&written.tags, rule_set, written.result)
            );
        }
    }
}

/// Set CROWNCAP_FUZZ_ROUNDS for a longer run.
#[test]
fn whatever_is_read_from_a_mangled_file_is_written_so_that_it_reads_the_same() {
    let rounds = std::env::var("CROWNCAP_FUZZ_ROUNDS").map_or(3000, |text| text.parse().unwrap());
    let pieces = "{|}|(|)|[|]|\"|\\|*|!|(?)|$1|%|\n|\r|/FEN \"W:Wa1:Bh8\"/|[FEN \"B:W18:B14\"]|[GameType \"25\"]|[p1 \"x\"]|½|е|x|-|:|.| |1-0|11-15|c3-d4|9|\u{feff}|…|«|»|\u{200b}|1115|[Round 3]|[Result \"4-6\"]|B:W21:B1|32-28|[GameType \"23,W,8,8,A0,0\"]";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut random = Rng::with_seed(2);
    let mut survivors = 0;
    for round in 0..rounds {
        let game = random_game(&mut random, RuleSet::ALL[round % RuleSet::ALL.len()])
            .rewound(random.usize(..12));
        let mut bytes = PdnGame::new(&game, ["A", "B"]).to_string().into_bytes();
        for _ in 0..random.usize(1..8) {
            let at = random.usize(..=bytes.len());
            let end = bytes.len().min(at + random.usize(..2) * random.usize(..30));
            let noise = [random.u8(..)];
            let piece = random.choice(&pieces).unwrap().as_bytes();
            bytes
                .splice(at..end, if random.u8(..10) == 0 { &noise } else { piece }.iter().copied());
        }
        for game in read(&bytes) {
            let text = game.to_string();
            let again: String = read(text.as_bytes()).iter().map(PdnGame::to_string).collect();
            assert_eq!(again, text, "from {:?}", String::from_utf8_lossy(&bytes));
            assert_eq!(game.line.plies.len(), game.game().history().len(), "{text}");
            survivors += 1;
        }
    }
    assert!(survivors > rounds / 10);
}
