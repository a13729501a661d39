//! Who may do what at a table. A request that has already been granted yields no events, so that
//! sending it twice is harmless.

use crowncap_protocol::{ApiError, Closing, Code, Command, GameSettings, Kind, Phase, Play, Role};
use crowncap_rules::{DrawReason, Outcome, RuleSet, Side, WinReason};

use super::{
    Event, Occupant, Opening, Pairing, Settings, Table, TableGame, Time, deadline::Timeout,
    time_control::TimeControl,
};
use crate::ids::AccountId;

/// Past this many entries a table finishes its game and accepts nothing new, which bounds its log.
const MAX_ENTRY_COUNT: u32 = 10_000;

#[derive(Clone, Debug)]
pub enum Request {
    /// Creates the table.
    Open(Opening),
    /// Creates the table with both seats taken, and starts its game.
    Pair(Box<Pairing>),
    /// The service that paired the table withdraws its game.
    Cancel,
    /// From that account's client.
    Command(AccountId, Command),
    /// From the computer player, about the game with that number.
    Computer(u32, Play),
    /// By code or from the lobby. `seen` is what the client has shown the player, and `is_legacy`
    /// says that it speaks protocol 1.
    Join { account: AccountId, seen: Option<GameSettings>, is_legacy: bool },
    /// The matchmaker seats that account, if the table still has those rules.
    Match(AccountId, RuleSet),
    /// The matchmaker seats this table's host at that code, if this table still has those rules.
    Forward(Code, RuleSet),
    /// The account is being deleted, or has been banned.
    Quit(AccountId),
    /// The anonymous account `from` is being merged into `to`.
    Transfer { from: AccountId, to: AccountId },
    /// Applies the next timeout, if it is due.
    Timeout,
}

type Decision = Result<Vec<Event>, ApiError>;

impl Table {
    /// `random_side` is the host's side if a first game starts.
    pub fn decide(&self, request: &Request, now: Time, random_side: Side) -> Decision {
        let start = Event::Started { host_side: random_side };
        match *request {
            Request::Open(opening) => {
                self.check_settings(opening.settings).map(|()| vec![Event::Opened(opening)])
            }
            Request::Pair(ref pairing) => pairing.to_events(),
            Request::Cancel => Ok(self.decide_cancellation()),
            Request::Command(account, ref command) => {
                let role = self.get_role(account).ok_or(ApiError::NotSeated)?;
                self.decide_command(role, command, now, start)
            }
            Request::Computer(number, ref play) => self.decide_play(Role::Guest, number, play, now),
            Request::Join { account, seen, is_legacy } => {
                self.decide_join(account, seen, is_legacy, start)
            }
            Request::Match(_, rules) | Request::Forward(_, rules)
                if rules != self.settings.rules =>
            {
                Err(ApiError::TermsChanged)
            }
            Request::Match(account, _) => {
                let seated = [self.decide_seat(Occupant::Person(account))?, Event::GuestMatched];
                Ok(seated.into_iter().chain((!self.manual_start).then_some(start)).collect())
            }
            Request::Forward(code, _) if self.is_vacant() => {
                Ok(vec![Event::Closed(Closing::Matched(code))])
            }
            Request::Forward(..) => Err(ApiError::Stale),
            Request::Quit(account) => {
                let role = self.get_role(account).ok_or(ApiError::NotSeated)?;
                let Some(game) = self.get_running_game() else {
                    return Ok(self.decide_leave(role));
                };
                let mut events = self.decide_resignation(role, game);
                if !events.contains(&Event::GuestLeft) {
                    events.push(Event::Closed(Closing::Left(role)));
                }
                Ok(events)
            }
            Request::Transfer { from, to } => self.decide_transfer(from, to),
            Request::Timeout => Ok(self.decide_timeout(now)),
        }
    }

    /// One account cannot hold both seats, so a game between `from` and `to` is aborted.
    fn decide_transfer(&self, from: AccountId, to: AccountId) -> Decision {
        let role = self.get_role(from).ok_or(ApiError::NotSeated)?;
        Ok(match (self.get_role(to), self.get_phase()) {
            (None, _) => vec![Event::SeatTransferred(role, to)],
            (Some(_), Phase::Playing) => vec![Event::Aborted, Event::Closed(Closing::Left(role))],
            (Some(_), _) => self.decide_leave(role),
        })
    }

    fn decide_timeout(&self, now: Time) -> Vec<Event> {
        let due = self.get_next_timeout().filter(|&(deadline, _)| deadline <= now);
        match (due.map(|(_, timeout)| timeout), &self.game) {
            (Some(Timeout::Move), Some(game)) => {
                let mover = Role::playing(game.game.turn(), game.host_side);
                self.decide_forfeit(mover, game, game.decide_timeout())
            }
            (Some(Timeout::Reminder), _) => vec![Event::Reminded],
            (Some(Timeout::Expiry), _) => vec![Event::Closed(Closing::Expired)],
            (Some(Timeout::GuestAbsence), _) => self.decide_leave(Role::Guest),
            (Some(Timeout::Rematch(role)), _) => vec![Event::RematchCancelled(role)],
            _ => Vec::new(),
        }
    }

