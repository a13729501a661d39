//! What the coach says about the move on the board.

use crowncap_review::{Grade, Judgement, Reason, explain, explain_gain};
use crowncap_rules::{Game, Route};
use crowncap_text as text;
use crowncap_ui::live;
use leptos::prelude::*;

use super::state::{Mode, Review};
use crate::study::sentences::{format_explanation, format_gain};

/// The name of the grade of `judgement`, and the class that colours it.
pub(super) fn get_grade_label(judgement: &Judgement) -> (&'static str, &'static str) {
    match judgement.grade() {
        Grade::Sound => (text::review_grade_find(), "tag won"),
        Grade::Slip => (text::review_grade_slip(), "tag lost"),
        Grade::Mistake => (text::review_grade_mistake(), "tag lost"),
        Grade::Blunder => (text::review_grade_blunder(), "tag lost"),
    }
}

/// The sentence about an error or a good find that was played in `game`.
pub(super) fn format_verdict(game: &Game, judgement: &Judgement) -> String {
    match judgement.grade() {
        Grade::Sound => explain_gain(game, &judgement.played).map_or_else(
            || text::review_find().to_owned(),
            |(effect, line)| format_gain(game, effect, &line),
        ),
        _ => format_explanation(game, &explain(game, judgement)),
    }
}

pub(super) fn render_verdict(review: Review) -> AnyView {
    let studied = Memo::new(move |_| {
        let index = review.get_studied_ply().checked_sub(1)?;
        Some((index, review.judgements.read().get(index)?.clone()))
    });
    let render_judgement = move |(index, judgement): (usize, Judgement)| match judgement {
        _ if judgement.grade() > Grade::Sound => render_error(review, index, &judgement),
        Judgement { is_find: true, .. } => render_find(review, index, &judgement),
        Judgement { forced: true, .. } => render_plain(text::review_only_move()),
        _ if judgement.best == judgement.played => render_plain(text::review_best_move()),
        _ => render_plain(text::review_sound_move()),
    };
    view! {
        <div class="verdict" aria-live="polite">
            {live(move || studied.get().map(|studied| untrack(|| render_judgement(studied))))}
        </div>
    }
    .into_any()
}

fn render_plain(sentence: &'static str) -> AnyView {
    view! { <p class="sound">{sentence}</p> }.into_any()
}

fn render_graded(judgement: &Judgement, sentence: String) -> AnyView {
    let (name, class) = get_grade_label(judgement);
    view! { <p><b class=class>{text::review_grade_heading(name)}</b>" "{sentence}</p> }.into_any()
}

/// A button that plays out `line` in `mode`. With `can_return`, it leads back while that mode lasts.
fn render_line_button(
    review: Review,
    label: &'static str,
    mode: Mode,
    line: Vec<Route>,
    can_return: bool,
) -> AnyView {
    let index = untrack(|| review.get_studied_ply()) - 1;
    let own_mode = mode.clone();
    let is_return = Memo::new(move |_| can_return && *review.mode.read() == own_mode);
    let press = move |_| match is_return.get_untracked() {
        true => review.show_game(index + 1),
        false => review.show_line(mode.clone(), index, &line),
    };
    let get_label =
        move || if is_return.get() { text::review_back_to_game() } else { label }.to_owned();
    view! { <button class="button small" on:click=press>{get_label}</button> }.into_any()
}

fn render_find(review: Review, index: usize, judgement: &Judgement) -> AnyView {
    let before = review.get_game_before(index);
    let render_buttons = |(_, line)| {
        view! {
            <div class="buttons">
                {render_line_button(review, text::review_show_why(), Mode::PlayedLine { index }, line, true)}
            </div>
        }
    };
    let buttons = explain_gain(&before, &judgement.played).map(render_buttons);
    (render_graded(judgement, format_verdict(&before, judgement)), buttons).into_any()
}

fn render_error(review: Review, index: usize, judgement: &Judgement) -> AnyView {
    let before = review.get_game_before(index);
    let explanation = explain(&before, judgement);
    let (sentence, judgement) = (format_explanation(&before, &explanation), judgement.clone());
    let better_heading =
        text::review_better_heading(explanation.better_line[0].text(before.notation()));
    let (why_mode, better_sentence) = match explanation.reason {
        Reason::Misses(effect) => {
            (Mode::BetterLine { index }, format_gain(&before, effect, &explanation.better_line))
        }
        Reason::Allows(_) | Reason::Positional => (Mode::PlayedLine { index }, String::new()),
    };
    let render_sentence = move || {
        match review.mode.get() {
        Mode::Game | Mode::PlayedLine { .. } => render_graded(&judgement, sentence.clone()),
        Mode::BetterLine { .. } => {
            view! { <p><b class="tag won">{better_heading.clone()}</b>" "{better_sentence.clone()}</p> }.into_any()
        }
        Mode::Retry { feedback, .. } => view! { <p>{feedback}</p> }.into_any(),
        Mode::Solved { .. } => view! { <p class="found">{text::review_retry_accepted()}</p> }.into_any(),
    }
    };
    let is_retrying =
        move || matches!(*review.mode.read(), Mode::Retry { .. } | Mode::Solved { .. });
    let toggle_retry = move |_| match untrack(is_retrying) {
        true => review.show_game(index + 1),
        false => review.start_retry(index, text::review_retry_waiting().to_owned()),
    };
    let get_toggle_label = move || {
        if is_retrying() { text::review_back_to_game() } else { text::button_try_again() }
            .to_owned()
    };
    let shows_played_line = matches!(why_mode, Mode::PlayedLine { .. });
    let why_line = explanation.get_reason_line().to_vec();
    view! {
        {live(render_sentence)}
        <div class="buttons">
            {render_line_button(review, text::review_show_why(), why_mode, why_line, shows_played_line)}
            {render_line_button(review, text::review_better_move(), Mode::BetterLine { index }, explanation.better_line, true)}
            <button class="button small primary" on:click=toggle_retry>{get_toggle_label}</button>
        </div>
    }
    .into_any()
}
