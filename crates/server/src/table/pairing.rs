//! Tables that a service opens for two players, and whose game starts at once.

use crowncap_protocol::{ApiError, Closing, Phase};
use crowncap_rules::{DrawRule, Game};

use super::{Event, Occupant, Opening, Table};
use crate::ids::AccountId;

/// The host of `opening` plays the side that moves first.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub opening: Opening,
    pub guest: AccountId,
    /// Routes that are played from the start position before either player moves.
    pub opening_moves: Vec<String>,
}

impl Pairing {
    /// The first entry of the table's log.
    pub(super) fn to_events(&self) -> Result<Vec<Event>, ApiError> {
        if self.guest == self.opening.host {
            return Err(ApiError::NoOpponent);
        }
        let mut game = Game::new(self.opening.settings.rules, DrawRule::default());
        let mut events = vec![
            Event::Opened(self.opening),
            Event::GuestSeated(Occupant::Person(self.guest)),
            Event::Started { host_side: game.turn() },
        ];
        for text in &self.opening_moves {
            let route = game.play_text(text).ok().filter(|_| game.outcome().is_none());
            let route = route.ok_or(ApiError::IllegalMove)?;
            events.push(Event::OpeningPlayed(route.text(game.notation())));
        }
        Ok(events)
    }
}

impl Table {
    /// Aborts a running game and closes the table. A finished game keeps its result.
    pub(super) fn decide_cancellation(&self) -> Vec<Event> {
        match self.get_phase() {
            Phase::Playing => vec![Event::Aborted, Event::Closed(Closing::Expired)],
            _ => Vec::new(),
        }
    }
}
