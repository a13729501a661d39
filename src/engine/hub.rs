//! Version 2 of the Hub protocol, in which a line is a verb followed by `name=value` arguments.

mod notation;

use std::io::{self, Write, stdout};

use anyhow::{Context, Result, bail, ensure};
use crowncap_engine::{Level, Limits, MAX_DEPTH};
use crowncap_rules::{DrawRule, Game, RuleSet};
use notation::{format_move, format_score, parse_move, parse_position};

use super::protocol::{
    Command, GoParameters, Progress, Protocol, Reply, Setting, parse_boolean, parse_number,
    truncate_word,
};

#[derive(Default)]
pub struct Hub {
    /// What the `level` lines before a search add up to. It holds until the next such line.
    parameters: GoParameters,
    /// Whether a search has used `parameters`.
    is_level_used: bool,
}

impl Protocol for Hub {
    const POSITION_VERB: &str = "pos";
    const STOPS_AT_END_OF_INPUT: bool = true;

    /// Unknown verbs, arguments and parameters are ignored, as the protocol requires.
    fn parse_command(&mut self, line: &str, rule_set: RuleSet) -> Result<Option<Command>> {
        let line = line.trim();
        let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(Some(match verb.to_ascii_lowercase().as_str() {
            "hub" => Command::Identify,
            "init" => Command::Prepare,
            "ping" => Command::Ping,
            "new-game" => Command::NewGame,
            "ponder-hit" => Command::PonderHit,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            "set-param" => return Ok(parse_setting(&Arguments::parse(rest)?)?.map(Command::Set)),
            "pos" => Command::Position(parse_game(&Arguments::parse(rest)?, rule_set)?),
            "level" => return self.set_level(&Arguments::parse(rest)?).map(|()| None),
            "go" => Command::Go(self.get_go_parameters(&Arguments::parse(rest)?)),
            _ => return Ok(None),
        }))
    }

    fn write_reply(reply: Reply) -> io::Result<()> {
        let text = match reply {
            Reply::Identity => format_identity(),
            Reply::Ready => "ready".into(),
            Reply::Pong => "pong".into(),
            Reply::Progress(progress) => format_progress(&progress),
            Reply::BestLine(None) => "done".into(),
            Reply::BestLine(Some((game, line))) => {
                let moves = ["move", "ponder"].into_iter().zip(&line.routes);
                moves.fold("done".into(), |text, (name, route)| {
                    format!("{text} {name}={}", format_move(route, game.board()))
                })
            }
            // The protocol has no escape for a quotation mark.
            Reply::Error(error) => {
                format!("error message=\"{}\"", format!("{error:#}").replace('"', "'"))
            }
        };
        writeln!(stdout(), "{text}")
    }
}

impl Hub {
    fn set_level(&mut self, arguments: &Arguments) -> Result<()> {
        let mut parameters =
            if self.is_level_used { GoParameters::default() } else { self.parameters.clone() };
        let GoParameters { limits, clocks, .. } = &mut parameters;
        if arguments.get("infinite").is_some() {
            (*limits, *clocks) = (Some(Limits::default()), Default::default());
        }
        if let Some(text) = arguments.get("depth") {
            limits.get_or_insert_default().depth =
                parse_number("depth", text, 1..=u32::MAX)?.min(MAX_DEPTH.into()) as u8;
        }
        if let Some(text) = arguments.get("nodes") {
            limits.get_or_insert_default().nodes = parse_number("nodes", text, 1..=u64::MAX)?;
        }
        if let Some(time_ms) = arguments.get_time_ms("move-time")? {
            limits.get_or_insert_default().time_ms = time_ms.try_into().unwrap_or(0);
        }
        if let Some(time_ms) = arguments.get_time_ms("time")? {
            // Hub credits the increment before the move.
            let increment_ms = arguments.get_time_ms("inc")?.unwrap_or(0).max(0);
            let remaining_ms = time_ms.saturating_add(increment_ms).try_into().unwrap_or(0);
            clocks.remaining_ms = [Some(remaining_ms); 2];
            clocks.increment_ms = [increment_ms.unsigned_abs(); 2];
            clocks.moves_to_go =
                parse_number("moves", arguments.get("moves").unwrap_or("0"), 0..=u64::MAX)?;
        }
        (self.parameters, self.is_level_used) = (parameters, false);
        Ok(())
    }

