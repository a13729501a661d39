//! Ends a game early once both engines agree on its result, which saves half of a match's time.

use crowncap_rules::{DrawReason, Game, Outcome, Side, WinReason};

/// A game is won after this many scores in a row give one side this lead.
const WON: (usize, i32) = (6, 300);
/// It is drawn after this many are this near level with few pieces left,
const LEVEL: (usize, i32) = (10, 12);
const FEW_PIECES: u32 = 12;
/// or this near while only kings have moved, for twice as long.
const SHUFFLING: (usize, i32) = (10, 40);

/// Cream's lead by each search so far, if the engine gave one.
#[derive(Default)]
pub struct Umpire(Vec<Option<i32>>);

impl Umpire {
    pub fn hear(&mut self, mover: Side, lead: Option<i32>) {
        self.0.push(lead.map(|lead| if mover == Side::Cream { lead } else { -lead }));
    }

    pub fn verdict(&self, game: &Game) -> Option<Outcome> {
        let agreed = |(count, limit): (usize, i32), holds: fn(i32, i32) -> bool| {
            let scores = self.0.iter().rev().map_while(|&lead| lead);
            scores.take(count).filter(|&lead| holds(lead, limit)).count() == count
        };
        let near = |lead: i32, limit| lead.abs() <= limit;
        let few = game.position().occupied().len() <= FEW_PIECES;
        let shuffling = usize::from(game.quiet_plies()) >= 2 * SHUFFLING.0;
        if agreed(WON, |lead, limit| lead >= limit) {
            Some(Outcome::Win(Side::Cream, WinReason::GaveUp))
        } else if agreed(WON, |lead, limit| lead <= -limit) {
            Some(Outcome::Win(Side::Red, WinReason::GaveUp))
        } else if (few && agreed(LEVEL, near)) || (shuffling && agreed(SHUFFLING, near)) {
            Some(Outcome::Draw(DrawReason::Agreement))
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use crowncap_rules::{DrawRule, Position, RuleSet};

    use super::*;

    #[test]
    fn a_game_ends_only_when_both_engines_agree() {
        let ending = Position::from_fen("W:WK29,30:BK1,2", RuleSet::ENGLISH.board()).unwrap();
        let winner = |position, cream, red| {
            let mut umpire = Umpire::default();
            for _ in 0..5 {
                umpire.hear(Side::Cream, cream);
                umpire.hear(Side::Red, red);
            }
            let game = Game::from_position(RuleSet::ENGLISH, DrawRule::Forty, position);
            umpire.verdict(&game).map(Outcome::winner)
        };
        assert_eq!(winner(ending, Some(-400), Some(300)), Some(Some(Side::Red)));
        assert_eq!(winner(ending, Some(3), Some(-8)), Some(None));
        assert_eq!(winner(Position::start(RuleSet::ENGLISH), Some(3), Some(-8)), None);
        for red in [Some(400), Some(0), None] {
            assert_eq!(winner(ending, Some(400), red), None);
        }
    }
}
