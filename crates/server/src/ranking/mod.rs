//! How strong each player is, from results alone. There is no I/O here.

mod glicko;
mod scoreboard;

pub use self::{
    glicko::{MAX_ESTABLISHED_DEVIATION, Skill},
    scoreboard::{Pairing, estimate_strengths},
};

/// The rank of each of `sorted_keys`, from 1. Equal keys share the rank of the first of them.
pub fn assign_ranks<K: PartialEq>(sorted_keys: &[K]) -> Vec<u32> {
    let mut ranks = Vec::with_capacity(sorted_keys.len());
    for tied in sorted_keys.chunk_by(K::eq) {
        ranks.extend(std::iter::repeat_n(ranks.len() as u32 + 1, tied.len()));
    }
    ranks
}
