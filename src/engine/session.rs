//! The state that commands act on, whichever protocol they came in.

use std::{
    hash::{BuildHasher, RandomState},
    io, mem,
    ops::ControlFlow,
    sync::{Arc, atomic::Ordering},
    thread::{self, JoinHandle},
    time::Instant,
};

use anyhow::{Context, Result, bail};
use crowncap_engine::{
    Engine, Evaluation, Level, Limits, MAX_TABLE_PIECES, PREPARE_AT_PIECES, get_table_pieces,
};
use crowncap_rules::{DrawRule, Game, RuleSet};

use super::{
    protocol::{Command, GoParameters, Reply, ReplyWriter, Setting},
    search::{SearchControl, SearchRequest},
    tables::{BackgroundTables, SharedTables},
};

/// With this many pieces or fewer, a search with no time limit waits for the endgame tables,
const WAIT_FOR_TABLES_AT_PIECES: u32 = 8;
/// and with this many for the four-piece tables of 10×10 too.
const WAIT_FOR_LARGE_TABLES_AT_PIECES: u32 = MAX_TABLE_PIECES + 1;

/// A search under way, which has the engine until it is done.
struct RunningSearch {
    thread: JoinHandle<io::Result<Engine>>,
    control: Arc<SearchControl>,
    is_unlimited: bool,
}

pub struct Session {
    /// A game at its first position.
    initial_game: Game,
    /// None after a refused position, so that a search never answers for the wrong one.
    game: Option<Game>,
    level: Level,
    seed: Option<u64>,
    has_time_cap: bool,
    line_count: usize,
    engine: Engine,
    background_tables: BackgroundTables,
    /// Whether the engine has tables of `MAX_TABLE_PIECES` without `background_tables`.
    has_largest_tables: bool,
    preloads_tables: bool,
    search: Option<RunningSearch>,
    write_reply: ReplyWriter,
}

impl Session {
    pub fn new(
        rule_set: RuleSet,
        evaluation: Evaluation,
        preloads_tables: bool,
        write_reply: ReplyWriter,
    ) -> Self {
        let (initial_game, mut engine) = (Game::new(rule_set, DrawRule::default()), Engine::new());
        engine.set_evaluation(evaluation);
        Self {
            game: Some(initial_game.clone()),
            initial_game,
            level: Level::Master,
            seed: None,
            has_time_cap: true,
            line_count: 1,
            engine,
            background_tables: BackgroundTables::default(),
            has_largest_tables: false,
            preloads_tables,
            search: None,
            write_reply,
        }
    }

    pub fn clear_position(&mut self) {
        self.game = None;
    }

