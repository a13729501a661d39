//! A table and its games as a pure state machine: a request and the time go in, and events come
//! out. A table's state is the fold of its events, so there is no I/O and no clock here.

mod apply;
mod deadline;
mod decide;
mod event;
mod game;
mod pairing;
#[cfg(test)]
mod tests;
mod time_control;
mod view;

use crowncap_protocol::{Closing, Code, Kind, Level, Phase, Role};
use crowncap_rules::{Game, Side};

pub use self::{
    apply::LogError,
    deadline::COMPUTER_TAKEOVER_MS,
    decide::Request,
    event::{Event, GameContext, LogEntry, Occupant, Opening, Settings, Time},
    game::{MAX_LAG_MS, TableGame},
    pairing::Pairing,
    time_control::Timeouts,
};
use crate::ids::{AccountId, TableId};

#[derive(Clone, Debug)]
struct Seat {
    occupant: Occupant,
    win_count: u32,
    wants_rematch: bool,
    /// Not stored: when a table is loaded, an absence starts at that time.
    absent_since: Option<Time>,
}

impl Seat {
    const fn new(occupant: Occupant) -> Self {
        Self { occupant, win_count: 0, wants_rematch: false, absent_since: None }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    pub code: Code,
    pub kind: Kind,
    pub settings: Settings,
    pub context: GameContext,
    /// Orders the lobby. A guest who leaves does not reset it.
    pub waiting_since: Time,
    /// The number of log entries that have been applied.
    pub entry_count: u32,
    /// Not stored. False while a player may be connected to a node that cannot be reached.
    pub is_presence_reliable: bool,
    timeouts: Timeouts,
    manual_start: bool,
    host: Seat,
    guest: Option<Seat>,
    is_guest_matched: bool,
    /// Former guests whom the host removed. They cannot sit down again.
    removed_guests: Vec<AccountId>,
    /// Former guests who walked out. The matchmaker does not seat them again.
    departed_guests: Vec<AccountId>,
    /// The game being played, or else the present guest's last one.
    game: Option<TableGame>,
    game_count: u32,
    is_rematch: bool,
    draw_count: u32,
    closed: Option<Closing>,
    active_at: Time,
}

/// A decision that the computer player has to make.
#[derive(Clone, Debug)]
pub struct ComputerTask {
    pub level: Level,
    pub side: Side,
    pub game_number: u32,
    pub game: Game,
    pub is_draw_offered: bool,
}

impl Table {
    /// A table with an empty log, whose first entry will hold `opening`.
    pub fn new(id: TableId, opening: Opening, timeouts: Timeouts) -> Self {
        Self {
            id,
            code: opening.code,
            kind: opening.kind,
            settings: opening.settings,
            context: opening.context,
            waiting_since: 0,
            entry_count: 0,
            is_presence_reliable: true,
            timeouts,
            manual_start: opening.manual_start,
            host: Seat::new(Occupant::Person(opening.host)),
            guest: None,
            is_guest_matched: false,
            removed_guests: Vec::new(),
            departed_guests: Vec::new(),
            game: None,
            game_count: 0,
            is_rematch: false,
            draw_count: 0,
            closed: None,
            active_at: 0,
        }
    }

    pub fn get_phase(&self) -> Phase {
        match &self.game {
            _ if self.closed.is_some() => Phase::Closed,
            None => Phase::Waiting,
            Some(game) if game.is_over() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    /// The game being played, or else the present guest's last one.
    pub const fn get_game(&self) -> Option<&TableGame> {
        self.game.as_ref()
    }

    pub fn get_running_game(&self) -> Option<&TableGame> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    pub fn get_occupant(&self, role: Role) -> Option<Occupant> {
        self.get_seat(role).map(|seat| seat.occupant)
    }

    pub fn get_account(&self, role: Role) -> Option<AccountId> {
        self.get_occupant(role)?.get_account()
    }

    /// The accounts that are seated, the host first.
    pub fn get_accounts(&self) -> impl Iterator<Item = AccountId> {
        Role::BOTH.into_iter().filter_map(|role| self.get_account(role))
    }

    pub fn get_role(&self, account: AccountId) -> Option<Role> {
        Role::BOTH.into_iter().find(|&role| self.get_account(role) == Some(account))
    }

    /// Whether the table is waiting with a free seat.
    pub fn is_vacant(&self) -> bool {
        self.get_phase() == Phase::Waiting && self.guest.is_none()
    }

    /// Whether the host is given this table again on asking for a new one of its kind. An
    /// invitation to a correspondence game is not reused, since it may have been sent days ago.
    pub fn is_reusable(&self) -> bool {
        self.is_vacant() && self.removed_guests.is_empty() && !self.is_slow()
    }

    /// Whether the table lasts without its players, and so counts among their slow games. With no
    /// clock that holds from the first game on, because the host has to be there to start it.
    pub fn is_slow(&self) -> bool {
        let time_control = self.settings.time_control;
        let has_waiting_game = !time_control.is_realtime() && self.game.is_some();
        (time_control.is_correspondence() || has_waiting_game) && !self.has_computer()
    }

    pub const fn is_tournament(&self) -> bool {
        self.context.tournament.is_some()
    }

    pub fn has_computer(&self) -> bool {
        matches!(self.get_occupant(Role::Guest), Some(Occupant::Computer(_)))
    }

    /// The accounts that the matchmaker must not seat here.
    pub fn get_excluded_guests(&self) -> Vec<AccountId> {
        [&self.removed_guests[..], &self.departed_guests].concat()
    }

    /// Records who is connected. A new absence starts at `since`. Returns whether any seat changed.
    pub fn update_presence(
        &mut self,
        is_connected: impl Fn(AccountId) -> bool,
        since: Time,
    ) -> bool {
        let mut is_changed = false;
        for seat in std::iter::once(&mut self.host).chain(&mut self.guest) {
            let is_present = seat.occupant.get_account().is_none_or(&is_connected);
            if is_present != seat.absent_since.is_none() {
                seat.absent_since = (!is_present).then_some(since);
                is_changed = true;
            }
        }
        is_changed
    }

    /// Whether the computer has to move or to answer a draw offer.
    pub fn is_computer_due(&self) -> bool {
        self.has_computer()
            && self.get_running_game().is_some_and(|game| {
                game.game.turn() != game.host_side || game.draw_offer == Some(game.host_side)
            })
    }

    pub fn get_computer_task(&self) -> Option<ComputerTask> {
        let Occupant::Computer(level) = self.get_occupant(Role::Guest)? else { return None };
        let game = self.game.as_ref().filter(|_| self.is_computer_due())?;
        Some(ComputerTask {
            level,
            side: !game.host_side,
            game_number: game.number,
            game: game.game.clone(),
            is_draw_offered: game.draw_offer == Some(game.host_side),
        })
    }

    const fn get_seat(&self, role: Role) -> Option<&Seat> {
        match role {
            Role::Host => Some(&self.host),
            Role::Guest => self.guest.as_ref(),
        }
    }

    const fn get_seat_mut(&mut self, role: Role) -> Option<&mut Seat> {
        match role {
            Role::Host => Some(&mut self.host),
            Role::Guest => self.guest.as_mut(),
        }
    }
}
