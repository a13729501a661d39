//! The operator's commands, which run outside the server. None creates a database implicitly,
//! overwrites one, or modifies one that has a newer schema.

mod accounts;
mod copies;
mod rows;

use std::io;

use crowncap_protocol::ApiError;
use sqlx::{AnyConnection, Connection};
use thiserror::Error;

pub use self::{
    accounts::{ManagedAccount, NewSecrets},
    copies::{RowCounts, back_up_database, move_database, restore_database},
};
use crate::store::{Database, StoreError, schema};

#[derive(Debug, Error)]
pub enum OperatorError {
    #[error("cannot use {0}: {1}")]
    Database(Database, Box<Self>),
    #[error("cannot copy {0} to {1}: {2}")]
    Copy(Database, Database, Box<Self>),
    #[error("there is no such file")]
    Missing,
    #[error("a server is running on it. Stop that first, or its games would be left behind")]
    ServerRunning,
    #[error("it holds no Crowncap data")]
    Empty,
    #[error(
        "it is from an older release (schema {0}, not {current}): start this release's server on it first",
        current = schema::VERSION
    )]
    OlderSchema(i64),
    #[error("it already has tables ({0}): give a new, empty database")]
    NotEmpty(String),
    #[error("the copy of the table {0} differs from the original")]
    CopyMismatch(String),
    #[error("the foreign keys of these tables form a cycle: {0}")]
    ForeignKeyCycle(String),
    #[error("it is corrupt: {0}")]
    Corrupt(String),
    #[error("there is no account called \"{0}\"")]
    NoAccount(String),
    #[error("{0} is an anonymous account, which has no password to reset")]
    Anonymous(String),
    #[error("there is no account called \"{0}\", but there is one called \"{1}\"")]
    LookAlike(String, String),
    #[error("the secrets of \"{0}\" were changed concurrently: try again")]
    Conflict(String),
    #[error(transparent)]
    Refused(#[from] ApiError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    File(#[from] io::Error),
}

type Result<T> = std::result::Result<T, OperatorError>;

/// Adds the database that an error concerns.
trait DatabaseContext<T> {
    fn in_database(self, database: &Database) -> Result<T>;
}

impl<T, E: Into<OperatorError>> DatabaseContext<T> for std::result::Result<T, E> {
    fn in_database(self, database: &Database) -> Result<T> {
        self.map_err(|error| OperatorError::Database(database.clone(), Box::new(error.into())))
    }
}

/// Returns a connection to an existing Crowncap database, and its schema version.
async fn connect_existing(database: &Database) -> Result<(AnyConnection, i64)> {
    let connecting = async {
        // Unlike `is_file`, this distinguishes a missing file from a permission error.
        if let Database::Sqlite(file) = database
            && !(file.try_exists()? && file.is_file())
        {
            return Err(OperatorError::Missing);
        }
        let mut db = database.connect().await?;
        let version = schema::get_version(&mut db).await;
        if let Ok(version @ 1..) = version {
            return Ok((db, version));
        }
        db.close().await?;
        Err(version.map_or_else(Into::into, |_| OperatorError::Empty))
    };
    connecting.await.in_database(database)
}
