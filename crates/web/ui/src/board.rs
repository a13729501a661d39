//! The one board that every screen uses.

mod caps;
mod keyboard;
mod motion;
mod paint;
mod pointer;
mod snapshot;
mod squares;
mod state;
mod status;

use crowncap_rules::{Game, Route, Side, Square};
use crowncap_text as text;
use leptos::prelude::*;
use pointer::PointerInput;
use state::{BoardState, Host};

use crate::{
    diagram::{get_board_class, render_arrow},
    reactive::live,
};

/// The board, and the line under it that says what is going on.
///
/// It shows `game`, and animates each move that is added to it. A move that the player enters
/// only goes to `on_move`: nothing changes until the host plays it in `game`.
#[component]
pub fn Board(
    #[prop(into)] game: Signal<Game>,
    /// The side shown at the bottom.
    #[prop(into)]
    bottom: Signal<Side>,
    /// Whether the side to move may be moved here.
    #[prop(into)]
    playable: Signal<bool>,
    #[prop(into)] on_move: Callback<Route>,
    /// What the line says when the board itself has nothing newer to say.
    #[prop(into)]
    status: Signal<String>,
    #[prop(optional, into)] hint: Signal<Option<Route>>,
    /// Moves to draw more faintly than the hint.
    #[prop(optional, into)]
    alternatives: Signal<Vec<Route>>,
    /// Receives 1 for a swipe to the left that holds no cap, and -1 for one to the right.
    #[prop(optional, into)]
    on_swipe: Option<Callback<isize>>,
    /// Receives each tapped square, in place of the board's own handling.
    #[prop(optional, into)]
    on_square: Option<Callback<Square>>,
    /// The moves that may be entered while the board is not `playable`.
    #[prop(optional, into)]
    premoves: Signal<Vec<Route>>,
    /// Receives one of those, or `None` to cancel it. The host shows it as the `hint`.
    #[prop(optional, into)]
    on_premove: Option<Callback<Option<Route>>>,
) -> impl IntoView {
    let host =
        Host { game, bottom, playable, on_move, on_swipe, on_square, hint, premoves, on_premove };
    let geometry = Memo::new(move |_| game.read().board());
    let arrows = Memo::new(move |_| (hint.get(), alternatives.get()));
    // The numbers of squares and caps are fixed, so a game on another board gets new elements.
    live(move || {
        let geometry = geometry.get();
        untrack(|| render_board(BoardState::new(geometry, host), status, arrows))
    })
}

fn render_board(
    board: BoardState,
    status: Signal<String>,
    arrows: Memo<(Option<Route>, Vec<Route>)>,
) -> impl IntoView {
    let pointer = PointerInput::new(board);
    let render_arrows = move || {
        let facing = board.motion.facing.get();
        let render = |class| move |route| render_arrow(route, board.geometry, facing, class);
        let (hint, alternatives) = arrows.get();
        let faint = alternatives.into_iter().map(render("arrow faint"));
        faint.chain(hint.map(render("arrow"))).collect_view()
    };
    view! {
        <div class=format!("frame {}", get_board_class(board.geometry))>
            <div
                class="board"
                class:turning=move || board.motion.is_turning()
                node_ref=board.element
                role="group"
                aria-label=text::board_label()
                on:pointerdown=move |event| pointer.handle_down(&event)
                on:pointermove=move |event| pointer.handle_move(&event)
                on:pointerup=move |event| pointer.handle_up(&event)
                on:pointercancel=move |_| board.end_press()
                // The click that follows a touch would land on any sheet that the touch opened.
                on:touchend=|event| _ = event.cancelable().then(|| event.prevent_default())
                on:contextmenu=|event| event.prevent_default()
                on:keydown=move |event| keyboard::handle_key(board, &event)
            >
                {squares::render_squares(board, pointer)}
                {caps::render_caps(board)}
                {live(render_arrows)}
            </div>
        </div>
        {status::render_status_line(board, status)}
        {status::render_route_picker(board)}
    }
}
