//! All that the clients heard from the server, and the moves that they sent it.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    hash::{Hash, Hasher},
};

use crowncap_protocol::{Code, Kind, Player, Role, TableView};
use crowncap_rules::{Outcome, RuleSet, Side};

/// A place in the games of a table. Game 0 is the wait for the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn {
    pub code: Code,
    pub game: u32,
    pub ply: u32,
}

impl Turn {
    /// The place of the next move.
    pub fn of(view: &TableView) -> Self {
        let game = view.game.as_ref();
        let ply = game.map_or(0, |it| it.record.moves.split_ascii_whitespace().count());
        Self { code: view.code, game: game.map_or(0, |it| it.number), ply: ply as u32 }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} game {} ply {}", self.code, self.game, self.ply)
    }
}

/// Something that stays true once it has been said. A seat is true if that player has ever
/// had it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Seat(Code, Role, Player),
    /// A game's number, the host's side and the rules.
    Start(Code, u32, Side, RuleSet),
    Move(Turn, String),
    /// With no outcome, the game was called off.
    End(Turn, Option<Outcome>),
    /// After so many games: the host's wins, the guest's, and the draws.
    Score(Code, u32, [u32; 3]),
}

impl Fact {
    pub const fn code(&self) -> Code {
        match *self {
            Self::Seat(code, ..) | Self::Start(code, ..) | Self::Score(code, ..) => code,
            Self::Move(turn, _) | Self::End(turn, _) => turn.code,
        }
    }
}

/// By its place alone, since the protocol's types have no hash.
impl Hash for Fact {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Move(turn, _) => turn.hash(state),
            _ => self.code().hash(state),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Sent {
    pub at: u64,
    pub think_ms: u64,
}

#[derive(Default)]
pub struct Told {
    /// With the time at which any client first heard it.
    pub facts: HashMap<Fact, u64>,
    pub sent: HashMap<(Turn, String), Sent>,
    /// Where a client was, and the earlier place that it was then sent.
    pub rewinds: Vec<(Turn, Turn)>,
    /// Those who misbehaved at a table, and so may fairly have missed a deadline there.
    pub excused: HashSet<(Code, String)>,
    /// Not checked: it is for whoever has to explain a breach.
    pub diary: String,
}

impl Told {
    pub fn add(&mut self, fact: Fact, now: u64) {
        self.facts.entry(fact).or_insert(now);
    }

    pub fn sent(&mut self, turn: Turn, route: &str, think_ms: u64, at: u64) {
        self.sent.entry((turn, route.into())).or_insert(Sent { at, think_ms });
    }

    pub fn excuse(&mut self, code: Code, name: &str) {
        self.excused.insert((code, name.into()));
    }

    /// A client that had got as far as `before` has been sent the whole table.
    pub fn saw_table(&mut self, view: &TableView, before: Turn, now: u64) {
        let (code, next) = (view.code, Turn::of(view));
        // A guest who walks out of a public table before both have moved takes the game away.
        let is_walkout = view.kind != Kind::Private && view.game.is_none() && before.ply < 2;
        if next < before && !is_walkout {
            self.rewinds.push((before, next));
        }
        for role in Role::BOTH {
            if let Some(seat) = view.seat(role) {
                self.add(Fact::Seat(code, role, seat.player.clone()), now);
            }
        }
        let (Some(game), Some(guest)) = (&view.game, &view.guest) else { return };
        self.add(Fact::Start(code, game.number, game.host_side, game.record.rules), now);
        for (ply, route) in (0..).zip(game.record.moves.split_ascii_whitespace()) {
            self.add(Fact::Move(Turn { ply, ..next }, route.into()), now);
        }
        let over = game.aborted || game.record.outcome.is_some();
        if over {
            self.add(Fact::End(next, game.record.outcome), now);
        }
        let score = [view.host.wins, guest.wins, view.draws];
        self.add(Fact::Score(code, game.number - u32::from(!over), score), now);
    }

    pub fn moves(&self) -> usize {
        self.facts.keys().filter(|fact| matches!(fact, Fact::Move(..))).count()
    }
}
