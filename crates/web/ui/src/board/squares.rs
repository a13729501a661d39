//! The dark squares, which are buttons: their names and their marks.

use crowncap_rules::{Bitboard, Board, Notation, Piece, Route, Side, Square};
use crowncap_text::{self as text, game::get_piece_name};
use leptos::prelude::*;
use web_sys::Element;

use super::{
    paint::paint_children,
    pointer::PointerInput,
    snapshot::Snapshot,
    state::{BoardState, Feedback},
};

type Description = fn() -> &'static str;

/// The classes that mark squares, with what each tells a screen reader.
const MARKS: [(&str, Option<Description>); 9] = [
    ("held", Some(text::square_selected)),
    ("movable", Some(text::square_movable)),
    ("next", Some(text::square_next)),
    ("end", Some(text::square_end)),
    ("idle", None),
    ("aimed", None),
    ("trail", None),
    ("emptied", None),
    ("culprit", None),
];

#[derive(Clone, Copy, PartialEq)]
struct SquareStyle {
    square: Square,
    notation: Notation,
    piece: Option<Piece>,
    marks: [bool; MARKS.len()],
    is_tab_stop: bool,
    /// The row starts with a dark square, so each square has a light one on its right.
    is_label_right: bool,
}

/// The column and row of the dark square at `index` along the rows of the screen.
fn get_cell(geometry: Board, index: u8) -> (u8, u8) {
    let per_row = geometry.size() / 2;
    let row = index / per_row;
    let starts_light = geometry.get_square_in_cell(Side::Cream, 0, row).is_none();
    (index % per_row * 2 + u8::from(starts_light), row)
}

fn get_square(geometry: Board, facing: Side, index: u8) -> Square {
    let (column, row) = get_cell(geometry, index);
    geometry.get_square_in_cell(facing, column, row).expect("the cell of an index is dark")
}

fn compute_styles(board: BoardState, drop_target: Option<Square>) -> Vec<SquareStyle> {
    let (input, Snapshot { position, last_route, notation }) =
        (board.input.read(), board.snapshot.get());
    let has_landed = board.motion.flight_path.read().is_empty();
    let path: Bitboard = input.path().iter().copied().collect();
    let movers =
        if has_landed && !input.is_premove() { input.movers() & !path } else { Bitboard::EMPTY };
    let marked: [Bitboard; MARKS.len()] = [
        path,
        movers,
        input.next_squares(),
        input.last_squares() & !input.next_squares(),
        if path.is_empty() { Bitboard::EMPTY } else { movers },
        drop_target.map(Bitboard::from).unwrap_or_default(),
        last_route.iter().flat_map(Route::squares).copied().collect(),
        last_route.map(|route| route.as_move().captured).unwrap_or_default(),
        match board.feedback.get() {
            Some(Feedback::Rejected(_, culprits)) => culprits,
            _ => Bitboard::EMPTY,
        },
    ];
    let (facing, focus_index) = (board.motion.facing.get(), board.focus_index.get());
    let compute_style = |index| {
        let square = get_square(board.geometry, facing, index);
        SquareStyle {
            square,
            notation,
            piece: position.piece_at(square),
            marks: marked.map(|squares| squares.contains(square)),
            is_tab_stop: index == focus_index,
            is_label_right: get_cell(board.geometry, index).0.is_multiple_of(2),
        }
    };
    (0..board.geometry.square_count()).map(compute_style).collect()
}

pub(super) fn render_squares(board: BoardState, pointer: PointerInput) -> impl IntoView {
    let drop_target = Memo::new(move |_| board.drag.get()?.target);
    paint_children(board.element, move || compute_styles(board, drop_target.get()), apply_style);
    let render_button = |index| {
        let (column, row) = get_cell(board.geometry, index);
        let square = move || get_square(board.geometry, board.motion.facing.get_untracked(), index);
        view! {
            <button
                class="square"
                style:grid-area=format!("{} / {}", row + 1, column + 1)
                on:focus=move |_| board.focus_index.set(index)
                on:click=move |event| pointer.handle_click(square(), &event)
            ></button>
        }
    };
    (0..board.geometry.square_count()).map(render_button).collect_view()
}

fn apply_style(button: &Element, style: &SquareStyle) {
    let name = style.notation.name(style.square);
    let content = style.piece.map_or_else(text::square_empty, get_piece_name);
    let marks = MARKS.into_iter().zip(style.marks).filter_map(|(mark, on)| on.then_some(mark));
    let base_class = if style.is_label_right { "square label-right" } else { "square" };
    let class = marks.clone().fold(base_class.to_owned(), |all, (class, _)| all + " " + class);
    let description = marks.filter_map(|(_, describe)| describe).next().map(|describe| describe());
    for (attribute, value) in [
        ("class", class.as_str()),
        ("aria-label", &text::square_label(content, &name)),
        ("aria-description", description.unwrap_or_default()),
        ("data-name", &name),
        ("tabindex", if style.is_tab_stop { "0" } else { "-1" }),
    ] {
        let _ = button.set_attribute(attribute, value);
    }
}
