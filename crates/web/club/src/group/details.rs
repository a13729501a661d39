//! A group's name, rules and clock: as a form, and as a summary.

use crowncap_online::{
    form::{Form, Submission},
    labels::format_house_rules,
};
use crowncap_picker::{ClockChoices, format_settings, render_settings_picker};
use crowncap_protocol::{GameSettings, GroupDetails};
use crowncap_text::{self as text};
use crowncap_ui::{live, sheet::Sheet};
use leptos::prelude::*;

use crate::fields::render_text_field;

/// The rules and clock, above any house rules.
pub fn render_settings_summary(settings: GameSettings) -> AnyView {
    let house_rules = format_house_rules(settings.rules);
    let house_rules =
        (!house_rules.is_empty()).then(|| view! { <small class="note">{house_rules}</small> });
    view! { <b>{format_settings(settings)}</b>" "{house_rules} }.into_any()
}

/// Calls `on_submit` with the details as they have been edited from `initial`.
pub fn render_details_form(
    initial: GroupDetails,
    submit_label: &'static str,
    submission: Submission,
    on_submit: Callback<GroupDetails>,
) -> AnyView {
    let (name, settings) = (RwSignal::new(initial.name), RwSignal::new(initial.terms));
    let (is_open, choose) = (RwSignal::new(false), Callback::new(move |it| settings.set(it)));
    let submit = move |_: String| {
        on_submit.run(GroupDetails { name: name.get_untracked(), terms: settings.get_untracked() });
    };
    view! {
        <Form submission on_submit=submit>
            {render_text_field("group-name", text::group_name_label(), name)}
            <section>
                <h2>{text::group_settings_heading()}</h2>
                <div class="rows">
                    <div>
                        <p>{live(move || render_settings_summary(settings.get()))}</p>
                        <button type="button" class="button small" aria-label=text::group_settings_change_label() on:click=move |_| is_open.set(true)>
                            {text::table_change_rules()}
                        </button>
                    </div>
                </div>
            </section>
            {submission.render_error()}
            <button class="button big primary">{submit_label}</button>
        </Form>
        <Sheet open=is_open title=text::group_settings_heading()>
            {render_settings_picker(settings.into(), choose, ClockChoices::Any)}
            <button class="button primary" on:click=move |_| is_open.set(false)>{text::table_rules_done()}</button>
        </Sheet>
    }
    .into_any()
}
