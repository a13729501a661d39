//! `cargo lab faults`: a crowd plays while things break, and then the checker has its say.

use std::{ops::Range, sync::Arc, time::Duration};

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueEnum, value_parser};
use crowncap_protocol::{Clock, Kind, Level};
use crowncap_rig::PushService;
use fastrand::Rng;
use tokio::time::{Instant, sleep};

use crate::{
    check::{Stored, Told, check, check_tournaments, worst_overcharge_ms},
    client::{ClientError, User, pester},
    crowd::{Behavior, Crowd, Party, TournamentSeries},
    site::{Setup, Site},
    unattended::UnattendedGames,
    watch::{bar, now, pause, show, until},
};

/// Short games on the shortest clock, so that a fault finds tables at every stage.
const BEHAVIOR: Behavior = Behavior {
    pace: Duration::from_millis(200),
    clock: Clock::BULLET,
    games: 2,
    early_end_probability: 0.04,
};
/// Short enough for the longest outage to outlast them.
const DEADLINES: [&str; 2] = ["--absence-seconds=20", "--first-move-seconds=30"];
/// The longest wait for play to resume, once a fault is over.
const PLAY_TIMEOUT: Duration = Duration::from_secs(120);
/// The most that an outage lasts, after the first of its kind.
const BRIEF: Duration = Duration::from_secs(4);
/// How long the balancer takes to pass over a node that does not answer.
const HEALTH_CHECK: Duration = Duration::from_secs(5);
const BREACHES_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Fault {
    /// kill -9 of every node at once, and then of one at a time.
    Kill,
    /// A node stands still with its connections open, and then carries on.
    Freeze,
    /// SQLite's writes fail.
    FullDisk,
    /// PostgreSQL crashes and shuts down by turns.
    Postgres,
    /// Redis crashes, every other time with a node, and comes back empty.
    Redis,
    /// Players and onlookers stall, flood and vanish.
    Clients,
}

#[derive(Parser)]
pub struct Faults {
    /// What to break, in order [default: all that the site has].
    faults: Vec<Fault>,

    /// About how many games are under way at once.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(8..=1_000))]
    games: u32,

    /// How many times to kill a node.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=500))]
    kills: u32,

    /// How many times each other fault strikes.
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=50))]
    rounds: u32,

    /// How long each fault lasts the first time. The default outlasts a new game's clock.
    #[arg(long, default_value_t = 70, value_parser = value_parser!(u64).range(1..=600))]
    outage_seconds: u64,

    /// Picks the moments, the nodes and the moves. The system still schedules each run its own way.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    setup: Setup,
}

struct Run {
    site: Site,
    crowd: Crowd,
    tournaments: TournamentSeries,
    unattended: UnattendedGames,
    /// When no move could be stored. Each begins a little late and ends a little early.
    outages: Vec<Range<u64>>,
    rng: Rng,
}

impl Faults {
    /// Prints what happened, and fails if the server broke a promise or play did not resume.
    #[tokio::main(worker_threads = 1)]
    pub async fn run(&self) -> Result<()> {
        let (mut rng, faults) = (Rng::with_seed(self.seed), self.faults()?);
        let mut setup = self.setup.clone();
        setup.flags.extend(DEADLINES.map(String::from));
        let push_service = PushService::start()?;
        setup.flags.push(format!("--push-service={}", push_service.get_origin()));
        let account_count = 6 * self.games as usize + TournamentSeries::PLAYER_COUNT;
        let (mut site, mut users) = Site::prepare(&setup, account_count).await?;
        let entrants = users.split_off(account_count - TournamentSeries::PLAYER_COUNT);
        let unattended_users = users.drain(..2 * self.games as usize).collect();
        let mut unattended = UnattendedGames::insert(&site, unattended_users).await?;
        site.start().await?;
        let started = Instant::now();
        let crowd = gather(self.games, users, rng.fork());
        unattended.subscribe_hosts(&push_service, &crowd.context).await?;
        let tournaments = TournamentSeries::start(crowd.context.clone(), entrants, rng.fork());
        let mut run = Run { site, crowd, tournaments, unattended, outages: Vec::new(), rng };
        run.resume(started).await?;

        let mut played = Ok(());
        for fault in faults {
            println!("{}", fault.to_possible_value().expect("no fault is hidden").get_name());
            played = self.inflict(fault, &mut run).await;
            show("trouble", run.crowd.read_meter().errors);
            if played.is_err() {
                break;
            }
        }
        if played.is_ok() {
            played = run.unattended.wait_for_first_loss().await;
        }
        run.judge().await.and(played)
    }

