//! UCI's verbs.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use crowncap_rules::{DrawRule, Game, RuleSet};

use crate::process::{Run, start};

impl Run {
    fn best_moves(&self) -> Vec<&str> {
        self.out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect()
    }

    fn last_info(&self) -> &str {
        self.out.lines().rfind(|line| line.starts_with("info depth")).unwrap()
    }
}

#[test]
fn the_handshake_lists_the_levels() {
    let run = Run::of("naija", "uci\nisready\nquit\n");
    assert!(run.succeeded);
    assert!(run.out.contains("default master var easy var normal var hard var expert var master"));
    assert!(run.out.ends_with("uciok\nreadyok\n"));
}

#[test]
fn every_rule_set_gets_a_legal_move_in_its_own_notation() {
    let house_rules = ["street.crown-stops", "naija.forced.no-back"].map(|id| id.parse().unwrap());
    for rule_set in RuleSet::ALL.into_iter().chain(house_rules) {
        let mut game = Game::new(rule_set, DrawRule::default());
        let first = game.routes()[0].text(game.notation());
        game.play_text(&first).unwrap();
        let run = Run::of(
            &rule_set.to_string(),
            format!("position startpos moves {first}\ngo depth 5\n"),
        );
        let best = run.best_moves()[0];
        assert_eq!(game.play_text(best).unwrap().text(game.notation()), best);
        assert!(run.last_info().starts_with("info depth 5 "));
    }
}

#[test]
fn a_capture_is_answered_with_its_whole_route_and_a_win_as_mate() {
    let run = Run::of("english", "position fen B:W7,15:B3\ngo depth 3\n");
    assert_eq!(run.best_moves(), ["3x10x19"]);
    assert!(run.last_info().contains("score mate 1 "));
}

#[test]
fn case_spaces_and_line_ends_do_not_matter() {
    let clean = Run::of(
        "naija",
        "setoption name Level value hard\nsetoption name Seed value 4\nposition startpos moves c3-d4\ngo\n",
    );
    let typed = Run::of(
        "naija",
        "\r\n SetOption  name level value HARD \r\nsetoption name seed value 4\r\nPosition\tstartpos moves C3-D4\r\nGO",
    );
    assert!(typed.succeeded);
    assert_eq!(clean.best_moves(), typed.best_moves());
}

#[test]
fn a_node_limit_is_kept_exactly() {
    assert!(Run::of("flying", "go nodes 12345\n").last_info().contains(" nodes 12345 "));
}

#[test]
fn a_limit_does_not_strengthen_a_weak_level() {
    let run = Run::of("english", "setoption name Level value easy\ngo depth 12\n");
    assert!(run.last_info().starts_with("info depth 1 "));
}

#[test]
fn multipv_ranks_several_moves() {
    let run = Run::of("english", "setoption name MultiPV value 3\ngo depth 4\n");
    assert!(run.last_info().starts_with("info depth 4 multipv 3 "));
    assert!(Run::of("english", "go\n").last_info().contains(" multipv 1 "));
}

