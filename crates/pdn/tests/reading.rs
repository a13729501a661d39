//! Files as people really save and type them.

mod support;

use crowncap_pdn::{GameResult, MAX_GAME_BYTES};
use crowncap_rules::{GameRecord, RuleSet, Side};
use support::{read_entries, rewrite_games, summarize_games};

#[test]
fn moves_are_read_however_they_are_typed() {
    for moves in [
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        "1.C3-D4 F6-E5 2.D4:F6 G7:E5 1-0",
        "1) c3 - d4, f6 – e5; 2) d4×f6 g7-e5",
        "c3d4 f6e5 d4f6 g7e5",
        "1. с3-d4!? f6-е5(?) 2. d4хf6* 2... g7xe5 $3",
        "% a note\n1. c3xd4 {why\nnot} f6-e5 (b6-a5 (b6-c5)) 2. d4xf6 g7xe5",
        "[02/01/2027, 15:04] Ada: c3-d4 f6-e5\n02/01/2027, 15:06 - Bayo: oya d4xf6 g7xe5 na so",
    ] {
        let game = read_entries(moves, Some(RuleSet::RUSSIAN)).remove(0).unwrap().game.game();
        assert_eq!(GameRecord::from(&game).moves, "c3-d4 f6-e5 d4xf6 g7xe5", "{moves}");
    }
}

