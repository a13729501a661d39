//! Numbering and orientation.

use crowncap_rules::{Board, Notation, Position, RuleSet, Side};

#[test]
fn squares_are_numbered_in_reading_order_as_cream_sees_them() {
    for (board, first_cell, last_cell) in [
        (Board::Eight, (1, 0), (6, 7)),
        (Board::Ten, (1, 0), (8, 9)),
        (Board::TenMirrored, (0, 0), (9, 9)),
    ] {
        let squares: Vec<_> = Notation::Numeric(board).squares().collect();
        assert_eq!(squares.len(), board.square_count().into());
        assert_eq!(squares.iter().copied().collect::<crowncap_rules::Bitboard>(), board.squares());
        let cells: Vec<_> = squares.iter().map(|&it| board.get_cell(it, Side::Cream)).collect();
        assert_eq!((cells[0], cells[cells.len() - 1]), (first_cell, last_cell));
        assert!(cells.is_sorted_by_key(|&(column, row)| (row, column)));
        for (number, square) in (1..).zip(squares) {
            assert_eq!(board.get_number(square), number);
            for viewer in Side::BOTH {
                let (column, row) = board.get_cell(square, viewer);
                assert_eq!(board.get_square_in_cell(viewer, column, row), Some(square));
                assert_eq!(board.get_square_in_cell(viewer, column ^ 1, row), None);
                assert_eq!(board.get_square_in_cell(viewer, column + board.size(), row), None);
            }
        }
    }
}

#[test]
fn the_large_boards_start_with_twenty_men_a_side() {
    for rule_set in [RuleSet::STREET, RuleSet::INTERNATIONAL] {
        let start = Position::from_fen("W:W31-50:B1-20", rule_set.board());
        assert_eq!(start, Ok(Position::start(rule_set)));
    }
}

#[test]
fn a_large_board_refuses_what_does_not_fit_it() {
    for (fen, expected) in [
        ("W:W30-50:B1", "Cream has 21 pieces, and a side has at most 20"),
        ("W:W51:B1", "51 is off the board"),
        ("W:W5:B20", "Cream's man on 5 is on its crowning row"),
        ("W:Wc3:Bd4", "numbered 1 to 50"),
    ] {
        let error = Position::from_fen(fen, Board::TenMirrored).unwrap_err().to_string();
        assert!(error.contains(expected), "{fen} gave: {error}");
    }
}
