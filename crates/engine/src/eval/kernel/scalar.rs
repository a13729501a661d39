//! The kernel for wasm without SIMD. A word holds several lanes as the sum of each lane times its
//! power of two, so one addition or multiplication serves them all, negative lanes included.

use std::array::from_fn;

use fearless_simd::Simd;

use super::{Change, HiddenWeights, PRODUCT_SHIFT};
use crate::network::{BLOCK_LANES, FEATURES, HIDDEN, PRODUCTS, UNIT, WIDTH};

const LANES: usize = 4;
const WEIGHT_WORDS: usize = WIDTH / LANES;
/// Added to each lane of a sum, so that no lane borrows from the next. A lane's high bit is then
/// set unless the lane is negative.
const LANE_OFFSET: u16 = 0x8000;
const WORD_OFFSET: u64 = 0x8000_8000_8000_8000;

/// A feature's weights and then its pattern digits, or the sum of several features'.
#[derive(Clone, Copy)]
pub struct Row([u64; (WIDTH + BLOCK_LANES) / LANES]);

fn pack_lanes<const N: usize>(lanes: [i16; N]) -> u64 {
    lanes
        .into_iter()
        .rfold(0, |word: u64, lane| (word << (64 / N)).wrapping_add_signed(lane.into()))
}

impl Row {
    pub fn new(weights: &[i16; WIDTH], digits: [i16; BLOCK_LANES]) -> Self {
        let lanes = [&weights[..], &digits].concat();
        Self(from_fn(|index| pack_lanes::<LANES>(lanes.as_chunks().0[index])))
    }

    /// The sum that starts from this row.
    pub fn to_sum(self) -> Self {
        Self(self.0.map(|word| word.wrapping_add(WORD_OFFSET)))
    }

    #[inline(always)]
    pub fn apply_changes<S: Simd>(&mut self, _: S, rows: &[Self; FEATURES], changes: &[Change]) {
        let get_row = |change: &Change| &rows[usize::from(change.feature) % FEATURES].0;
        let (pairs, rest) = changes.as_chunks::<2>();
        // Two rows at a time halve the loads and stores of the sum.
        for [first, second] in pairs {
            let (left, right) = (get_row(first), get_row(second));
            match (first.sign > 0, second.sign > 0) {
                (true, true) => self.add(|index| left[index].wrapping_add(right[index])),
                (true, false) => self.add(|index| left[index].wrapping_sub(right[index])),
                (false, true) => self.add(|index| right[index].wrapping_sub(left[index])),
                (false, false) => {
                    self.add(|index| left[index].wrapping_add(right[index]).wrapping_neg());
                }
            }
        }
        for change in rest {
            let row = get_row(change);
            self.add(|index| row[index].wrapping_mul(change.sign as u64));
        }
    }

    #[inline(always)]
    fn add(&mut self, get_word: impl Fn(usize) -> u64) {
        for (chunk, words) in self.0.as_chunks_mut::<12>().0.iter_mut().enumerate() {
            for (index, word) in words.iter_mut().enumerate() {
                *word = word.wrapping_add(get_word(12 * chunk + index));
            }
        }
    }

    #[inline(always)]
    fn get_lane(&self, word: usize, lane: usize) -> u16 {
        (self.0[word] >> (16 * lane)) as u16 ^ LANE_OFFSET
    }

    #[inline(always)]
    pub fn get_pattern(&self, block: usize) -> u16 {
        self.get_lane(WEIGHT_WORDS + block / LANES, block % LANES)
    }
}

/// For each product, the weights of two hidden units in each word.
pub struct HiddenLayer([[u64; HIDDEN / 2]; PRODUCTS]);

impl HiddenLayer {
    pub fn new(weights: &HiddenWeights) -> Self {
        Self(from_fn(|product| {
            from_fn(|word| pack_lanes([weights[2 * word][product], weights[2 * word + 1][product]]))
        }))
    }

    /// Each hidden unit's weighted sum of the products of `sum`'s halves.
    #[inline(always)]
    pub fn multiply<S: Simd>(&self, _: S, sum: &Row) -> [i32; HIDDEN] {
        const HALF: usize = WEIGHT_WORDS / 2;
        let mut words = [0u64; HIDDEN / 2];
        for first_word in (0..HALF).step_by(16) {
            // Most products are zero. This has a bit for each whose factors are not negative.
            let mut candidates = (first_word..first_word + 16)
                .fold(0, |bits, word| bits >> 1 | sum.0[word] & sum.0[word + HALF] & WORD_OFFSET);
            while candidates != 0 {
                let bit = candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                let (word, lane) = (first_word + bit % 16, bit / 16);
                let get_factor = |word| u64::from(sum.get_lane(word, lane)).min(UNIT as u64);
                let product = (get_factor(word) * get_factor(word + HALF)) >> PRODUCT_SHIFT;
                for (total, weights) in words.iter_mut().zip(&self.0[LANES * word + lane]) {
                    *total = total.wrapping_add(weights.wrapping_mul(product));
                }
            }
        }
        let mut hidden = [0; HIDDEN];
        for (pair, word) in hidden.as_chunks_mut().0.iter_mut().zip(words) {
            *pair = [word as i32, (word.wrapping_add(1 << 31) >> 32) as i32];
        }
        hidden
    }
}
