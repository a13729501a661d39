//! Creating a table, and the set-up screen that comes before a table is listed in the lobby.

use crowncap_protocol::{GameSettings, Kind, NewTable};
use crowncap_text as text;
use crowncap_ui::{page::Page, router, rules::RuleChooser};
use leptos::prelude::*;

use crate::{
    api,
    form::Submission,
    game_settings::{load_settings, render_clock_chooser, save_settings},
    gate::require_account,
    paths::{HOME, format_table_path},
};

/// Creates a table, and passes its path to `navigate`.
pub fn create_table(
    submission: Submission,
    kind: Kind,
    settings: GameSettings,
    navigate: fn(&str),
) {
    submission.run_request(async move {
        let code = api::post("tables", &NewTable { kind, terms: Some(settings) }).await?;
        if !submission.is_abandoned() {
            navigate(&format_table_path(code));
        }
        Ok(())
    });
}

pub fn render_screen(_: &str) -> AnyView {
    require_account(|_| {
        let (submission, settings) =
            (Submission::default(), RwSignal::new(load_settings(Kind::Open)));
        let choose = Callback::new(move |chosen| {
            settings.set(chosen);
            save_settings(Kind::Open, chosen);
        });
        let create = move |_| {
            create_table(submission, Kind::Open, settings.get_untracked(), router::go_instead)
        };
        view! {
            <Page title=text::online_open_table() back=HOME class="set-up">
                <RuleChooser
                    chosen=Signal::derive(move || settings.get().rules)
                    choose=move |rules| choose.run(GameSettings { rules, ..settings.get_untracked() })
                />
                <div class="stack">
                    {render_clock_chooser(Kind::Open, settings.into(), choose)}
                    <p class="detail">{text::new_table_explanation()}</p>
                </div>
                <div class="foot" aria-busy=move || submission.get_aria_busy()>
                    {submission.render_error()}
                    <button class="button big primary" on:click=create>{text::new_table_submit()}</button>
                </div>
            </Page>
        }
        .into_any()
    })
}
