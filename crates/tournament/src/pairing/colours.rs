//! Which player of a pair moves first.

/// A player's colours so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColourHistory {
    /// Games as first mover, less games as second mover.
    pub balance: i32,
    /// The length of the latest run of one colour: negative as second mover.
    pub streak: i32,
}

impl ColourHistory {
    pub fn record_game(&mut self, is_first_mover: bool) {
        let sign = if is_first_mover { 1 } else { -1 };
        self.balance += sign;
        self.streak = if self.streak.signum() == sign { self.streak + sign } else { sign };
    }

    /// Positive if the player is due to move first, and negative if second. The magnitude is 2 if
    /// the other colour would make a balance or a streak of three.
    pub(super) fn get_preference(self) -> i32 {
        match (self.balance, self.streak) {
            (balance, _) if balance.abs() >= 2 => -2 * balance.signum(),
            (_, streak) if streak.abs() >= 2 => -2 * streak.signum(),
            (0, streak) => -streak,
            (balance, _) => -balance,
        }
    }
}

/// Whether `player` moves first against `opponent`. `None` if their histories do not decide it.
pub fn has_first_move(player: ColourHistory, opponent: ColourHistory) -> Option<bool> {
    let get_priority = |it: ColourHistory| (it.get_preference(), -it.balance, -it.streak);
    let order = get_priority(player).cmp(&get_priority(opponent));
    order.is_ne().then_some(order.is_gt())
}
