mod analysis;

use std::sync::Arc;

pub use analysis::AnalysisLine;
use crowncap_rules::{Game, Position, Route, RuleSet, Side};

use crate::{
    Evaluation, Level, Limits, Report, Score,
    endgames::Endgames,
    eval::Judge,
    get_table_pieces,
    hash::{key, scramble},
    search::{Memory, Search, Sight},
    traps,
};

/// The full-strength memory holds 2^20 positions, in 8 MB.
const MEMORY_BITS: u32 = 20;

/// For this many plies, Master plays any of its best few moves that is within the margin.
const VARIED_PLIES: usize = 6;
const VARIED_MOVES: usize = 4;
const VARIED_MARGIN: i32 = 10;

/// No draw is agreed in the first ten moves of a game, short of a lost position.
const UNSETTLED_PLIES: usize = 20;
/// A lead of less than this, in hundredths of a man, is no reason to play on.
const SLIGHT_LEAD: i32 = 25;
/// This far behind, any draw is welcome.
const LOSING: i32 = -150;

/// How many positions of the endgame tables one call of [`Engine::prepare`] solves.
const POSITIONS_PER_STEP: usize = 20_000;

/// A player and analyst, which remembers positions from one search to the next.
///
/// Wherever a method takes `elapsed_ms`, that is a clock in milliseconds with any origin. It is
/// read about once in a thousand nodes, and ends the search by reading [`STOP`](crate::STOP).
#[derive(Default)]
pub struct Engine {
    evaluation: Evaluation,
    knowledge: Option<Knowledge>,
    /// Replaces [`MEMORY_BITS`].
    memory_bits: Option<u32>,
}

/// A rule set, and the plies of its move-count draw.
type Terms = (RuleSet, u16);

/// Complete endgame tables, which any number of engines can [adopt](Engine::adopt).
pub struct Tables {
    terms: Terms,
    pub(crate) endgames: Arc<Endgames>,
}

impl Tables {
    /// Builds the tables of up to `max_pieces` pieces for games like `game`. That takes about a
    /// second, and ten times as long for four pieces on 10×10.
    ///
    /// # Panics
    /// If `max_pieces` exceeds [`MAX_TABLE_PIECES`](crate::MAX_TABLE_PIECES).
    pub fn new(game: &Game, max_pieces: u32) -> Self {
        let mut endgames = Endgames::new(game.rule_set(), game.draw_plies(), max_pieces);
        endgames.grow(usize::MAX);
        Self { terms: (game.rule_set(), game.draw_plies()), endgames: Arc::new(endgames) }
    }
}

