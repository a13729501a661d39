//! Games between two players, in pairs: each opening is played with both colours.

mod ladder;
mod log;
mod openings;
mod tally;
mod uci;
mod umpire;
mod versus;

use anyhow::Result;
use crowncap_rules::{Game, Route};
pub use ladder::Ladder;
use tally::Points;
use umpire::Umpire;
pub use versus::Match;

/// The first or second player of a match, whichever colour it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seat {
    First,
    Second,
}

trait Players {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    /// The move, and the mover's lead if an [`Umpire`] is to hear of it.
    fn choose(&mut self, seat: Seat, game: &Game) -> Result<(Route, Option<i32>)>;
}

/// Plays `opening` to its end twice, and returns each game with the first player's points.
fn play_pair(players: &mut impl Players, opening: &Game, seed: u64) -> Result<[(Game, Points); 2]> {
    let mut play = |first_side| -> Result<_> {
        let (mut game, mut umpire) = (opening.clone(), Umpire::default());
        players.new_game(seed)?;
        loop {
            if let Some(outcome) = game.outcome().or_else(|| umpire.verdict(&game)) {
                return Ok((game, Points::of(first_side, outcome)));
            }
            if let [forced] = game.routes()[..] {
                game.play(forced)?;
                continue;
            }
            let seat = if game.turn() == first_side { Seat::First } else { Seat::Second };
            let (route, lead) = players.choose(seat, &game)?;
            umpire.hear(game.turn(), lead);
            game.play(route)?;
        }
    };
    Ok([play(opening.turn())?, play(!opening.turn())?])
}

/// The game as UCI's `position` command gives it.
fn position_command(game: &Game) -> String {
    let mut command = format!("position fen {} moves", game.start().fen(game.notation()));
    for route in game.history() {
        command.push(' ');
        command.push_str(&route.text(game.notation()));
    }
    command
}

#[cfg(test)]
mod tests {
    use crowncap_engine::{Engine, Level};
    use crowncap_rules::{DrawRule, RuleSet};

    use super::*;

    struct Mismatch;

    impl Players for Mismatch {
        fn new_game(&mut self, _: u64) -> Result<()> {
            Ok(())
        }

        fn choose(&mut self, seat: Seat, game: &Game) -> Result<(Route, Option<i32>)> {
            let route = match seat {
                Seat::First => Engine::new().play(game, Level::Hard, 1, &|| 0).unwrap(),
                Seat::Second => game.routes()[0],
            };
            Ok((route, None))
        }
    }

    #[test]
    fn a_pair_gives_the_first_player_each_colour_and_counts_its_points() {
        let opening = Game::new(RuleSet::ENGLISH, DrawRule::Forty);
        let pair = play_pair(&mut Mismatch, &opening, 0).unwrap();
        let winners = pair.each_ref().map(|(game, _)| game.outcome().unwrap().winner());
        assert_eq!(winners, [Some(opening.turn()), Some(!opening.turn())]);
        assert_eq!(pair.map(|(_, points)| points), [Points::Win; 2]);
    }
}
