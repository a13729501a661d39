//! Bans and password resets.

use sqlx::Connection;

use super::{DatabaseContext, OperatorError, Result, connect_existing};
use crate::{
    Username,
    accounts::{Password, RecoveryCode, generate_token},
    store::{Account, Database, RecoveryState, SecretsUpdate, Store, schema},
};

/// An account that an operator's command acts on.
pub struct ManagedAccount {
    store: Store,
    account: Account,
}

/// What to hand to the owner after a reset.
pub struct NewSecrets {
    pub password: String,
    pub recovery_code: String,
}

impl ManagedAccount {
    /// Ignores case and extra spaces in `name`, but matches no look-alike and no other accents.
    pub async fn find(database: &Database, name: &str) -> Result<Self> {
        let (db, version) = connect_existing(database).await?;
        db.close().await?;
        // Opening the store would migrate it under a running server of the older release.
        if version < schema::VERSION {
            return Err(OperatorError::OlderSchema(version)).in_database(database);
        }
        let name = Username::parse_existing(name)?;
        let store = Store::open(database).await.in_database(database)?;
        let error = match store.find_similar_account(&name).await? {
            Some(account) if account.name.to_lowercase() == name.as_str().to_lowercase() => {
                return Ok(Self { store, account });
            }
            Some(similar) => OperatorError::LookAlike(name.as_str().to_owned(), similar.name),
            None => OperatorError::NoAccount(name.as_str().to_owned()),
        };
        store.close().await;
        Err(error)
    }

    pub fn name(&self) -> &str {
        &self.account.name
    }

    /// The state before any change by this command.
    pub fn was_banned(&self) -> bool {
        self.account.is_banned
    }

    pub async fn set_banned(&self, banned: bool) -> Result<()> {
        Ok(self.store.set_banned(self.account.id, banned).await?)
    }

    /// Also replaces the recovery code, since whoever stole the account may have the old one.
    pub async fn reset_password(&self) -> Result<NewSecrets> {
        if self.account.is_anonymous() {
            return Err(OperatorError::Anonymous(self.account.name.clone()));
        }
        let password = String::from(RecoveryCode::generate()).to_lowercase();
        let recovery_code = RecoveryCode::generate();
        let update = SecretsUpdate {
            password: Some((Password::parse(&password)?.compute_hash()?, generate_token())),
            recovery: RecoveryState::new(recovery_code.compute_hash(), false),
            caller_token_hash: None,
            encrypted_recovery_code: None,
        };
        match self.store.update_secrets(&self.account, update).await? {
            Some(_) => Ok(NewSecrets { password, recovery_code: recovery_code.into() }),
            None => Err(OperatorError::Conflict(self.account.name.clone())),
        }
    }

    pub async fn close(self) {
        self.store.close().await;
    }
}
