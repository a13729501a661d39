//! Open games in bulk, for benchmarks.

use std::sync::Arc;

use crowncap_protocol::{Clock, Code, GameSettings, Kind};
use crowncap_rules::Side;

use super::{Append, AppendOutcome, Result, Store, StoreError};
use crate::{
    ids::{AccountId, TableId, new_id},
    table::{Event, LogEntry, Occupant, Opening, Table, Time, Timeouts},
};

const GAMES_PER_COMMIT: usize = 2_000;
/// The moves of each game, after which a clock in days is running.
pub const SEEDED_MOVES: [&str; 2] = ["c3-d4", "b6-a5"];
/// None of them applies to a slow game.
const TIMEOUTS: Timeouts = Timeouts { first_move: 0, absence: 0, idle: 0 };

impl Store {
    /// Adds a game between existing accounts for each of `delays_ms`, ignoring their limits. It has
    /// [`SEEDED_MOVES`] and the slow `clock`, and times out after that delay on the service clock.
    pub async fn insert_open_games(&self, clock: Option<Clock>, delays_ms: &[Time]) -> Result<()> {
        let query = sqlx::query_scalar("SELECT id FROM accounts ORDER BY id");
        let accounts: Vec<i64> = query.fetch_all(&self.readers).await?;
        assert!(accounts.len() >= 2, "games need 2 accounts, and there are {}", accounts.len());
        let mut accounts = accounts.into_iter().map(AccountId).cycle();
        let mut identities = (new_id()..).map(TableId).zip((0..).filter_map(Code::generate_long));
        let (now, mut move_timeout_ms) = (self.read_clock_checkpoint().await?.now, 0);
        let settings = GameSettings { clock, ..GameSettings::default_for(Kind::Private) }.into();
        for chunk in delays_ms.chunks(GAMES_PER_COMMIT) {
            let mut groups = [Vec::new(), Vec::new()];
            for (delay_ms, (id, code)) in chunk.iter().zip(&mut identities) {
                let [host, guest] = [(); 2].map(|()| accounts.next().expect("a cycle has no end"));
                let (kind, at) = (Kind::Private, now + delay_ms);
                let opening = Opening::new(code, kind, host, settings);
                let mut table = Table::new(id, opening, TIMEOUTS);
                let start = vec![
                    Event::GuestSeated(Occupant::Person(guest)),
                    Event::Started { host_side: Side::Cream },
                    Event::Moved(SEEDED_MOVES[0].into(), 0),
                    Event::Moved(SEEDED_MOVES[1].into(), 0),
                ];
                for (group, events) in groups.iter_mut().zip([vec![Event::Opened(opening)], start])
                {
                    let before = table.clone();
                    let entry = LogEntry { sequence: table.entry_count + 1, at, events };
                    table.apply(&entry)?;
                    let append = Append::new(&before, Arc::new(entry), &table);
                    group.push(Append { charges: Vec::new(), effects: None, ..append });
                }
                let deadline = table.get_move_deadline().or(table.get_deadline());
                move_timeout_ms = deadline.map_or(0, |deadline| deadline - at);
            }
            for group in groups {
                let is_stored = self.append(group).await? == AppendOutcome::Stored;
                is_stored.ok_or(StoreError::NotCommitted)?;
            }
        }
        let advance = sqlx::query("UPDATE service_clock SET now = now + $1");
        self.execute_write(advance.bind(move_timeout_ms as i64)).await.map(drop)
    }
}
