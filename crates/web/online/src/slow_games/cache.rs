//! The signed-in account's slow games as this browser last saw them, so that they open offline.

use crowncap_protocol::{
    Code, OwnTable, Phase, Player, SlowGame, SlowMove, TableView, client::Replica,
};
use crowncap_rules::{DrawRule, Game, Position};
use crowncap_ui::{local, time::now};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{auth::read_stored_account_name, pending_move::find_offline_move};

const STORAGE_KEY: &str = "crowncap.slow-games";

thread_local!(static CHANGED: ArcTrigger = ArcTrigger::new());

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    account: Option<String>,
    games: Vec<CachedGame>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CachedGame {
    pub code: Code,
    pub opponent: Player,
    pub game: SlowGame,
    /// The Unix time at which `game.left_ms` held.
    received_at: u64,
    /// The player's move, if the server does not have it yet.
    #[serde(skip)]
    pub pending_move: Option<SlowMove>,
}

impl CachedGame {
    fn new(code: Code, opponent: Player, game: SlowGame) -> Self {
        Self { code, opponent, game, received_at: now(), pending_move: None }
    }

    pub const fn awaits_own_move(&self) -> bool {
        self.game.is_own_turn && self.pending_move.is_none()
    }

    /// The Unix time at which the side to move runs out of time, if there is a clock.
    pub fn get_deadline(&self) -> Option<u64> {
        Some(self.received_at + self.game.left_ms?)
    }

    /// A game that starts at the cached position, with the pending move played.
    pub fn to_game(&self) -> Option<Game> {
        let rules = self.game.rules;
        let position = Position::from_fen(&self.game.fen, rules.board()).ok()?;
        let mut game = Game::from_position(rules, DrawRule::default(), position);
        if let Some(pending) = &self.pending_move {
            game.play_text(&pending.route).ok()?;
        }
        Some(game)
    }
}

/// An empty cache if the stored one is another account's.
fn read_cache() -> Cache {
    let (account, stored) = (read_stored_account_name(), local::read::<Cache>(STORAGE_KEY));
    let stored = stored.ok().flatten().filter(|it| account.is_some() && it.account == account);
    stored.unwrap_or(Cache { account, games: Vec::new() })
}

/// The server has every game, so a failed write is ignored.
fn update_cache(update: impl FnOnce(&mut Vec<CachedGame>)) {
    let mut cache = read_cache();
    update(&mut cache.games);
    if cache.games.is_empty() || cache.account.is_none() {
        local::remove(STORAGE_KEY);
    } else {
        local::write(STORAGE_KEY, &cache).ok();
    }
    notify_change();
}

/// Makes [`list_games`] read storage again.
pub fn notify_change() {
    CHANGED.with(ArcTrigger::notify);
}

/// The cached games, the most urgent first. Reactive.
pub fn list_games() -> Vec<CachedGame> {
    CHANGED.with(ArcTrigger::track);
    let mut games = read_cache().games;
    games.iter_mut().for_each(|it| it.pending_move = find_offline_move(it.code, &it.game));
    games.sort_by_key(|it| it.get_deadline().unwrap_or(u64::MAX));
    games
}

/// Replaces the cache with the slow games among `tables`.
pub fn store_tables(tables: &[OwnTable]) {
    let to_cached = |OwnTable { code, opponent, game, .. }| {
        Some(CachedGame::new(code, opponent.unwrap_or(Player::Former), game?))
    };
    update_cache(|games| *games = tables.iter().rev().cloned().filter_map(to_cached).collect());
}

/// A game against the computer is not slow, since the computer replies at once.
pub fn is_seated_in_slow_game(view: &TableView) -> bool {
    let has_person =
        view.guest.as_ref().is_some_and(|it| !matches!(it.player, Player::Computer(_)));
    view.terms.is_slow() && view.own_seat.is_some() && has_person
}

/// Updates or removes the cached game at the table of `replica`.
pub fn store_table(replica: &Replica) {
    let view = replica.view();
    let to_cached = || {
        let (game, (number, ply), side) =
            (replica.stored_game()?, replica.turn()?, replica.side()?);
        let opponent = view.seat(!replica.role()?)?.player.clone();
        if view.phase != Phase::Playing {
            return None;
        }
        let (rules, fen) = (game.rule_set(), game.position().fen(game.notation()));
        let (is_own_turn, left_ms) = (game.turn() == side, replica.get_move_time_left_ms(now()));
        let game = SlowGame { rules, fen, number, ply, side, is_own_turn, left_ms };
        Some(CachedGame::new(view.code, opponent, game))
    };
    if is_seated_in_slow_game(view) {
        update_cache(|games| {
            games.retain(|it| it.code != view.code);
            games.extend(to_cached());
        });
    }
}

/// Records that the server has stored the pending move of `sent`.
pub fn store_sent_move(sent: &CachedGame) {
    let Some(played) = sent.to_game() else { return };
    let (fen, ply) = (played.position().fen(played.notation()), sent.game.ply + 1);
    let game = SlowGame { fen, ply, is_own_turn: false, left_ms: None, ..sent.game.clone() };
    update_cache(|games| {
        let unchanged = games.iter_mut().filter(|it| it.code == sent.code && it.game == sent.game);
        unchanged.for_each(|it| it.game = game.clone());
    });
}
