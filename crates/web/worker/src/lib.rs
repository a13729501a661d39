//! The engine, off the browser's main thread. `worker.js` in the site loads it.
#![cfg(target_arch = "wasm32")]

use std::{cell::RefCell, sync::Arc};

use crowncap_engine::{
    EndingSolver, Engine, Evaluation, Level, PREPARE_AT_PIECES, Solution,
    network::{Family, Network},
};
use crowncap_play::job::{EndingAnswer, Job, Question};
use crowncap_rules::Game;
use js_sys::Date;
use serde_json::to_string;
use wasm_bindgen::prelude::*;

/// How long one job builds the endgame tables, and so the longest that the next one waits.
const TABLES_JOB_MS: u64 = 150;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
    /// The game of the last job, if it is near enough to its ending.
    static ENDING: RefCell<Option<Game>> = const { RefCell::new(None) };
    static SOLVER: RefCell<Option<EndingSolver>> = const { RefCell::new(None) };
}

/// Builds a little more of the endgame tables, and says whether there is no more to do for now.
#[wasm_bindgen]
pub fn prepare() -> bool {
    ENDING.with_borrow(|ending| {
        ending.as_ref().is_none_or(|game| ENGINE.with_borrow_mut(|engine| engine.prepare(game)))
    })
}

/// The name of the network for the rule set of `job`.
#[wasm_bindgen]
pub fn get_network_name(job: &str) -> Result<String, JsError> {
    let Job { game, .. } = serde_json::from_str(job)?;
    Ok(Family::find_nearest(game.rules).preset().id().to_owned())
}

/// Whether the answer to `job` depends on a network.
#[wasm_bindgen]
pub fn needs_network(job: &str) -> Result<bool, JsError> {
    let Job { question, .. } = serde_json::from_str(job)?;
    Ok(match question {
        Question::Move { level, .. } => level == Level::Master,
        Question::Ending => false,
        _ => true,
    })
}

/// Evaluates by the network in `file` from now on, or with no file by the hand-written evaluation.
#[wasm_bindgen]
pub fn set_network(file: Option<Vec<u8>>) -> Result<(), JsError> {
    let network = file.map(|file| Network::read(&file).map(Arc::new)).transpose()?;
    let evaluation = network.map_or(Evaluation::Hand, Evaluation::Network);
    ENGINE.with_borrow_mut(|engine| engine.set_evaluation(evaluation));
    Ok(())
}

/// Answers a [`Job`], both as JSON.
#[wasm_bindgen]
pub fn answer(job: &str) -> Result<String, JsError> {
    let Job { game, question } = serde_json::from_str(job)?;
    let mut game = game.replay_recorded()?;
    game.reopen();
    let began = Date::now();
    let elapsed_ms = || (Date::now() - began) as u64;
    let needs_tables =
        question != Question::Ending && game.position().occupied().len() <= PREPARE_AT_PIECES;
    ENDING.set(needs_tables.then(|| game.clone()));
    ENGINE.with_borrow_mut(|engine| {
        Ok(match question {
            Question::Move { level, seed } => {
                let route = engine.play(&game, level, seed, &elapsed_ms);
                let route = route.ok_or_else(|| JsError::new("the game is over"))?;
                to_string(&route.text(game.notation()))
            }
            Question::Draw(side) => to_string(&engine.accepts_draw(&game, side, &elapsed_ms)),
            Question::Judge => to_string(&crowncap_review::judge_last(engine, &game)),
            Question::Lines(nodes) => {
                to_string(&crowncap_review::analyse_position(engine, &game, 3, nodes))
            }
            Question::Ending => to_string(&solve_ending(&game)),
            Question::Tables | Question::DistanceTables => {
                let mut is_complete = false;
                while !is_complete && elapsed_ms() < TABLES_JOB_MS {
                    is_complete = engine.prepare(&game)
                        && (question == Question::Tables || engine.prepare_distances(&game));
                }
                to_string(&is_complete)
            }
        }?)
    })
}

fn solve_ending(game: &Game) -> Option<EndingAnswer> {
    SOLVER.with_borrow_mut(|solver| {
        if !solver.as_ref().is_some_and(|solver| solver.covers(game)) {
            *solver = EndingSolver::new(&game.rewound(0));
        }
        let solver = solver.as_ref()?;
        let Solution { route, win } = solver.solve(game)?;
        let is_too_slow = win.is_some() && solver.play_to_end(game.clone())?.winner().is_none();
        Some(EndingAnswer { route: route.text(game.notation()), win, is_too_slow })
    })
}
