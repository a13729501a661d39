//! Glicko-2, with each game as a rating period of its own, and one more for each idle week.

use crowncap_protocol::{Rating, Score};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period},
};

const SCALE: f64 = 1e6;
/// In millionths. A rating with a higher deviation is provisional.
pub const MAX_ESTABLISHED_DEVIATION: i64 = 110_000_000;
const IDLE_PERIOD_MS: i64 = 7 * 24 * 3_600_000;
/// Bounds the work for a stored time that is far in the past.
const MAX_IDLE_PERIODS: i64 = 1_200;
/// Alternating streaks of thrown and won games would otherwise raise it without limit.
const MAX_VOLATILITY: f64 = 0.1;

/// A Glicko-2 rating as it is stored, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub rating: i64,
    pub deviation: i64,
    pub volatility: i64,
}

impl Default for Skill {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl From<Glicko2Rating> for Skill {
    fn from(it: Glicko2Rating) -> Self {
        let [rating, deviation, volatility] =
            [it.rating, it.deviation, it.volatility.min(MAX_VOLATILITY)]
                .map(|value| (value * SCALE).round() as i64);
        Self { rating, deviation, volatility }
    }
}

impl From<Skill> for Glicko2Rating {
    fn from(it: Skill) -> Self {
        let [rating, deviation, volatility] =
            [it.rating, it.deviation, it.volatility].map(|value| value as f64 / SCALE);
        Self { rating, deviation, volatility }
    }
}

impl Skill {
    /// The rating after one period with `results`, each an opponent and this player's score.
    pub fn apply_results(self, results: &[(Self, Score)]) -> Self {
        let to_outcome = |score| match score {
            Score::Win => Outcomes::WIN,
            Score::Draw => Outcomes::DRAW,
            Score::Loss => Outcomes::LOSS,
        };
        let results: Vec<_> =
            results.iter().map(|&(opponent, score)| (opponent.into(), to_outcome(score))).collect();
        glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()).into()
    }

    /// The same rating, less certain after `idle_ms` without a game.
    pub fn apply_idle_time(self, idle_ms: i64) -> Self {
        let period_count = (idle_ms / IDLE_PERIOD_MS).min(MAX_IDLE_PERIODS);
        (0..period_count).fold(Glicko2Rating::from(self), |it, _| decay_deviation(&it)).into()
    }

    /// A stored `rating` in whole points.
    pub fn to_points(rating: i64) -> i32 {
        (rating as f64 / SCALE).round() as i32
    }

    pub fn to_rating(self) -> Rating {
        Rating {
            value: Self::to_points(self.rating),
            provisional: self.deviation > MAX_ESTABLISHED_DEVIATION,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_skill(rating: f64, deviation: f64) -> Skill {
        Glicko2Rating { rating, deviation, volatility: 0.06 }.into()
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds at each step.
    #[test]
    fn the_worked_example_gives_the_published_result() {
        let after: Glicko2Rating = create_skill(1500.0, 200.0)
            .apply_results(&[
                (create_skill(1400.0, 30.0), Score::Win),
                (create_skill(1550.0, 100.0), Score::Loss),
                (create_skill(1700.0, 300.0), Score::Loss),
            ])
            .into();
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_rating_is_provisional_when_new_and_again_after_years_without_a_game() {
        let opponent = create_skill(1500.0, 60.0);
        let play = |count| {
            let scores = [Score::Win, Score::Loss].into_iter().cycle().take(count);
            scores.fold(Skill::default(), |it, score| it.apply_results(&[(opponent, score)]))
        };
        assert!(play(5).to_rating().provisional);
        let established = play(30);
        assert!(!established.to_rating().provisional);
        assert_eq!(established.apply_idle_time(-1), established);
        assert_eq!(established.apply_idle_time(IDLE_PERIOD_MS - 1), established);
        let idle = established.apply_idle_time(150 * IDLE_PERIOD_MS);
        assert_eq!(idle.to_rating(), Rating { provisional: true, ..established.to_rating() });
        assert_eq!(established.apply_idle_time(i64::MAX).deviation, Skill::default().deviation);
    }
}
