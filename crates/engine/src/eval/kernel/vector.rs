//! The kernel for processors with vector instructions.

use std::array::from_fn;

use fearless_simd::{i16x32, i32x16, prelude::*, u16x32};

use super::{Change, HiddenWeights, PRODUCT_SHIFT};
use crate::network::{BLOCK_LANES, FEATURES, HIDDEN, PRODUCTS, UNIT, WIDTH};

const LANES: usize = 32;
const WEIGHT_VECTORS: usize = WIDTH / LANES;

/// A feature's weights and then its pattern digits, or the sum of several features'.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([[i16; LANES]; WEIGHT_VECTORS + 1]);

impl Row {
    pub fn new(weights: &[i16; WIDTH], digits: [i16; BLOCK_LANES]) -> Self {
        Self(from_fn(|index| *weights.as_chunks().0.get(index).unwrap_or(&digits)))
    }

    /// The sum that starts from this row.
    pub fn to_sum(self) -> Self {
        self
    }

    #[inline(always)]
    pub fn apply_changes<S: Simd>(&mut self, simd: S, rows: &[Self; FEATURES], changes: &[Change]) {
        // Three vectors are twelve 128-bit registers, so a chunk stays in them through the loop.
        for (chunk, sums) in self.0.as_chunks_mut::<3>().0.iter_mut().enumerate() {
            let mut vectors = [i16x32::splat(simd, 0); 3];
            for (vector, lanes) in vectors.iter_mut().zip(&*sums) {
                *vector = i16x32::load_array_ref(simd, lanes);
            }
            for change in changes {
                let row = &rows[usize::from(change.feature) % FEATURES].0.as_chunks::<3>().0[chunk];
                for (vector, lanes) in vectors.iter_mut().zip(row) {
                    *vector += i16x32::load_array_ref(simd, lanes) * change.sign;
                }
            }
            for (vector, lanes) in vectors.into_iter().zip(sums) {
                vector.store_array(lanes);
            }
        }
    }

    #[inline(always)]
    pub fn get_pattern(&self, block: usize) -> u16 {
        self.0[WEIGHT_VECTORS][block] as u16
    }
}

/// For each two neighbouring products, each hidden unit's two weights.
#[repr(align(64))]
pub struct HiddenLayer([[i16; 2 * HIDDEN]; PRODUCTS / 2]);

impl HiddenLayer {
    pub fn new(weights: &HiddenWeights) -> Self {
        Self(from_fn(|pair| from_fn(|lane| weights[lane / 2][2 * pair + lane % 2])))
    }

    /// Each hidden unit's weighted sum of the products of `sum`'s halves.
    #[inline(always)]
    pub fn multiply<S: Simd>(&self, simd: S, Row(sum): &Row) -> [i32; HIDDEN] {
        let mut pairs = [[0i32; LANES / 2]; PRODUCTS / LANES];
        let mut nonzero = 0;
        for (index, pairs) in pairs.iter_mut().enumerate() {
            let products = clip(simd, &sum[index]) * clip(simd, &sum[index + WEIGHT_VECTORS / 2]);
            let products: i32x16<S> = (products >> PRODUCT_SHIFT).bitcast();
            products.store_array(pairs);
            nonzero |= products.simd_gt(0).to_bitmask() << (index * LANES / 2);
        }
        let mut hidden = i32x16::splat(simd, 0);
        while nonzero != 0 {
            let index = nonzero.trailing_zeros() as usize;
            nonzero &= nonzero - 1;
            let pair: i16x32<S> = i32x16::splat(simd, pairs.as_flattened()[index]).bitcast();
            hidden += pair.pairwise_dot_product(i16x32::load_array_ref(simd, &self.0[index]));
        }
        hidden.into()
    }
}

#[inline(always)]
fn clip<S: Simd>(simd: S, lanes: &[i16; LANES]) -> u16x32<S> {
    i16x32::load_array_ref(simd, lanes).max(0).min(UNIT as i16).bitcast()
}
