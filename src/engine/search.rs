//! One search, which runs on a thread of its own so that input is still read meanwhile.

use std::{
    io,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use crowncap_engine::{Engine, Level, Limits, Report, STOP};
use crowncap_rules::Game;

use super::{
    protocol::{Progress, Reply, ReplyWriter},
    tables::SharedTables,
};

/// How often a search that waits for the endgame tables checks on them.
const TABLES_POLL_INTERVAL: Duration = Duration::from_millis(20);

/// What the input thread tells a running search.
#[derive(Default)]
pub struct SearchControl {
    pub is_stopped: AtomicBool,
    /// Unset while the search ponders, which costs none of its time.
    pub clock_started_at: OnceLock<Instant>,
}

impl SearchControl {
    fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    fn read_clock_ms(&self) -> u64 {
        match self.clock_started_at.get() {
            _ if self.is_stopped() => STOP,
            Some(started_at) => started_at.elapsed().as_millis() as u64,
            None => 0,
        }
    }
}

pub struct SearchRequest {
    pub game: Game,
    /// None for full strength, with no variety in the opening.
    pub level: Option<Level>,
    pub seed: u64,
    pub limits: Limits,
    pub control: Arc<SearchControl>,
    /// After the search, the thread parks until it is stopped.
    pub is_infinite: bool,
    /// Tables to wait for before searching.
    pub required_tables: Option<SharedTables>,
    pub write_reply: ReplyWriter,
}

impl SearchRequest {
    /// Replies with the progress of each iteration, and then with the best line.
    pub fn run(&self, engine: &mut Engine) -> io::Result<()> {
        let Self { game, limits, control, write_reply, .. } = self;
        self.wait_for_tables(engine);
        let (started_at, clock) = (Instant::now(), || control.read_clock_ms());
        let mut report_progress = |&Report { depth, nodes, ref lines }: &Report| {
            // Master looks at more lines than it was asked for when it varies its opening.
            let lines = &lines[..lines.len().min(limits.lines)];
            let progress = Progress { game, depth, nodes, elapsed: started_at.elapsed(), lines };
            if write_reply(Reply::Progress(progress)).is_err() {
                control.is_stopped.store(true, Ordering::Relaxed);
            }
        };
        let report = match self.level {
            Some(level) => {
                engine.search_as(game, level, self.seed, limits, &clock, &mut report_progress)
            }
            None => engine.search(game, limits, &clock, &mut report_progress),
        };
        while self.is_infinite && !control.is_stopped() {
            thread::park();
        }
        write_reply(Reply::BestLine(report.as_ref().map(|report| (game, &report.lines[0]))))
    }

    fn wait_for_tables(&self, engine: &mut Engine) {
        let Some(tables) = &self.required_tables else { return };
        while tables.get().is_none() && !self.control.is_stopped() {
            thread::park_timeout(TABLES_POLL_INTERVAL);
        }
        if let Some(tables) = tables.get() {
            engine.adopt(tables);
        }
    }
}
