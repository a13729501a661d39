//! The training schedule: a learning rate that warms up and then falls to zero.

use crowncap_rules::Rules;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use indicatif::ProgressBar;

use super::{model::Model, optimizer::Optimizer, sample::Sample};

const BATCH_SIZE: usize = 2048;
const PEAK_RATE: f32 = 0.002;
/// The fraction of the batches over which the learning rate rises.
const WARM_UP: f32 = 0.04;
/// A prime above the size of any dataset, so that stepping by it visits every sample once.
const STRIDE: usize = 2_654_435_761;

/// Trains `model` on about `draw_count` samples, taking a batch from each of `datasets` in turn.
pub fn train_model(
    model: &mut Model,
    datasets: &[Vec<Sample>],
    rules: Rules,
    draw_count: usize,
    seed: u64,
    bar: &ProgressBar,
) {
    let (mut optimizer, level) = (Optimizer::new(model.shape, rules), Level::new());
    let batch_count = draw_count.div_ceil(BATCH_SIZE);
    let draw_offset = Rng::with_seed(seed).u32(..) as usize;
    for (index, samples) in (0..batch_count).zip(datasets.iter().cycle()) {
        let progress = (index + 1) as f32 / (batch_count + 1) as f32;
        let rate = PEAK_RATE * (progress / WARM_UP).min(1.0) * (1.0 - progress);
        let first_draw = (draw_offset + index / datasets.len() * BATCH_SIZE) % samples.len();
        // Copying the batch first lets the cache misses overlap.
        let draws = first_draw..first_draw + BATCH_SIZE;
        let batch: Vec<_> = draws.map(|draw| samples[draw * STRIDE % samples.len()]).collect();
        dispatch!(level, simd => optimizer.train_batch(simd, model, &batch, rate));
        bar.inc(BATCH_SIZE as u64);
    }
}