/// What holds under one set of terms.
struct Knowledge {
    terms: Terms,
    /// Shared only when complete.
    endgames: Arc<Endgames>,
    /// The distances to the end of the game, which only analysis needs.
    distances: Option<Endgames>,
    /// Set up by the first search at full strength.
    memory: Option<Memory>,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that remembers `2^bits` positions. Very short searches are faster with a table
    /// that fits the processor's cache.
    pub fn with_memory_bits(bits: u32) -> Self {
        Self { memory_bits: Some(bits), ..Self::default() }
    }

    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.evaluation = evaluation;
        self.forget();
    }

    /// Forgets earlier searches, so that they cannot affect the next. Endgame tables are kept.
    pub fn forget(&mut self) {
        if let Some(knowledge) = &mut self.knowledge {
            knowledge.memory = None;
        }
    }

    /// Works out a little more of the endgame tables for `game`'s rules, and says whether they
    /// are complete. Call it whenever there is nothing else to do: a search uses what is ready.
    pub fn prepare(&mut self, game: &Game) -> bool {
        let endgames = &mut Knowledge::of(game, &mut self.knowledge).endgames;
        Arc::get_mut(endgames).is_none_or(|endgames| endgames.grow(POSITIONS_PER_STEP))
    }

    /// Plays by `tables` for as long as the games are under their rules.
    pub fn adopt(&mut self, tables: &Tables) {
        Knowledge::under(tables.terms, &mut self.knowledge).endgames = tables.endgames.clone();
    }

    /// The move that `level` plays, or none if the game is over. `seed` varies it.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        elapsed_ms: &dyn Fn() -> u64,
    ) -> Option<Route> {
        let report = self.search_as(
            game,
            level,
            seed,
            &Limits::for_level(level, game),
            elapsed_ms,
            &mut |_| {},
        );
        report.map(|report| report.best())
    }

    /// Searches at full strength, calling `progress` after each iteration.
    ///
    /// There is no report if the game is over or every move is excluded.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        elapsed_ms: &dyn Fn() -> u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.search_with(game, Sight::CLEAR, limits, elapsed_ms, progress)
    }

    /// Like [`search`](Self::search), but making the mistakes of `level`.
    pub fn search_as(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        elapsed_ms: &dyn Fn() -> u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let sight = Sight::for_level(level, game, seed);
        if sight != Sight::CLEAR {
            return self.search_with(game, sight, limits, elapsed_ms, progress);
        }
        if !is_within(game, VARIED_PLIES) {
            return self.search_for_traps(game, limits, elapsed_ms, progress);
        }
        // Master makes no mistakes on purpose, so it varies by choosing among near equals.
        let several = Limits { lines: limits.lines.max(VARIED_MOVES), ..limits.clone() };
        let mut report = self.search(game, &several, elapsed_ms, progress)?;
        let least = Score(report.score().0 - VARIED_MARGIN);
        let equals = report.lines.iter().filter(|line| line.score >= least).count();
        let chosen = scramble(seed ^ key(&game.position())) % equals as u64;
        report.lines[..=chosen as usize].rotate_right(1);
        report.lines.truncate(limits.lines.max(1));
        Some(report)
    }

    /// Like [`search`](Self::search), but a level position is played for the opponent's mistakes.
    fn search_for_traps(
        &mut self,
        game: &Game,
        limits: &Limits,
        elapsed_ms: &dyn Fn() -> u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let deadline_ms = elapsed_ms().saturating_add(limits.time_ms);
        let mut report = self.search(game, limits, elapsed_ms, progress)?;
        // The tables have their own way of choosing among draws.
        let table_pieces = Knowledge::of(game, &mut self.knowledge).endgames.max_pieces();
        let open = game.position().occupied().len() > table_pieces && game.routes().len() > 1;
        let mut search = |game: &Game, limits| {
            let time_ms = deadline_ms.checked_sub(elapsed_ms())?;
            self.search(game, &Limits { time_ms, ..limits }, elapsed_ms, &mut |_| {})
        };
        if open
            && limits.lines == 1
            && limits.exclude.is_empty()
            && let Some(trap) = traps::trickier(game, &report, limits.nodes / 3, &mut search)
        {
            report.lines[0] = trap;
        }
        Some(report)
    }

    fn search_with(
        &mut self,
        game: &Game,
        sight: Sight,
        limits: &Limits,
        elapsed_ms: &dyn Fn() -> u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let Knowledge { endgames, memory, .. } = Knowledge::of(game, &mut self.knowledge);
        let evaluation = if sight.learned { &self.evaluation } else { &Evaluation::Hand };
        let fresh = |bits| Memory::new(bits, Judge::new(evaluation, game.rule_set()));
        // Mistakes must not reach a hint, nor a hint's knowledge a weak level.
        let memory = match sight == Sight::CLEAR {
            true => memory.get_or_insert_with(|| fresh(self.memory_bits.unwrap_or(MEMORY_BITS))),
            false => &mut fresh(limits.nodes.clamp(1 << 10, 1 << MEMORY_BITS).ilog2()),
        };
        let tables = sight.tables.then_some(&**endgames);
        Search::new(game, memory, tables, sight, elapsed_ms).run(game, limits, progress)
    }

    /// Whether the computer, playing `computer`, takes a draw that is offered now.
    ///
    /// It does when it is losing, or when the game has settled and it is not ahead.
    pub fn accepts_draw(
        &mut self,
        game: &Game,
        computer: Side,
        elapsed_ms: &dyn Fn() -> u64,
    ) -> bool {
        let limits = Limits { nodes: 50_000, time_ms: 500, ..Limits::default() };
        let Some(report) = self.search(game, &limits, elapsed_ms, &mut |_| {}) else {
            return false;
        };
        let score = if game.turn() == computer { report.score() } else { -report.score() };
        let opening = is_within(game, UNSETTLED_PLIES);
        let exchanging = report.best().as_move().is_capture();
        score <= Score(LOSING) || (!opening && !exchanging && score < Score(SLIGHT_LEAD))
    }
}

/// Whether `game` is fewer than `plies` from the usual first position.
fn is_within(game: &Game, plies: usize) -> bool {
    game.history().len() < plies && game.start() == Position::start(game.rule_set())
}

impl Knowledge {
    /// What `held` knows about games like `game`, which replaces anything else.
    fn of<'a>(game: &Game, held: &'a mut Option<Self>) -> &'a mut Self {
        Self::under((game.rule_set(), game.draw_plies()), held)
    }

    fn under(terms @ (rule_set, draw_plies): Terms, held: &mut Option<Self>) -> &mut Self {
        held.take_if(|knowledge| knowledge.terms != terms);
        held.get_or_insert_with(|| Self {
            terms,
            endgames: Arc::new(Endgames::new(
                rule_set,
                draw_plies,
                get_table_pieces(rule_set.board()),
            )),
            distances: None,
            memory: None,
        })
    }
}
