//! Endgame tables: the exact result of every position with few pieces, under every draw count.
//!
//! They are built where they are used, in short steps, which costs no download. In most positions
//! one count is always the first to expire, and the tables hold the distance to its restart. Where
//! several counts compete, they hold a [`Frontier`].

mod formation;
mod frontier;
mod index;
mod solve;
mod solver;

use crowncap_rules::{Board, EndgameCounts, Game, Move, Position, Preset, RuleSet};
use formation::Formation;
use frontier::{Frontier, FrontierId, FrontierPool, get_plies_left};
use index::{Indexer, Material};
use solve::Scratch;
pub use solver::{EndingSolver, Solution};

/// The piece count of the largest tables. On 10×10 they take 47 MB.
pub const MAX_TABLE_PIECES: u32 = 4;

/// The piece count of the tables that fit a phone, which [`Engine::prepare`] builds.
///
/// [`Engine::prepare`]: crate::Engine::prepare
pub const fn get_table_pieces(board: Board) -> u32 {
    match board {
        Board::Eight => MAX_TABLE_PIECES,
        Board::Ten | Board::TenMirrored => 3,
    }
}

/// The preset of `rule_set`, unless it has no endgame counts to keep.
pub fn get_counted_preset(rule_set: RuleSet) -> Option<Preset> {
    Some(rule_set.preset()).filter(|preset| !preset.endgame_counts().is_empty())
}

/// The tables cost battery and memory, so they wait until a game is down to this many pieces.
pub const PREPARE_AT_PIECES: u32 = 16;

/// A position's result with best play, and a distance in plies by the tables' [`Metric`].
///
/// The winner minimises the distance, and the loser maximises it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(i32),
    Draw,
    Loss(i32),
}

impl Verdict {
    const MAX_DISTANCE: i32 = i8::MAX as i32;

    fn pack(self) -> i8 {
        match self {
            Self::Win(plies) => plies as i8,
            Self::Draw => 0,
            Self::Loss(plies) => !(plies as i8),
        }
    }

    #[inline(always)]
    fn unpack(byte: i8) -> Self {
        match byte {
            1.. => Self::Win(byte.into()),
            0 => Self::Draw,
            _ => Self::Loss((!byte).into()),
        }
    }

    /// The verdict for the side that moved here. Unless `is_distance_carried`, its distance is 1.
    #[inline(always)]
    fn back_up(self, is_distance_carried: bool) -> Self {
        let get_distance = |plies| if is_distance_carried { plies + 1 } else { 1 };
        match self {
            Self::Win(plies) => Self::Loss(get_distance(plies)),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(get_distance(plies)),
        }
    }

    /// Orders verdicts from the quickest loss to the quickest win.
    pub fn get_sort_key(self) -> (i32, i32) {
        match self {
            Self::Win(plies) => (1, -plies),
            Self::Draw => (0, 0),
            Self::Loss(plies) => (-1, plies),
        }
    }
}

/// What the distance of a [`Verdict`] is measured to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Metric {
    /// The end of the game, or the end of a lone king's count if no material count runs beside it,
    /// or else the next capture or man's move.
    CountRestart,
    /// The end of the game, with every draw count ignored.
    GameEnd,
}

/// The results of one [`Material`], by [`Indexer::locate`]. Only one of the fields is filled.
#[derive(Clone, Default)]
struct Slice {
    packed_verdicts: Vec<i8>,
    frontier_ids: Vec<FrontierId>,
}

pub struct Endgames {
    rule_set: RuleSet,
    metric: Metric,
    counted_preset: Option<Preset>,
    draw_plies: i32,
    indexer: &'static Indexer,
    /// By [`Material::slot`].
    slices: Vec<Slice>,
    frontiers: FrontierPool,
    unsolved: Box<dyn Iterator<Item = Formation> + Send + Sync>,
    /// Every position with this many pieces or fewer is solved.
    solved_pieces: u32,
    /// The value of `solved_pieces` when the tables are complete.
    max_pieces: u32,
}

impl Endgames {
    pub fn new(rule_set: RuleSet, draw_plies: u16, max_pieces: u32) -> Self {
        assert!(max_pieces <= MAX_TABLE_PIECES, "max_pieces {max_pieces} > {MAX_TABLE_PIECES}");
        Self {
            rule_set,
            metric: Metric::CountRestart,
            counted_preset: get_counted_preset(rule_set),
            draw_plies: draw_plies.into(),
            indexer: Indexer::of(rule_set.board()),
            slices: vec![Slice::default(); Material::SLOTS],
            frontiers: FrontierPool::new(),
            unsolved: Box::new(Formation::list_all(rule_set.board(), max_pieces, &|_| true)),
            solved_pieces: 0,
            max_pieces,
        }
    }

