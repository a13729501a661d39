use std::{fs, net::SocketAddr, path::PathBuf, sync::Arc};

pub use crowncap_rig::client::*;
use crowncap_server::{Database, StoreError};
use sqlx::{AssertSqlSafe, Connection, Row, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::node::Node;

/// One server on a SQLite file.
pub struct Site {
    pub address: SocketAddr,
    _node: Node,
    pub folder: Arc<TempDir>,
}

pub fn database(folder: &TempDir) -> PathBuf {
    folder.path().join("50% of a folder?").join("games.db")
}

impl Site {
    pub fn start(flags: &[&str]) -> Self {
        Self::on(Arc::new(TempDir::new().unwrap()), flags).unwrap()
    }

    pub fn on(folder: Arc<TempDir>, flags: &[&str]) -> Result<Self, StoreError> {
        let node = Node::start(&database(&folder).into(), flags)?;
        Ok(Self { address: node.address, _node: node, folder })
    }

    pub fn stop(self) -> Arc<TempDir> {
        self.folder.clone()
    }

    pub fn get_database(&self) -> Database {
        database(&self.folder).into()
    }

    pub fn visitor(&self, name: &str) -> User {
        User::visitor(self.address, name)
    }

    pub fn user(&self, name: &str) -> User {
        User::signed_up(self.address, name)
    }

    /// Runs `sql`, and returns the first column of each row on a line of its own, as `psql` does.
    pub fn query(&self, sql: &str) -> String {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let options = SqliteConnectOptions::new().filename(database(&self.folder));
            let mut db = SqliteConnection::connect_with(&options).await.unwrap();
            let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut db).await.unwrap();
            db.close().await.unwrap();
            rows.iter().map(|row| row.get_unchecked::<String, _>(0) + "\n").collect()
        })
    }

    /// All that a thief would find.
    pub fn stored(&self) -> String {
        let files = fs::read_dir(database(&self.folder).parent().unwrap()).unwrap();
        let bytes: Vec<_> = files.flat_map(|it| fs::read(it.unwrap().path()).unwrap()).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
