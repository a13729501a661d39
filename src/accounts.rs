//! `crowncap ban`, `unban` and `reset-password`.

use anyhow::Result;
use clap::Args;
use crowncap_server::operator::{ManagedAccount, NewSecrets};

use crate::database::DatabaseFlag;

#[derive(Args)]
pub struct Account {
    /// One username, in any case. If it has spaces, it needs no quotes.
    #[arg(required = true)]
    name: Vec<String>,
    #[command(flatten)]
    database: DatabaseFlag,
}

impl Account {
    pub fn ban(&self) -> Result<()> {
        self.run_action(async |account| {
            account.set_banned(true).await?;
            let state = if account.was_banned() { "was already" } else { "is now" };
            Ok(format!("{} {state} banned", account.name()))
        })
    }

    pub fn unban(&self) -> Result<()> {
        self.run_action(async |account| {
            account.set_banned(false).await?;
            let state = if account.was_banned() { "is no longer" } else { "was not" };
            Ok(format!("{} {state} banned", account.name()))
        })
    }

    pub fn reset_password(&self) -> Result<()> {
        self.run_action(async |account| {
            let NewSecrets { password, recovery_code } = account.reset_password().await?;
            let name = account.name();
            if account.was_banned() {
                eprintln!("{name} is still banned");
            }
            Ok(format!("Username: {name}\nPassword: {password}\nRecovery code: {recovery_code}"))
        })
    }

    #[tokio::main]
    async fn run_action(
        &self,
        action: impl AsyncFnOnce(&ManagedAccount) -> Result<String>,
    ) -> Result<()> {
        let account =
            ManagedAccount::find(&self.database.resolve_database()?, &self.name.join(" ")).await?;
        let report = action(&account).await.map(|report| println!("{report}"));
        account.close().await;
        report
    }
}
