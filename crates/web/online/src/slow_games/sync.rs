//! Sends the moves that were made offline, whichever online screen is open, or from Home.

use crowncap_protocol::{ApiError, OwnTable};
use crowncap_ui::{local, time::Timer};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    badge::set_badge,
    cache::{CachedGame, list_games, notify_change, store_sent_move, store_tables},
};
use crate::{
    api,
    auth::{Auth, read_stored_account_name},
    error::RequestError,
    paths::get_current_table_code,
    pending_move::remove_move,
};

const RETRY_INTERVAL_MS: u64 = 10_000;

/// Runs for as long as the page does.
pub fn start_sync() {
    let (retry, timer, is_sending) = (Trigger::new(), Timer::default(), StoredValue::new(false));
    window_event_listener_untyped("online", move |_| retry.notify());
    local::watch(notify_change);
    Effect::new(move || {
        retry.track();
        let mut games = list_games();
        games.retain(|it| it.pending_move.is_some());
        if games.is_empty() {
            return timer.cancel();
        }
        timer.set(RETRY_INTERVAL_MS, move || retry.notify());
        // An open table sends its own move, once its socket connects.
        games.retain(|it| Some(it.code) != get_current_table_code());
        if window().navigator().on_line() && !is_sending.get_value() {
            is_sending.set_value(true);
            spawn_local(async move {
                for game in games {
                    send_move(&game).await;
                }
                is_sending.set_value(false);
            });
        }
    });
    // A browser that is signed out keeps no list of opponents.
    Effect::new(move || {
        Auth::get().status.track();
        if read_stored_account_name().is_none() {
            store_tables(&[]);
            set_badge(0);
        }
    });
}

async fn send_move(game: &CachedGame) {
    use ApiError::{IllegalMove, NeedsAccount, NoTable, NotSeated, NotYourTurn, Stale};
    match api::post::<()>(&format!("tables/{}/move", game.code), &game.pending_move).await {
        Ok(()) => store_sent_move(game),
        // The game has ended, or has gone on from another device.
        Err(RequestError::Api(
            IllegalMove | NeedsAccount | NoTable | NotSeated | NotYourTurn | Stale,
        )) => {}
        Err(_) => return,
    }
    remove_move(game.code);
    notify_change();
    refresh_games().await;
}

/// Replaces the cache with the server's list, if the server can be reached, and returns that list.
pub async fn refresh_games() -> Vec<OwnTable> {
    let tables = match api::get("tables").await {
        Ok(tables) => tables,
        Err(RequestError::Api(ApiError::SignedOut | ApiError::Banned)) => Vec::new(),
        Err(_) => return Vec::new(),
    };
    store_tables(&tables);
    tables
}
