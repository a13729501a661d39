//! A sample encoded as the network's input.

use crowncap_engine::network::{self, Features, POINTS_PER_LOGIT, Shape};
use crowncap_rules::Rules;

use super::sample::Sample;

pub struct Example {
    pub features: Features,
    /// The index of the head that evaluates the position.
    pub head: usize,
    /// The log odds that the network's output is added to.
    pub prior: f32,
    /// The expected points of the side to move, from 0 to 1.
    pub target: f32,
}

impl Example {
    #[inline(always)]
    pub fn encode(&Sample { position, target }: &Sample, rules: Rules) -> Self {
        Self {
            features: Features::of(&position, rules),
            head: Shape::of(position.board()).select_head(&position),
            prior: network::prior(&position, rules) as f32 / POINTS_PER_LOGIT as f32,
            target,
        }
    }
}
