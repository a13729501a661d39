use crowncap_rules::{Move, Position, Square};

/// No score is further from zero than this.
pub const LIMIT: i32 = 1 << 14;
const SLOTS: usize = Square::INDICES.next_power_of_two();

/// How often each step has been the best move, by side, kind of piece and squares.
pub struct History(Vec<i16>);

impl History {
    pub fn new() -> Self {
        Self(vec![0; 4 * SLOTS * SLOTS])
    }

    #[inline(always)]
    fn slot(position: &Position, played: Move) -> usize {
        let piece =
            2 * position.turn() as usize + usize::from(position.kings().contains(played.from));
        (piece * SLOTS + played.from.index()) * SLOTS + played.to.index()
    }

    #[inline(always)]
    pub fn get_score(&self, position: &Position, played: Move) -> i32 {
        self.0[Self::slot(position, played)].into()
    }

    /// Higher for the moves to try sooner: the biggest captures, crownings, then proven steps.
    #[inline(always)]
    pub fn promise(&self, position: &Position, played: Move) -> i32 {
        let taken = played.captured.len() + (played.captured & position.kings()).len();
        let gain = 2 * taken as i32 + i32::from(played.crowns);
        gain * LIMIT + self.get_score(position, played)
    }

    /// Old results fade as new ones come, which also keeps each entry within the limit.
    #[inline(always)]
    pub fn reward(&mut self, position: &Position, played: Move, bonus: i32) {
        let entry = &mut self.0[Self::slot(position, played)];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
    }
}