    fn decide_join(
        &self,
        account: AccountId,
        seen: Option<GameSettings>,
        is_legacy: bool,
        start: Event,
    ) -> Decision {
        if self.get_role(account).is_some() && self.closed.is_none() {
            return Ok(Vec::new());
        }
        let seated = self.decide_seat(Occupant::Person(account))?;
        let settings = GameSettings::from(self.settings);
        let is_informed = seen.map_or(!settings.needs_consent(), |seen| seen == settings);
        if self.kind == Kind::Quick {
            Err(ApiError::TableFull)
        } else if is_legacy && !crowncap_protocol::legacy::can_read(self.code, settings) {
            Err(ApiError::Outdated)
        } else if is_informed {
            // The host of a correspondence game need not be there to start it.
            let starts = self.settings.time_control.is_correspondence();
            Ok([seated].into_iter().chain(starts.then_some(start)).collect())
        } else {
            Err(ApiError::TermsChanged)
        }
    }

    fn decide_command(&self, role: Role, command: &Command, now: Time, start: Event) -> Decision {
        match *command {
            Command::Game(number, ref play) => self.decide_play(role, number, play, now),
            Command::Leave if self.get_phase() == Phase::Playing => Err(ApiError::StillPlaying),
            Command::Leave => Ok(self.decide_leave(role)),
            _ if role != Role::Host => Err(ApiError::NotHost),
            Command::Start if self.get_phase() == Phase::Playing => Ok(Vec::new()),
            Command::AddComputer(level) => {
                let seated = self.decide_seat(Occupant::Computer(level))?;
                Ok(if self.kind == Kind::Quick { vec![seated, start] } else { vec![seated] })
            }
            Command::SetTerms(settings) => self.decide_settings(settings.into()),
            Command::RemoveGuest | Command::Start => {
                self.check_waiting()?;
                self.guest.as_ref().ok_or(ApiError::NoOpponent)?;
                Ok(match command {
                    Command::Start => vec![start],
                    _ => self.decide_dismissal(Event::GuestRemoved),
                })
            }
        }
    }

    fn decide_settings(&self, settings: Settings) -> Decision {
        self.check_waiting()?;
        self.check_settings(settings)?;
        if settings == self.settings {
            return Ok(Vec::new());
        }
        // The matchmaker promised its guest a board size.
        let is_other_size = settings.rules.board().size() != self.settings.rules.board().size();
        let mut events = Vec::new();
        if is_other_size && self.has_matched_guest() {
            events = self.decide_dismissal(Event::GuestRemoved);
        }
        events.push(Event::SettingsChanged(settings));
        Ok(events)
    }

    const fn has_matched_guest(&self) -> bool {
        self.is_guest_matched && self.guest.is_some()
    }

    /// The host's `event` frees the guest's seat before a game. That is a walk-out if the guest was
    /// matched, and so has given up a position in the queue.
    fn decide_dismissal(&self, event: Event) -> Vec<Event> {
        let walkout = self.has_matched_guest().then_some(Event::WalkedOut(Role::Host));
        walkout.into_iter().chain([event]).collect()
    }

    fn check_settings(&self, settings: Settings) -> Result<(), ApiError> {
        let lacks_clock = !settings.time_control.is_realtime();
        if lacks_clock && self.kind != Kind::Private { Err(ApiError::NeedsClock) } else { Ok(()) }
    }

    fn check_open(&self) -> Result<(), ApiError> {
        match self.closed {
            Some(Closing::Expired) => Err(ApiError::TableExpired),
            Some(_) => Err(ApiError::TableClosed),
            None if self.entry_count >= MAX_ENTRY_COUNT => Err(ApiError::TableWorn),
            None => Ok(()),
        }
    }

    fn check_waiting(&self) -> Result<(), ApiError> {
        self.check_open()?;
        if self.game.is_some() { Err(ApiError::TableStarted) } else { Ok(()) }
    }

    fn decide_seat(&self, occupant: Occupant) -> Result<Event, ApiError> {
        self.check_waiting()?;
        if occupant.get_account().is_some_and(|account| self.removed_guests.contains(&account)) {
            Err(ApiError::Removed)
        } else if self.guest.is_some() || occupant == self.host.occupant {
            Err(ApiError::TableFull)
        } else {
            Ok(Event::GuestSeated(occupant))
        }
    }

