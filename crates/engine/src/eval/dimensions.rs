//! The sizes of a network's layers, and the ranges of its values.

pub const WIDTH: usize = 256;
pub const PRODUCTS: usize = WIDTH / 2;
pub const HIDDEN: usize = 16;
pub const HEADS: usize = 4;
/// A head's weights: a row for each hidden unit, their biases, their outputs and the last bias.
pub const HEAD_WEIGHTS: usize = HIDDEN * PRODUCTS + 2 * HIDDEN + 1;

/// What a weight of 1 is stored as. A pattern's weight is stored in points instead.
pub const UNIT: i32 = 255;
/// No weight is larger than this, so the hidden layer and the output cannot overflow.
pub const MAX_WEIGHT: i32 = 2;
/// A hidden unit's output is clipped to this.
pub const MAX_HIDDEN: i32 = 8;
/// Hundredths of a man that multiply the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 50;
