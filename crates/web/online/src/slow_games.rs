//! Slow games away from their tables: their lists, their copy on this device, and offline moves.

mod badge;
mod cache;
mod list;
mod offline;
mod sync;

pub use self::{
    badge::set_badge,
    cache::{is_seated_in_slow_game, list_games, store_table, store_tables},
    list::{render_home_list, render_lists},
    offline::{render_offline_game, render_offline_lists, render_with_offline_fallback},
    sync::{refresh_games, start_sync},
};
