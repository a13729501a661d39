//! Classifies the way in which a line wins material. Reviews and puzzle themes both use it.

use crowncap_rules::{Bitboard, Move, Side, Square};

use crate::{
    exchange::{count_safe_moves, is_safe_move, list_threats},
    trace::Trace,
};

/// How the winner of material gets it. A square is named as of the ply at which the motif arises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// The captures start with the line's first move or the reply to it.
    Capture,
    /// A sacrifice that must be accepted, followed by a larger capture.
    Shot,
    /// A shot in which the loser's man is crowned by one capture, and must then make another.
    InAndOut,
    /// The piece on this square attacks two others, and every reply loses material.
    Fork(Square),
    /// A fork by a king that stands between its two targets.
    Breeches(Square),
    /// The piece on this square is attacked, and every reply loses material.
    Attack(Square),
    /// The same, for a king, or for a man that had no safe step before the attack.
    Trap { square: Square, is_king: bool },
    /// Nothing is attacked, and every move loses material.
    Zugzwang,
    /// The gain follows quiet moves, and fits none of the above.
    Manoeuvre,
}

/// The exchange that decides a line. The earlier ones cost its winner nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    /// The number of pieces that the winner loses in the exchange.
    pub given: u32,
    /// The number of pieces that the winner captures in it.
    pub taken: u32,
}

/// The tactic by which `winner` is ahead after `end` plies of `trace`, which is a quiet point.
pub(crate) fn classify_tactic(trace: &Trace, winner: Side, end: usize) -> Tactic {
    // A sacrifice that the winner makes while it is not ahead continues the exchange before it.
    let is_boundary = |&point: &usize| {
        let is_sacrifice = trace.get_mover(point) == winner
            && trace.get_gain(winner, point) < 0
            && trace.routes.get(point + 1).is_some_and(|reply| reply.as_move().is_capture());
        !is_sacrifice
    };
    let points = trace.list_quiet_points().filter(|&point| point < end);
    let start = points.rev().find(is_boundary).unwrap_or(0);
    let count_exchange =
        |start| [!winner, winner].map(|side| trace.count_captured(side, start, end));
    let [given, taken] = count_exchange(start);
    if taken <= given || trace.get_gain(winner, start) < 0 {
        // The last exchange alone would overstate the gain, or is not where it came from.
        let [given, taken] = count_exchange(0);
        return Tactic { motif: Motif::Manoeuvre, given, taken };
    }
    let first_capture = (start..end).find(|&it| trace.get_move(it).is_capture()).unwrap_or(start);
    let motif = match (trace.get_mover(first_capture) == winner, first_capture) {
        (_, 0) | (true, 1) => Motif::Capture,
        (true, index) => classify_forced_loss(trace, index - 1),
        (false, index) if !trace.rules.compulsory => classify_forced_loss(trace, index),
        (false, index) if is_in_and_out(trace, index, end) => Motif::InAndOut,
        (false, _) => Motif::Shot,
    };
    Tactic { motif, given, taken }
}

/// Whether the side that captures at `first_capture` crowns by a capture, and then captures with
/// that king before `end`.
fn is_in_and_out(trace: &Trace, first_capture: usize, end: usize) -> bool {
    (first_capture..end.saturating_sub(2)).step_by(2).any(|index| {
        let (entry, exit) = (trace.get_move(index), trace.get_move(index + 2));
        entry.is_capture() && entry.crowns && exit.is_capture() && exit.from == entry.to
    })
}

/// Why the side that plays the ply at `index`, which is not the first, loses material after it.
fn classify_forced_loss(trace: &Trace, index: usize) -> Motif {
    let (position, rules) = (&trace.positions[index], trace.rules);
    if count_safe_moves(position, rules, 1) > 0 {
        return Motif::Manoeuvre;
    }
    let (threats, attacker) = (list_threats(position, rules), trace.get_move(index - 1).to);
    let Some(threat) = threats.first() else {
        let is_forced_capture = rules.compulsory && position.can_capture(rules);
        return if is_forced_capture { Motif::Manoeuvre } else { Motif::Zugzwang };
    };
    let get_first_victim = |capture: Move| {
        position.passed().route_of(rules, capture).victims().next().unwrap_or(capture.to)
    };
    let own_threats = threats.iter().filter(|threat| threat.from == attacker);
    let mut targets: Bitboard = own_threats.map(|&threat| get_first_victim(threat)).collect();
    if let (Some(first), Some(second)) = (targets.next(), targets.next()) {
        let is_between =
            first.shares_diagonal(second) && Bitboard::between(first, second).contains(attacker);
        let is_breeches = is_between && position.kings().contains(attacker);
        return if is_breeches { Motif::Breeches(attacker) } else { Motif::Fork(attacker) };
    }

    let (square, reply) = (get_first_victim(*threat), trace.get_move(index));
    let final_square = if reply.from == square { reply.to } else { square };
    let is_captured =
        trace.routes.get(index + 1).is_some_and(|it| it.as_move().captured.contains(final_square));
    let (is_king, earlier) =
        (position.kings().contains(square), trace.positions[index - 1].passed());
    let had_safe_step = (earlier.moves(rules).into_iter())
        .any(|step| step.from == square && is_safe_move(&earlier, rules, step));
    match is_captured && (is_king || !had_safe_step) {
        true => Motif::Trap { square, is_king },
        false => Motif::Attack(square),
    }
}
