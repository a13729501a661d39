//! The key that identifies this installation to push services (RFC 8292).

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ring::{
    rand::SystemRandom,
    signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair},
};
use serde_json::json;

use crate::{config::Origin, ids::unix_ms};

/// Half of the most that push services accept, which leaves room for a wrong clock.
const TOKEN_LIFETIME_SECONDS: i64 = 12 * 3_600;
const RANDOMNESS: &str = "the system has a source of randomness";

pub struct VapidKey(EcdsaKeyPair);

impl VapidKey {
    /// Returns a new key in its stored form.
    pub fn generate_encoded() -> String {
        let pkcs8 = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        URL_SAFE_NO_PAD.encode(pkcs8.expect(RANDOMNESS))
    }

    pub fn decode(encoded: &str) -> Option<Self> {
        let pkcs8 = URL_SAFE_NO_PAD.decode(encoded).ok()?;
        EcdsaKeyPair::from_pkcs8(&ES256, &pkcs8, &SystemRandom::new()).ok().map(Self)
    }

    pub fn encode_public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.public_key())
    }

    /// The `Authorization` header for the push service at `audience`. `subject` is this site's URL.
    pub fn build_authorization(&self, audience: &Origin, subject: &str) -> String {
        let expiry = unix_ms() / 1_000 + TOKEN_LIFETIME_SECONDS;
        let parts = [
            json!({ "typ": "JWT", "alg": "ES256" }),
            json!({ "aud": audience.to_string(), "exp": expiry, "sub": subject }),
        ];
        let message = parts.map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = self.0.sign(&SystemRandom::new(), message.as_bytes()).expect(RANDOMNESS);
        let signature = URL_SAFE_NO_PAD.encode(signature);
        format!("vapid t={message}.{signature}, k={}", self.encode_public_key())
    }
}
