//! The positions of the endgame lessons. Cream wins each, within every draw count.

use crowncap_rules::{Board, Position, Setup};

use super::{Lesson, Topic};

/// Panics if `lesson` is not an endgame.
pub(super) fn get_position(Lesson { topic, rule_set }: Lesson) -> Position {
    // Without compulsory capture a sacrifice forces nothing, so far fewer positions are wins.
    let [eight_fen, ten_fen] = match (topic, rule_set.rules().compulsory) {
        (Topic::KingOpposition, _) => ["W:WKd2:BKg5", "W:WK34:BK17"],
        (Topic::ManOpposition, _) => ["W:Wc1:Bf8", "W:W48:B12"],
        (Topic::TwoKings, _) => ["W:WKe5,Kf6:BKa7", "W:WK9,K34:BK7"],
        (Topic::TwoFlyingKings, _) => ["W:WKe1,Kh2:BKb8", "W:WK41,K47:BK5"],
        (Topic::ThreeKings, _) => ["W:WKe5,Kf4,Kg1:BKa7,Kg7"; 2],
        (Topic::ThreeFlyingKings, true) => ["W:WKe5,Kf2,Kh2:BKd8", "W:WK24,K46,K47:BK4"],
        (Topic::ThreeFlyingKings, false) => ["W:WKd2,Kd4,Ke3:BKh6", "W:WK37,K42,K47:BK10"],
        _ => panic!("{topic:?} is not an endgame"),
    };
    let setup = match rule_set.board() {
        Board::Eight => Setup::from_fen(eight_fen, Board::Eight),
        Board::Ten | Board::TenMirrored => Setup::from_fen(ten_fen, Board::TenMirrored),
    };
    let (setup, _) = setup.expect("a built-in FEN is valid");
    setup.validate(rule_set.notation()).expect("a built-in position is valid")
}
