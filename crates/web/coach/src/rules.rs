//! The rule sets side by side, and one position to try under each.

use crowncap_play::lessons::{Anchor, place_position};
use crowncap_rules::{DrawRule, Game, RuleSet, Side};
use crowncap_text::{
    self as text,
    game::{format_route, format_rule_set_name, list_rule_facts},
};
use crowncap_ui::{
    board::Board,
    controls::Choice,
    page::Page,
    preferences::Preferences,
    rules::{CommonRules, render_endgame_counts},
};
use leptos::prelude::*;

/// Steps, a long shot and a jump through the far row: the rule sets disagree on each.
const FEN: &str = "W:WKa1,b6,g1:Ba7,c3,c7,e7,h8";

pub fn screen(_: &str) -> AnyView {
    let draw_rule = Preferences::get().peek().draw_rule;
    let list_facts = move |rule_set: RuleSet| {
        list_rule_facts(rule_set, rule_set.draw_moves(draw_rule)).into_iter()
    };
    let render_row = move |rule_set| {
        let cells = list_facts(rule_set).map(|(_, fact)| view! { <td>{fact}</td> });
        view! { <tr><th scope="row">{format_rule_set_name(rule_set)}</th>{cells.collect_view()}</tr> }
    };
    let headings =
        list_facts(RuleSet::default()).map(|(topic, _)| view! { <th scope="col">{topic}</th> });
    view! {
        <Page title=text::compare_title() back="/learn" class="wide">
            <div class="scroller" role="region" aria-label=text::compare_region() tabindex="0">
                <table class="table compare">
                    <thead>
                        <tr><th scope="col">{text::compare_rule_set()}</th>{headings.collect_view()}</tr>
                    </thead>
                    <tbody>{RuleSet::ALL.map(render_row)}</tbody>
                </table>
            </div>
            <CommonRules />
            {RuleSet::ALL.map(render_shared_counts)}
            {render_playground(draw_rule)}
        </Page>
    }
    .into_any()
}

/// The endgame counts of `rule_set`, if it is the first of the rule sets that share them.
fn render_shared_counts(rule_set: RuleSet) -> Option<AnyView> {
    let get_counts = |rule_set: RuleSet| rule_set.preset().endgame_counts();
    let sharing = RuleSet::ALL.into_iter().filter(|&it| get_counts(it) == get_counts(rule_set));
    let names = sharing.clone().map(format_rule_set_name).reduce(text::compare_name_list)?;
    (sharing.min() == Some(rule_set))
        .then(|| render_endgame_counts(rule_set, text::compare_counts(names)))
}

fn render_playground(draw_rule: DrawRule) -> impl IntoView {
    let create_game = move |rule_set: RuleSet| {
        let position = place_position(FEN, Anchor::TopLeft, rule_set.board());
        Game::from_position(rule_set, draw_rule, position)
    };
    let game = RwSignal::new(create_game(RuleSet::default()));
    let restart = move |rule_set| game.set(create_game(rule_set));
    let status = Signal::derive(move || {
        let game = game.read();
        match game.history().first() {
            Some(route) => format_route(route, game.notation()),
            None => text::compare_move_count(game.routes().len()),
        }
    });
    let render_choice = move |rule_set: RuleSet| {
        let chosen = Signal::derive(move || game.read().rule_set() == rule_set);
        view! { <Choice group="try" chosen choose=move |()| restart(rule_set)>{format_rule_set_name(rule_set)}</Choice> }
    };
    view! {
        <section class="playground">
            <fieldset>
                <legend>{text::compare_try()}</legend>
                <div class="chips">{RuleSet::ALL.map(render_choice)}</div>
            </fieldset>
            <Board
                game
                bottom=Side::Cream
                playable=Signal::derive(move || game.read().history().is_empty())
                on_move=move |route| drop(game.write().play(route))
                status
            />
            <button class="button" on:click=move |_| restart(game.with_untracked(Game::rule_set))>{text::learn_start_again()}</button>
        </section>
    }
}
