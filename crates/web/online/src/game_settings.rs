//! The controls for a table's rules and clock and for quick match's board, and their defaults.

use crowncap_picker::{ClockChoices, render_clock_picker};
use crowncap_protocol::{GameSettings, Kind};
use crowncap_rules::{Board, RuleSet};
use crowncap_text as text;
use crowncap_ui::{controls::Segments, live, rules::RuleChooser, sheet::Sheet};
use leptos::prelude::*;

use crate::{preferences::OnlinePreferences, settings_summary::render_rules};

/// The settings that a new table of `kind` starts with: the player's last choices.
pub fn load_settings(kind: Kind) -> GameSettings {
    let (stored, default) = (OnlinePreferences::load(), GameSettings::default_for(kind));
    let (rules, clock) = match kind {
        Kind::Private => (stored.table_rules, None),
        Kind::Open => (stored.table_rules, stored.open_table_clock),
        Kind::Quick => (stored.quick_match_rules, None),
    };
    GameSettings {
        rules: rules.unwrap_or(default.rules),
        clock: clock.or(default.clock),
        ..default
    }
}

pub fn save_settings(kind: Kind, settings: GameSettings) {
    OnlinePreferences::update(|stored| match kind {
        Kind::Private => stored.table_rules = Some(settings.rules),
        Kind::Open => {
            (stored.table_rules, stored.open_table_clock) = (Some(settings.rules), settings.clock);
        }
        Kind::Quick => stored.quick_match_rules = Some(settings.rules),
    });
}

/// Only a private table may have no clock, or one in days.
pub fn render_clock_chooser(
    kind: Kind,
    settings: Signal<GameSettings>,
    choose: Callback<GameSettings>,
) -> AnyView {
    let choices = if kind == Kind::Private { ClockChoices::Any } else { ClockChoices::Live };
    render_clock_picker(settings, choose, choices)
}

/// Chooses between quick match's two rule sets, one for each board size.
pub fn render_board_chooser(
    settings: Signal<GameSettings>,
    choose: Callback<GameSettings>,
) -> AnyView {
    let is_large = Signal::derive(move || settings.get().rules.board() != Board::Eight);
    let choose = move |is_large| {
        let rules = if is_large { RuleSet::STREET } else { RuleSet::NAIJA };
        choose.run(GameSettings { rules, ..settings.get_untracked() });
    };
    let options = [(false, text::quick_match_board_8()), (true, text::quick_match_board_10())];
    view! {
        <div>
            <Segments
                legend=text::quick_match_board()
                options=options.map(|(value, label)| (value, label.to_owned())).to_vec()
                chosen=is_large
                choose
            />
        </div>
    }
    .into_any()
}

/// The chosen rules, with a button that opens the chooser.
pub fn render_rules_editor(
    settings: Signal<GameSettings>,
    change: Callback<GameSettings>,
) -> AnyView {
    let open = RwSignal::new(false);
    let rules = Memo::new(move |_| settings.get().rules);
    let change_rules = move |rules| change.run(GameSettings { rules, ..settings.get_untracked() });
    view! {
        <div class="rows">
            <div>
                <p>{live(move || render_rules(rules.get()))}</p>
                <button class="button small" aria-label=text::table_change_rules_label() on:click=move |_| open.set(true)>
                    {text::table_change_rules()}
                </button>
            </div>
        </div>
        <Sheet open title=text::table_rules_title()>
            <RuleChooser chosen=rules choose=change_rules />
            <button class="button primary" on:click=move |_| open.set(false)>{text::table_rules_done()}</button>
        </Sheet>
    }
    .into_any()
}
