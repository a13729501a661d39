//! Password checks: their thread pool, and the rate limits on sign-in.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use crowncap_protocol::ApiError;
use tokio::{sync::Mutex, time::sleep};

use super::{
    password::{Password, Verification},
    tokens::{IdempotencyKey, hash_token},
};
use crate::{
    limits::{Address, Limits},
    pool::Pool,
    store::Account,
};

/// Passwords that may wait for each hashing thread.
const QUEUE_PER_THREAD: usize = 64;
const THROTTLE_QUEUE_COUNT: usize = 8;
/// The delay before each password check for an address that has exhausted its limit.
const THROTTLE_DELAY: Duration = Duration::from_millis(250);

/// What a request says about its browser, apart from the session.
pub struct ClientInfo {
    pub address: Address,
    pub device_key: Option<String>,
    pub idempotency_key: Option<IdempotencyKey>,
}

pub(super) struct PasswordChecker {
    limits: Arc<Limits>,
    pool: Pool,
    /// FIFO queues, chosen by a hash of the address, so that throttled addresses cannot fill `pool`.
    throttle_queues: [Mutex<()>; THROTTLE_QUEUE_COUNT],
    queue_hasher: RandomState,
}

impl PasswordChecker {
    pub(super) fn new(limits: Arc<Limits>) -> Self {
        Self {
            limits,
            pool: Pool::new(QUEUE_PER_THREAD),
            throttle_queues: Default::default(),
            queue_hasher: RandomState::new(),
        }
    }

    pub(super) async fn compute_hash(&self, password: Password) -> Result<String, ApiError> {
        self.pool.run(move || password.compute_hash()).await?
    }

    /// The caller applies its own rate limit.
    pub(super) async fn verify_password(
        &self,
        password: &Password,
        account: &Account,
    ) -> Result<Verification, ApiError> {
        let (password, hash) = (password.clone(), account.password_hash.clone());
        self.pool.run(move || password.verify_hash(&hash)).await
    }

    /// Only a password that was checked and found wrong counts against `account`.
    pub(super) async fn verify_sign_in(
        &self,
        password: &Password,
        account: &Account,
        client: &ClientInfo,
    ) -> Result<Verification, ApiError> {
        // Hashes are compared, so that the comparison's duration reveals nothing about the key.
        if client.device_key.as_deref().map(hash_token) == Some(hash_token(&account.device_key)) {
            self.limits.own_device_passwords.acquire(account.id).await?;
            return self.verify_password(password, account).await;
        }
        let guess = self.limits.wrong_passwords.reserve((account.id, client.address)).await?;
        let result = self.verify_from_address(password, account, client.address).await;
        if result != Ok(Verification::Mismatch) {
            guess.refund().await;
        }
        result
    }

    /// An address that has exhausted its limit is throttled and not rejected, because the failures
    /// may be those of another customer of the same carrier.
    async fn verify_from_address(
        &self,
        password: &Password,
        account: &Account,
        address: Address,
    ) -> Result<Verification, ApiError> {
        if self.limits.new_device_sign_ins.acquire(address).await.is_ok() {
            return self.verify_password(password, account).await;
        }
        self.limits.throttled_sign_ins.acquire((account.id, address)).await?;
        let queue_index = self.queue_hasher.hash_one(address) as usize % THROTTLE_QUEUE_COUNT;
        let _queue_guard = self.throttle_queues[queue_index].lock().await;
        sleep(THROTTLE_DELAY).await;
        self.verify_password(password, account).await
    }
}
