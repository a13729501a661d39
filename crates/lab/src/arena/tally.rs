//! What a run of results says about strength.
//!
//! The two games of an opening are not independent, so the unit of every statistic is the pair.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, ensure};
use crowncap_rules::{Outcome, Side};

/// Standard errors either side of the mean that hold the truth 95 times in 100.
const Z_95: f64 = 1.96;
/// How often a sequential test may pass a bad change, or fail a good one.
const ERROR_RATE: f64 = 0.05;
/// With fewer pairs than this, the spread is too uncertain to stop on.
const FEWEST_PAIRS: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    Loss,
    Draw,
    Win,
}

impl Points {
    pub fn of(side: Side, outcome: Outcome) -> Self {
        match outcome.winner() {
            None => Self::Draw,
            Some(winner) if winner == side => Self::Win,
            Some(_) => Self::Loss,
        }
    }
}

/// The first player's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Games, by their [`Points`].
    games: [u32; 3],
    /// Pairs, by their half-points.
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, pair: [Points; 2]) {
        for points in pair {
            self.games[points as usize] += 1;
        }
        self.pairs[pair[0] as usize + pair[1] as usize] += 1;
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let each = (0..).zip(self.pairs).map(|(half, n)| f64::from(n) * of(f64::from(half) / 4.0));
        each.sum::<f64>() / self.pair_count()
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// The variance of [`score`](Self::score).
    fn variance(&self) -> f64 {
        let mean = self.score();
        self.mean(|score| (score - mean).powi(2)) / self.pair_count()
    }

    /// The estimate, between the ends of its 95% interval.
    fn elo(&self) -> [f64; 3] {
        // Pairs that are all alike have no spread, and the rule of three stands in for it.
        let alike = self.pairs.iter().filter(|&&count| count > 0).count() == 1;
        let margin = if alike { 3.0 / self.pair_count() } else { Z_95 * self.variance().sqrt() };
        [-margin, 0.0, margin].map(|margin| {
            let score = (self.score() + margin).clamp(0.0, 1.0);
            400.0 * (score / (1.0 - score)).log10()
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], [low, elo, high]) = (self.games, self.elo());
        let percent = 100.0 * self.score();
        write!(
            f,
            "+{wins} -{losses} ={draws}, {percent:.1}%, {elo:+.0} Elo ({low:+.0} to {high:+.0})"
        )
    }
}

/// A sequential probability ratio test between two differences in Elo.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The log of how much likelier the results are at the higher difference than the lower.
    pub fn log_ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        // Results that are all alike have no spread, and would otherwise count as certain.
        let variance = tally.variance().max(0.05 / tally.pair_count().powi(2));
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * variance)
    }

    /// Whether the higher difference holds, once that can be said.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let (ratio, bound) = (self.log_ratio(tally), ((1.0 - ERROR_RATE) / ERROR_RATE).ln());
        (tally.pair_count() >= FEWEST_PAIRS && ratio.abs() >= bound).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (low, high) = text.split_once(',').context("write two Elo differences, as in 0,10")?;
        let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
        ensure!(low < high && (high - low).is_finite(), "the first must be below the second");
        Ok(Self { low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::{Points::*, *};

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        let mut tally = Tally::default();
        for _ in 0..50 {
            tally.add([Win, Win]);
            tally.add([Win, Loss]);
        }
        assert_eq!(tally.to_string(), "+150 -50 =0, 75.0%, +191 Elo (+148 to +240)");
    }

    #[test]
    fn a_clean_sweep_is_not_taken_for_certainty() {
        let mut tally = Tally::default();
        (0..12).for_each(|_| tally.add([Win, Win]));
        assert_eq!(tally.to_string(), "+24 -0 =0, 100.0%, +inf Elo (+191 to +inf)");
    }

    #[test]
    fn the_sequential_test_errs_about_as_rarely_as_it_promises() {
        let (sprt, mut rng) = ("0,20".parse::<Sprt>().unwrap(), fastrand::Rng::with_seed(1));
        let mut passes = |edge: f64| {
            let mut run = || {
                let mut tally = Tally::default();
                while sprt.verdict(&tally).is_none() {
                    tally.add([(); 2].map(|()| match rng.f64() {
                        luck if luck < 0.2 + edge => Win,
                        luck if luck < 0.4 => Loss,
                        _ => Draw,
                    }));
                }
                sprt.verdict(&tally) == Some(true)
            };
            (0..200).filter(|_| run()).count()
        };
        // 20 Elo is 52.9% of the points.
        assert!((2..=20).contains(&passes(0.0)));
        assert!((180..=198).contains(&passes(0.029)));
    }
}