    fn get_go_parameters(&mut self, arguments: &Arguments) -> GoParameters {
        self.is_level_used = true;
        let mut parameters = self.parameters.clone();
        parameters.is_pondering = arguments.get("ponder").is_some();
        if arguments.get("analyze").is_some() {
            parameters.limits.get_or_insert_default();
        } else if let Some(limits) = &mut parameters.limits {
            limits.only_choose = limits.time_ms < u64::MAX;
        }
        parameters
    }
}

/// The names and values that follow a verb. A flag has an empty value.
struct Arguments<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Arguments<'a> {
    fn parse(mut text: &'a str) -> Result<Self> {
        let split_word = |text: &'a str, is_end: fn(char) -> bool| {
            text.split_at(text.find(is_end).unwrap_or(text.len()))
        };
        let mut arguments = Vec::new();
        while !text.trim_start().is_empty() {
            let (name, rest) = split_word(text.trim_start(), |it| it == '=' || it.is_whitespace());
            let (value, rest) = match rest.trim_start().strip_prefix('=').map(str::trim_start) {
                None => ("", rest),
                Some(rest) => match rest.strip_prefix('"') {
                    None => split_word(rest, char::is_whitespace),
                    Some(quoted) => quoted.split_once('"').with_context(|| {
                        format!("the value of {:?} has no closing quote", truncate_word(name))
                    })?,
                },
            };
            arguments.push((name, value));
            text = rest;
        }
        Ok(Self(arguments))
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    /// Reads seconds. A client sends a negative time when it lets an engine play on past its clock.
    fn get_time_ms(&self, name: &str) -> Result<Option<i64>> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match text.parse::<f64>() {
            Ok(seconds) if seconds.is_finite() => Ok(Some((seconds * 1e3).round() as i64)),
            _ => bail!("{name} takes a number of seconds, not {:?}", truncate_word(text)),
        }
    }
}

fn parse_setting(arguments: &Arguments) -> Result<Option<Setting>> {
    let (name, value) = (arguments.get("name").zip(arguments.get("value")))
        .context("write set-param name=NAME value=VALUE")?;
    let value = truncate_word(value).to_ascii_lowercase();
    Ok(Some(match name.to_ascii_lowercase().as_str() {
        "level" => Setting::Level(value.parse()?),
        "seed" if value.is_empty() => Setting::Seed(None),
        "seed" => Setting::Seed(Some(parse_number("seed", &value, 0..=u64::MAX)?)),
        "time-cap" => Setting::TimeCap(parse_boolean("time-cap", &value)?),
        "variant" => {
            ensure!(value == "normal", "there is no variant {value:?}: --rules sets the rule set");
            return Ok(None);
        }
        _ => return Ok(None),
    }))
}

fn parse_game(arguments: &Arguments, rule_set: RuleSet) -> Result<Game> {
    let text = arguments.get("pos").context("write pos pos=POSITION, and then any moves=\"…\"")?;
    let start = parse_position(text, rule_set.board())?;
    let mut game = Game::from_position(rule_set, DrawRule::default(), start);
    for (text, number) in arguments.get("moves").unwrap_or_default().split_whitespace().zip(1..) {
        let route = parse_move(text, &game).with_context(|| format!("move {number}"))?;
        game.play(route)?;
        // The client decides when a game is drawn, and expects a move until then.
        game.reopen();
    }
    Ok(game)
}

fn format_identity() -> String {
    format!(
        "id name=Crowncap version={} author=\"the Crowncap authors\"\n\
         param name=variant value=normal type=enum values=\"normal\"\n\
         param name=level value=master type=enum values=\"{}\"\n\
         param name=seed value=\"\" type=string\n\
         param name=time-cap value=true type=bool\n\
         wait",
        env!("CARGO_PKG_VERSION"),
        Level::ALL.map(Level::id).join(" ")
    )
}

fn format_progress(progress: &Progress) -> String {
    let Progress { game, depth, nodes, elapsed, lines } = progress;
    let moves: Vec<_> = lines[0].routes.iter().map(|it| format_move(it, game.board())).collect();
    format!(
        "info depth={depth} score={} nodes={nodes} time={:.3} nps={:.1} pv=\"{}\"",
        format_score(lines[0].score),
        elapsed.as_secs_f64(),
        progress.get_nodes_per_second() as f64 / 1e6,
        moves.join(" ")
    )
}
