//! Message encryption for Web Push (RFC 8291), as one `aes128gcm` record (RFC 8188).

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crowncap_protocol::PushKeys;
use ring::{
    aead::{AES_128_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce},
    agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral},
    error::Unspecified,
    hkdf::{HKDF_SHA256, KeyType, Prk, Salt},
    rand::SystemRandom,
};

use crate::ids::random_bytes;

const RECORD_SIZE: u32 = 4_096;
const LAST_RECORD_DELIMITER: u8 = 2;

/// A subscription's decoded keys.
pub struct ReceiverKeys {
    public_key: [u8; 65],
    pub auth_secret: [u8; 16],
}

impl ReceiverKeys {
    /// Checks only the lengths. [`encrypt_message`] fails if the point is not on the curve.
    pub fn decode(keys: &PushKeys) -> Option<Self> {
        Some(Self {
            public_key: decode_array(&keys.p256dh)?,
            auth_secret: decode_array(&keys.auth)?,
        })
    }
}

/// Some browsers pad their base64url.
fn decode_array<const N: usize>(text: &str) -> Option<[u8; N]> {
    URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()?.try_into().ok()
}

/// Returns the request body that carries `plaintext`, under a new sender key and salt.
pub fn encrypt_message(receiver: &ReceiverKeys, plaintext: &[u8]) -> Result<Vec<u8>, Unspecified> {
    let private_key = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new())?;
    let sender_key = private_key.compute_public_key()?;
    let receiver_key = UnparsedPublicKey::new(&ECDH_P256, &receiver.public_key);
    agree_ephemeral(private_key, &receiver_key, |shared_secret| {
        seal_record(receiver, sender_key.as_ref(), shared_secret, &random_bytes(), plaintext)
    })?
}

fn seal_record(
    receiver: &ReceiverKeys,
    sender_key: &[u8],
    shared_secret: &[u8],
    salt: &[u8; 16],
    plaintext: &[u8],
) -> Result<Vec<u8>, Unspecified> {
    let key_info = [b"WebPush: info\0", &receiver.public_key[..], sender_key].concat();
    let combined_key = Salt::new(HKDF_SHA256, &receiver.auth_secret).extract(shared_secret);
    let input_key = expand_key::<32>(&combined_key, &key_info)?;
    let message_key = Salt::new(HKDF_SHA256, salt).extract(&input_key);
    let content_key = message_key.expand(&[b"Content-Encoding: aes128gcm\0"], &AES_128_GCM)?;
    let content_key = LessSafeKey::new(content_key.into());
    let nonce = expand_key::<NONCE_LEN>(&message_key, b"Content-Encoding: nonce\0")?;

    let mut record = [plaintext, &[LAST_RECORD_DELIMITER]].concat();
    let nonce = Nonce::assume_unique_for_key(nonce);
    content_key.seal_in_place_append_tag(nonce, Aad::empty(), &mut record)?;
    let key_length = [sender_key.len() as u8];
    Ok([&salt[..], &RECORD_SIZE.to_be_bytes(), &key_length, sender_key, &record].concat())
}

fn expand_key<const N: usize>(key: &Prk, info: &[u8]) -> Result<[u8; N], Unspecified> {
    struct OutputLength(usize);
    impl KeyType for OutputLength {
        fn len(&self) -> usize {
            self.0
        }
    }
    let mut output = [0; N];
    key.expand(&[info], OutputLength(N))?.fill(&mut output)?;
    Ok(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From section 5 and appendix A of RFC 8291.
    fn get_example_receiver() -> ReceiverKeys {
        let p256dh = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
        let keys = PushKeys { p256dh: p256dh.into(), auth: "BTBZMqHH6r4Tts7J_aSIgg==".into() };
        ReceiverKeys::decode(&keys).unwrap()
    }

    #[test]
    fn the_example_of_rfc_8291_is_reproduced_byte_for_byte() {
        let sender_key = "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8";
        let body = seal_record(
            &get_example_receiver(),
            &decode_array::<65>(sender_key).unwrap(),
            &decode_array::<32>("kyrL1jIIOHEzg3sM2ZWRHDRB62YACZhhSlknJ672kSs").unwrap(),
            &decode_array("DGv6ra1nlYgDCS1FRnbzlw").unwrap(),
            b"When I grow up, I want to be a watermelon",
        );
        let expected = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6\
            e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyou\
            BWLVWGNWQexSgSxsj_Qulcy4a-fN";
        assert_eq!(URL_SAFE_NO_PAD.encode(body.unwrap()), expected);
    }

    #[test]
    fn each_message_has_its_own_salt_and_sender_key() {
        let [first, second] =
            [(); 2].map(|()| encrypt_message(&get_example_receiver(), b"").unwrap());
        assert_ne!(first[..16], second[..16]);
        assert_ne!(first[21..86], second[21..86]);
    }

    #[test]
    fn a_point_that_is_not_on_the_curve_is_rejected() {
        let mut receiver = get_example_receiver();
        receiver.public_key[64] ^= 1;
        assert!(encrypt_message(&receiver, b"").is_err());
    }
}