#[test]
fn a_search_answers_isready_and_ends_at_stop() {
    let mut child = start("naija");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (command, answer) in
        [("go depth 100", "info depth 6"), ("isready", "readyok"), ("stop", "bestmove ")]
    {
        writeln!(input, "{command}").unwrap();
        let line = lines.find(|line| line.starts_with(answer) || line.starts_with("bestmove"));
        assert!(line.unwrap().starts_with(answer));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn go_infinite_answers_only_after_stop_even_if_the_search_finishes() {
    for setup in
        ["position fen B:W7,15:B3", "position fen W:W:B3", "setoption name Level value easy"]
    {
        let mut child = start("english");
        let mut input = child.stdin.take().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let lines = output.lines().map(Result::unwrap);
            lines.filter(|line| !line.starts_with("info")).try_for_each(|line| sender.send(line))
        });
        writeln!(input, "{setup}\ngo infinite\nisready").unwrap();
        assert_eq!(receiver.recv().unwrap(), "readyok", "{setup}");
        assert!(receiver.recv_timeout(Duration::from_millis(300)).is_err(), "{setup}");
        writeln!(input, "stop").unwrap();
        assert!(receiver.recv().unwrap().starts_with("bestmove "), "{setup}");
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn go_with_clocks_uses_the_clock_of_the_side_to_move() {
    // The opponent's clock would allow a search of over a day.
    for (rules, clocks) in [
        ("naija", "wtime 300 btime 9000000000 winc 10 binc 10"),
        ("english", "wtime 9000000000 btime 300 movestogo 5"),
        ("english", "wtime 9000000000 btime -20"),
    ] {
        let run = Run::of(rules, format!("go {clocks}\n"));
        assert!(run.succeeded, "{}", run.errors);
        assert!(matches!(run.best_moves()[..], [best] if best.contains('-')), "{clocks}");
    }
}

#[test]
fn debug_and_every_advertised_default_are_accepted() {
    let handshake = Run::of("naija", "uci\n").out;
    let mut script = String::from("debug on\ndebug off\nsetoption name Seed value\n");
    for line in handshake.lines().filter(|line| line.starts_with("option")) {
        let words: Vec<_> = line.split(' ').collect();
        script += &format!("setoption name {} value {}\n", words[2], words[6]);
    }
    assert!(script.contains("Seed value <empty>"));
    let run = Run::of("naija", script);
    assert!(run.succeeded && run.out.is_empty(), "{}", run.errors);
}

#[test]
fn the_end_of_input_stops_an_endless_search() {
    assert_eq!(Run::of("naija", "go infinite\n").best_moves().len(), 1);
}

#[test]
fn an_ending_is_played_from_the_tables() {
    let run = Run::of("english", "position fen W:WK29,K30:BK1\ngo depth 1\n");
    assert!(run.last_info().contains("score cp 24999 "), "{}", run.out);
}

#[test]
fn four_pieces_on_the_large_board_are_in_the_tables_unless_a_search_is_timed() {
    // Three kings against one are a draw, which no evaluation says.
    let position = "position fen W:WK47,K48,K49:BK5";
    let run = Run::of("international", format!("{position}\ngo movetime 0\ngo depth 1\n"));
    let infos: Vec<_> = run.out.lines().filter(|line| line.starts_with("info")).collect();
    assert!(!infos[0].contains("score cp 0 "), "{}", run.out);
    assert!(run.last_info().contains("score cp 0 "), "{}", run.out);
}

#[test]
fn a_finished_game_has_no_best_move() {
    assert_eq!(Run::of("naija", "position fen W:W:Bh8\ngo\n").best_moves(), ["(none)"]);
}

#[test]
fn bad_input_is_named_and_skipped_and_fails_the_run() {
    let long = "a".repeat(300_000);
    for (line, cause) in [
        ("castle", "no command \"castle\""),
        ("go depth 0", "depth takes a whole number from 1 to 100"),
        ("go nodes", "nodes takes a whole number"),
        ("go movetime -5", "movetime takes a whole number"),
        ("go ponder", "no limit \"ponder\""),
        ("setoption name Level value god", "no level \"god\""),
        ("setoption name Hash value 1", "no option \"hash\""),
        ("setoption Level easy", "setoption name NAME value VALUE"),
        ("position", "position startpos"),
        ("position fen W:Wa2:Bh8", "a2 is a light square"),
        ("position startpos moves c3-d4 c3-d4", "move 2: c3-d4 is not a legal move"),
        (&long, "at most 262144 bytes"),
    ] {
        let run = Run::of("naija", format!("{line}\nuci\n"));
        assert!(run.errors.contains(cause), "{cause} is not in {}", run.errors);
        assert!(run.out.ends_with("uciok\n") && !run.succeeded);
    }
    assert!(Run::of("naija", b"\xff\xfe\n").errors.contains("no command"));
}

#[test]
fn go_never_answers_for_the_position_before_a_refused_one() {
    let run =
        Run::of("naija", "position startpos moves c3-c4\ngo\nposition startpos\ngo depth 1\n");
    assert!(matches!(run.best_moves()[..], ["(none)", best] if best.contains('-')));
}
