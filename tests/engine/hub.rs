//! The Hub protocol. `e2e/interop` plays whole games through another program's client.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::process::{Run, start};

const ARGUMENTS: &str = "international --protocol hub";
const START: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

/// A client that keeps standard input open, since closing it stops a search.
struct Client {
    child: Child,
    input: ChildStdin,
    replies: Receiver<String>,
}

impl Client {
    fn connect() -> Self {
        let mut child = start(ARGUMENTS);
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { child, input, replies }
    }

    /// Sends `script`, and returns the replies up to the first that is not `info`, last first.
    fn request(&mut self, script: &str) -> Vec<String> {
        writeln!(self.input, "{script}").unwrap();
        let mut replies = vec![self.replies.recv().unwrap()];
        while replies[0].starts_with("info ") {
            replies.insert(0, self.replies.recv().unwrap());
        }
        replies
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        writeln!(self.input, "quit").unwrap();
        self.child.wait().unwrap();
    }
}

/// A `pos` command with Cream to move and `pieces` on their numbered squares.
fn format_position(pieces: &[(usize, char)]) -> String {
    let mut letters = ['e'; 51];
    for &(number, letter) in pieces.iter().chain(&[(0, 'W')]) {
        letters[number] = letter;
    }
    format!("pos pos={}", String::from_iter(letters))
}

#[test]
fn every_advertised_parameter_is_accepted_and_unknown_input_is_ignored() {
    let handshake = Run::of(ARGUMENTS, "hub\n").out;
    assert!(handshake.starts_with("id name=Crowncap ") && handshake.ends_with("\nwait\n"));
    let mut script = String::from("set-param name=book value=false\ndance \"\n\r\nPing x=1\r\n");
    for line in handshake.lines().filter(|line| line.starts_with("param ")) {
        script += &format!("set-{line}\n");
    }
    let run = Run::of(ARGUMENTS, script + "init\n");
    assert!(run.succeeded, "{}", run.errors);
    assert_eq!(run.out, "pong\nready\n");
}

#[test]
fn a_capture_is_written_as_its_ends_and_its_victims_and_a_win_as_its_distance() {
    let position = format_position(&[(33, 'w'), (28, 'b'), (17, 'b')]);
    let replies = Client::connect().request(&format!("{position}\nlevel depth=3\ngo think"));
    assert_eq!(replies[0], "done move=33x11x17x28");
    assert!(replies[1].starts_with("info depth=3 score=99.99 "), "{replies:?}");
}

#[test]
fn victims_are_read_in_any_order() {
    let position = format_position(&[(33, 'w'), (28, 'b'), (17, 'b'), (15, 'b')]);
    let mut client = Client::connect();
    for capture in ["33x11x17x28", "33x11x28x17"] {
        let replies = client.request(&format!("{position} moves=\"{capture}\"\ngo think"));
        assert!(replies[0].starts_with("done move=15-20"), "{replies:?}");
    }
}

#[test]
fn level_lines_add_up_and_hold_until_the_next() {
    let mut client = Client::connect();
    for (script, expected) in [
        ("level depth=4\nlevel time=100000\ngo think", "info depth=4 "),
        ("go think", "info depth=4 "),
        ("level nodes=20000\ngo think", " nodes=20000 "),
    ] {
        let replies = client.request(&format!("pos pos={START}\n{script}"));
        assert!(replies[0].contains(" ponder=") && replies[1].contains(expected), "{replies:?}");
    }
}

#[test]
fn a_clock_or_a_move_time_ends_the_search() {
    let mut client = Client::connect();
    for level in ["move-time=0.05", "time=1", "moves=5 time=0.4", "time=-0.1 inc=0.2"] {
        let replies = client.request(&format!("level {level}\ngo think"));
        assert!(replies[0].starts_with("done move="), "{level}: {replies:?}");
    }
}

#[test]
fn pondering_costs_no_time_until_the_hit() {
    const MOVE_TIME: Duration = Duration::from_millis(100);
    let mut client = Client::connect();
    assert_eq!(client.request("level move-time=0.1\ngo ponder\nping")[0], "pong");
    thread::sleep(4 * MOVE_TIME);
    assert_eq!(client.request("ping")[0], "pong");
    let hit_at = Instant::now();
    assert!(client.request("ponder-hit")[0].starts_with("done move="));
    assert!(hit_at.elapsed() >= MOVE_TIME - Duration::from_millis(1));
}

#[test]
fn an_endless_search_ends_at_stop_or_at_the_end_of_input() {
    let mut client = Client::connect();
    for script in ["level infinite\ngo analyze", "level time=9\ngo ponder"] {
        assert_eq!(client.request(&format!("{script}\nping"))[0], "pong");
        assert!(client.request("stop")[0].starts_with("done move="));
    }
    assert!(Run::of(ARGUMENTS, "level move-time=100000\ngo think\n").out.contains("done move="));
}

#[test]
fn a_game_goes_on_past_a_draw_that_the_client_has_not_called() {
    let position = format_position(&[(47, 'W'), (5, 'B')]);
    let moves = "47-42 5-10 42-47 10-5 ".repeat(4);
    let script = format!("{position} moves=\"{moves}\"\nlevel move-time=0\ngo think");
    assert!(Client::connect().request(&script)[0].starts_with("done move=47-"));
}

#[test]
fn a_capture_needs_its_captured_squares_only_if_another_has_the_same_ends() {
    let run_moves = |moves| {
        let script = format!("pos pos={START} moves=\"{moves}\"\nlevel depth=1\ngo think");
        Client::connect().request(&script).swap_remove(0)
    };
    let reply = run_moves("32-28 19-23 28x19");
    assert!(reply.starts_with("done move=") && reply == run_moves("32-28 19-23 28x19x23"));

    let position = format_position(&[(4, 'W'), (13, 'b'), (20, 'b'), (32, 'b'), (37, 'b')]);
    let run = Run::of(ARGUMENTS, format!("{position} moves=4x15\n"));
    assert!(run.out.contains("4x15 matches several captures"), "{}", run.out);
}

#[test]
fn bad_input_is_named_in_an_error_message() {
    for (line, cause) in [
        ("pos pos=Wbbb", "pos has 4 characters, and this board needs 51"),
        (&format!("pos pos={}", START.replacen('b', "q", 1)), "'q' on square 1"),
        (&format!("pos pos={START} moves=\"32-28 32-28\""), "move 2: 32-28 is not a legal move"),
        (&format!("pos pos={START} moves=\"32-28"), "'moves' has no closing quote"),
        ("level time=soon", "time takes a number of seconds"),
        ("level move-time=NaN", "move-time takes a number of seconds"),
        ("set-param name=time-cap value=no", "time-cap takes true or false, not 'no'"),
        ("level depth=0", "depth takes a whole number"),
        ("set-param name=variant value=frisian", "no variant 'frisian'"),
        ("set-param name=level value=god", "no level 'god'"),
    ] {
        let run = Run::of(ARGUMENTS, format!("{line}\nping\n"));
        assert!(run.out.starts_with("error message=\"") && run.out.contains(cause), "{}", run.out);
        assert!(run.out.ends_with("\"\npong\n") && !run.succeeded);
    }
    assert!(Run::of(ARGUMENTS, "pos pos=W\ngo think\n").out.contains("\ndone\n"));
}
