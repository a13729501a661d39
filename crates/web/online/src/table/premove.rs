//! The move that a player of a live game enters before their turn.

use crowncap_play::premove::{list_premoves, resolve_premove};
use crowncap_protocol::{Phase, client::Replica};
use crowncap_rules::{Game, Route};
use crowncap_ui::time::Timer;
use leptos::prelude::*;

use super::session::Session;

#[derive(Clone, Copy)]
pub struct Premove {
    /// Empty unless the opponent is to move.
    pub options: Memo<Vec<Route>>,
    pub route: RwSignal<Option<Route>>,
}

impl Premove {
    /// Plays the premove as soon as the opponent's move is added to `game`, if it is legal then.
    pub fn new(session: Session, game: Memo<Game>) -> Self {
        let own_side = Memo::new(move |_| {
            let is_live = session.get_phase() == Phase::Playing && !session.is_correspondence();
            session.with_replica(Replica::side).filter(|_| is_live)
        });
        let options = Memo::new(move |_| match (own_side.get(), &*game.read()) {
            (Some(side), game) if side != game.turn() && game.outcome().is_none() => {
                list_premoves(game)
            }
            _ => Vec::new(),
        });
        let (route, timer) = (RwSignal::new(None), Timer::default());
        let handle_change = move |&ply_count: &usize, previous: Option<&usize>| {
            let premove = route.get_untracked();
            route.set(None);
            // The game is shorter if the server has refused the player's own last move.
            let Some(premove) = premove.filter(|_| previous < Some(&ply_count)) else { return };
            // The board first has to see the opponent's move, in order to animate both.
            timer.set(0, move || {
                if let Some(resolved) = untrack(|| resolve_premove(&game.read(), premove)) {
                    session.make_move(resolved);
                }
            });
        };
        let ply_count = Memo::new(move |_| game.read().history().len());
        Effect::watch(
            move || ply_count.get(),
            move |count, previous, _| handle_change(count, previous),
            false,
        );
        Self { options, route }
    }

    /// The premove to show. Reactive.
    pub fn get_pending(self) -> Option<Route> {
        self.route.get().filter(|_| !self.options.read().is_empty())
    }
}
