//! A Web Push service on loopback, which also plays the browser: it holds each subscription's
//! private key and decrypts what it is sent, with another implementation than the server's.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Condvar, Mutex},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crowncap_protocol::{PushKeys, PushStatus, PushSubscription};
use ring::signature::{ECDSA_P256_SHA256_FIXED, UnparsedPublicKey};
use serde_json::Value;
use ureq::http::{HeaderMap, HeaderName};
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToSec1Point};

use crate::client::User;

/// Only a failing test waits this long.
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PushResponse {
    Created,
    Gone,
    /// With this `Retry-After`, in seconds.
    TooManyRequests(u64),
    /// A 307 to the subscription with this index.
    Redirect(usize),
    /// Nothing at all, until the client closes the connection.
    Silence,
}

/// A request whose signature was valid and whose body was decrypted.
#[derive(Clone, Debug)]
pub struct PushMessage {
    pub payload: Value,
    pub headers: HeaderMap,
    pub body_size: usize,
    pub received_at: Instant,
    pub response: PushResponse,
}

struct Subscriber {
    private_key: SecretKey,
    auth_secret: [u8; 16],
    server_key: String,
    responses: VecDeque<PushResponse>,
    messages: Vec<PushMessage>,
}

struct Shared {
    address: SocketAddr,
    subscribers: Mutex<Vec<Subscriber>>,
    message_received: Condvar,
}

pub struct PushService(Arc<Shared>);

/// One browser's subscription.
#[derive(Clone)]
pub struct PushDevice {
    /// The body for `POST /api/push/subscribe`.
    pub subscription: PushSubscription,
    pub index: usize,
    shared: Arc<Shared>,
}

impl PushService {
    pub fn start() -> std::io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (address, subscribers) = (listener.local_addr()?, Mutex::default());
        let shared = Arc::new(Shared { address, subscribers, message_received: Condvar::new() });
        let weak_shared = Arc::downgrade(&shared);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(shared) = weak_shared.upgrade() else { return };
                thread::spawn(move || shared.serve_request(&stream));
            }
        });
        Ok(Self(shared))
    }

    /// The value for the server's `--push-service`.
    pub fn get_origin(&self) -> String {
        format!("http://{}", self.0.address)
    }

    /// Subscribes `user`'s session to a new device.
    pub fn subscribe_user(&self, user: &User) -> PushDevice {
        let device = self.add_device(&user.get::<PushStatus>("push").unwrap().public_key);
        user.clone().post("push/subscribe", serde_json::json!(device.subscription)).unwrap();
        device
    }

    /// A subscription that accepts only messages signed with `server_key`, from `GET /api/push`.
    pub fn add_device(&self, server_key: &str) -> PushDevice {
        let secret: [u8; 31] = std::array::from_fn(|_| fastrand::u8(1..));
        let private_key = SecretKey::from_slice(&secret).expect("31 bytes are below the order");
        let auth_secret = fastrand::u128(..).to_be_bytes();
        let keys = PushKeys {
            p256dh: URL_SAFE_NO_PAD.encode(private_key.public_key().to_sec1_point(false)),
            auth: URL_SAFE_NO_PAD.encode(auth_secret),
        };
        let mut subscribers = self.0.subscribers.lock().unwrap();
        let index = subscribers.len();
        let (server_key, responses, messages) = (server_key.into(), VecDeque::new(), Vec::new());
        subscribers.push(Subscriber { private_key, auth_secret, server_key, responses, messages });
        let subscription =
            PushSubscription { endpoint: format!("{}/{index}", self.get_origin()), keys };
        PushDevice { subscription, index, shared: self.0.clone() }
    }
}

impl PushDevice {
    /// Sets the responses to the next messages. Any after those get [`PushResponse::Created`].
    pub fn queue_responses(&self, responses: &[PushResponse]) {
        self.shared.subscribers.lock().unwrap()[self.index].responses.extend(responses);
    }

    /// Every message so far, whatever its response was.
    pub fn list_messages(&self) -> Vec<PushMessage> {
        self.wait_for_messages(0)
    }

