//! A board in its frame.

use crowncap_rules::Square;

use crate::{
    color::{BLACK, DARK_SQUARE, LIGHT_SQUARE, TRAIL, WOOD},
    content::{BoardFigure, Motion},
    scene::Scene,
    shape::Rect,
};

/// The side of the playing area is a multiple of this, so that 8 or 10 squares are whole pixels.
const GRID_MULTIPLE: f32 = 40.0;

pub(crate) fn add_board(scene: &mut Scene, figure: &BoardFigure, bounds: Rect) {
    let BoardFigure { position, bottom, trail, motion, .. } = *figure;
    let board = position.board();
    let grid_size = (bounds.width * 0.95 / GRID_MULTIPLE).floor() * GRID_MULTIPLE;
    let grid = bounds.inset((bounds.width - grid_size) / 2.0);
    let square_size = grid_size / f32::from(board.size());
    let get_square_bounds = |square: Square| {
        let (column, row) = board.get_cell(square, bottom);
        let [x, y] = [column, row].map(|index| f32::from(index) * square_size);
        Rect::new(grid.x + x, grid.y + y, square_size, square_size)
    };

    scene.add_card(bounds, (bounds.width / 140.0).round(), WOOD);
    scene.add_fill(grid.inset(-2.0), 0.0, BLACK);
    scene.add_fill(grid, 0.0, LIGHT_SQUARE);
    for square in board.squares() {
        let color = if trail.contains(square) { TRAIL } else { DARK_SQUARE };
        scene.add_fill(get_square_bounds(square), 0.0, color);
    }
    let mut add_piece = |square: Square, bounds: Rect| {
        if let Some(piece) = position.piece_at(square) {
            scene.add_piece(bounds.inset((square_size * 0.04).round()), piece);
        }
    };
    for square in position.occupied().filter(|&it| motion.is_none_or(|motion| motion.origin != it))
    {
        add_piece(square, get_square_bounds(square));
    }
    if let Some(Motion { origin, hop, percent }) = motion {
        let [from, to] = hop.map(get_square_bounds);
        let interpolate = |from: f32, to: f32| from + (to - from) * f32::from(percent) / 100.0;
        add_piece(
            origin,
            Rect { x: interpolate(from.x, to.x), y: interpolate(from.y, to.y), ..from },
        );
    }
}
