//! `crowncap serve`.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use clap::{Parser, value_parser};
use crowncap_server::{Config, HashedAsset, Server, StoreError};
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::{
    net::{TcpListener, TcpSocket},
    time::timeout,
};

use crate::{database::DatabaseFlag, logs::Logs, signals::StopSignals};

/// File descriptors reserved for the database, Redis and the metrics.
const RESERVED_FILES: u64 = 200;
/// Connections that may wait to be accepted, as thousands do after a restart.
const BACKLOG: u32 = 4_096;

#[derive(Parser)]
pub struct Serve {
    /// The address to listen on. 0.0.0.0:8080 lets in phones on the same Wi-Fi.
    #[arg(long, env = "CROWNCAP_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,

    #[command(flatten)]
    database: DatabaseFlag,

    #[command(flatten)]
    config: Config,

    /// Serve /metrics for Prometheus on this address, such as 127.0.0.1:9464. Keep it private.
    #[arg(long, env = "CROWNCAP_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<SocketAddr>,

    /// On being told to stop, fail /readyz but carry on this long, while a load balancer notices.
    #[arg(long, env = "CROWNCAP_DRAIN_SECONDS", value_name = "N", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u64).range(..=3_600))]
    drain_seconds: u64,

    #[command(flatten)]
    logs: Logs,
}

impl Serve {
    #[tokio::main]
    pub async fn run(mut self) -> Result<()> {
        self.logs.start();
        let database = self.database.resolve_database()?;
        self.config.max_connections = fit_file_limit(self.config.max_connections)?;
        let listener = bind_listener(self.listen)?;
        let metrics = self.metrics_listen.map(bind_listener).transpose()?;
        let bound = listener.local_addr()?;
        let others = list_network_urls(bound)?;
        self.config.network_url = others.first().and_then(|url| url.parse().ok());
        let server = Server::open(&database, self.config).await;
        let server = server.map_err(|error| match error {
            StoreError::Redis(_) => anyhow!("{error}"),
            _ => anyhow!("cannot use {database}: {error}"),
        })?;
        let assets = crowncap_site::list_hashed_assets()
            .map(|(path, content_type, content)| HashedAsset { path, content_type, content });
        let published = server.publish_assets(&assets.collect::<Vec<_>>()).await;
        published
            .map_err(|error| anyhow!("cannot publish the app's assets to {database}: {error}"))?;
        let (monitor, mut signals) = (server.monitor(), StopSignals::catch()?);
        if let Some(metrics) = metrics {
            tokio::spawn(monitor.clone().serve(metrics));
        }

        let here = if bound.ip().is_unspecified() { [127, 0, 0, 1].into() } else { bound.ip() };
        let mut greeting =
            format!("Crowncap is at http://{}\n", SocketAddr::new(here, bound.port()));
        greeting += &format!("Accounts and games are kept in {database}\n");
        for url in &others {
            greeting += &format!("On the same network, open {url}\n");
        }
        if let Some(url) = others.first() {
            // Drawn for light text on a dark terminal. Cameras read it either way round.
            let code = QrCode::new(url)?;
            let mut drawing = code.render();
            greeting += &drawing.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
        }
        println!("{}", greeting.trim_end());

        tracing::info!(version = env!("CARGO_PKG_VERSION"), listen = %bound, %database, "serving");
        let stop = async {
            signals.next().await;
            monitor.start_draining();
            tracing::info!(drain_seconds = self.drain_seconds, "stopping");
            timeout(Duration::from_secs(self.drain_seconds), signals.next()).await.ok();
        };
        server.run(listener, crowncap_site::router(), stop).await;
        tracing::info!("stopped");
        Ok(())
    }
}

/// Each player holds a socket, and many systems default to 1,024 descriptors. Raises that limit, and
/// returns how many of the `requested` connections fit, since exhausting it would fail the database.
fn fit_file_limit(requested: NonZeroU32) -> Result<NonZeroU32> {
    let files = rlimit::increase_nofile_limit(u64::MAX);
    let files = files.context("cannot raise the limit on open files")?;
    let capacity = u32::try_from(files.saturating_sub(RESERVED_FILES)).unwrap_or(u32::MAX);
    let capacity = NonZeroU32::new(capacity);
    let capacity = capacity.with_context(|| format!("a limit of {files} open files is too low"))?;
    if capacity < requested {
        tracing::info!(
            files,
            max_connections = capacity,
            "the limit on open files bounds connections"
        );
    }
    Ok(capacity.min(requested))
}

fn bind_listener(address: SocketAddr) -> Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    listen().with_context(|| format!("cannot listen on {address}"))
}

/// Where other devices reach a server bound to `bound`, the likeliest Wi-Fi address first.
fn list_network_urls(bound: SocketAddr) -> Result<Vec<String>> {
    let mut addresses = vec![bound.ip()];
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().context("cannot list the network interfaces")?;
        addresses = interfaces.iter().map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
    }
    addresses.retain(|address| !address.is_loopback());
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(v4) => [192, 10].iter().position(|&it| it == v4.octets()[0]).unwrap_or(2),
        IpAddr::V6(_) => 3,
    });
    Ok(addresses
        .into_iter()
        .map(|ip| format!("http://{}", SocketAddr::new(ip, bound.port())))
        .collect())
}