#[test]
fn each_result_spelling_is_read_and_one_nil_means_the_side_that_begins() {
    for (spellings, result) in [
        ("1-0 2-0 1:0 1–0", Some(GameResult::Win(Side::Red))),
        ("0-1 0-2", Some(GameResult::Win(Side::Cream))),
        ("1/2-1/2 ½-½ 1-1 0.5-0.5 1/2", Some(GameResult::Draw)),
        ("0-0", Some(GameResult::Void)),
        ("*", None),
    ] {
        for spelling in spellings.split(' ') {
            for text in
                [format!("1. 11-15 {spelling}"), format!("[Result \"{spelling}\"] 1. 11-15")]
            {
                let games = read_entries(&text, None);
                assert_eq!(
                    (games.len(), games[0].as_ref().unwrap().game.result),
                    (1, result),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn encodings_line_ends_and_a_preamble_change_nothing() {
    for (name, legacy) in [
        ("Чемпионат города по шашкам", encoding_rs::WINDOWS_1251),
        ("João Conceição", encoding_rs::WINDOWS_1252),
    ] {
        let text = format!("[Event \"{name}\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5 *\n").repeat(2);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let expected = rewrite_games(&text);
        assert!(expected.contains(name));
        for saved in [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{text}").into_bytes(),
            format!("Games 1-20 of the match, 1946-47 (second edition\n\n{text}").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            legacy.encode(&text).0.into_owned(),
            [&b" ".repeat(3 * MAX_GAME_BYTES)[..], &legacy.encode(&text).0].concat(),
        ] {
            assert_eq!(rewrite_games(saved), expected);
        }
    }
}

#[test]
fn comments_variations_marks_and_awkward_names_survive() {
    let text = r#"[event "The "big" one"][White "A \"B\" \\ C"][GameType "21"]
        {Start} 1. 11-15! 23-19 {solid} (22-18 2. 15x22 (2. 9-13) $2) 2. 8-11 (see 30-1) oops 0-1 {late}"#;
    let expected = r#"[Event "The \"big\" one"]
[White "A \"B\" \\ C"]
[Result "0-1"]
[GameType "21"]

{Start} 1. 11-15! 23-19 {solid} (1... 22-18 2. 15x22 {(2. 9-13)} $2) 2. 8-11
{(see 30-1)} {oops} {late} *
"#;
    assert_eq!(rewrite_games(text), expected);
    assert_eq!(rewrite_games(expected), expected);
}

#[test]
fn a_faulty_game_is_named_by_number_line_and_move_and_the_others_load() {
    let text = "[GameType \"21\"]\n1. 11-15 *\n\
        [GameType \"21\"]\n1. 11-15 23-19\n2. 15-11 *\n\
        [GameType \"20,W,12,12,N2\"]\n1. 32-28 *\n\
        [Event \"\"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *\n\
        [Event \"\"]\n1. c3-d4 {never closed\n\
        [FEN \"W:Wa2:Bh6\"] *\n\
        [Event \"\"]\n1. c3-d 1-0\n\
        [Event \"\"]\n1. c3-d4 (a3-b4\n\
        [GameType \"26\"]\n1. c3-d4";
    assert_eq!(
        summarize_games(text),
        [
            "english: 11-15",
            "game 2, line 5: 2. 15-11 is not a legal move (Classic, forced jumps)",
            "game 3, line 6: GameType \"20,W,12,12,N2\" is not supported",
            "international: 32-28 19-23 28x19 14x23 37-32",
            "game 5, line 11: this comment is never closed",
            "game 6, line 12: the FEN is faulty: a2 is a light square, and only dark squares are played on",
            "game 7, line 14: \"c3-d\" is not a move",
            "game 8, line 16: this variation is never closed",
            "brazilian: c3-d4",
        ]
    );
}

#[test]
fn a_short_capture_is_settled_by_the_moves_that_follow_or_reported() {
    let game = |moves| {
        summarize_games(format!("[GameType \"21\"][FEN \"W:Wc1:Bb2,b4,d2,d4,h8\"]\n{moves}"))
            .remove(0)
    };
    let fork = |moves| {
        summarize_games(format!("[GameType \"21\"][FEN \"W:We1:Bd2,d4,f2,f4\"]\n{moves}")).remove(0)
    };
    assert_eq!(fork("e1xe5 d2-c1"), "english: 31x24x15 26-30");
    assert_eq!(fork("e1xe5 f2-g1"), "english: 31x22x15 27-32");
    assert_eq!(fork("e1xg3xe5"), "english: 31x24x15");
    assert!(fork("e1xe5").starts_with("game 1, line 2: 1... e1xe5 fits more than one capture"));
    assert_eq!(game("1. c1xa3 2. a3xc5 3. h8-g7"), "english: 30x21x14 4-8");
}

#[test]
fn a_site_that_puts_the_first_player_on_a1_is_read_the_right_way_round() {
    let text = "[P1 \"Ada\"][P2 \"Bayo\"][Variant \"American/English\"] 1. c3-d4 d6-e5 0-1";
    assert_eq!(summarize_games(text), ["english: 11-15 23-18"]);
    assert!(rewrite_games(text).starts_with("[Black \"Ada\"]\n[White \"Bayo\"]\n[Result \"0-1\"]"));
}

#[test]
fn with_no_game_type_the_rules_are_those_that_replay_it() {
    let one =
        |fen: &str, moves: &str| summarize_games(format!("[FEN \"{fen}\"] {moves}")).remove(0);
    assert_eq!(one("W:Wb6:Bc7,f6,h8", "b6xh4"), "russian: b6xd8xh4");
    assert_eq!(one("W:Wc3,g3:Bd4,h8", "g3-h4"), "naija: g3-h4");
    assert_eq!(one("B:W15,29:B18", "18x11"), "pool: 18x11");
    // Crowned on the way in Russian, and still a man in Brazilian.
    assert!(
        one("W:Wb6:Ba5,c7,e7", "b6xf6").contains("plays out differently in russian and brazilian")
    );

    let entry = read_entries("1. 11-15", None).remove(0).unwrap();
    assert_eq!(entry.also_fits, Some(vec![RuleSet::POOL, RuleSet::FLYING, RuleSet::FLYING_MOST]));
}

#[test]
fn a_missed_capture_among_games_with_forced_captures_is_a_fault() {
    let good = "1. 11-15 22-18 2. 15x22 25x18 3. 10-15 18x11 4. 8x15 *\n".repeat(4);
    let games = summarize_games(format!("{good}1. 11-15 22-18 2. 8-11 *"));
    assert_eq!(games[4], "game 5, line 5: 2. 8-11 is not a legal move (Classic, forced jumps)");
}

#[test]
fn no_move_is_legal_in_a_set_up_that_is_already_won() {
    let won = "[GameType \"21\"][FEN \"B:W:BK6\"]";
    assert_eq!(
        summarize_games(format!("{won} 1. 6-10 *\n{won} *")),
        ["game 1, line 1: 1. 6-10 is not a legal move (Classic, forced jumps)", "english: "]
    );
}

#[test]
fn a_recorded_game_is_not_cut_short_by_our_draw_rules() {
    let text =
        format!("[GameType \"25\"][FEN \"W:WKg1:BKb8\"] {}", "g1-f2 b8-c7 f2-g1 c7-b8 ".repeat(50));
    let game = read_entries(text, None).remove(0).unwrap().game.game();
    assert_eq!(game.history().len(), 200);
    assert_eq!(GameRecord::from(&game).replay_recorded().as_ref(), Ok(&game));
    assert_eq!(game.rewound(200), game);
}

#[test]
fn a_recorded_game_goes_on_past_the_draw_count_of_an_ending() {
    // The counts are 5, 13 and 16 moves.
    for (game_type, fen, moves) in [
        ("26", "W:WKg1,h2:BKb8", "g1-f2 b8-c7 f2-g1 c7-b8 "),
        ("23", "B:WK28:BK3,K4,K8", "3-7 28-32 7-3 32-28 "),
        ("20", "W:WK50,K47,K48:BK1", "50-44 1-7 44-50 7-1 "),
    ] {
        let text = format!("[GameType \"{game_type}\"][FEN \"{fen}\"] {} 1-0", moves.repeat(20));
        let entry = read_entries(text, None).remove(0).unwrap();
        assert_eq!((entry.game.game().history().len(), entry.game.result_text()), (80, "1-0"));
        assert_eq!(entry.warnings, []);
    }
}

#[test]
fn past_a_limit_one_game_is_refused_and_the_next_loads() {
    let tags: String = (0..101).map(|nth| format!("[T{nth} \"\"]")).collect();
    for (excess, cause) in [
        (format!("11-15 {}", "(".repeat(100_000)), "nest more than 64"),
        ("11-15 ".repeat(MAX_GAME_BYTES / 2), "longer than"),
        (format!("[Site \"{}\"] 11-15", "x".repeat(3000)), "not closed within 2000 bytes"),
        (format!("{tags} 11-15"), "more than 100 tags"),
    ] {
        let games = summarize_games(format!("[Event \"\"]\n{excess}\n[GameType \"21\"] 9-13"));
        assert!(games[0].contains(cause), "{}", games[0]);
        assert_eq!(games[1..], ["english: 9-13"]);
    }
}

#[test]
fn a_man_set_up_on_its_crowning_row_is_a_king_and_the_game_says_so() {
    let text = rewrite_games("[GameType \"21\"][FEN \"W:W3,20-21:B9.\"]");
    assert!(
        text.contains(
            "[FEN \"W:WK3,20,21:B9\"]\n\n{A man on its crowning row was read as a king.}"
        )
    );
}

#[test]
fn times_scores_and_bold_stars_in_a_chat_are_not_notation() {
    for chat in [
        "I won 2-1 yesterday.\n1. 11-15 23-19",
        "Ada — Today at 10:15\n11-15 23-19",
        "Sent at 10:15. 1. 11-15 23-19",
        "Ada  10:15 AM\n1. 11-15\nBayo  10:46 AM\n1. 23-19",
        "Ada: 11-15\nBayo: I lead 2-0 o\nBayo: 23-19\nAda: back at 9:14",
        "*1. 11-15 23-19*",
    ] {
        assert_eq!(rewrite_games(chat), rewrite_games("1. 11-15 23-19"), "{chat}");
    }
}

#[test]
fn numbering_that_starts_again_starts_another_game() {
    let games =
        summarize_games("Game 1\n1. c3-d4 f6-g5\n\nGame 2\n1. a3-b4 b6-a5\nGame 3\n1. a3-a5");
    assert_eq!(games[..2], ["naija: c3-d4 f6-g5", "naija: a3-b4 b6-a5"]);
    assert!(games[2].starts_with("game 3, line 7: 1. a3-a5 is not a legal move"));
}

#[test]
fn the_moves_of_a_variation_do_not_make_move_one_another_game() {
    for text in [
        "(1. a3-b4 b6-a5) 1. c3-d4 f6-g5",
        "(a3-b4) 1. c3-d4 f6-g5",
        "1. c3-d4 (1. a3-b4 b6-a5) 1. f6-g5",
    ] {
        assert_eq!(summarize_games(text), ["naija: c3-d4 f6-g5"], "{text}");
    }
}

#[test]
fn russian_short_notation_is_read() {
    let games =
        summarize_games("[GameType \"25\"] 1. cd4 fe5 2. d:f6 g:e5 3. b2-c3 a cold day 1-0");
    assert_eq!(games, ["russian: c3-d4 f6-e5 d4xf6 g7xe5 b2-c3"]);
}
