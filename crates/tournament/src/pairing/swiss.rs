//! Swiss pairing. From the top down, each player gets the best opponent who still leaves a complete
//! pairing of the rest.

use std::cmp::Reverse;

use super::{
    RoundPairing,
    colours::{ColourHistory, has_first_move},
    matching::Matching,
};

#[derive(Clone, Debug, Default)]
pub struct SwissPlayer {
    /// Identifies the player in `opponents` and in the result. A lower one is a better seed.
    pub seed: usize,
    pub points: u32,
    pub opponents: Vec<usize>,
    pub colours: ColourHistory,
    pub has_had_bye: bool,
}

/// Pairs `players`. In order of priority: nobody has a second bye, as few pairs as possible repeat,
/// nobody gets a colour balance or streak of three, and opponents have the closest points.
///
/// Returns `None` if a bye is needed and every player has had one.
pub fn pair_swiss_round(players: &[SwissPlayer]) -> Option<RoundPairing> {
    let mut ranked: Vec<_> = players.iter().collect();
    ranked.sort_by_key(|player| (Reverse(player.points), player.seed));
    // With an odd number of players, vertex 0 stands for the bye.
    let bye_count = players.len() % 2;
    if bye_count == 1 && players.iter().all(|player| player.has_had_bye) {
        return None;
    }
    let get_player = |vertex: usize| ranked[vertex - bye_count];
    let vertex_count = players.len() + bye_count;
    let find_matching = |checks_colours: bool| {
        Matching::find_maximum(vertex_count, |a, b| {
            if a.min(b) < bye_count {
                return !get_player(a.max(b)).has_had_bye;
            }
            let (a, b) = (get_player(a), get_player(b));
            let is_colour_conflict = a.colours.get_preference() * b.colours.get_preference() == 4;
            !(a.opponents.contains(&b.seed) || checks_colours && is_colour_conflict)
        })
    };
    let strict = Some(find_matching(true)).filter(Matching::is_perfect);
    let mut matching = strict.unwrap_or_else(|| find_matching(false));
    matching.connect_unmatched();

    let mut pairing = RoundPairing::default();
    let mut unpaired: Vec<_> = (bye_count..vertex_count).collect();
    if bye_count == 1 {
        let lowest = matching.remove_best_pair(0, Reverse);
        unpaired.retain(|&it| it != lowest);
        pairing.bye = Some(get_player(lowest).seed);
    }
    while let Some(&top) = unpaired.first() {
        let player = get_player(top);
        // The top half of a score group meets its bottom half.
        let group_size = unpaired.partition_point(|&it| get_player(it).points == player.points);
        let ideal = unpaired[(group_size / 2).max(1)];
        let partner = matching.remove_best_pair(top, |vertex| {
            let other = get_player(vertex);
            let colour_clash = player.colours.get_preference() * other.colours.get_preference();
            (player.points - other.points, colour_clash.max(0), vertex.abs_diff(ideal))
        });
        unpaired.retain(|&it| it != top && it != partner);
        let opponent = get_player(partner);
        let is_first = has_first_move(player.colours, opponent.colours)
            .unwrap_or(pairing.pairs.len().is_multiple_of(2));
        let (first, second) = if is_first { (player, opponent) } else { (opponent, player) };
        pairing.pairs.push([first.seed, second.seed]);
    }
    Some(pairing)
}
