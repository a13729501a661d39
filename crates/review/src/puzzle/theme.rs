//! A puzzle's theme, from the classification that also explains errors.

use super::Puzzle;
use crate::{Motif, tactic::classify_tactic, trace::Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Capture,
    Shot,
    Fork,
    Attack,
    Trap,
    Zugzwang,
    Breakthrough,
    Manoeuvre,
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::Capture,
        Self::Shot,
        Self::Fork,
        Self::Attack,
        Self::Trap,
        Self::Zugzwang,
        Self::Breakthrough,
        Self::Manoeuvre,
    ];

    /// Its name in a collection's file and in an address.
    pub const fn id(self) -> &'static str {
        ["capture", "shot", "fork", "attack", "trap", "zugzwang", "breakthrough", "manoeuvre"]
            [self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

impl Puzzle {
    pub fn get_theme(&self) -> Theme {
        let (routes, solver) = (self.solution.history().to_vec(), self.solution.start().turn());
        let (end, trace) = (routes.len(), Trace::new(&self.solution.rewound(0), routes));
        if trace.get_gain(solver, end) <= 0 {
            // Without a gain of material, the solver has crowned or left the opponent no move.
            return if trace.outcome.is_some() { Theme::Zugzwang } else { Theme::Breakthrough };
        }
        match classify_tactic(&trace, solver, end).motif {
            Motif::Capture => Theme::Capture,
            Motif::Shot | Motif::InAndOut => Theme::Shot,
            Motif::Fork(_) | Motif::Breeches(_) => Theme::Fork,
            Motif::Attack(_) => Theme::Attack,
            Motif::Trap { .. } => Theme::Trap,
            Motif::Zugzwang => Theme::Zugzwang,
            Motif::Manoeuvre => Theme::Manoeuvre,
        }
    }
}
