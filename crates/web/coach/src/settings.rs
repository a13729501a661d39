mod designs;
mod language;
mod networks;

use crowncap_text as text;
use crowncap_ui::{
    page::Page,
    settings_form::{LookAndFeel, NewGameRules},
};
use leptos::prelude::*;

pub fn screen(_: &str) -> AnyView {
    view! {
        <Page title=text::button_settings() class="settings">
            <div class="stack">
                {language::render_language_choice()}
                {designs::render_design_choices()}
                <LookAndFeel />
            </div>
            <div class="stack">
                <NewGameRules />
                {networks::render_networks()}
                <a class="detail" href="/licenses.txt" target="_blank">{text::settings_licences()}</a>
            </div>
        </Page>
    }
    .into_any()
}
