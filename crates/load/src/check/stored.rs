//! The database's rows, read by plain SQL and replayed by the rules alone, so that a mistake in the
//! server's own replay cannot hide itself.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use crowncap_protocol::{Code, Player};
use crowncap_rules::GameRecord;
use sqlx::AnyConnection;

use super::{
    breach::{Breach, Promise},
    event::{Event, Occupant},
    ratings::StoredRatings,
    table::{Seat, Table},
};

#[derive(Default)]
pub struct Stored {
    pub names: HashMap<i64, String>,
    /// Each table's entries, with their numbers.
    pub logs: BTreeMap<i64, Vec<(i64, Vec<Event>)>>,
    pub games: Vec<(String, GameRecord)>,
    /// An account, a game, its side and its opponent.
    pub played: Vec<(i64, String, String, Option<i64>)>,
    /// An account and a rival, with the account's wins, draws and losses.
    pub scores: Vec<((i64, i64), [i64; 3])>,
    pub ratings: StoredRatings,
}

impl Stored {
    /// No server may be writing meanwhile.
    pub async fn read(db: &mut AnyConnection) -> Result<Self> {
        let mut stored = Self::default();
        let names = sqlx::query_as("SELECT id, name FROM accounts");
        stored.names = names.fetch_all(&mut *db).await?.into_iter().collect();
        // SQLite keeps recent moves in `log_buffer`, one row for each commit.
        let log = sqlx::query_as::<_, (i64, i64, String)>(match db.backend_name() {
            "SQLite" => {
                "SELECT table_id, entry, events FROM table_log
                 UNION SELECT value->>0, value->>1, value->>3 FROM log_buffer, json_each(entries)
                 ORDER BY 1, 2"
            }
            _ => "SELECT table_id, entry, events FROM table_log ORDER BY 1, 2",
        });
        for (table, entry, events) in log.fetch_all(&mut *db).await? {
            stored.logs.entry(table).or_default().push((entry, serde_json::from_str(&events)?));
        }
        let games = sqlx::query_as::<_, (String, String)>("SELECT id, record FROM games");
        for (id, record) in games.fetch_all(&mut *db).await? {
            stored.games.push((id, serde_json::from_str(&record)?));
        }
        stored.ratings = StoredRatings::read(db).await?;
        let played = sqlx::query_as("SELECT account_id, game_id, side, opponent_id FROM played");
        stored.played = played.fetch_all(&mut *db).await?;
        let scores = sqlx::query_as("SELECT account_id, rival_id, wins, draws, losses FROM scores");
        for (account, rival, wins, draws, losses) in scores.fetch_all(db).await? {
            stored.scores.push(((account, rival), [wins, draws, losses]));
        }
        Ok(stored)
    }

    /// Each table as far as its log makes sense. No run opens enough tables to use a code twice.
    pub(super) fn replay(&self) -> (HashMap<Code, Table>, Vec<Breach>) {
        let (mut tables, mut breaches) = (HashMap::new(), Vec::new());
        for (&id, log) in &self.logs {
            let [Event::Opened { code, kind, host, terms }, ..] = log[0].1[..] else {
                breaches.push(Breach(Promise::NothingLost, format!("table {id} has no opening")));
                continue;
            };
            let (host, guests, matched_accounts, rounds) =
                (self.seat(Occupant::Person(host)), vec![], vec![], vec![]);
            let mut table = Table {
                id,
                code,
                kind,
                host,
                has_guest: false,
                matched_accounts,
                rounds,
                terms,
                guests,
            };
            for (due, (entry, events)) in (1..).zip(log) {
                let mut breach = |promise, what| {
                    breaches.push(Breach(promise, format!("{code} entry {entry}: {what}")));
                };
                if *entry != due {
                    breach(Promise::NothingLost, format!("entry {due} is missing"));
                    break;
                }
                // A paired table is opened, seated and started in its first entry.
                for event in events.iter().skip(usize::from(due == 1)) {
                    if let Event::Sat(occupant) = *event {
                        table.guests.push(self.seat(occupant));
                        if std::mem::replace(&mut table.has_guest, true) {
                            breach(Promise::SeatedOnce, "the seat was taken".into());
                        }
                    } else if let Err(error) = table.apply(event) {
                        breach(Promise::NoFork, format!("{event:?}: {error}"));
                    }
                }
            }
            if tables.insert(code, table).is_some() {
                breaches.push(Breach(Promise::NoFork, format!("two tables have the code {code}")));
            }
        }
        (tables, breaches)
    }

    fn seat(&self, occupant: Occupant) -> Seat {
        let player = match occupant {
            Occupant::Person(id) => {
                self.names.get(&id).cloned().map_or(Player::Former, Player::Person)
            }
            Occupant::Computer(level) => Player::Computer(level),
        };
        (occupant, player)
    }
}
