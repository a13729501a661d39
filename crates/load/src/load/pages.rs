//! Times what the online home screen asks for, one request at a time on a new connection.

use std::time::Duration;

use anyhow::{Result, bail};
use crowncap_protocol::{GameList, Kind, ServerMessage, Standing};
use futures_util::StreamExt;
use tokio::time::{Instant, sleep, timeout};

use crate::{
    client::{User, read},
    crowd::{Crowd, Party},
    meter::Waits,
    watch::{pause, show},
};

/// Enough people waiting at open tables to fill the lobby.
pub const HOSTS: usize = 20;
/// Slow enough for one account's limit on requests, if it takes every turn.
const PER_ACCOUNT: Duration = Duration::from_millis(700);
const BETWEEN_READERS: Duration = Duration::from_millis(20);

pub async fn time(waiting: &mut Crowd, users: &[User], length: Duration) -> Result<()> {
    let (hosts, readers) = users.split_at(HOSTS);
    hosts.iter().for_each(|host| waiting.add(Party::new(Kind::Open, host.clone(), [])));
    pause("seconds for the lobby to fill", Duration::from_secs(1)).await;

    let mut pages = ["scoreboard", "history", "lobby"].map(|name| (name, Waits::default(), 0));
    let until = Instant::now() + length;
    for reader in readers.iter().cycle().take_while(|_| Instant::now() < until) {
        for (name, waits, rows) in &mut pages {
            let asked = Instant::now();
            *rows += match *name {
                "scoreboard" => reader.get::<Vec<Standing>>("scoreboard").await?.len(),
                "history" => reader.get::<GameList>("games").await?.games.len(),
                _ => timeout(Duration::from_secs(15), lobby(reader)).await??,
            } as u64;
            waits.add(asked.elapsed());
        }
        sleep(BETWEEN_READERS.max(PER_ACCOUNT / readers.len() as u32)).await;
    }
    for (name, waits, rows) in pages {
        let answers = waits.count();
        show(name, format!("{waits}; {answers} answers of {} rows", rows / answers.max(1)));
    }
    Ok(())
}

/// Opens the lobby's socket, and returns the number of tables in its first listing.
async fn lobby(reader: &User) -> Result<usize> {
    let mut socket = reader.open_socket(None).await?;
    while let Some(message) = socket.next().await {
        if let ServerMessage::Lobby(tables) = read(&message?.into_data())? {
            return Ok(tables.len());
        }
    }
    bail!("the lobby's socket closed")
}
