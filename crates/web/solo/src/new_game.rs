//! Starting a game.

use crowncap_play::{saved::Computer, series::Series, settings::Settings, solo::Solo};
use crowncap_rules::{Game, Position};
use crowncap_ui::{
    saved_game::format_game_path,
    store::{Store, generate_id},
    time::now,
};
use leptos::task::spawn_local;

#[derive(Clone)]
pub struct Plan {
    pub game: Game,
    pub computer: Option<Computer>,
    pub practice: bool,
    pub series: Series,
}

impl Plan {
    /// The game that the `settings` describe, from `start`.
    pub fn new(settings: &Settings, start: Position, has_computer: bool) -> Self {
        let computer = Computer { level: settings.level, side: !settings.side(start.turn()) };
        Self {
            game: Game::from_position(settings.rule_set(), settings.draw_rule, start),
            computer: has_computer.then_some(computer),
            practice: settings.is_practice(has_computer),
            series: Series::default(),
        }
    }
}

/// Stores the planned game, and opens it with `navigate`. Unfinished games stay as they are.
pub fn start_game(store: Store, plan: Plan, navigate: fn(&str)) {
    let id = generate_id();
    let solo =
        Solo::new(id, now(), plan.game, plan.computer, plan.practice).with_series(plan.series);
    store.save(solo.saved());
    store.discard_unbegun(id);
    spawn_local(store.archive_older());
    navigate(&format_game_path(solo.saved()));
}
