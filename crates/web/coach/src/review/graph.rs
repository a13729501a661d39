//! Who was winning, move by move.

use crowncap_text::{self as text, game::get_side_name};
use leptos::prelude::*;

use super::state::Review;

/// The graph is drawn through about this many points at most, which is one for every other pixel.
const MAX_POINT_COUNT: usize = 200;

pub(super) fn render_graph(review: Review, key_moments: Memo<Vec<usize>>) -> AnyView {
    let (ply_count, bottom) = (review.get_ply_count(), review.link.read_value().get_bottom_side());
    let get_mover = move |index| review.link.read_value().game.mover(index);
    // The line's distance from the top after `ply` plies, in percent. The bottom side rises.
    let get_y = move |ply: usize| {
        let (judgements, index) = (review.judgements.read(), ply.saturating_sub(1));
        let judgement = judgements.get(index)?;
        let chance = if ply == 0 { judgement.best.chance } else { judgement.played.chance };
        Some(if get_mover(index) == bottom { 100 - chance } else { chance })
    };
    let count_judged = move || review.judgements.read().len();
    let step = ply_count.div_ceil(MAX_POINT_COUNT);
    let drawn_count = Memo::new(move |_| match count_judged() {
        count if count == ply_count => count,
        count => count / step * step,
    });
    let points = Memo::new(move |_| {
        let xs = (0..drawn_count.get()).step_by(step).chain([drawn_count.get()]);
        untrack(|| xs.filter_map(|x| Some((x, get_y(x)?))).collect::<Vec<_>>())
    });
    // The part of the line between `min_y` and `max_y`, which starts on the level line.
    let format_line = move |min_y: u8, max_y: u8| {
        let format_point = |&(x, y): &(usize, u8)| format!("L{x} {}", y.clamp(min_y, max_y));
        format!("M0 50{}", points.read().iter().map(format_point).collect::<String>())
    };
    let format_dots = move || {
        let format_dot =
            |index: usize| Some(format!("M{} {}h0", index + 1, untrack(|| get_y(index + 1))?));
        key_moments.get().into_iter().filter_map(format_dot).collect::<String>()
    };
    let describe_value = move || {
        let ply = review.get_studied_ply();
        match get_y(ply) {
            Some(y) => text::review_graph_chances(100 - y, ply, get_side_name(bottom)),
            None => text::review_graph_turn(ply),
        }
    };
    view! {
        <div class="graph">
            <input
                type="range"
                aria-label=text::review_graph_label()
                aria-valuetext=describe_value
                max=ply_count
                prop:value=move || review.get_studied_ply().to_string()
                on:input:target=move |event| review.show_game(event.target().value_as_number() as usize)
            />
            <svg viewBox=format!("0 0 {ply_count} 100") preserveAspectRatio="none" aria-hidden="true">
                <path class=bottom.id() d=move || format_line(0, 50) + "V50z" />
                <path class=(!bottom).id() d=move || format_line(50, 100) + "V50z" />
                <path class="level" d=format!("M0 50H{ply_count}") />
                <path class="chances" d=move || format_line(0, 100) />
                <path class="cursor" d=move || format!("M{} 0v100", review.get_studied_ply()) />
                <path class="moment-rims" d=format_dots />
                <path class="moments" d=format_dots />
            </svg>
            <span class=format!("token {}", bottom.id())></span>
            <span class=format!("token {}", (!bottom).id())></span>
        </div>
    }
    .into_any()
}
