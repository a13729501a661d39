//! The `Accounts` service: sign-up, sessions, passwords, recovery codes and deletion.
//!
//! Every operation is safe to retry after a lost response.

mod anonymous;
mod authentication;
mod password;
mod recovery;
mod revocations;
mod tokens;

use std::sync::Arc;

use crowncap_protocol::{ApiError, Credentials, NewPassword};

pub use self::{
    authentication::ClientInfo,
    password::Password,
    tokens::{IdempotencyKey, RecoveryCode, generate_token, hash_token},
};
use self::{authentication::PasswordChecker, password::Verification};
use crate::{
    Username,
    ids::{AccountId, new_id},
    limits::Limits,
    live::{Peers, Rooms},
    store::{Account, Identity, RecoveryState, SecretsUpdate, Store},
};

pub struct Accounts {
    store: Arc<Store>,
    limits: Arc<Limits>,
    peers: Arc<Peers>,
    rooms: Arc<Rooms>,
    passwords: PasswordChecker,
}

/// A session that has just been created, with the values for its cookies.
pub struct NewSession {
    pub account: AccountId,
    pub name: String,
    pub token: String,
    pub device_key: String,
    /// Always present after a sign-up or a recovery.
    pub recovery_code: Option<String>,
    /// Whether the client is expected to confirm `recovery_code`.
    pub awaits_confirmation: bool,
}

pub struct PasswordChange {
    pub device_key: String,
    /// Present if the recovery code was replaced too.
    pub recovery_code: Option<String>,
}

impl Accounts {
    pub fn new(
        store: Arc<Store>,
        limits: Arc<Limits>,
        peers: Arc<Peers>,
        rooms: Arc<Rooms>,
    ) -> Self {
        Self { passwords: PasswordChecker::new(limits.clone()), store, limits, peers, rooms }
    }

    /// Resolves a session cookie, and counts the request against its account.
    pub async fn authenticate(&self, session_token: &str) -> Result<Identity, ApiError> {
        let identity = self.store.find_session(hash_token(session_token)).await?;
        let identity = identity.ok_or(ApiError::SignedOut)?;
        self.limits.requests.acquire(identity.account).await?;
        Ok(identity)
    }

    /// Registers the caller's `anonymous` account in place, if there is one.
    pub async fn sign_up(
        &self,
        form: &Credentials,
        client: &ClientInfo,
        anonymous: Option<&Identity>,
    ) -> Result<NewSession, ApiError> {
        let name: Username = form.username.parse()?;
        let password = Password::parse_new(&form.password, name.as_str())?;
        if name.is_reserved() {
            return Err(ApiError::NameTaken);
        }
        if self.store.find_similar_account(&name).await?.is_none() {
            self.limits.sign_ups.acquire(client.address).await?;
            let id = anonymous.map_or_else(|| AccountId(new_id()), |identity| identity.account);
            let key = client.idempotency_key.as_ref();
            let code = RecoveryCode::derive(key, id, "");
            let account = Account {
                id,
                name: name.as_str().to_owned(),
                password_hash: self.passwords.compute_hash(password).await?,
                device_key: generate_token(),
                recovery: RecoveryState::new(code.compute_hash(), key.is_some()),
                is_banned: false,
            };
            let is_stored = match anonymous {
                Some(caller) => {
                    self.store.register_anonymous_account(caller, &account, &name).await?
                }
                None => self.store.insert_account(&account, &name).await?,
            };
            if is_stored {
                return self.create_session(account, Some(code)).await;
            }
        }
        self.retry_sign_up(form, client).await
    }

    /// A sign-up whose response was lost left an account with an unconfirmed recovery code, so
    /// signing in to it completes the sign-up.
    async fn retry_sign_up(
        &self,
        form: &Credentials,
        client: &ClientInfo,
    ) -> Result<NewSession, ApiError> {
        let account = self.find_account(&form.username).await?;
        if client.idempotency_key.is_none() || account.is_none_or(|it| !it.recovery.is_unconfirmed)
        {
            return Err(ApiError::NameTaken);
        }
        match self.sign_in(form, client).await {
            Ok(session) if session.recovery_code.is_some() => Ok(session),
            Ok(_) | Err(ApiError::WrongSignIn | ApiError::Banned) => Err(ApiError::NameTaken),
            Err(error) => Err(error),
        }
    }

    /// An unknown name is rejected without hashing, since sign-up reveals which names exist anyway.
    pub async fn sign_in(
        &self,
        form: &Credentials,
        client: &ClientInfo,
    ) -> Result<NewSession, ApiError> {
        let account = self.find_account(&form.username).await?;
        let account = account.filter(|it| !it.is_anonymous()).ok_or(ApiError::WrongSignIn)?;
        let password = Password::parse(&form.password)?;
        let verification = self.passwords.verify_sign_in(&password, &account, client).await?;
        if !self.accept_verification(verification, password, &account).await? {
            return Err(ApiError::WrongSignIn);
        }
        match &client.idempotency_key {
            Some(key) if account.recovery.is_unconfirmed && !account.is_banned => {
                let (account, code) = self.reissue_recovery_code(account, key).await?;
                self.create_session(account, Some(code)).await
            }
            _ => self.create_session(account, None).await,
        }
    }

    pub async fn sign_out(&self, identity: &Identity) -> Result<(), ApiError> {
        self.store.delete_session(identity).await?;
        self.peers.sign_out(identity.account, |token_hash| token_hash == identity.token_hash);
        Ok(())
    }

