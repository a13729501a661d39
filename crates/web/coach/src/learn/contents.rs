//! The list of lessons, with the reader's progress and the next one to take.

use crowncap_play::lessons::{Chapter, Lesson, list_lessons};
use crowncap_rules::{DrawRule, RuleSet};
use crowncap_text::{
    self as text,
    game::{format_house_rules, format_rule_set_name},
};
use crowncap_ui::{
    icon::Icon, live, page::Page, preferences::Preferences, router, rules::RuleChooser,
    sheet::Sheet, soon,
};
use leptos::prelude::*;

use super::{format_address, lesson_text::format_lesson};
use crate::{
    hub::{render_meter, render_next_step, render_picture, render_tile},
    progress::Tracker,
};

pub(super) fn render_contents(initial: RuleSet) -> AnyView {
    let (tracker, draw_rule) = (Tracker::get(), Preferences::get().peek().draw_rule);
    let (rule_set, is_choosing) = (RwSignal::new(initial), RwSignal::new(false));
    let choose = move |chosen: RuleSet| {
        router::rename(&format!("/learn?rules={chosen}"));
        rule_set.set(chosen);
    };
    let render_chapter = move |chapter: Chapter, title: &'static str| {
        live(move || {
            let lessons =
                list_lessons(rule_set.get()).filter(|it| it.topic.get_chapter() == chapter);
            let tiles = lessons.map(|lesson| render_lesson_tile(tracker, lesson, draw_rule));
            view! { <section><h2>{title}</h2><div class="picture-tiles">{tiles.collect_view()}</div></section> }
        })
    };
    let render_rules = move || {
        view! {
            <p>
                <b>{format_rule_set_name(rule_set.get().without_house_rules())}</b>" "
                <small>{format_house_rules(rule_set.get())}</small>
            </p>
        }
    };
    view! {
        <Page title=text::learn_title() class="hub">
            <div class="hub-lead">
                <div class="rule-choice">
                    <span class="detail">{text::learn_rules_label()}</span>
                    {live(render_rules)}
                    <button class="button small" on:click=move |_| is_choosing.set(true)>{text::learn_change_rules()}</button>
                </div>
                {live(move || render_progress(tracker, rule_set.get(), draw_rule))}
            </div>
            <div class="stack">
                {render_chapter(Chapter::HowToPlay, text::learn_how_to_play())}
                {soon(move || view! {
                    {render_chapter(Chapter::Endings, text::learn_endings())}
                    {render_chapter(Chapter::Tips, text::learn_tips())}
                    {render_chapter(Chapter::Endgames, text::learn_endgames())}
                    <section>
                        <h2>{text::compare_title()}</h2>
                        <div class="rows"><a href="/rules"><b>{text::learn_compare()}</b>{Icon::Forward.view()}</a></div>
                    </section>
                })}
            </div>
            <Sheet open=is_choosing title=text::learn_choose_rules()>
                <RuleChooser chosen=rule_set choose />
                <button class="button primary" on:click=move |_| is_choosing.set(false)>{text::rules_done()}</button>
            </Sheet>
        </Page>
    }
    .into_any()
}

fn render_progress(tracker: Tracker, rule_set: RuleSet, draw_rule: DrawRule) -> AnyView {
    let progress = tracker.progress.read();
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        list_lessons(rule_set).partition(|lesson| progress.has_finished_lesson(lesson.topic));
    let (finished_count, total_count) = (finished.len(), finished.len() + unfinished.len());
    let (lesson, title, label, href) = match unfinished.first() {
        Some(&lesson) => {
            let label =
                if finished.is_empty() { text::learn_start() } else { text::learn_continue() };
            (lesson, format_lesson(lesson, draw_rule).title, label, format_address(lesson))
        }
        None => {
            let href = format!("/puzzles?rules={rule_set}");
            (finished[0], text::learn_all_finished().to_owned(), text::learn_try_puzzles(), href)
        }
    };
    let details = view! {
        {(!unfinished.is_empty()).then(|| view! { <small>{text::learn_next_lesson()}</small> })}
        <b>{title}</b>
        {render_meter(finished_count, total_count)}
        <small>{text::learn_finished_count(finished_count, total_count)}</small>
    };
    render_next_step(render_lesson_picture(lesson), details.into_any(), label, href)
}

fn render_lesson_tile(tracker: Tracker, lesson: Lesson, draw_rule: DrawRule) -> AnyView {
    let badge = tracker.progress.read().has_finished_lesson(lesson.topic).then(|| {
        view! { <span class="finished" role="img" aria-label=text::learn_finished()></span> }
    });
    let title = format_lesson(lesson, draw_rule).title;
    render_tile(render_lesson_picture(lesson), title, badge.into_any(), format_address(lesson))
}

fn render_lesson_picture(lesson: Lesson) -> AnyView {
    let game = lesson.create_game();
    render_picture(game.position(), lesson.list_expected_routes(&game).first().copied())
}
