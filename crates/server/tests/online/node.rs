use std::net::SocketAddr;

use axum::{Router, http::StatusCode, response::Html, routing::get};
use clap::Parser;
use crowncap_server::{Config, Database, Server, StoreError};
use tokio::{net::TcpListener, runtime::Runtime, sync::oneshot, task::JoinHandle};

const SHELL: &str = include_str!("../../../web/site/static/shell.html");

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    config: Config,
}

pub fn parse_config(flags: &[&str]) -> Config {
    Flags::parse_from(["serve"].iter().chain(flags)).config
}

/// A running server. Dropping it stops every task where it stands, with no shutdown.
pub struct Node {
    pub address: SocketAddr,
    runtime: Runtime,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Node {
    pub fn start(database: &Database, flags: &[&str]) -> Result<Self, StoreError> {
        let config = parse_config(flags);
        let runtime = Runtime::new().unwrap();
        let server = runtime.block_on(Server::open(database, config))?;
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let pages = Router::new()
            .route("/assets/{file}", get(StatusCode::NOT_FOUND))
            .fallback_service(get(Html(SHELL)));
        let (stop, stopped) = oneshot::channel();
        let task =
            runtime.spawn(server.run(listener, pages, async { stopped.await.unwrap_or(()) }));
        Ok(Self { address, runtime, stop, task })
    }

    pub fn stop_gracefully(self) {
        self.stop.send(()).unwrap();
        self.runtime.block_on(self.task).unwrap();
    }
}
