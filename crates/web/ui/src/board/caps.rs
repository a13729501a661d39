//! The caps, which lie over the squares and slide by CSS.

use crowncap_play::stage::Cap;
use crowncap_rules::Piece;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{paint::paint_children, state::BoardState};
use crate::time::first_frame_drawn;

const STATE_CLASSES: [&str; 7] =
    [" king", " gone", " lifted", " selected", " jumped", " dragged", " above-finger"];

#[derive(Clone, Copy, PartialEq)]
struct CapStyle {
    piece: Piece,
    /// From the board's top left corner, in hundredths of a square.
    offset: (i32, i32),
    /// Which of [`STATE_CLASSES`] apply.
    states: [bool; STATE_CLASSES.len()],
}

fn compute_styles(board: BoardState) -> Vec<CapStyle> {
    let (stage, flight_path, input) =
        (board.motion.stage.read(), board.motion.flight_path.read(), board.input.read());
    let (facing, drag) = (board.motion.facing.get(), board.drag.get());
    let path = if flight_path.is_empty() { input.path() } else { &flight_path[..] };
    let jumped = stage.jumped_along(path);
    let compute_style = |&Cap { piece, square, on_board }: &Cap| {
        let is_lifted = on_board && path.first() == Some(&square);
        let shown_square = if is_lifted { path[path.len() - 1] } else { square };
        let (column, row) = board.geometry.get_cell(shown_square, facing);
        let drag = drag.filter(|_| is_lifted);
        let (x, y) =
            drag.map_or((column.into(), row.into()), |it| (it.point.x - 0.5, it.point.y - 0.5));
        let states = [
            piece.king,
            !on_board,
            is_lifted,
            is_lifted && flight_path.is_empty(),
            !is_lifted && jumped.contains(square),
            drag.is_some(),
            drag.is_some_and(|drag| drag.is_touch),
        ];
        CapStyle { piece, offset: ((x * 100.0) as i32, (y * 100.0) as i32), states }
    };
    stage.caps().iter().map(compute_style).collect()
}

pub(super) fn render_caps(board: BoardState) -> impl IntoView {
    // Their art is a third of the work of drawing a game, so they are set out a frame later.
    let is_drawn = first_frame_drawn();
    let styles = move || if is_drawn.get() { compute_styles(board) } else { Vec::new() };
    let layer = NodeRef::new();
    paint_children(layer, styles, apply_style);
    // Being hidden until it is drawn, a cap does not slide in from the corner.
    let cap_count = 2 * board.geometry.pieces_per_side();
    let caps = (0..cap_count).map(|_| view! { <div hidden><span></span></div> }).collect_view();
    // A sheet makes all behind it inert, and the browser draws again whatever that changes.
    view! { <div node_ref=layer class="caps" class:leapt=board.motion.is_instant inert>{caps}</div> }
}

fn apply_style(cap: &Element, &CapStyle { piece, offset: (x, y), states }: &CapStyle) {
    let classes = STATE_CLASSES.into_iter().zip(states);
    let classes: String = classes.filter_map(|(class, on)| on.then_some(class)).collect();
    let _ = cap.remove_attribute("hidden");
    cap.set_class_name(&format!("cap {}{classes}", piece.side.id()));
    let style = HtmlElement::style(cap.unchecked_ref());
    let _ = style.set_property("transform", &format!("translate({x}%, {y}%)"));
}
