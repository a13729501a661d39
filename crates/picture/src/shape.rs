//! The drawing primitives that a backend implements.

use crowncap_rules::Side;

use crate::color::Color;

/// In pixels from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn from_center(x: f32, y: f32, size: f32) -> Self {
        Self::new(x - size / 2.0, y - size / 2.0, size, size)
    }

    pub(crate) const fn inset(self, margin: f32) -> Self {
        let Self { x, y, width, height } = self;
        Self::new(x + margin, y + margin, width - 2.0 * margin, height - 2.0 * margin)
    }

    pub(crate) const fn shift_down(self, offset: f32) -> Self {
        Self { y: self.y + offset, ..self }
    }

    pub const fn get_right(self) -> f32 {
        self.x + self.width
    }

    pub const fn get_bottom(self) -> f32 {
        self.y + self.height
    }
}

/// One of the site's SVG images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Cap(Side),
    Crown,
    Wordmark,
}

impl Art {
    /// The image as an SVG document whose size is `width` by `height` pixels.
    pub fn format_svg(self, width: u32, height: u32) -> String {
        let source = match self {
            Self::Cap(Side::Cream) => include_str!("../../web/site/static/art/cap-cream.svg"),
            Self::Cap(Side::Red) => include_str!("../../web/site/static/art/cap-red.svg"),
            Self::Crown => include_str!("../../web/site/static/art/crown.svg"),
            Self::Wordmark => include_str!("../../web/site/static/art/wordmark.svg"),
        };
        format!("<svg width=\"{width}\" height=\"{height}\"{}", source.trim_start_matches("<svg"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle whose corners have `radius`.
    Fill {
        bounds: Rect,
        radius: f32,
        color: Color,
    },
    Image {
        bounds: Rect,
        art: Art,
    },
    /// One line in a heavy sans-serif font, whose left edge is at `x`.
    Text {
        text: String,
        x: f32,
        baseline: f32,
        font_size: f32,
        color: Color,
    },
}
