use crowncap_rules::Game;
use leptos::prelude::*;

use super::stepper::Stepper;

/// A ply in one line of play.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub line: RwSignal<Game>,
    /// How many of the line's plies are on the board.
    pub ply: RwSignal<usize>,
    /// The game on the board. A draw by repetition or move count does not stop it.
    pub shown: Memo<Game>,
}

impl Cursor {
    pub fn new(game: Game) -> Self {
        let (line, ply) = (RwSignal::new(game), RwSignal::new(0));
        Self { line, ply, shown: Memo::new(move |_| line.read().resumed_at(ply.get())) }
    }

    /// Shows `ply` plies, or the whole line if it has fewer.
    pub fn select_ply(self, ply: usize) {
        self.ply.set(ply.min(self.line.read_untracked().history().len()));
    }

    pub fn step(self, offset: isize) {
        self.select_ply(self.ply.get_untracked().saturating_add_signed(offset));
    }

    /// Shows another `line`, after `ply` of its plies.
    pub fn switch_to(self, line: Game, ply: usize) {
        self.line.set(line);
        self.select_ply(ply);
    }

    /// The keys and buttons that move this cursor.
    pub fn create_stepper(self) -> Stepper {
        Stepper::new(
            move |offset| self.step(offset),
            Signal::derive(move || self.ply.get() > 0),
            Signal::derive(move || self.ply.get() < self.line.read().history().len()),
        )
    }
}
