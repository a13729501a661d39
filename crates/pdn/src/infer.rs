//! Infers the rule set of games whose tags name none.

use crowncap_rules::{Board, HouseRule, RuleSet};

use crate::{
    ErrorKind,
    ast::{GameNode, Item, SquareName},
    error::Located,
    replay::{ReplayError, ReplayedGame, has_numeric_notation},
};

/// This many captures, with none declined, show that capturing is compulsory.
const MIN_CAPTURE_COUNT: usize = 10;
/// This many games that agree decide for their whole file.
const MIN_GAME_COUNT: usize = 3;
/// A shorter game that replays on a mirrored board may just have a typing error.
const MIN_MIRRORED_PLY_COUNT: usize = 4;

/// Rule sets that are tried together, in the order of their frequency in files.
type Tier = &'static [RuleSet];

const NUMERIC: Tier = &[RuleSet::ENGLISH, RuleSet::POOL, RuleSet::FLYING, RuleSet::FLYING_MOST];
const ALGEBRAIC: Tier = &[RuleSet::NAIJA, RuleSet::RUSSIAN, RuleSet::BRAZILIAN, RuleSet::CLASSIC];
const CLASSIC_FIRST: Tier =
    &[RuleSet::CLASSIC, RuleSet::NAIJA, RuleSet::RUSSIAN, RuleSet::BRAZILIAN];

/// What a game's square names say of its board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SquareNaming {
    Algebraic,
    /// Numbers that are all on the 8×8 board. With a set-up, the board may still be 10×10.
    Numeric,
    TenByTen,
}

impl SquareNaming {
    fn detect(game: &GameNode) -> Self {
        let is_beyond_eight = |number: u32| number > u32::from(Board::Eight.square_count());
        match (game.iter_moves().next(), game.get_folded_tag("FEN")) {
            (Some(first), _) if !first.is_numeric() => Self::Algebraic,
            (Some(first), None) if first.opens_ten_by_ten() => Self::TenByTen,
            (Some(_), None) => Self::Numeric,
            (None, None) => Self::Algebraic,
            (first, Some(fen)) => {
                // Counters such as ":F40" are not squares.
                let lists = fen.split(':').filter(|field| !field.starts_with(['H', 'F']));
                let numbers = lists.flat_map(|list| list.split(|c: char| !c.is_ascii_digit()));
                let mut move_numbers = game.iter_moves().flat_map(|node| node.squares());
                let is_rank = |pair: &[u8]| matches!(pair, [b'a' | b'c'..=b'h', b'1'..=b'8']);
                if numbers.filter_map(|digits| digits.parse().ok()).any(is_beyond_eight)
                    || move_numbers.any(|&name| matches!(name, SquareName::Number(number) if is_beyond_eight(number.into())))
                {
                    Self::TenByTen
                } else if first.is_none() && fen.as_bytes().windows(2).any(is_rank) {
                    Self::Algebraic
                } else {
                    Self::Numeric
                }
            }
        }
    }

    fn get_tiers(self) -> [Tier; 2] {
        match self {
            Self::Algebraic => [ALGEBRAIC, NUMERIC],
            Self::Numeric => [NUMERIC, CLASSIC_FIRST],
            Self::TenByTen => [&[RuleSet::INTERNATIONAL], &[RuleSet::STREET]],
        }
    }

    /// The index of `rule_set` in the tiers. One that is in none comes last.
    fn get_rank(self, rule_set: RuleSet) -> usize {
        let index = self.get_tiers().into_iter().flatten().position(|&other| other == rule_set);
        index.unwrap_or(usize::MAX)
    }

    fn is_notation_of(self, rule_set: RuleSet) -> bool {
        match self {
            Self::Algebraic => !has_numeric_notation(rule_set),
            Self::Numeric => has_numeric_notation(rule_set),
            Self::TenByTen => rule_set.board() != Board::Eight,
        }
    }
}

#[derive(Clone, Copy)]
struct Tally {
    rule_set: RuleSet,
    game_count: usize,
    capture_count: usize,
}

/// What the first games of a file say of its rules.
#[derive(Default)]
pub(crate) struct FileEvidence {
    /// The rule sets under which the most games replay, the likeliest first.
    leaders: Vec<RuleSet>,
    /// How many games replay under each of `leaders`.
    game_count: usize,
}

