//! Web Push: the sessions' subscriptions, and the delivery of notices to them.

mod client;
mod delivery;
mod encryption;
mod endpoint;
mod payload;
mod vapid;

use std::{io, sync::Arc};

use crowncap_protocol::{ApiError, PushStatus, PushSubscription};
use crowncap_text::Language;
use parking_lot::Mutex;
use tokio::sync::{OnceCell, Semaphore};

use self::{
    client::PushClient,
    encryption::{ReceiverKeys, encrypt_message},
    endpoint::Endpoint,
    vapid::VapidKey,
};
use crate::{
    config::Origin,
    store::{Identity, MAX_CLAIM_COUNT, NoticeDisposition, OutboxId, Store, StoreError},
};

pub struct Push {
    store: Arc<Store>,
    extra_origins: Vec<Origin>,
    /// This and `client` are made at their first use, so start-up does not wait for them.
    key: OnceCell<VapidKey>,
    client: OnceCell<PushClient>,
    /// Bounds the requests in flight.
    request_permits: Arc<Semaphore>,
    /// The outcomes that have yet to be stored. One that is lost causes a repeated notification.
    dispositions: Mutex<Vec<(OutboxId, NoticeDisposition)>>,
}

impl Push {
    pub fn new(store: Arc<Store>, extra_origins: Vec<Origin>) -> Self {
        Self {
            store,
            extra_origins,
            key: OnceCell::new(),
            client: OnceCell::new(),
            request_permits: Arc::new(Semaphore::new(MAX_CLAIM_COUNT)),
            dispositions: Mutex::default(),
        }
    }

    async fn get_key(&self) -> Result<&VapidKey, StoreError> {
        let load_key = async || {
            let encoded = self.store.get_or_insert_push_key(VapidKey::generate_encoded()).await?;
            let error = || io::Error::other("push_key.private_key is not a PKCS #8 P-256 key");
            Ok(VapidKey::decode(&encoded).ok_or_else(error)?)
        };
        self.key.get_or_try_init(load_key).await
    }

    pub async fn get_status(&self, identity: &Identity) -> Result<PushStatus, StoreError> {
        let subscription = self.store.find_subscription(identity).await?;
        let language = subscription.as_ref().map(|it| it.language.get_tag().to_owned());
        let (endpoint, disabled_kinds) =
            subscription.map(|it| (it.target.endpoint, it.disabled_kinds)).unzip();
        let public_key = self.get_key().await?.encode_public_key();
        let disabled_kinds = disabled_kinds.unwrap_or_default();
        Ok(PushStatus { public_key, endpoint, language, disabled_kinds })
    }

    /// Makes `target` the subscription of `identity`'s session. `site` is this server's origin.
    pub async fn add_subscription(
        &self,
        identity: &Identity,
        target: PushSubscription,
        site: &Origin,
        language: Option<Language>,
    ) -> Result<(), ApiError> {
        Endpoint::parse(&target.endpoint, &self.extra_origins)
            .ok_or(ApiError::UnknownPushService)?;
        let receiver = ReceiverKeys::decode(&target.keys).ok_or(ApiError::BadPushKeys)?;
        encrypt_message(&receiver, &[]).or(Err(ApiError::BadPushKeys))?;
        let is_stored =
            self.store.upsert_subscription(identity, target, site.to_string(), language).await?;
        if is_stored { Ok(()) } else { Err(ApiError::SignedOut) }
    }
}
