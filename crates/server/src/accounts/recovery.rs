//! Issuing, confirming and redeeming recovery codes.
//!
//! A code that is issued to a request with an idempotency key is *unconfirmed* until its browser
//! reports that the player has seen it. Until then that session can read it again, a new sign-in
//! is issued another, and the code that it replaced in a recovery stays valid.

use crowncap_protocol::{ApiError, Recovery};

use super::{
    Accounts, ClientInfo, IdempotencyKey, NewSession, Password, RecoveryCode, Verification,
    tokens::hash_recovery_code,
};
use crate::store::{Account, Identity, RecoveryState, SecretsUpdate};

impl Accounts {
    /// Sets a new password, and issues the next code. A valid code is exempt from the limits by
    /// address, so it works whatever other clients have tried; it is too long to guess.
    pub async fn recover(
        &self,
        form: &Recovery,
        client: &ClientInfo,
    ) -> Result<NewSession, ApiError> {
        let key = client.idempotency_key.as_ref();
        let presented_hash = hash_recovery_code(&form.recovery_code);
        let accepts_code = |Account { recovery, .. }: &Account| {
            recovery.hash == presented_hash
                || key.is_some() && recovery.previous_hash.as_ref() == Some(&presented_hash)
        };
        let Some(account) = self.find_account(&form.username).await?.filter(accepts_code) else {
            self.limits.new_device_sign_ins.acquire(client.address).await?;
            return Err(ApiError::WrongRecovery);
        };
        if account.is_banned {
            return Err(ApiError::Banned);
        }
        let password = Password::parse_new(&form.password, &account.name)?;
        self.limits.recoveries.acquire(account.id).await?;

        let code = RecoveryCode::derive(key, account.id, &presented_hash);
        let recovery = RecoveryState {
            previous_hash: key.map(|_| presented_hash.clone()),
            ..RecoveryState::new(code.compute_hash(), key.is_some())
        };
        // Applying a duplicate again would revoke the session that the first request created.
        let is_applied = async |account: &Account| {
            Ok::<_, ApiError>(
                account.recovery.hash == recovery.hash
                    && self.passwords.verify_password(&password, account).await?
                        == Verification::Match,
            )
        };
        if is_applied(&account).await? {
            return self.create_session(account, Some(code)).await;
        }
        if let Some(updated) =
            self.replace_password(&account, password.clone(), recovery.clone(), None, None).await?
        {
            return self.create_session(updated, Some(code)).await;
        }
        match self.find_account(&form.username).await? {
            Some(current) if is_applied(&current).await? => {
                self.create_session(current, Some(code)).await
            }
            _ => Err(ApiError::WrongRecovery),
        }
    }

    /// Replaces the code at its owner's request. The old one stops working at once, since it may
    /// have been exposed.
    pub async fn renew_recovery_code(
        &self,
        identity: &Identity,
        session_token: &str,
        password: &str,
        key: Option<&IdempotencyKey>,
    ) -> Result<String, ApiError> {
        let account = self.reauthenticate(identity, &[password]).await?;
        let code = RecoveryCode::derive(key, account.id, "renewal");
        // Applying a late duplicate would make a confirmed code unconfirmed again.
        if code.compute_hash() == account.recovery.hash {
            return Ok(code.into());
        }
        let update = SecretsUpdate {
            password: None,
            recovery: RecoveryState::new(code.compute_hash(), key.is_some()),
            caller_token_hash: Some(identity.token_hash.clone()),
            encrypted_recovery_code: key.map(|_| code.encrypt(session_token)),
        };
        self.apply_recovery_update(&account, update).await?;
        Ok(code.into())
    }

    /// Returns the code that this session was issued, if it is still unconfirmed.
    pub async fn get_unconfirmed_recovery_code(
        &self,
        identity: &Identity,
        session_token: &str,
    ) -> Result<Option<String>, ApiError> {
        let stored = self.store.get_encrypted_recovery_code(identity).await?;
        let code = stored.and_then(|(ciphertext, hash)| {
            RecoveryCode::decrypt(&ciphertext, session_token, &hash)
        });
        Ok(code.map(String::from))
    }

    /// Does nothing unless this session was issued the account's current code.
    pub async fn confirm_recovery_code(&self, identity: &Identity) -> Result<(), ApiError> {
        Ok(self.store.confirm_recovery_code(identity).await?)
    }

    /// Issues a code to a sign-in, in place of an unconfirmed one that the player may never have
    /// seen. They may equally have copied it down, so it stays valid until this one is confirmed.
    pub(super) async fn reissue_recovery_code(
        &self,
        account: Account,
        key: &IdempotencyKey,
    ) -> Result<(Account, RecoveryCode), ApiError> {
        let code = RecoveryCode::derive(Some(key), account.id, "");
        if code.compute_hash() == account.recovery.hash {
            return Ok((account, code));
        }
        let update = SecretsUpdate {
            password: None,
            recovery: RecoveryState {
                previous_hash: Some(account.recovery.hash.clone()),
                ..RecoveryState::new(code.compute_hash(), true)
            },
            caller_token_hash: None,
            encrypted_recovery_code: None,
        };
        Ok((self.apply_recovery_update(&account, update).await?, code))
    }

    /// Succeeds also if a concurrent duplicate has stored the same code first.
    async fn apply_recovery_update(
        &self,
        old: &Account,
        update: SecretsUpdate,
    ) -> Result<Account, ApiError> {
        let new_hash = update.recovery.hash.clone();
        if let Some(updated) = self.store.update_secrets(old, update).await? {
            return Ok(updated);
        }
        let current = self.find_account(&old.name).await?;
        current
            .filter(|it| it.recovery.hash == new_hash && it.device_key == old.device_key)
            .ok_or(ApiError::Busy)
    }
}
