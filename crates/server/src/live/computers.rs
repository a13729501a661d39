//! Computer players. They search on a thread pool of their own, and reach a table as a client does.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use crowncap_engine::{
    Engine, MAX_TABLE_PIECES, PREPARE_AT_PIECES, STOP, Tables, get_table_pieces,
};
use crowncap_protocol::Play;
use crowncap_rules::{Game, Level, RuleSet};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::registry::{RoomHandle, RoomMessage};
use crate::{
    pool::{Pool, lower_thread_priority},
    table::{ComputerTask, Request},
};

/// Searches that may wait for each thread. While that many do, no new computer game starts.
const QUEUE_PER_THREAD: usize = 32;
/// A quicker reply is hard to follow on the board.
const MIN_REPLY_DELAY: Duration = Duration::from_millis(500);
/// The number of endgame tables that are cached: two of 47 MB at most, and the rest up to 12 MB.
const MAX_CACHED_TABLES: usize = 8;
/// Master's four-piece tables for 10×10 wait until a game is down to this many pieces.
const LARGE_TABLES_AT_PIECES: u32 = 10;

/// A rule set, and the piece count of its tables.
type TablesKey = (RuleSet, u32);
type SharedTables = Arc<OnceLock<Tables>>;

pub struct Computers {
    pool: Pool,
    /// There are never more engines than the pool has threads.
    idle_engines: Mutex<Vec<Engine>>,
    /// The most recently used first. Every online game has the same draw rule.
    endgame_tables: Mutex<VecDeque<(TablesKey, SharedTables)>>,
}

impl Default for Computers {
    fn default() -> Self {
        let (idle_engines, endgame_tables) = Default::default();
        Self { pool: Pool::new(QUEUE_PER_THREAD), idle_engines, endgame_tables }
    }
}

impl Computers {
    pub fn is_saturated(&self) -> bool {
        self.pool.is_full()
    }

    /// Decides `task` and sends the result to `room`, which asks again if that fails.
    pub(super) async fn play_turn(
        self: Arc<Self>,
        task: ComputerTask,
        room: RoomHandle,
        cancellation: CancellationToken,
    ) {
        let (computers, game_number, stop) = (self.clone(), task.game_number, cancellation.clone());
        let search = self.pool.run(move || computers.search(&task, &stop));
        let paced = async { tokio::join!(search, tokio::time::sleep(MIN_REPLY_DELAY)).0 };
        if let Some(Ok(Some(play))) = cancellation.run_until_cancelled(paced).await {
            room.request(Request::Computer(game_number, play)).await.ok();
        }
        room.send(RoomMessage::ComputerFinished).await.ok();
    }

    fn search(&self, task: &ComputerTask, cancellation: &CancellationToken) -> Option<Play> {
        let mut engine = self.idle_engines.lock().pop().unwrap_or_default();
        if let Some(tables) =
            self.select_tables(&task.game, task.level).as_deref().and_then(OnceLock::get)
        {
            engine.adopt(tables);
        }
        let started_at = Instant::now();
        let get_elapsed_ms = || match cancellation.is_cancelled() {
            true => STOP,
            false => started_at.elapsed().as_millis() as u64,
        };
        let play = if task.is_draw_offered {
            let accepts = engine.accepts_draw(&task.game, task.side, &get_elapsed_ms);
            Some(if accepts { Play::AcceptDraw } else { Play::DeclineDraw })
        } else {
            let level = task.level;
            let route = engine.play(&task.game, level, fastrand::u64(..), &get_elapsed_ms);
            route.map(|route| Play::Move {
                ply: task.game.history().len() as u32,
                route: route.text(task.game.notation()),
                think_ms: get_elapsed_ms(),
            })
        };
        self.idle_engines.lock().push(engine);
        play.filter(|_| !cancellation.is_cancelled())
    }

    /// The largest endgame tables that are ready for `level` in `game`, once it nears its ending.
    fn select_tables(&self, game: &Game, level: Level) -> Option<SharedTables> {
        let piece_count = game.position().occupied().len();
        if piece_count > PREPARE_AT_PIECES {
            return None;
        }
        let compact = self.get_tables(game, get_table_pieces(game.board()));
        // House rules have hundreds of variants, so their tables stay at a phone's size.
        let needs_large = level == Level::Master
            && piece_count <= LARGE_TABLES_AT_PIECES
            && !game.rule_set().has_house_rules();
        let large = needs_large.then(|| self.get_tables(game, MAX_TABLE_PIECES)).flatten();
        large.filter(|tables| tables.get().is_some()).or(compact)
    }

