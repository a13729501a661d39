//! Rasterises shapes.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use crowncap_picture::{Art, Rect, Shape, color::Color};
use resvg::{
    tiny_skia::{
        FillRule, IntRect, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect as SkiaRect,
        Transform,
    },
    usvg::{Options, Resolvers, Tree},
};

use crate::{
    font::build_outline,
    palette::{PALETTE, split_channels},
};

/// How far a cubic's control point is from the corner that it rounds, as a fraction of the radius.
const CORNER_CONTROL: f32 = 0.447_715;

/// An image, its width and its height.
type SpriteKey = (Art, u32, u32);

/// The layouts use a fixed set of sizes, which bounds this cache.
static SPRITES: LazyLock<Mutex<HashMap<SpriteKey, Arc<Pixmap>>>> = LazyLock::new(Mutex::default);

/// Draws the part of `shapes` that is in `region` once they are scaled by `scale`, and returns its
/// palette indices, row by row.
pub fn draw_region(shapes: &[Shape], scale: f32, region: IntRect) -> Vec<u8> {
    let mut pixmap = Pixmap::new(region.width(), region.height()).expect("the region is not empty");
    let to_region = Transform::from_translate(-region.x() as f32, -region.y() as f32);
    for shape in shapes {
        let visible_bounds = |bounds: Rect| {
            snap_to_pixels(bounds, scale).filter(|it| it.intersect(&region).is_some())
        };
        match *shape {
            Shape::Fill { bounds, radius, color } => {
                let Some(bounds) = visible_bounds(bounds) else { continue };
                let mut paint = create_paint(color);
                if radius == 0.0 {
                    paint.anti_alias = false;
                    pixmap.fill_rect(bounds.to_rect(), &paint, to_region, None);
                } else if let Some(path) = build_rounded_path(bounds.to_rect(), radius * scale) {
                    pixmap.fill_path(&path, &paint, FillRule::Winding, to_region, None);
                }
            }
            Shape::Image { bounds, art } => {
                let Some(bounds) = visible_bounds(bounds) else { continue };
                let sprite = get_sprite((art, bounds.width(), bounds.height()));
                let (x, y) = (bounds.x() - region.x(), bounds.y() - region.y());
                let (paint, identity) = (PixmapPaint::default(), Transform::identity());
                pixmap.draw_pixmap(x, y, Pixmap::as_ref(&sprite), &paint, identity, None);
            }
            Shape::Text { ref text, x, baseline, font_size, color } => {
                // Generous enough for a capital with a tone mark, and for a dot below.
                let top = baseline - 1.5 * font_size;
                let line = Rect::new(x, top, f32::from(u16::MAX), 2.0 * font_size);
                let outline = visible_bounds(line).and_then(|_| build_outline(text, font_size));
                let Some(outline) = outline else { continue };
                let transform = to_region.pre_scale(scale, scale).pre_translate(x, baseline);
                let paint = create_paint(color);
                pixmap.fill_path(&outline, &paint, FillRule::Winding, transform, None);
            }
        }
    }
    PALETTE.quantize_pixels(pixmap.data())
}

/// `bounds` scaled by `scale`, in whole pixels. Its size does not depend on its position.
pub fn snap_to_pixels(bounds: Rect, scale: f32) -> Option<IntRect> {
    let [x, y, width, height] =
        [bounds.x, bounds.y, bounds.width, bounds.height].map(|it| (it * scale).round());
    IntRect::from_xywh(x as i32, y as i32, width as u32, height as u32)
}

fn create_paint(color: Color) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (split_channels(color), Paint::default());
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn build_rounded_path(bounds: SkiaRect, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
    let (mut path, control) = (PathBuilder::new(), radius * CORNER_CONTROL);
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - control, top, right, top + control, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - control, right - control, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + control, bottom, left, bottom - control, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + control, left + control, top, left + radius, top);
    path.finish()
}

fn get_sprite(key @ (art, width, height): SpriteKey) -> Arc<Pixmap> {
    let render_sprite = || {
        let svg = art.format_svg(width, height);
        let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default());
        let mut pixmap = Pixmap::new(width, height).expect("a sprite is not empty");
        let tree = tree.expect("the site's art is valid SVG");
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Arc::new(pixmap)
    };
    let mut sprites = SPRITES.lock().expect("rendering a sprite does not panic");
    sprites.entry(key).or_insert_with(render_sprite).clone()
}
