//! What a quiet position is worth to the side to move, in hundredths of a man.

mod accumulator;
mod dimensions;
mod family;
mod features;
mod hand;
mod kernel;
pub mod network;
mod regions;
mod shape;

use std::sync::Arc;

use accumulator::Accumulator;
use crowncap_rules::{Position, RuleSet, Rules};
use fearless_simd::Simd;
pub use hand::material_lead;
use network::{Network, Shape};

/// How an engine judges positions at full strength.
#[derive(Clone, Default)]
pub enum Evaluation {
    /// The built-in network for the rule set. A browser downloads only the one that it needs.
    #[cfg(not(target_arch = "wasm32"))]
    #[default]
    Learned,
    /// The maxims that the levels below Master play by.
    #[cfg_attr(target_arch = "wasm32", default)]
    Hand,
    /// This network, for any rule set on its board's size. Any other is evaluated by hand.
    Network(Arc<Network>),
}

/// An [`Evaluation`] ready for one rule set.
pub enum Judge {
    Hand,
    Network(Box<Accumulator>),
}

impl Judge {
    pub fn new(evaluation: &Evaluation, rule_set: RuleSet) -> Self {
        let network = match evaluation {
            #[cfg(not(target_arch = "wasm32"))]
            Evaluation::Learned => {
                Arc::new(Network::built_in(network::Family::find_nearest(rule_set)))
            }
            Evaluation::Network(network) if network.shape == Shape::of(rule_set.board()) => {
                Arc::clone(network)
            }
            Evaluation::Hand | Evaluation::Network(_) => return Self::Hand,
        };
        Self::Network(Box::new(Accumulator::new(network)))
    }

    #[inline(always)]
    pub fn estimate<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        key: u64,
        rules: Rules,
    ) -> i32 {
        match self {
            Self::Hand => hand::estimate(position, rules),
            Self::Network(accumulator) => accumulator.estimate(simd, position, key, rules),
        }
    }
}
