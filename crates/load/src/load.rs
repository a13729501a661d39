//! `cargo lab load`: a crowd plays, and each phase measures the server under it.

mod pages;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use crowncap_protocol::{Clock, Kind, Level};
use fastrand::Rng;
use serde_json::json;
use sqlx::Connection;
use tokio::time::Instant;

use crate::{
    archive,
    client::{PASSWORD, User},
    crowd::{Behavior, Crowd, Party},
    site::{Setup, Site, Usage},
    watch::{pause, show, until},
};

/// Parties that may be setting up their first table at once.
const ARRIVING: usize = 200;
/// The longest wait for a crowd to be playing.
const PLAY_TIMEOUT: Duration = Duration::from_secs(180);
const SOAK_READINGS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Phase {
    /// The games alone.
    Steady,
    /// The same, with twenty readings of memory.
    Soak,
    /// A burst of people sign in at once, with their passwords.
    SignIns,
    /// A burst of people start games against Master.
    Computers,
    /// A burst of pairs try to start games. Set the capacity with the server's own flags.
    Newcomers,
    /// Kill every node, start it again, and wait for a new move in every game.
    Restart,
    /// Time the scoreboard, the history and the lobby.
    Pages,
}

#[derive(Args)]
pub struct Load {
    /// What to measure, in order, while the games go on.
    #[arg(default_value = "steady")]
    phases: Vec<Phase>,

    /// Live games, each between two accounts with a socket each.
    #[arg(long, default_value_t = 1_000, value_parser = value_parser!(u32).range(1..=30_000))]
    games: u32,

    /// The mean time between a game's moves.
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(30..=10_000))]
    pace_ms: u64,

    /// The length of each phase.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=3_600))]
    seconds: u64,

    /// The size of each burst.
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..=5_000))]
    burst: u32,

    /// Games that a pair play before they leave their table and open another.
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=50))]
    games_per_table: u32,

    /// Finished games to store before the server starts.
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u64).range(..=5_000_000))]
    stored_games: u64,

    /// Picks the moves, the rules and the pauses.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    setup: Setup,
}

struct Run<'a> {
    load: &'a Load,
    site: Site,
    crowd: Crowd,
    /// Those who are not in the crowd.
    others: Vec<User>,
    idle: Usage,
    rng: Rng,
}

impl Load {
    /// Prints each figure as it is taken. The clients share one thread, and leave the server the rest.
    #[tokio::main(worker_threads = 1)]
    pub async fn run(&self) -> Result<()> {
        let (games, mut rng) = (self.games as usize, Rng::with_seed(self.seed));
        let others = (2 * self.burst as usize).max(pages::HOSTS + 1);
        eprintln!(
            "Making {} accounts and {} finished games",
            2 * games + others,
            self.stored_games
        );
        let (mut site, mut users) = Site::prepare(&self.setup, 2 * games + others).await?;
        if self.stored_games > 0 {
            let mut db = site.database().await?;
            archive::fill(&mut db, self.stored_games, &mut rng).await?;
            db.close().await?;
        }
        show("start-up", format!("{:.2?} to the first answer", site.start().await?));
        eprintln!("Server processes: {:?}", site.pids());

        let (crowd, others) = (Crowd::new(self.behavior(), rng.fork()), users.split_off(2 * games));
        let mut run = Run { load: self, idle: site.usage(), site, crowd, others, rng };
        run.gather(&users).await?;
        for &phase in &self.phases {
            println!("{}", phase.to_possible_value().expect("no phase is hidden").get_name());
            run.measure(phase).await?;
        }
        run.crowd.stop_players().await;
        run.site.kill_all()
    }

    fn behavior(&self) -> Behavior {
        let pace = Duration::from_millis(self.pace_ms);
        Behavior {
            pace,
            clock: Clock::SLOW,
            games: self.games_per_table,
            early_end_probability: 0.0,
        }
    }
}

fn pairs(users: &[User]) -> impl Iterator<Item = Party> {
    users
        .as_chunks()
        .0
        .iter()
        .map(|[host, guest]| Party::new(Kind::Private, host.clone(), [guest.clone()]))
}

fn megabytes(usage: Usage) -> String {
    format!("{:.1}", usage.resident_bytes as f64 / 1e6)
}

