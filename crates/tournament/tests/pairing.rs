//! Properties of the pairing functions, on seeded random inputs.

use std::collections::HashSet;

use crowncap_tournament::pairing::{
    ColourHistory, RoundPairing, SwissPlayer, count_league_rounds, pair_league_round,
    pair_swiss_round, seed_bracket,
};
use fastrand::Rng;

fn create_players(count: usize) -> Vec<SwissPlayer> {
    (0..count).map(|seed| SwissPlayer { seed, ..SwissPlayer::default() }).collect()
}

fn assert_everyone_paired_once(pairing: &RoundPairing, player_count: usize) {
    let mut seen: Vec<_> = pairing.pairs.iter().flatten().copied().chain(pairing.bye).collect();
    seen.sort_unstable();
    assert_eq!(seen, (0..player_count).collect::<Vec<_>>());
}

fn play_round(players: &mut [SwissPlayer], pairing: &RoundPairing, rng: &mut Rng) {
    for &[first, second] in &pairing.pairs {
        let points = rng.u32(0..=2);
        for (player, opponent, points) in [(first, second, points), (second, first, 2 - points)] {
            players[player].points += points;
            players[player].opponents.push(opponent);
            players[player].colours.record_game(player == first);
        }
    }
    if let Some(bye) = pairing.bye {
        assert!(!std::mem::replace(&mut players[bye].has_had_bye, true), "second bye for {bye}");
        players[bye].points += 2;
    }
}

fn count_repeats(players: &[SwissPlayer], pairing: &RoundPairing) -> usize {
    pairing.pairs.iter().filter(|[a, b]| players[*a].opponents.contains(b)).count()
}

/// By exhaustive search. `None` if every pairing needs a second bye.
fn find_min_repeats(players: &[&SwissPlayer]) -> Option<usize> {
    let search_without = |players: &[&SwissPlayer], index| {
        let mut rest = players.to_vec();
        rest.remove(index);
        find_min_repeats(&rest)
    };
    let Some((top, rest)) = players.split_first() else { return Some(0) };
    if players.len() % 2 == 1 {
        let candidates = (0..players.len()).filter(|&it| !players[it].has_had_bye);
        return candidates.filter_map(|index| search_without(players, index)).min();
    }
    let get_cost = |index: usize| usize::from(top.opponents.contains(&rest[index].seed));
    (0..rest.len()).filter_map(|it| Some(get_cost(it) + search_without(rest, it)?)).min()
}

#[test]
fn a_swiss_round_repeats_as_few_pairs_as_an_exhaustive_search() {
    let mut forced_count = 0;
    for seed in 0..3_000 {
        let mut rng = Rng::with_seed(seed);
        let mut players = create_players(rng.usize(2..=10));
        let density = rng.u8(30..90);
        for a in 0..players.len() {
            (players[a].points, players[a].has_had_bye) = (rng.u32(0..6), rng.bool());
            (0..rng.u8(0..4)).for_each(|_| players[a].colours.record_game(rng.bool()));
            for b in (0..a).filter(|_| rng.u8(..100) < density) {
                players[a].opponents.push(b);
                players[b].opponents.push(a);
            }
        }
        let expected = find_min_repeats(&players.iter().collect::<Vec<_>>());
        let pairing = pair_swiss_round(&players);
        assert_eq!(pairing.as_ref().map(|it| count_repeats(&players, it)), expected, "seed {seed}");
        if let Some(pairing) = pairing {
            assert_everyone_paired_once(&pairing, players.len());
            play_round(&mut players, &pairing, &mut rng);
        }
        forced_count += usize::from(expected > Some(0));
    }
    assert!((300..2_700).contains(&forced_count), "{forced_count} cases force a repeat");
}

#[test]
fn a_whole_swiss_has_no_repeat_no_second_bye_and_balanced_colours() {
    for player_count in (12..=64_usize).chain([127, 255, 256]) {
        let mut rng = Rng::with_seed(player_count as u64);
        let mut players = create_players(player_count);
        for _ in 0..=player_count.next_power_of_two().ilog2() {
            let pairing = pair_swiss_round(&players).unwrap();
            assert_everyone_paired_once(&pairing, player_count);
            assert_eq!(count_repeats(&players, &pairing), 0);
            play_round(&mut players, &pairing, &mut rng);
            for SwissPlayer { colours, .. } in &players {
                assert!(colours.balance.abs() <= 2 && colours.streak.abs() <= 2, "{colours:?}");
            }
        }
    }
}

#[test]
fn a_swiss_pairs_the_halves_of_each_score_group_and_gives_the_last_player_the_bye() {
    let mut players = create_players(9);
    let pairs = vec![[0, 4], [5, 1], [2, 6], [7, 3]];
    assert_eq!(pair_swiss_round(&players), Some(RoundPairing { pairs, bye: Some(8) }));
    [1, 3, 6, 8].into_iter().for_each(|winner| players[winner].points = 2);
    let pairs = vec![[1, 6], [8, 3], [0, 4], [5, 2]];
    assert_eq!(pair_swiss_round(&players), Some(RoundPairing { pairs, bye: Some(7) }));
}

#[test]
fn a_league_pairs_everyone_once_with_balanced_colours() {
    for player_count in (3..=40).chain([255, 256]) {
        let (mut pairs, mut byes) = (HashSet::new(), HashSet::new());
        let mut colours = vec![ColourHistory::default(); player_count];
        for round_index in 0..count_league_rounds(player_count) {
            let pairing = pair_league_round(player_count, round_index);
            assert_everyone_paired_once(&pairing, player_count);
            assert!(pairing.bye.is_none_or(|bye| byes.insert(bye)));
            for [first, second] in pairing.pairs {
                assert!(pairs.insert((first.min(second), first.max(second))));
                colours[first].record_game(true);
                colours[second].record_game(false);
            }
            assert!(colours.iter().all(|it| it.streak.abs() <= 2), "{player_count} players");
        }
        assert_eq!(pairs.len(), player_count * (player_count - 1) / 2);
        assert!(colours.iter().all(|it| it.balance.abs() <= 1), "{player_count} players");
    }
}

#[test]
fn every_bracket_gives_byes_to_the_best_seeds_and_keeps_them_apart() {
    for player_count in 3..=256_usize {
        let bracket = seed_bracket(player_count);
        let mut seeds: Vec<_> = bracket.iter().flat_map(|&(a, b)| [Some(a), b]).flatten().collect();
        seeds.sort_unstable();
        assert_eq!(seeds, (0..player_count).collect::<Vec<_>>());
        let bye_count = player_count.next_power_of_two() - player_count;
        assert!(bracket.iter().all(|&(seed, opponent)| opponent.is_none() == (seed < bye_count)));
        let mut survivors: Vec<_> = bracket.iter().map(|&(seed, _)| seed).collect();
        while !survivors.is_empty() {
            assert!(survivors.iter().all(|&seed| seed < survivors.len()));
            survivors = survivors.as_chunks().0.iter().map(|&[a, b]| a.min(b)).collect();
        }
    }
}
