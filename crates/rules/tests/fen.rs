use crowncap_rules::{Board, Position, RuleSet};

#[test]
fn an_impossible_or_unreadable_position_names_its_fault() {
    for (fen, fault) in [
        ("W:Wb8:Bh6", "Cream's man on b8 is on its crowning row"),
        ("B:W20:B29", "Red's man on 29 is on its crowning row"),
        ("W:Wc3:Bc3", "two pieces stand on c3"),
        ("W:Wc3,Kc3:Bh6", "two pieces stand on c3"),
        ("B:W20-25,22:B1", "two pieces stand on 22"),
        ("W:Wa2:Bh6", "a2 is a light square"),
        ("B:W20-32:B1", "Cream has 13 pieces"),
        ("B:W33:B1", "33 is off the board"),
        ("W:Wi1:Bh6", "i1 is off the board"),
        ("B:W32-21:B1", "the range 32-21"),
        ("W:Wc3", "Red's pieces are not listed"),
        ("W:Wc3:Wa1:Bh6", "Cream's pieces are listed twice"),
        ("Wc3:Bh6", "begins with W or B"),
        ("W:Wc3;a1:Bh6", "is not a square"),
        ("W:W:B", "the board is empty"),
        (&"W".repeat(1001), "at most 1000 bytes"),
    ] {
        let error = Position::from_fen(fen, Board::Eight).unwrap_err().to_string();
        assert!(error.contains(fault), "{fen} gave: {error}");
    }
}

#[test]
fn a_fen_as_people_type_it_reads_like_a_clean_one() {
    let clean = Position::from_fen("W:Wa1,Kc3:Bb8,h6", Board::Eight);
    for typed in [
        " w : w A1, kC3 : b B8, H6 \r\n",
        "\"W:Bh6,b8:WKc3,a1.\"",
        "W:W29,K22:B1,12",
        "W:Wa1,Kc3,:Bb8,h6:H0:F1",
    ] {
        assert_eq!(Position::from_fen(typed, Board::Eight), clean, "{typed}");
    }
    assert_eq!(
        Position::from_fen("B:W21-32:B1-12", Board::Eight),
        Ok(Position::start(RuleSet::ENGLISH))
    );
}
