//! Players who enter a Swiss tournament, follow its page and play each of their games.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use crowncap_protocol::{
    ApiError, Code, Kind,
    tournament::{GameLocation, TournamentCommand, TournamentView},
};
use fastrand::Rng;
use parking_lot::Mutex;
use serde_json::json;
use tokio::time::sleep;

use super::{
    context::{CrowdContext, RETRY_INTERVAL},
    party::Party,
    player::Player,
};
use crate::client::{ClientError, User};

/// As on the tournament's page.
const MIN_POLL_INTERVAL: Duration = Duration::from_secs(1);

pub struct SwissTournament {
    /// Under `/api/`.
    pub path: String,
    /// The first is the organiser.
    pub entrants: Vec<User>,
    context: Arc<CrowdContext>,
    /// By game number, so that both players of a game time the same moves.
    parties: Mutex<HashMap<u32, Arc<Party>>>,
}

impl SwissTournament {
    /// Creates a rated tournament, and enters all of `entrants`.
    pub async fn create(
        context: Arc<CrowdContext>,
        entrants: Vec<User>,
        round_count: u8,
    ) -> Result<Self> {
        let request = json!({
            "name": "Load test",
            "schedule": { "format": "swiss", "round_count": round_count },
            "terms": { "rules": "naija", "clock": context.behavior.clock, "rated": true },
        });
        let token = context.post_with_retry(&entrants[0], "tournaments", request).await?;
        let path = format!("tournaments/{}", token.as_str().context("the token is not a string")?);
        for entrant in &entrants {
            context.post_with_retry(entrant, &path, json!(TournamentCommand::Enter)).await?;
        }
        Ok(Self { path, entrants, context, parties: Mutex::default() })
    }

    /// Starts the tournament, and returns when every entrant has seen it end.
    pub async fn play_rounds(self: &Arc<Self>, mut rng: Rng) -> Result<()> {
        let start = json!(TournamentCommand::Start);
        self.context.post_with_retry(&self.entrants[0], &self.path, start).await?;
        let mut tasks = tokio::task::JoinSet::new();
        for index in 0..self.entrants.len() {
            tasks.spawn(self.clone().run_entrant(index, rng.fork()));
        }
        tasks.join_all().await;
        Ok(())
    }

    async fn run_entrant(self: Arc<Self>, index: usize, mut rng: Rng) {
        let (user, mut path, mut played_number) = (&self.entrants[index], self.path.clone(), 0);
        loop {
            match user.get::<Option<TournamentView>>(&path).await {
                Ok(Some(view)) if view.phase.has_ended() => return,
                Ok(Some(view)) => {
                    path = format!("{}?after={}", self.path, view.revision);
                    let game = view.own_entry.and_then(|entry| entry.game);
                    if let Some((number, _)) = game.filter(|game| game.0 != played_number) {
                        self.play_game(user, number, &mut rng).await;
                        played_number = number;
                    }
                }
                // The server has lost it, which the checker reports.
                Err(ClientError::Refused(ApiError::NoTournament)) => return,
                // The long poll outlasts this client's timeout.
                Ok(None) | Err(ClientError::Timeout) => {}
                Err(error) => self.context.count_error(error),
            }
            sleep(MIN_POLL_INTERVAL).await;
        }
    }

    async fn play_game(&self, user: &User, number: u32, rng: &mut Rng) {
        let code: Code = loop {
            match user.get(&format!("{}/games/{number}", self.path)).await {
                Ok(GameLocation::Table(path)) => {
                    break path
                        .trim_start_matches("/t/")
                        .parse()
                        .expect("a player is given the code");
                }
                Ok(GameLocation::Record(..))
                | Err(ClientError::Refused(ApiError::NoGameRecord | ApiError::NoTournament)) => {
                    return;
                }
                Err(error) => self.context.count_error(error),
            }
            sleep(RETRY_INTERVAL).await;
        };
        let create_party = || Arc::new(Party::new(Kind::Private, user.clone(), []));
        let party = self.parties.lock().entry(number).or_insert_with(create_party).clone();
        Player::new(&self.context, &party, user, code, rng).play_at_table(true).await;
    }
}
