//! The colours of the pictures, which are those of the app's light theme.

/// `0xRRGGBB`.
pub type Color = u32;

pub const YELLOW: Color = 0xffc400;
pub const PALE_YELLOW: Color = 0xffdb63;
pub const BLACK: Color = 0x1b1712;
pub const PAPER: Color = 0xfffcf4;
pub const WOOD: Color = 0x93582a;
pub const LIGHT_SQUARE: Color = 0xefdfb8;
pub const DARK_SQUARE: Color = 0x1b5238;
/// A square that the last move touched.
pub const TRAIL: Color = 0x66862f;
