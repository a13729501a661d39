//! Delivers the outbox's notices.
//!
//! Each request runs in a task of its own and holds no database connection, so a slow push service
//! delays neither a move nor another notice. A notice leaves the outbox only after its request.

use std::{sync::Arc, time::Duration};

use sha2::{Digest, Sha256};

use super::{
    Push,
    client::{PushClient, PushOutcome, PushRequest},
    encryption::{ReceiverKeys, encrypt_message},
    endpoint::Endpoint,
    payload::{Payload, get_lifetime},
    vapid::VapidKey,
};
use crate::{
    ids::unix_ms,
    metrics::METRICS,
    store::{ClaimedNotice, NoticeDisposition, StoreError},
};

const MAX_ATTEMPT_COUNT: i64 = 9;
/// Each further delay is three times as long.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(5);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(3_600);

impl Push {
    /// Stores the outcomes of finished requests, starts a request for each due notice that there is
    /// capacity for, and returns the number of those notices.
    pub async fn deliver_notices(self: &Arc<Self>) -> Result<usize, StoreError> {
        let dispositions = std::mem::take(&mut *self.dispositions.lock());
        self.store.settle_notices(dispositions).await?;
        let notices = self.store.claim_notices(self.request_permits.available_permits()).await?;
        if notices.is_empty() {
            return Ok(0);
        }
        let key = self.get_key().await?;
        let client = self.client.get_or_try_init(async || PushClient::new()).await?;
        let notice_count = notices.len();
        for claimed in notices {
            let Some(request) = self.build_request(&claimed, key) else {
                self.record_disposition(claimed, "skipped", NoticeDisposition::Delete);
                continue;
            };
            let permit = self.request_permits.clone().acquire_owned().await;
            let (push, client) = (self.clone(), client.clone());
            tokio::spawn(async move {
                let outcome = client.send_request(request).await;
                let (label, disposition) = get_disposition(outcome, claimed.id.attempt_count);
                push.record_disposition(claimed, label, disposition);
                drop(permit);
            });
        }
        Ok(notice_count)
    }

    fn record_disposition(
        &self,
        notice: ClaimedNotice,
        label: &str,
        disposition: NoticeDisposition,
    ) {
        METRICS.notifications.with_label_values(&[label]).inc();
        self.dispositions.lock().push((notice.id, disposition));
    }

    /// Returns `None` if the notice must not be sent.
    fn build_request(&self, claimed: &ClaimedNotice, key: &VapidKey) -> Option<PushRequest> {
        let ClaimedNotice { id, notice, context } = claimed;
        // An attempt that a crash interrupts has no outcome, but is counted.
        let context = context.as_ref().filter(|_| id.attempt_count <= MAX_ATTEMPT_COUNT)?;
        let age = Duration::from_millis((unix_ms() - id.created_at).max(0) as u64);
        let ttl = get_lifetime(&notice.kind).checked_sub(age)?;
        let subscription = &context.subscription;
        let build_payload = || Payload::build(notice, context, id.created_at);
        let payload = serde_json::to_vec(&subscription.language.run_scoped(build_payload)?).ok()?;
        // `--push-service` may have changed since the subscription was stored.
        let endpoint = Endpoint::parse(&subscription.target.endpoint, &self.extra_origins)?;
        let receiver = ReceiverKeys::decode(&subscription.target.keys)?;
        // The push service sees the topic, so it must not be the same for both players of a game.
        let topic =
            Sha256::digest([&receiver.auth_secret[..], &notice.table.0.to_be_bytes()].concat());
        Some(PushRequest {
            authorization: key.build_authorization(&endpoint.origin, &subscription.origin),
            topic: hex::encode(&topic[..16]),
            body: encrypt_message(&receiver, &payload).ok()?,
            endpoint,
            ttl,
        })
    }
}

/// What follows from attempt number `attempt_count`, and its label in the metrics.
fn get_disposition(outcome: PushOutcome, attempt_count: i64) -> (&'static str, NoticeDisposition) {
    match outcome {
        PushOutcome::Delivered => ("delivered", NoticeDisposition::Delete),
        PushOutcome::Gone => ("gone", NoticeDisposition::DeleteSubscription),
        PushOutcome::Failed(retry_after) if attempt_count < MAX_ATTEMPT_COUNT => {
            let backoff = FIRST_RETRY_DELAY * 3_u32.pow(attempt_count as u32 - 1);
            ("retried", NoticeDisposition::Retry(backoff.max(retry_after).min(MAX_RETRY_DELAY)))
        }
        PushOutcome::Failed(_) | PushOutcome::Rejected => ("failed", NoticeDisposition::Delete),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_retry_delays(retry_after: Duration) -> Vec<u64> {
        let get_delay = |attempt| match get_disposition(PushOutcome::Failed(retry_after), attempt).1
        {
            NoticeDisposition::Retry(delay) => Some(delay.as_secs()),
            _ => None,
        };
        (1..100).map_while(get_delay).collect()
    }

    #[test]
    fn retries_back_off_respect_retry_after_and_end() {
        assert_eq!(list_retry_delays(Duration::ZERO), [5, 15, 45, 135, 405, 1_215, 3_600, 3_600]);
        assert_eq!(list_retry_delays(Duration::from_secs(60))[..4], [60, 60, 60, 135]);
        assert_eq!(list_retry_delays(Duration::MAX), [3_600; 8]);
    }
}
