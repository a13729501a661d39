//! `cargo lab idle`: a server with many open games that nobody is connected to.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Error, Result, anyhow, ensure};
use clap::{Parser, value_parser};
use crowncap_protocol::OwnTable;
use crowncap_server::seed;
use sqlx::AnyConnection;
use tokio::time::{Instant, sleep};

use crate::{
    client::User,
    meter::Waits,
    site::{Setup, Site},
    watch::show,
};

/// Games for each account, which is about what a player of slow games may have.
const GAMES_PER_ACCOUNT: u64 = 50;
const LIST_REQUEST_COUNT: usize = 500;
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long after the last measured deadline the run fails, if any is still unhandled.
const GRACE_PERIOD: Duration = Duration::from_secs(60);

/// The scheduler claims a table by postponing its stored deadline, by less than this.
const CLAIM_MARGIN_MS: i64 = 10_000;

#[derive(Parser)]
pub struct Idle {
    /// Open games to store before the server starts.
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..=5_000_000))]
    games: u64,

    /// The time between one game's deadline and the next one's.
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=10_000))]
    spacing_ms: u64,

    /// The deadlines of this many seconds are measured.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=3_600))]
    seconds: u64,

    #[command(flatten)]
    setup: Setup,
}

impl Idle {
    /// Prints the start-up time, the peak memory, how late the due deadlines were handled, and
    /// how long a player's list of games takes.
    #[tokio::main(worker_threads = 1)]
    pub async fn run(&self) -> Result<()> {
        let account_count = (2 * self.games / GAMES_PER_ACCOUNT).max(2) as usize;
        eprintln!("Making {account_count} accounts and {} open games", self.games);
        let (mut site, users) = Site::create(&self.setup, account_count).await?;
        let database = site.get_database_url().parse().map_err(Error::msg)?;
        let delays_ms: Vec<_> = (1..=self.games).map(|index| index * self.spacing_ms).collect();
        seed::insert_open_games(&database, None, &delays_ms).await?;

        let mut db = site.database().await?;
        let stored_count =
            sqlx::query_scalar("SELECT COUNT(*) FROM tables WHERE phase = 'playing'");
        let stored_count: i64 = stored_count.fetch_one(&mut db).await?;
        let last_deadline = read_checkpoint(&mut db).await?.0 + self.seconds as i64 * 1_000;
        let mut pending = list_running_games(&mut db, last_deadline).await?;
        ensure!(!pending.is_empty(), "no deadline is due within --seconds {}", self.seconds);
        let due_count = pending.len();
        show("open games", stored_count);
        show("start-up", format!("{:.2?} to the first answer", site.start().await?));

        // The service clock pauses at start-up. Any later pause counts as delay.
        let (service_ms, unix_ms) = read_checkpoint(&mut db).await?;
        let (mut delays, mut peak_bytes) = (Waits::default(), 0);
        let (start, cpu_before) = (Instant::now(), site.usage().cpu);
        while !pending.is_empty() {
            let timeout = Duration::from_secs(self.seconds) + GRACE_PERIOD;
            ensure!(
                start.elapsed() < timeout,
                "{} of {due_count} deadlines were not handled",
                pending.len()
            );
            sleep(POLL_INTERVAL).await;
            peak_bytes = peak_bytes.max(site.usage().resident_bytes);
            let running = list_running_games(&mut db, last_deadline + CLAIM_MARGIN_MS).await?;
            let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as i64 - unix_ms
                + service_ms;
            for (table, deadline) in pending.extract_if(|table, _| !running.contains_key(table)) {
                ensure!(now >= deadline, "table {table} timed out {} ms early", deadline - now);
                delays.add(Duration::from_millis((now - deadline) as u64));
            }
        }
        let cores = (site.usage().cpu - cpu_before).div_duration_f64(start.elapsed());
        show("deadline delay", format!("{delays}; {due_count} deadlines"));
        show("server memory", format!("{:.1} MB at its peak", peak_bytes as f64 / 1e6));
        show("server CPU", format!("{cores:.2} cores"));
        show("your move", measure_lists(&users).await?);
        site.kill_all()
    }
}

/// Times the request behind the "Your move" list, for accounts spread over all of `users`.
async fn measure_lists(users: &[User]) -> Result<String> {
    let (mut latencies, mut game_count) = (Waits::default(), 0);
    for user in users.iter().step_by(users.len().div_ceil(LIST_REQUEST_COUNT)) {
        let start = Instant::now();
        let tables = user.get::<Vec<OwnTable>>("tables").await;
        latencies.add(start.elapsed());
        let tables = tables.map_err(|error| anyhow!("{}'s list failed: {error}", user.name))?;
        game_count += tables.len() as u64;
    }
    ensure!(game_count > 0, "none of {} lists has a game", latencies.count());
    Ok(format!("{latencies}; {} games a list", game_count / latencies.count()))
}

/// Returns a reading of the service clock, and the Unix time at which it runs on from there.
async fn read_checkpoint(db: &mut AnyConnection) -> Result<(i64, i64)> {
    Ok(sqlx::query_as("SELECT now, ticked_at FROM service_clock").fetch_one(db).await?)
}

/// Returns the table id and deadline of each running game that is due by `last_deadline`.
async fn list_running_games(
    db: &mut AnyConnection,
    last_deadline: i64,
) -> Result<HashMap<i64, i64>> {
    let query = sqlx::query_as(
        "SELECT id, deadline FROM tables WHERE deadline <= $1 AND phase = 'playing'",
    );
    Ok(query.bind(last_deadline).fetch_all(db).await?.into_iter().collect())
}
