//! Shapes text in the embedded font, and turns it into outlines.

use std::sync::LazyLock;

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use rustybuzz::{
    Face, GlyphBuffer, UnicodeBuffer,
    ttf_parser::{GlyphId, OutlineBuilder},
};

static FACE: LazyLock<Face> = LazyLock::new(|| {
    Face::from_slice(include_bytes!("../font/NotoSans-ExtraBold.ttf"), 0)
        .expect("the embedded font is valid")
});

fn shape_text(text: &str) -> GlyphBuffer {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    rustybuzz::shape(&FACE, &[], buffer)
}

/// The width of `text` at a font size of 1.
pub fn measure_text(text: &str) -> f32 {
    let advance: i32 = shape_text(text).glyph_positions().iter().map(|it| it.x_advance).sum();
    advance as f32 / FACE.units_per_em() as f32
}

/// The outline of `text` with its origin on the baseline, or `None` if no glyph has one.
pub fn build_outline(text: &str, font_size: f32) -> Option<Path> {
    let (glyphs, mut line, mut pen_x) = (shape_text(text), PathBuilder::new(), 0);
    for (glyph, position) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
        let mut outline = GlyphOutline(PathBuilder::new());
        FACE.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut outline);
        let (x, y) = ((pen_x + position.x_offset) as f32, position.y_offset as f32);
        let path = outline.0.finish().and_then(|it| it.transform(Transform::from_translate(x, y)));
        path.iter().for_each(|path| line.push_path(path));
        pen_x += position.x_advance;
    }
    let scale = font_size / FACE.units_per_em() as f32;
    line.finish()?.transform(Transform::from_scale(scale, -scale))
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_covers_yoruba_igbo_hausa_and_cyrillic() {
        let has_missing_glyph = |it| shape_text(it).glyph_infos().iter().any(|it| it.glyph_id == 0);
        for text in ["Ọláṣẹ̀índé Ẹ́ńǹ m̄", "Chịọma Ụ̀ Ṅṅ", "Ɓɓ Ɗɗ Ƙƙ Ƴƴ", "Шашки Ёё Їїґ", "×·–…’½₦"]
        {
            assert!(!has_missing_glyph(text), "{text}");
        }
        assert!(has_missing_glyph("棋"));
    }

    #[test]
    fn a_tone_mark_is_above_its_letter() {
        let [plain, marked] =
            ["Ọ", "Ọ\u{300}"].map(|it| build_outline(it, 100.0).unwrap().bounds());
        assert_eq!((marked.left(), marked.right()), (plain.left(), plain.right()));
        assert!(marked.top() < plain.top() - 10.0);
    }
}