    fn faults(&self) -> Result<Vec<Fault>> {
        let can_break = |fault: &Fault| match fault {
            Fault::FullDisk => self.setup.nodes.is_none(),
            Fault::Postgres | Fault::Redis => self.setup.nodes.is_some(),
            Fault::Kill | Fault::Freeze | Fault::Clients => true,
        };
        ensure!(
            self.faults.iter().all(can_break),
            "postgres and redis need --nodes, and full-disk needs SQLite, which is without it"
        );
        let all = || Fault::value_variants().iter().copied().filter(can_break).collect();
        Ok(if self.faults.is_empty() { all() } else { self.faults.clone() })
    }

    async fn inflict(&self, fault: Fault, run: &mut Run) -> Result<()> {
        let rounds = if fault == Fault::Kill { self.kills } else { self.rounds };
        let longest = Duration::from_secs(self.outage_seconds);
        for round in bar("faults", rounds as usize).wrap_iter(0..rounds) {
            let brief = BRIEF.min(longest).mul_f64(run.rng.f64());
            run.crowd.context.log_event(format_args!("{fault:?} strikes"));
            run.strike(fault, round, if round == 0 { longest } else { brief }).await?;
            let over = Instant::now();
            run.crowd.context.log_event(format_args!("{fault:?} is over"));
            if round == 0 || round + 1 == rounds {
                run.resume(over).await?;
                show(
                    &format!("after {}", round + 1),
                    format!("all playing in {:.1?}", over.elapsed()),
                );
            } else {
                // The next one may find clients on their way back, or all at play.
                let some = run.rng.usize(..run.crowd.parties.len() * 3 / 4);
                until("parties playing", some, PLAY_TIMEOUT, || run.crowd.playing(over)).await;
                sleep(Duration::from_micros(run.rng.u64(..500_000))).await;
            }
        }
        Ok(())
    }
}

/// Tables of every kind, most with two people after the seat, and as many idlers as are left.
fn gather(games: u32, users: Vec<User>, mut rng: Rng) -> Crowd {
    let (mut crowd, mut users) = (Crowd::new(BEHAVIOR, rng.fork()), users.into_iter());
    *crowd.context.told.lock() = Some(Told::default());
    let mut next = || users.next().expect("there are four accounts to a game");
    for nth in 0..games {
        match nth % 8 {
            0 => crowd.add(Party::against(Level::Easy, next())),
            1 | 2 => (0..2).for_each(|_| crowd.add(Party::new(Kind::Quick, next(), []))),
            3 => crowd.add(Party::new(Kind::Open, next(), [next()])),
            4 => crowd.add(
                Party::new(Kind::Private, next(), [next(), next()]).with_clock(Clock::Days(1)),
            ),
            _ => crowd.add(Party::new(Kind::Private, next(), [next(), next()])),
        }
    }
    let parties: Arc<[_]> = crowd.parties.clone().into();
    for idler in users.take(games as usize / 2) {
        let (context, parties, mut rng) = (crowd.context.clone(), parties.clone(), rng.fork());
        crowd.spawn(async move {
            loop {
                let code = parties[rng.usize(..parties.len())].code();
                if let Some((code, longest)) = code.zip(context.get_misbehavior_limit()) {
                    let length = longest.mul_f64(rng.f64().powi(2));
                    context.count_error(ClientError::Misbehavior("unruly onlookers"));
                    context.log_event(format_args!("{code}: an unruly onlooker"));
                    pester(&idler, code, &mut rng, length).await;
                }
                sleep(Duration::from_millis(250)).await;
            }
        });
    }
    crowd
}

