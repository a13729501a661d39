//! The `push_subscriptions` and `push_key` tables.

use crowncap_protocol::{NotificationKind, NotificationSwitch, PushKeys, PushSubscription};
use crowncap_text::Language;

use super::{Identity, Result, Store, WithTimeout, accounts::lock_account, bulk::to_json};
use crate::ids::new_id;

pub struct Subscription {
    pub target: PushSubscription,
    /// This site's origin when the browser subscribed.
    pub origin: String,
    pub disabled_kinds: Vec<NotificationKind>,
    pub language: Language,
}

/// `endpoint, p256dh, auth, origin, disabled_kinds, language`.
pub(super) type SubscriptionRow = (String, String, String, String, String, String);

pub(super) fn to_subscription(row: SubscriptionRow) -> Result<Subscription> {
    let (endpoint, p256dh, auth, origin, disabled_kinds, language) = row;
    let target = PushSubscription { endpoint, keys: PushKeys { p256dh, auth } };
    let language = Language::from_tag(&language).unwrap_or_default();
    let disabled_kinds = serde_json::from_str(&disabled_kinds)?;
    Ok(Subscription { target, origin, disabled_kinds, language })
}

impl Store {
    /// Returns the installation's VAPID key, which is `candidate` if it had none.
    pub async fn get_or_insert_push_key(&self, candidate: String) -> Result<String> {
        let query = sqlx::query_scalar(
            "INSERT INTO push_key (id, private_key) VALUES (1, $1)
             ON CONFLICT (id) DO UPDATE SET private_key = push_key.private_key RETURNING private_key",
        );
        self.write(|db| Box::pin(async { Ok(query.bind(candidate).fetch_one(db).await?) })).await
    }

    pub async fn find_subscription(&self, identity: &Identity) -> Result<Option<Subscription>> {
        let query = sqlx::query_as(
            "SELECT endpoint, p256dh, auth, origin, disabled_kinds, language FROM push_subscriptions
             WHERE token_hash = $1",
        );
        let row = query.bind(&identity.token_hash).fetch_optional(&self.readers);
        row.with_query_timeout().await?.map(to_subscription).transpose()
    }

    /// Replaces the session's subscription, keeping its switches and, without `language`, its
    /// language. It takes the endpoint from any other session.
    /// Returns false if the session has ended.
    pub async fn upsert_subscription(
        &self,
        identity: &Identity,
        PushSubscription { endpoint, keys }: PushSubscription,
        origin: String,
        language: Option<Language>,
    ) -> Result<bool> {
        let release =
            sqlx::query("DELETE FROM push_subscriptions WHERE endpoint = $1 AND token_hash <> $2");
        let release = release.bind(&endpoint).bind(&identity.token_hash);
        // A new endpoint gets a new id, so that a late 410 for the old one cannot delete it.
        let upsert = sqlx::query(
            "INSERT INTO push_subscriptions
               (id, token_hash, account_id, endpoint, p256dh, auth, origin, disabled_kinds, language)
             SELECT $1, token_hash, account_id, $2, $3, $4, $5, '[]', COALESCE($7, 'en') FROM sessions
             WHERE token_hash = $6
             ON CONFLICT (token_hash) DO UPDATE SET
               id = CASE WHEN push_subscriptions.endpoint = excluded.endpoint
                    THEN push_subscriptions.id ELSE excluded.id END,
               endpoint = excluded.endpoint, p256dh = excluded.p256dh, auth = excluded.auth,
               origin = excluded.origin, language = COALESCE($7, push_subscriptions.language)",
        );
        let upsert = upsert.bind(new_id()).bind(endpoint).bind(keys.p256dh).bind(keys.auth);
        let upsert =
            upsert.bind(origin).bind(&identity.token_hash).bind(language.map(Language::get_tag));
        let account = identity.account;
        self.write(move |db| {
            Box::pin(async move {
                lock_account(db, account).await?;
                release.execute(&mut *db).await?;
                Ok(upsert.execute(db).await?.rows_affected() == 1)
            })
        })
        .await
    }

    pub async fn delete_subscription(&self, identity: &Identity) -> Result<()> {
        let query = sqlx::query("DELETE FROM push_subscriptions WHERE token_hash = $1");
        self.execute_write(query.bind(&identity.token_hash)).await.map(drop)
    }

    /// Does nothing if the session has no subscription.
    pub async fn set_notification_switch(
        &self,
        identity: &Identity,
        NotificationSwitch { kind, enabled }: NotificationSwitch,
    ) -> Result<()> {
        // The update locks the row, so concurrent switches of different kinds are all kept.
        let read = sqlx::query_scalar::<_, String>(
            "UPDATE push_subscriptions SET disabled_kinds = disabled_kinds WHERE token_hash = $1
             RETURNING disabled_kinds",
        );
        let (read, token_hash) =
            (read.bind(identity.token_hash.clone()), identity.token_hash.clone());
        self.write(move |db| {
            Box::pin(async move {
                if let Some(json) = read.fetch_optional(&mut *db).await? {
                    let mut kinds: Vec<NotificationKind> = serde_json::from_str(&json)?;
                    kinds.retain(|&other| other != kind);
                    kinds.extend((!enabled).then_some(kind));
                    let update = sqlx::query(
                        "UPDATE push_subscriptions SET disabled_kinds = $2 WHERE token_hash = $1",
                    );
                    update.bind(token_hash).bind(to_json(&kinds)).execute(db).await?;
                }
                Ok(())
            })
        })
        .await
    }
}
