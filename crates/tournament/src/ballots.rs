//! The three-move ballots of English draughts.

pub const BALLOT_COUNT: u8 = 156;

/// Returns the moves of the ballot at `index`, or `None` from [`BALLOT_COUNT`] on.
pub fn get_ballot_moves(index: u8) -> Option<[&'static str; 3]> {
    let lines = include_str!("ballots.txt").lines().filter(|line| !line.starts_with('#'));
    let ballots = lines.filter_map(|line| {
        let mut moves = line.split(' ');
        let (first, second) = (moves.next()?, moves.next()?);
        Some(moves.map(move |third| [first, second, third]))
    });
    ballots.flatten().nth(index.into())
}
