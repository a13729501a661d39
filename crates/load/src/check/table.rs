//! A stored table and its games, replayed from its events.

use anyhow::{Context, Result, bail, ensure};
use crowncap_protocol::{Code, GameSettings, Kind, Player, Role};
use crowncap_rules::{DrawRule, Game, Side};

use super::{
    event::{Event, Occupant},
    told::Turn,
};

pub type Seat = (Occupant, Player);

pub struct Table {
    pub id: i64,
    pub code: Code,
    pub kind: Kind,
    pub host: Seat,
    /// Whether the last of `guests` still has the seat.
    pub has_guest: bool,
    /// The guests that quick match has seated.
    pub matched_accounts: Vec<i64>,
    pub rounds: Vec<Round>,
    pub terms: GameSettings,
    pub guests: Vec<Seat>,
}

impl Table {
    /// Returns `expected` if they have ever had that seat, and otherwise its latest occupant.
    pub fn find_occupant(&self, role: Role, expected: &Player) -> Option<&Player> {
        let seats =
            if role == Role::Host { std::slice::from_ref(&self.host) } else { &self.guests };
        seats.iter().find(|seat| seat.1 == *expected).or(seats.last()).map(|seat| &seat.1)
    }

    /// The host's wins, the guest's and the draws in the first `games`, if they are all over.
    pub fn score(&self, games: u32) -> Option<[u32; 3]> {
        let mut score = [0; 3];
        for round in self.rounds.get(..games as usize)? {
            match round.game.outcome().map(|outcome| outcome.winner()) {
                Some(Some(side)) => score[Role::playing(side, round.host_side) as usize] += 1,
                Some(None) => score[2] += 1,
                None => round.aborted.then_some(())?,
            }
        }
        Some(score)
    }

    pub fn apply(&mut self, event: &Event) -> Result<()> {
        let (code, number) = (self.code, self.rounds.len() as u32 + 1);
        let playing = self.rounds.last_mut().filter(|it| !it.is_over()).context("no game is on");
        match *event {
            Event::Opened { .. } => bail!("the table is open"),
            Event::TermsSet(terms) => self.terms = terms,
            Event::GuestLeft | Event::GuestRemoved => self.has_guest = false,
            Event::GuestMatched => {
                self.matched_accounts.extend(self.guests.last().and_then(|it| it.0.get_account()))
            }
            Event::Started { host_side } => {
                ensure!(playing.is_err(), "a game is on");
                let game = Game::new(self.terms.rules, DrawRule::default());
                let guest =
                    self.guests.last().filter(|_| self.has_guest).context("no guest is seated")?;
                self.rounds.push(Round {
                    seats: [self.host.clone(), guest.clone()],
                    code,
                    number,
                    host_side,
                    game,
                    moves: vec![],
                    aborted: false,
                });
            }
            Event::Moved(ref route, cost) => {
                let round = playing?;
                round.game.play_text(route)?;
                round.moves.push((route.clone(), cost));
            }
            Event::Ended(outcome) => playing?.game.end(outcome)?,
            Event::Aborted => playing?.aborted = true,
            _ => {}
        }
        Ok(())
    }
}

pub struct Round {
    /// The host's, then the guest's.
    seats: [Seat; 2],
    pub code: Code,
    pub number: u32,
    pub host_side: Side,
    pub game: Game,
    /// Each route, with what it cost on the clock.
    pub moves: Vec<(String, u64)>,
    pub aborted: bool,
}

impl Round {
    pub const fn get_player(&self, role: Role) -> &Player {
        &self.seats[role as usize].1
    }

    pub const fn get_account(&self, role: Role) -> Option<i64> {
        self.seats[role as usize].0.get_account()
    }

    pub const fn is_over(&self) -> bool {
        self.aborted || self.game.outcome().is_some()
    }

    pub const fn turn(&self, ply: usize) -> Turn {
        Turn { code: self.code, game: self.number, ply: ply as u32 }
    }

    pub fn mover(&self, ply: usize) -> Role {
        let first = Role::playing(self.game.start().turn(), self.host_side);
        if ply.is_multiple_of(2) { first } else { !first }
    }
}
