//! One signed-in account's HTTP requests and WebSocket handshakes.

use std::{net::Ipv4Addr, time::Duration};

use crowncap_protocol::{ApiError, Code, VERSION};
use crowncap_server::Username;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::error::ClientError;
use crate::balancer::Balancer;

pub const PASSWORD: &str = "suya by the lagoon";
const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);
/// The library's own 128 KiB would be cleared before every read.
const READ_BUFFER_BYTES: usize = 1_024;

pub type Socket = WebSocketStream<TcpStream>;

#[derive(Clone)]
pub struct User {
    pub name: String,
    cookie: String,
    /// Each has a loopback address of their own, so that the server's usual limits apply.
    address: Ipv4Addr,
    balancer: Balancer,
}

impl User {
    pub fn new(nth: u32, name: &Username, token: String, balancer: Balancer) -> Self {
        Self {
            name: name.as_str().to_owned(),
            cookie: format!("crowncap_session={token}"),
            address: Ipv4Addr::from_bits(Ipv4Addr::new(127, 1, 0, 1).to_bits() + nth),
            balancer,
        }
    }

    pub(super) async fn connect(&self) -> Result<TcpStream, ClientError> {
        let node = self.balancer.pick_node().ok_or(ClientError::Unreachable)?;
        let socket = TcpSocket::new_v4()?;
        socket.bind((self.address, 0).into())?;
        let stream = socket.connect(node).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ClientError> {
        self.call("GET", path, String::new()).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: Value,
    ) -> Result<T, ClientError> {
        self.call("POST", path, body.to_string()).await
    }

    async fn call<T>(&self, method: &str, path: &str, body: String) -> Result<T, ClientError>
    where
        T: DeserializeOwned,
    {
        #[derive(Deserialize)]
        struct Refused {
            refused: ApiError,
        }
        let separator = if path.contains('?') { '&' } else { '?' };
        let request = format!(
            "{method} /api/{path}{separator}v={VERSION} HTTP/1.0\r\nhost: localhost\r\ncookie: {}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            self.cookie,
            body.len()
        );
        let answer = async { exchange(self.connect().await?, &request).await };
        match timeout(REQUEST_TIMEOUT, answer).await.map_err(|_| ClientError::Timeout)?? {
            (204, _) => read(b"null"),
            (200, body) => read(&body),
            (_, body) => Err(ClientError::Refused(read::<Refused>(&body)?.refused)),
        }
    }

    /// Opens a socket to a table, or else to the lobby.
    pub async fn open_socket(&self, table: Option<Code>) -> Result<Socket, ClientError> {
        let table = table.map(|code| format!("&table={code}")).unwrap_or_default();
        let url = format!("ws://localhost/api/socket?v={VERSION}{table}");
        let mut request = url.into_client_request().expect("the address is valid");
        request.headers_mut().insert("cookie", self.cookie.parse().expect("a token is ASCII"));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let opened = client_async_with_config(request, self.connect().await?, Some(config)).await;
        Ok(opened.map_err(|_| ClientError::Unreachable)?.0)
    }
}

/// Returns the answer's status and body. In HTTP/1.0 the body is whatever comes before the close.
pub async fn exchange(mut stream: TcpStream, request: &str) -> Result<(u16, Vec<u8>), ClientError> {
    stream.write_all(request.as_bytes()).await?;
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).await?;
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut head = httparse::Response::new(&mut headers);
    match (head.parse(&answer), head.code) {
        (Ok(httparse::Status::Complete(end)), Some(status)) => Ok((status, answer[end..].to_vec())),
        _ => Err(ClientError::Unreachable),
    }
}

pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, ClientError> {
    serde_json::from_slice(json).map_err(|_| ClientError::Unreadable)
}
