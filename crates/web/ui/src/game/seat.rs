use crowncap_rules::{Game, Side};
use crowncap_text as text;
use leptos::prelude::*;

use crate::reactive::live;

/// A longer pile would leave a phone no room for the name beside a clock.
const MAX_PILE_TOKENS: u32 = 10;

/// A player's strip: who they are, whether it is their turn, and the caps that they have taken.
#[component]
pub fn Seat(
    #[prop(into)] game: Signal<Game>,
    #[prop(into)] side: Signal<Side>,
    /// Whether it is the seat below the board.
    #[prop(optional)]
    near: bool,
    #[prop(into)] name: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    /// What stands at the end of the strip, such as a clock.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let to_move = move || game.read().outcome().is_none() && game.read().turn() == side.get();
    let taken = Memo::new(move |_| {
        let (game, rival) = (game.read(), !side.get());
        (rival, game.start().pieces(rival).len() - game.position().pieces(rival).len())
    });
    let pile = move || {
        let (rival, count) = taken.get();
        let token = |_| view! { <span class=format!("token {}", rival.id())></span> };
        view! {
            <span class="pile" role="img" aria-label=text::seat_captured_count(count)>
                {(0..count.min(MAX_PILE_TOKENS)).map(token).collect_view()}
                {(count > 0).then(|| view! { <b>{count.to_string()}</b> })}
            </span>
        }
    };
    view! {
        <div class=if near { "seat near" } else { "seat far" } class:to-move=to_move>
            <span class=move || format!("token {}", side.get().id())></span>
            <p><b>{name}</b>" "<small>{detail}</small></p>
            {live(pile)}
            {children.map(|children| children())}
        </div>
    }
}
