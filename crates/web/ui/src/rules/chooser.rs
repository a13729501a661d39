use crowncap_play::house_rules::apply_setting;
use crowncap_rules::{Board, HouseRule, Position, Preset, RuleSet};
use crowncap_text::{
    self as text,
    game::{format_house_rules, format_rule_set_name, get_rule_set_summary},
};
use leptos::prelude::*;

use super::house_rules::render_house_rule_form;
use crate::{
    controls::{Choice, Switch},
    diagram::Diagram,
    preferences::Preferences,
    reactive::when,
    sheet::Sheet,
};

/// The rule set whose card stands for `rule_set`. "Take the most" is a switch on Flying Kings.
fn get_card(rule_set: RuleSet) -> RuleSet {
    match rule_set.preset() {
        Preset::FlyingMost => RuleSet::FLYING,
        preset => preset.into(),
    }
}

/// The rule sets, each with its board and a line of explanation, and their house rules.
///
/// Picking a rule set brings back the house rules that it last had on this device.
#[component]
pub fn RuleChooser(
    #[prop(into)] chosen: Signal<RuleSet>,
    #[prop(into)] choose: Callback<RuleSet>,
    /// Offers only the rule sets of this board, for a position that is already set up.
    #[prop(optional_no_strip)]
    board: Option<Board>,
) -> impl IntoView {
    let preferences = Preferences::get();
    let card = Memo::new(move |_| get_card(chosen.get()));
    let change_rules = Callback::new(move |rule_set| {
        preferences.change(|settings| settings.house_rules.remember(rule_set));
        choose.run(rule_set);
    });
    let set_most = move |is_on| {
        let setting = if is_on { HouseRule::Most } else { HouseRule::Forced };
        change_rules.run(apply_setting(chosen.get_untracked(), setting));
    };
    let render_card = move |rule_set: RuleSet| {
        let is_chosen = move || card.get() == rule_set;
        let pick = move |()| choose.run(preferences.peek().recall_rule_set(rule_set.preset()));
        let summary = move || match is_chosen() && chosen.get().has_house_rules() {
            true => format_house_rules(chosen.get()),
            false => get_rule_set_summary(rule_set).to_owned(),
        };
        let render_switch = move || {
            view! {
                <Switch
                    label=text::settings_take_the_most()
                    detail=Some(text::rules_take_the_most_detail())
                    on=Signal::derive(move || chosen.get().rules().most)
                    set=set_most
                />
            }
        };
        view! {
            <Choice group="rules" chosen=Signal::derive(is_chosen) choose=pick>
                <Diagram position=Position::start(rule_set) bottom=rule_set.first_to_move() />
                <b>{format_rule_set_name(rule_set)}</b>" "<small>{summary}</small>
            </Choice>
            {(rule_set == RuleSet::FLYING).then(|| when(is_chosen, render_switch))}
        }
        .into_any()
    };
    let render_cards = move |is_core: bool| {
        let is_listed = |&rule_set: &RuleSet| {
            get_card(rule_set) == rule_set
                && board.map_or(RuleSet::CORE.contains(&rule_set), |it| it == rule_set.board())
                    == is_core
        };
        RuleSet::ALL.into_iter().filter(is_listed).map(render_card).collect_view()
    };

    let (is_expanded, is_form_open) = (RwSignal::new(false), RwSignal::new(false));
    // The chosen card is never hidden, and the list does not shrink under the next tap.
    let shows_more = Memo::new(move |was_shown: Option<&bool>| {
        let is_needed = is_expanded.get() || !RuleSet::CORE.contains(&card.get());
        board.is_none() && (is_needed || was_shown == Some(&true))
    });
    let shows_more = move || shows_more.get();
    let house_rule_count = move || {
        let count = chosen.get().house_rules().count();
        if count == 0 { String::new() } else { count.to_string() }
    };
    view! {
        <fieldset>
            <legend>{text::rules_legend()}</legend>
            <div class="cards">
                {render_cards(true)}
                {when(shows_more, move || render_cards(false))}
                <div class="card-links">
                    {when(move || board.is_none() && !shows_more(), move || view! {
                        <button type="button" on:click=move |_| is_expanded.set(true)>{text::rules_more()}</button>
                    })}
                    <button type="button" aria-haspopup="dialog" on:click=move |_| is_form_open.set(true)>
                        {text::house_rules_title()}<b aria-hidden="true">{house_rule_count}</b>
                    </button>
                </div>
            </div>
            <Sheet open=is_form_open title=text::house_rules_title() class="house-rule-sheet">
                {render_house_rule_form(chosen, change_rules, is_form_open)}
            </Sheet>
        </fieldset>
    }
}
