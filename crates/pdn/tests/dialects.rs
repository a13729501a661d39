//! Players, results and typography in files from other programs, and the warnings about them.

mod support;

use crowncap_pdn::{Entry, GameResult, WarningKind};
use crowncap_rules::{RuleSet, Side};
use support::{read_entries, rewrite_games, summarize_games};

fn read_only_entry(text: &str) -> Entry {
    let mut entries = read_entries(text, None);
    assert_eq!(entries.len(), 1, "{text}: {entries:?}");
    entries.remove(0).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn collect_warnings(text: &str) -> Vec<WarningKind> {
    read_only_entry(text).warnings.into_iter().map(|warning| warning.kind).collect()
}

fn get_winner_name(text: &str) -> String {
    let game = read_only_entry(text).game;
    let Some(GameResult::Win(side)) = game.result else { panic!("{text}: {:?}", game.result) };
    game.tag(if side == Side::Cream { "White" } else { "Black" }).unwrap().to_owned()
}

#[test]
fn each_case_file_is_rewritten_as_expected() {
    // Tags are shown without quotation marks, and line breaks as spaces.
    for (file_name, expected_pdn, expected_warning) in [
        (
            "white-begins-pool.pdn",
            "[Black Player A] [White Player B] [Result 1-0] [GameType 23] [FEN B:W15:B11]  1. 11x18 *",
            None,
        ),
        (
            "ratings-follow-players.pdn",
            "[Black Player A] [White Player B] [BlackElo 2000] [WhiteElo 1000] [Result *] [GameType 23]  1. 11-15 24-19 *",
            None,
        ),
        (
            "result-contradicts-board.pdn",
            "[White Player A] [Black Player B] [OriginalResult 1-0] [Result 0-1] [GameType 21] [FEN W:W18:B14]  1... 18x9 *",
            Some(
                "game 1, line 3: the result \"1-0\" contradicts the final position, which Player A has won, and was corrected",
            ),
        ),
        (
            "result-in-words.pdn",
            "[White Player A] [Black Player B] [OriginalResult White wins] [Result 0-1] [GameType 21]  1. 11-15 23-19 *",
            None,
        ),
        ("spaced-result.pdn", "[Result 1-0] [GameType 21]  1. 11-15 23-19 *", None),
        (
            "ellipsis.pdn",
            "[Result *] [GameType 25]  1. c3-d4 f6-g5 2. b2-c3 {quiet} 2... g7-f6 *",
            None,
        ),
        ("unicode-hyphens.pdn", "[Result *] [GameType 21]  1. 11-15 23-19 2. 8-11 22-17 *", None),
        (
            "short-notation-capitals.pdn",
            "[Result *] [GameType 25]  1. c3-d4 f6-g5 2. b2-c3 g7-f6 *",
            None,
        ),
        ("four-digit-moves.pdn", "[Result *] [GameType 21]  1. 11-15 23-19 2. 8-11 22-17 *", None),
        (
            "guillemets.pdn",
            "[White Игрок А] [Black Игрок Б] [Result 0-1] [GameType 25]  1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 *",
            None,
        ),
        (
            "repeated-tag.pdn",
            "[Event Club night] [White Player A] [Black Player B] [Result 1-0] [GameType 21]  {Event: Board 2} 1. 9-14 22-17 *",
            Some(
                "game 1, line 4: the Event tag is repeated, and its second value \"Board 2\" was kept as a comment",
            ),
        ),
        (
            "hops-with-clocks.pdn",
            "[Black Player A] [White Player B] [Result *] [GameType 21] [FEN B:W14,23,32:B9]  1. 9x27 {[%clk 0:03:00]} {[%clk 0:03:00]} 1... 32x23 *",
            None,
        ),
        (
            "numbers-in-notes.pdn",
            "[Result *] [GameType 21]  1. 11-15 {(played in game 4, at 2-0 down, after 3 draws)} 1... 23-19 *",
            None,
        ),
        ("unknown-fen.pdn", "[Result *] [GameType 25]  1. c3-d4 *", None),
        (
            "tag-missing-quote.pdn",
            "[Event Club night] [Round 3] [Result *] [GameType 25]  1. c3-d4 f6-g5 *",
            Some(
                "game 1, line 2: the Round tag lacks a quotation mark or a bracket, and was read as \"3\"",
            ),
        ),
        ("bare-position.fen", "[Result *] [GameType 21] [FEN B:W21,22:B1,2]  *", None),
    ] {
        let path = format!("{}/tests/cases/{file_name}", env!("CARGO_MANIFEST_DIR"));
        let entry = read_only_entry(&std::fs::read_to_string(path).unwrap());
        let pdn = entry.game.to_string();
        assert_eq!(pdn.replace('"', "").replace('\n', " ").trim_end(), expected_pdn, "{file_name}");
        let warnings: Vec<_> = entry.warnings.iter().map(ToString::to_string).collect();
        assert_eq!(warnings, Vec::from_iter(expected_warning), "{file_name}");
        assert_eq!(rewrite_games(&pdn), pdn, "{file_name}");
    }
}

#[test]
fn the_game_type_says_who_begins_and_where() {
    for (game_type, first_colour, fen, moves) in [
        ("23,W,8,8,A0,0", "White", "", "c3-d4 b6-a5"),
        ("23,W,8,8,A0,0", "White", "W:Wc3:Bd4", "c3xe5"),
        ("23,W,8,8,A0,0", "White", "", "cd4 ba5"),
        ("23,W,8,8,N2,0", "White", "", "22-18"),
        ("21,W,8,8,N1,0", "White", "", "11-15"),
        ("21,W,8,8,N1,0", "White", "W:W11:B15", "11x18"),
        ("21,B,8,8,A0,0", "Black", "", "c3-d4"),
        ("25,B,8,8,A0,0", "Black", "", "c3-d4"),
        ("26,B,8,8,N1,0", "Black", "B:W15:B11", "11x18"),
        ("23,W,8,8,A0,0", "White", "", ""),
    ] {
        let second_colour = if first_colour == "White" { "Black" } else { "White" };
        let text = format!(
            "[{first_colour} \"A\"][{second_colour} \"B\"][{first_colour}Title \"GM\"]\
             [Clock{first_colour} \"5\"][GameType \"{game_type}\"][FEN \"{fen}\"] {moves} 1-0"
        );
        assert_eq!(get_winner_name(&text), "A", "{text}");
        let Entry { game, warnings, .. } = read_only_entry(&text);
        let colour = ["White", "Black"][game.rule_set.first_to_move() as usize];
        let tag_names = [colour.to_owned(), format!("{colour}Title"), format!("Clock{colour}")];
        assert_eq!(tag_names.map(|name| game.tag(&name)), ["A", "GM", "5"].map(Some), "{text}");
        assert_eq!(
            (game.start.turn(), warnings),
            (game.rule_set.first_to_move(), vec![]),
            "{text}"
        );
    }
    let game = read_only_entry("[P1 \"A\"][P1Elo \"9\"][P2Elo \"8\"][GameType \"21\"] 11-15").game;
    assert_eq!(
        ["Black", "BlackElo", "WhiteElo"].map(|name| game.tag(name)),
        ["A", "9", "8"].map(Some)
    );
}

#[test]
fn a_result_in_words_follows_the_colours_of_the_file() {
    for game_type in ["21", "25", "23,W,8,8,A0,0"] {
        for (result, expected_winner) in [
            ("White wins", "Ada"),
            ("white won on time", "Ada"),
            ("Black resigns.", "Ada"),
            ("Win for Black", "Bayo"),
            ("Bayo wins by resignation", "Bayo"),
            ("Победа белых", "Ada"),
        ] {
            let text = format!(
                "[White \"Ada\"][Black \"Bayo\"][Result \"{result}\"][GameType \"{game_type}\"] *"
            );
            assert_eq!(get_winner_name(&text), expected_winner, "{text}");
        }
    }
    assert_eq!(read_only_entry("[Result \"Drawn\"] 11-15").game.result, Some(GameResult::Draw));
}

#[test]
fn an_unknown_result_is_kept_as_text_with_a_warning() {
    for result in ["adjourned", "White almost wins", "4-6", "1+ - 1-"] {
        let text = format!("[Result \"{result}\"] 1. 11-15 *");
        assert_eq!(collect_warnings(&text), [WarningKind::UnknownResult(result.to_owned())]);
        let pdn = rewrite_games(&text);
        assert!(pdn.starts_with(&format!("[Result \"{result}\"]\n[GameType")), "{pdn}");
    }
    assert_eq!(
        summarize_games("[Result \"1-9\"] 01. 34-29 18-22 1-9"),
        ["international: 34-29 18-22"]
    );
}

#[test]
fn an_invisible_character_anywhere_in_notation_changes_nothing() {
    let text =
        "[Result \"1-0\"]\n[GameType \"25\"]\n[FEN \"W:Wc3,a1:Bd4,h8\"]\n1. c3:e5 h8-g7 2. ab2 1-0";
    let expected = read_only_entry(text);
    for invisible in ['\u{200b}', '\u{200e}', '\u{2060}', '\u{ad}', '\u{202c}', '\u{feff}'] {
        for index in 0..=text.len() {
            let mut changed = text.to_owned();
            changed.insert(index, invisible);
            assert_eq!(read_only_entry(&changed), expected, "{changed:?}");
        }
    }
}

#[test]
fn typographic_characters_and_look_alikes_are_read_as_ascii() {
    let text =
        "[White \"Ada\"]\n[GameType \"25\"]\n1. c3-d4 h6-g5 2. b2-c3 f6-e5 3. d4xf6xh4!? 1/2-1/2";
    let expected = read_only_entry(text);
    let replacements = [
        ("-", "‐|‑|‒|–|—|―|−|－|--| – "),
        (" ", "\u{a0}|\u{2009}|\u{202f}|\u{3000}|\t"),
        ("x", "×|х|Х|X|:|："),
        ("c3", "с3|С3|C3|ｃ３"),
        ("h6", "н6|Н6"),
        ("b2", "в2|В2"),
        ("e5", "е5|Е5"),
        ("!?", "⁉"),
        ("1/2", "½|1⁄2|0,5"),
        ("\"Ada\"", "«Ada»|„Ada“|“Ada”|‘Ada’|'Ada'|‹Ada›|\"Ada”|「Ada」"),
        ("White", "WHITE|Whitе"),
        ("c3-d4", "«c3-d4»|_c3-d4_|•c3-d4"),
    ];
    for (plain, alternatives) in replacements {
        for alternative in alternatives.split('|') {
            let changed = text.replace(plain, alternative);
            assert_eq!(read_only_entry(&changed), expected, "{changed}");
        }
    }
    let cyrillic_fen = "[GameType \"25\"][FEN \"W:WКс3:ВЕ5\"] *";
    assert!(rewrite_games(cyrillic_fen).contains("[FEN \"W:WKc3:Be5\"]"));
}

#[test]
fn names_and_comments_keep_their_typography() {
    let text = "[Event \"Кубок «Осень»] — 1\"]\n[Result \"*\"]\n[GameType \"25\"]\n\n1. c3-d4 {с3–d4… “yes”} *\n";
    assert_eq!(rewrite_games(text), text);
}

#[test]
fn a_malformed_tag_is_read_with_a_warning() {
    for tag in
        ["[Round \"3]", "[Round 3\"]", "[Round 3]", "[Round \"3\"\n", "[Round «3]", "[Round \"3\n"]
    {
        let text = format!("{tag}[White \"Ada\"]\n1. 11-15 *");
        let game = read_only_entry(&text).game;
        assert_eq!([game.tag("Round"), game.tag("White")], [Some("3"), Some("Ada")], "{tag}");
        let expected = WarningKind::MalformedTag { name: "Round".into(), value: "3".into() };
        assert_eq!(collect_warnings(&text), [expected], "{tag}");
    }
}

#[test]
fn headers_without_moves_are_separate_games() {
    for text in [
        "[Event \"1\"][FEN \"W:W21:B1\"]\n[Event \"2\"][FEN \"W:W22:B1\"]",
        "[White \"A\"]\n[Black \"B\"]\n[White \"C\"]\n[Black \"D\"]",
        "[Event \"1\"]\n\n[Event \"2\"]",
        "W:W21:B1\nFEN: B:W22, K23:B1.",
    ] {
        assert_eq!(read_entries(text, None).into_iter().flatten().count(), 2, "{text}");
    }
}

#[test]
fn nothing_that_resembles_notation_is_lost_without_a_message() {
    use WarningKind::*;
    let conflict = ConflictingResults { tag: "1-0".into(), terminator: "0-1".into() };
    for (text, expected) in [
        ("[Event \"\"] 1. 11-15 23_19 *", TextKeptAsComment("23_19".into())),
        ("[Event \"\"] 1. 11-15 23 19 *", TextKeptAsComment("23 19".into())),
        ("[Event \"\"] 1. 11-15 [23-19] *", TextKeptAsComment("[23-19]".into())),
        ("[Event \"\"] 1. 11-15 Black wins", TextKeptAsComment("Black wins".into())),
        ("[Белые \"Ада\"]\n[Event \"\"] 1. 11-15", TextKeptAsComment("[Белые \"Ада\"]".into())),
        ("[Event \"\"] 1. 11-15 (9-13 1-0) *", TextKeptAsComment("1-0".into())),
        ("[Event \"\"] 1. 11-15 (1. 9-15) *", UnplayableVariation("(1. 9-15)".into())),
        ("[Result \"1-0\"] 1. 11-15 0-1", conflict),
        ("[Variant \"Tiger\"] 1. 11-15", UnknownVariant("Tiger".into())),
        ("1. 11-15 1-0\n0-1", TextIgnored("0-1".into())),
        ("1. 11-15 White wins", TextIgnored("wins".into())),
        ("1. 11-15 23/19", TextIgnored("23/19".into())),
        ("1. c3-d4 f6-g5 3. b2-c3", WrongMoveNumber { expected: 2, actual: 3 }),
        (
            "[FEN \"W:W21:B1\"] 30... 21-17 31. 1-5 17-13 33. 5-9",
            WrongMoveNumber { expected: 32, actual: 33 },
        ),
    ] {
        assert_eq!(collect_warnings(text), [expected], "{text}");
    }
    for word in ["11_15", "ll-15", "k3-d4", "811"] {
        let expected = format!("game 1, line 1: \"{word}\" is not a move");
        assert_eq!(summarize_games(format!("1. {word} *")), [expected]);
    }
}

#[test]
fn a_game_in_an_unknown_notation_is_an_error_between_other_games() {
    assert_eq!(
        summarize_games("11-15 *\n11_15 23_19 *\n9-13 *"),
        ["english: 11-15", "game 2, line 2: \"11_15\" is not a move", "english: 9-13"]
    );
}

#[test]
fn a_result_after_the_end_of_the_moves_belongs_to_them() {
    for ending in ["*\n1-0", "1-0 1-0", "\n[Result \"1-0\"]"] {
        let text = format!("[White \"B\"][Black \"A\"] 1. 11-15 {ending}\n\n");
        assert_eq!((get_winner_name(&text), collect_warnings(&text)), ("A".to_owned(), vec![]));
        assert_eq!(rewrite_games(text.repeat(2)), rewrite_games(&text).repeat(2));
    }
}

#[test]
fn warnings_about_one_game_are_bounded() {
    let warnings = collect_warnings(&format!("[Event \"\"] 11-15 {}", "word {} ".repeat(100)));
    assert_eq!((warnings.len(), &warnings[20]), (21, &WarningKind::MoreWarnings(80)));
}

#[test]
fn a_year_is_not_a_four_digit_move() {
    assert_eq!(summarize_games("1923 final\n1115 2319\nplayed in 2015"), ["english: 11-15 23-19"]);
    assert!(rewrite_games("[Event \"\"] 1. 11-15 1923 *").contains("1. 11-15 {1923} *"));
}

#[test]
fn ten_by_ten_games_are_recognised_with_and_without_tags() {
    for (text, expected) in [
        ("1. 32-28 19-23 2. 28x19 14x23", "international: 32-28 19-23 28x19 14x23"),
        ("I play 32-28 and you 19-23", "international: 32-28 19-23"),
        ("1. 32-26 19-24", "street: 32-26 19-24"),
        ("[FEN \"W:W46:B5\"] 1. 46-41", "international: 46-41"),
        ("[GameType \"20,W,10,10,N1,0\"] 1. 32-28", "international: 32-28"),
        ("[GameType \"20,W,10,10,N2,1\"] 1. 31-26", "street: 31-26"),
        ("[Variant \"Standard\"] 1. 32-28", "international: 32-28"),
        ("[Variant \"Naija Street 10×10\"] 1. 31-26", "street: 31-26"),
        ("[Variant \"Street.Crown-Stops\"] 1. 31-26", "street.crown-stops: 31-26"),
        ("[Variant \"International\"][GameType \"26\"] 1. c3-d4", "brazilian: c3-d4"),
        ("1. 32-28 19-23 2. 37-32", "game 1, line 1: 2. 37-32 is not a legal move (International)"),
    ] {
        assert_eq!(summarize_games(text), [expected]);
    }
    assert_eq!(
        summarize_games("1. 32-28 *\n1. 11-15 *\n1. c3-d4 *"),
        ["international: 32-28", "english: 11-15", "naija: c3-d4"]
    );
}

#[test]
fn rule_sets_are_written_with_the_tags_and_results_of_the_standard() {
    for (id, expected) in [
        ("international", "[Result \"2-0\"]\n[GameType \"20\"]\n\n"),
        (
            "street",
            "[Result \"2-0\"]\n[GameType \"20,W,10,10,N2,1\"]\n[Variant \"Naija Street\"]\n\n",
        ),
        ("russian.most", "[Result \"1-0\"]\n[GameType \"25\"]\n[Variant \"russian.most\"]\n\n"),
    ] {
        let rule_set: RuleSet = id.parse().unwrap();
        let game = read_entries("[Result \"1-0\"] *", Some(rule_set)).remove(0).unwrap().game;
        assert_eq!(game.to_string(), format!("{expected}*\n"));
    }
}

#[test]
fn other_variants_are_named_as_unsupported() {
    for (text, name) in [
        ("[GameType \"22\"] 1. 21-18", "Italian"),
        ("[GameType \"40,W,10,10,N2,0\"] 1. 32-28", "Frisian"),
        ("[Variant \"Antidraughts\"][GameType \"20\"] 1. 32-28", "Antidraughts"),
        ("[Variant \"street.huff\"] 1. 31-26", "street.huff"),
        ("1. 21-18 10-14 2. 25-21 12-15 3. 22-19 15x22", "Italian"),
        ("1. 10-13 21-18 2. 5-10 23-20 3. 12-16", "Spanish"),
        ("1. 44-38 27-33", "Canadian"),
    ] {
        let expected = format!("game 1, line 1: the variant \"{name}\" is not supported");
        assert_eq!(summarize_games(text), [expected]);
    }
}
