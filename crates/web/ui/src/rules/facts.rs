use crowncap_rules::{DrawRule, RuleSet};
use crowncap_text::{
    self as text,
    game::{format_draw_condition, list_rule_facts},
};
use leptos::prelude::*;

use super::house_rules::HouseRuleList;

/// One rule set in full, when `draw_moves` moves each without progress draw the game.
#[component]
pub fn RuleFacts(rule_set: RuleSet, draw_moves: u16) -> impl IntoView {
    let render_fact = |(topic, fact)| view! { <dt>{topic}</dt><dd>{fact}</dd> };
    view! {
        <HouseRuleList rule_set />
        <dl class="facts">
            {list_rule_facts(rule_set, draw_moves).into_iter().map(render_fact).collect_view()}
        </dl>
        <CommonRules />
        {render_endgame_counts(rule_set, text::rules_endgame_counts().to_owned())}
    }
}

#[component]
pub fn CommonRules() -> impl IntoView {
    view! { <p class="detail">{text::rules_common()}</p> }
}

/// The endings that `rule_set` draws by a count of their own, under `heading`, if it has any.
pub fn render_endgame_counts(rule_set: RuleSet, heading: String) -> AnyView {
    let counts = rule_set.preset().endgame_counts();
    if counts.is_empty() {
        return ().into_any();
    }
    let items = counts.iter().map(|&count| {
        let limit = count.get_move_limit(rule_set, DrawRule::default());
        view! { <li>{format_draw_condition(count, limit)}</li> }
    });
    view! { <section class="counts"><h2>{heading}</h2><ul>{items.collect_view()}</ul></section> }
        .into_any()
}
