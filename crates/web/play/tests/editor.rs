//! Setting up a position.

use crowncap_play::editor::Editor;
use crowncap_rules::{Board, DrawRule, Game, Piece, Position, RuleSet, SetupError, Side};

const RED_MAN: Piece = Piece { side: Side::Red, king: false };

fn create_editor(rule_set: RuleSet, fen: &str) -> Editor {
    let mut editor = Editor::new(&Game::new(rule_set, DrawRule::Forty));
    editor.set_fen(fen).unwrap();
    editor
}

fn get_fen(editor: &Editor) -> String {
    let game = editor.to_game();
    game.position().fen(game.notation())
}

#[test]
fn a_tap_replaces_or_lifts_a_piece_and_a_refused_one_changes_nothing() {
    let square = |name| Board::Eight.parse_square(name).unwrap();
    let mut editor = create_editor(RuleSet::NAIJA, "W:WKc3,e3:B");
    editor.toggle_piece(square("c3"), RED_MAN).unwrap();
    assert_eq!(get_fen(&editor), "W:We3:Bc3");
    let expected = Err(SetupError::Uncrowned(Side::Red, "a1".into()));
    assert_eq!(editor.toggle_piece(square("a1"), RED_MAN), expected);
    editor.toggle_piece(square("c3"), RED_MAN).unwrap();
    assert_eq!(get_fen(&editor), "W:We3:B");
}

#[test]
fn a_side_has_as_many_pieces_as_its_board_starts_with() {
    for (rule_set, name, limit) in [(RuleSet::NAIJA, "d4", 12), (RuleSet::STREET, "23", 20)] {
        let mut editor = Editor::new(&Game::new(rule_set, DrawRule::Forty));
        let added = editor.toggle_piece(rule_set.board().parse_square(name).unwrap(), RED_MAN);
        assert_eq!(added, Err(SetupError::TooMany(Side::Red, limit + 1, limit)));
        editor.clear_board();
        assert!(editor.to_game().position().occupied().is_empty());
    }
}

#[test]
fn a_set_up_survives_a_change_of_rules_and_a_visit_to_the_other_size() {
    let mut editor = create_editor(RuleSet::NAIJA, "W:Wc3:BKh6");
    editor.set_rule_set(RuleSet::STREET);
    assert_eq!(editor.to_game().position(), Position::start(RuleSet::STREET));
    editor.set_fen("B:W46,K28:B5").unwrap();
    let pieces = editor.to_game().position().occupied();
    editor.set_rule_set("international.crown-stops".parse().unwrap());
    assert_eq!(editor.to_game().position().occupied(), pieces);
    editor.set_rule_set(RuleSet::RUSSIAN);
    assert_eq!(get_fen(&editor), "W:Wc3:BKh6");
    editor.set_rule_set(RuleSet::STREET);
    assert_eq!(get_fen(&editor), "B:WK28,46:B5");
}