    /// Revokes every other session. With a `key`, it also replaces the recovery code, which anyone
    /// who knew the old password could have renewed. A client without one cannot show a new code.
    pub async fn change_password(
        &self,
        identity: &Identity,
        session_token: &str,
        form: &NewPassword,
        key: Option<&IdempotencyKey>,
    ) -> Result<PasswordChange, ApiError> {
        let password = Password::parse_new(&form.new_password, &identity.name)?;
        // In a retry, the new password is already the current one.
        let old = self.reauthenticate(identity, &[&form.password, &form.new_password]).await?;
        let code = key.map(|key| RecoveryCode::derive(Some(key), old.id, "password"));
        // Applying a late duplicate would make a confirmed code unconfirmed again.
        if code.as_ref().is_some_and(|code| code.compute_hash() == old.recovery.hash)
            && self.passwords.verify_password(&password, &old).await? == Verification::Match
        {
            let recovery_code = code.map(String::from);
            return Ok(PasswordChange { device_key: old.device_key, recovery_code });
        }
        let recovery = match &code {
            Some(code) => RecoveryState::new(code.compute_hash(), true),
            None => RecoveryState { previous_hash: None, ..old.recovery.clone() },
        };
        let encrypted_code = code.as_ref().map(|code| code.encrypt(session_token));
        let update =
            self.replace_password(&old, password, recovery, Some(identity), encrypted_code);
        let account = match update.await? {
            Some(account) => account,
            // A concurrent duplicate may have made the same change.
            None => self.reauthenticate(identity, &[&form.new_password]).await?,
        };
        let code = code.filter(|code| code.compute_hash() == account.recovery.hash);
        Ok(PasswordChange { device_key: account.device_key, recovery_code: code.map(String::from) })
    }

    /// Resigns the account's games first, so that no opponent is left waiting. An anonymous
    /// account has no password, so `password` is ignored.
    pub async fn delete_account(
        &self,
        identity: &Identity,
        password: &str,
    ) -> Result<(), ApiError> {
        if !identity.is_anonymous() {
            self.reauthenticate(identity, &[password]).await?;
        }
        self.rooms.quit_tables(identity.account).await?;
        self.store.delete_account(identity.account).await?;
        self.peers.sign_out(identity.account, |_| true);
        Ok(())
    }

    /// Ignores case, accents and extra spaces in `name`, but does not match a look-alike.
    pub async fn find_account(&self, name: &str) -> Result<Option<Account>, ApiError> {
        let Ok(name) = Username::parse_existing(name) else { return Ok(None) };
        let account = self.store.find_similar_account(&name).await?;
        Ok(account.filter(|account| account.has_name(&name)))
    }

    /// Returns the signed-in account if any of `candidates` is its password.
    async fn reauthenticate(
        &self,
        identity: &Identity,
        candidates: &[&str],
    ) -> Result<Account, ApiError> {
        if identity.is_anonymous() {
            return Err(ApiError::NeedsAccount);
        }
        self.limits.own_device_passwords.acquire(identity.account).await?;
        let account = self.find_account(&identity.name).await?;
        let account = account.filter(|it| it.id == identity.account).ok_or(ApiError::SignedOut)?;
        for candidate in candidates {
            let password = Password::parse(candidate)?;
            let verification = self.passwords.verify_password(&password, &account).await?;
            if self.accept_verification(verification, password, &account).await? {
                return Ok(account);
            }
        }
        Err(ApiError::WrongPassword)
    }

    /// Returns whether `password` matched. A legacy hash is replaced by that of the normal form.
    async fn accept_verification(
        &self,
        verification: Verification,
        password: Password,
        account: &Account,
    ) -> Result<bool, ApiError> {
        if verification == Verification::LegacyMatch {
            let password_hash = self.passwords.compute_hash(password).await?;
            self.store.upgrade_password_hash(account, password_hash).await?;
        }
        Ok(verification != Verification::Mismatch)
    }

    /// Revokes every session but `caller`'s, which stores `encrypted_recovery_code`. Returns `None`
    /// if the secrets are no longer `old`'s.
    async fn replace_password(
        &self,
        old: &Account,
        password: Password,
        recovery: RecoveryState,
        caller: Option<&Identity>,
        encrypted_recovery_code: Option<String>,
    ) -> Result<Option<Account>, ApiError> {
        let kept_token_hash = caller.map(|identity| identity.token_hash.clone());
        let update = SecretsUpdate {
            password: Some((self.passwords.compute_hash(password).await?, generate_token())),
            recovery,
            caller_token_hash: kept_token_hash.clone(),
            encrypted_recovery_code,
        };
        let account = self.store.update_secrets(old, update).await?;
        if account.is_some() {
            self.peers
                .sign_out(old.id, |token_hash| Some(token_hash) != kept_token_hash.as_deref());
        }
        Ok(account)
    }

    async fn create_session(
        &self,
        account: Account,
        code: Option<RecoveryCode>,
    ) -> Result<NewSession, ApiError> {
        if account.is_banned {
            return Err(ApiError::Banned);
        }
        let token = generate_token();
        let unconfirmed_code = code.as_ref().filter(|_| account.recovery.is_unconfirmed);
        let encrypted_code = unconfirmed_code.map(|code| code.encrypt(&token));
        let awaits_confirmation = encrypted_code.is_some();
        if !self.store.insert_session(&account, hash_token(&token), encrypted_code).await? {
            return Err(ApiError::WrongSignIn);
        }
        Ok(NewSession {
            account: account.id,
            name: account.name,
            token,
            device_key: account.device_key,
            recovery_code: code.map(String::from),
            awaits_confirmation,
        })
    }
}
