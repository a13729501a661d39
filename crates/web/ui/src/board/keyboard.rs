//! The board is one Tab stop. Arrows move over its dark squares, which are ordinary buttons.

use leptos::{ev::KeyboardEvent, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::state::BoardState;

pub(super) fn handle_key(board: BoardState, event: &KeyboardEvent) {
    let (per_row, square_count) = (board.geometry.size() / 2, board.geometry.square_count());
    let index = board.focus_index.get_untracked();
    let row_start = index - index % per_row;
    let next_index = match event.key().as_str() {
        "ArrowLeft" => index.saturating_sub(1).max(row_start),
        "ArrowRight" => (index + 1).min(row_start + per_row - 1),
        "ArrowUp" => index.checked_sub(per_row).unwrap_or(index),
        "ArrowDown" => Some(index + per_row).filter(|&it| it < square_count).unwrap_or(index),
        "Home" => row_start,
        "End" => row_start + per_row - 1,
        "Escape" => return board.cancel_move(),
        _ => return,
    };
    event.prevent_default();
    event.stop_propagation();
    if let Some(element) = board.element.get_untracked()
        && let Some(square) = element.children().item(next_index.into())
    {
        let _ = square.unchecked_into::<HtmlElement>().focus();
    }
}
