use crowncap_rules::Game;
use crowncap_text::{self as text, game::format_rule_set_name};
use leptos::prelude::*;

use crate::{icon::Icon, page::Bar, rules::RuleFacts, settings_form::LookAndFeel, sheet::Sheet};

/// A bar titled with the game's rule set, with its rules and the settings one tap away.
#[component]
pub fn GameBar(
    #[prop(into)] game: Signal<Game>,
    #[prop(into, default = "/".to_owned())] back: String,
    /// More icon buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let rules = Memo::new(move |_| (game.read().rule_set(), game.read().draw_plies() / 2));
    let title = Signal::derive(move || format_rule_set_name(rules.get().0));
    let (rules_open, settings_open) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <Bar title back>
            {children.map(|children| children())}
            <button class="icon-button" aria-label=text::button_rules() on:click=move |_| rules_open.set(true)>
                {Icon::Info.view()}
            </button>
            <button class="icon-button" aria-label=text::button_settings() on:click=move |_| settings_open.set(true)>
                {Icon::Settings.view()}
            </button>
        </Bar>
        <Sheet open=rules_open title>
            <RuleFacts rule_set=rules.get().0 draw_moves=rules.get().1 />
        </Sheet>
        <Sheet open=settings_open title=text::button_settings()><LookAndFeel /></Sheet>
    }
}
