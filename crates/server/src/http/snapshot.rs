//! Responses that leave out a value which the client already has.

use axum::Json;
use crowncap_protocol::Snapshot;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const DIGEST_BYTES: usize = 8;

/// The query of a request for a [`Snapshot`].
#[derive(Deserialize)]
pub struct SnapshotParameters {
    known: Option<String>,
}

impl SnapshotParameters {
    pub fn create_snapshot<T: Serialize>(&self, value: T) -> Json<Snapshot<T>> {
        let json = serde_json::to_vec(&value).expect("responses are plain data");
        let digest = hex::encode(&Sha256::digest(json)[..DIGEST_BYTES]);
        Json(Snapshot { value: (self.known.as_ref() != Some(&digest)).then_some(value), digest })
    }
}
