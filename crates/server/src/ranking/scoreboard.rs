//! The friends scoreboard's order: a Bradley-Terry fit to the games on it.

use crowncap_protocol::Tally;

/// Each player also has one drawn game against a player of strength 1, which keeps an unbeaten
/// player's strength finite and makes separate circles of friends comparable.
const PRIOR_POINTS: f64 = 0.5;
const MAX_ITERATIONS: usize = 300;
const RELATIVE_TOLERANCE: f64 = 1e-7;
/// Strengths are returned as their logarithms in these units, so that near-equal ones tie.
const UNITS_PER_LOG: f64 = 1_000.0;

/// One player's results against the player at index `opponent`.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub opponent: usize,
    pub tally: Tally,
}

/// A strength for each player, given each one's pairings. A player who has never lost is stronger
/// than everyone whom they have beaten.
pub fn estimate_strengths(players: &[Vec<Pairing>]) -> Vec<i64> {
    let fitted: Vec<_> =
        fit_strengths(players).iter().map(|it| (it.ln() * UNITS_PER_LOG).round() as i64).collect();
    // A beaten player is never raised here, so one pass is enough.
    let raise_if_unbeaten = |(pairings, &strength): (&Vec<Pairing>, &i64)| {
        let is_unbeaten = pairings.iter().all(|it| it.tally.losses == 0);
        let beaten = pairings.iter().filter(|it| is_unbeaten && it.tally.wins > 0);
        beaten.map(|it| fitted[it.opponent] + 1).fold(strength, i64::max)
    };
    players.iter().zip(&fitted).map(raise_if_unbeaten).collect()
}

/// The most likely strengths, where `a` beats `b` with probability `a / (a + b)`, by a fixed-point
/// iteration over each player's points won and points lost.
fn fit_strengths(players: &[Vec<Pairing>]) -> Vec<f64> {
    let mut strengths = vec![1.0; players.len()];
    for _ in 0..MAX_ITERATIONS {
        let mut largest_change = 0.0_f64;
        for (index, pairings) in players.iter().enumerate() {
            let own = strengths[index];
            let prior = PRIOR_POINTS / (own + 1.0);
            let (mut won, mut lost) = (prior, prior);
            for &Pairing { opponent, tally } in pairings {
                let (other, drawn) = (strengths[opponent], f64::from(tally.draws) / 2.0);
                let weight = 1.0 / (own + other);
                won += (f64::from(tally.wins) + drawn) * other * weight;
                lost += (f64::from(tally.losses) + drawn) * weight;
            }
            strengths[index] = won / lost;
            largest_change = largest_change.max((strengths[index] / own - 1.0).abs());
        }
        // Only the prior fixes the common scale, which would otherwise converge very slowly.
        let sum = |term: fn(f64) -> f64| strengths.iter().copied().map(term).sum::<f64>();
        let scale = sum(|it| 1.0 / (it + 1.0)) / sum(|it| it / (it + 1.0));
        strengths.iter_mut().for_each(|strength| *strength *= scale);
        if largest_change < RELATIVE_TOLERANCE {
            break;
        }
    }
    strengths
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each result is two players' indices, and the first one's wins, draws and losses.
    fn build_pairings(
        player_count: usize,
        results: &[(usize, usize, [u32; 3])],
    ) -> Vec<Vec<Pairing>> {
        let mut players = vec![Vec::new(); player_count];
        for &(first, second, [wins, draws, losses]) in results {
            players[first].push(Pairing { opponent: second, tally: Tally { wins, draws, losses } });
            let tally = Tally { wins: losses, draws, losses: wins };
            players[second].push(Pairing { opponent: first, tally });
        }
        players
    }

    fn estimate(player_count: usize, results: &[(usize, usize, [u32; 3])]) -> Vec<i64> {
        estimate_strengths(&build_pairings(player_count, results))
    }

    #[test]
    fn a_champion_with_one_game_on_the_board_is_above_the_beaten_finalist() {
        for wins in [1, 50] {
            let mut results = vec![(0, 1, [1, 0, 0])];
            results.extend((2..5).map(|loser| (1, loser, [wins, 0, 0])));
            let strengths = estimate(5, &results);
            assert!(strengths[0] > strengths[1] && strengths[1] > strengths[2], "{strengths:?}");
            assert_eq!(strengths[2..], [strengths[2]; 3]);
        }
    }

    #[test]
    fn the_quality_of_results_counts_and_their_number_does_not() {
        let strengths = estimate(3, &[(0, 2, [3, 0, 1]), (1, 2, [40, 0, 38])]);
        assert!(strengths[0] > strengths[1], "{strengths:?}");
        // Players 0 and 1 have the same tally, against a strong and a weak opponent.
        let strengths = estimate(4, &[(2, 3, [9, 0, 1]), (0, 2, [2, 0, 1]), (1, 3, [2, 0, 1])]);
        assert!(strengths[0] > strengths[1], "{strengths:?}");
    }

    #[test]
    fn on_random_boards_the_unbeaten_are_above_their_victims_and_order_is_irrelevant() {
        let mut random = fastrand::Rng::with_seed(19);
        for _ in 0..300 {
            let count = random.usize(2..12);
            let pairs = (0..count).flat_map(|first| (0..first).map(move |second| (first, second)));
            let mut results = Vec::new();
            for (first, second) in pairs {
                let tally = [(); 3].map(|()| [0, 0, 0, 0, 0, 1, 2, 30][random.usize(..8)]);
                results.extend(random.bool().then_some((first, second, tally)));
            }
            let players = build_pairings(count, &results);
            let strengths = estimate_strengths(&players);
            for (index, pairings) in players.iter().enumerate() {
                if pairings.iter().all(|it| it.tally.losses == 0) {
                    for beaten in pairings.iter().filter(|it| it.tally.wins > 0) {
                        assert!(strengths[index] > strengths[beaten.opponent], "{results:?}");
                    }
                }
            }
            let reversed: Vec<_> = results
                .iter()
                .map(|&(a, b, tally)| (count - 1 - a, count - 1 - b, tally))
                .collect();
            for (expected, actual) in strengths.iter().zip(estimate(count, &reversed).iter().rev())
            {
                assert!(expected.abs_diff(*actual) <= 2, "{expected}, {actual}: {results:?}");
            }
        }
    }
}
