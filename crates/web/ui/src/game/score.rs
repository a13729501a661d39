use crowncap_rules::Side;
use crowncap_text as text;
use leptos::prelude::*;

/// The running score of two players, each given as a side, a name and a count of wins.
pub fn render_score(players: [(Side, String, u32); 2], draw_count: u32) -> AnyView {
    let score = format!(" {}–{} ", players[0].2, players[1].2);
    let [left, right] = players.map(|(side, name, _)| {
        view! { <span><span class=format!("token {}", side.id())></span>{name}</span> }
    });
    let draws =
        (draw_count > 0).then(|| view! { <small>{text::table_draw_count(draw_count)}" "</small> });
    view! { <p class="score">{left}<b>{score}{draws}</b>{right}</p> }.into_any()
}
