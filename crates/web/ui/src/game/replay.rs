use crowncap_play::link::GameLink;
use crowncap_rules::{Game, Side};
use crowncap_text::{
    self as text,
    game::{Players, format_result},
};
use leptos::prelude::*;

use super::{action::Action, bar::GameBar, cursor::Cursor, move_list::MoveList, seat::Seat};
use crate::{board::Board, icon::Icon, router};

/// A whole screen that steps through a game, by button, arrow key or its list of moves.
#[component]
pub fn Replay(
    game: Game,
    /// Cream's name, then Red's.
    names: [String; 2],
    bottom: Side,
    /// The side that has no name but "You", if there is one.
    #[prop(optional_no_strip)]
    viewer: Option<Side>,
    #[prop(into)] back: String,
    /// Whether it opens on the last position, with the result, if the address names no ply.
    #[prop(optional)]
    starts_at_end: bool,
    /// More icon buttons for the bar.
    children: Children,
) -> impl IntoView {
    let players = Players { viewer, names: Some(&names) };
    let result = game.outcome().map(|outcome| format_result(&game, outcome, players));
    // "You" would be wrong for whoever receives the link.
    let link_names = Side::BOTH.map(|side| match viewer == Some(side) {
        true => String::new(),
        false => names[side as usize].clone(),
    });
    let link = GameLink { game: game.clone(), names: link_names, player: Some(bottom) };
    let default_ply = if starts_at_end { game.history().len() } else { 0 };
    let cursor = Cursor::new(game);
    let Cursor { line, ply, shown } = cursor;
    cursor.select_ply(router::query("ply").and_then(|ply| ply.parse().ok()).unwrap_or(default_ply));
    let status = Signal::derive(move || {
        let ply_count = line.read().history().len();
        match (&result, ply.get()) {
            (Some(result), ply) if ply == ply_count => result.clone(),
            (_, 0) => text::moves_first_position().to_owned(),
            (_, ply) => text::moves_turn_of(ply, ply_count),
        }
    });
    let review = move |()| {
        // So that Back returns to this move.
        if ply.get_untracked() != default_ply || router::query("ply").is_some() {
            router::set_query_parameter("ply", &ply.get_untracked().to_string());
        }
        router::go(&link.format_address("/review"));
    };
    let get_name = |side: Side| names[side as usize].clone();
    view! {
        <GameBar game=line back>{children()}</GameBar>
        <main class="game">
            <Seat game=shown side=!bottom name=get_name(!bottom) />
            <Board game=shown bottom playable=false on_move=|_| () status on_swipe=move |offset| cursor.step(offset) />
            <Seat game=shown side=bottom near=true name=get_name(bottom) />
            <MoveList game=line ply />
            <div class="actions">
                {cursor.create_stepper().render_all_buttons()}
                <Action icon=Icon::Graph label=text::button_review() on_press=review />
            </div>
        </main>
    }
}
