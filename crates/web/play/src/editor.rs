//! Setting up a position, one square at a time.

use crowncap_rules::{
    Bitboard, DrawRule, FenError, Game, Piece, Position, RuleSet, Setup, SetupError, Side, Square,
};

/// A position being set up, which is always on the board of its rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    rule_set: RuleSet,
    draw_rule: DrawRule,
    position: Position,
    /// What was set up on the other size of board, to be restored if that size is chosen again.
    other_size: Option<Position>,
}

impl Editor {
    /// Starts from the present position of `game`.
    pub fn new(game: &Game) -> Self {
        let (rule_set, draw_rule, position) = (game.rule_set(), game.draw_rule(), game.position());
        Self { rule_set, draw_rule, position, other_size: None }
    }

    /// A game that begins at the position.
    pub fn to_game(&self) -> Game {
        Game::from_position(self.rule_set, self.draw_rule, self.position)
    }

    /// Puts `piece` on `square`, or empties the square if that very piece is there already.
    pub fn toggle_piece(&mut self, square: Square, piece: Piece) -> Result<(), SetupError> {
        let mask = Bitboard::from(square);
        let mut setup = Setup::from(self.position);
        for set in [&mut setup.cream, &mut setup.red, &mut setup.kings] {
            *set &= !mask;
        }
        if self.position.piece_at(square) != Some(piece) {
            *[&mut setup.cream, &mut setup.red][piece.side as usize] |= mask;
            if piece.king {
                setup.kings |= mask;
            }
        }
        self.position = setup.validate(self.rule_set.notation())?;
        Ok(())
    }

    pub fn set_turn(&mut self, side: Side) {
        if self.position.turn() != side {
            self.position = self.position.passed();
        }
    }

    pub fn set_fen(&mut self, fen: &str) -> Result<(), FenError> {
        self.position = Position::from_fen(fen, self.rule_set.board())?;
        Ok(())
    }

    pub fn clear_board(&mut self) {
        let setup = Setup { cream: Bitboard::EMPTY, red: Bitboard::EMPTY, ..self.position.into() };
        self.position =
            setup.validate(self.rule_set.notation()).expect("an empty board breaks no rule");
    }

    pub fn reset_board(&mut self) {
        self.position = Position::start(self.rule_set);
    }

    /// Changes the rules. The pieces stay unless they are the usual start or the size changes.
    pub fn set_rule_set(&mut self, rule_set: RuleSet) {
        let mut edited = Some(self.position).filter(|&it| it != Position::start(self.rule_set));
        if rule_set.board().size() != self.rule_set.board().size() {
            std::mem::swap(&mut edited, &mut self.other_size);
        }
        let moved = edited.and_then(|it| Setup::from(it).validate(rule_set.notation()).ok());
        (self.rule_set, self.position) = (rule_set, moved.unwrap_or(Position::start(rule_set)));
    }
}
