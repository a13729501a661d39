use fearless_simd::{Level, Simd};
use fearless_simd_macros::simd;

use crate::{Board, Move, Position, Preset, RuleSet, Rules, Side};

/// Counts the lines of play `depth` plies long, with no draw rule and no hashing.
///
/// Positions are expanded in batches, so that the last ply's moves can be counted with vectors.
///
/// ```
/// use crowncap_rules::{Position, RuleSet, perft};
///
/// assert_eq!(perft(&Position::start(RuleSet::ENGLISH), RuleSet::ENGLISH, 4), 1469);
/// ```
pub fn perft(position: &Position, rule_set: RuleSet, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let level = Level::new();
    let plies = &mut vec![Ply::default(); depth.into()];
    // Each copy for a preset takes seconds to compile, so only optimised builds have them, and on
    // x86 only for the wide vectors.
    #[cfg(all(not(debug_assertions), target_arch = "x86_64"))]
    match (level.as_avx512(), level.as_avx2()) {
        (Some(simd), _) => return count_specialised(simd, rule_set, *position, plies),
        (_, Some(simd)) => return count_specialised(simd, rule_set, *position, plies),
        _ => {}
    }
    #[cfg(target_arch = "x86_64")]
    return leaves::<_, ANY_RULES>(
        level.as_sse2().expect("x86-64 has SSE2"),
        rule_set,
        &[*position],
        plies,
    );
    #[cfg(not(target_arch = "x86_64"))]
    return fearless_simd::dispatch!(level, simd => count_specialised(simd, rule_set, *position, plies));
}

/// How many positions are expanded together: few enough that their successors stay in the cache.
const BATCH: usize = 128;

/// The value of `PRESET` in [`leaves`] for rules that are known only at run time.
const ANY_RULES: usize = Preset::ALL.len();

/// The working space of one ply.
#[derive(Clone, Default)]
struct Ply {
    moves: Vec<Move>,
    /// The successors of a batch, or at the last ply, the positions that the first sifting left.
    positions: Vec<Position>,
    /// The positions that both siftings left.
    rest: Vec<Position>,
}

#[cfg_attr(debug_assertions, allow(dead_code))]
fn count_specialised<S: Simd>(
    simd: S,
    rule_set: RuleSet,
    position: Position,
    plies: &mut [Ply],
) -> u64 {
    let counters: [_; ANY_RULES + 1] = [
        leaves::<S, 0>,
        leaves::<S, 1>,
        leaves::<S, 2>,
        leaves::<S, 3>,
        leaves::<S, 4>,
        leaves::<S, 5>,
        leaves::<S, 6>,
        leaves::<S, 7>,
        leaves::<S, 8>,
        leaves::<S, 9>,
        leaves::<S, ANY_RULES>,
    ];
    let index = if rule_set.has_house_rules() { ANY_RULES } else { rule_set.preset() as usize };
    counters[index](simd, rule_set, &[position], plies)
}

/// Counts the lines as long as `plies` from all of the `positions`, which have one side to move.
///
/// `PRESET` indexes [`RuleSet::ALL`], which makes the rules a constant. Each `match` on the side
/// gives it a copy of the loop in which the turn is a constant too.
#[simd]
fn leaves<S: Simd, const PRESET: usize>(
    simd: S,
    rule_set: RuleSet,
    positions: &[Position],
    plies: &mut [Ply],
) -> u64 {
    let rule_set = RuleSet::ALL.get(PRESET).copied().unwrap_or(rule_set);
    let (rules, board) = (rule_set.rules(), rule_set.board());
    let ([first, ..], [ply, deeper @ ..]) = (positions, plies) else { return 0 };
    if deeper.is_empty() {
        return ply.count(positions, rules, board, first.turn());
    }
    let mut total = 0;
    for batch in positions.chunks(BATCH) {
        let successors = match first.turn() {
            Side::Cream => ply.expand(batch, rules, board, Side::Cream),
            Side::Red => ply.expand(batch, rules, board, Side::Red),
        };
        total += leaves::<S, PRESET>(simd, rule_set, successors, deeper);
    }
    total
}

impl Ply {
    /// Every position one move on from those of `batch`, in which `side` is to move.
    #[inline(always)]
    fn expand(
        &mut self,
        batch: &[Position],
        rules: Rules,
        board: Board,
        side: Side,
    ) -> &[Position] {
        self.positions.clear();
        for &position in batch {
            position.assuming(board, side).push_successors(
                rules,
                &mut self.positions,
                &mut self.moves,
            );
        }
        &self.positions
    }

    /// How many moves there are in all of the `positions`, which have the same `side` to move.
    #[inline(always)]
    fn count(&mut self, positions: &[Position], rules: Rules, board: Board, side: Side) -> u64 {
        let mut total = match side {
            Side::Cream => self.count_plain(positions, rules, board, Side::Cream),
            Side::Red => self.count_plain(positions, rules, board, Side::Red),
        };
        for position in &self.rest {
            total += u64::from(position.assuming(board, side).count_moves(rules, &mut self.moves));
        }
        total
    }

    /// Sifts the cheapest way first, and leaves in `rest` what no way can count.
    #[inline(always)]
    fn count_plain(
        &mut self,
        positions: &[Position],
        rules: Rules,
        board: Board,
        side: Side,
    ) -> u64 {
        // The positions of a batch are close relatives, so one of them stands for all.
        let sample = positions[positions.len() / 2];
        if rules.flying && (sample.ours() & sample.kings()).has_any() {
            return sift(
                positions,
                &mut self.rest,
                #[inline(always)]
                |it| it.assuming(board, side).count_flying_steps(rules),
            );
        }
        sift(
            positions,
            &mut self.positions,
            #[inline(always)]
            |it| it.assuming(board, side).count_plain_moves::<1>(rules),
        ) + sift(
            &self.positions,
            &mut self.rest,
            #[inline(always)]
            |it| it.assuming(board, side).count_plain_moves::<2>(rules),
        )
    }
}

/// Sums the counts that hold by `count_moves`, several positions at a time, and leaves the other
/// `positions` in `rest`.
#[inline(always)]
fn sift(
    positions: &[Position],
    rest: &mut Vec<Position>,
    count_moves: impl Fn(&Position) -> (u64, bool),
) -> u64 {
    rest.clear();
    let mut total = 0;
    for chunk in positions.chunks(u64::BITS as usize) {
        let mut others = 0u64;
        for (nth, position) in chunk.iter().enumerate() {
            let (count, plain) = count_moves(position);
            total += if plain { count } else { 0 };
            others |= u64::from(!plain) << nth;
        }
        while others != 0 {
            rest.push(chunk[others.trailing_zeros() as usize]);
            others &= others - 1;
        }
    }
    total
}