    fn decide_leave(&self, role: Role) -> Vec<Event> {
        match (self.get_phase(), role) {
            (Phase::Closed, _) => Vec::new(),
            (Phase::Waiting, Role::Guest) if self.kind == Kind::Private => vec![Event::GuestLeft],
            (Phase::Waiting, Role::Guest) => vec![Event::WalkedOut(role), Event::GuestLeft],
            (Phase::Waiting, Role::Host) => {
                self.decide_dismissal(Event::Closed(Closing::Left(role)))
            }
            _ => vec![Event::Closed(Closing::Left(role))],
        }
    }

    fn decide_resignation(&self, role: Role, game: &TableGame) -> Vec<Event> {
        let winner = !role.side(game.host_side);
        self.decide_forfeit(role, game, game.decide_ending(Outcome::Win(winner, WinReason::GaveUp)))
    }

    /// The player in `role` causes `ending`. Between strangers who have not both moved yet, that is
    /// a walk-out, and a guest's returns the table to its position in the queue.
    fn decide_forfeit(&self, role: Role, game: &TableGame, ending: Event) -> Vec<Event> {
        let is_among_strangers = self.kind != Kind::Private && !self.has_computer();
        match role {
            _ if !is_among_strangers || self.is_rematch || !game.awaits_first_move() => {
                vec![ending]
            }
            Role::Host => vec![ending, Event::WalkedOut(role)],
            Role::Guest => vec![Event::Aborted, Event::WalkedOut(role), Event::GuestLeft],
        }
    }

    fn decide_play(&self, role: Role, game_number: u32, play: &Play, now: Time) -> Decision {
        let game = self.game.as_ref().filter(|game| game.number == game_number);
        let game = game.ok_or(ApiError::Stale)?;
        let side = role.side(game.host_side);
        let event = match *play {
            Play::Rematch => return self.decide_rematch(role, game),
            Play::Move { ply, ref route, .. } if game.has_played(side, ply, route) => None,
            _ if game.is_over() => return Err(ApiError::Stale),
            Play::Move { ply, ref route, think_ms } => {
                Some(game.decide_move(side, (ply, route, think_ms), now)?)
            }
            Play::GiveUp => return Ok(self.decide_resignation(role, game)),
            Play::AcceptDraw | Play::DeclineDraw if game.draw_offer != Some(!side) => {
                return Err(ApiError::Stale);
            }
            Play::OfferDraw | Play::AcceptDraw => game.decide_draw_offer(side)?,
            Play::DeclineDraw => Some(Event::DrawDeclined),
            Play::ClaimWin | Play::ClaimDraw if !self.has_abandoned(!role, game, now) => {
                return Err(ApiError::OpponentHere);
            }
            Play::ClaimWin => Some(game.decide_ending(Outcome::Win(side, WinReason::Left))),
            Play::ClaimDraw => Some(game.decide_ending(Outcome::Draw(DrawReason::Left))),
        };
        Ok(event.into_iter().collect())
    }

    /// Whether the opponent of the player in `role` may claim `game`.
    fn has_abandoned(&self, role: Role, game: &TableGame, now: Time) -> bool {
        let timeout = self.settings.time_control.get_claim_timeout(self.timeouts);
        let Some(seat) = self.get_seat(role) else { return false };
        match self.settings.time_control {
            // The no-show timeout decides these, however early one player arrives.
            _ if self.is_tournament() && game.awaits_first_move() => false,
            TimeControl::Realtime { .. } => {
                let is_absent = seat.absent_since.is_some_and(|since| now >= since + timeout);
                self.is_presence_reliable && is_absent
            }
            TimeControl::Correspondence { .. } => false,
            TimeControl::Unlimited => {
                let is_to_move = game.game.turn() == role.side(game.host_side);
                self.is_slow() && is_to_move && game.get_silence_ms(now) >= timeout
            }
        }
    }

    fn decide_rematch(&self, role: Role, game: &TableGame) -> Decision {
        if !game.is_over() {
            return Err(ApiError::StillPlaying);
        }
        if self.is_tournament() {
            return Err(ApiError::TableClosed);
        }
        self.check_open()?;
        let (own, other) =
            self.get_seat(role).zip(self.get_seat(!role)).ok_or(ApiError::NoOpponent)?;
        // A correspondence game needs nobody to be there at its start.
        let is_other_present =
            other.absent_since.is_none() || self.settings.time_control.is_correspondence();
        if self.has_computer() || (other.wants_rematch && is_other_present) {
            return Ok(vec![Event::Started { host_side: !game.host_side }]);
        }
        // The opponent may be on a node that cannot be reached, so their request has to stand.
        if other.wants_rematch && !self.is_presence_reliable {
            return Err(ApiError::Busy);
        }
        let cancellation = other.wants_rematch.then_some(Event::RematchCancelled(!role));
        let request = (!own.wants_rematch).then_some(Event::RematchRequested(role));
        Ok(cancellation.into_iter().chain(request).collect())
    }
}