    /// The tables of up to `max_pieces` pieces for `game`. They are built one at a time, on a
    /// thread that no search waits for.
    fn get_tables(&self, game: &Game, max_pieces: u32) -> Option<SharedTables> {
        let (mut cache, key) = (self.endgame_tables.lock(), (game.rule_set(), max_pieces));
        let cached = cache.iter().position(|(cached_key, _)| *cached_key == key);
        let tables = match cached.and_then(|index| cache.remove(index)) {
            Some((_, tables)) => tables,
            None if cache.iter().any(|(_, tables)| tables.get().is_none()) => return None,
            None => start_building_tables(game.clone(), max_pieces),
        };
        cache.push_front((key, tables.clone()));
        cache.truncate(MAX_CACHED_TABLES);
        Some(tables)
    }
}

fn start_building_tables(game: Game, max_pieces: u32) -> SharedTables {
    let tables = SharedTables::default();
    let target = tables.clone();
    std::thread::spawn(move || {
        lower_thread_priority();
        target.get_or_init(|| Tables::new(&game, max_pieces));
    });
    tables
}

#[cfg(test)]
mod tests {
    use crowncap_engine::Limits;
    use crowncap_rules::{DrawRule, Position, Side};

    use super::*;

    fn create_task(game: Game) -> ComputerTask {
        let (level, side) = (Level::Master, Side::Cream);
        ComputerTask { level, side, game_number: 1, game, is_draw_offered: false }
    }

    fn create_game(rules: RuleSet, fen: &str) -> Game {
        let position = Position::from_fen(fen, rules.board()).unwrap();
        Game::from_position(rules, DrawRule::default(), position)
    }

    #[test]
    fn a_computer_near_an_ending_adopts_the_tables() {
        let game = create_game(RuleSet::FLYING, "W:WKa1,Kc1,Ke1:BKb8");
        let computers = Computers::default();
        let opening = Game::new(RuleSet::FLYING, DrawRule::default());
        assert!(computers.select_tables(&opening, Level::Master).is_none());
        computers.select_tables(&game, Level::Master).unwrap().wait();

        computers.search(&create_task(game.clone()), &CancellationToken::new()).unwrap();
        let mut engine = computers.idle_engines.lock().pop().unwrap();
        let report = engine.search(&game, &Limits::depth(1), &|| 0, &mut |_| {});
        assert!(report.unwrap().score().is_win());
    }

    #[test]
    fn the_cache_of_tables_keeps_only_the_latest_rule_sets() {
        let computers = Computers::default();
        let variants = &RuleSet::STREET.list_variants()[..MAX_CACHED_TABLES + 2];
        for &rules in variants {
            let game = create_game(rules, "W:WK46:BK2");
            computers.select_tables(&game, Level::Expert).unwrap().wait();
        }
        let cached: Vec<_> =
            computers.endgame_tables.lock().iter().rev().map(|it| it.0.0).collect();
        assert_eq!(cached, variants[2..]);
    }

    #[test]
    fn only_master_without_house_rules_gets_four_piece_tables_on_the_large_board() {
        for (id, level, expected) in [
            ("street", Level::Master, &[4, 3][..]),
            ("street", Level::Expert, &[3]),
            ("street.most", Level::Master, &[3]),
        ] {
            let (computers, game) =
                (Computers::default(), create_game(id.parse().unwrap(), "W:WK46:BK2"));
            computers.select_tables(&game, level).unwrap().wait();
            // The compact tables serve while the large ones are built.
            assert!(computers.select_tables(&game, level).unwrap().get().is_some());
            let cached: Vec<_> = computers.endgame_tables.lock().iter().map(|it| it.0.1).collect();
            assert_eq!(cached, expected, "{id} {level}");
        }
    }

    #[test]
    fn a_cancelled_search_stops_early_and_plays_nothing() {
        let task = create_task(Game::new(RuleSet::STREET, DrawRule::default()));
        let time_search = |cancellation: &CancellationToken| {
            let (computers, started_at) = (Computers::default(), Instant::now());
            (computers.search(&task, cancellation), started_at.elapsed())
        };
        let cancellation = CancellationToken::new();
        let (play, full_time) = time_search(&cancellation);
        assert!(play.is_some());
        cancellation.cancel();
        let (play, time) =
            (0..3).map(|_| time_search(&cancellation)).min_by_key(|it| it.1).unwrap();
        assert!(play.is_none() && time < full_time / 2, "{time:?} of {full_time:?}");
    }
}
