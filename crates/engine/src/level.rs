//! How each level plays: its budget of work, and its deliberate mistakes.

use crowncap_rules::{Game, Level, Position, Rules};

use crate::{
    Limits, MAX_DEPTH,
    eval::material_lead,
    search::{STUCK_PLIES, Sight},
};

/// With this many pieces or fewer, the side that leads is finishing the game off.
const ENDING_PIECES: u32 = 8;
const WINNING_LEAD: i32 = 80;

impl Limits {
    /// The work that `level` puts into its next move, and the time after which it gives up.
    pub fn for_level(level: Level, game: &Game) -> Self {
        let (depth, nodes) = match level {
            Level::Master => (MAX_DEPTH, 600_000),
            _ if is_finishing(level, game) => (MAX_DEPTH, 40_000),
            Level::Easy => (1, 1_000),
            Level::Normal => (2, 2_000),
            Level::Hard => (4, 5_000),
            Level::Expert => (7, 20_000),
        };
        let time_ms = match level {
            Level::Easy | Level::Normal | Level::Hard => 700,
            Level::Expert | Level::Master => 2_500,
        };
        Limits { depth, nodes, time_ms, only_choose: true, ..Limits::default() }
    }
}

impl Sight {
    /// What `level` gets wrong in its next move.
    pub(crate) fn for_level(level: Level, game: &Game, seed: u64) -> Self {
        let finishing = Sight { seed, blur: 1, learned: false, ..Sight::CLEAR };
        let stuck = i32::from(game.quiet_plies()) >= STUCK_PLIES;
        let (blur, missed_percent) = match level {
            // A network rates all won endings much alike, and the maxims know how to close in.
            Level::Master if stuck && leads_an_ending(&game.position(), game.rules()) => {
                return finishing;
            }
            Level::Master => return Sight::CLEAR,
            _ if is_finishing(level, game) => return finishing,
            Level::Easy => (60, 50),
            Level::Normal => (40, 8),
            Level::Hard => (25, 0),
            Level::Expert => (15, 0),
        };
        Sight { seed, blur, missed_percent, learned: false, selective: false, tables: false }
    }
}

/// Nobody enjoys watching a won game being shuffled about, so every level but Easy
/// concentrates once it has one. It keeps that up unless it falls behind, since its way to win
/// may be to give its lead back.
fn is_finishing(level: Level, game: &Game) -> bool {
    let (now, rules) = (game.position(), game.rules());
    let behind = material_lead(&now, rules) <= -WINNING_LEAD && !now.can_capture(rules);
    let mut turns = game.positions().filter(|position| position.turn() == now.turn());
    level > Level::Easy && !behind && turns.any(|position| leads_an_ending(&position, rules))
}

fn leads_an_ending(position: &Position, rules: Rules) -> bool {
    let ending = position.occupied().len() <= ENDING_PIECES || position.theirs().len() <= 3;
    ending && material_lead(position, rules) >= WINNING_LEAD
}