impl Run {
    async fn strike(&mut self, fault: Fault, round: u32, length: Duration) -> Result<()> {
        match fault {
            Fault::Kill if round == 0 => {
                self.site.kill_all()?;
                self.outage(length).await;
                self.site.start().await?;
            }
            Fault::Kill => {
                self.site.kill(self.rng.usize(..self.site.node_count()))?;
                sleep(length / 8).await;
                self.site.start().await?;
            }
            Fault::Freeze => {
                let nth = self.rng.usize(..self.site.node_count());
                self.site.signal(nth, "STOP")?;
                if self.site.node_count() == 1 {
                    self.outage(length).await;
                } else {
                    sleep(length.min(HEALTH_CHECK)).await;
                    self.site.list(nth, false)?;
                    self.degrade("seconds frozen", round, length.saturating_sub(HEALTH_CHECK))
                        .await;
                }
                self.site.signal(nth, "CONT")?;
                self.site.list(nth, true)?;
            }
            Fault::FullDisk => {
                // Less than a page, so that a write may be cut short as well as refused.
                self.site.limit_files(Some(self.rng.u64(..4_096)))?;
                self.outage(length).await;
                self.site.limit_files(None)?;
            }
            Fault::Postgres => {
                let postgres = &mut self.site.cluster()?.postgres;
                if round.is_multiple_of(2) { postgres.crash() } else { postgres.stop() }?;
                self.outage(length).await;
                self.site.cluster()?.postgres.resume()?;
            }
            Fault::Redis => {
                self.site.cluster()?.redis.crash()?;
                // Players then change nodes, and no node can tell another where they have gone.
                if round.is_multiple_of(2) && self.site.node_count() > 1 {
                    self.site.kill(self.rng.usize(..self.site.node_count()))?;
                }
                self.degrade("seconds without Redis", round, length).await;
                self.site.cluster()?.redis.resume()?;
                self.site.start().await?;
            }
            Fault::Clients => {
                *self.crowd.context.misbehavior_limit.lock() = Some(length);
                pause("seconds of mischief", length).await;
                *self.crowd.context.misbehavior_limit.lock() = None;
            }
        }
        Ok(())
    }

    async fn outage(&mut self, length: Duration) {
        let began = now();
        pause("seconds of outage", length).await;
        self.outages.push(began..now());
    }

    /// Waits out a fault through which play should go on.
    async fn degrade(&self, label: &str, round: u32, length: Duration) {
        pause(label, length / 2).await;
        let halfway = Instant::now();
        pause(label, length / 2).await;
        if round == 0 {
            let (playing, all) = (self.crowd.playing(halfway), self.crowd.parties.len());
            show("meanwhile", format!("{playing} of {all} parties played in its second half"));
        }
    }

    /// Waits for a move by every party.
    async fn resume(&self, since: Instant) -> Result<()> {
        let all = self.crowd.parties.len();
        if until("parties playing", all, PLAY_TIMEOUT, || self.crowd.playing(since)).await < all {
            let stuck = self.crowd.parties.iter().filter(|party| !party.has_played(since));
            let stuck: Vec<_> = stuck.map(|party| party.code()).collect();
            bail!("after {PLAY_TIMEOUT:?}, nobody has moved at {stuck:?}");
        }
        Ok(())
    }

    /// Ends the run with one last crash of everything, and checks what is left.
    async fn judge(mut self) -> Result<()> {
        let tournament_count = self.tournaments.finish_series().await;
        let alive = self.site.kill_all();
        self.crowd.stop_players().await;
        if let Ok(cluster) = self.site.cluster() {
            cluster.postgres.crash()?;
            cluster.postgres.resume()?;
        }
        let mut db = self.site.database().await?;
        let stored = Stored::read(&mut db).await?;
        let mut told = self.crowd.context.told.lock().take().unwrap_or_default();
        std::fs::write(self.site.folder().join("clients.log"), &told.diary)?;
        self.unattended.record_seeding(&mut told);
        let mut breaches = check(&told, &stored, &self.outages);

        println!("check");
        breaches.extend(self.unattended.check_games(&mut db, &stored, &self.outages).await?);
        breaches.extend(check_tournaments(&mut db).await?);
        breaches.sort();
        let (tables, games) = (stored.logs.len(), stored.games.len());
        show("compared", format!("{} moves, {games} results, {tables} tables", told.moves()));
        show("ratings", format!("{} changes", stored.ratings.changes.len()));
        let overcharge = worst_overcharge_ms(&told, &stored);
        show("clocks", format!("a move cost at most {overcharge} ms more than its player took"));
        show("breaches", breaches.len());
        let mut broken = Vec::new();
        for kind in breaches.chunk_by(|a, b| a.0 == b.0) {
            broken.push(kind[0].0);
            show(&format!("{:?}", kind[0].0), kind.len());
            kind.iter().take(BREACHES_SHOWN).for_each(|breach| show("", &breach.1));
        }
        let panics = self.site.panics();
        ensure!(panics.is_empty(), "a server panicked: {}", panics[0]);
        ensure!(broken.is_empty(), "the server broke these promises: {broken:?}");
        show("tournaments", tournament_count?);
        alive
    }
}
