//! The pairing functions. Each is pure and deterministic.

mod colours;
mod matching;
mod swiss;

pub use self::{
    colours::{ColourHistory, has_first_move},
    swiss::{SwissPlayer, pair_swiss_round},
};

/// The boards of one round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundPairing {
    /// The player who moves first, then the opponent.
    pub pairs: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// The number of rounds in which `player_count` players all meet once.
pub const fn count_league_rounds(player_count: usize) -> usize {
    player_count.next_multiple_of(2).saturating_sub(1)
}

/// Pairs a round robin by the circle method. `round_index` is below [`count_league_rounds`].
pub fn pair_league_round(player_count: usize, round_index: usize) -> RoundPairing {
    let circle_size = count_league_rounds(player_count);
    // Turning by half the circle each round makes a player's colours alternate.
    let pivot = round_index * circle_size.div_ceil(2) % circle_size;
    let mut pairing = RoundPairing::default();
    if circle_size == player_count {
        pairing.bye = Some(pivot);
    } else if round_index.is_multiple_of(2) {
        pairing.pairs.push([pivot, circle_size]);
    } else {
        pairing.pairs.push([circle_size, pivot]);
    }
    pairing.pairs.extend(
        (1..=circle_size / 2)
            .map(|it| [pivot + it, pivot + circle_size - it].map(|it| it % circle_size)),
    );
    pairing
}

/// Returns the first round of a knockout from top to bottom. A seed with no opponent has a bye, and
/// the best `2^k` seeds cannot meet before only `2^k` players are left.
pub fn seed_bracket(player_count: usize) -> Vec<(usize, Option<usize>)> {
    let mut seeds = vec![0];
    while seeds.len() < player_count {
        let last_seed = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last_seed - seed]).collect();
    }
    let pairs = seeds.as_chunks().0.iter();
    pairs.map(|&[high, low]| (high, (low < player_count).then_some(low))).collect()
}
