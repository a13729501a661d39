use std::{io, process::Command};

use crate::service::{Recipe, Service, find, is_service};

const PACKAGE: &str = "postgresql";

/// A PostgreSQL server with the usual settings, whose user `crowncap` needs no password.
pub struct Postgres(Service);
is_service!(Postgres);

impl Postgres {
    pub fn start() -> io::Result<Self> {
        let is_ready = |it: &Service| psql(it, &url(it, "postgres"), "SELECT 1").is_ok();
        let service = Service::new(Recipe { stop_signal: "INT", crash_signal: "QUIT", is_ready })?;
        let mut init = service.command(&find("initdb", PACKAGE)?);
        output(init.args(["-Ddata", "-Ucrowncap", "-Atrust", "-EUTF8", "--no-sync"]))?;
        let port = service.address().port().to_string();
        let arguments = ["-Ddata", "-h127.0.0.1", "-p", &port, "-cunix_socket_directories="];
        service.run(&find("postgres", PACKAGE)?, &arguments).map(Self)
    }

    /// Makes an empty database, and returns its URL.
    pub fn new_database(&self) -> io::Result<String> {
        let name = format!("games_{:x}", fastrand::u64(..));
        self.query(&url(self, "postgres"), &format!("CREATE DATABASE {name}"))?;
        Ok(url(self, &name))
    }

    /// Runs `sql` in the database at `url`, and returns a line for each row.
    pub fn query(&self, url: &str, sql: &str) -> io::Result<String> {
        psql(self, url, sql)
    }

    /// The whole of the database at `url`, as SQL.
    pub fn dump(&self, url: &str) -> io::Result<String> {
        output(self.command(&find("pg_dump", PACKAGE)?).arg(url))
    }
}

fn url(service: &Service, database: &str) -> String {
    format!("postgres://crowncap@{}/{database}", service.address())
}

fn psql(service: &Service, url: &str, sql: &str) -> io::Result<String> {
    output(service.command(&find("psql", PACKAGE)?).args(["-XAtq", "-c", sql, url]))
}

fn output(command: &mut Command) -> io::Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
    }
    String::from_utf8(output.stdout).map_err(io::Error::other)
}
