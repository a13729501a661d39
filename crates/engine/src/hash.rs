//! Hashes that are the same on every machine.

use crowncap_rules::{Countdown, EndgameCounts, Position};

const ODD: u64 = 0xd6e8_feb8_6659_fd93;

/// Spreads every bit of `bits` over the whole word. No two inputs give the same output.
#[inline(always)]
pub const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 32).wrapping_mul(ODD);
    let bits = (bits ^ bits >> 32).wrapping_mul(ODD);
    bits ^ bits >> 32
}

/// Hashing three bitboards outright costs less than updating a key piece by piece.
#[inline(always)]
pub fn key(position: &Position) -> u64 {
    // The product reaches the bits above the board, which no change of `ours` can cancel.
    let mixed = scramble(position.ours().0 ^ position.kings().0.wrapping_mul(ODD));
    scramble(mixed ^ position.theirs().0 ^ (position.turn() as u64) << 63)
}

/// What the running `counts` change in a position's key, since they change its value.
#[inline(always)]
pub fn hash_counts(counts: EndgameCounts) -> u64 {
    let plies_left = |countdown: Option<Countdown>| countdown.map_or(0, |it| it.plies_left.into());
    scramble(plies_left(counts.lone_king) << 8 | plies_left(counts.material))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crowncap_rules::{Bitboard, Board, Notation, Setup, Side};

    use super::*;

    #[test]
    fn every_piece_on_every_square_of_the_large_board_changes_the_key() {
        let mut positions = HashMap::new();
        for first in Board::Ten.squares().map(Bitboard::from) {
            for second in Board::Ten.squares().map(Bitboard::from) {
                for kings in [Bitboard::EMPTY, first, second, first | second] {
                    for turn in Side::BOTH {
                        let setup = Setup { cream: first, red: second, kings, turn };
                        if let Ok(position) = setup.validate(Notation::Numeric(Board::Ten)) {
                            assert_eq!(positions.insert(key(&position), position), None);
                        }
                    }
                }
            }
        }
        assert!(positions.len() > 17_000);
    }
}
