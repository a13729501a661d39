//! The rules and the clock together.

use crowncap_protocol::GameSettings;
use crowncap_ui::rules::RuleChooser;
use leptos::prelude::*;

use crate::{
    clock::{ClockChoices, render_clock_picker},
    rated::render_rated_switch,
};

/// Chooses the rules, with house rules, the clock, and whether a private game is rated.
pub fn render_settings_picker(
    settings: Signal<GameSettings>,
    choose: Callback<GameSettings>,
    choices: ClockChoices,
) -> AnyView {
    view! {
        <RuleChooser
            chosen=Signal::derive(move || settings.get().rules)
            choose=move |rules| choose.run(GameSettings { rules, ..settings.get_untracked() })
        />
        {render_clock_picker(settings, choose, choices)}
        {render_rated_switch(settings, choose)}
    }
    .into_any()
}
