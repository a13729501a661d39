//! The lessons: each a position in which the reader, as Cream, makes the move.
//!
//! A lesson adapts to the reader's rule set. Its position is placed on that board, and the moves
//! that it accepts come from that rule set's move generator.

mod endgame;
mod exercise;
mod placement;
mod topic;

use crowncap_rules::{DrawRule, Game, Route, RuleSet};
use exercise::{Exercise, get_exercise};
pub use placement::{Anchor, place_position};
pub use topic::{Chapter, Topic};

/// A topic that holds under a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    pub rule_set: RuleSet,
}

impl Lesson {
    pub fn create_game(self) -> Game {
        let position = match get_exercise(self.topic) {
            Some(Exercise { fen, anchor, .. }) => {
                place_position(fen, anchor, self.rule_set.board())
            }
            None => endgame::get_position(self),
        };
        Game::from_position(self.rule_set, DrawRule::default(), position)
    }

    /// The routes that continue the lesson from `game`: none once it is done, or in an endgame.
    pub fn list_expected_routes(self, game: &Game) -> Vec<Route> {
        let Some(Exercise { anchor, steps, .. }) = get_exercise(self.topic) else {
            return Vec::new();
        };
        let Some(step) = steps.get(game.history().len()) else { return Vec::new() };
        game.routes().into_iter().filter(|route| step.accepts(game, route, anchor)).collect()
    }
}

/// The lessons of `rule_set`, in reading order.
pub fn list_lessons(rule_set: RuleSet) -> impl Iterator<Item = Lesson> {
    let topics = Topic::ALL.into_iter().filter(move |topic| topic.applies_to(rule_set));
    topics.map(move |topic| Lesson { topic, rule_set })
}

/// The lesson at `slug` under `rule_set` or, if that has none, under the first rule set that does.
pub fn find_lesson(slug: &str, rule_set: RuleSet) -> Option<Lesson> {
    let mut lessons = [rule_set].into_iter().chain(RuleSet::ALL).flat_map(list_lessons);
    lessons.find(|lesson| lesson.topic.get_slug() == slug)
}