    /// Tables of the distance to the end of the game, which ignore every draw count.
    pub fn new_to_game_end(rule_set: RuleSet, max_pieces: u32) -> Self {
        let tables = Self::new(rule_set, Verdict::MAX_DISTANCE as u16, max_pieces);
        Self { metric: Metric::GameEnd, counted_preset: None, ..tables }
    }

    pub const fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    /// Solves about `position_count` more positions, and says whether the tables are complete.
    pub fn grow(&mut self, position_count: usize) -> bool {
        let (mut solved_count, mut scratch) = (0, Scratch::default());
        while solved_count < position_count {
            let Some(formation) = self.unsolved.next() else {
                self.solved_pieces = self.max_pieces;
                break;
            };
            self.solved_pieces = formation.count_pieces() - 1;
            self.solve(&formation, &mut scratch);
            solved_count += formation.count_indices();
        }
        self.solved_pieces == self.max_pieces
    }

    /// The result of `position`, if it is known, after `quiet` plies without a capture or a man's
    /// move and with `counts` running.
    #[inline(always)]
    pub fn verdict(
        &self,
        position: &Position,
        quiet: i32,
        counts: EndgameCounts,
    ) -> Option<Verdict> {
        let is_solved = position.occupied().len() <= self.solved_pieces;
        is_solved.then(|| self.read_verdict(position, quiet, counts))
    }

    /// The result of `played` for its player in `game`, if it is known. A third repetition draws.
    pub fn get_move_verdict(&self, game: &Game, played: Move) -> Option<Verdict> {
        let (position, counts) = (game.position(), game.endgame_counts());
        let child = position.after(played);
        if game.reversible().iter().filter(|&&earlier| earlier == child).count() >= 2 {
            return Some(Verdict::Draw);
        }
        let is_progress = position.is_progress(played);
        let quiet = if is_progress { 0 } else { i32::from(game.quiet_plies()) + 1 };
        let child_counts = self.advance_counts(counts, played, &child);
        let verdict = self.verdict(&child, quiet, child_counts)?;
        Some(verdict.back_up(!is_progress || self.is_distance_carried(counts, child_counts)))
    }

    /// The counts of a game that is set up at `position`.
    #[inline(always)]
    fn start_counts(&self, position: &Position) -> EndgameCounts {
        self.counted_preset.map_or(EndgameCounts::NONE, |it| EndgameCounts::new(it, position))
    }

    #[inline(always)]
    fn advance_counts(
        &self,
        counts: EndgameCounts,
        played: Move,
        child: &Position,
    ) -> EndgameCounts {
        self.counted_preset.map_or(EndgameCounts::NONE, |it| counts.after(it, played, child))
    }

    /// Whether the distance runs on past a capture or man's move from `counts` to `child_counts`.
    #[inline(always)]
    fn is_distance_carried(&self, counts: EndgameCounts, child_counts: EndgameCounts) -> bool {
        let lone_kings = counts.lone_king.zip(child_counts.lone_king);
        self.metric == Metric::GameEnd
            || (counts.material.is_none() && lone_kings.is_some_and(|(a, b)| a.count == b.count))
    }

    #[inline(always)]
    fn read_verdict(&self, position: &Position, quiet: i32, counts: EndgameCounts) -> Verdict {
        if position.ours().is_empty() {
            return Verdict::Loss(0);
        }
        let (material, index) = self.indexer.locate(position);
        let slice = &self.slices[material.slot()];
        let plies_left = get_plies_left(self.draw_plies - quiet, counts);
        let Some(&packed) = slice.packed_verdicts.get(index) else {
            return self.frontiers[slice.frontier_ids[index]].get_verdict(plies_left);
        };
        let limit = match self.metric {
            Metric::CountRestart => plies_left.into_iter().fold(u8::MAX, u8::min).into(),
            // The distance must still fit a byte when it is backed up.
            Metric::GameEnd => Verdict::MAX_DISTANCE - 1,
        };
        match Verdict::unpack(packed) {
            Verdict::Win(plies) | Verdict::Loss(plies) if plies > limit => Verdict::Draw,
            verdict => verdict,
        }
    }

    /// The frontier of a solved `position` in which a material count runs.
    fn read_frontier(&self, position: &Position) -> &Frontier {
        let (material, index) = self.indexer.locate(position);
        &self.frontiers[self.slices[material.slot()].frontier_ids[index]]
    }
}

#[cfg(test)]
mod oracle;
#[cfg(test)]
mod tests;
