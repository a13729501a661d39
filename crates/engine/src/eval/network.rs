//! The learned evaluation's shape and weights, shared with the trainer.
//!
//! Each of a position's [`Features`] adds a row of [`WIDTH`] weights to a sum. The sum is clipped to
//! 0..1, and its halves are multiplied into [`PRODUCTS`] values, which is what lets the network see
//! pieces in relation. One of [`HEADS`] small layers, chosen by how many pieces are left, turns those
//! into log odds. To that are added the points that each block's pattern is worth.

use std::array::from_fn;

use crowncap_rules::{Position, Rules};
use thiserror::Error;

pub use super::{
    dimensions::*,
    family::Family,
    features::{BIAS_FEATURE, FEATURES, Features, KINDS},
    shape::{BLOCK_LANES, PATTERNS, Shape},
};
use super::{
    kernel::{HiddenLayer, PRODUCT_UNIT, Row},
    material_lead,
};

/// The format's name and version. A file's length determines its [`Shape`].
const HEADER: &[u8] = b"crowncap network 2\n";

/// What the network's answer is added to. It keeps positions unlike any in training in order.
#[inline(always)]
pub fn prior(position: &Position, rules: Rules) -> i32 {
    material_lead(position, rules) / 2
}

pub(super) struct Head {
    pub layer: HiddenLayer,
    /// In the units of `layer`'s results.
    pub biases: [i32; HIDDEN],
    pub outputs: [i32; HIDDEN],
    pub bias: i32,
}

pub struct Network {
    pub(super) shape: Shape,
    /// Indexed by feature.
    pub(super) rows: Box<[Row; FEATURES]>,
    pub(super) heads: Vec<Head>,
    /// Each block's patterns, padded so that a `u16` indexes them without a bounds check.
    pub(super) patterns: Box<[i8; Shape::TEN.count_blocks() * PATTERNS + (1 << 16)]>,
}

#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum NetworkError {
    #[error("this is not a Crowncap network of version 2")]
    Format,
    #[error(
        "a network has {eight} weights for 8×8 or {ten} for 10×10, of two bytes each, and this has {0} bytes of weights",
        eight = Shape::EIGHT.count_weights(),
        ten = Shape::TEN.count_weights()
    )]
    Size(usize),
    #[error("a weight is larger than {MAX_WEIGHT}")]
    Weight,
}

impl Network {
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn built_in(family: Family) -> Self {
        let bytes: &[u8] = match family {
            Family::Naija => include_bytes!("../../weights/naija.bin"),
            Family::Classic => include_bytes!("../../weights/classic.bin"),
            Family::English => include_bytes!("../../weights/english.bin"),
            Family::Flying => include_bytes!("../../weights/flying.bin"),
            Family::FlyingMost => include_bytes!("../../weights/flying-most.bin"),
            Family::Russian => include_bytes!("../../weights/russian.bin"),
            Family::Street => include_bytes!("../../weights/street.bin"),
            Family::International => include_bytes!("../../weights/international.bin"),
        };
        Self::read(bytes).expect("the tests read every built-in network")
    }

    /// The file that holds `weights`: all their low bytes and then all their high ones, with the
    /// sign in the lowest bit, which compresses best.
    pub fn write(weights: &[i16]) -> Vec<u8> {
        let folded = weights.iter().map(|&weight| (weight << 1 ^ weight >> 15).to_le_bytes());
        let planes =
            [0, 1].into_iter().flat_map(|byte| folded.clone().map(move |bytes| bytes[byte]));
        HEADER.iter().copied().chain(planes).collect()
    }

    /// What [`Self::write`] was given, and its shape.
    pub fn decode_weights(file: &[u8]) -> Result<(Shape, Vec<i16>), NetworkError> {
        let bytes = file.strip_prefix(HEADER).ok_or(NetworkError::Format)?;
        let shape = ([Shape::EIGHT, Shape::TEN].into_iter())
            .find(|shape| bytes.len() == 2 * shape.count_weights())
            .ok_or(NetworkError::Size(bytes.len()))?;
        let (low, high) = bytes.split_at(shape.count_weights());
        let folded = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
        Ok((shape, folded.map(|bits| (bits >> 1) as i16 ^ -((bits & 1) as i16)).collect()))
    }

    pub fn read(file: &[u8]) -> Result<Self, NetworkError> {
        let (shape, weights) = Self::decode_weights(file)?;
        let (weights, points) = weights.split_at(shape.get_patterns_offset());
        let is_in_range = |weights: &[i16], unit: i32| {
            weights.iter().all(|&weight| i32::from(weight).abs() <= MAX_WEIGHT * unit)
        };
        if !is_in_range(weights, UNIT) || !is_in_range(points, POINTS_PER_LOGIT) {
            return Err(NetworkError::Weight);
        }
        let get_row = |feature| {
            let row = shape.get_row_offset(feature).and_then(|it| weights[it..].first_chunk());
            Row::new(row.unwrap_or(&[0; WIDTH]), shape.get_digits(feature))
        };
        let heads = weights[shape.get_heads_offset()..].as_chunks().0;
        Ok(Self {
            shape,
            rows: collect_array(get_row),
            heads: heads.iter().map(Head::new).collect(),
            patterns: collect_array(|index| points.get(index).map_or(0, |&points| points as i8)),
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }
}

/// Like `Box::new(from_fn(get_item))`, but without a copy on the stack.
fn collect_array<T, const N: usize>(get_item: impl FnMut(usize) -> T) -> Box<[T; N]> {
    let items: Box<[T]> = (0..N).map(get_item).collect();
    items.try_into().ok().expect("there are N items")
}

impl Head {
    fn new(weights: &[i16; HEAD_WEIGHTS]) -> Self {
        let (units, rest) = weights.split_at(HIDDEN * PRODUCTS);
        Self {
            layer: HiddenLayer::new(&from_fn(|unit| units.as_chunks().0[unit])),
            biases: from_fn(|unit| i32::from(rest[unit]) * PRODUCT_UNIT),
            outputs: from_fn(|unit| rest[HIDDEN + unit].into()),
            bias: rest[2 * HIDDEN].into(),
        }
    }
}
