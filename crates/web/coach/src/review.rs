//! The engine goes through a game, and each error is explained.

mod graph;
mod state;
mod summary;
mod verdict;

use crowncap_play::link::GameLink;
use crowncap_text::{self as text, game::get_side_name};
use crowncap_ui::{
    board::Board,
    game::{Action, Stepper},
    icon::Icon,
    page::{Bar, Missing},
    router,
};
use leptos::{prelude::*, task::spawn_local};

use crate::study::{
    address::{self, AddressWriter},
    format_numbered_move,
};
use state::{Mode, Review};

/// The screens that show a game played on this device or by the account signed in on it.
const OWN_GAME_PATHS: [&str; 4] = ["/game/", "/replay/", "/t/", "/online/games/"];

pub fn screen(_: &str) -> AnyView {
    address::render_query(|query| {
        let link = GameLink::try_from(query)?;
        if link.game.history().is_empty() {
            let (title, text) = (text::review_title(), text::review_no_moves());
            return Ok(view! { <Missing title text /> }.into_any());
        }
        // A link's `side` is its sender's, so the link alone cannot say whose game this is.
        let is_own = router::previous()
            .is_some_and(|path| OWN_GAME_PATHS.iter().any(|own| path.starts_with(own)));
        let own_side = link.player.filter(|_| is_own);
        let (review, ply) = (Review::new(link), query.get_ply());
        review.cursor.select_ply(ply.unwrap_or_default());
        review.is_summary_shown.set(ply.is_none());
        spawn_local(review.judge_game(own_side));
        Ok(render_review(review))
    })
}

fn format_status(review: Review) -> String {
    match (&*review.mode.read(), review.cursor.ply.get()) {
        (Mode::PlayedLine { .. }, _) => text::review_played_line().to_owned(),
        (Mode::BetterLine { .. }, _) => text::review_better_line().to_owned(),
        (&Mode::Retry { index, .. }, _) => {
            text::review_retry_prompt(get_side_name(review.link.read_value().game.mover(index)))
        }
        (Mode::Solved { .. }, _) => text::review_retry_accepted_status().to_owned(),
        (Mode::Game, 0) if !review.is_complete() => text::review_in_progress().to_owned(),
        (Mode::Game, 0) => text::moves_first_position().to_owned(),
        (Mode::Game, ply) => format_numbered_move(&review.link.read_value().game, ply - 1),
    }
}

fn render_review(review: Review) -> AnyView {
    let cursor = review.cursor;
    let studied_ply = Memo::new(move |_| review.get_studied_ply());
    let query = StoredValue::new(review.link.read_value().to_query());
    let format_address =
        move |path| format!("{path}?{}&ply={}", query.read_value(), studied_ply.get());
    let address = Memo::new(move |_| match review.is_summary_shown.get() {
        true => format!("/review?{}", query.read_value()),
        false => format_address("/review"),
    });
    let writer = AddressWriter::new(move || _ = address.read(), address.into());
    let playable = Signal::derive(
        move || matches!(*review.mode.read(), Mode::Retry { index, .. } if index == cursor.ply.get()),
    );
    let next_error = Memo::new(move |_| {
        let errors = review.list_errors();
        let shown_ply = if review.is_summary_shown.get() { 0 } else { studied_ply.get() };
        let next = errors.iter().find(|&&index| index >= shown_ply).or(errors.first());
        next.copied().filter(|&index| index + 1 != shown_ply)
    });
    let stepper = Stepper::new(
        move |offset| review.step(offset),
        Signal::derive(move || cursor.ply.get() > 0),
        Signal::derive(move || cursor.ply.get() < cursor.line.read().history().len()),
    );
    let show_next_error =
        move |()| next_error.get_untracked().into_iter().for_each(|it| review.show_game(it + 1));
    let analyse = move |()| writer.navigate(&untrack(|| format_address("/analysis")));
    view! {
        <Bar title=text::review_title() back=address::get_back_path() />
        <main class="study review" class:summarised=review.is_summary_shown>
            <Board
                game=cursor.shown
                bottom=review.link.read_value().get_bottom_side()
                playable
                on_move=move |route| review.check_attempt(route)
                on_swipe=move |offset| review.step(offset)
                status=Signal::derive(move || review.engine.trouble().unwrap_or_else(|| format_status(review)))
            />
            <div class="panel" tabindex="0" role="region" aria-label=text::review_title()>
                {verdict::render_verdict(review)}
                {summary::render_summary(review)}
            </div>
            <div class="actions">
                <Action
                    icon=Icon::Book
                    label=text::review_summary()
                    enabled=Signal::derive(move || !review.is_summary_shown.get())
                    on_press=move |()| review.show_summary()
                />
                {stepper.render_step_buttons()}
                <Action
                    icon=Icon::Target
                    label=text::review_next_error()
                    enabled=Signal::derive(move || next_error.get().is_some())
                    repeat=true
                    on_press=show_next_error
                />
                <Action icon=Icon::Graph label=text::study_analyse() on_press=analyse />
            </div>
        </main>
    }
    .into_any()
}
