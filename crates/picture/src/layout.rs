//! Arranges a picture's figure and text, in either format.

use crowncap_rules::{Piece, Side};

use crate::{
    board::add_board,
    color::{BLACK, PALE_YELLOW, PAPER, YELLOW},
    content::{Figure, Picture},
    ranking::{add_podium, add_ranking},
    scene::{Align, MeasureText, Scene},
    shape::{Art, Rect, Shape},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a link preview.
    Landscape,
    /// For a post, which fills a phone's screen.
    Portrait,
}

impl Format {
    /// The width and height, in pixels.
    pub const fn get_size(self) -> (u32, u32) {
        match self {
            Self::Landscape => (1_200, 630),
            Self::Portrait => (1_080, 1_350),
        }
    }
}

/// The shapes of `picture`, from back to front.
pub fn lay_out_picture(picture: &Picture, format: Format, measure_text: MeasureText) -> Vec<Shape> {
    let mut scene = Scene { shapes: Vec::new(), measure_text };
    match format {
        Format::Landscape => add_landscape(&mut scene, picture),
        Format::Portrait => add_portrait(&mut scene, picture),
    }
    scene.shapes
}

fn add_landscape(scene: &mut Scene, picture: &Picture) {
    const PLAYER_HEIGHT: f32 = 72.0;
    add_background(scene, Format::Landscape, Rect::from_center(900.0, 548.0, 860.0), 548.0);
    add_figure(scene, &picture.figure, Rect::new(36.0, 32.0, 560.0, 560.0));
    scene.add_image(Rect::new(636.0, 40.0, 304.0, 52.0), Art::Wordmark);

    let column = Rect::new(640.0, 108.0, 524.0, 416.0);
    let players = list_players(&picture.figure);
    let title_size = if players.is_empty() { 76.0 } else { 64.0 };
    let title = scene.fit_text(&picture.title, column.width, title_size, 2);
    let subtitle = scene.fit_text(&picture.subtitle, column.width, title_size / 2.0, 2);
    let players_height = players.len() as f32 * (PLAYER_HEIGHT + 8.0);
    let content_height = title.get_height() + subtitle.get_height() + 8.0 + players_height;
    let mut y = column.y + (column.height - content_height) / 2.0;
    for (paragraph, gap) in [(title, 8.0), (subtitle, 16.0)] {
        let height = paragraph.get_height();
        scene.add_paragraph(paragraph, Rect { y, height, ..column }, Align::Left, BLACK);
        y += height + gap;
    }
    for (piece, name) in players {
        let center_y = (y + PLAYER_HEIGHT / 2.0).round();
        scene.add_piece(Rect::from_center(column.x + 30.0, center_y, 60.0), piece);
        let bounds = Rect::new(column.x + 76.0, y, column.width - 76.0, PLAYER_HEIGHT);
        scene.add_label(name, bounds, 38.0, Align::Left, BLACK);
        y += PLAYER_HEIGHT;
    }
    let caption_bounds = Rect { y: 548.0, height: 82.0, ..column };
    scene.add_label(&picture.caption, caption_bounds, 30.0, Align::Left, YELLOW);
}

fn add_portrait(scene: &mut Scene, picture: &Picture) {
    let get_band = |y: f32, height: f32| Rect::new(60.0, y, 960.0, height);
    add_background(scene, Format::Portrait, Rect::from_center(540.0, 1_060.0, 1_240.0), 1_060.0);
    scene.add_image(Rect::new(388.0, 40.0, 304.0, 52.0), Art::Wordmark);
    scene.add_label(&picture.title, get_band(108.0, 112.0), 96.0, Align::Center, BLACK);
    scene.add_label(&picture.subtitle, get_band(218.0, 60.0), 44.0, Align::Center, BLACK);
    add_figure(scene, &picture.figure, Rect::new(112.0, 304.0, 856.0, 856.0));

    let players = list_players(&picture.figure);
    let caption_bounds = get_band(if players.is_empty() { 1_228.0 } else { 1_278.0 }, 50.0);
    let caption_size = if players.is_empty() { 48.0 } else { 34.0 };
    scene.add_label(&picture.caption, caption_bounds, caption_size, Align::Center, YELLOW);
    let [(near_piece, near_name), (far_piece, far_name)] = players[..] else { return };
    scene.add_piece(Rect::from_center(152.0, 1_224.0, 80.0), near_piece);
    scene.add_piece(Rect::from_center(928.0, 1_224.0, 80.0), far_piece);
    // The longer name gets more of the width.
    let [near_ems, far_ems] =
        [near_name, far_name].map(|it| (scene.measure_text)(it).clamp(3.0, 12.0));
    let (names, gap) = (Rect::new(208.0, 1_184.0, 664.0, 80.0), 32.0);
    let near = Rect { width: (names.width - gap) * near_ems / (near_ems + far_ems), ..names };
    let far = Rect { x: near.get_right() + gap, width: names.width - gap - near.width, ..names };
    scene.add_label(near_name, near, 44.0, Align::Left, PAPER);
    scene.add_label(far_name, far, 44.0, Align::Right, PAPER);
}

/// Yellow, with the disc `sun` behind a black band from `band_y` down, as on the home screen.
fn add_background(scene: &mut Scene, format: Format, sun: Rect, band_y: f32) {
    let (width, height) = format.get_size();
    let (width, height) = (width as f32, height as f32);
    scene.add_fill(Rect::new(0.0, 0.0, width, height), 0.0, YELLOW);
    scene.add_fill(sun, sun.width / 2.0, PALE_YELLOW);
    scene.add_fill(Rect::new(0.0, band_y - 14.0, width, 8.0), 0.0, BLACK);
    scene.add_fill(Rect::new(0.0, band_y, width, height - band_y), 0.0, BLACK);
}

fn add_figure(scene: &mut Scene, figure: &Figure, bounds: Rect) {
    match figure {
        Figure::Board(board) => add_board(scene, board, bounds),
        Figure::Ranking(rows) => add_ranking(scene, rows, bounds),
        Figure::Podium(rows) => add_podium(scene, rows, bounds),
    }
}

/// Each player's cap and name, the bottom side first.
fn list_players(figure: &Figure) -> Vec<(Piece, &str)> {
    let Figure::Board(board) = figure else { return Vec::new() };
    let Some(names) = &board.names else { return Vec::new() };
    let get_player = |side: Side| {
        (Piece { side, king: board.winner == Some(side) }, names[side as usize].as_str())
    };
    vec![get_player(board.bottom), get_player(!board.bottom)]
}
