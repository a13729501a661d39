//! When the computer's character has something to say.

use crate::{saved::Score, solo::Solo};

/// A capture of fewer pieces is an ordinary exchange.
const MIN_REMARKED_CAPTURE_COUNT: u32 = 2;

/// What has just happened, as the character sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Start,
    Capture,
    Captured,
    Crowned,
    Won,
    Drawn,
    Lost,
}

impl Cue {
    /// The key of its line in each character's message.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Capture => "capture",
            Self::Captured => "captured",
            Self::Crowned => "crowned",
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }
}

/// `None` in pass and play, and after a move that calls for no remark.
pub fn find_cue(solo: &Solo) -> Option<Cue> {
    let (saved, game) = (solo.saved(), solo.game());
    let is_own_move = saved.computer?.side != game.turn();
    let last_move = game.history().last().map(|route| route.as_move());
    match (saved.score(), last_move) {
        (Some(Score::Win), _) => Some(Cue::Lost),
        (Some(Score::Draw), _) => Some(Cue::Drawn),
        (Some(Score::Loss), _) => Some(Cue::Won),
        (None, None) => Some(Cue::Start),
        (None, Some(last)) if last.captured.len() >= MIN_REMARKED_CAPTURE_COUNT => {
            Some(if is_own_move { Cue::Capture } else { Cue::Captured })
        }
        (None, Some(last)) => (last.crowns && is_own_move).then_some(Cue::Crowned),
    }
}
