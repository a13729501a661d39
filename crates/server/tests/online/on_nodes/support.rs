use std::{
    net::SocketAddr,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

pub use crowncap_rig::client::*;
use crowncap_rig::{Postgres, Redis};
use crowncap_server::Database;
use parking_lot::Mutex;

use crate::node::Node;

pub struct Services {
    pub postgres: Mutex<Postgres>,
    pub redis: Mutex<Redis>,
}

impl Services {
    pub fn start() -> Arc<Self> {
        let (postgres, redis) = (Postgres::start().unwrap(), Redis::start().unwrap());
        Arc::new(Self { postgres: postgres.into(), redis: redis.into() })
    }

    /// Tests that run at the same time and break nothing share their services, a few to each, since
    /// PostgreSQL takes 100 connections.
    pub fn shared() -> Arc<Self> {
        static LATEST: Mutex<Weak<Services>> = Mutex::new(Weak::new());
        let mut latest = LATEST.lock();
        let services = latest.upgrade().filter(|it| Arc::strong_count(it) <= 3);
        let services = services.unwrap_or_else(Self::start);
        *latest = Arc::downgrade(&services);
        services
    }
}

/// Two nodes on a database of their own.
pub struct Site {
    /// The first node's.
    pub address: SocketAddr,
    pub nodes: Vec<Node>,
    pub url: String,
    pub services: Arc<Services>,
    visits: AtomicUsize,
}

impl Site {
    pub fn start(flags: &[&str]) -> Self {
        Self::with(Services::shared(), flags)
    }

    pub fn with(services: Arc<Services>, flags: &[&str]) -> Self {
        let url = services.postgres.lock().new_database().unwrap();
        let redis = format!("--redis={}", services.redis.lock().url());
        let (database, flags) = (url.parse().unwrap(), [flags, &[&redis]].concat());
        // Both at once, so that they race to migrate.
        let nodes: Vec<_> = std::thread::scope(|scope| {
            let starts = [(); 2].map(|()| scope.spawn(|| Node::start(&database, &flags).unwrap()));
            starts.into_iter().map(|start| start.join().unwrap()).collect()
        });
        Self { address: nodes[0].address, nodes, url, services, visits: AtomicUsize::new(0) }
    }

    fn next_node(&self) -> SocketAddr {
        self.nodes[self.visits.fetch_add(1, Relaxed) % self.nodes.len()].address
    }

    pub fn get_database(&self) -> Database {
        self.url.parse().unwrap()
    }

    pub fn visitor(&self, name: &str) -> User {
        User::visitor(self.next_node(), name)
    }

    pub fn user(&self, name: &str) -> User {
        User::signed_up(self.next_node(), name)
    }

    pub fn query(&self, sql: &str) -> String {
        self.services.postgres.lock().query(&self.url, sql).unwrap()
    }

    pub fn stored(&self) -> String {
        self.services.postgres.lock().dump(&self.url).unwrap()
    }
}
