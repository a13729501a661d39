//! The loop in which a party opens a table, plays at it, and opens the next.

use crowncap_protocol::{Closing, Code, GameSettings, Kind, NewTable, Player as Occupant, Role};
use crowncap_rules::RuleSet;
use fastrand::Rng;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    context::{CrowdContext, RETRY_INTERVAL},
    party::Party,
    player::{Exit, Player},
};
use crate::{check::Fact, client::User, watch::now};

pub(super) async fn run_party(party: &Party, context: &CrowdContext, mut rng: Rng) {
    loop {
        let rules = RuleSet::ALL[rng.usize(..RuleSet::ALL.len())];
        let clock = party.clock.or(Some(context.behavior.clock));
        let settings = GameSettings { rules, clock, rated: false };
        let request =
            NewTable { kind: party.kind, terms: (party.kind != Kind::Quick).then_some(settings) };
        let response = context.post_with_retry(&party.host, "tables", json!(request)).await;
        let Ok(Ok(code)) = response.map(serde_json::from_value::<Code>) else {
            sleep(RETRY_INTERVAL).await;
            continue;
        };
        party.set_code(code);
        let guests =
            party.guests.iter().map(|guest| run_guest(party, context, guest, code, rng.fork()));
        let guests = join_all(guests);
        tokio::join!(run_host(party, context, code, rng.fork()), guests);
    }
}

/// Follows a quick match to the table at which it seats the host.
async fn run_host(party: &Party, context: &CrowdContext, mut code: Code, mut rng: Rng) {
    record_seat(context, code, Role::Host, &party.host);
    while let Exit::Closed(Closing::Matched(matched_code)) =
        Player::new(context, party, &party.host, code, &mut rng).play_at_table(true).await
    {
        code = matched_code;
        record_seat(context, code, Role::Guest, &party.host);
    }
}

/// A guest who does not get the seat watches. One who loses it asks for it again.
async fn run_guest(party: &Party, context: &CrowdContext, guest: &User, code: Code, mut rng: Rng) {
    loop {
        let is_seated = context
            .post_with_retry(guest, &format!("tables/{code}/join"), Value::Null)
            .await
            .is_ok();
        if is_seated {
            record_seat(context, code, Role::Guest, guest);
        }
        if Player::new(context, party, guest, code, &mut rng).play_at_table(is_seated).await
            != Exit::Unseated
        {
            return;
        }
    }
}

fn record_seat(context: &CrowdContext, code: Code, role: Role, user: &User) {
    context.record_observation(|told| {
        told.add(Fact::Seat(code, role, Occupant::Person(user.name.clone())), now())
    });
}
