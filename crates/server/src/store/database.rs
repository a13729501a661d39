//! The value of `--database`: parsing it, printing it and connecting to it.

use std::{fmt, net::IpAddr, path::PathBuf, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyConnection, Connection,
    postgres::{PgConnectOptions, PgSslMode},
};

use super::{StoreError, WithTimeout};

const USAGE: &str = "give a SQLite file, or a URL such as postgres://user:password@host/name";

/// Neither `Display` nor `Debug` prints a password.
#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    /// A `postgres://` URL.
    Postgres(String),
}

impl Database {
    pub const fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Returns the URL for sqlx's `Any` driver.
    pub(super) fn build_url(&self) -> Result<String, StoreError> {
        sqlx::any::install_default_drivers();
        Ok(match self {
            Self::Postgres(url) => apply_default_ssl_mode(url)?,
            Self::Sqlite(path) => {
                let path = std::path::absolute(path)?;
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}")
            }
        })
    }

    /// Opens one connection, and creates nothing. Unlike a pool, it reports a failure at once.
    pub(crate) async fn connect(&self) -> Result<AnyConnection, StoreError> {
        match AnyConnection::connect(&self.build_url()?).with_query_timeout().await {
            Err(StoreError::Database(error)) if is_tls_error(&error) => Err(StoreError::Tls(error)),
            result => result,
        }
    }
}

/// rustls reports a rejected certificate as `InvalidData`.
fn is_tls_error(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() == std::io::ErrorKind::InvalidData,
        _ => matches!(error, sqlx::Error::Tls(_)),
    }
}

/// sqlx's default, `prefer`, accepts any certificate or none. For a host on another machine this
/// replaces it with `verify-full`. Any other mode, from the URL or `PGSSLMODE`, is kept.
fn apply_default_ssl_mode(url: &str) -> Result<String, sqlx::Error> {
    let options = PgConnectOptions::from_str(url)?;
    let host = options.get_host().trim_matches(['[', ']']);
    let is_local = options.get_socket().is_some()
        || host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback());
    if is_local || !matches!(options.get_ssl_mode(), PgSslMode::Prefer) {
        return Ok(url.to_owned());
    }
    // The last parameter wins, so an explicit `sslmode=prefer` still applies.
    Ok(match url.split_once('?') {
        Some((base, query)) => format!("{base}?sslmode=verify-full&{query}"),
        None => format!("{url}?sslmode=verify-full"),
    })
}

impl From<PathBuf> for Database {
    fn from(path: PathBuf) -> Self {
        Self::Sqlite(path)
    }
}

/// A file would be created at any path and its name printed, so text that resembles a mistyped URL
/// is rejected. No error quotes `text`, which may contain a password.
impl FromStr for Database {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        match text.split_once("://").map(|(scheme, rest)| (scheme.to_ascii_lowercase(), rest)) {
            Some((scheme, rest)) if ["postgres", "postgresql"].contains(&scheme.as_str()) => {
                parse_postgres_url(&scheme, rest)
            }
            _ => match text.strip_prefix("sqlite://").or(text.strip_prefix("sqlite:")) {
                Some(path) => parse_sqlite_path(path),
                None if resembles_url(text) => Err(USAGE.into()),
                None => parse_sqlite_path(text),
            },
        }
    }
}

fn parse_sqlite_path(path: &str) -> Result<Database, String> {
    if path.starts_with("~/") {
        return Err("only a shell expands ~: write the path in full".into());
    }
    std::path::absolute(path).map(Database::Sqlite).map_err(|_| USAGE.into())
}

fn parse_postgres_url(scheme: &str, after_scheme: &str) -> Result<Database, String> {
    // The rest of such a password would be parsed as the database's name, which is printed.
    if after_scheme.split_once(['/', '?', '#']).is_some_and(|(_, rest)| rest.contains('@')) {
        return Err("in a name or password, write / as %2F, ? as %3F, # as %23 and @ as %40".into());
    }
    // A fragment has no meaning here, and would swallow a parameter appended to the URL.
    let url = format!("{scheme}://{}", after_scheme.split('#').next().unwrap_or_default());
    match PgConnectOptions::from_str(&url) {
        Ok(_) => Ok(Database::Postgres(url)),
        Err(error) => Err(format!("invalid PostgreSQL URL: {error}")),
    }
}

/// Examines only the first path component, so a `./` prefix makes any text a file name.
fn resembles_url(text: &str) -> bool {
    let first = text.split(['/', '\\']).next().unwrap_or_default();
    let is_drive = first.len() == 2 && first.ends_with(':');
    !is_drive && first.contains([':', '@', '='])
        || first.starts_with("postgres") && text.contains("//")
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => match PgConnectOptions::from_str(url) {
                Ok(it) => {
                    let (user, name) = (it.get_username(), it.get_database().unwrap_or_default());
                    write!(f, "postgres://{user}@{}:{}/{name}", it.get_host(), it.get_port())
                }
                Err(_) => f.write_str("PostgreSQL"),
            },
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No connection is made to any of these hosts.
    #[test]
    fn a_remote_postgres_is_verified_unless_its_url_says_otherwise() {
        for (rest, expected) in [
            ("db.example/games", "VerifyFull"),
            ("192.0.2.1/games#", "VerifyFull"),
            ("[2001:db8::1]/games?application_name=a", "VerifyFull"),
            ("localhost/games?host=db.example", "VerifyFull"),
            ("db.example/games?sslmode=require", "Require"),
            ("db.example/games?ssl-mode=prefer", "Prefer"),
            ("localhost/games", "Prefer"),
            ("127.0.0.1/games", "Prefer"),
            ("[::1]/games", "Prefer"),
            ("db.example/games?host=/run/postgresql", "Prefer"),
        ] {
            let database: Database = format!("postgres://ada@{rest}").parse().unwrap();
            let options = PgConnectOptions::from_str(&database.build_url().unwrap()).unwrap();
            assert_eq!(format!("{:?}", options.get_ssl_mode()), expected, "{rest}");
        }
    }
}
