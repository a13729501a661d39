//! An engine in another process.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use crowncap_rules::{Game, Route};

use super::position_command;

/// An engine that takes longer than this over one answer has hung.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct UciEngine {
    name: String,
    go: String,
    takes_seed: bool,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl UciEngine {
    /// `options` are `Name=value`, and `limits` is what follows each `go`.
    pub fn start(command: &str, options: &[String], limits: &str) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().with_context(|| format!("{command:?} is not a command"))?;
        let mut child = (Command::new(program).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("starting {program}"))?;
        let (input, lines) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, output) = channel();
        thread::spawn(move || {
            BufReader::new(lines)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let (name, go) = (command.to_owned(), format!("go {limits}"));
        let mut engine = Self { name, go, takes_seed: false, child, input, output };

        let offered = engine.ask("uci", "uciok")?;
        let offers = |name: &str| {
            offered.iter().any(|line| line.starts_with(&format!("option name {name} ")))
        };
        engine.takes_seed = offers("Seed");
        // A level's time cap would make its strength depend on this machine's load.
        if offers("TimeCap") {
            engine.tell("setoption name TimeCap value false")?;
        }
        for option in options {
            let (name, value) = option
                .split_once('=')
                .with_context(|| format!("write {option:?} as Name=value"))?;
            engine.tell(&format!("setoption name {name} value {value}"))?;
        }
        Ok(engine)
    }

    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        if self.takes_seed {
            self.tell(&format!("setoption name Seed value {seed}"))?;
        }
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// Its move, and the last score that it gave.
    pub fn choose(&mut self, game: &Game) -> Result<(Route, Option<i32>)> {
        let position = position_command(game);
        let answer = self.ask(&format!("{position}\n{}", self.go), "bestmove")?;
        let text =
            answer.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        let route = game.position().read_route(game.rules(), text);
        let route =
            route.with_context(|| format!("{} answered {text:?} to {position}", self.name))?;
        Ok((route, answer.iter().rev().find_map(|line| score(line))))
    }

    fn tell(&mut self, lines: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        sent.with_context(|| format!("{} stopped listening", self.name))
    }

    /// Returns every line up to and including the one that starts with `answer`.
    fn ask(&mut self, question: &str, answer: &str) -> Result<Vec<String>> {
        self.tell(question)?;
        let (deadline, mut lines) = (Instant::now() + PATIENCE, Vec::<String>::new());
        while !lines.last().is_some_and(|line| line.starts_with(answer)) {
            let line = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.with_context(|| format!("{} never said {answer}", self.name))?;
            if let Some(error) = line.strip_prefix("info string error: ") {
                bail!("{}: {error}", self.name);
            }
            lines.push(line);
        }
        Ok(lines)
    }
}

fn score(info: &str) -> Option<i32> {
    let mut words = info.split_whitespace().skip_while(|&word| word != "score").skip(1);
    let (unit, number) = (words.next()?, words.next()?.parse::<i16>().ok()?);
    Some(if unit == "mate" { number.signum() * i16::MAX } else { number }.into())
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        // It may have exited already, which is all that is wanted.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use crowncap_rules::{DrawRule, RuleSet};

    use super::*;

    fn answer(reply: &str) -> Result<String> {
        let script = format!(
            "sh -c 'while read verb rest; do case $verb in uci) echo uciok;; go) {reply};; esac; done'"
        );
        let game = Game::new(RuleSet::ENGLISH, DrawRule::Forty);
        Ok(UciEngine::start(&script, &[], "")?.choose(&game)?.0.text(game.notation()))
    }

    #[test]
    fn a_score_is_read_in_either_unit() {
        let lines = ["info depth 3 score cp -35 pv 11-15", "info score mate -3", "info depth 1"];
        assert_eq!(lines.map(score), [Some(-35), Some(-32_767), None]);
    }

    #[test]
    fn only_a_legal_best_move_is_accepted() {
        assert_eq!(answer("echo info depth 1; echo bestmove 11-15 ponder 22-18").unwrap(), "11-15");
        for (reply, cause) in [
            ("echo bestmove 11-19", "not a legal move"),
            ("exit", "never said bestmove"),
            ("echo info string error: no such level", ": no such level"),
        ] {
            assert!(format!("{:#}", answer(reply).unwrap_err()).contains(cause));
        }
    }
}
