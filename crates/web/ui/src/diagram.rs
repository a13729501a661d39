//! Still pictures on the board's grid: a small position, and arrows along routes.

use crowncap_rules::{Bitboard, Board, Position, Route, Side, Square};
use leptos::prelude::*;

/// Each square is ten units wide, which keeps every coordinate whole.
fn get_centre(board: Board, square: Square, bottom: Side) -> (i32, i32) {
    let (column, row) = board.get_cell(square, bottom);
    (i32::from(column) * 10 + 5, i32::from(row) * 10 + 5)
}

fn format_view_box(size: u8) -> String {
    format!("0 0 {0} {0}", size * 10)
}

/// The classes that give an element the size and the colouring of `board`.
pub(crate) fn get_board_class(board: Board) -> &'static str {
    match board {
        Board::Eight => "",
        Board::Ten => "ten",
        Board::TenMirrored => "ten mirrored",
    }
}

/// An arrow along `route`, to lay over a board.
pub(crate) fn render_arrow(
    route: Route,
    board: Board,
    bottom: Side,
    class: &'static str,
) -> AnyView {
    render_arrow_path(format_arrow_path(&[route], board, bottom), board.size(), class)
}

fn format_arrow_path(routes: &[Route], board: Board, bottom: Side) -> String {
    let format_route = |route: &Route| {
        let squares = route.squares().iter().filter(|&&square| board.squares().contains(square));
        let points: Vec<_> = squares.map(|&square| get_centre(board, square, bottom)).collect();
        let line: String = points.iter().map(|(x, y)| format!("{x} {y} ")).collect();
        let [.., (from_x, from_y), (x, y)] = points[..] else { return String::new() };
        let (back_x, back_y) = (3 * (from_x - x).signum(), 3 * (from_y - y).signum());
        format!("M{line}M{} {y}H{x}v{back_y}", x + back_x)
    };
    routes.iter().map(format_route).collect()
}

fn render_arrow_path(path: String, size: u8, class: &'static str) -> AnyView {
    view! {
        <svg class=class viewBox=format_view_box(size) aria-hidden="true">
            <path d=path.clone() />
            <path d=path />
        </svg>
    }
    .into_any()
}

/// A position in miniature, with a route on it if there is one.
#[component]
pub fn Diagram(
    position: Position,
    bottom: Side,
    #[prop(optional)] route: Option<Route>,
) -> impl IntoView {
    render_diagram(position, bottom, route.as_slice(), position.board().size())
}

/// The top left `size` columns and rows of `position`, with an arrow for each of `routes`.
pub(crate) fn render_diagram(
    position: Position,
    bottom: Side,
    routes: &[Route],
    size: u8,
) -> AnyView {
    let board = position.board();
    let (mut taken, mut crowned) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for played in routes.iter().map(Route::as_move) {
        taken |= played.captured;
        crowned |= if played.crowns { played.to.into() } else { Bitboard::EMPTY };
    }
    let layers = [
        ("taken", taken),
        ("crowned", crowned),
        ("rim", position.occupied()),
        ("cream", position.pieces(Side::Cream)),
        ("red", position.pieces(Side::Red)),
        ("kings", position.kings() | crowned),
    ];
    // A line of no length with round ends is a disc.
    let render_discs = |(class, squares): (&'static str, Bitboard)| {
        let centres = squares.map(|square| get_centre(board, square, bottom));
        let path: String = centres.map(|(x, y)| format!("M{x} {y}h0")).collect();
        view! { <path class=class d=path /> }
    };
    let layers = layers.into_iter().filter(|(_, squares)| squares.has_any());
    let arrows = (!routes.is_empty())
        .then(|| render_arrow_path(format_arrow_path(routes, board, bottom), size, "arrow"));
    view! {
        <span class=format!("diagram {}", get_board_class(board)) style:--columns=size.to_string() aria-hidden="true">
            <svg viewBox=format_view_box(size)>{layers.map(render_discs).collect_view()}</svg>
            {arrows}
        </span>
    }
    .into_any()
}
