//! A game as an animated GIF. Each frame holds only the pixels that changed.

use crowncap_picture::{Figure, Format, Motion, Picture, Shape, lay_out_picture};
use crowncap_rules::{Bitboard, Game, Side};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::IntRect;

use crate::{
    canvas::{draw_region, snap_to_pixels},
    font::measure_text,
    palette::{PALETTE, TRANSPARENT_INDEX},
};

/// Of a longer game, only the end is shown.
const MAX_PLY_COUNT: usize = 300;
/// Of [`Format::Portrait`].
const SCALE: f32 = 0.5;
/// Where a moving cap is drawn along each hop.
const HOP_PERCENTAGES: [u8; 2] = [35, 75];

// A GIF's delays are in centiseconds.
const START_DELAY_CS: u16 = 120;
const MOTION_DELAY_CS: u16 = 6;
const MOVE_DELAY_CS: u16 = 60;
const RESULT_DELAY_CS: u16 = 400;

/// `game`, move by move, and then its result. The parameters are those of [`Picture::from_game`].
pub fn render_gif(game: &Game, names: &[String; 2], bottom: Side) -> Vec<u8> {
    encode_game(game, names, bottom).expect("each frame fits, and writing to a Vec cannot fail")
}

fn encode_game(game: &Game, names: &[String; 2], bottom: Side) -> Result<Vec<u8>, EncodingError> {
    let mut writer = FrameWriter::new()?;
    let mut base = Picture::from_game(
        &Game::from_position(game.rule_set(), game.draw_rule(), game.start()),
        names,
        bottom,
    );
    base.subtitle.clear();
    let mut write_board = |position, trail, motion, delay_cs| {
        if let Figure::Board(board) = &mut base.figure {
            (board.position, board.trail, board.motion) = (position, trail, motion);
        }
        writer.write_frame(&base, delay_cs)
    };
    let first_ply = game.history().len().saturating_sub(MAX_PLY_COUNT);
    for (ply, (position, route)) in game.positions().zip(game.history()).enumerate().skip(first_ply)
    {
        if ply == first_ply {
            write_board(position, Bitboard::EMPTY, None, START_DELAY_CS)?;
        }
        let origin = route.as_move().from;
        let mut trail = Bitboard::from(origin);
        for &hop in route.squares().array_windows::<2>() {
            for percent in HOP_PERCENTAGES {
                let motion = Motion { origin, hop, percent };
                write_board(position, trail, Some(motion), MOTION_DELAY_CS)?;
            }
            trail |= hop[1].into();
        }
        write_board(position.after(route.as_move()), trail, None, MOVE_DELAY_CS)?;
    }
    writer.write_frame(&Picture::from_game(game, names, bottom), RESULT_DELAY_CS)?;
    writer.encoder.into_inner()
}

struct FrameWriter {
    encoder: Encoder<Vec<u8>>,
    screen: IntRect,
    /// The previous frame's shapes and palette indices.
    shapes: Vec<Shape>,
    pixels: Vec<u8>,
}

impl FrameWriter {
    fn new() -> Result<Self, EncodingError> {
        let (width, height) = Format::Portrait.get_size();
        let [width, height] = [width, height].map(|it| (it as f32 * SCALE) as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, PALETTE.colors.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let screen = IntRect::from_xywh(0, 0, width.into(), height.into());
        Ok(Self {
            encoder,
            screen: screen.expect("the format is not empty"),
            shapes: Vec::new(),
            pixels: vec![TRANSPARENT_INDEX; usize::from(width) * usize::from(height)],
        })
    }

    fn write_frame(&mut self, picture: &Picture, delay_cs: u16) -> Result<(), EncodingError> {
        let shapes = lay_out_picture(picture, Format::Portrait, &measure_text);
        let region = self.find_changed_region(&shapes).unwrap_or(self.screen);
        let mut buffer = draw_region(&shapes, SCALE, region);
        let screen_rows = self.pixels.chunks_mut(self.screen.width() as usize);
        let rows = buffer.chunks_mut(region.width() as usize);
        for (row, screen_row) in rows.zip(screen_rows.skip(region.y() as usize)) {
            for (pixel, shown) in row.iter_mut().zip(&mut screen_row[region.x() as usize..]) {
                if std::mem::replace(shown, *pixel) == *pixel {
                    *pixel = TRANSPARENT_INDEX;
                }
            }
        }
        self.shapes = shapes;
        self.encoder.write_frame(&Frame {
            delay: delay_cs,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT_INDEX),
            left: region.x() as u16,
            top: region.y() as u16,
            width: region.width() as u16,
            height: region.height() as u16,
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    /// The bounding box of every shape that is in only one of `shapes` and the previous frame.
    fn find_changed_region(&self, shapes: &[Shape]) -> Option<IntRect> {
        let added = shapes.iter().filter(|it| !self.shapes.contains(it));
        let removed = self.shapes.iter().filter(|it| !shapes.contains(it));
        let boxes = added.chain(removed).filter_map(|shape| match *shape {
            Shape::Fill { bounds, .. } | Shape::Image { bounds, .. } => {
                snap_to_pixels(bounds, SCALE)
            }
            Shape::Text { .. } => Some(self.screen),
        });
        let join_boxes = |a: IntRect, b: IntRect| {
            let (left, top) = (a.left().min(b.left()), a.top().min(b.top()));
            IntRect::from_ltrb(left, top, a.right().max(b.right()), a.bottom().max(b.bottom()))
                .expect("the union of two rectangles is not empty")
        };
        boxes.reduce(join_boxes)?.intersect(&self.screen)
    }
}
