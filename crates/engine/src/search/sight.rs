use crate::hash::scramble;

/// The mistakes of a weak level.
///
/// They are a function of the position, so a search holds one wrong opinion throughout, as a
/// person does, and plays sensibly in the light of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub seed: u64,
    /// Positions are misjudged by up to this many hundredths of a man.
    pub blur: u32,
    /// How often a capture further down the line goes unnoticed.
    pub missed_percent: u32,
    /// Positions are judged by the engine's evaluation, rather than by the hand-written one.
    pub learned: bool,
    /// Unlikely lines are cut short. A level that looks a fixed way ahead looks at everything.
    pub selective: bool,
    /// The endgame tables are consulted.
    pub tables: bool,
}

impl Sight {
    pub const CLEAR: Self =
        Self { seed: 0, blur: 0, missed_percent: 0, learned: true, selective: true, tables: true };

    #[inline(always)]
    pub(super) fn misjudgement(&self, key: u64) -> i32 {
        if self.blur == 0 {
            return 0;
        }
        (scramble(key ^ self.seed) as u32 % (2 * self.blur + 1)) as i32 - self.blur as i32
    }

    #[inline(always)]
    pub(super) fn misses_captures(&self, key: u64) -> bool {
        self.missed_percent > 0
            && (scramble(key ^ self.seed) >> 32) as u32 % 100 < self.missed_percent
    }
}
