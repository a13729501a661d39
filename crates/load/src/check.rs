//! Compares what clients were [`Told`] with what is [`Stored`].

mod breach;
mod deadlines;
mod event;
mod ratings;
mod stored;
mod table;
#[cfg(test)]
mod tests;
mod told;
mod tournaments;

use std::{collections::BTreeMap, ops::Range};

use crowncap_protocol::{Kind, Player, Role};
use crowncap_rules::{DrawReason, GameRecord, Outcome, WinReason};

pub use self::{
    breach::Breach,
    deadlines::{DeadlineGame, check_deadline},
    stored::Stored,
    told::{Fact, Told, Turn},
    tournaments::check_tournaments,
};
use self::{
    breach::Promise,
    table::{Round, Table},
};

/// What a clock may run into an outage before the server notices it.
const SLACK_MS: u64 = 1_000;

/// `outages` are the times during which no move could be stored.
pub fn check(told: &Told, stored: &Stored, outages: &[Range<u64>]) -> Vec<Breach> {
    let (tables, mut breaches) = stored.replay();
    for fact in told.facts.keys() {
        breaches.extend(check_fact(fact, tables.get(&fact.code())));
    }
    for (before, after) in &told.rewinds {
        breaches
            .push(Breach(Promise::NothingLost, format!("a client at {before} was sent {after}")));
    }
    for table in tables.values() {
        for round in &table.rounds {
            breaches.extend(check_moves(told, round, outages));
            breaches.extend(check_ending(told, round));
        }
    }
    breaches.extend(check_results(stored, tables.values()));
    breaches.extend(stored.ratings.check(tables.values()));
    breaches.extend(check_matches(tables.values()));
    breaches.sort();
    breaches
}

fn check_fact(fact: &Fact, table: Option<&Table>) -> Option<Breach> {
    let round = |game: u32| table?.rounds.get(game.checked_sub(1)? as usize);
    let (promise, stored) = match fact {
        Fact::Seat(code, role, told) => {
            let player = table.and_then(|it| it.find_occupant(*role, told));
            (Promise::SeatedOnce, player.map(|it| Fact::Seat(*code, *role, it.clone())))
        }
        Fact::Start(code, game, ..) => {
            let start = |it: &Round| Fact::Start(*code, *game, it.host_side, it.game.rule_set());
            (Promise::NoFork, round(*game).map(start))
        }
        Fact::Move(turn, _) => {
            let played = round(turn.game).and_then(|it| it.moves.get(turn.ply as usize));
            (Promise::NoFork, played.map(|(route, _)| Fact::Move(*turn, route.clone())))
        }
        Fact::End(turn, _) => {
            let end = |it: &Round| Fact::End(it.turn(it.moves.len()), it.game.outcome());
            (Promise::NoFork, round(turn.game).filter(|it| it.is_over()).map(end))
        }
        Fact::Score(code, games, _) => {
            let score = table.and_then(|it| it.score(*games));
            (Promise::CountedOnce, score.map(|score| Fact::Score(*code, *games, score)))
        }
    };
    match stored {
        None => Some(Breach(Promise::NothingLost, format!("told {fact:?}, which is not stored"))),
        Some(it) if it != *fact => Some(Breach(promise, format!("told {fact:?}, stored {it:?}"))),
        Some(_) => None,
    }
}

/// A turn begins after the move before it was first sent, and ends before anyone is told of its
/// own move. It may cost that long less any outage, or what the player really took if that is more.
fn check_moves(told: &Told, round: &Round, outages: &[Range<u64>]) -> Vec<Breach> {
    let (mut breaches, mut began) = (Vec::new(), None);
    for (ply, (route, cost)) in round.moves.iter().enumerate() {
        let turn = round.turn(ply);
        if let Player::Computer(_) = round.get_player(round.mover(ply)) {
            continue;
        }
        let Some(sent) = told.sent.get(&(turn, route.clone())) else {
            breaches.push(Breach(Promise::NoFork, format!("nobody sent {route} at {turn}")));
            continue;
        };
        let heard = told.facts.get(&Fact::Move(turn, route.clone())).copied();
        if heard.is_some_and(|heard| outages.iter().any(|it| it.start < sent.at && heard < it.end))
        {
            let what = format!("{turn} was acknowledged while nothing could be stored");
            breaches.push(Breach(Promise::NothingLost, what));
        }
        if let Some((began, ended)) = began.zip(heard) {
            let overlap = |it: &Range<u64>| it.end.min(ended).saturating_sub(it.start.max(began));
            let down: u64 = outages.iter().map(overlap).sum();
            let up = ended.saturating_sub(began).saturating_sub(down);
            if *cost > up.max(sent.think_ms) + SLACK_MS {
                let what = format!("{turn} cost {cost} ms, with {up} ms up and {down} ms down");
                breaches.push(Breach(Promise::FairClocks, what));
            }
        }
        began = Some(sent.at);
    }
    breaches
}