    /// Returns every message so far, once there are at least `count`.
    pub fn wait_for_messages(&self, count: usize) -> Vec<PushMessage> {
        let subscribers = self.shared.subscribers.lock().unwrap();
        let is_short = |all: &mut Vec<Subscriber>| all[self.index].messages.len() < count;
        let waited =
            self.shared.message_received.wait_timeout_while(subscribers, WAIT_TIMEOUT, is_short);
        let messages = waited.unwrap().0[self.index].messages.clone();
        assert!(messages.len() >= count, "expected {count} push messages, got {messages:?}");
        messages
    }
}

impl Shared {
    fn serve_request(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        let status = match self.receive_message(stream) {
            None => "400 Bad Request".to_owned(),
            Some(PushResponse::Created) => "201 Created".to_owned(),
            Some(PushResponse::Gone) => "410 Gone".to_owned(),
            Some(PushResponse::TooManyRequests(seconds)) => {
                format!("429 Too Many Requests\r\nRetry-After: {seconds}")
            }
            Some(PushResponse::Redirect(index)) => {
                format!("307 Temporary Redirect\r\nLocation: http://{}/{index}", self.address)
            }
            Some(PushResponse::Silence) => return stream.read(&mut [0]).map(drop),
        };
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
    }

    /// Returns `None` for a request that RFC 8030, 8291 or 8292 does not allow.
    fn receive_message(&self, stream: &TcpStream) -> Option<PushResponse> {
        let mut reader = BufReader::new(stream);
        let mut lines = (&mut reader).lines().map_while(Result::ok).take_while(|it| !it.is_empty());
        let index: usize = lines.next()?.strip_prefix("POST /")?.split(' ').next()?.parse().ok()?;
        let mut headers = HeaderMap::new();
        for line in lines {
            let (name, value) = line.split_once(": ")?;
            headers.insert(name.parse::<HeaderName>().ok()?, value.parse().ok()?);
        }
        let get_header = |name| headers.get(name)?.to_str().ok();
        let body_size = get_header("content-length")?.parse().ok().filter(|&size| size <= 4_096)?;
        let mut body = vec![0; body_size];
        reader.read_exact(&mut body).ok()?;
        get_header("ttl")?.parse::<u32>().ok()?;
        get_header("content-encoding").filter(|&encoding| encoding == "aes128gcm")?;

        let mut subscribers = self.subscribers.lock().unwrap();
        let subscriber = subscribers.get_mut(index)?;
        self.verify_authorization(get_header("authorization")?, &subscriber.server_key)?;
        let plaintext =
            web_push_native::decrypt(body, &subscriber.private_key, &subscriber.auth_secret);
        let payload = serde_json::from_slice(&plaintext.ok()?).ok()?;
        let response = subscriber.responses.pop_front().unwrap_or(PushResponse::Created);
        let received_at = Instant::now();
        subscriber.messages.push(PushMessage {
            payload,
            headers,
            body_size,
            received_at,
            response,
        });
        self.message_received.notify_all();
        Some(response)
    }

    fn verify_authorization(&self, header: &str, server_key: &str) -> Option<()> {
        let decode_base64 = |text| URL_SAFE_NO_PAD.decode(text).ok();
        let token =
            header.strip_prefix("vapid t=")?.strip_suffix(server_key)?.strip_suffix(", k=")?;
        let (message, signature) = token.rsplit_once('.')?;
        let key = UnparsedPublicKey::new(&ECDSA_P256_SHA256_FIXED, decode_base64(server_key)?);
        key.verify(message.as_bytes(), &decode_base64(signature)?).ok()?;
        let claims: Value =
            serde_json::from_slice(&decode_base64(message.split_once('.')?.1)?).ok()?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_secs();
        let is_valid = claims["aud"] == format!("http://{}", self.address)
            && (now..=now + 24 * 3_600).contains(&claims["exp"].as_u64()?)
            && claims["sub"].as_str()?.starts_with("http");
        is_valid.then_some(())
    }
}
