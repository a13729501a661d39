//! Constructs the services of one running server.

use std::sync::{Arc, atomic::AtomicBool};

use tokio::sync::mpsc;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    accounts::Accounts,
    challenges::Challenges,
    cluster::{Cluster, ClusterEvent, RedisConnection},
    config::Config,
    groups::Groups,
    health::Health,
    invitations::Invitations,
    limits::{ConnectionLimits, Limits},
    live::{
        Computers, Lobby, Matchmaker, Notifier, OnlineAccounts, Peers, RoomContext, RoomRegistry,
        Rooms, TableWriter,
    },
    previews::Previews,
    push::Push,
    ratings::Ratings,
    service_clock::{ClockDriver, ServiceClock},
    shared_assets::SharedAssets,
    store::{Database, InstanceLock, Store, StoreError},
    tournaments::Tournaments,
};

pub struct App {
    pub config: Config,
    pub store: Arc<Store>,
    /// Only if there can be other nodes.
    pub cluster: Option<Arc<Cluster>>,
    pub shared_assets: Option<SharedAssets>,
    pub clock: Arc<ServiceClock>,
    pub limits: Arc<Limits>,
    pub connections: Arc<ConnectionLimits>,
    pub peers: Arc<Peers>,
    pub notifier: Arc<Notifier>,
    pub challenges: Challenges,
    pub push: Arc<Push>,
    pub lobby: Arc<Lobby>,
    pub computers: Arc<Computers>,
    pub rooms: Arc<Rooms>,
    pub matchmaker: Arc<Matchmaker>,
    pub accounts: Arc<Accounts>,
    pub invitations: Invitations,
    pub previews: Previews,
    pub groups: Groups,
    pub tournaments: Tournaments,
    pub ratings: Ratings,
    pub health: Health,
    pub shutdown: CancellationToken,
    /// What a shutdown waits for.
    pub tasks: TaskTracker,
}

/// The state that belongs to a single background task.
pub struct Drivers {
    pub clock: ClockDriver,
    pub redis: Option<(RedisConnection, mpsc::UnboundedReceiver<ClusterEvent>)>,
}

impl App {
    pub async fn new(config: Config, database: &Database) -> Result<(Self, Drivers), StoreError> {
        let store = Arc::new(Store::open(database).await?);
        // Redis first, so that other nodes never count this one before they can reach it.
        let redis = match &config.redis {
            Some(url) => {
                Some(RedisConnection::connect(&url.0, store.get_installation_id().await?).await?)
            }
            None => None,
        };
        let cluster = redis.as_ref().map(|(connection, _)| connection.cluster.clone());
        let lock = InstanceLock::acquire(database, cluster.is_some()).await?;
        store.recover_logs().await?;
        store.get_invitation_key().await?;
        let clock_driver = ClockDriver::start(store.clone(), lock).await?;
        let clock = clock_driver.clock.clone();

        let (shutdown, tasks) = (CancellationToken::new(), TaskTracker::new());
        let limits = Arc::new(Limits::new(config.address_allowance, cluster.as_ref()));
        let connections = Arc::new(ConnectionLimits::new(&config));
        let (peers, lobby, computers): (Arc<Peers>, Arc<Lobby>, Arc<Computers>) =
            Default::default();
        let notifier = Arc::new(Notifier {
            store: store.clone(),
            peers: peers.clone(),
            cluster: cluster.clone(),
        });
        let context = Arc::new(RoomContext {
            store: store.clone(),
            clock: clock.clone(),
            cluster: cluster.clone(),
            writer: TableWriter {
                store: store.clone(),
                clock: clock.clone(),
                cluster: cluster.clone(),
                notifier: notifier.clone(),
            },
            lobby: lobby.clone(),
            computers: computers.clone(),
            connections: connections.clone(),
            timeouts: config.get_timeouts(),
            is_pause_announced: AtomicBool::new(clock.is_paused()),
            shutdown: shutdown.clone(),
        });
        let registry = Arc::new(RoomRegistry::new(cluster.clone()));
        let matchmaker =
            Arc::new(Matchmaker::new(context.clone(), registry.clone(), peers.clone()));
        let rooms =
            Arc::new(Rooms::new(context, registry, limits.clone(), peers.clone(), tasks.clone()));
        let accounts =
            Arc::new(Accounts::new(store.clone(), limits.clone(), peers.clone(), rooms.clone()));
        let app = Self {
            invitations: Invitations {
                store: store.clone(),
                limits: limits.clone(),
                clock: clock.clone(),
                rooms: rooms.clone(),
                accounts: accounts.clone(),
                timeouts: config.get_timeouts(),
            },
            accounts,
            tournaments: Tournaments::new(store.clone(), rooms.clone()),
            groups: Groups {
                store: store.clone(),
                limits: limits.clone(),
                notifier: notifier.clone(),
                online_accounts: OnlineAccounts::new(peers.clone()),
            },
            ratings: Ratings { store: store.clone(), notifier: notifier.clone() },
            shared_assets: cluster.is_some().then(|| SharedAssets::new(store.clone())),
            challenges: Challenges {
                store: store.clone(),
                rooms: rooms.clone(),
                notifier: notifier.clone(),
            },
            push: Arc::new(Push::new(store.clone(), config.push_service.clone())),
            previews: Previews::new(limits.clone()),
            health: Health::new(store.clone()),
            config,
            store,
            cluster,
            clock,
            limits,
            connections,
            peers,
            notifier,
            lobby,
            computers,
            rooms,
            matchmaker,
            shutdown,
            tasks,
        };
        Ok((app, Drivers { clock: clock_driver, redis }))
    }
}
