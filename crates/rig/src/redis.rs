use std::{io, net::TcpStream};

use crate::service::{Recipe, Service, find, is_service};

/// A Redis server that saves nothing.
pub struct Redis(Service);
is_service!(Redis);

impl Redis {
    pub fn start() -> io::Result<Self> {
        let is_ready = |it: &Service| TcpStream::connect(it.address()).is_ok();
        let service = Service::new(Recipe { stop_signal: "TERM", crash_signal: "KILL", is_ready })?;
        let port = service.address().port().to_string();
        let arguments = ["--bind", "127.0.0.1", "--port", &port, "--save", ""];
        service.run(&find("redis-server", "redis-server")?, &arguments).map(Self)
    }

    pub fn url(&self) -> String {
        format!("redis://{}", self.address())
    }
}
