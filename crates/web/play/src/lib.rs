//! What the web app does, with no DOM, storage or clock, so that plain tests can check it.

pub mod backup;
pub mod banter;
pub mod editor;
pub mod format;
pub mod hit_test;
pub mod house_rules;
pub mod job;
pub mod lessons;
pub mod library;
pub mod link;
pub mod merge;
pub mod move_input;
pub mod move_list;
pub mod premove;
pub mod puzzles;
pub mod records;
pub mod saved;
pub mod series;
pub mod settings;
pub mod shared_game;
pub mod solo;
pub mod stage;
pub mod studies;
