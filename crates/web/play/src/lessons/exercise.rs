//! Each topic's position, and the moves that complete it.

use crowncap_rules::{Board, Game, Route};

use super::{
    placement::{Anchor, place_square},
    topic::Topic,
};

pub(super) struct Exercise {
    /// On the 8×8 board.
    pub fen: &'static str,
    pub anchor: Anchor,
    /// The reader's moves and the replies, in turn.
    pub steps: &'static [Step],
}

/// A condition on the move of one ply.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// Captures exactly this many pieces.
    Takes(u32),
    Captures,
    /// Leaves the opponent no capture.
    Safe,
    /// Leaves the opponent no move.
    Wins,
    Crowns,
    /// Moves a piece that is not on its own back row.
    SparesBackRow,
    /// Ends nearer the middle of its row than it starts.
    Centralises,
    /// Forces the capture of one piece, after which this many can be captured in return.
    OffersFor(u32),
    /// Is this step, written for the 8×8 board.
    Plays(&'static str),
}

impl Step {
    pub fn accepts(self, game: &Game, route: &Route, anchor: Anchor) -> bool {
        let (played, board) = (route.as_move(), game.board());
        let next = game.position().after(played);
        let place =
            |name| Board::Eight.parse_square(name).map(|it| place_square(it, anchor, board));
        match self {
            Self::Takes(count) => played.captured.len() == count,
            Self::Captures => played.is_capture(),
            Self::Safe => !next.can_capture(game.rules()),
            Self::Wins => next.moves(game.rules()).is_empty(),
            Self::Crowns => played.crowns,
            Self::SparesBackRow => !board.far_row(!game.turn()).contains(played.from),
            Self::Centralises => {
                let get_distance = |square| (2 * board.file(square)).abs_diff(board.size() - 1);
                get_distance(played.to) < get_distance(played.from)
            }
            Self::OffersFor(count) => next.moves(game.rules()).into_iter().all(|reply| {
                let recaptures = next.after(reply).moves(game.rules());
                reply.captured.len() == 1 && recaptures.iter().any(|it| it.captured.len() == count)
            }),
            Self::Plays(step) => step.split_once('-').is_some_and(|(from, to)| {
                (place(from), place(to)) == (Ok(played.from), Ok(played.to))
            }),
        }
    }
}

/// Returns `None` for an endgame, which has no set moves.
pub(super) fn get_exercise(topic: Topic) -> Option<Exercise> {
    use Anchor::{BottomLeft, BottomRight, Centre, TopLeft, TopRight};
    use Step::{Captures, Centralises, Crowns, OffersFor, Plays, Safe, SparesBackRow, Takes, Wins};

    const TWO_JUMPS: &str = "W:Wa3,g3:Bb4,b8,f4,f6";
    const THROUGH_FAR_ROW: &str = "W:Wf6:Bc7,e7,h4";
    const TWO_LANDINGS: &str = "W:WKa1:Ba7,c3,f4";
    const SHUTTLE: [Step; 4] = [Plays("a1-b2"), Plays("b8-a7"), Plays("b2-a1"), Plays("a7-b8")];
    const REPETITION: [Step; 8] = {
        let [first, second, third, fourth] = SHUTTLE;
        [first, second, third, fourth, first, second, third, fourth]
    };
    let (fen, anchor, steps): (_, _, &[Step]) = match topic {
        Topic::Step => ("W:Wc3:Bf8", Centre, &[Takes(0)]),
        Topic::Jump => ("W:Wc3,g1:Bb8,d4,h8", Centre, &[Captures]),
        Topic::Chain => ("W:Wc1,g1:Bb8,d2,f4,f6", Centre, &[Takes(3)]),
        Topic::Backwards => ("W:We5:Bb8,d4,h8", Centre, &[Captures]),
        Topic::ForwardsOnly => ("W:We5:Bb8,d4,f6", Centre, &[Captures]),
        Topic::MayJump => (TWO_JUMPS, Centre, &[Takes(0)]),
        Topic::MustJump => (TWO_JUMPS, Centre, &[Captures]),
        Topic::MustTakeMost => (TWO_JUMPS, Centre, &[Takes(2)]),
        Topic::Crown => ("W:Wc7,e3:Bh4,h6", TopRight, &[Crowns]),
        Topic::CrownStops | Topic::CrownPasses | Topic::CrownJumps => {
            (THROUGH_FAR_ROW, TopLeft, &[Captures])
        }
        Topic::ShortKing => ("W:WKe5:Bb8,d4,h8", Centre, &[Captures]),
        Topic::FlyingKing => ("W:WKa1:Bb8,e5", BottomLeft, &[Captures]),
        Topic::LandAnywhere => (TWO_LANDINGS, BottomLeft, &[Takes(1)]),
        Topic::LandOn => (TWO_LANDINGS, BottomLeft, &[Takes(2)]),
        Topic::LastCap => ("W:Wc3,e1:Bd4", Centre, &[Wins]),
        Topic::Blocked => ("W:Wf2,h2:Bh4", BottomRight, &[Wins]),
        Topic::Draw => ("W:WKa1:BKb8", BottomLeft, &REPETITION),
        Topic::BackRow => {
            ("W:Wa1,c1,e1,g1,h4:Bb6,c3,d8", BottomLeft, &[SparesBackRow, Plays("c3-d2"), Captures])
        }
        Topic::Centre => ("W:Wb2,c3,f2,g3:Bb8,c7,e7,h8", Centre, &[Centralises]),
        Topic::Pairs => ("W:Wb2,d4,g1:Bb6,e5,f6", Centre, &[Safe]),
        Topic::Diagonals => ("W:Wd4,e1:BKh8", TopRight, &[Safe]),
        Topic::BadTrade => ("W:Wb2,c3,e1,g3:Bc7,d4,d6,h8", Centre, &[Safe]),
        Topic::TwoForOne => {
            ("W:Wc3,e3,f2,g1:Bb8,c5,d8,e5", Centre, &[OffersFor(2), Captures, Takes(2)])
        }
        Topic::TradeAhead => ("W:Wa1,b2,c3:Be5,h8", Centre, &[OffersFor(1), Captures, Captures]),
        Topic::KingOpposition
        | Topic::ManOpposition
        | Topic::TwoKings
        | Topic::TwoFlyingKings
        | Topic::ThreeKings
        | Topic::ThreeFlyingKings => return None,
    };
    Some(Exercise { fen, anchor, steps })
}
