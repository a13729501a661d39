//! The engine's network in floating point, with its gradient.

use std::sync::Arc;

use anyhow::Result;
use crowncap_engine::network::{
    BIAS_FEATURE, BLOCK_LANES, FEATURES, Features, HEAD_WEIGHTS, HEADS, HIDDEN, MAX_HIDDEN,
    Network, PATTERNS, POINTS_PER_LOGIT, PRODUCTS, Shape, UNIT, WIDTH,
};
use crowncap_rules::Rules;
use fastrand::Rng;
use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use rayon::prelude::*;

use super::{example::Example, sample::Sample};

const LANES: usize = 16;
/// Where each part of a head begins, after its units' rows.
const BIASES: usize = HIDDEN * PRODUCTS;
const OUTPUTS: usize = BIASES + HIDDEN;
const BIAS: usize = OUTPUTS + HIDDEN;

/// Each product adds this to the loss. Most then stay at zero, where the engine skips them.
const PRODUCT_PENALTY: f32 = 3e-5;

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A feature's [`Shape::get_row_offset`] and [`Shape::get_digits`].
type FeatureLayout = (usize, [i16; BLOCK_LANES]);

#[derive(Clone)]
pub struct Model {
    pub shape: Shape,
    /// In the order of a network file.
    pub weights: Vec<f32>,
    /// Indexed by feature.
    layouts: Arc<[FeatureLayout]>,
}

/// The intermediate values of one evaluation, which the gradient needs.
struct Activations {
    /// A position has fewer than 256 features.
    row_offsets: [u32; 256],
    row_count: usize,
    patterns: [i16; BLOCK_LANES],
    head_offset: usize,
    clipped: [f32; WIDTH],
    products: [f32; PRODUCTS],
    hidden: [f32; HIDDEN],
    logit: f32,
}

#[inline(always)]
fn get_array<const N: usize>(weights: &[f32], start: usize) -> &[f32; N] {
    weights[start..].first_chunk().expect("the part is inside the model")
}

#[inline(always)]
fn add_scaled<const N: usize>(to: &mut [f32], start: usize, values: &[f32; N], scale: f32) {
    for (to, value) in to[start..start + N].iter_mut().zip(values) {
        *to += scale * value;
    }
}

