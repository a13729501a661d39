//! The parameters of pruning and reductions, which are tuned for each board size.

use crowncap_rules::Board;

pub struct Tuning {
    /// Within this many plies of the horizon, a lead is safe if it is the margin and so much a ply.
    pub futility_depth: i32,
    pub futility_margin: i32,
    pub futility_per_ply: i32,
    /// A position that leads by the margin is probed at this percentage of its depth.
    pub probe_margin: i32,
    pub probe_percent: i32,
    /// This and the rest are reductions, in hundredths of a ply. This is for any later move.
    pub base_reduction: i32,
    /// For each unit of `ln(depth) × ln(move number)`.
    pub lateness_reduction: i32,
    /// For a move that offers a piece. On 10×10, too many combinations start with one.
    pub sacrifice_reduction: i32,
    /// For each man by which the position's estimate is below alpha.
    pub deficit_reduction: i32,
    /// For the highest history score.
    pub history_reduction: i32,
}

impl Tuning {
    pub const fn of(board: Board) -> Self {
        match board {
            Board::Eight => Self {
                futility_depth: 8,
                futility_margin: 12,
                futility_per_ply: 7,
                probe_margin: 12,
                probe_percent: 35,
                base_reduction: 130,
                lateness_reduction: 72,
                sacrifice_reduction: 110,
                deficit_reduction: 250,
                history_reduction: 0,
            },
            Board::Ten | Board::TenMirrored => Self {
                futility_depth: 6,
                futility_margin: 22,
                futility_per_ply: 6,
                probe_margin: 13,
                probe_percent: 32,
                base_reduction: 15,
                lateness_reduction: 68,
                sacrifice_reduction: 0,
                deficit_reduction: 420,
                history_reduction: -100,
            },
        }
    }
}