/// Players never dawdle or wander off unless they say so, so no deadline should catch any other.
fn check_ending(told: &Told, round: &Round) -> Option<Breach> {
    let plies = round.moves.len();
    let (caught, how) = match round.game.outcome() {
        Some(Outcome::Win(side, how @ (WinReason::OutOfTime | WinReason::Left))) => {
            (Role::playing(!side, round.host_side), format!("lost as {how:?}"))
        }
        Some(Outcome::Draw(DrawReason::Left)) => (round.mover(plies), "drew by leaving".into()),
        None if round.aborted => (round.mover(plies), "had the game called off".into()),
        _ => return None,
    };
    // A game in which nobody has moved is also called off when either player claims it.
    let suspects = if round.aborted && plies == 0 { &Role::BOTH[..] } else { &[caught] };
    let what = format!("the {caught:?} {how} at {}", round.turn(plies));
    let is_fair = suspects.iter().any(|&role| is_excused(told, round, role));
    (!is_fair).then_some(Breach(Promise::FairClocks, what))
}

fn is_excused(told: &Told, round: &Round, role: Role) -> bool {
    let Player::Person(name) = round.get_player(role) else { return false };
    told.excused.contains(&(round.code, name.clone()))
}

fn check_results<'a>(stored: &Stored, tables: impl Iterator<Item = &'a Table>) -> Vec<Breach> {
    let (mut games, mut played) = (Vec::new(), Vec::new());
    let mut scores = BTreeMap::<(i64, i64), [i64; 3]>::new();
    for table in tables {
        for round in &table.rounds {
            let Some(outcome) = round.game.outcome() else { continue };
            let id = format!("{:x}-{}", table.id, round.number);
            games.push((id.clone(), GameRecord::from(&round.game)));
            for role in Role::BOTH {
                let Some(account) = round.get_account(role) else { continue };
                let (side, opponent) = (role.side(round.host_side), round.get_account(!role));
                played.push((account, id.clone(), side.id().into(), opponent));
                if let Some(rival) = opponent.filter(|_| table.kind == Kind::Private) {
                    let column = outcome.winner().map_or(1, |it| if it == side { 0 } else { 2 });
                    scores.entry((account, rival)).or_default()[column] += 1;
                }
            }
        }
    }
    let mut breaches = differences("games", &games, &stored.games);
    breaches.extend(differences("played", &played, &stored.played));
    breaches.extend(differences("scores", &Vec::from_iter(scores), &stored.scores));
    breaches
}

/// The rows of `name` that are not there as many times as the logs call for.
fn differences<T: std::fmt::Debug>(name: &str, due: &[T], found: &[T]) -> Vec<Breach> {
    let mut counts = BTreeMap::<String, [u32; 2]>::new();
    for (column, rows) in [due, found].into_iter().enumerate() {
        rows.iter().for_each(|row| counts.entry(format!("{row:?}")).or_default()[column] += 1);
    }
    let wrong = counts.into_iter().filter(|(_, [due, found])| due != found);
    let what =
        |(row, [due, found]): (_, [_; 2])| format!("{name} has {found}, not {due}, of {row}");
    wrong.map(|row| Breach(Promise::CountedOnce, what(row))).collect()
}

fn check_matches<'a>(tables: impl Iterator<Item = &'a Table>) -> Vec<Breach> {
    let mut seekers = BTreeMap::<i64, (u32, u32)>::new();
    for table in tables {
        if let Some(host) = table.host.0.get_account().filter(|_| table.kind == Kind::Quick) {
            let (asked, seats) = seekers.entry(host).or_default();
            (*asked, *seats) =
                (*asked + 1, *seats + u32::from(table.has_guest && !table.rounds.is_empty()));
        }
        for &guest in &table.matched_accounts {
            seekers.entry(guest).or_default().1 += 1;
        }
    }
    let greedy = seekers.into_iter().filter(|(_, (asked, seats))| seats > asked);
    let what =
        |(who, (asked, seats))| format!("account {who} got {seats} of {asked} quick matches");
    greedy.map(|seeker| Breach(Promise::SeatedOnce, what(seeker))).collect()
}

/// The most that a move cost a player who behaved, beyond the time taken to choose it.
pub fn worst_overcharge_ms(told: &Told, stored: &Stored) -> u64 {
    let mut worst = 0;
    for table in stored.replay().0.values() {
        for round in &table.rounds {
            for (ply, (route, cost)) in round.moves.iter().enumerate() {
                if let Some(sent) = told.sent.get(&(round.turn(ply), route.clone()))
                    && !is_excused(told, round, round.mover(ply))
                {
                    worst = worst.max(cost.saturating_sub(sent.think_ms));
                }
            }
        }
    }
    worst
}
