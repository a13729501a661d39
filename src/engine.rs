//! `crowncap engine`: the engine on standard input and output, in UCI's verbs or the Hub protocol.

mod clock;
mod hub;
mod protocol;
mod search;
mod session;
mod tables;
mod uci;

use std::{
    fs::File,
    io::{BufRead, Read, stdin},
    ops::ControlFlow,
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use crowncap_engine::{Evaluation, network::Network};
use crowncap_rules::RuleSet;
use protocol::{Protocol, Reply};
use session::Session;

/// Room for the moves of the longest game that the move-count rule allows.
const MAX_LINE_BYTES: usize = 256 * 1024;
/// Far more than any network's file.
const MAX_NETWORK_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, ValueEnum)]
enum ProtocolName {
    /// The verbs of chess engines, with draughts positions and moves.
    Uci,
    /// Version 2 of the protocol of 10×10 programs. `--rules` then defaults to international.
    Hub,
}

#[derive(Args)]
pub struct EngineArgs {
    /// A rule set, such as naija, english or international, with any house rules: street.crown-stops.
    #[arg(
        long,
        value_name = "ID",
        required = false,
        required_unless_present = "protocol",
        required_if_eq("protocol", "uci"),
        default_value_if("protocol", "hub", "international")
    )]
    rules: RuleSet,
    /// The protocol to speak. The default is uci.
    #[arg(long, value_name = "NAME")]
    protocol: Option<ProtocolName>,
    /// Judge positions by the hand-written evaluation, as the levels below Master do.
    #[arg(long)]
    hand: bool,
    /// Judge positions by a network that `cargo lab learn` wrote.
    #[arg(long, value_name = "FILE", conflicts_with = "hand")]
    network: Option<PathBuf>,
    /// Build the four-piece endgame tables of 10×10 at `isready` or `init`, and not during play.
    #[arg(long)]
    preload_tables: bool,
}

impl EngineArgs {
    fn load_evaluation(&self) -> Result<Evaluation> {
        let Some(path) = &self.network else {
            return Ok(if self.hand { Evaluation::Hand } else { Evaluation::Learned });
        };
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_NETWORK_BYTES).read_to_end(&mut bytes)?;
            let network = Network::read(&bytes)?;
            let (size, rules) = (network.shape().board_size(), self.rules);
            ensure!(
                size == rules.board().size(),
                "this is a network for {size}×{size}, which is not the board of {rules}"
            );
            anyhow::Ok(Evaluation::Network(Arc::new(network)))
        };
        read().with_context(|| format!("reading {}", path.display()))
    }

    pub fn run(&self) -> Result<()> {
        match self.protocol {
            None | Some(ProtocolName::Uci) => self.run_session(uci::Uci),
            Some(ProtocolName::Hub) => self.run_session(hub::Hub::default()),
        }
    }

    /// Executes standard input to its end. A bad line is reported and skipped, and fails the run.
    fn run_session<P: Protocol>(&self, mut protocol: P) -> Result<()> {
        let evaluation = self.load_evaluation()?;
        let mut session = Session::new(self.rules, evaluation, self.preload_tables, P::write_reply);
        let mut input = stdin().lock();
        let mut error_count = 0;
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let command = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                // It can only have been meant as a position.
                session.clear_position();
                Err(anyhow!("a line has at most {MAX_LINE_BYTES} bytes"))
            } else {
                let line = String::from_utf8_lossy(&line);
                let verb = line.split_whitespace().next().unwrap_or_default();
                if verb.eq_ignore_ascii_case(P::POSITION_VERB) {
                    session.clear_position();
                }
                protocol.parse_command(&line, self.rules)
            };
            let execute = |command: Option<_>| {
                command.map_or(Ok(ControlFlow::Continue(())), |it| session.execute(it))
            };
            match command.and_then(execute) {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => break,
                Err(error) => {
                    error_count += 1;
                    eprintln!("error: {error:#}");
                    P::write_reply(Reply::Error(&error))?;
                }
            }
        }
        if P::STOPS_AT_END_OF_INPUT {
            session.stop_search();
        }
        session.join_search()?;
        ensure!(error_count == 0, "{error_count} of the commands could not be obeyed");
        Ok(())
    }
}
