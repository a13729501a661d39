//! The fixed palette, made of ramps between the colours that meet in a picture.

use std::sync::LazyLock;

use crowncap_picture::color::*;

/// No opaque pixel maps to this index.
pub const TRANSPARENT_INDEX: u8 = 0;
/// A colour is looked up by this many bits of each channel.
const LOOKUP_BITS: u32 = 5;

/// The two ends of each ramp, and its number of colours. The literals are those of the caps' art.
const RAMPS: [(Color, Color, u8); 22] = [
    (YELLOW, BLACK, 16),
    (PALE_YELLOW, BLACK, 14),
    (PAPER, BLACK, 14),
    (YELLOW, PALE_YELLOW, 5),
    (PALE_YELLOW, PAPER, 5),
    (WOOD, BLACK, 6),
    (DARK_SQUARE, PAPER, 12),
    (DARK_SQUARE, 0x08180f, 6),
    (TRAIL, 0x1c260c, 7),
    (TRAIL, LIGHT_SQUARE, 6),
    (0xfffdf4, 0xefdcae, 14),
    (0xfffaf0, 0xcdb584, 14),
    (0xefdcae, 0xb48a3c, 10),
    (0xcdb584, 0x5c4a26, 12),
    (0x5c4a26, DARK_SQUARE, 4),
    (0xea3b28, 0xb3150e, 16),
    (0xf4604c, 0xa8170f, 14),
    (0xb3150e, 0x4a0805, 10),
    (0xfff3e0, 0xd92c1e, 14),
    (0xffd9c9, 0x8a100a, 12),
    (0xffd9c9, DARK_SQUARE, 8),
    (0xc81e14, YELLOW, 6),
];
/// These fill large areas, so each maps to itself and not merely to a near colour.
const FLAT_COLORS: [Color; 8] =
    [YELLOW, PALE_YELLOW, BLACK, PAPER, WOOD, LIGHT_SQUARE, DARK_SQUARE, TRAIL];

pub struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// Palette indices, by [`get_lookup_key`].
    lookup_table: Vec<u8>,
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

impl Palette {
    fn new() -> Self {
        let mut colors = vec![[0; 3]];
        colors.extend(FLAT_COLORS.map(split_channels));
        for (start, end, count) in RAMPS {
            let (start, end) = (split_channels(start), split_channels(end));
            colors.extend((0..i32::from(count)).map(|step| {
                [0, 1, 2].map(|channel| {
                    let (start, end) = (i32::from(start[channel]), i32::from(end[channel]));
                    (start + (end - start) * step / (i32::from(count) - 1)) as u8
                })
            }));
        }
        assert!(colors.len() <= 256, "the palette has {} colours, above 256", colors.len());

        let get_level = |key: u32, channel: u32| {
            let level = key >> (channel * LOOKUP_BITS) & ((1 << LOOKUP_BITS) - 1);
            ((2 * level + 1) << (7 - LOOKUP_BITS)) as i32
        };
        let mut lookup_table: Vec<u8> = (0..1 << (3 * LOOKUP_BITS))
            .map(|key| find_nearest_index(&colors, [2, 1, 0].map(|it| get_level(key, it))))
            .collect();
        for (index, color) in (1..).zip(FLAT_COLORS) {
            lookup_table[get_lookup_key(split_channels(color))] = index;
        }
        Self { colors, lookup_table }
    }

    /// The palette index of each opaque pixel of `rgba`.
    pub fn quantize_pixels(&self, rgba: &[u8]) -> Vec<u8> {
        let mut indices = vec![0; rgba.len() / 4];
        for (index, &[red, green, blue, _]) in indices.iter_mut().zip(rgba.as_chunks().0) {
            *index = self.lookup_table[get_lookup_key([red, green, blue])];
        }
        indices
    }
}

pub fn split_channels(color: Color) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

#[inline(always)]
fn get_lookup_key([red, green, blue]: [u8; 3]) -> usize {
    let shift = 8 - LOOKUP_BITS;
    let (red, green, blue) =
        (red as usize >> shift, green as usize >> shift, blue as usize >> shift);
    (red << LOOKUP_BITS | green) << LOOKUP_BITS | blue
}

fn find_nearest_index(colors: &[[u8; 3]], [red, green, blue]: [i32; 3]) -> u8 {
    // The index is in the low byte of the key, so the minimum key names it.
    let keys = colors.iter().enumerate().skip(1).map(|(index, &[r, g, b])| {
        let (r, g, b) = (red - i32::from(r), green - i32::from(g), blue - i32::from(b));
        (3 * r * r + 4 * g * g + 2 * b * b) << 8 | index as i32
    });
    keys.fold(i32::MAX, i32::min) as u8
}
