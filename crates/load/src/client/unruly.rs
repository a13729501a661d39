//! Onlookers who strain a table that others are playing at.

use std::time::Duration;

use crowncap_protocol::{Banter, ClientMessage, Code, Command, Play};
use fastrand::Rng;
use futures_util::{SinkExt, StreamExt};
use tokio::{
    io::AsyncWriteExt,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use super::{error::ClientError, line::encode, user::User};

/// Does one tiresome thing at the table with that `code`, for `length` at most.
pub async fn pester(user: &User, code: Code, rng: &mut Rng, length: Duration) {
    let deed = async {
        if rng.u8(..5) == 0 {
            // Stalls in the middle of a request.
            let mut stream = user.connect().await?;
            stream.write_all(b"GET /api/me HTTP/1.1\r\nhost: local").await?;
            return std::future::pending().await;
        }
        let mut socket = user.open_socket(Some(code)).await?;
        match rng.u8(..4) {
            // Asks for the whole table as often as is allowed, and never reads.
            0 => {
                while socket.send(encode(&ClientMessage::Sync)).await.is_ok() {
                    sleep(Duration::from_millis(55)).await;
                }
            }
            // Resets the connection as soon as it is let in.
            1 => {
                socket.next().await;
                socket.get_ref().set_zero_linger()?;
            }
            // Sends junk, and commands that are not an onlooker's to give, until it is cut off.
            choice => {
                let junk = [
                    encode(&ClientMessage::Do(Command::Game(1, Play::GiveUp))),
                    encode(&ClientMessage::Do(Command::Leave)),
                    encode(&ClientMessage::Say(Banter::OyaPlay)),
                    encode(&ClientMessage::Sync),
                    Message::text("{\"do\":"),
                    Message::binary(vec![0xff; if choice == 2 { 100 } else { 100_000 }]),
                ];
                while socket.send(junk[rng.usize(..junk.len())].clone()).await.is_ok() {
                    tokio::task::yield_now().await;
                }
            }
        }
        Ok::<(), ClientError>(())
    };
    timeout(length, deed).await.ok();
}
