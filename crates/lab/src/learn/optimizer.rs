//! AdamW.

use std::ops::Range;

use crowncap_engine::network::{MAX_WEIGHT, Shape};
use crowncap_rules::Rules;
use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::{example::Example, model::Model, sample::Sample};

/// The decay of the running means of the gradient and of its square.
const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.99;

/// Weights that share their optimiser settings.
struct WeightGroup {
    indices: Range<usize>,
    /// Multiplies the learning rate.
    rate_factor: f32,
    decay: f32,
    /// Added to the gradient's root mean square. A high value holds a rare pattern near zero.
    epsilon: f32,
}

impl WeightGroup {
    fn list(shape: Shape) -> [Self; 2] {
        let (first_pattern, end) = (shape.get_patterns_offset(), shape.count_weights());
        [
            Self { indices: 0..first_pattern, rate_factor: 1.0, decay: 0.02, epsilon: 1e-4 },
            Self { indices: first_pattern..end, rate_factor: 12.0, decay: 0.004, epsilon: 0.5 },
        ]
    }
}

pub struct Optimizer {
    rules: Rules,
    gradients: Vec<f32>,
    /// The running means of each weight's gradient and of its square.
    means: Vec<f32>,
    variances: Vec<f32>,
}

impl Optimizer {
    pub fn new(shape: Shape, rules: Rules) -> Self {
        let [gradients, means, variances] = [(); 3].map(|()| vec![0.0; shape.count_weights()]);
        Self { rules, gradients, means, variances }
    }

    #[simd]
    pub fn train_batch<S: Simd>(
        &mut self,
        simd: S,
        model: &mut Model,
        batch: &[Sample],
        rate: f32,
    ) {
        for sample in batch {
            model.add_gradient(simd, &Example::encode(sample, self.rules), &mut self.gradients);
        }
        for WeightGroup { indices, rate_factor, decay, epsilon } in WeightGroup::list(model.shape) {
            let moments =
                self.means[indices.clone()].iter_mut().zip(&mut self.variances[indices.clone()]);
            let weights =
                model.weights[indices.clone()].iter_mut().zip(&mut self.gradients[indices]);
            for ((weight, gradient), (mean, variance)) in weights.zip(moments) {
                // The tiny term keeps unused weights' means from becoming subnormal, which is slow.
                let gradient = std::mem::take(gradient) + 1e-12;
                *mean += (1.0 - MOMENTUM) * (gradient - *mean);
                *variance += (1.0 - VARIANCE_MOMENTUM) * (gradient * gradient - *variance);
                let change = *mean / (variance.sqrt() + epsilon) + decay * *weight;
                *weight = (*weight - rate_factor * rate * change)
                    .clamp(-MAX_WEIGHT as f32, MAX_WEIGHT as f32);
            }
        }
    }
}