impl Model {
    pub fn zero(shape: Shape) -> Self {
        let get_layout =
            |feature| (shape.get_row_offset(feature).unwrap_or(0), shape.get_digits(feature));
        let layouts = (0..FEATURES).map(get_layout).collect();
        Self { shape, weights: vec![0.0; shape.count_weights()], layouts }
    }

    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        let Self { mut weights, layouts, .. } = Self::zero(shape);
        let mut get_noise = |amplitude: f32| amplitude * (2.0 * rng.f32() - 1.0);
        // Only the rows of pieces, which are those that count in a pattern, start non-zero.
        for &(offset, _) in layouts.iter().filter(|(_, digits)| *digits != [0; _]) {
            weights[offset..offset + WIDTH].fill_with(|| get_noise(0.1));
        }
        weights[layouts[BIAS_FEATURE].0..shape.get_heads_offset()].fill(0.35);
        // The heads start alike, so that they agree on what each product is for.
        let head: Vec<f32> = (0..HEAD_WEIGHTS).map(|_| get_noise(0.15)).collect();
        weights[shape.get_heads_offset()..shape.get_patterns_offset()]
            .copy_from_slice(&head.repeat(HEADS));
        Self { shape, weights, layouts }
    }

    /// What a weight of 1 at `index` is stored as.
    fn get_unit(&self, index: usize) -> f32 {
        (if index < self.shape.get_patterns_offset() { UNIT } else { POINTS_PER_LOGIT }) as f32
    }

    /// The model rounded to integers, as the engine reads it.
    pub fn write(&self) -> Vec<u8> {
        let quantise = |(index, weight): (_, &f32)| (weight * self.get_unit(index)).round() as i16;
        Network::write(&self.weights.iter().enumerate().map(quantise).collect::<Vec<_>>())
    }

    pub fn read(file: &[u8]) -> Result<Self> {
        let (shape, stored) = Network::decode_weights(file)?;
        let mut model = Self::zero(shape);
        for (index, stored) in stored.into_iter().enumerate() {
            model.weights[index] = f32::from(stored) / model.get_unit(index);
        }
        Ok(model)
    }

    /// The log odds that the side to move wins.
    pub fn get_logit(&self, example: &Example) -> f32 {
        dispatch!(Level::new(), simd => self.forward(simd, example).logit)
    }

    /// The root mean square error in expected points.
    pub fn measure_error(&self, samples: &[Sample], rules: Rules) -> f64 {
        let get_error = |sample: &Sample| {
            f64::from(logistic(self.get_logit(&Example::encode(sample, rules))) - sample.target)
        };
        let squares = samples.par_iter().map(|sample| get_error(sample).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// The index of the weight of each block's pattern.
    #[inline(always)]
    fn locate_patterns(&self, patterns: [i16; BLOCK_LANES]) -> impl Iterator<Item = usize> {
        let tables = (self.shape.get_patterns_offset()..self.weights.len()).step_by(PATTERNS);
        tables.zip(patterns).map(|(offset, pattern)| offset + pattern as usize)
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, example: &Example) -> Activations {
        let weights = &self.weights[..];
        let mut pass = Activations {
            row_offsets: [self.layouts[BIAS_FEATURE].0 as u32; _],
            row_count: 1,
            patterns: [0; _],
            head_offset: self.shape.get_heads_offset() + HEAD_WEIGHTS * example.head,
            clipped: [0.0; _],
            products: [0.0; _],
            hidden: [0.0; _],
            logit: example.prior,
        };
        example.features.visit_changes(
            &Features::default(),
            #[inline(always)]
            |feature, _| {
                let (offset, digits) = &self.layouts[feature];
                pass.row_offsets[pass.row_count] = *offset as u32;
                pass.row_count += 1;
                for (pattern, digit) in pass.patterns.iter_mut().zip(digits) {
                    *pattern += digit;
                }
            },
        );
        for index in self.locate_patterns(pass.patterns) {
            pass.logit += weights[index];
        }
        for (index, clipped) in pass.clipped.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut sums = [f32x16::splat(simd, 0.0); 64 / LANES];
            for &offset in &pass.row_offsets[..pass.row_count] {
                let chunk = get_array::<64>(weights, offset as usize + 64 * index);
                for (sum, lanes) in sums.iter_mut().zip(chunk.as_chunks().0) {
                    *sum += f32x16::load_array_ref(simd, lanes);
                }
            }
            for (sum, lanes) in sums.into_iter().zip(clipped.as_chunks_mut().0) {
                sum.max(0.0).min(1.0).store_array(lanes);
            }
        }
        for index in 0..PRODUCTS {
            pass.products[index] = pass.clipped[index] * pass.clipped[index + PRODUCTS];
        }
        let head = get_array::<HEAD_WEIGHTS>(weights, pass.head_offset);
        pass.logit += head[BIAS];
        for unit in 0..HIDDEN {
            let row = get_array::<PRODUCTS>(head, unit * PRODUCTS).as_chunks().0;
            let mut sum = f32x16::splat(simd, 0.0);
            for (weights, products) in row.iter().zip(pass.products.as_chunks().0) {
                sum +=
                    f32x16::load_array_ref(simd, weights) * f32x16::load_array_ref(simd, products);
            }
            pass.hidden[unit] =
                (sum.reduce_sum() + head[BIASES + unit]).clamp(0.0, MAX_HIDDEN as f32);
            pass.logit += pass.hidden[unit] * head[OUTPUTS + unit];
        }
        pass
    }

    /// Adds the gradient of the cross-entropy on `example`.
    #[inline(always)]
    pub fn add_gradient<S: Simd>(&self, simd: S, example: &Example, gradient: &mut [f32]) {
        let pass = self.forward(simd, example);
        let head = get_array::<HEAD_WEIGHTS>(&self.weights, pass.head_offset);
        let error = logistic(pass.logit) - example.target;

        for index in self.locate_patterns(pass.patterns) {
            gradient[index] += error;
        }
        gradient[pass.head_offset + BIAS] += error;
        add_scaled(gradient, pass.head_offset + OUTPUTS, &pass.hidden, error);
        let mut by_product = [PRODUCT_PENALTY; PRODUCTS];
        for (unit, &hidden) in pass.hidden.iter().enumerate() {
            if hidden > 0.0 && hidden < MAX_HIDDEN as f32 {
                let by_unit = error * head[OUTPUTS + unit];
                gradient[pass.head_offset + BIASES + unit] += by_unit;
                add_scaled(gradient, pass.head_offset + unit * PRODUCTS, &pass.products, by_unit);
                add_scaled(
                    &mut by_product,
                    0,
                    get_array::<PRODUCTS>(head, unit * PRODUCTS),
                    by_unit,
                );
            }
        }
        let mut by_sum = [0.0; WIDTH];
        let unclipped = |value: f32| f32::from((value > 0.0) & (value < 1.0));
        for index in 0..PRODUCTS {
            let (left, right) = (pass.clipped[index], pass.clipped[index + PRODUCTS]);
            by_sum[index] = by_product[index] * right * unclipped(left);
            by_sum[index + PRODUCTS] = by_product[index] * left * unclipped(right);
        }
        for (index, chunk) in by_sum.as_chunks::<64>().0.iter().copied().enumerate() {
            for &offset in &pass.row_offsets[..pass.row_count] {
                add_scaled(gradient, offset as usize + 64 * index, &chunk, 1.0);
            }
        }
    }
}
