//! Evaluation by a network, updated from the last position evaluated.

use std::sync::Arc;

use crowncap_rules::{Position, Rules};
use fearless_simd::Simd;

use super::{
    features::{BIAS_FEATURE, Features, SLOTS_PER_KIND},
    kernel::{Change, PRODUCT_UNIT, Row},
    network::{MAX_HIDDEN, Network, PATTERNS, POINTS_PER_LOGIT, Shape, UNIT, prior},
};
use crate::score::MAX_ESTIMATE;

/// Low bits dropped from a hidden unit, so that the output cannot overflow.
const HIDDEN_SHIFT: u32 = 10;
/// What a hidden unit's value of 1 is computed as.
const HIDDEN_UNIT: i32 = (PRODUCT_UNIT * UNIT) >> HIDDEN_SHIFT;

/// Re-searches and transpositions repeat about a third of the evaluations. This many take 256 kB.
const CACHE_ENTRIES: usize = 1 << 15;

/// The sum of the rows of some features.
#[derive(Clone)]
struct Sum {
    total: Row,
    features: Features,
}

/// A search evaluates similar positions one after another, so the last sum for each side to move
/// is kept, and only the features that differ are added and subtracted.
pub struct Accumulator {
    network: Arc<Network>,
    sums: [Sum; 2],
    /// Two positions differ in fewer features than this.
    changes: [Change; 256],
    /// The high 48 bits of a position's key, above its value.
    cache: Vec<u64>,
}

impl Accumulator {
    pub fn new(network: Arc<Network>) -> Self {
        let total = network.rows[BIAS_FEATURE].to_sum();
        let empty = Sum { total, features: Features::default() };
        let (changes, cache) = ([Change::default(); _], vec![0; CACHE_ENTRIES]);
        Self { sums: [empty.clone(), empty], network, changes, cache }
    }

    /// The value of `position`, whose hash is `key`, to the side to move.
    #[inline(always)]
    pub fn estimate<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        key: u64,
        rules: Rules,
    ) -> i32 {
        let index = key as usize % CACHE_ENTRIES;
        let mut entry = self.cache[index];
        if entry >> 16 != key >> 16 {
            let value = prior(position, rules) + self.run_network(simd, position, rules);
            entry = key & !0xffff | u64::from(value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE) as u16);
            self.cache[index] = entry;
        }
        (entry as i16).into()
    }

    #[inline(always)]
    fn run_network<S: Simd>(&mut self, simd: S, position: &Position, rules: Rules) -> i32 {
        let network = &*self.network;
        let sum = &mut self.sums[position.turn() as usize];
        let features = Features::of(position, rules);
        let change_count = list_changes(&sum.features, &features, &mut self.changes);
        sum.features = features;
        sum.total.apply_changes(simd, &network.rows, &self.changes[..change_count]);

        let get_points = |block| {
            i32::from(
                network.patterns[block * PATTERNS + usize::from(sum.total.get_pattern(block))],
            )
        };
        // Constant bounds let both loops unroll.
        let mut points = 0;
        for block in 0..const { Shape::EIGHT.count_blocks() } {
            points += get_points(block);
        }
        if network.shape.board_size() == Shape::TEN.board_size() {
            for block in const { Shape::EIGHT.count_blocks()..Shape::TEN.count_blocks() } {
                points += get_points(block);
            }
        }

        let head = &network.heads[network.shape.select_head(position)];
        let mut output = head.bias * HIDDEN_UNIT;
        for (unit, input) in head.layer.multiply(simd, &sum.total).into_iter().enumerate() {
            let hidden = (input + head.biases[unit]) >> HIDDEN_SHIFT;
            output += hidden.clamp(0, MAX_HIDDEN * HIDDEN_UNIT) * head.outputs[unit];
        }
        points + output / (HIDDEN_UNIT * UNIT / POINTS_PER_LOGIT)
    }
}

/// Writes the features that differ to the start of `changes`, and returns their count.
#[inline(always)]
fn list_changes(previous: &Features, current: &Features, changes: &mut [Change; 256]) -> usize {
    let mut count = 0u8;
    // A loop's exit is seldom predicted, so each kind's usual number of changes is written without
    // a branch. An entry past the kind's last change is overwritten, or ignored.
    for (kind, usual_count) in [4, 0, 5, 0, 4, 6, 0].into_iter().enumerate() {
        let squares = current.0[kind];
        let mut bits = squares ^ previous.0[kind];
        let mut index = count;
        count += bits.count_ones() as u8;
        let mut write_next = || {
            let bit = bits.trailing_zeros();
            changes[usize::from(index)] = Change {
                feature: (kind * SLOTS_PER_KIND) as u16 + bit as u16,
                sign: 2 * (squares.wrapping_shr(bit) & 1) as i16 - 1,
            };
            (bits, index) = (bits & bits.wrapping_sub(1), index.wrapping_add(1));
            bits
        };
        let mut remaining = squares ^ previous.0[kind];
        for _ in 0..usual_count {
            remaining = write_next();
        }
        while remaining != 0 {
            remaining = write_next();
        }
    }
    count.into()
}
