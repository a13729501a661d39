//! `--database`, which the server and the operator's commands share.

use anyhow::{Context, Result};
use clap::Args;
use crowncap_server::Database;

#[derive(Args)]
pub struct DatabaseFlag {
    /// A SQLite file or a postgres:// URL [default: crowncap.db in your data directory].
    #[arg(long, env = "CROWNCAP_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<Database>,
}

impl DatabaseFlag {
    pub fn resolve_database(&self) -> Result<Database> {
        let get_default =
            || Some(dirs::data_local_dir()?.join("crowncap").join("crowncap.db").into());
        self.database
            .clone()
            .or_else(get_default)
            .context("there is no data directory: use --database")
    }
}
