//! Differences between two views of a table, so that an update carries only what changed.

use crowncap_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::{Closing, GameSettings, GameView, Phase, Role, SeatView, TableView, Timing};

/// One changed part of a [`TableView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableChange {
    Phase(Phase),
    Terms(GameSettings),
    ClaimAfterMs(u64),
    Host(SeatView),
    Guest(Option<SeatView>),
    OwnSeat(Option<Role>),
    /// Replaces the whole game.
    Game(Option<Box<GameView>>),
    /// Routes to append to the current game, separated by spaces.
    Moves(String),
    Outcome(Option<Outcome>),
    Aborted(bool),
    DrawOffer(Option<Side>),
    Timing(Timing),
    Draws(u32),
    Closed(Option<Closing>),
}

/// Pushes `change(new)` if `old` and `new` differ.
fn push_if_changed<T: PartialEq>(
    changes: &mut Vec<TableChange>,
    (old, new): (T, T),
    change: fn(T) -> TableChange,
) {
    if old != new {
        changes.push(change(new));
    }
}

impl TableView {
    /// The changes that turn `previous` into this view of the same table.
    ///
    /// A seat whose `away_ms` has only grown is unchanged, because clients count that themselves.
    pub fn diff_from(&self, previous: &Self) -> Vec<TableChange> {
        let mut changes = Vec::new();
        push_if_changed(&mut changes, (previous.phase, self.phase), TableChange::Phase);
        push_if_changed(&mut changes, (previous.terms, self.terms), TableChange::Terms);
        let claim_timeouts = (previous.claim_after_ms, self.claim_after_ms);
        push_if_changed(&mut changes, claim_timeouts, TableChange::ClaimAfterMs);
        push_if_changed(&mut changes, (previous.own_seat, self.own_seat), TableChange::OwnSeat);
        push_if_changed(&mut changes, (previous.draws, self.draws), TableChange::Draws);
        push_if_changed(&mut changes, (previous.closed, self.closed), TableChange::Closed);
        let is_seat_changed = |role| {
            previous.seat(role).map(SeatView::get_state) != self.seat(role).map(SeatView::get_state)
        };
        if is_seat_changed(Role::Host) {
            changes.push(TableChange::Host(self.host.clone()));
        }
        if is_seat_changed(Role::Guest) {
            changes.push(TableChange::Guest(self.guest.clone()));
        }
        match (&previous.game, &self.game) {
            (None, None) => {}
            (Some(old), Some(new))
                if old.number == new.number
                    && let Some(moves) = new.record.moves.strip_prefix(&old.record.moves) =>
            {
                let outcomes = (old.record.outcome, new.record.outcome);
                let offers = (old.draw_offer, new.draw_offer);
                if !moves.is_empty() {
                    changes.push(TableChange::Moves(moves.trim_start().to_owned()));
                }
                push_if_changed(&mut changes, outcomes, TableChange::Outcome);
                push_if_changed(&mut changes, (old.aborted, new.aborted), TableChange::Aborted);
                push_if_changed(&mut changes, offers, TableChange::DrawOffer);
                // Equal values still restart or stop the client's countdown.
                if old.timing != new.timing || !moves.is_empty() || outcomes.0 != outcomes.1 {
                    changes.push(TableChange::Timing(new.timing));
                }
            }
            (_, game) => changes.push(TableChange::Game(game.clone().map(Box::new))),
        }
        changes
    }

    /// Applies `change`. Returns `None` if it updates a game and this view has none.
    pub fn apply_change(&mut self, change: &TableChange) -> Option<()> {
        match change.clone() {
            TableChange::Phase(phase) => self.phase = phase,
            TableChange::Terms(terms) => self.terms = terms,
            TableChange::ClaimAfterMs(ms) => self.claim_after_ms = ms,
            TableChange::Host(seat) => self.host = seat,
            TableChange::Guest(seat) => self.guest = seat,
            TableChange::OwnSeat(role) => self.own_seat = role,
            TableChange::Game(game) => self.game = game.map(|game| *game),
            TableChange::Moves(routes) => self.game.as_mut()?.append_moves(&routes),
            TableChange::Outcome(outcome) => self.game.as_mut()?.record.outcome = outcome,
            TableChange::Aborted(aborted) => self.game.as_mut()?.aborted = aborted,
            TableChange::DrawOffer(side) => self.game.as_mut()?.draw_offer = side,
            TableChange::Timing(timing) => self.game.as_mut()?.timing = timing,
            TableChange::Draws(draws) => self.draws = draws,
            TableChange::Closed(closing) => self.closed = closing,
        }
        Some(())
    }
}

impl SeatView {
    /// Everything about the seat except the duration of an absence.
    fn get_state(&self) -> impl PartialEq {
        (&self.player, self.wins, self.wants_rematch, self.away_ms.is_some())
    }
}

impl GameView {
    /// Appends `routes`, which are separated by spaces, to the record.
    pub fn append_moves(&mut self, routes: &str) {
        if !self.record.moves.is_empty() {
            self.record.moves.push(' ');
        }
        self.record.moves.push_str(routes);
    }
}
