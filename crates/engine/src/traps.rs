//! In a level position, the sound move that gives the opponent most ways to go wrong.

use crowncap_rules::{Game, Route};

use crate::{Limits, Line, Report, Score};

/// A position is level if neither side leads by more than this.
const LEVEL: i32 = 15;
/// A trap may be this much worse than the best move, against the best reply.
const PRICE: i32 = 4;
/// The moves that are tried as traps, and the nodes that find them.
const CANDIDATES: usize = 4;
const CANDIDATE_NODES: u64 = 8_000;
/// A reply is natural if it is this near the best at a glance.
const NATURAL: i32 = 30;
/// A natural reply is a pitfall if a search of this many nodes finds that it loses this much.
const REPLY_NODES: u64 = 8_000;
const LOSING: i32 = 60;

/// A search at full strength, which gives no report if the game is over.
pub type Searcher<'a> = &'a mut dyn FnMut(&Game, Limits) -> Option<Report>;

/// A move that is as good as `best`'s and sets more traps, proved with at most `nodes`.
pub fn trickier(game: &Game, best: &Report, nodes: u64, search: Searcher) -> Option<Line> {
    let lead = best.score().estimate().filter(|lead| lead.abs() <= LEVEL)?;
    let several = search(game, Limits { lines: CANDIDATES, ..Limits::nodes(CANDIDATE_NODES) })?;
    let mut choice = (pitfalls(game, best.best(), search), best.best());
    for line in &several.lines {
        let route = line.routes[0];
        if route.as_move() != best.best().as_move() && line.score >= Score(lead - LEVEL) {
            let share = pitfalls(game, route, search);
            if share > choice.0 {
                choice = (share, route);
            }
        }
    }
    let trap = Some(choice.1).filter(|&route| route != best.best())?;

    // It is trusted only after a search as deep as the best move had.
    let mut proof = search(game, Limits::against(best, game, trap, nodes))?;
    let sound = proof.depth == best.depth && proof.score() >= Score(lead - PRICE);
    sound.then(|| proof.lines.swap_remove(0))
}

/// The percentage of the natural replies to `route` that lose.
fn pitfalls(game: &Game, route: Route, search: Searcher) -> usize {
    let mut game = game.clone();
    let all = |limits| Limits { lines: usize::MAX, ..limits };
    let Some(glance) = game.play(route).ok().and_then(|()| search(&game, all(Limits::depth(1))))
    else {
        return 0;
    };
    let (natural, odd): (Vec<_>, Vec<_>) =
        glance.lines.iter().partition(|line| line.score >= Score(glance.score().0 - NATURAL));
    let exclude = odd.iter().map(|line| line.routes[0].as_move()).collect();
    search(&game, Limits { exclude, ..all(Limits::nodes(REPLY_NODES)) }).map_or(0, |report| {
        100 * report.lines.iter().filter(|line| line.score <= Score(-LOSING)).count()
            / natural.len()
    })
}

#[cfg(test)]
mod tests {
    use crowncap_rules::{DrawRule, RuleSet};

    use super::*;
    use crate::{Engine, Level};

    #[test]
    fn traps_are_as_sound_as_the_best_moves_and_catch_a_weaker_player_more_often() {
        let mut engine = Engine::new();
        let mut search = |game: &Game, limits| engine.search(game, &limits, &|| 0, &mut |_| {});
        let (mut traps, mut unsound, mut caught) = (0, 0, [0, 0]);
        for seed in 0..40 {
            let mut game = Game::new(RuleSet::FLYING, DrawRule::Forty);
            while let Some(best) = search(&game, Limits::nodes(4_000))
                && game.history().len() < 30
            {
                if let Some(trap) = trickier(&game, &best, 20_000, &mut search) {
                    traps += 1;
                    for (caught, route) in caught.iter_mut().zip([best.best(), trap.routes[0]]) {
                        let mut next = game.clone();
                        next.play(route).unwrap();
                        let mut lead = |game: &Game| search(game, Limits::nodes(10_000)).unwrap();
                        unsound += u32::from(lead(&next).score() >= Score(LOSING));
                        let reply = Engine::new().play(&next, Level::Normal, seed, &|| 0);
                        next.play(reply.unwrap()).unwrap();
                        *caught += u32::from(lead(&next).score() >= Score(LOSING));
                    }
                }
                let opening = game.history().len() < 3;
                let varied = opening.then(|| Engine::new().play(&game, Level::Hard, seed, &|| 0));
                game.play(varied.flatten().unwrap_or(best.best())).unwrap();
            }
        }
        let counts = format!("{traps} traps, {unsound} unsound, {caught:?} caught");
        assert!(traps >= 20 && unsound <= traps / 20 && caught[1] > caught[0], "{counts}");
    }
}
