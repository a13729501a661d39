//! Builds a list of shapes, and fits text into boxes.

use crowncap_rules::Piece;

use crate::{
    color::{BLACK, Color},
    shape::{Art, Rect, Shape},
};

/// Returns the width of a line in the backend's font, at a font size of 1.
pub type MeasureText<'a> = &'a dyn Fn(&str) -> f32;

/// Longer text is truncated before it is measured.
const MAX_TEXT_CHARS: usize = 160;
/// The font sizes that are tried in turn, as fractions of the preferred size.
const FONT_SCALES: [f32; 6] = [1.0, 0.9, 0.8, 0.7, 0.62, 0.55];
const LINE_HEIGHT: f32 = 1.2;
/// From the middle of a line to its baseline, as a fraction of the font size.
const BASELINE_OFFSET: f32 = 0.36;

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Center,
    Right,
}

/// Text that has been wrapped and shrunk to fit a width.
pub(crate) struct Paragraph {
    lines: Vec<String>,
    font_size: f32,
}

impl Paragraph {
    pub fn get_height(&self) -> f32 {
        self.lines.len() as f32 * self.font_size * LINE_HEIGHT
    }
}

pub(crate) struct Scene<'a> {
    pub shapes: Vec<Shape>,
    pub measure_text: MeasureText<'a>,
}

impl Scene<'_> {
    pub fn add_fill(&mut self, bounds: Rect, radius: f32, color: Color) {
        self.shapes.push(Shape::Fill { bounds, radius, color });
    }

    /// A fill with the black border and hard shadow of the app's buttons.
    pub fn add_card(&mut self, bounds: Rect, border: f32, color: Color) {
        let radius = border * 5.0;
        self.add_fill(Rect { height: bounds.height + border * 1.5, ..bounds }, radius, BLACK);
        self.add_fill(bounds.inset(border), radius - border, color);
    }

    pub fn add_image(&mut self, bounds: Rect, art: Art) {
        self.shapes.push(Shape::Image { bounds, art });
    }

    /// A king is one cap stacked on another.
    pub fn add_piece(&mut self, bounds: Rect, piece: Piece) {
        let cap = Art::Cap(piece.side);
        if piece.king {
            let top = bounds.shift_down(bounds.height * -0.07);
            self.add_image(bounds.shift_down(bounds.height * 0.06), cap);
            self.add_image(top, cap);
            self.add_image(top, Art::Crown);
        } else {
            self.add_image(bounds, cap);
        }
    }

    /// One line, centred vertically in `bounds`.
    pub fn add_label(&mut self, text: &str, bounds: Rect, size: f32, align: Align, color: Color) {
        let paragraph = self.fit_text(text, bounds.width, size, 1);
        self.add_paragraph(paragraph, bounds, align, color);
    }

    /// `paragraph`, centred vertically in `bounds`.
    pub fn add_paragraph(
        &mut self,
        paragraph: Paragraph,
        bounds: Rect,
        align: Align,
        color: Color,
    ) {
        let mut y = bounds.y + (bounds.height - paragraph.get_height()) / 2.0;
        let Paragraph { lines, font_size } = paragraph;
        for text in lines {
            let free_width = bounds.width - (self.measure_text)(&text) * font_size;
            let x = match align {
                Align::Left => bounds.x,
                Align::Center => bounds.x + free_width / 2.0,
                Align::Right => bounds.x + free_width,
            };
            let baseline = (y + font_size * (LINE_HEIGHT / 2.0 + BASELINE_OFFSET)).round();
            self.shapes.push(Shape::Text { text, x, baseline, font_size, color });
            y += font_size * LINE_HEIGHT;
        }
    }

    /// Wraps `text` at the largest font size up to `max_size` at which `max_line_count` lines of
    /// `width` hold it. At the smallest size, a line that is still too wide ends in an ellipsis.
    pub fn fit_text(
        &self,
        text: &str,
        width: f32,
        max_size: f32,
        max_line_count: usize,
    ) -> Paragraph {
        let text: String =
            text.chars().filter(|&it| is_printable(it)).take(MAX_TEXT_CHARS).collect();
        let mut paragraph = Paragraph { lines: Vec::new(), font_size: max_size };
        for scale in FONT_SCALES {
            let font_size = max_size * scale;
            let lines = self.wrap_text(&text, width / font_size, max_line_count);
            paragraph = Paragraph { lines, font_size };
            if paragraph.lines.iter().all(|line| (self.measure_text)(line) * font_size <= width) {
                return paragraph;
            }
        }
        for line in &mut paragraph.lines {
            *line = self.truncate_line(line, width / paragraph.font_size);
        }
        paragraph
    }

    /// The last line takes every remaining word. `width` is in ems.
    fn wrap_text(&self, text: &str, width: f32, max_line_count: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let is_last_line = lines.len() == max_line_count;
            match lines.last_mut().map(|line| (format!("{line} {word}"), line)) {
                Some((joined, line)) if is_last_line || (self.measure_text)(&joined) <= width => {
                    *line = joined;
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// `width` is in ems.
    fn truncate_line(&self, line: &str, width: f32) -> String {
        if (self.measure_text)(line) <= width {
            return line.to_owned();
        }
        let format_prefix = |end: usize| format!("{}…", line[..end].trim_end());
        let ends: Vec<_> = line.char_indices().map(|(index, _)| index).collect();
        let count = ends.partition_point(|&end| (self.measure_text)(&format_prefix(end)) <= width);
        format_prefix(ends[count.saturating_sub(1)])
    }
}

/// Excludes control characters, and the bidirectional overrides with which a name could reverse
/// the rest of its line.
fn is_printable(character: char) -> bool {
    let is_override = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_whitespace() || !(character.is_control() || is_override)
}
