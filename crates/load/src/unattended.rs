//! Slow games that nobody is connected to, whose reminders and deadlines fall during a fault run.
//! The player to move in each has a device at a push service on loopback.

use std::{
    ops::Range,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Error, Result, anyhow, ensure};
use crowncap_protocol::{Clock, Code, PushStatus};
use crowncap_rig::{PushDevice, PushService};
use crowncap_server::seed::{self, SEEDED_MOVES};
use serde_json::{Value, json};
use sqlx::AnyConnection;

use crate::{
    check::{Breach, DeadlineGame, Stored, Told, Turn, check_deadline},
    client::User,
    crowd::CrowdContext,
    site::Site,
    watch::{now, show, until},
};

/// How long before its deadline a player with one day a move is reminded.
const REMINDER_LEAD_MS: u64 = 6 * 3_600_000;
const FIRST_LOSS_TIMEOUT: Duration = Duration::from_secs(90);
/// The entries of a game as it is seeded.
const SEEDED_ENTRY_COUNT: i64 = 2;

struct UnattendedGame {
    table: i64,
    code: Code,
    /// The player to move.
    host: User,
    /// On the service clock, from the start of the run.
    deadline_ms: u64,
    /// With the Unix time at which it was subscribed.
    device: Option<(PushDevice, i64)>,
}

pub struct UnattendedGames {
    games: Vec<UnattendedGame>,
    /// The service clock before the first node starts, and [`now`] at that time.
    service_start: i64,
    started_at: u64,
}

fn get_unix_ms() -> Result<i64> {
    Ok(SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as i64)
}

async fn read_service_clock(db: &mut AnyConnection) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT now FROM service_clock").fetch_one(db).await?)
}

/// Deadlines and reminders alternate, at growing intervals so that short and long runs have both.
fn get_deadline_ms(index: u64) -> u64 {
    2_000 + index * index * 60 + index % 2 * REMINDER_LEAD_MS
}

impl UnattendedGames {
    /// Stores a game for each pair of `users`, which are the first accounts of `site`. Call it just
    /// before the site starts.
    pub async fn insert(site: &Site, users: Vec<User>) -> Result<Self> {
        let deadlines_ms: Vec<_> = (0..users.len() as u64 / 2).map(get_deadline_ms).collect();
        let database = site.get_database_url().parse().map_err(Error::msg)?;
        seed::insert_open_games(&database, Some(Clock::Days(1)), &deadlines_ms).await?;
        let mut db = site.database().await?;
        let query = sqlx::query_as::<_, (i64, String)>("SELECT id, code FROM tables ORDER BY id");
        let (rows, mut games) = (query.fetch_all(&mut db).await?, Vec::new());
        let hosts = users.into_iter().step_by(2);
        for (((table, code), host), deadline_ms) in rows.into_iter().zip(hosts).zip(deadlines_ms) {
            games.push(UnattendedGame {
                table,
                code: code.parse()?,
                host,
                deadline_ms,
                device: None,
            });
        }
        Ok(Self { games, service_start: read_service_clock(&mut db).await?, started_at: now() })
    }

    pub async fn subscribe_hosts(
        &mut self,
        service: &PushService,
        context: &CrowdContext,
    ) -> Result<()> {
        for UnattendedGame { host, device, .. } in &mut self.games {
            let status = host.get::<PushStatus>("push").await;
            let status = status.map_err(|error| anyhow!("GET push failed: {error}"))?;
            let added = service.add_device(&status.public_key);
            let _: Value =
                context.post_with_retry(host, "push/subscribe", json!(added.subscription)).await?;
            *device = Some((added, get_unix_ms()?));
        }
        Ok(())
    }

    /// Waits for the notice of a loss on time. The service clock barely runs in a short series of
    /// faults, which would leave nothing to check.
    pub async fn wait_for_first_loss(&self) -> Result<()> {
        let count_losses = || {
            let devices = self.games.iter().filter_map(|game| game.device.as_ref());
            let messages = devices.flat_map(|(device, _)| device.list_messages());
            messages.filter(|message| message.payload["replay_path"].is_string()).count()
        };
        let loss_count = until("losses on time", 1, FIRST_LOSS_TIMEOUT, count_losses).await;
        ensure!(loss_count > 0, "no loss on time was delivered within {FIRST_LOSS_TIMEOUT:?}");
        Ok(())
    }

    /// Tells the general checker that the seeded moves were sent, and that the hosts stay away.
    pub fn record_seeding(&self, told: &mut Told) {
        for game in &self.games {
            told.excuse(game.code, &game.host.name);
            for (ply, route) in (0..).zip(SEEDED_MOVES) {
                told.sent(Turn { code: game.code, game: 1, ply }, route, 0, self.started_at);
            }
        }
    }

    /// No server may be running.
    pub async fn check_games(
        &self,
        db: &mut AnyConnection,
        stored: &Stored,
        outages: &[Range<u64>],
    ) -> Result<Vec<Breach>> {
        let service_ms = (read_service_clock(db).await? - self.service_start) as u64;
        let unix_start = get_unix_ms()? - (now() - self.started_at) as i64;
        let to_relative = |it: &Range<u64>| it.start - self.started_at..it.end - self.started_at;
        let outages: Vec<_> = outages.iter().map(to_relative).collect();
        let (mut breaches, mut loss_count, mut delivery_count) = (Vec::new(), 0, 0);
        for UnattendedGame { table, deadline_ms, device, .. } in &self.games {
            let query = sqlx::query_as(
                "SELECT phase, entry_count, changed_at, (
                   SELECT COUNT(*) FROM push_subscriptions JOIN outbox
                   ON outbox.id = 'push:' || push_subscriptions.id || ':' || tables.id
                   WHERE account_id = host_id
                 ) FROM tables WHERE id = $1",
            );
            let (phase, entry_count, changed_at, queued_count): (String, i64, i64, i64) =
                query.bind(table).fetch_one(&mut *db).await?;
            let device =
                device.as_ref().filter(|it| entry_count > SEEDED_ENTRY_COUNT && it.1 < changed_at);
            let is_delivered = device.map(|(device, _)| {
                device
                    .list_messages()
                    .iter()
                    .any(|it| it.payload["timestamp"].as_i64() >= Some(changed_at))
            });
            loss_count += u32::from(phase != "playing");
            delivery_count += u32::from(is_delivered == Some(true));
            let game = DeadlineGame {
                table: *table,
                reminder_at: deadline_ms.saturating_sub(REMINDER_LEAD_MS),
                deadline: *deadline_ms,
                changed_at: (changed_at - unix_start).max(0) as u64,
                is_notice_missing: is_delivered == Some(false) && queued_count == 0,
            };
            breaches.extend(check_deadline(&game, stored, service_ms, &outages));
        }
        let game_count = self.games.len();
        show(
            "slow deadlines",
            format!(
                "{loss_count} of {game_count} games timed out, {delivery_count} notices delivered"
            ),
        );
        Ok(breaches)
    }
}
