//! Iterative deepening over a principal variation search.

mod ending;
mod history;
mod node;
mod order;
mod pace;
mod quiesce;
mod root;
mod selective;
mod sight;
mod table;
mod tuning;

use crowncap_rules::{EndgameCounts, Game, Move, Position, Preset, Rules};
use fearless_simd::Simd;
use history::History;
pub use sight::Sight;
use table::Table;
use tuning::Tuning;

use crate::{
    endgames::{Endgames, Verdict, get_counted_preset},
    eval::Judge,
    hash,
    score::{MAX_ESTIMATE, TABLE_WIN},
};

/// No line is followed further than this.
const MAX_PLY: usize = 160;
/// A side that leads is stuck if no man has moved and nothing been taken for this many plies.
pub const STUCK_PLIES: i32 = 10;
/// The clock is read once in this many nodes.
const NODES_PER_LOOK: u64 = 1024;

/// What one search leaves for the next.
pub struct Memory {
    table: Table,
    history: History,
    judge: Judge,
}

impl Memory {
    /// Room for `2^bits` positions.
    pub fn new(bits: u32, judge: Judge) -> Self {
        Self { table: Table::new(bits), history: History::new(), judge }
    }
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// Plies from the root.
    ply: usize,
    /// Plies since the last capture or man's move.
    quiet: i32,
    counts: EndgameCounts,
    /// The rule set, unless it has no endgame counts.
    counted_preset: Option<Preset>,
}

impl Node {
    fn root(game: &Game) -> Self {
        Self {
            position: game.position(),
            ply: 0,
            quiet: game.quiet_plies().into(),
            counts: game.endgame_counts(),
            counted_preset: get_counted_preset(game.rule_set()),
        }
    }

    #[inline(always)]
    fn after(&self, played: Move) -> Self {
        let quiet = if self.position.is_progress(played) { 0 } else { self.quiet + 1 };
        let counts = match self.counted_preset {
            Some(preset) if self.position.kings().has_any() => self.advance_counts(preset, played),
            _ => EndgameCounts::NONE,
        };
        let (position, counted_preset) = (self.position.after(played), self.counted_preset);
        Self { position, ply: self.ply + 1, quiet, counts, counted_preset }
    }

    /// Out of line, since most nodes have no count. A count needs a king on each side, so none
    /// starts from a position without one.
    #[cold]
    #[inline(never)]
    fn advance_counts(&self, preset: Preset, played: Move) -> EndgameCounts {
        self.counts.after(preset, played, &self.position.after(played))
    }

    /// The key in the transposition table, given the position's `key`.
    #[inline(always)]
    fn get_table_key(&self, key: u64) -> u64 {
        if self.counts.is_running() { key ^ hash::hash_counts(self.counts) } else { key }
    }
}

/// The limits ran out.
struct Stopped;

pub struct Search<'a> {
    rules: Rules,
    draw_plies: i32,
    tuning: Tuning,
    sight: Sight,
    memory: &'a mut Memory,
    tables: Option<&'a Endgames>,
    elapsed_ms: &'a dyn Fn() -> u64,

    nodes: u64,
    /// The node count at which the limits are next checked.
    next_look: u64,
    max_nodes: u64,
    deadline_ms: u64,

    /// The keys of the game's positions that can recur, then of the line being searched.
    keys: Vec<u64>,
    /// Where the root is in `keys`.
    root: usize,
    /// The moves of every node on the line being searched, and how promising each is.
    moves: Vec<Move>,
    promise: Vec<i32>,
    /// The best line from each ply, last move first.
    lines: Vec<Vec<Move>>,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        memory: &'a mut Memory,
        tables: Option<&'a Endgames>,
        sight: Sight,
        elapsed_ms: &'a dyn Fn() -> u64,
    ) -> Self {
        let mut keys: Vec<u64> = game.reversible().iter().map(hash::key).collect();
        let root = keys.len() - 1;
        keys.resize(root + MAX_PLY + 1, 0);
        memory.table.age();
        Self {
            rules: game.rules(),
            draw_plies: game.draw_plies().into(),
            tuning: Tuning::of(game.board()),
            sight,
            memory,
            tables,
            elapsed_ms,
            nodes: 0,
            next_look: u64::MAX,
            max_nodes: u64::MAX,
            deadline_ms: u64::MAX,
            keys,
            root,
            moves: Vec::with_capacity(1024),
            promise: Vec::with_capacity(1024),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_look {
            self.check_limits()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        self.next_look = self.max_nodes.min(self.nodes + NODES_PER_LOOK);
        let spent = self.nodes >= self.max_nodes || (self.elapsed_ms)() >= self.deadline_ms;
        if spent { Err(Stopped) } else { Ok(()) }
    }

    /// Notes that the line passes through `node`, and says whether the game is drawn there.
    ///
    /// A side that can repeat a position inside the search can do so again, so once is enough.
    #[inline(always)]
    fn is_drawn(&mut self, node: &Node, key: u64) -> bool {
        let here = self.root + node.ply;
        self.keys[here] = key;
        let (mut back, mut seen) = (4, false);
        while back <= node.quiet as usize {
            if self.keys[here - back] == key {
                if seen || back < node.ply {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        node.quiet >= self.draw_plies || node.counts.is_finished()
    }

    /// The value of `node` by the endgame tables, if it is in them.
    #[inline(always)]
    fn look_up(&self, node: &Node) -> Option<i32> {
        Some(match self.tables?.verdict(&node.position, node.quiet, node.counts)? {
            Verdict::Win(_) => TABLE_WIN - node.ply as i32,
            Verdict::Draw => 0,
            Verdict::Loss(_) => node.ply as i32 - TABLE_WIN,
        })
    }

    /// A lead fades as the move-count draw nears, which makes the leader get on with it.
    #[inline(always)]
    fn estimate<S: Simd>(&mut self, simd: S, node: &Node, key: u64) -> i32 {
        let mut lead = self.memory.judge.estimate(simd, &node.position, key, self.rules)
            + self.sight.misjudgement(key);
        if node.quiet > 0 {
            lead -= lead * node.quiet / (2 * self.draw_plies);
        }
        lead.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
