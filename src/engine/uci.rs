//! UCI's verbs, with draughts positions and routes.

use std::io::{self, Write, stdout};

use anyhow::{Context, Result, bail};
use crowncap_engine::{Level, MAX_DEPTH};
use crowncap_rules::{DrawRule, Game, Position, RuleSet, Side};

use super::protocol::{
    Command, GoParameters, Progress, Protocol, Reply, Setting, parse_boolean, parse_number,
    truncate_word,
};

/// More lines than any position has moves worth ranking.
const MAX_LINES: usize = 256;

pub struct Uci;

impl Protocol for Uci {
    const POSITION_VERB: &str = "position";
    const STOPS_AT_END_OF_INPUT: bool = false;

    /// Returns `None` for a blank line, and for `debug`, since there is no debug output.
    fn parse_command(&mut self, line: &str, rule_set: RuleSet) -> Result<Option<Command>> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(Some(match words[..] {
            [] | ["debug", "on" | "off"] => return Ok(None),
            ["debug", ..] => bail!("write debug on or debug off"),
            ["uci"] => Command::Identify,
            ["isready"] => Command::Prepare,
            ["ucinewgame"] => Command::NewGame,
            ["stop"] => Command::Stop,
            ["quit"] => Command::Quit,
            [verb @ ("uci" | "isready" | "ucinewgame" | "stop" | "quit"), ..] => {
                bail!("nothing may follow {verb}")
            }
            ["setoption", "name", "seed"]
            | ["setoption", "name", "seed", "value"]
            | ["setoption", "name", "seed", "value", "<empty>"] => {
                Command::Set(Setting::Seed(None))
            }
            ["setoption", "name", name, "value", value] => {
                Command::Set(parse_setting(name, value)?)
            }
            ["setoption", ..] => bail!("write setoption name NAME value VALUE"),
            ["position", ref rest @ ..] => Command::Position(parse_game(rest, rule_set)?),
            ["go", ref rest @ ..] => Command::Go(parse_go(rest)?),
            [verb, ..] => bail!(
                "there is no command {verb:?}: choose from uci, debug, isready, ucinewgame, \
                 setoption, position, go, stop, quit",
                verb = truncate_word(verb)
            ),
        }))
    }

    fn write_reply(reply: Reply) -> io::Result<()> {
        let text = match reply {
            Reply::Identity => format_identity(),
            Reply::Ready | Reply::Pong => "readyok".into(),
            Reply::Progress(progress) => format_progress(&progress),
            Reply::BestLine(None) => "bestmove (none)".into(),
            Reply::BestLine(Some((game, line))) => {
                format!("bestmove {}", line.routes[0].text(game.notation()))
            }
            Reply::Error(error) => format!("info string error: {error:#}"),
        };
        writeln!(stdout(), "{text}")
    }
}

fn format_identity() -> String {
    let levels = Level::ALL.map(|level| format!(" var {level}")).concat();
    format!(
        "id name Crowncap {}\n\
         id author the Crowncap authors\n\
         option name Level type combo default master{levels}\n\
         option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
         option name Seed type string default <empty>\n\
         option name TimeCap type check default true\n\
         uciok",
        env!("CARGO_PKG_VERSION")
    )
}

fn format_progress(progress: &Progress) -> String {
    let Progress { game, depth, nodes, elapsed, lines } = progress;
    let (nps, time_ms) = (progress.get_nodes_per_second(), elapsed.as_millis());
    let lines = lines.iter().zip(1..).map(|(line, rank)| {
        let routes: Vec<_> = line.routes.iter().map(|route| route.text(game.notation())).collect();
        format!(
            "info depth {depth} multipv {rank} score {} nodes {nodes} nps {nps} time {time_ms} pv {}",
            line.score,
            routes.join(" ")
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn parse_setting(name: &str, value: &str) -> Result<Setting> {
    Ok(match name {
        "level" => Setting::Level(truncate_word(value).parse()?),
        "seed" => Setting::Seed(Some(parse_number("Seed", value, 0..=u64::MAX)?)),
        "timecap" => Setting::TimeCap(parse_boolean("TimeCap", value)?),
        "multipv" => Setting::Lines(parse_number("MultiPV", value, 1..=MAX_LINES)?),
        _ => bail!(
            "there is no option {:?}: choose from Level, Seed, TimeCap, MultiPV",
            truncate_word(name)
        ),
    })
}

fn parse_game(words: &[&str], rule_set: RuleSet) -> Result<Game> {
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let start = match start {
        ["startpos"] => Position::start(rule_set),
        ["fen", fen @ ..] => Position::from_fen(&fen.join(" "), rule_set.board())?,
        _ => bail!("write position startpos or position fen FEN, and then any moves"),
    };
    let mut game = Game::from_position(rule_set, DrawRule::default(), start);
    for (nth, text) in moves.iter().enumerate().skip(1) {
        game.play_text(text).with_context(|| format!("move {nth}"))?;
    }
    Ok(game)
}

fn parse_go(words: &[&str]) -> Result<GoParameters> {
    let mut parameters = GoParameters::default();
    let GoParameters { limits, clocks, is_infinite, .. } = &mut parameters;
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        let mut next_value = || words.next().unwrap_or_default();
        let side = if name.starts_with('w') { Side::Cream } else { Side::Red } as usize;
        match name {
            "depth" => {
                limits.get_or_insert_default().depth =
                    parse_number(name, next_value(), 1..=MAX_DEPTH)?;
            }
            "nodes" => {
                limits.get_or_insert_default().nodes =
                    parse_number(name, next_value(), 1..=u64::MAX)?;
            }
            "movetime" => {
                let limits = limits.get_or_insert_default();
                limits.time_ms = parse_number(name, next_value(), 0..=u64::MAX)?;
                limits.only_choose = true;
            }
            "infinite" => {
                limits.get_or_insert_default();
                *is_infinite = true;
            }
            // A GUI sends a negative time when it lets an engine play on after its clock expires.
            "wtime" | "btime" => {
                let time_ms = parse_number(name, next_value(), i64::MIN..=i64::MAX)?;
                clocks.remaining_ms[side] = Some(time_ms.try_into().unwrap_or(0));
            }
            "winc" | "binc" => {
                clocks.increment_ms[side] = parse_number(name, next_value(), 0..=u64::MAX)?
            }
            "movestogo" => clocks.moves_to_go = parse_number(name, next_value(), 0..=u64::MAX)?,
            _ => bail!(
                "go has no limit {:?}: choose from movetime, depth, nodes, infinite, wtime, btime, \
                 winc, binc, movestogo",
                truncate_word(name)
            ),
        }
    }
    Ok(parameters)
}
