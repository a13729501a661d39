//! Finds the square that a finger was aimed at.

use crowncap_rules::{Bitboard, Board, Side, Square};

/// A point this near the centre of a dark square, in squares, means that square and no other.
const EXACT_RADIUS: f64 = 0.46;
/// A target is near a point if its centre is within this many squares.
const NEAR_RADIUS: f64 = 1.0;

/// A point on the board, in squares from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn is_within(self, distance: f64, other: Self) -> bool {
        let (x, y) = (self.x - other.x, self.y - other.y);
        x * x + y * y <= distance * distance
    }
}

/// The square under `point` as `viewer` sees `board` or, if `point` narrowly misses exactly one of
/// `targets`, that target.
pub fn find_square(board: Board, viewer: Side, point: Point, targets: Bitboard) -> Option<Square> {
    let is_within = |radius, square| {
        let (column, row) = board.get_cell(square, viewer);
        point.is_within(radius, Point { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 })
    };
    let exact = board.get_square_in_cell(viewer, point.x as u8, point.y as u8);
    let exact = exact.filter(|_| point.x >= 0.0 && point.y >= 0.0);
    if exact.is_some_and(|square| targets.contains(square) || is_within(EXACT_RADIUS, square)) {
        return exact;
    }
    let mut near = targets.filter(|&square| is_within(NEAR_RADIUS, square));
    near.next().filter(|_| near.next().is_none()).or(exact)
}
