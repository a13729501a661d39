//! The opening explorer: an index from positions to the games that reached them.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crowncap_pdn::{GameResult, Listing, PdnGame};
use crowncap_rules::{GameRecord, Move, Position, RuleSet, Side};
use serde::{Deserialize, Serialize};

/// The positions of a game that are indexed are those before this ply.
pub const MAX_PLY_COUNT: usize = 60;
/// Later games are counted, but not indexed.
pub const MAX_GAME_COUNT: usize = 1 << GAME_BITS;

// An entry packs a position's hash, a game's index, the ply and the next move's index, from the
// highest bits down. Its bucket holds `BUCKET_BITS` more of the hash.
const GAME_BITS: u32 = 19;
const PLY_BITS: u32 = 6;
const MOVE_BITS: u32 = 8;
const HASH_SHIFT: u32 = GAME_BITS + PLY_BITS + MOVE_BITS;
const BUCKET_BITS: u32 = 14;
/// The move index of a game's last position.
const NO_MOVE: usize = (1 << MOVE_BITS) - 1;

/// The results of some games. Those with no result count only in `game_count`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub game_count: usize,
    pub cream_win_count: usize,
    pub draw_count: usize,
    pub red_win_count: usize,
}

impl Tally {
    fn add_result(&mut self, result: Option<GameResult>) {
        self.game_count += 1;
        match result {
            Some(GameResult::Win(Side::Cream)) => self.cream_win_count += 1,
            Some(GameResult::Win(Side::Red)) => self.red_win_count += 1,
            Some(GameResult::Draw) => self.draw_count += 1,
            Some(GameResult::Void) | None => {}
        }
    }
}

/// A game that reached a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameMatch {
    /// In the order in which the games were added.
    pub index: usize,
    /// The number of plies after which it first did.
    pub ply: usize,
    /// The caller fills this in for a game of a file.
    pub listing: Option<Listing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exploration {
    /// The number of games that reached the position.
    pub game_count: usize,
    /// Each route that was played from it, the most frequent first.
    pub moves: Vec<(String, Tally)>,
    /// The first of those games.
    pub games: Vec<GameMatch>,
}

/// A hash table with no order inside its buckets, so it can be queried while it grows.
#[derive(Default)]
pub struct PositionIndex {
    buckets: Vec<Vec<u64>>,
    results: Vec<Option<GameResult>>,
}

/// The index of the bucket for `position`, and the hash that its entries hold.
fn hash_position(rule_set: RuleSet, position: Position) -> (usize, u64) {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((rule_set, position));
    (hash as usize % (1 << BUCKET_BITS), hash >> HASH_SHIFT)
}

fn extract_bits(entry: u64, shift: u32, bit_count: u32) -> usize {
    (entry >> shift) as usize % (1 << bit_count)
}

impl PositionIndex {
    pub fn count_games(&self) -> usize {
        self.results.len()
    }

    pub fn add_pdn_game(&mut self, game: &PdnGame) {
        let moves = game.line.plies.iter().map(|ply| ply.route.as_move());
        self.add_game(game.rule_set, game.start, &moves.collect::<Vec<_>>(), game.result);
    }

    /// A record that does not replay takes an index, and has no positions.
    pub fn add_record(&mut self, record: &GameRecord) {
        let Ok(game) = record.replay_recorded() else { return self.results.push(None) };
        let moves: Vec<_> = game.history().iter().map(|route| route.as_move()).collect();
        let result = game.outcome().map(|outcome| outcome.winner().into());
        self.add_game(game.rule_set(), game.start(), &moves, result);
    }

    fn add_game(
        &mut self,
        rule_set: RuleSet,
        mut position: Position,
        moves: &[Move],
        result: Option<GameResult>,
    ) {
        let game_index = self.results.len();
        self.results.push(result);
        if game_index >= MAX_GAME_COUNT {
            return;
        }
        self.buckets.resize(1 << BUCKET_BITS, Vec::new());
        let (mut legal_moves, mut reversible_positions) = (Vec::new(), Vec::new());
        for ply in 0..MAX_PLY_COUNT {
            let played = moves.get(ply);
            // A game counts once in a position that it repeats.
            if !reversible_positions.contains(&position) {
                reversible_positions.push(position);
                legal_moves.clear();
                position.push_moves(rule_set.rules(), &mut legal_moves);
                let move_index = legal_moves.iter().position(|it| Some(it) == played);
                let (bucket, hash) = hash_position(rule_set, position);
                let fields = ((game_index as u64) << PLY_BITS | ply as u64) << MOVE_BITS
                    | move_index.unwrap_or(NO_MOVE).min(NO_MOVE) as u64;
                self.buckets[bucket].push(hash << HASH_SHIFT | fields);
            }
            let Some(&played) = played else { return };
            if position.is_progress(played) {
                reversible_positions.clear();
            }
            position = position.after(played);
        }
    }

    /// What was played from `position`, with at most `max_game_count` of the games.
    pub fn explore_position(
        &self,
        rule_set: RuleSet,
        position: Position,
        max_game_count: usize,
    ) -> Exploration {
        let (bucket, hash) = hash_position(rule_set, position);
        let (mut exploration, mut tallies) =
            (Exploration::default(), [Tally::default(); NO_MOVE + 1]);
        let entries = self.buckets.get(bucket).into_iter().flatten();
        for &entry in entries.filter(|&entry| entry >> HASH_SHIFT == hash) {
            let index = extract_bits(entry, PLY_BITS + MOVE_BITS, GAME_BITS);
            tallies[extract_bits(entry, 0, MOVE_BITS)].add_result(self.results[index]);
            exploration.game_count += 1;
            if exploration.games.len() < max_game_count {
                let ply = extract_bits(entry, MOVE_BITS, PLY_BITS);
                exploration.games.push(GameMatch { index, ply, listing: None });
            }
        }
        let rules = rule_set.rules();
        let moves = position.moves(rules).into_iter().zip(&tallies[..NO_MOVE]);
        exploration.moves = (moves.filter(|(_, tally)| tally.game_count > 0))
            .map(|(played, &tally)| {
                (position.route_of(rules, played).text(rule_set.notation()), tally)
            })
            .collect();
        exploration.moves.sort_by_key(|(_, tally)| Reverse(tally.game_count));
        exploration
    }
}