impl FileEvidence {
    pub fn from_games<'a>(games: impl Iterator<Item = &'a GameNode>) -> Self {
        let mut tallies: Vec<Tally> = Vec::new();
        for game in games {
            let naming = SquareNaming::detect(game);
            for &rule_set in naming.get_tiers().into_iter().flatten() {
                if tallies.iter().all(|tally| tally.rule_set != rule_set) {
                    tallies.push(Tally { rule_set, game_count: 0, capture_count: 0 });
                }
            }
            for ReplayedGame { replay, routes } in
                replay_tiers(game, naming, |_| true).unwrap_or_default()
            {
                for tally in tallies.iter_mut().filter(|tally| tally.rule_set == replay.rule_set) {
                    tally.game_count += 1;
                    tally.capture_count +=
                        routes.iter().filter(|it| it.as_move().is_capture()).count();
                }
            }
        }
        let game_count = tallies.iter().map(|tally| tally.game_count).max().unwrap_or_default();
        tallies.retain(|tally| game_count > 0 && tally.game_count == game_count);
        let is_compulsory = |tally: &Tally| {
            tally.rule_set.rules().compulsory && tally.capture_count >= MIN_CAPTURE_COUNT
        };
        if tallies.iter().any(is_compulsory) {
            tallies.retain(is_compulsory);
        }
        Self { leaders: tallies.iter().map(|tally| tally.rule_set).collect(), game_count }
    }

    /// The game under the likeliest rule set, and the other rule sets that give the same game.
    pub fn infer_rules(
        &self,
        game: &GameNode,
    ) -> Result<(ReplayedGame, Vec<RuleSet>), Located<ErrorKind>> {
        let naming = SquareNaming::detect(game);
        let leaders = self.leaders.iter().filter(|&&rule_set| naming.is_notation_of(rule_set));
        let mut candidates: Vec<_> =
            leaders.filter_map(|&rule_set| ReplayedGame::new(game, rule_set, None).ok()).collect();
        candidates.sort_by_key(|it| naming.get_rank(it.replay.rule_set));
        if candidates.is_empty() {
            // Among games with compulsory captures, one that misses a capture has a typing error.
            let is_compulsory = self.game_count >= MIN_GAME_COUNT
                && self.leaders.iter().all(|it| it.rules().compulsory);
            let is_allowed = |rule_set: RuleSet| !is_compulsory || rule_set.rules().compulsory;
            candidates = replay_tiers(game, naming, is_allowed).map_err(|errors| {
                let name_variant = |name: &str| {
                    (game.start_offset, ErrorKind::UnsupportedVariant(name.to_owned()))
                };
                detect_unsupported_variant(game)
                    .map_or_else(|| self.select_error(errors), name_variant)
            })?;
        }
        let best = candidates.remove(0);
        // A tie between the two board sizes is a file with games of both.
        candidates.retain(|other| other.replay.rule_set.board() == best.replay.rule_set.board());
        let is_different =
            |other: &&ReplayedGame| other.compute_final_position() != best.compute_final_position();
        match candidates.iter().find(is_different) {
            Some(other) => {
                let kind = ErrorKind::AmbiguousRules(best.replay.rule_set, other.replay.rule_set);
                Err((game.start_offset, kind))
            }
            None => Ok((best, candidates.iter().map(|other| other.replay.rule_set).collect())),
        }
    }

    /// The error under the file's own rules if they are clear, or else the one after most plies.
    fn select_error(&self, errors: Vec<(RuleSet, ReplayError)>) -> Located<ErrorKind> {
        let is_file_rule_set =
            |rule_set| self.game_count >= MIN_GAME_COUNT && self.leaders.first() == Some(&rule_set);
        let errors = errors.into_iter().rev();
        let best = errors.max_by_key(|(rule_set, it)| (is_file_rule_set(*rule_set), it.ply_count));
        best.expect("every tier has a rule set with compulsory captures").1.error
    }
}

/// The replays of the first tier that has any, or else the error under each rule set.
fn replay_tiers(
    game: &GameNode,
    naming: SquareNaming,
    is_allowed: impl Fn(RuleSet) -> bool,
) -> Result<Vec<ReplayedGame>, Vec<(RuleSet, ReplayError)>> {
    let mut errors = Vec::new();
    for tier in naming.get_tiers() {
        let mut replays = Vec::new();
        for &rule_set in tier.iter().filter(|&&rule_set| is_allowed(rule_set)) {
            match ReplayedGame::new(game, rule_set, None) {
                Ok(replayed) => replays.push(replayed),
                Err(error) => errors.push((rule_set, error)),
            }
        }
        if !replays.is_empty() {
            return Ok(replays);
        }
    }
    Err(errors)
}

/// Names the variant of a game that no supported rule set replays, if its squares identify one.
fn detect_unsupported_variant(game: &GameNode) -> Option<&'static str> {
    let first = game.iter_moves().next().filter(|_| game.get_folded_tag("FEN").is_none())?;
    // Both are played on a mirrored board. With optional captures, each of their moves is legal.
    let (name, rule_set) = match first.squares() {
        [SquareName::Number(43..=48), SquareName::Number(37..=42)] => return Some("Canadian"),
        [SquareName::Number(21..=24), _] => ("Italian", RuleSet::CLASSIC),
        [SquareName::Number(9..=12), _] => ("Spanish", RuleSet::CLASSIC.with(HouseRule::Fly)),
        _ => return None,
    };
    // Reverses each row of four numbers.
    let mirror = |number: u8| (number.wrapping_sub(1) ^ 3).wrapping_add(1);
    let items: Vec<_> =
        game.iter_moves().map(|node| Item::Move(node.map_numbers(mirror), 0)).collect();
    let is_long_enough = items.len() >= MIN_MIRRORED_PLY_COUNT;
    let mirrored = GameNode { items, ..GameNode::default() };
    (is_long_enough && ReplayedGame::new(&mirrored, rule_set, None).is_ok()).then_some(name)
}
