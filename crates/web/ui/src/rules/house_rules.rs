//! House rules in plain words, each with a diagram of the moves that it allows.

use crowncap_play::house_rules::{EXAMPLE_SIZE, apply_setting, build_example};
use crowncap_rules::{HouseRule, RuleSet, Side, Switch};
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_setting_detail, get_setting_name, get_switch_name},
};
use leptos::prelude::*;

use crate::{controls::Choice, diagram::render_diagram, reactive::when};

fn render_setting(setting: HouseRule) -> AnyView {
    let example = build_example(setting);
    view! {
        {render_diagram(example.position(), Side::Cream, &example.routes(), EXAMPLE_SIZE)}
        <b>{get_setting_name(setting)}</b>" "<small>{get_setting_detail(setting)}</small>
    }
    .into_any()
}

/// How `rule_set` differs from its named rules. It is empty if there are no house rules.
#[component]
pub fn HouseRuleList(rule_set: RuleSet) -> impl IntoView {
    let render_item = |setting| view! { <li>{render_setting(setting)}</li> };
    rule_set.has_house_rules().then(|| view! {
        <section class="house-rule-list">
            <h2>{text::house_rules_differences(format_rule_set_name(rule_set.without_house_rules()))}</h2>
            <ul>{rule_set.house_rules().map(render_item).collect_view()}</ul>
        </section>
    })
}

/// A group of choices for each switch of `chosen`, as the content of the sheet that `is_open` shows.
pub fn render_house_rule_form(
    chosen: Signal<RuleSet>,
    choose: Callback<RuleSet>,
    is_open: RwSignal<bool>,
) -> AnyView {
    let render_choice = move |setting: HouseRule| {
        let switch = setting.switch();
        let group = switch.settings().next().map_or("", HouseRule::id);
        let is_chosen = Signal::derive(move || chosen.get().get_setting(switch) == setting);
        let is_standard = move || chosen.get().without_house_rules().get_setting(switch) == setting;
        let pick = move |()| choose.run(apply_setting(chosen.get_untracked(), setting));
        view! {
            <Choice group chosen=is_chosen choose=pick>
                {render_setting(setting)}
                {when(is_standard, || view! { " "<i>{text::house_rules_standard()}</i> })}
            </Choice>
        }
    };
    let render_switch = move |switch: Switch| {
        let is_relevant = move || switch != Switch::KingLanding || chosen.get().rules().flying;
        when(is_relevant, move || {
            view! {
                <fieldset>
                    <legend>{get_switch_name(switch)}</legend>
                    <div class="cards">{switch.settings().map(render_choice).collect_view()}</div>
                </fieldset>
            }
        })
    };
    let named_rules = move || chosen.get().without_house_rules();
    view! {
        <p class="detail">{move || text::house_rules_intro(format_rule_set_name(named_rules()))}</p>
        {Switch::ALL.into_iter().map(render_switch).collect_view()}
        <div class="buttons">
            <button type="button" class="button" on:click=move |_| choose.run(untrack(named_rules))>{text::house_rules_reset()}</button>
            <button type="button" class="button primary" on:click=move |_| is_open.set(false)>{text::rules_done()}</button>
        </div>
    }
    .into_any()
}
