//! Stores each table's unacknowledged move, so that it survives the page or the browser.

use crowncap_protocol::{Code, Phase, SlowGame, SlowMove, client::Replica};
use crowncap_rules::Route;
use crowncap_ui::{local, time::now};
use serde::{Deserialize, Serialize};

/// A table's key is this, a dot and its code. Format 1 kept one move, under the prefix itself.
const KEY_PREFIX: &str = "crowncap.unsent";
/// The server calls off a game after this long without a move, and may then reuse its code.
const MAX_AGE_MS: u64 = 90 * 24 * 3_600_000;

#[derive(Serialize, Deserialize)]
struct PendingMove {
    table: Code,
    /// The game's number and its ply.
    turn: Option<(u32, u32)>,
    route: String,
    #[serde(default)]
    saved_at: Option<u64>,
}

fn format_key(code: Code) -> String {
    format!("{KEY_PREFIX}.{code}")
}

/// If storage is blocked, the move lasts only as long as the page.
pub fn save_move(replica: &Replica, route: Route) {
    let (table, Some(game)) = (replica.view().code, replica.stored_game()) else { return };
    write_move(table, replica.turn(), route.text(game.notation()));
}

/// Stores a move in the slow `game` at `table`, whose socket is not open.
pub fn save_offline_move(table: Code, game: &SlowGame, route: String) {
    write_move(table, Some((game.number, game.ply)), route);
}

/// The stored move at `table`, if it is for the present turn of `game`.
pub fn find_offline_move(table: Code, game: &SlowGame) -> Option<SlowMove> {
    let PendingMove { turn, route, .. } = local::read(&format_key(table)).ok()??;
    let is_current = game.is_own_turn && turn == Some((game.number, game.ply));
    is_current.then_some(SlowMove { game: game.number, ply: game.ply, route })
}

fn write_move(table: Code, turn: Option<(u32, u32)>, route: String) {
    local::write(&format_key(table), &PendingMove { table, turn, route, saved_at: Some(now()) })
        .ok();
}

pub fn remove_move(code: Code) {
    local::remove(&format_key(code));
}

/// The stored move for the table's current turn, if any. Removes the moves that are obsolete.
pub fn load_move(replica: &Replica) -> Option<Route> {
    let mut current = None;
    for key in local::keys(KEY_PREFIX).ok()? {
        let Ok(Some(stored)) = local::read::<PendingMove>(&key) else { continue };
        let is_expired = stored.saved_at.is_some_and(|time| now() > time + MAX_AGE_MS);
        let is_current = stored.turn == replica.turn() && replica.view().phase == Phase::Playing;
        if is_expired || (stored.table == replica.view().code && !is_current) {
            local::remove(&key);
        } else if stored.table == replica.view().code {
            current = Some(stored.route);
        }
    }
    let game = replica.stored_game()?;
    game.position().read_route(game.rules(), &current?).ok()
}
