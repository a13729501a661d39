//! Forgiving a tap that narrowly misses.

use crowncap_play::hit_test::{Point, find_square};
use crowncap_rules::{Bitboard, Board, Side};

#[test]
fn the_centre_of_a_dark_square_is_that_square_whatever_the_targets() {
    for (board, viewer) in Board::ALL.into_iter().flat_map(|it| Side::BOTH.map(|side| (it, side))) {
        for square in board.squares() {
            let (column, row) = board.get_cell(square, viewer);
            let point = Point { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 };
            for target in board.squares() {
                assert_eq!(find_square(board, viewer, point, target.into()), Some(square));
            }
        }
    }
}

#[test]
fn a_miss_is_forgiven_only_when_exactly_one_target_is_near() {
    // On the mirrored board, row 6 has 31 in column 0 and 32 in column 2. Row 5 has 26 in column 1.
    let board = Board::TenMirrored;
    for (x, y, targets, expected) in [
        (1.2, 6.5, &[31, 32][..], Some(31)),
        (1.8, 6.5, &[31, 32], Some(32)),
        (1.5, 6.5, &[31, 32], None),
        (1.5, 6.5, &[32], Some(32)),
        (1.2, 6.5, &[32], None),
        (1.1, 5.9, &[31], Some(31)),
        (1.1, 5.9, &[31, 26], Some(26)),
        (1.1, 5.9, &[], Some(26)),
        (-0.2, 6.5, &[31], Some(31)),
        (-0.2, 6.5, &[], None),
    ] {
        let targets: Bitboard =
            targets.iter().map(|&number| board.get_numbered_square(number).unwrap()).collect();
        let found = find_square(board, Side::Cream, Point { x, y }, targets);
        assert_eq!(found.map(|square| board.get_number(square)), expected, "({x}, {y})");
    }
}
