//! The settings of a server.

use std::{fmt, net::IpAddr, num::NonZeroU32, str::FromStr};

use axum::http::Uri;
use clap::{Args, value_parser};
use ipnet::IpNet;

use crate::table::Timeouts;

const YEAR_SECONDS: u64 = 365 * 24 * 3_600;

/// Each field is a flag of `crowncap serve`.
#[derive(Args, Clone, Debug)]
pub struct Config {
    /// A redis:// URL, which lets any number of servers share one PostgreSQL database.
    #[arg(long, env = "CROWNCAP_REDIS", value_name = "URL", hide_env_values = true)]
    pub redis: Option<Secret>,

    /// The address that players use, such as https://draughts.example, if a proxy hides it.
    #[arg(long, env = "CROWNCAP_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<Origin>,

    /// Trust X-Forwarded-For from these addresses or networks, separated by commas
    /// [default: loopback if --public-url is https, otherwise none].
    #[arg(long, env = "CROWNCAP_TRUSTED_PROXY", value_name = "ADDR")]
    #[arg(value_delimiter = ',', value_parser = parse_network)]
    pub trusted_proxy: Vec<IpNet>,

    /// How long a player must be gone before the opponent can claim a game with a live clock.
    #[arg(long, env = "CROWNCAP_ABSENCE_SECONDS", value_name = "N", default_value_t = 120)]
    #[arg(value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub absence_seconds: u64,

    /// How long a game with a live clock waits for a first move before it is called off.
    #[arg(long, env = "CROWNCAP_FIRST_MOVE_SECONDS", value_name = "N", default_value_t = 60)]
    #[arg(value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub first_move_seconds: u64,

    /// How long a table with no game under way lasts if nothing happens at it.
    #[arg(long, env = "CROWNCAP_IDLE_SECONDS", value_name = "N", default_value_t = 3_600)]
    #[arg(value_parser = value_parser!(u64).range(1..=YEAR_SECONDS))]
    pub idle_seconds: u64,

    /// The most connections that are open at once.
    #[arg(long, env = "CROWNCAP_MAX_CONNECTIONS", value_name = "N", default_value = "40000")]
    pub max_connections: NonZeroU32,

    /// Multiplies the limits on each network address, for crowds that share one.
    #[arg(long, env = "CROWNCAP_ADDRESS_ALLOWANCE", value_name = "N", default_value = "1")]
    pub address_allowance: NonZeroU32,

    /// Also send notifications to these push services, separated by commas. The browsers' own need no setting.
    #[arg(long, env = "CROWNCAP_PUSH_SERVICE", value_name = "URL", value_delimiter = ',')]
    #[arg(value_parser = parse_push_service)]
    pub push_service: Vec<Origin>,

    /// This machine's address on its network, for invitations made on the machine itself.
    #[arg(skip)]
    pub network_url: Option<Origin>,
}

impl Config {
    /// The server has no TLS of its own, so an HTTPS `public_url` implies a proxy. If
    /// `trusted_proxy` names none, one on this machine is trusted.
    pub(crate) fn is_trusted_proxy(&self, peer: IpAddr) -> bool {
        if self.trusted_proxy.is_empty() {
            return peer.is_loopback() && self.public_url.as_ref().is_some_and(|url| url.secure);
        }
        self.trusted_proxy.iter().any(|network| network.contains(&peer))
    }

    pub(crate) const fn get_timeouts(&self) -> Timeouts {
        Timeouts {
            first_move: self.first_move_seconds * 1_000,
            absence: self.absence_seconds * 1_000,
            idle: self.idle_seconds * 1_000,
        }
    }
}

fn parse_network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "write an address such as 127.0.0.1 or a network such as 10.0.0.0/8")
}

pub(crate) fn parse_push_service(text: &str) -> Result<Origin, &'static str> {
    let origin: Origin = text.parse()?;
    let is_private = origin.secure || origin.is_loopback();
    is_private.then_some(origin).ok_or("a push service on another machine needs https")
}

/// Text that may hold a password. It is validated where it is used, because clap's errors quote it.
#[derive(Clone)]
pub struct Secret(pub(crate) String);

impl From<String> for Secret {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(hidden)")
    }
}

/// A scheme, a host and an optional port, serialised as in a browser's `Origin` header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub(crate) secure: bool,
    pub(crate) authority: String,
}

impl Origin {
    /// The origin of any `http` or `https` URL.
    pub(crate) fn from_url(url: &str) -> Option<Self> {
        let url: Uri = url.trim().to_ascii_lowercase().parse().ok()?;
        let (secure, default_port) = match url.scheme_str()? {
            "https" => (true, ":443"),
            "http" => (false, ":80"),
            _ => return None,
        };
        let authority = url.authority()?.as_str();
        let authority = authority.strip_suffix(default_port).unwrap_or(authority).to_owned();
        Some(Self { secure, authority })
    }

    pub(crate) fn is_loopback(&self) -> bool {
        let loopback_hosts = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
        let port = |host| self.authority.strip_prefix(host);
        loopback_hosts.into_iter().filter_map(port).any(|it| it.is_empty() || it.starts_with(':'))
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let has_path = text.trim().trim_end_matches('/').matches('/').count() > 2;
        Self::from_url(text)
            .filter(|_| !has_path)
            .ok_or("write an address such as https://draughts.example, with no path")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.secure { "https" } else { "http" }, self.authority)
    }
}
