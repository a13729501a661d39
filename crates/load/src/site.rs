//! The servers under test: real processes on loopback, started here and ended here.

mod node;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Error, Result, ensure};
use clap::{Args, value_parser};
use crowncap_rig::{Postgres, Redis};
use crowncap_server::Username;
use crowncap_server::seed;
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;
use tokio::time::Instant;

pub use self::node::Usage;
use self::node::{Log, Node};
use crate::{
    balancer::Balancer,
    client::{PASSWORD, User},
};

const DATABASE: &str = "crowncap.db";

/// What to run.
#[derive(Args, Clone)]
pub struct Setup {
    /// The `crowncap` binary [default: the one built with the same profile as this].
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,

    /// Run this many nodes on a PostgreSQL and a Redis of their own, instead of one on SQLite.
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=8))]
    pub nodes: Option<u8>,

    /// Keep the SQLite file and the logs in a new folder under this one.
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,

    /// More flags for `crowncap serve`.
    #[arg(last = true, value_name = "FLAGS")]
    pub flags: Vec<String>,
}

/// What several nodes share.
pub struct Cluster {
    pub postgres: Postgres,
    pub redis: Redis,
}

pub struct Site {
    nodes: Vec<Option<Node>>,
    cluster: Option<Cluster>,
    /// As a URL.
    database: String,
    balancer: Balancer,
    server: PathBuf,
    flags: Vec<String>,
    log: Log,
    folder: TempDir,
}

impl Site {
    /// A site with no node running yet, and a signed-in client for each of its `accounts`.
    pub async fn prepare(setup: &Setup, accounts: usize) -> Result<(Self, Vec<User>)> {
        let files = rlimit::increase_nofile_limit(u64::MAX)?;
        ensure!(files > accounts as u64, "{accounts} clients need more than {files} open files");
        Self::create(setup, accounts).await
    }

    /// Like [`prepare`](Self::prepare), for clients that do not all connect at once.
    pub async fn create(setup: &Setup, accounts: usize) -> Result<(Self, Vec<User>)> {
        let beside_this =
            || Some(std::env::current_exe().ok()?.parent()?.with_file_name("crowncap"));
        let server = setup.server.clone().or_else(beside_this).context("name a --server")?;
        ensure!(
            server.is_file(),
            "there is no server at {}: run `cargo build --release`, or name one with --server",
            server.display()
        );

        let parent = setup.keep.clone().unwrap_or_else(std::env::temp_dir);
        let mut folder = TempDir::with_prefix_in("crowncap-", &parent)
            .with_context(|| format!("cannot make a folder in {}", parent.display()))?;
        if setup.keep.is_some() {
            folder.disable_cleanup(true);
            eprintln!("Files are kept in {}", folder.path().display());
        }
        let names = (0..accounts).map(|nth| format!("Player {nth}").parse());
        let names: Vec<_> = names.collect::<Result<_, _>>()?;
        let mut flags = setup.flags.clone();
        let (cluster, database, tokens) = if setup.nodes.is_some() {
            let (postgres, redis) = (Postgres::start()?, Redis::start()?);
            let url = postgres.new_database()?;
            let tokens =
                seed::accounts(&url.parse().map_err(Error::msg)?, &names, PASSWORD).await?;
            flags.push(format!("--redis={}", redis.url()));
            (Some(Cluster { postgres, redis }), url, tokens)
        } else {
            let file = std::path::absolute(folder.path().join(DATABASE))?;
            (None, format!("sqlite:{}", file.display()), seed_file(&file, &names).await?)
        };
        flags.push(format!("--database={database}"));

        let balancer = Balancer::default();
        let user = |(nth, (name, token))| User::new(nth, name, token, balancer.clone());
        let users = (0..).zip(names.iter().zip(tokens)).map(user).collect();
        let nodes = (0..setup.nodes.unwrap_or(1)).map(|_| None).collect();
        let log = Log::create(&folder.path().join("servers.log"))?;
        let site = Self { nodes, cluster, database, balancer, server, flags, log, folder };
        Ok((site, users))
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn get_database_url(&self) -> &str {
        &self.database
    }

    pub async fn database(&self) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        Ok(AnyConnection::connect(&self.database).await?)
    }

    pub fn cluster(&mut self) -> Result<&mut Cluster> {
        self.cluster.as_mut().context("this site is one node on SQLite")
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Starts every node that is not running, and returns how long the slowest took to answer.
    pub async fn start(&mut self) -> Result<Duration> {
        let mut slowest = Duration::ZERO;
        for place in self.nodes.iter_mut().filter(|place| place.is_none()) {
            let started = Instant::now();
            let node = Node::start(&self.server, &self.flags, &self.log).await;
            let node = place.insert(node.with_context(|| self.log.last_words())?);
            slowest = slowest.max(started.elapsed());
            self.balancer.set_listed(node.address, true);
        }
        Ok(slowest)
    }

    /// `kill -9`. Fails if the node had already died by itself.
    pub fn kill(&mut self, nth: usize) -> Result<()> {
        let mut node = self.nodes[nth].take().context("that node is not running")?;
        self.balancer.set_listed(node.address, false);
        node.check_alive().with_context(|| self.log.last_words())
    }

    pub fn kill_all(&mut self) -> Result<()> {
        (0..self.nodes.len()).try_for_each(|nth| self.kill(nth))
    }

    pub fn signal(&self, nth: usize, name: &str) -> Result<()> {
        self.nodes[nth].as_ref().context("that node is not running")?.signal(name)
    }

    /// Whether the balancer sends new connections to that node.
    pub fn list(&self, nth: usize, listed: bool) -> Result<()> {
        let address = self.nodes[nth].as_ref().context("that node is not running")?.address;
        self.balancer.set_listed(address, listed);
        Ok(())
    }

    /// Makes every write past `bytes` into any file fail, or lifts that limit.
    pub fn limit_files(&self, bytes: Option<u64>) -> Result<()> {
        self.nodes.iter().flatten().try_for_each(|node| node.limit_files(bytes))
    }

    pub fn pids(&self) -> Vec<u32> {
        self.nodes.iter().flatten().map(Node::pid).collect()
    }

    /// What the nodes use between them.
    pub fn usage(&self) -> Usage {
        Usage::of(&self.pids())
    }

    /// The time that PostgreSQL and Redis have taken, if there are any.
    pub fn services_cpu(&self) -> Vec<(&'static str, Duration)> {
        let services = self.cluster.iter();
        let pids =
            services.flat_map(|it| [("PostgreSQL", it.postgres.pid()), ("Redis", it.redis.pid())]);
        pids.filter_map(|(name, pid)| Some((name, Usage::with_children(pid?).cpu))).collect()
    }

    pub fn panics(&self) -> Vec<String> {
        self.log.panics()
    }
}

/// Each account takes two commits, so the file is filled in memory, where a flush is free.
async fn seed_file(file: &Path, names: &[Username]) -> Result<Vec<String>> {
    let memory = TempDir::new_in("/dev/shm").context("load and fault tests need Linux")?;
    let tokens = seed::accounts(&memory.path().join(DATABASE).into(), names, PASSWORD).await?;
    for part in fs::read_dir(memory.path())? {
        let part = part?;
        fs::copy(part.path(), file.with_file_name(part.file_name()))?;
    }
    Ok(tokens)
}
