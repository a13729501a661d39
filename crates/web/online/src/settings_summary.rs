//! A table's rules and clock, as text.

use crowncap_protocol::{GameSettings, Kind};
use crowncap_rules::RuleSet;
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_rule_set_summary},
};
use crowncap_ui::{live, rules::HouseRuleList, when};
use leptos::prelude::*;

use crate::labels::{format_clock_detail, format_house_rules};

/// The named rules, above their house rules or else their summary.
pub(crate) fn render_rules(rules: RuleSet) -> impl IntoView {
    let (class, detail) = match rules.has_house_rules() {
        true => ("note", format_house_rules(rules)),
        false => ("", get_rule_set_summary(rules).to_owned()),
    };
    view! { <b>{format_rule_set_name(rules.without_house_rules())}</b>" "<small class=class>{detail}</small> }
}

/// The settings, for anyone but the host.
pub fn render_settings_summary(settings: Memo<GameSettings>) -> AnyView {
    let rules = Memo::new(move |_| settings.get().rules);
    let clock = move || format_clock_detail(settings.get().clock);
    // House rules may contradict the summary, and are listed below.
    let render_named_rules = move || match rules.get() {
        rules if rules.has_house_rules() => {
            view! { <b>{format_rule_set_name(rules.without_house_rules())}</b> }.into_any()
        }
        rules => render_rules(rules).into_any(),
    };
    view! {
        <div class="stack table-settings" aria-live="polite">
            <div class="rows">
                <div><p>{live(render_named_rules)}</p></div>
                <div><p><b>{text::clock_legend()}</b>" "<small>{clock}</small></p></div>
                {when(move || settings.get().is_rated_at(Kind::Private), || view! {
                    <div><p><b>{text::rated_label()}</b>" "<small>{text::rated_detail()}</small></p></div>
                })}
            </div>
            {live(move || view! { <HouseRuleList rule_set=rules.get() /> })}
        </div>
    }
    .into_any()
}
