//! How much a move gave away.

use crowncap_engine::{Engine, Limits, Line, Report};
use crowncap_rules::{Game, Route};

use crate::{
    Chance, Grade, Judgement, PrincipalVariation, Reason, explain,
    judgement::{MIN_LOSSES, NOT_WINNING},
    trace::Trace,
    variation::chance,
};

/// Every move gets the first search, and one that seems to be an error gets the second.
const NODE_LIMITS: [u64; 2] = [16_000, 64_000];
/// A loss from here up gets the second search, so that an error near the threshold is not missed.
const SECOND_SEARCH_LOSS: Chance = 6;
/// The search of the position after a move refutes it if it finds this much less of the point.
const REFUTATION_LOSS: Chance = 8;
/// The search that finds out whether the best move had an equal.
const RUNNER_UP_NODES: u64 = 8_000;
/// An error's lines are extended by this many plies at a time, until one shows a reason.
const EXTENSION_PLY_COUNT: usize = 6;
const EXTENSION_NODES: u64 = 6_000;
const MAX_LINE_PLY_COUNT: usize = 36;
/// A reason is trusted if its line goes on for this many plies without undoing it.
const CONFIRMATION_PLY_COUNT: usize = 3;
/// A move gives pieces away if they go within this many plies, and it costs this much of the lead.
const GIVEAWAY_PLY_COUNT: usize = 2;
const GIVEAWAY_LEAD: i32 = 30;

fn run_search(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Report> {
    engine.search(game, limits, &|| 0, &mut |_| {})
}

/// Compares `played`, a move in `game`, with the best. `None` if the game is over.
pub fn judge(engine: &mut Engine, game: &Game, played: Route) -> Option<Judgement> {
    let mut judgement = compare_moves(engine, game, played, NODE_LIMITS[0])?;
    if judgement.is_giveaway || judgement.loss() >= SECOND_SEARCH_LOSS {
        judgement = compare_moves(engine, game, played, NODE_LIMITS[1])?;
    }
    if judgement.grade() > Grade::Sound {
        extend_until_explained(engine, game, &mut judgement);
    } else if judgement.best == judgement.played && !judgement.forced {
        judgement.is_find = is_find(engine, game, played, judgement.played.chance);
    }
    Some(judgement)
}

/// Judges the last move of `game`, if it has one.
pub fn judge_last(engine: &mut Engine, game: &Game) -> Option<Judgement> {
    let (&played, earlier) = game.history().split_last()?;
    judge(engine, &game.resumed_at(earlier.len()), played)
}

fn compare_moves(engine: &mut Engine, game: &Game, route: Route, nodes: u64) -> Option<Judgement> {
    let report = run_search(engine, game, &Limits::nodes(nodes))?;
    let mut best = report.lines[0].clone();
    let mut played = best.clone();
    if report.best().as_move() != route.as_move() {
        let limits = Limits::against(&report, game, route, nodes);
        played = run_search(engine, game, &limits)?.lines.swap_remove(0);
    }
    let forced = game.position().moves(game.rules()).len() == 1;
    if !forced && let Some(refutation) = find_refutation(engine, game, &played) {
        if best == played {
            let limits = Limits { exclude: vec![route.as_move()], ..Limits::nodes(nodes) };
            best = run_search(engine, game, &limits)?.lines.swap_remove(0);
        }
        played = refutation;
    }
    if played.score >= best.score {
        best = played.clone();
    }
    let get_gain = |line: &Line, ply_count| {
        Trace::new(game, line.routes.clone()).get_settled_gain(game.turn(), ply_count)
    };
    let played_gain = get_gain(&played, GIVEAWAY_PLY_COUNT);
    let best_gain = get_gain(&best, 2 * GIVEAWAY_PLY_COUNT);
    let leads = best.score.estimate().zip(played.score.estimate());
    let [best, played] = [&best, &played].map(|line| PrincipalVariation::new(game, line));
    let is_giveaway = played_gain < best_gain.min(0)
        && played.chance <= NOT_WINNING
        && leads.is_none_or(|(best_lead, played_lead)| best_lead - played_lead >= GIVEAWAY_LEAD);
    Some(Judgement { best, played, forced, is_giveaway, is_find: false })
}

/// A clearly worse line for the first move of `line`, if a search of the position after it finds one.
///
/// Pruning can hide a combination from a search that starts a ply earlier. The next move's
/// judgement searches that position too, so without this the two could contradict each other.
fn find_refutation(engine: &mut Engine, game: &Game, line: &Line) -> Option<Line> {
    let after = game.tail().extended(&line.routes[..1]);
    let reply = run_search(engine, &after, &Limits::nodes(NODE_LIMITS[0]))?.lines.swap_remove(0);
    let refutation =
        Line { score: -reply.score, routes: [&line.routes[..1], &reply.routes].concat() };
    (chance(line.score).saturating_sub(chance(refutation.score)) >= REFUTATION_LOSS)
        .then_some(refutation)
}

/// Whether `played`, which is the best move and is worth `played_chance`, deserves praise.
fn is_find(engine: &mut Engine, game: &Game, played: Route, played_chance: Chance) -> bool {
    let position = game.position();
    // Taking a piece, or saving one that is attacked, needs no insight.
    let is_obvious = played.as_move().is_capture() || position.passed().can_capture(game.rules());
    let limits = Limits { exclude: vec![played.as_move()], ..Limits::nodes(RUNNER_UP_NODES) };
    !is_obvious
        && played_chance >= 100 - NOT_WINNING
        && run_search(engine, game, &limits).is_some_and(|report| {
            let runner_up = PrincipalVariation::new(game, &report.lines[0]);
            played_chance.saturating_sub(runner_up.chance) >= MIN_LOSSES[1]
        })
}

/// Plays on both lines of `judgement` until they show a reason, or reach their limit.
fn extend_until_explained(engine: &mut Engine, game: &Game, judgement: &mut Judgement) {
    for ply_count in (EXTENSION_PLY_COUNT..=MAX_LINE_PLY_COUNT).step_by(EXTENSION_PLY_COUNT) {
        for line in [&mut judgement.best, &mut judgement.played] {
            extend_line(engine, game, line, ply_count);
        }
        let explanation = explain(game, judgement);
        if explanation.reason != Reason::Positional
            && explanation.get_reason_line().len() + CONFIRMATION_PLY_COUNT <= ply_count
        {
            return;
        }
    }
}

/// Adds the engine's moves to `line` until it has `ply_count` plies or the game ends.
fn extend_line(engine: &mut Engine, game: &Game, line: &mut PrincipalVariation, ply_count: usize) {
    let routes = line.routes(game);
    let mut end = game.tail().extended(&routes);
    for _ in routes.len()..ply_count {
        let limits = Limits { only_choose: true, ..Limits::nodes(EXTENSION_NODES) };
        let Some(route) = run_search(engine, &end, &limits).map(|it| it.best()) else { return };
        end = end.extended(&[route]);
        line.moves.push(' ');
        route.write(game.notation(), &mut line.moves);
    }
}
