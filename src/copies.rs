//! `crowncap backup`, `restore` and `move-database`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use crowncap_server::{
    Database,
    operator::{self, OperatorError, RowCounts},
};

use crate::{database::DatabaseFlag, signals::StopSignals};

#[derive(Args)]
pub struct Backup {
    /// The backup, which is a SQLite file whichever database it is of.
    #[arg(value_parser = parse_backup_path)]
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl Backup {
    pub fn make(&self) -> Result<()> {
        let (database, file) = (self.database.resolve_database()?, &self.file);
        let summary = run_copy(operator::back_up_database(&database, file))?;
        println!("Backed up {database} to {}\n{summary}", file.display());
        Ok(())
    }

    pub fn restore(&self) -> Result<()> {
        let (database, file) = (self.database.resolve_database()?, &self.file);
        let summary = run_copy(operator::restore_database(file, &database))?;
        println!("Restored {} to {database}\n{summary}", file.display());
        println!("Only guests stay signed in: every player with a password signs in again.");
        Ok(())
    }
}

#[derive(Args)]
pub struct Move {
    /// The postgres:// URL of a new, empty database.
    #[arg(long, env = "CROWNCAP_TO", value_name = "URL", hide_env_values = true)]
    to: Database,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl Move {
    pub fn run(&self) -> Result<()> {
        let (from, to) = (self.database.resolve_database()?, &self.to);
        let (Database::Sqlite(file), Database::Postgres(_)) = (&from, to) else {
            bail!("cannot move {from} to {to}: --database must be SQLite, and --to PostgreSQL");
        };
        let summary = run_copy(operator::move_database(file, to))?;
        println!("Copied {from} to {to}\n{summary}");
        println!("Now start the server on the new database. The old file has been left as it was.");
        Ok(())
    }
}

fn parse_backup_path(text: &str) -> Result<PathBuf, String> {
    match text.parse()? {
        Database::Sqlite(file) => Ok(file),
        Database::Postgres(_) => Err("a backup is a file: the URL goes after --database".into()),
    }
}

/// Returns a summary of the copy. A signal drops the future, which discards its partial output.
#[tokio::main]
async fn run_copy(copy: impl Future<Output = Result<RowCounts, OperatorError>>) -> Result<String> {
    let mut signals = StopSignals::catch()?;
    let RowCounts { accounts, games, open_tables } = tokio::select! {
        counts = copy => counts?,
        () = signals.next() => bail!("interrupted"),
    };
    Ok(format!("Accounts: {accounts}. Finished games: {games}. Open tables: {open_tables}."))
}
