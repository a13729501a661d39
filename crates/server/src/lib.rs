//! The server: accounts, tables, live games, storage, HTTP and WebSocket.
//!
//! Imports run one way: `http` calls the services in `accounts` and `live`, which use `store`, which
//! uses the state machine in `table`. `app` only constructs them.

mod accounts;
mod app;
mod background;
mod challenges;
mod cluster;
mod config;
mod groups;
mod health;
mod http;
mod ids;
mod invitations;
mod limits;
mod live;
mod metrics;
pub mod operator;
mod pool;
mod previews;
mod push;
mod ranking;
mod ratings;
#[cfg(feature = "seed")]
pub mod seed;
mod service_clock;
mod shared_assets;
mod store;
mod table;
mod tournaments;
mod username;

use std::{sync::Arc, time::Duration};

use axum::Router;
use tokio::net::TcpListener;

use crate::{
    app::{App, Drivers},
    background::start_background_tasks,
};
pub use crate::{
    config::{Config, Origin},
    http::Monitor,
    shared_assets::HashedAsset,
    store::{Database, StoreError},
    username::Username,
};

const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// A server whose database is open.
pub struct Server(Arc<App>, Drivers);

impl Server {
    /// Opens `database`, making a SQLite file if need be.
    pub async fn open(database: &Database, config: Config) -> Result<Self, StoreError> {
        if config.redis.is_some() && !database.is_postgres() {
            return Err(StoreError::NotShared);
        }
        let (app, drivers) = App::new(config, database).await?;
        Ok(Self(Arc::new(app), drivers))
    }

    /// In a cluster, makes this build's `assets` available to the other nodes. Call it before `run`.
    pub async fn publish_assets(&self, assets: &[HashedAsset]) -> Result<(), StoreError> {
        match &self.0.shared_assets {
            Some(shared_assets) => shared_assets.publish_assets(assets).await,
            None => Ok(()),
        }
    }

    pub fn monitor(&self) -> Monitor {
        Monitor(self.0.clone())
    }

    /// Serves the API under `/api/` and `site` everywhere else, until `stop` is ready.
    pub async fn run(self, listener: TcpListener, site: Router, stop: impl Future<Output = ()>) {
        let Self(app, drivers) = self;
        start_background_tasks(&app, drivers);
        tokio::select! {
            () = http::serve(&app, listener, site) => {}
            () = stop => {}
        }
        // Whatever was acknowledged is already stored. The wait only lets answers go out.
        app.shutdown.cancel();
        app.tasks.close();
        tokio::time::timeout(SHUTDOWN_TIMEOUT, app.tasks.wait()).await.ok();
        app.store.close().await;
    }
}
