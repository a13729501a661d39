//! `cargo lab tournaments`: the time to pair a Swiss round, then whole tournaments at once.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use crowncap_protocol::{
    Clock,
    tournament::{Format, GameResult, MAX_ENTRANTS, MAX_SWISS_ROUNDS, Schedule, TournamentView},
};
use crowncap_tournament::Tournament;
use fastrand::Rng;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep, timeout};

use crate::{
    check::check_tournaments,
    client::User,
    crowd::{Behavior, Crowd, SwissTournament},
    meter::Waits,
    site::{Setup, Site},
    watch::show,
};

const PAIRING_SAMPLE_COUNT: usize = 10;
/// Within one account's limit on requests.
const READ_INTERVAL: Duration = Duration::from_millis(250);
const PLAY_TIMEOUT: Duration = Duration::from_secs(3_600);

#[derive(Parser)]
pub struct Tournaments {
    /// Swiss tournaments that run at once.
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=100))]
    count: u32,

    /// The entrants of each.
    #[arg(long, default_value_t = 256, value_parser = value_parser!(u32).range(3..=256))]
    players: u32,

    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(2..=15))]
    rounds: u8,

    /// The mean time between a game's moves.
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u64).range(30..=10_000))]
    pace_ms: u64,

    /// Picks the moves and the pauses.
    #[arg(long, default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    setup: Setup,
}

impl Tournaments {
    /// Prints the figures, and fails if a tournament's stored games are inconsistent.
    #[tokio::main(worker_threads = 1)]
    pub async fn run(&self) -> Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        show("pairing", format!("{}; {MAX_ENTRANTS} players", time_pairing(&mut rng)?));

        let player_count = (self.count * self.players) as usize;
        let (mut site, mut users) = Site::prepare(&self.setup, player_count + 1).await?;
        site.start().await?;
        let reader = users.remove(player_count);
        let pace = Duration::from_millis(self.pace_ms);
        let behavior = Behavior { pace, clock: Clock::SLOW, games: 1, early_end_probability: 0.1 };
        let crowd = Crowd::new(behavior, rng.fork());
        let creations = users.chunks(self.players as usize).map(|entrants| {
            SwissTournament::create(crowd.context.clone(), entrants.to_vec(), self.rounds)
        });
        let tournaments: Vec<_> =
            try_join_all(creations).await?.into_iter().map(Arc::new).collect();

        let (started, mut reads) = (Instant::now(), Waits::default());
        let play = try_join_all(tournaments.iter().map(|it| it.play_rounds(rng.fork())));
        tokio::select! {
            result = timeout(PLAY_TIMEOUT, play) => drop(result??),
            result = time_crosstables(&reader, &tournaments, &mut reads) => result?,
        }
        let meter = crowd.read_meter();
        show("played", format!("{} moves in {:.1?}", meter.relays.count(), started.elapsed()));
        show("send to receipt", meter.relays);
        show("crosstable", reads);
        show("trouble", meter.errors);
        let breaches = check_tournaments(&mut site.database().await?).await?;
        ensure!(breaches.is_empty(), "{breaches:?}");
        site.kill_all()
    }
}

/// Times the last result of each round, which computes the standings and pairs the next round.
fn time_pairing(rng: &mut Rng) -> Result<Waits> {
    const RESULTS: [GameResult; 3] =
        [GameResult::FirstWins, GameResult::SecondWins, GameResult::Draw];
    let round_count = Some(MAX_SWISS_ROUNDS);
    let schedule =
        Schedule { format: Format::Swiss, is_double: false, has_ballots: false, round_count };
    let mut durations = Waits::default();
    for _ in 0..PAIRING_SAMPLE_COUNT {
        let mut tournament = Tournament::new(schedule, rng.u64(..));
        (0..MAX_ENTRANTS as i64).try_for_each(|account| tournament.add_entrant(account))?;
        tournament.start_play(|account| account)?;
        for _ in 1..MAX_SWISS_ROUNDS {
            let mut started = Instant::now();
            for game in tournament.list_running_games() {
                started = Instant::now();
                tournament.record_result(game.number, RESULTS[rng.usize(..RESULTS.len())]);
            }
            durations.add(started.elapsed());
        }
    }
    Ok(durations)
}

/// Reads each tournament's crosstable in turn, on a new connection, until it fails or is dropped.
async fn time_crosstables(
    reader: &User,
    tournaments: &[Arc<SwissTournament>],
    reads: &mut Waits,
) -> Result<()> {
    for tournament in tournaments.iter().cycle() {
        let started = Instant::now();
        reader.get::<TournamentView>(&format!("{}?section=standings", tournament.path)).await?;
        reads.add(started.elapsed());
        sleep(READ_INTERVAL).await;
    }
    Ok(())
}
