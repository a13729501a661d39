//! The Puzzles page: the next puzzle, the daily one, the run, missed wins and the themes.

use crowncap_play::puzzles::{Card, Collection, Progress, get_day};
use crowncap_review::puzzle::Theme;
use crowncap_rules::RuleSet;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{icon::Icon, live, page::Page, router, soon, time::now};
use leptos::prelude::*;

use super::{download::render_with_collection, paths::format_card_address, themes::get_theme_name};
use crate::{
    hub::{render_meter, render_next_step, render_picture, render_tile},
    progress::Tracker,
    study::address::render_with_rules,
};

/// The number of days that the streak's row of dots shows.
const SHOWN_DAY_COUNT: u32 = 7;

pub fn render_hub(_: &str) -> AnyView {
    render_with_rules(|rule_set| render_with_collection(rule_set, render_page))
}

pub(super) fn render_card_picture(card: Card) -> AnyView {
    render_picture(card.read_puzzle().solution.start(), None)
}

fn render_page(collection: &'static Collection) -> AnyView {
    let (tracker, rule_set) = (Tracker::get(), collection.rule_set);
    let is_searching = tracker.search_recent_games();
    let format_missed =
        move || match (tracker.progress.read().missed_wins().len(), is_searching.get()) {
            (0, true) => text::puzzles_missed_searching().to_owned(),
            (0, false) => text::puzzles_missed_none().to_owned(),
            (count, _) => text::puzzles_missed_count(count),
        };
    let format_best_run = move || match tracker.progress.read().get_best_run(rule_set) {
        0 => text::run_invitation().to_owned(),
        count => text::run_best(count),
    };
    let render_option = move |option: RuleSet| {
        view! { <option value=option.to_string() selected={option == rule_set}>{format_rule_set_name(option)}</option> }
    };
    let render_themes = move || {
        let progress = tracker.progress.read();
        Theme::ALL
            .into_iter()
            .filter_map(|theme| render_theme(collection, &progress, theme))
            .collect_view()
    };
    view! {
        <Page title=text::puzzles_title() class="hub">
            <div class="hub-lead">
                <label class="rule-choice">
                    <span class="detail">{text::puzzles_rules_label()}</span>
                    <select on:change:target=|event| router::go_instead(&format!("/puzzles?rules={}", event.target().value()))>
                        {RuleSet::ALL.into_iter().map(render_option).collect_view()}
                    </select>
                </label>
                {live(move || render_next_puzzle(collection, &tracker.progress.read()))}
            </div>
            <div class="stack">
                <div class="rows modes">
                    {live(move || render_daily_row(collection, &tracker.progress.read()))}
                    <a href=format!("/puzzles/run?rules={rule_set}")>
                        <i class="emblem">{Icon::Bolt.view()}</i>
                        <span><b>{text::run_title()}</b>" "<small>{format_best_run}</small></span>{Icon::Forward.view()}
                    </a>
                    <a href="/puzzles/missed">
                        <i class="emblem">{Icon::Again.view()}</i>
                        <span><b>{text::puzzles_missed_wins()}</b>" "<small>{format_missed}</small></span>{Icon::Forward.view()}
                    </a>
                </div>
                <section>
                    <h2>{text::puzzles_themes()}</h2>
                    <div class="picture-tiles">{soon(move || live(render_themes))}</div>
                </section>
            </div>
        </Page>
    }
    .into_any()
}

fn render_next_puzzle(collection: &Collection, progress: &Progress) -> Option<AnyView> {
    let card = progress.select_next(collection, None, None, now())?;
    let total_count = collection.cards().len();
    let solved_count = progress.count_solved(collection.rule_set);
    let details = view! {
        <small>{text::puzzles_rating_label()}</small>
        <b class="rating">{progress.rating.value.to_string()}</b>
        {render_meter(solved_count, total_count)}
        <small>{text::puzzles_solved_total(solved_count)}</small>
    };
    let label =
        if progress.is_due(card, now()) { text::puzzles_retry() } else { text::puzzles_solve() };
    Some(render_next_step(render_card_picture(card), details.into_any(), label, card.format_path()))
}

fn render_daily_row(collection: &Collection, progress: &Progress) -> AnyView {
    let today = get_day(now());
    let picture = render_card_picture(collection.get_daily(today));
    let detail = match (progress.has_solved_daily(today), progress.count_streak(today)) {
        (_, 0) => text::puzzles_daily_no_streak().to_owned(),
        (true, count) => text::puzzles_daily_solved(count),
        (false, count) => text::puzzles_daily_keep_streak(count),
    };
    let render_day = |age| view! { <i class=progress.has_solved_daily(today.saturating_sub(age)).then_some("solved")></i> };
    view! {
        <a href=format!("/puzzles/daily?rules={}", collection.rule_set)>
            {picture}
            <span>
                <b>{text::puzzles_daily()}</b>" "<small>{detail}</small>
                <span class="days" aria-hidden="true">{(0..SHOWN_DAY_COUNT).rev().map(render_day).collect_view()}</span>
            </span>
            {Icon::Forward.view()}
        </a>
    }
    .into_any()
}

/// Returns `None` for a theme that has no puzzles under these rules.
fn render_theme(collection: &Collection, progress: &Progress, theme: Theme) -> Option<AnyView> {
    let next = progress.select_next(collection, Some(theme), None, now())?;
    let cards = collection.cards().iter().filter(|card| card.theme == theme);
    let (total_count, solved_count) =
        (cards.clone().count(), cards.filter(|&&it| progress.has_solved(it)).count());
    let details = view! {
        {render_meter(solved_count, total_count)}
        <small>{text::puzzles_solved_count(solved_count, total_count)}</small>
    };
    let (picture, title) = (render_card_picture(next), get_theme_name(theme).to_owned());
    Some(render_tile(picture, title, details.into_any(), format_card_address(next, Some(theme))))
}