    pub fn execute(&mut self, command: Command) -> Result<ControlFlow<()>> {
        match command {
            Command::Identify => (self.write_reply)(Reply::Identity)?,
            Command::Ping => (self.write_reply)(Reply::Pong)?,
            Command::Prepare => {
                if self.search.as_ref().is_none_or(|search| search.thread.is_finished()) {
                    self.join_search()?;
                    self.prepare_tables();
                }
                (self.write_reply)(Reply::Ready)?;
            }
            Command::NewGame => {
                self.join_search()?;
                self.engine.forget();
                self.game = Some(self.initial_game.clone());
            }
            Command::Set(Setting::Level(level)) => self.level = level,
            Command::Set(Setting::Seed(seed)) => self.seed = seed,
            Command::Set(Setting::TimeCap(is_on)) => self.has_time_cap = is_on,
            Command::Set(Setting::Lines(line_count)) => self.line_count = line_count,
            Command::Position(game) => self.game = Some(game),
            Command::Go(parameters) => self.start_search(parameters)?,
            Command::PonderHit => {
                if let Some(search) = &self.search {
                    search.control.clock_started_at.get_or_init(Instant::now);
                }
            }
            Command::Stop => self.stop_search(),
            Command::Quit => {
                self.stop_search();
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn start_search(&mut self, parameters: GoParameters) -> Result<()> {
        self.join_search()?;
        let Some(game) = self.game.clone() else {
            (self.write_reply)(Reply::BestLine(None))?;
            bail!("there is no position to search, because the last one was refused");
        };
        let GoParameters { is_infinite, is_pondering, .. } = parameters;
        let requested = parameters.into_limits(game.turn());
        let required_tables = self.select_tables(&game, requested.as_ref());
        let (limits, level) = self.resolve_limits(&game, requested);
        let is_unlimited = is_infinite || limits == Limits::default();
        let control = Arc::new(SearchControl::default());
        if !is_pondering {
            control.clock_started_at.get_or_init(Instant::now);
        }
        let request = SearchRequest {
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            limits: Limits { lines: self.line_count, ..limits },
            control: Arc::clone(&control),
            write_reply: self.write_reply,
            game,
            level,
            is_infinite,
            required_tables,
        };
        let mut engine = mem::take(&mut self.engine);
        let thread = thread::spawn(move || request.run(&mut engine).map(|()| engine));
        self.search = Some(RunningSearch { thread, control, is_unlimited });
        Ok(())
    }

    /// The limits of the search, and the level that it plays as unless it is at full strength.
    fn resolve_limits(&self, game: &Game, requested: Option<Limits>) -> (Limits, Option<Level>) {
        let mut budget = Limits::for_level(self.level, game);
        if !self.has_time_cap {
            budget.time_ms = u64::MAX;
        }
        match requested {
            None => (budget, Some(self.level)),
            Some(requested) if self.level == Level::Master => (requested, None),
            // A limit can hurry a weak level, but not strengthen it.
            Some(requested) => {
                let limits = Limits {
                    depth: requested.depth.min(budget.depth),
                    nodes: requested.nodes.min(budget.nodes),
                    time_ms: requested.time_ms.min(budget.time_ms),
                    ..budget
                };
                (limits, Some(self.level))
            }
        }
    }

    /// Builds or requests the tables that a search of `game` needs, and returns any that it must
    /// wait for. A search with a time limit never waits, and a level plays by a phone's tables.
    fn select_tables(&mut self, game: &Game, requested: Option<&Limits>) -> Option<SharedTables> {
        let piece_count = game.position().occupied().len();
        let is_timed = requested.is_some_and(|limits| limits.time_ms < u64::MAX);
        if !is_timed && piece_count <= WAIT_FOR_TABLES_AT_PIECES {
            self.build_compact_tables();
            if piece_count <= get_table_pieces(game.board()) {
                return None;
            }
        }
        let max_pieces = if is_timed { PREPARE_AT_PIECES } else { WAIT_FOR_LARGE_TABLES_AT_PIECES };
        let is_full_strength = requested.is_some() && self.level == Level::Master;
        (is_full_strength && piece_count <= max_pieces && !self.has_largest_tables)
            .then(|| self.background_tables.request(game))
            .filter(|tables| !is_timed || tables.get().is_some())
    }

    fn prepare_tables(&mut self) {
        if self.preloads_tables {
            self.engine.adopt(self.background_tables.request(&self.initial_game).wait());
        } else {
            self.build_compact_tables();
        }
    }

    /// Builds the tables that a phone has, which takes about a second the first time.
    fn build_compact_tables(&mut self) {
        while !self.engine.prepare(&self.initial_game) {}
        self.has_largest_tables = get_table_pieces(self.initial_game.board()) == MAX_TABLE_PIECES;
    }

    pub fn stop_search(&self) {
        if let Some(search) = &self.search {
            search.control.is_stopped.store(true, Ordering::Relaxed);
            search.thread.thread().unpark();
        }
    }

    /// Lets a search with a limit finish, so that a script can be piped in, and stops any other.
    pub fn join_search(&mut self) -> Result<()> {
        let is_endless = |search: &RunningSearch| {
            search.is_unlimited || search.control.clock_started_at.get().is_none()
        };
        if self.search.as_ref().is_some_and(is_endless) {
            self.stop_search();
        }
        if let Some(RunningSearch { thread, .. }) = self.search.take() {
            self.engine = thread.join().ok().context("the search thread panicked")??;
        }
        Ok(())
    }
}
