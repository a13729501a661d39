//! The lessons, under the rules that the reader picks.

mod contents;
mod endgame;
mod lesson_text;

use crowncap_play::lessons::{Chapter, Lesson, find_lesson, list_lessons};
use crowncap_rules::RuleSet;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{
    live,
    page::{Bar, Missing, UpLink},
    preferences::Preferences,
    router::{self, go_instead},
};
use leptos::prelude::*;
use lesson_text::{LessonText, format_lesson};

use crate::{
    drill::{Drill, Phase},
    progress::Tracker,
    study::address::render_with_rules,
};

/// The part of a lesson's screen that the reader plays on.
struct Exercise {
    board: AnyView,
    is_done: Memo<bool>,
    restart: Callback<()>,
    /// Shows a good move. A lesson with set moves shows one after any wrong move instead.
    show_hint: Option<Callback<()>>,
}

/// The address of `lesson`, which keeps the rules that the current address names.
fn format_address(lesson: Lesson) -> String {
    format!("/learn/{}{}", lesson.topic.get_slug(), router::whole_query())
}

pub fn render_contents(_: &str) -> AnyView {
    render_with_rules(contents::render_contents)
}

pub fn render_lesson(slug: &str) -> AnyView {
    render_with_rules(|rule_set| match find_lesson(slug, rule_set) {
        Some(lesson) => render_found_lesson(lesson, rule_set),
        None => {
            view! { <Missing title=text::not_found_title() text=text::learn_no_such_lesson() /> }
                .into_any()
        }
    })
}

fn create_set_exercise(lesson: Lesson, task: String, conclusion: String) -> Exercise {
    let list_expected = Callback::new(move |game| lesson.list_expected_routes(&game));
    let drill = Drill::new(lesson.create_game(), list_expected, None);
    Effect::new(move || {
        if matches!(drill.phase.get(), Phase::Missed(_)) {
            drill.show_hint();
        }
    });
    let status = Signal::derive(move || match (drill.phase.get(), drill.hint.get()) {
        (Phase::Done, _) => conclusion.clone(),
        (Phase::Checking, _) => text::learn_wrong_move().to_owned(),
        (_, Some(route)) => text::learn_follow_arrow(route.text(lesson.rule_set.notation())),
        _ => task.clone(),
    });
    Exercise {
        board: drill.board(status),
        is_done: Memo::new(move |_| drill.is_done()),
        restart: Callback::new(move |()| drill.restart()),
        show_hint: None,
    }
}

/// The lessons that follow are those of `reader_rules`, even if `lesson` is not one of them.
fn render_found_lesson(lesson: Lesson, reader_rules: RuleSet) -> AnyView {
    let LessonText { title, intro, task, conclusion } =
        format_lesson(lesson, Preferences::get().peek().draw_rule);
    let Exercise { board, is_done, restart, show_hint } = match lesson.topic.get_chapter() {
        Chapter::Endgames => endgame::create_exercise(lesson.create_game(), task, conclusion),
        _ => create_set_exercise(lesson, task, conclusion),
    };
    let tracker = Tracker::get();
    Effect::new(move || {
        if is_done.get() {
            tracker.change(|progress| progress.record_lesson(lesson.topic));
        }
    });
    let format_contents_address = || format!("/learn{}", router::whole_query());
    let next = list_lessons(reader_rules).find(|it| it.topic as usize > lesson.topic as usize);
    let next_button = match next {
        Some(next) => view! {
            <button class="button" class:primary=is_done on:click=move |_| go_instead(&format_address(next))>{text::learn_next_lesson()}</button>
        }
        .into_any(),
        None => live(move || {
            let class = if is_done.get() { "button primary" } else { "button" };
            view! { <UpLink to=format_contents_address() class>{text::learn_all_lessons()}</UpLink> }
        }),
    };
    view! {
        <Bar title back=format_contents_address() />
        // A hint names its squares, so the board labels them.
        <main class="lesson coordinates" class:done=is_done>
            <p>{intro}" "<small>{format_rule_set_name(lesson.rule_set)}</small></p>
            {board}
            <div class="buttons">
                {show_hint.map(|show_hint| view! { <button class="button" on:click=move |_| show_hint.run(())>{text::button_hint()}</button> })}
                <button class="button" on:click=move |_| restart.run(())>{text::learn_start_again()}</button>
                {next_button}
            </div>
        </main>
    }
    .into_any()
}