impl Run<'_> {
    async fn gather(&mut self, users: &[User]) -> Result<()> {
        let (games, started, mut parties) = (users.len() / 2, Instant::now(), pairs(users));
        let playing = until("games under way", games, PLAY_TIMEOUT, || {
            let room = ARRIVING - (self.crowd.parties.len() - self.crowd.begun());
            parties.by_ref().take(room).for_each(|party| self.crowd.add(party));
            self.crowd.playing(started)
        });
        let (playing, errors) = (playing.await, self.crowd.read_meter().errors);
        ensure!(playing == games, "only {playing} of {games} games got under way: {errors}");
        show("set-up", format!("{games} games under way in {:.1?}", started.elapsed()));
        Ok(())
    }

    async fn measure(&mut self, phase: Phase) -> Result<()> {
        let (length, games) = (Duration::from_secs(self.load.seconds), self.crowd.parties.len());
        let own = || Usage::of(&[std::process::id()]).cpu;
        let mut burst = Crowd::new(self.load.behavior(), self.rng.fork());
        let (size, started) = (self.load.burst as usize, Instant::now());
        let (mut cpu_before, own_before) = (self.site.usage().cpu, own());
        let services_before = self.site.services_cpu();
        self.crowd.read_meter();
        match phase {
            Phase::Steady => pause("seconds", length).await,
            Phase::Soak => {
                let mut readings = Vec::new();
                for nth in 1..=SOAK_READINGS {
                    pause(&format!("seconds to reading {nth}"), length / SOAK_READINGS).await;
                    readings.push(megabytes(self.site.usage()));
                }
                show("MB over time", readings.join(" "));
            }
            Phase::SignIns => self.sign_in(&mut burst, length).await,
            Phase::Computers | Phase::Newcomers => {
                if phase == Phase::Computers {
                    let hosts = self.others[..size].iter().cloned();
                    hosts.for_each(|host| burst.add(Party::against(Level::Master, host)));
                } else {
                    pairs(&self.others[..2 * size]).for_each(|party| burst.add(party));
                }
                pause("seconds", length).await;
                show("burst", format!("{} of {size} games started", burst.begun()));
            }
            Phase::Restart => {
                self.site.kill_all()?;
                cpu_before = Duration::ZERO;
                show("start-up", format!("{:.2?} to the first answer", self.site.start().await?));
                let back =
                    until("games playing", games, PLAY_TIMEOUT, || self.crowd.playing(started));
                let back = back.await;
                show(
                    "playing again",
                    format!("{back} games, {:.1?} after the kill", started.elapsed()),
                );
            }
            Phase::Pages => pages::time(&mut burst, &self.others, length).await?,
        }

        let (meter, usage) = (self.crowd.read_meter(), self.site.usage());
        let (moves, seconds) = (meter.relays.count() as f64, started.elapsed().as_secs_f64());
        let cpu = usage.cpu.saturating_sub(cpu_before).as_secs_f64();
        let grown = usage.resident_bytes.saturating_sub(self.idle.resident_bytes) as f64;
        if !burst.parties.is_empty() || phase == Phase::SignIns {
            let meter = burst.read_meter();
            show("burst's waits", meter.relays);
            show("burst's trouble", meter.errors);
        }
        let playing = self.crowd.playing(started);
        show("moves", format!("{:.0} a second, in {playing} of {games} games", moves / seconds));
        show("send to receipt", meter.relays);
        show(
            "server CPU",
            format!("{:.2} cores, {:.0} moves per CPU-second", cpu / seconds, moves / cpu),
        );
        show(
            "server memory",
            format!("{} MB, {:.1} kB per game", megabytes(usage), grown / 1e3 / games as f64),
        );
        for ((name, after), (_, before)) in
            self.site.services_cpu().into_iter().zip(services_before)
        {
            let cores = after.saturating_sub(before).as_secs_f64() / seconds;
            show(&format!("{name} CPU"), format!("{cores:.2} cores"));
        }
        show("clients' CPU", format!("{:.2} cores", (own() - own_before).as_secs_f64() / seconds));
        show("trouble", meter.errors);
        burst.stop_players().await;
        Ok(())
    }

    /// Ends with the last sign-in, so that quiet time after it cannot flatter the percentiles.
    async fn sign_in(&self, burst: &mut Crowd, limit: Duration) {
        let (size, started) = (self.load.burst as usize, Instant::now());
        for user in self.others[..size].iter().cloned() {
            let context = burst.context.clone();
            burst.spawn(async move {
                let form = json!({ "username": user.name, "password": PASSWORD });
                if context.post_with_retry(&user, "sign-in", form).await.is_ok() {
                    context.meter.lock().relays.add(started.elapsed());
                }
            });
        }
        let done = || burst.context.meter.lock().relays.count() as usize;
        let done = until("sign-ins", size, limit, done).await;
        show("burst", format!("{done} of {size} signed in within {:.1?}", started.elapsed()));
    }
}
