//! A rating's history as a line, with one step for each game.

use crowncap_text as text;
use leptos::prelude::*;

/// The side of the view box, which is stretched to the element.
const SIZE: usize = 1_000;
/// A smaller range of ratings is drawn within this one, so that it does not look dramatic.
const MIN_RANGE: i32 = 50;

/// `history` is oldest first. With fewer than two ratings there is no graph.
pub fn render_rating_graph(history: &[i32]) -> AnyView {
    let &[first, .., last] = history else { return ().into_any() };
    let (lowest, highest) =
        history.iter().fold((first, first), |(low, high), &it| (low.min(it), high.max(it)));
    let padding = (MIN_RANGE - (highest - lowest)).max(0) / 2;
    let (bottom, top, game_count) = (lowest - padding, highest + padding, history.len() - 1);
    let format_point = |(index, rating): (usize, &i32)| {
        let y = SIZE * (top - rating) as usize / (top - bottom) as usize;
        format!("{},{y}", SIZE * index / game_count)
    };
    let line = history.iter().enumerate().map(format_point).collect::<Vec<_>>().join(" ");
    let area = format!("0,{SIZE} {line} {SIZE},{SIZE}");
    view! {
        <div class="rating-graph" role="img" aria-label=text::rating_graph_label(game_count, first, last)>
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none"><polygon points=area /><polyline points=line /></svg>
            <span>{top.to_string()}</span><span>{bottom.to_string()}</span>
        </div>
    }
    .into_any()
}
