//! The figures made of ranked rows. Their dimensions are in hundredths of the figure's width.

use crowncap_rules::{Piece, Side};

use crate::{
    color::{BLACK, DARK_SQUARE, LIGHT_SQUARE, PALE_YELLOW, PAPER, YELLOW},
    content::Row,
    scene::{Align, Scene},
    shape::Rect,
};

const MAX_ROW_COUNT: usize = 8;
const RUNNER_UP_COUNT: usize = 2;
const WINNER_PIECE: Piece = Piece { side: Side::Red, king: true };

pub(crate) fn add_ranking(scene: &mut Scene, rows: &[Row], bounds: Rect) {
    // A short table leaves room for the winner's cap above it.
    if rows.len() <= RUNNER_UP_COUNT + 1 && has_sole_leader(rows) {
        return add_podium(scene, rows, bounds);
    }
    let (unit, rows) = (bounds.width / 100.0, &rows[..rows.len().min(MAX_ROW_COUNT)]);
    scene.add_card(bounds, (unit * 0.7).round(), PAPER);
    let table = bounds.inset(4.0 * unit);
    let height = (table.height / rows.len().max(1) as f32).min(19.0 * unit);
    let top = table.y + (table.height - height * rows.len() as f32) / 2.0;
    for (index, row) in rows.iter().enumerate() {
        let row_bounds = Rect { y: top + index as f32 * height, height, ..table };
        let is_leader = index == 0 && has_sole_leader(rows);
        if is_leader {
            scene.add_fill(row_bounds, 2.5 * unit, YELLOW);
        } else if index > usize::from(has_sole_leader(rows)) {
            add_separator(scene, row_bounds, unit);
        }
        add_row(scene, row, row_bounds, unit, is_leader);
    }
}

pub(crate) fn add_podium(scene: &mut Scene, rows: &[Row], bounds: Rect) {
    let unit = bounds.width / 100.0;
    scene.add_card(bounds, (unit * 0.7).round(), PAPER);
    let Some((winner, others)) = rows.split_first() else { return };
    let others = &others[..others.len().min(RUNNER_UP_COUNT)];
    let (inner, row_height) = (bounds.inset(4.0 * unit), 12.0 * unit);
    let top = inner.y + (RUNNER_UP_COUNT - others.len()) as f32 * row_height / 2.0;
    let get_band = |offset: f32, height: f32| Rect { y: top + offset * unit, height, ..inner };

    let get_disc = |size: f32| Rect::from_center(bounds.x + 50.0 * unit, top + 23.0 * unit, size);
    scene.add_fill(get_disc(46.0 * unit), 23.0 * unit, PALE_YELLOW);
    scene.add_fill(get_disc(40.0 * unit), 20.0 * unit, YELLOW);
    scene.add_piece(get_disc(32.0 * unit), WINNER_PIECE);
    scene.add_label(&winner.name, get_band(47.0, 12.0 * unit), 10.0 * unit, Align::Center, BLACK);
    let score_bounds = get_band(59.0, 7.0 * unit);
    scene.add_label(&winner.score, score_bounds, 5.0 * unit, Align::Center, DARK_SQUARE);
    for (index, row) in others.iter().enumerate() {
        let row_bounds = get_band(69.0, row_height).shift_down(index as f32 * row_height);
        add_separator(scene, row_bounds, unit);
        add_row(scene, row, row_bounds, unit, false);
    }
}

fn has_sole_leader(rows: &[Row]) -> bool {
    rows.iter().filter(|row| row.rank == 1).count() == 1
}

fn add_separator(scene: &mut Scene, row_bounds: Rect, unit: f32) {
    scene.add_fill(Rect { height: (unit * 0.35).round(), ..row_bounds }, 0.0, LIGHT_SQUARE);
}

fn add_row(scene: &mut Scene, row: &Row, bounds: Rect, unit: f32, is_leader: bool) {
    let get_cell =
        |x: f32, width: f32| Rect { x: bounds.x + x * unit, width: width * unit, ..bounds };
    if is_leader {
        let center_y = bounds.y + bounds.height / 2.0;
        scene.add_piece(
            Rect::from_center(bounds.x + 7.0 * unit, center_y, 9.0 * unit),
            WINNER_PIECE,
        );
    } else {
        let rank = row.rank.to_string();
        scene.add_label(&rank, get_cell(2.0, 10.0), 5.2 * unit, Align::Center, DARK_SQUARE);
    }
    scene.add_label(&row.name, get_cell(14.0, 47.0), 5.8 * unit, Align::Left, BLACK);
    scene.add_label(&row.score, get_cell(62.0, 27.0), 4.6 * unit, Align::Right, DARK_SQUARE);
}
