//! Iterative deepening over the moves of the game's present position.

use std::cmp::Reverse;

use crowncap_rules::{Game, Move, Position};
use fearless_simd::{Level, Simd, dispatch};

use super::{Node, Search, Stopped, pace::Pace, selective::Prospects};
use crate::{Limits, Line, MAX_DEPTH, Report, Score, hash, score::WIN};

/// Enough to choose well among moves that the endgame tables have already found sound.
const NODES_IN_TABLES: u64 = 8_000;
/// From this iteration on, late moves are reduced at the root too.
const REDUCED_FROM_DEPTH: i32 = 4;

/// A move at the root.
struct Candidate {
    played: Move,
    /// Exact for the best lines, and otherwise below any real value.
    value: i32,
    /// The replies expected, last first.
    replies: Vec<Move>,
}

impl Search<'_> {
    pub fn run(
        mut self,
        game: &Game,
        limits: &Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let root = Node::root(game);
        let mut moves = root.position.moves(self.rules);
        moves.retain(|played| !limits.exclude.contains(played));
        if game.outcome().is_some() || moves.is_empty() {
            return None;
        }
        let lines = limits.lines.clamp(1, moves.len());
        // In the tables, every winning move would look alike to a search that consulted them.
        let in_tables = lines == 1 && self.look_up(&root).is_some();
        let mut verdict = None;
        if let Some(tables) = self.tables.filter(|_| in_tables) {
            self.keep_soundest(tables, game, &root, &mut moves);
            let child = root.after(moves[0]);
            let drawn = self.is_drawn(&child, hash::key(&child.position));
            verdict = if drawn { Some(0) } else { self.look_up(&child).map(|value| -value) };
            self.tables = None;
        }
        let mut candidates: Vec<_> = (moves.into_iter())
            .map(|played| Candidate { played, value: -WIN, replies: Vec::new() })
            .collect();
        let level = Level::new();
        let quickly = in_tables && limits.only_choose;
        self.max_nodes = if quickly { limits.nodes.min(NODES_IN_TABLES) } else { limits.nodes };
        self.deadline_ms = (self.elapsed_ms)().saturating_add(limits.time_ms);
        let mut pace = Pace::new(limits.nodes, root.quiet);

        let mut report = Report { depth: 0, nodes: 0, lines: Vec::new() };
        for depth in 1..=limits.depth.clamp(1, MAX_DEPTH) {
            let finished = dispatch!(level, simd => self.iterate(simd, &root, &mut candidates, depth.into(), lines)).is_ok();
            report.nodes = self.nodes;
            // Part of an iteration can improve the best move, but cannot rank several.
            if finished || lines == 1 {
                report.lines =
                    candidates[..lines].iter().map(|it| self.line(root.position, it)).collect();
            }
            if let Some(verdict) = verdict
                && report.score().plies_to_end().is_none()
            {
                report.lines[0].score = Score(verdict);
            }
            report.depth += u8::from(finished);
            progress(&report);
            let proven =
                |line: &Line| line.score.plies_to_end().is_some_and(|plies| plies <= depth.into());
            let clear = candidates.len() == 1 || report.lines.iter().all(proven);
            let enough = limits.only_choose && (clear || pace.is_enough(&report));
            if !finished || enough || self.check_limits().is_err() {
                break;
            }
        }
        Some(report)
    }

    /// Searches every candidate to `depth`, keeping the best `lines` of them in front, in order.
    fn iterate<S: Simd>(
        &mut self,
        simd: S,
        root: &Node,
        candidates: &mut [Candidate],
        depth: i32,
        lines: usize,
    ) -> Result<(), Stopped> {
        for nth in 0..candidates.len() {
            let child = root.after(candidates[nth].played);
            let alpha = if nth < lines { -WIN } else { candidates[lines - 1].value };
            let mut value = alpha + 1;
            if nth > lines && self.sight.selective && depth >= REDUCED_FROM_DEPTH {
                let parent = Prospects { depth: depth - 1, principal: true, estimate: None };
                let shallower = depth - 1 - self.reduction(&parent, &child, nth, 0, alpha);
                value = -self.search(simd, &child, shallower, -alpha - 1, -alpha)?;
            }
            if nth >= lines && value > alpha {
                value = -self.search(simd, &child, depth - 1, -alpha - 1, -alpha)?;
            }
            if value > alpha {
                value = -self.search(simd, &child, depth - 1, -WIN, -alpha)?;
            }
            if value > alpha {
                candidates[nth].value = value;
                candidates[nth].replies.clone_from(&self.lines[child.ply]);
                candidates[..=nth].sort_by_key(|candidate| Reverse(candidate.value));
            } else {
                candidates[nth].value = -WIN;
            }
        }
        Ok(())
    }

    fn line(&self, mut position: Position, candidate: &Candidate) -> Line {
        let mut routes = Vec::new();
        for &played in [&candidate.played].into_iter().chain(candidate.replies.iter().rev()) {
            // A level that overlooks a compulsory capture expects a move that is not legal.
            if self.sight.missed_percent > 0 && !position.moves(self.rules).contains(&played) {
                break;
            }
            routes.push(position.route_of(self.rules, played));
            position = position.after(played);
        }
        Line { score: Score(candidate.value), routes }
    }
}
