//! The network's two large layers, in integers so that every machine agrees.
//!
//! Both implementations give the same result. Emulating vector lanes one by one is several times
//! slower than `scalar`, which packs them into 64-bit words.

use super::dimensions::{HIDDEN, PRODUCTS, UNIT};

cfg_select! {
    all(target_arch = "wasm32", not(target_feature = "simd128")) => {
        mod scalar;
        pub use scalar::{HiddenLayer, Row};
    }
    _ => {
        mod vector;
        pub use vector::{HiddenLayer, Row};
    }
}

/// Low bits dropped from a product, so that what follows cannot overflow.
const PRODUCT_SHIFT: u32 = 4;
/// What a product of 1 is computed as.
pub const PRODUCT_UNIT: i32 = (UNIT * UNIT) >> PRODUCT_SHIFT;

/// For each hidden unit, the weight of each product.
pub type HiddenWeights = [[i16; PRODUCTS]; HIDDEN];

/// A feature that a position has gained, if `sign` is 1, or lost, if it is -1.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub feature: u16,
    pub sign: i16,
}
