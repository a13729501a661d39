//! Compares each Swiss tournament's stored matches with its tables and games.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use crowncap_rules::GameRecord;
use serde::Deserialize;
use sqlx::AnyConnection;

use super::breach::{Breach, Promise};

// The stored JSON, declared again so that the checker shares no code with the server.
#[derive(Deserialize)]
struct Header {
    entrants: Vec<Entrant>,
    round_count: i64,
}

#[derive(Deserialize)]
struct Entrant {
    account: i64,
}

#[derive(Deserialize)]
struct Match {
    players: [Option<usize>; 2],
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    number: i64,
    players: [usize; 2],
    result: Option<String>,
}

/// Every tournament that has started must have finished.
pub async fn check_tournaments(db: &mut AnyConnection) -> Result<Vec<Breach>> {
    let query = sqlx::query_as::<_, (i64, String)>(
        "SELECT id, header FROM tournaments
         WHERE id IN (SELECT tournament_id FROM tournament_matches)",
    );
    let mut breaches = Vec::new();
    for (id, header) in query.fetch_all(&mut *db).await? {
        for fault in list_faults(db, id, &serde_json::from_str(&header)?).await? {
            breaches.push(Breach(Promise::PairedOnce, format!("tournament {id}: {fault}")));
        }
    }
    Ok(breaches)
}

async fn list_faults(db: &mut AnyConnection, id: i64, header: &Header) -> Result<Vec<String>> {
    let query = sqlx::query_as(
        "SELECT id, host_id, guest_id FROM tables WHERE id BETWEEN $1 AND $1 + 1048575",
    );
    let tables: Vec<(i64, i64, i64)> = query.bind(id).fetch_all(&mut *db).await?;
    let mut tables: HashMap<_, _> = tables.into_iter().map(|(id, a, b)| (id, [a, b])).collect();
    let query = sqlx::query_as(
        "SELECT round_index, state FROM tournament_matches WHERE tournament_id = $1",
    );
    let matches: Vec<(i64, String)> = query.bind(id).fetch_all(&mut *db).await?;

    let (mut faults, mut pairs, mut rounds) =
        (Vec::new(), HashSet::new(), HashMap::<_, Vec<_>>::new());
    for (round_index, state) in matches {
        let Match { mut players, games } = serde_json::from_str(&state)?;
        rounds.entry(round_index).or_default().extend(players.into_iter().flatten());
        players.sort_unstable();
        if !pairs.insert(players) || games.len() != usize::from(players[0].is_some()) {
            faults.push(format!("{players:?} are paired again, or have {} games", games.len()));
        }
        for Game { number, players, result } in games {
            let accounts = players.map(|player| header.entrants[player].account);
            if tables.remove(&(id + number)) != Some(accounts) {
                faults.push(format!("game {number} has no table for {accounts:?}"));
            }
            let query = sqlx::query_scalar::<_, String>("SELECT record FROM games WHERE id = $1");
            let record =
                query.bind(format!("{:x}-1", id + number)).fetch_optional(&mut *db).await?;
            let record =
                record.map(|json| serde_json::from_str::<GameRecord>(&json)).transpose()?;
            let expected = record.as_ref().and_then(|it| {
                Some(match it.outcome?.winner() {
                    None => "draw",
                    Some(side) if side == it.rules.first_to_move() => "first-wins",
                    Some(_) => "second-wins",
                })
            });
            if result.is_none()
                || result.as_deref().filter(|it| !it.contains("forfeit")) != expected
            {
                faults
                    .push(format!("game {number} counts as {result:?}, but ended as {expected:?}"));
            }
        }
    }
    faults.extend(tables.keys().map(|table| format!("table {table} belongs to no game")));
    for round_index in 0..header.round_count {
        let mut players = rounds.remove(&round_index).unwrap_or_default();
        players.sort_unstable();
        if !players.iter().copied().eq(0..header.entrants.len()) {
            faults.push(format!("round index {round_index} pairs {players:?}"));
        }
    }
    Ok(faults)
}
