//! Session tokens, recovery codes and idempotency keys. None of them is stored in plain text.

use std::str::FromStr;

use crowncap_protocol::ApiError;
use sha2::{Digest, Sha256};

use crate::ids::{AccountId, random_bytes};

/// Crockford's base 32, which has no letter that resembles a digit.
const RECOVERY_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const RECOVERY_CODE_LENGTH: usize = 16;

/// Returns 128 random bits in hexadecimal.
pub fn generate_token() -> String {
    hex::encode(random_bytes::<16>())
}

/// A fast hash is enough for a secret that is too long to guess.
pub fn hash_token(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// A client's random value, which is the same in every retry of one request.
pub struct IdempotencyKey(String);

impl IdempotencyKey {
    /// Returns a token that is the same in every retry. `context` separates the uses of one key.
    pub fn derive_token(&self, context: &str) -> String {
        hex::encode(&Sha256::digest(format!("token:{}:{context}", self.0))[..16])
    }
}

impl FromStr for IdempotencyKey {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let is_valid =
            (32..=128).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_hexdigit());
        is_valid.then(|| Self(text.to_ascii_lowercase())).ok_or(ApiError::Malformed)
    }
}

/// 80 bits, formatted as `7KQ2-M9XD-4TRB-W0HC`.
pub struct RecoveryCode(String);

impl RecoveryCode {
    pub fn generate() -> Self {
        Self::encode_bytes(&random_bytes::<RECOVERY_CODE_LENGTH>())
    }

    /// Every retry derives the same code, so a delayed duplicate cannot invalidate the one on
    /// screen. `context` separates the uses of one `key`. Without a key the code is random.
    pub fn derive(key: Option<&IdempotencyKey>, account: AccountId, context: &str) -> Self {
        let Some(IdempotencyKey(key)) = key else { return Self::generate() };
        let digest = Sha256::digest(format!("recovery-code:{key}:{}:{context}", account.0));
        Self::encode_bytes(&digest[..RECOVERY_CODE_LENGTH])
    }

    fn encode_bytes(bytes: &[u8]) -> Self {
        let encode = |&byte: &u8| char::from(RECOVERY_ALPHABET[usize::from(byte) % 32]);
        let groups: Vec<String> =
            bytes.chunks(4).map(|it| it.iter().map(encode).collect()).collect();
        Self(groups.join("-"))
    }

    pub fn compute_hash(&self) -> String {
        hash_recovery_code(&self.0)
    }

    /// Returns a ciphertext that only the holder of `session_token` can read.
    pub fn encrypt(&self, session_token: &str) -> String {
        hex::encode(apply_keystream(self.0.as_bytes(), session_token, &self.compute_hash()))
    }

    /// Returns `None` unless `ciphertext` holds the code whose hash is `code_hash`.
    pub fn decrypt(ciphertext: &str, session_token: &str, code_hash: &str) -> Option<Self> {
        let bytes = apply_keystream(&hex::decode(ciphertext).ok()?, session_token, code_hash);
        String::from_utf8(bytes).ok().map(Self).filter(|code| code.compute_hash() == code_hash)
    }
}

impl From<RecoveryCode> for String {
    fn from(code: RecoveryCode) -> Self {
        code.0
    }
}

/// A one-time pad: `code_hash` makes the 32-byte keystream unique to one 19-byte plaintext.
fn apply_keystream(bytes: &[u8], session_token: &str, code_hash: &str) -> Vec<u8> {
    let keystream = Sha256::digest(format!("session-pad:{session_token}:{code_hash}"));
    bytes.iter().zip(keystream).map(|(byte, pad)| byte ^ pad).collect()
}

/// Ignores case and separators, and reads `O`, `I` and `L` as digits.
pub fn hash_recovery_code(text: &str) -> String {
    let symbols = text.chars().filter(char::is_ascii_alphanumeric);
    let symbols = symbols.map(|symbol| match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    });
    hash_token(&symbols.collect::<String>())
}
