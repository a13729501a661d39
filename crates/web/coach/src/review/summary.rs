//! The game as a whole: each side's accuracy, the moments that decided it, and the graph.

use crowncap_review::compute_accuracy;
use crowncap_rules::Side;
use crowncap_text::{self as text, game::get_side_name};
use crowncap_ui::{diagram::Diagram, icon::Icon, live, when};
use leptos::prelude::*;

use super::{
    graph::render_graph,
    state::Review,
    verdict::{format_verdict, get_grade_label},
};
use crate::study::format_numbered_move;

pub(super) fn render_summary(review: Review) -> AnyView {
    let key_moments = Memo::new(move |_| review.list_key_moments());
    let bottom = review.link.read_value().get_bottom_side();
    let render_progress = move || {
        let judged_count = move || review.judgements.read().len();
        view! { <progress aria-label=text::review_progress_label() max=review.get_ply_count() value=judged_count></progress> }
    };
    let render_moments = move || {
        let moments =
            key_moments.get().into_iter().map(|index| untrack(|| render_moment(review, index)));
        view! { <h2>{text::review_key_moments()}</h2><div class="rows">{moments.collect_view()}</div> }
    };
    let format_waiting =
        move || review.engine.trouble().unwrap_or_else(|| text::review_in_progress().to_owned());
    view! {
        <div class="summary">
            <div class="players accuracy">
                {render_accuracy(review, bottom)}
                {when(move || review.is_complete(), || view! { <small>{text::review_accuracy()}</small> })}
                {when(move || !review.is_complete(), render_progress)}
                {render_accuracy(review, !bottom)}
            </div>
            {when(move || !review.is_complete(), move || view! { <p class="waiting">{format_waiting}</p> })}
            {when(move || !key_moments.read().is_empty(), move || view! { <section>{live(render_moments)}</section> })}
            {when(move || review.is_complete() && review.list_errors().is_empty(), || view! { <p class="flawless">{text::review_no_errors()}</p> })}
            <section><h2>{text::review_graph_label()}</h2>{render_graph(review, key_moments)}</section>
        </div>
    }
    .into_any()
}

fn render_accuracy(review: Review, side: Side) -> AnyView {
    let link = review.link.read_value();
    let (board, first_ply) = (link.game.board(), usize::from(side != link.game.mover(0)));
    let format_percentage = move || {
        compute_accuracy(board, review.judgements.read().iter().skip(first_ply).step_by(2))
            .map_or("–".to_owned(), text::review_percentage)
    };
    let name = Some(link.names[side as usize].as_str()).filter(|name| !name.is_empty());
    view! {
        <p>
            <span class=format!("token {}", side.id())></span>
            <span>{name.unwrap_or(get_side_name(side)).to_owned()}</span>" "
            <b>{format_percentage}</b>
        </p>
    }
    .into_any()
}

fn render_moment(review: Review, index: usize) -> AnyView {
    let (judgements, link) = (review.judgements.read(), review.link.read_value());
    let (judgement, before) = (&judgements[index], review.get_game_before(index));
    let (grade, grade_class) = get_grade_label(judgement);
    view! {
        <button class="moment" on:click=move |_| review.show_game(index + 1)>
            <Diagram position=before.position() bottom=link.get_bottom_side() route=link.game.history()[index] />
            <span>
                <b>{format_numbered_move(&link.game, index)}</b>" "
                <span class="detail">{get_side_name(before.turn())}</span>" "
                <span class=grade_class>{grade}</span>" "
                <small>{format_verdict(&before, judgement)}</small>
            </span>
            {Icon::Forward.view()}
        </button>
    }
    .into_any()
}
